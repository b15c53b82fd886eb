"""Rules for interpolation, and for padding with a tensor's own elements.

They are called like those in `composites`. PyTorch's decompositions round coordinates in other
places than its kernels, so each rule runs the kernel on an ordinary tensor to learn what it reads.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import torch
from torch import Tensor

from .._process import PrefoldError
from .scalars import opmath
from .trials import strides_like

# An f32 counts exactly up to here.
_MOST_PLACES = 2**24
_MOST_WEIGHTS = 2**28
_TOO_LARGE = "this is too large to interpolate lazily; use prefold.compute"


def _pad(mode: str, result: torch.dtype, x: Tensor, amounts: Sequence[int]) -> Tensor:
    for back, pair in enumerate(zip(amounts[::2], amounts[1::2], strict=True), 1):
        places = torch.arange(x.shape[-back], device="cpu")
        x = x.index_select(-back, torch.nn.functional.pad(places[None], pair, mode)[0])
    return x


def _pick_nearest(op: Any, result: torch.dtype, x: Tensor, *args: object) -> Tensor:
    if (count := math.prod(x.shape[2:])) > _MOST_PLACES:
        raise PrefoldError(_TOO_LARGE)
    # The order in memory, and whether there are four channels, choose among kernels that differ.
    shape = (1, min(x.shape[1], 4), *x.shape[2:])
    dtype = torch.promote_types(result, torch.float32)
    places = torch.empty_strided(shape, strides_like(shape, x), dtype=dtype, device="cpu")
    places.copy_(torch.arange(count, device="cpu").view(shape[2:]))
    return x.flatten(2)[..., op(places, *args)[0, 0].long()]


def _blend(x: Tensor, dim: int, shares: Tensor) -> Tensor:
    """Multiplies `dim` by a matrix that is mostly zeros."""
    places = shares.abs().topk(int(shares.count_nonzero(1).max())).indices
    weights = shares.gather(1, places)
    # A result with fewer sources than others must not meet a NaN that is far away.
    places = places.where(weights != 0, places[:, :1])
    return (x.movedim(dim, -1)[..., places] * weights).sum(-1).movedim(-1, dim)


def _interpolate(
    op: Any,
    result: torch.dtype,
    x: Tensor,
    sizes: Sequence[int],
    align_corners: bool,
    *given: float | None,
) -> Tensor:
    def only(axis: int, value: object, others: object) -> list[Any]:
        return [value if each == axis else others for each in range(len(sizes))]

    if not result.is_floating_point:
        raise PrefoldError("lazy integers cannot be interpolated; cast them to floats")
    x, scales = x.to(opmath(result)), [*given, *[None] * len(sizes)]
    for axis in reversed(range(len(sizes))):
        old, new, scale = x.shape[2 + axis], sizes[axis], scales[axis]
        if old == new and scale in (None, 1):
            continue
        if old * max(old, new) > _MOST_WEIGHTS:
            raise PrefoldError(_TOO_LARGE)
        units = torch.eye(old, dtype=x.dtype, device="cpu").view(1, old, *only(axis, old, 1))
        # The kernels that antialias give wrong values for a width of 1.
        units = units.expand(1, old, *only(axis, old, 2))
        spread = op(units, only(axis, new, 2), align_corners, *only(axis, scale, None))
        x = _blend(x, 2 + axis, spread[(0, ..., *only(axis, slice(None), 0))].T)
    return x


_NEAREST = [
    f"{op}{n}d" for op in ("upsample_nearest", "_upsample_nearest_exact") for n in (1, 2, 3)
]
_WEIGHTED = [
    *("upsample_linear1d", "upsample_bilinear2d", "upsample_trilinear3d", "upsample_bicubic2d"),
    *("_upsample_bilinear2d_aa", "_upsample_bicubic2d_aa"),
]
RULES: dict[str, Callable[..., Tensor]] = {
    **{name: partial(_pick_nearest, getattr(torch.ops.aten, name).default) for name in _NEAREST},
    **{name: partial(_interpolate, getattr(torch.ops.aten, name).default) for name in _WEIGHTED},
    **{f"replication_pad{n}d": partial(_pad, "replicate") for n in (1, 2, 3)},
    **{f"reflection_pad{n}d": partial(_pad, "reflect") for n in (1, 2, 3)},
}
