"""Programs whose weights are tiny, and whose calls or loops grow with `n`."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise

WEIGHT = "tensor<2x2xf32>"
STACK = "tensor<2x2x2xf32>"


@dataclass
class Module:
    """`form` says where the weights are: "embedded", "arguments" or "globals"."""

    form: str
    symbols: list[str] = field(default_factory=list)
    weights: list[tuple[str, str]] = field(default_factory=list)

    def weight(self, type_: str = "!t") -> str:
        """A new weight of @main."""
        self.weights.append((f"k{len(self.weights)}", type_))
        return f"%{self.weights[-1][0]}"

    def function(self, name: str, body: list[str], results: str = "!t") -> None:
        head = f"func.func private @{name}(%x: !t, %w: !t) -> ({results}) {{"
        self.symbols += [head, *body, "}"]

    def text(self, body: list[str]) -> str:
        arguments, sources, symbols = ["%x: !t", "%n: index"], [], list(self.symbols)
        for number, (name, type_) in enumerate(self.weights):
            if self.form == "arguments":
                arguments.append(f'%{name}: {type_} {{prefold.weight = "{name}"}}')
            elif self.form == "globals":
                extern = f"#ml_program.extern<{type_}>"
                symbols.append(f"ml_program.global private @{name}({extern}) : {type_}")
                sources.append(f"%{name} = ml_program.global_load_const @{name} : {type_}")
            else:
                data = f"[[{number}.5, 1.0], [2.0, 3.0]]"
                data = data if type_ == "!t" else f"[{data}, [[4.0, 5.0], [6.0, 7.0]]]"
                sources.append(f"%{name} = arith.constant dense<{data}> : {type_}")
        main = f"func.func @main({', '.join(arguments)}) -> !t {{"
        return "\n".join([f"!t = {WEIGHT}", *symbols, main, *sources, *body, "}"])


def _call(result: str, callee: str, x: str, w: str) -> str:
    return f"{result} = func.call @{callee}({x}, {w}) : (!t, !t) -> !t"


def _layer(result: str, x: str, w: str) -> list[str]:
    """The negation is the work that should fold. It stays in `{result}w`."""
    return [
        f"{result}w = arith.negf {w} : !t",
        f"{result} = linalg.matmul ins({x}, {result}w : !t, !t) outs({x} : !t) -> !t",
    ]


_LAYER = _layer("%y", "%x", "%w")
_DERIVE = ["%v = arith.negf %w : !t"]


def _call_in_turn(module: Module, callees: list[str]) -> list[str]:
    values = ["%x", *(f"%y{i}" for i in range(len(callees)))]
    steps = zip(pairwise(values), callees, strict=True)
    calls = [_call(result, callee, x, module.weight()) for (x, result), callee in steps]
    return [*calls, f"return {values[-1]} : !t"]


def functions(module: Module, n: int) -> list[str]:
    for i in range(n):
        module.function(f"f{i}", [*_LAYER, "return %y : !t"])
    return _call_in_turn(module, [f"f{i}" for i in range(n)] * 2)


def callers(module: Module, n: int) -> list[str]:
    module.function("f", [*_LAYER, "return %y : !t"])
    return _call_in_turn(module, ["f"] * n)


def chain(level: list[str], x: str, w: str, tops: int, module: Module, n: int) -> list[str]:
    """Each function does `level`, and hands `x` and `w` to the next."""
    for i in range(n):
        module.function(f"f{i}", [*level, _call("%r", f"f{i + 1}", x, w), "return %r : !t"])
    module.function(f"f{n}", [*_LAYER, "return %y : !t"])
    return _call_in_turn(module, ["f0"] * tops)


def diamonds(module: Module, n: int) -> list[str]:
    for i in range(n):
        twice = [_call("%h", f"f{i + 1}", "%x", "%w"), _call("%r", f"f{i + 1}", "%h", "%w")]
        module.function(f"f{i}", [*twice, "return %r : !t"])
    module.function("leaf", [*_LAYER, "return %y : !t"])
    differing = [_call("%h", "leaf", "%x", "%w"), *_DERIVE, _call("%r", "leaf", "%h", "%v")]
    module.function(f"f{n}", [*differing, "return %r : !t"])
    return _call_in_turn(module, ["f0"] * 2)


def entered_at_each_level(module: Module, n: int) -> list[str]:
    chain([], "%x", "%w", 0, module, n)
    return _call_in_turn(module, [f"f{i}" for i in range(n)])


def _call_for_both(result: str, callee: str, x: str, w: str) -> str:
    return f"{result}:2 = func.call @{callee}({x}, {w}) : (!t, !t) -> (!t, !t)"


def returned(level: list[str], w: str, module: Module, n: int) -> list[str]:
    """The weight goes down a chain of calls as `w`, and comes back up."""
    for i in range(n):
        call = _call_for_both("%r", f"f{i + 1}", "%x", w)
        module.function(f"f{i}", [*level, call, "return %r#0, %r#1 : !t, !t"], "!t, !t")
    module.function(f"f{n}", ["%y = arith.addf %x, %x : !t", "return %y, %w : !t, !t"], "!t, !t")
    call = _call_for_both("%r", "f0", "%x", module.weight())
    return [call, *_layer("%y", "%r#0", "%r#1"), "return %y : !t"]


def threaded(module: Module, n: int) -> list[str]:
    """Each function returns its weight, and the next one takes it from there."""
    lines, x, w = [], "%x", module.weight()
    for i in range(n):
        module.function(f"f{i}", [*_LAYER, "return %y, %w : !t, !t"], "!t, !t")
        lines.append(_call_for_both(f"%r{i}", f"f{i}", x, w))
        x, w = f"%r{i}#0", f"%r{i}#1"
    return [*lines, f"return {x} : !t"]


def _nest(n: int, w0: str, type_: str, level: Callable[[int], list[str]]) -> list[str]:
    """Loop `i` carries %x{i} and %w{i}. `level(i)` makes %y{i} of them."""
    lines = ["%c0 = arith.constant 0 : index", "%c1 = arith.constant 1 : index"]
    for i in range(n):
        x, w = (f"%y{i - 1}", f"%w{i - 1}") if i else ("%x", w0)
        carried = f"iter_args(%x{i} = {x}, %w{i} = {w}) -> (!t, {type_})"
        lines += [f"%r{i}:2 = scf.for %i{i} = %c0 to %n step %c1 {carried} {{", *level(i)]
    for i in reversed(range(n)):
        result = f"%y{i}" if i == n - 1 else f"%r{i + 1}#0"
        lines += [f"scf.yield {result}, %w{i} : !t, {type_}", "}"]
    return [*lines, "return %r0#0 : !t"]


def loops(module: Module, n: int) -> list[str]:
    return _nest(n, module.weight(), "!t", lambda i: _layer(f"%y{i}", f"%x{i}", f"%w{i}"))


def scans(module: Module, n: int) -> list[str]:
    def level(i: int) -> list[str]:
        where = f"[%i{i}, 0, 0] [1, 2, 2] [1, 1, 1]"
        taken = f"%s{i} = tensor.extract_slice %w{i}{where} : {STACK} to !t"
        return [taken, *_layer(f"%y{i}", f"%x{i}", f"%s{i}")]

    return _nest(n, module.weight(STACK), STACK, level)


STRUCTURES: dict[str, Callable[[Module, int], list[str]]] = {
    "functions": functions,
    "callers": callers,
    **{
        f"{name}-{tops}": partial(chain, level, x, w, tops)
        for name, level, x, w in [
            ("handed-down", [], "%x", "%w"),
            ("used", _LAYER, "%y", "%w"),
            ("derived", _DERIVE, "%x", "%v"),
            ("derived-and-used", _LAYER, "%y", "%yw"),
        ]
        for tops in (1, 2)
    },
    "diamonds": diamonds,
    "entered-at-each-level": entered_at_each_level,
    "returned": partial(returned, [], "%w"),
    "derived-and-returned": partial(returned, _DERIVE, "%v"),
    "threaded": threaded,
    "loops": loops,
    "scans": scans,
}


def write_program(structure: str, form: str, n: int) -> str:
    module = Module(form)
    return module.text(STRUCTURES[structure](module, n))
