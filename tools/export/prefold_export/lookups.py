"""Guards each lookup of positions in a table, such as `embedding(arange(length))`.

PyTorch checks the indices only as it runs. torch-mlir checks them inside the kernel, where IREE
drops the check, so a long input would read past the table.
"""

from typing import Any

import sympy
import torch

from .guards import Guards, place_of

aten = torch.ops.aten

# The result of each holds every element of its first operand, and no other.
REARRANGEMENTS = {
    aten._to_copy.default,
    aten._unsafe_view.default,
    aten.clone.default,
    aten.expand.default,
    aten.permute.default,
    aten.repeat.default,
    aten.unsqueeze.default,
    aten.view.default,
}


def guard_lookups(graph: torch.fx.Graph, guards: Guards) -> None:
    for node in graph.nodes:
        for axis, index in _indices(node):
            if (largest := _largest(index)) is not None:
                guard = sympy.Lt(largest, _expression(node.args[0].meta["val"].shape[axis]))
                if guard.free_symbols:
                    guards.setdefault(guard, place_of(node))


def _indices(node: Any) -> list[tuple[int, Any]]:
    """Returns each axis of the node's first operand that it looks up, with the index."""
    if node.target == aten.embedding.default:
        return [(0, node.args[1])]
    if node.target in (aten.index_select.default, aten.gather.default):
        return [node.args[1:3]]
    if node.target == aten.index.Tensor:
        return [(axis, index) for axis, index in enumerate(node.args[1]) if index is not None]
    return []


def _largest(index: Any) -> sympy.Expr | None:
    """Returns the largest element of a range, also if it is rearranged or offset."""
    if index.target in REARRANGEMENTS:
        return _largest(index.args[0])
    if index.target == aten.add.Tensor and "alpha" not in index.kwargs:
        largest, offset = _largest(index.args[0]), _expression(index.args[1])
        return None if largest is None or offset is None else largest + offset
    if index.target in (aten.arange.default, aten.arange.start, aten.arange.start_step):
        end = _expression(index.args[:2][-1])
        return end - 1 if end is not None and index.args[2:] in ((), (1,)) else None
    return None


def _expression(operand: Any) -> sympy.Expr | None:
    value = operand.meta["val"] if isinstance(operand, torch.fx.Node) else operand
    return sympy.sympify(value) if isinstance(value, int | torch.SymInt) else None
