"""The table of operators that are rewritten as others before torch-mlir sees them."""

import math
from collections.abc import Callable, Sequence
from functools import reduce
from typing import Any

import torch
from torch.fx.experimental.symbolic_shapes import statically_known_true, sym_eq
from torch_mlir.extras.fx_decomp_util import get_decomposition_table

from . import scans, scatters, softmax, sorts


def table(dynamic: bool) -> dict[Any, Callable[..., Any]]:
    aten = torch.ops.aten
    for_dynamic_shapes = {
        aten.linear.default: _linear,
        aten.as_strided.default: _as_strided,
        aten.index.Tensor: _index,
    }
    return {
        **get_decomposition_table(),
        **scans.DECOMPOSITIONS,
        **scatters.DECOMPOSITIONS,
        **sorts.DECOMPOSITIONS,
        aten._softmax.default: softmax.decompose,
        aten.cat.default: _cat,
        aten.constant_pad_nd.default: _pad,
        aten.roll.default: _roll,
        **(for_dynamic_shapes if dynamic else {}),
    }


def _cat(tensors: Sequence[torch.Tensor], dim: int = 0) -> Any:
    """Drops `torch.tensor([])`, with which a cache starts. It would become an empty weight."""
    kept = [t for t in tensors if not (t.dim() == 1 and isinstance(t.numel(), int) and not len(t))]
    if len(kept) in (0, len(tensors)):
        return NotImplemented
    dtype = reduce(torch.promote_types, (tensor.dtype for tensor in tensors))
    return torch.cat(kept, dim).to(dtype)


def _pad(x: torch.Tensor, margins: Sequence[int], value: float = 0) -> Any:
    """Cuts off what a negative margin removes. `tensor.pad` can only add."""
    if all(margin >= 0 for margin in margins):
        return NotImplemented
    for k, (before, after) in enumerate(zip(margins[::2], margins[1::2], strict=True)):
        start, cut = (-margin if margin < 0 else 0 for margin in (before, after))
        x = x.narrow(-1 - k, start, x.shape[-1 - k] - start - cut)
    return torch.constant_pad_nd(x, [margin if margin >= 0 else 0 for margin in margins], value)


def _roll(x: torch.Tensor, shifts: Sequence[int], dims: Sequence[int] = ()) -> Any:
    """Wraps a shift that is longer than its axis, which torch-mlir would leave undone."""
    if not dims:
        return _roll(x.flatten(), shifts, [0]).reshape(x.shape)
    for shift, dim in zip(shifts, dims, strict=True):
        size = x.shape[dim]
        if isinstance(size, int) and isinstance(shift, int):
            start = -shift % max(size, 1)
            x = torch.cat(x.split([start, size - start], dim)[::-1], dim) if start else x.clone()
        else:
            x = x.index_select(dim, (torch.arange(size) - shift) % size)
    return x


def _as_strided(
    x: torch.Tensor, size: Sequence[int], stride: Sequence[int], storage_offset: int | None = None
) -> Any:
    """Group norm spells a reshape this way, which torch-mlir takes only with static sizes."""
    dense = [math.prod(size[axis + 1 :]) for axis in range(len(size))]
    same = sym_eq([*stride, x.numel()], [*dense, math.prod(size)])
    if storage_offset is None and x.is_contiguous() and statically_known_true(same):
        return x.reshape(size)
    return NotImplemented


def _index(x: torch.Tensor, indices: Sequence[torch.Tensor | None]) -> Any:
    """Joins indices that share a dynamic axis, as in `x[rows, last]`. torch-mlir refuses those."""
    given = {axis: index for axis, index in enumerate(indices) if index is not None}
    dynamic_axes = [
        axis
        for index in given.values()
        for axis, size in enumerate(reversed(index.shape))
        if not isinstance(size, int)
    ]
    has_mask = any(index.dtype == torch.bool for index in given.values())
    if has_mask or len(set(dynamic_axes)) == len(dynamic_axes):
        return NotImplemented

    wrapped = [torch.where(index < 0, index + x.shape[k], index) for k, index in given.items()]
    axes, places = list(given), wrapped[0].long()
    for axis, index in zip(axes[1:], wrapped[1:], strict=True):
        places = places * x.shape[axis] + index
    start = axes[0] if axes[-1] - axes[0] == len(axes) - 1 else 0
    together = x.movedim(axes, [start + k for k in range(len(axes))])
    return together.flatten(start, start + len(axes) - 1)[(slice(None),) * start + (places,)]


def _linear(x: torch.Tensor, weight: torch.Tensor, bias: torch.Tensor | None = None) -> Any:
    """Keeps a dynamic layer one matmul. PyTorch may instead copy the weight for each row."""
    rows, matrix = x.reshape(-1, x.shape[-1]), weight.reshape(-1, x.shape[-1]).t()
    result = rows @ matrix if bias is None else torch.addmm(bias, rows, matrix)
    return result.reshape(*x.shape[:-1], *weight.shape[:-1])
