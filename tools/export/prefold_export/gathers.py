"""Simplifies the gathers of a graph, before its operators are decomposed."""

from typing import Any

import torch
from torch.fx.experimental.symbolic_shapes import statically_known_true, sym_eq

aten = torch.ops.aten

GATHERS = {aten.embedding.default, aten.index.Tensor, aten.index_select.default}


def simplify_gathers(module: torch.fx.GraphModule) -> None:
    for node in list(module.graph.nodes):
        if node.target in GATHERS:
            with module.graph.inserting_before(node):
                if simpler := _as_view(node) or _widening_last(node):
                    node.replace_all_uses_with(simpler)
                    module.graph.erase_node(node)
    module.recompile()


def _widening_last(gather: Any) -> Any:
    """Turns `table.float()[rows]` into `table[rows].float()`."""
    widened = gather.args[0]
    if widened.target != aten.to.dtype or widened.args[0].op != "placeholder":
        return None
    rows = _like(gather, gather.target, widened.args[0], *gather.args[1:], **gather.kwargs)
    return _like(gather, widened.target, rows, *widened.args[1:], **widened.kwargs)


def _as_view(gather: Any) -> Any:
    """Turns `x[arange(rows)[:, None, None], arange(columns)[None, None]]` into `x[:, None]`.

    transformers spells its padding mask so. IREE repeats a gather in each layer that reads it, one
    element at a time, and crashes on one in a softmax of a 16-bit type.
    """
    if gather.target != aten.index.Tensor:
        return None
    result, indices = gather.args
    shape, rank = result.meta["val"].shape, gather.meta["val"].dim()
    ranges = [index and _range_of(index) for index in indices]
    if len(ranges) != len(shape) or not all(ranges):
        return None
    axes, lengths = zip(*ranges, strict=True)
    if list(axes) != sorted(set(axes)) or not statically_known_true(sym_eq(lengths, tuple(shape))):
        return None
    for axis in range(-rank, 0):
        if axis not in axes:
            result = _like(gather, aten.unsqueeze.default, result, rank + axis)
    return result


def _range_of(index: Any) -> tuple[int, int] | None:
    """Returns the axis, from the end, along which an index counts from 0, and its length."""
    if index.target == aten.arange.default:
        return -1, index.meta["val"].shape[0]
    if index.target == aten.add.Tensor and index.args[1] == 0:
        return _range_of(index.args[0])
    if index.target == aten.unsqueeze.default and (found := _range_of(index.args[0])):
        rank = index.meta["val"].dim()
        new_axis = index.args[1] % rank - rank
        return found[0] - (new_axis >= found[0]), found[1]
    if index.target == aten.slice.Tensor and index.args[2:] == (0, torch.iinfo(torch.int64).max):
        return _range_of(index.args[0])
    return None


def _like(node: Any, target: Any, *arguments: Any, **options: Any) -> Any:
    """Returns a new node with the location of `node`. Decomposing gives it its type."""
    new = node.graph.call_function(target, arguments, options)
    new.meta = dict(node.meta)
    return new
