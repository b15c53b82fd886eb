"""Writes each reduction to a float maximum or minimum as a comparison and a selection.

IREE 3.10 fills the last vector of such a reduction with the wrong neutral value. A row that is all
negative gets the maximum -0, and a row of infinities a finite minimum. torch-mlir also passes over
a NaN when it finds the index, where PyTorch returns that of the first.

    %max = arith.maximumf %in, %out        %max = isnan(%in) ? NaN : %in ogt %out ? %in : %out
    %wins = arith.cmpf ogt, %in, %out  ->  %wins = (%in ugt %out) and (%out ord %out)

The maximum does not use `%wins`, since each element would then wait for two comparisons in a row.
"""

import math
from typing import Any

from torch_mlir import ir
from torch_mlir.dialects import arith

from .walking import find_ops

Predicate = arith.CmpFPredicate
# For each op, the comparison that torch-mlir pairs with it, and the one that a NaN wins too.
COMPARISONS = {
    "arith.maximumf": (Predicate.OGT, Predicate.UGT),
    "arith.minimumf": (Predicate.OLT, Predicate.ULT),
}


def rewrite_float_extrema(module: ir.Module) -> None:
    for extremum in find_ops(module, _accumulates):
        with ir.InsertionPoint(extremum), extremum.location:
            _rewrite(extremum)


def _accumulates(op: Any) -> bool:
    generic = op.parent
    return (
        op.name in COMPARISONS
        and generic.name == "linalg.generic"
        and "reduction" in str(generic.attributes["iterator_types"])
        and op.operands[1] in list(op.block.arguments)[-len(generic.results) :]
    )


def _rewrite(extremum: Any) -> None:
    element, best = extremum.operands
    ordered, unordered = COMPARISONS[extremum.name]
    for op in list(extremum.block.operations):
        is_paired = isinstance(op, arith.CmpFOp) and list(op.operands) == [element, best]
        if is_paired and op.predicate.value == ordered:
            is_open = arith.cmpf(Predicate.ORD, best, best)
            _replace(op, arith.andi(arith.cmpf(unordered, element, best), is_open))
    better = arith.select(arith.cmpf(ordered, element, best), element, best)
    nan = arith.constant(element.type, math.nan)
    _replace(extremum, arith.select(arith.cmpf(Predicate.UNO, element, element), nan, better))


def _replace(op: Any, value: ir.Value) -> None:
    op.result.replace_all_uses_with(value)
    op.erase()
