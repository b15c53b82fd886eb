"""Scatters as comparisons and gathers. torch-mlir would make them `tm_tensor.scatter`.

Linalg cannot write to a computed place, so each place looks for the updates that name it. The work
is the size of the result times the number of updates along the scattered axis.
"""

import functools
import math
from collections.abc import Callable, Sequence
from typing import Any

import torch

aten = torch.ops.aten

REDUCTIONS: dict[str, tuple[Callable[..., torch.Tensor], Callable[..., torch.Tensor]]] = {
    "sum": (torch.sum, torch.add),
    "mean": (torch.sum, torch.add),
    "prod": (torch.prod, torch.mul),
    "amax": (torch.amax, torch.maximum),
    "amin": (torch.amin, torch.minimum),
}
OLD_NAMES = {"add": "sum", "multiply": "prod"}


def _scatter(
    x: torch.Tensor,
    dim: int,
    index: torch.Tensor,
    source: torch.Tensor | float,
    reduce: str | None = None,
    *,
    include_self: bool = True,
) -> torch.Tensor:
    if not isinstance(source, torch.Tensor):
        source = torch.full_like(index, source, dtype=x.dtype)
    if x.dim() == 0:
        single = index.reshape(-1), source.reshape(-1)
        return _scatter(x[None], 0, *single, reduce, include_self=include_self)[0]
    if isinstance(index.numel(), int) and index.numel() == 0:
        return x.clone()
    dim %= x.dim()
    # The index may be smaller than the others on any axis. No place has the index -1.
    source = source[tuple(slice(size) for size in index.shape)]
    missing = [0 if k == dim else x.shape[k] - index.shape[k] for k in reversed(range(x.dim()))]
    if any(missing):
        margins = [margin for size in missing for margin in (0, size)]
        index = torch.nn.functional.pad(index, margins, value=-1)
        source = torch.nn.functional.pad(source, margins)

    # The updates lie along a new axis after `dim`. IREE miscompiles the form with transposes.
    hits = index.unsqueeze(dim) == _coordinates(x, dim).unsqueeze(dim + 1)
    if reduce is not None:
        kind = OLD_NAMES.get(reduce, reduce)
        return _reduce(x, hits, source.unsqueeze(dim), dim + 1, kind, include_self)
    others = [axis for axis in range(x.dim()) if axis != dim]
    return _take(x, _last_hit(hits, dim + 1), source, dim, others)


def _last_hit(hits: torch.Tensor, axis: int) -> torch.Tensor:
    return torch.where(hits, _coordinates(hits, axis), -1).amax(axis)


def _take(
    x: torch.Tensor, chosen: torch.Tensor, updates: torch.Tensor, axis: int, others: Sequence[int]
) -> torch.Tensor:
    """Gives each place its chosen update, if any. They lie along `axis`, among `others` of `x`."""
    coordinates = [_coordinates(x, other) for other in others]
    coordinates.insert(axis, chosen.clamp(min=0))
    # IREE miscompiles some gathers that take several indices, so these become one.
    places = coordinates[0]
    for size, coordinate in zip(updates.shape[1:], coordinates[1:], strict=True):
        places = places * size + coordinate
    return torch.where(chosen >= 0, updates.reshape(-1)[places], x)


def _reduce(
    x: torch.Tensor,
    hits: torch.Tensor,
    updates: torch.Tensor,
    axis: int,
    kind: str = "sum",
    include_self: bool = True,
) -> torch.Tensor:
    reduction, combine = REDUCTIONS[kind]
    wide = torch.promote_types(x.dtype, torch.float32 if x.is_floating_point() else torch.int64)
    high = math.inf if x.is_floating_point() else torch.iinfo(wide).max
    neutral = {"prod": 1, "amax": -high, "amin": high}.get(kind, 0)
    result = reduction(torch.where(hits, updates.to(wide), neutral), axis)
    if include_self:
        result = combine(x.to(wide), result)
    count = hits.long().sum(axis)
    if kind == "mean":
        rounding = None if x.is_floating_point() else "floor"
        result = result.div((count + int(include_self)).clamp(min=1), rounding_mode=rounding)
    return result.to(x.dtype) if include_self else torch.where(count > 0, result.to(x.dtype), x)


