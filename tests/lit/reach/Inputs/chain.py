"""Usage: chain.py down|twice|up DEPTH CALLERS [named]. Prints a chain of calls on a weight.

down:  each function makes a new weight of its own, reads it, and hands it on
twice: each calls the next twice, and only the last two work on the weight
up:    each makes a new weight of the one that the next returns
"""

import sys

shape, depth, callers = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
is_named = sys.argv[4:] == ["named"]
TYPE = "(!t, !t) -> (!t, !t)"


def derive(source):
    return f"%one = arith.constant dense<1> : !t\n%v = arith.addi {source}, %one : !t"


def body(level):
    call = f"call @f{level + 1}"
    if level == depth:
        return f"{derive('%w')}\n%y = arith.xori %x, %v : !t\nreturn %y, %w : !t, !t"
    if shape == "up":
        return f"%r:2 = {call}(%x, %w) : {TYPE}\n{derive('%r#1')}\nreturn %r#0, %v : !t, !t"
    if shape == "down":
        first = f"{derive('%w')}\n%y = arith.xori %x, %v : !t\n%r:2 = {call}(%y, %v)"
    else:
        other = "%v" if level == depth - 1 else "%w"
        first = f"{derive('%w')}\n%y:2 = {call}(%x, %w) : {TYPE}\n%r:2 = {call}(%y#0, {other})"
    return f"{first} : {TYPE}\nreturn %r#0, %x : !t, !t"


print("!t = tensor<2xi32>")
for level in range(depth + 1):
    print(f"func.func private @f{level}(%x: !t, %w: !t) -> (!t, !t) {{\n{body(level)}\n}}")
weights = [f', %w{i}: !t {{prefold.weight = "w{i}"}}' for i in range(callers) if is_named]
print(f"func.func @main(%x: !t{''.join(weights)}) -> (!t, !t) {{")
x = "%x"
for i in range(callers):
    if not is_named:
        print(f"%w{i} = arith.constant dense<[{i}, 1000]> : !t")
    print(f"%r{i}:2 = call @f0({x}, %w{i}) : {TYPE}")
    x = f"%r{i}#0"
print(f"return {x}, %r0#1 : !t, !t\n}}")
