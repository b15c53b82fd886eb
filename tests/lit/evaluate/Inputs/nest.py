"""Usage: nest.py calls|loops|sums|text DEPTH. Prints a program that nests those that deep."""

import sys


def nest_calls(depth: int) -> str:
    text = """func.func private @f0(%x: i32) -> i32 {
      %one = arith.constant 1 : i32
      %y = arith.addi %x, %one : i32
      return %y : i32
    }"""
    for level in range(depth):
        text += f"""
        func.func private @f{level + 1}(%x: i32) -> i32 {{
          %y = call @f{level}(%x) : (i32) -> i32
          return %y : i32
        }}"""
    return f"""{text}
    func.func @main() -> i32 {{
      %x = arith.constant 41 : i32
      %y = call @f{depth}(%x) : (i32) -> i32
      return %y : i32
    }}"""


def nest_loops(depth: int) -> str:
    body = f"%y{depth} = arith.addi %x{depth}, %one : i32"
    for level in reversed(range(depth)):
        body = f"""%y{level} = scf.for %i{level} = %c0 to %c1 step %c1
            iter_args(%x{level + 1} = %x{level}) -> i32 {{
          {body}
          scf.yield %y{level + 1} : i32
        }}"""
    return f"""func.func @main() -> i32 {{
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %one = arith.constant 1 : i32
      %x0 = arith.constant 41 : i32
      {body}
      return %y0 : i32
    }}"""


def nest_sums(depth: int) -> str:
    """The sums stand in a loop, and so are compiled as one kernel."""
    sums = "\n".join(f"%x{i + 1} = arith.addi %x{i}, %step : !t" for i in range(depth))
    return f"""!t = tensor<2xi32>
    func.func @main() -> !t {{
      %step = arith.constant dense<[1, 2]> : !t
      %no = arith.constant false
      %y = scf.while (%x0 = %step) : (!t) -> !t {{
        {sums}
        scf.condition(%no) %x{depth} : !t
      }} do {{
      ^bb0(%x: !t):
        scf.yield %x : !t
      }}
      return %y : !t
    }}"""


def nest_text(depth: int) -> str:
    brackets = "(" * depth
    return rf"""// " {brackets}
    func.func @main() attributes {{a = "\\", b = "{brackets}", c = "\"{brackets}"}} {{ return }}"""


print(
    {"calls": nest_calls, "loops": nest_loops, "sums": nest_sums, "text": nest_text}[sys.argv[1]](
        int(sys.argv[2])
    )
)
