"""Rules for ops that are written with other PyTorch ops.

Each takes the result's type, and then the op's arguments, which are still tensors. The caller casts
what it returns.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

import torch
from torch import Tensor
from torch._decomp import decomposition_table

from .._process import PrefoldError
from .scalars import Number, opmath

# PyTorch's decompositions of these only move elements, or round as a sum in another order does.
_DECOMPOSED = (
    *("_softmax", "_log_softmax", "logsumexp", "aminmax", "trace", "baddbmm", "addmv", "mse_loss"),
    *("block_diag", "rot90", "index_copy"),
)


def _decompose(name: str, result: torch.dtype, *args: Any, **options: Any) -> Any:
    return decomposition_table[getattr(torch.ops.aten, name).default](*args, **options)


def _cumsum(result: torch.dtype, x: Tensor, dim: int) -> Tensor:
    """Each round doubles the run of elements that a sum covers."""
    wide = torch.float64 if result.is_floating_point else torch.int64
    # Even a lone -0 is added to 0.
    sums, run = torch.atleast_1d(x).to(result).to(wide).movedim(dim, -1) + 0, 1
    while run < sums.shape[-1]:
        sums, run = sums + torch.nn.functional.pad(sums, (run, -run)), 2 * run
    return sums.movedim(-1, dim).reshape(x.shape)


def _diag_embed(
    result: torch.dtype, x: Tensor, offset: int = 0, dim1: int = -2, dim2: int = -1
) -> Tensor:
    side = x.shape[-1] + abs(offset)
    squares = x.new_zeros(*x.shape[:-1], side, side)
    squares.diagonal(offset, -2, -1).copy_(x)
    return squares.movedim((-2, -1), (dim1, dim2))


def _index_fill(
    result: torch.dtype, x: Tensor, dim: int, index: Tensor, value: Tensor | Number
) -> Tensor:
    rows = torch.atleast_1d(x).movedim(dim, -1)
    mask = torch.zeros(rows.shape[-1], dtype=torch.bool, device="cpu")
    mask = mask.index_put([index.reshape(-1)], mask.new_ones(()))
    return rows.masked_fill(mask, value).movedim(-1, dim).reshape(x.shape)


def _search(
    result: torch.dtype,
    bounds: Tensor,
    x: Tensor | Number,
    *,
    out_int32: bool = False,
    right: bool = False,
    side: str | None = None,
    sorter: Tensor | None = None,
) -> Tensor:
    if sorter is not None or bounds.dim() != 1:
        raise PrefoldError("a lazy search takes one vector of bounds, which is already sorted")
    common = torch.result_type(bounds, x)
    bounds, column = bounds.to(common), torch.as_tensor(x, dtype=common, device="cpu")[..., None]
    # Counted from the top, a NaN comes after all bounds.
    return len(bounds) - (bounds > column if right or side == "right" else bounds >= column).sum(-1)


def _weight_norm(result: torch.dtype, v: Tensor, g: Tensor, dim: int = 0) -> tuple[Tensor, Tensor]:
    v = v.to(opmath(result))
    norms = v.movedim(dim, 0).reshape(v.shape[dim], -1).norm(dim=1)
    factors = g.reshape(norms.shape) / norms
    return (v.movedim(dim, -1) * factors).movedim(-1, dim), norms.reshape(g.shape)


def _with_mean(
    spread: Callable[..., Tensor],
    result: torch.dtype,
    x: Tensor,
    dim: list[int] | None = None,
    *,
    correction: Number | None = None,
    keepdim: bool = False,
) -> tuple[Tensor, Tensor]:
    mean = x.mean(dim, keepdim, dtype=torch.float64)
    return spread(x, dim, correction=correction, keepdim=keepdim), mean


RULES: dict[str, Callable[..., Tensor | tuple[Tensor, ...]]] = {
    "cumsum": _cumsum,
    "diag_embed": _diag_embed,
    "diagonal_copy": lambda result, x, *args: x.diagonal(*args),
    "index_fill": _index_fill,
    "searchsorted": _search,
    "bucketize": lambda result, x, bounds, **options: _search(result, bounds, x, **options),
    "dist": lambda result, x, y, order=2: torch.linalg.vector_norm(x - y, order),
    "_weight_norm_interface": _weight_norm,
    "var_mean": partial(_with_mean, torch.var),
    "std_mean": partial(_with_mean, torch.std),
    **{name: partial(_decompose, name) for name in _DECOMPOSED},
}
