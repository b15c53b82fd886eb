"""Makes a function check what its trace assumed about the inputs.

A trace follows one side of `if length > 64`, and takes `x[-4:]` to have four rows. Without a check,
the program would give wrong values for the other lengths.
"""

from collections.abc import Callable, Sequence
from functools import reduce
from typing import Any

import sympy
from torch.fx.experimental.symbolic_shapes import canonicalize_bool_expr
from torch.utils._sympy.value_ranges import ValueRanges, bound_sympy
from torch_mlir import ir
from torch_mlir.dialects import arith, cf, tensor

from .errors import ExportError
from .tensors import change_results, index
from .tracing import Trace


def _floor_mod(a: ir.Value, b: ir.Value) -> ir.Value:
    return arith.subi(a, arith.muli(arith.floordivsi(a, b), b))


# By the name of SymPy's class.
OPERATIONS: dict[str, Callable[[ir.Value, ir.Value], ir.Value]] = {
    "Add": arith.addi,
    "Mul": arith.muli,
    "FloorDiv": arith.floordivsi,
    "CleanDiv": arith.floordivsi,
    "Mod": _floor_mod,
    "PythonMod": _floor_mod,
    "Min": arith.minsi,
    "Max": arith.maxsi,
    "And": arith.andi,
    "Or": arith.ori,
}
PREDICATES = {"==": "eq", "!=": "ne", "<": "slt", "<=": "sle", ">": "sgt", ">=": "sge"}
# PyTorch spells the open end of a slice as the next number.
LARGEST_SIZE = 2**63 - 2


def assert_assumptions(function: Any, trace: Trace) -> None:
    """Gives the lowered function a `cf.assert` for each assumption."""
    _assert_sizes(function, trace)
    _assert_values(function, trace.function.checks)


def _assert_values(function: Any, checks: Sequence[str]) -> None:
    """Takes the truth value of each check out of the results."""

    def assert_last(results: list[ir.Value]) -> list[ir.Value]:
        for truth, check in zip(results[-len(checks) :], checks, strict=True):
            cf.assert_(tensor.extract(truth, []), f"the program needs {check}")
        return results[: -len(checks)]

    if checks:
        change_results(function, assert_last)


def _assert_sizes(function: Any, trace: Trace) -> None:
    with ir.InsertionPoint.at_block_begin(function.entry_block):
        values: dict[sympy.Symbol, ir.Value] = {}
        labels: dict[sympy.Symbol, sympy.Symbol] = {}
        conditions = []
        nodes = trace.graph.find_nodes(op="placeholder")
        for k, (name, given) in enumerate(trace.function.inputs.items()):
            for axis, label in given.axes.items():
                size = nodes[k].meta["val"].shape[axis].node
                own = size.expr
                if not own.is_Symbol or own in values:
                    own, label = sympy.Dummy(), f"{name}.shape[{axis}]"
                    conditions.append((sympy.Eq(own, size.expr), ""))
                else:
                    # SymPy has simplified every expression for positive sizes.
                    conditions.append((sympy.Ge(own, 1, evaluate=False), ""))
                values[own] = tensor.dim(function.arguments[k], index(axis))
                labels[own] = sympy.Symbol(label)
        if not values:
            return

        for condition, place in [*conditions, *_open_guards(trace, size.shape_env)]:
            text = _spell(condition.xreplace(labels))
            try:
                cf.assert_(_emit(condition, values), f"{place}the program needs {text}")
            except KeyError as error:
                raise ExportError(
                    f"{place}the trace holds only if {text}, which the program cannot check; "
                    "export with static shapes"
                ) from error


def _open_guards(trace: Trace, shapes: Any) -> list[tuple[Any, str]]:
    """Returns each guard once, but for those that all positive sizes meet."""
    found: dict[Any, tuple[Any, str]] = {}
    for recorded, place in trace.guards.items():
        guard = shapes.replace(recorded)
        positive = dict.fromkeys(guard.free_symbols, ValueRanges(1, LARGEST_SIZE))
        if bound_sympy(guard, positive).lower is not sympy.true:
            found.setdefault(canonicalize_bool_expr(guard), (guard, place))
    return list(found.values())


def _spell(condition: Any) -> str:
    if condition.is_Relational:
        return f"{condition.lhs} {condition.rel_op} {condition.rhs}"
    return str(condition)


def _emit(expression: Any, values: dict[sympy.Symbol, ir.Value]) -> ir.Value:
    if expression.is_Symbol:
        return values[expression]
    if expression.is_Integer:
        return index(int(expression))
    operands = [_emit(operand, values) for operand in expression.args]
    if expression.is_Relational:
        return arith.cmpi(arith.CmpIPredicate[PREDICATES[expression.rel_op]], *operands)
    if expression.is_Pow and expression.exp.is_Integer and expression.exp > 0:
        return reduce(arith.muli, operands[:1] * int(expression.exp))
    return reduce(OPERATIONS[type(expression).__name__], operands)