def _index_put(
    x: torch.Tensor,
    indices: Sequence[torch.Tensor | None],
    values: torch.Tensor,
    accumulate: bool = False,
) -> Any:
    axes = [axis for axis, index in enumerate(indices) if index is not None]
    given = [index for index in indices if index is not None]
    values = values.to(x.dtype)
    if any(index.dtype == torch.bool for index in given):
        if len(given) > 1:
            return NotImplemented
        return _put_where(x, axes[0], given[0], values, accumulate)

    given = torch.broadcast_tensors(*given)
    shape, count = given[0].shape, given[0].numel()
    if isinstance(count, int) and count == 0:
        return x.clone()

    # PyTorch puts the axes of the indices where the indexed ones were, if those are adjacent.
    others = [axis for axis in range(x.dim()) if axis not in axes]
    rest = [x.shape[axis] for axis in others]
    start = axes[0] if axes[-1] - axes[0] == len(axes) - 1 else 0
    values = values.reshape(values.shape[max(values.dim() - len(rest) - len(shape), 0) :])
    values = values.expand(*rest[:start], *shape, *rest[start:])
    updates = values.reshape(*rest[:start], count, *rest[start:])

    matches = []
    for axis, index in zip(axes, given, strict=True):
        wrapped = torch.where(index < 0, index + x.shape[axis], index).reshape(count)
        matches.append(wrapped == _coordinates(x, axis)[..., None])
    hits = functools.reduce(torch.logical_and, matches)
    spread = tuple(None if axis in axes else slice(None) for axis in range(x.dim()))
    if accumulate:
        return _reduce(x, hits, updates.movedim(start, -1)[spread], -1)
    if isinstance(count, int) and count == 1:
        return torch.where(hits.squeeze(-1), updates.squeeze(start)[spread], x)
    return _take(x, _last_hit(hits, x.dim()), updates, start, others)


def _coordinates(x: torch.Tensor, axis: int) -> torch.Tensor:
    """Returns each element's place on `axis`, in a shape that broadcasts to that of `x`."""
    return torch.arange(x.shape[axis])[(None,) * axis + (...,) + (None,) * (x.dim() - axis - 1)]


def _put_where(
    x: torch.Tensor, start: int, mask: torch.Tensor, values: torch.Tensor, accumulate: bool
) -> torch.Tensor:
    """Does `x[:, mask] = values`, with `start` axes before those of the mask."""
    after = x.dim() - start - mask.dim()
    values = values[(None,) * (start + 1 + after - values.dim())]
    values = values.index_select(start, _count_before(mask).clamp(max=values.shape[start] - 1))
    values = values.unflatten(start, mask.shape)
    return torch.where(mask[(..., *[None] * after)], x + values if accumulate else values, x)


def _masked_scatter(x: torch.Tensor, mask: torch.Tensor, source: torch.Tensor) -> torch.Tensor:
    x, mask = torch.broadcast_tensors(x, mask)
    places = _count_before(mask).clamp(max=source.numel() - 1)
    return torch.where(mask, source.reshape(-1).index_select(0, places).reshape(x.shape), x)


def _count_before(mask: torch.Tensor) -> torch.Tensor:
    """Returns, flattened, how many true elements come before each. It scans one axis at a time."""
    counts = mask.long()
    before = torch.zeros_like(counts)
    for axis in reversed(range(mask.dim())):
        before = before + (counts.cumsum(axis) - counts)
        counts = counts.sum(axis, keepdim=True)
    return before.reshape(-1)


DECOMPOSITIONS: dict[Any, Callable[..., Any]] = {
    aten.scatter.src: _scatter,
    aten.scatter.value: _scatter,
    aten.scatter.reduce: _scatter,
    aten.scatter.value_reduce: _scatter,
    aten.scatter_add.default: functools.partial(_scatter, reduce="sum"),
    aten.scatter_reduce.two: _scatter,
    aten.index_put.default: _index_put,
    aten.masked_scatter.default: _masked_scatter,
}
