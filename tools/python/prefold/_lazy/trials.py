"""Tries an op on tiny tensors, so that its result's type, its order in memory and its errors are
those of eager PyTorch. Meta tensors accept more than the CPU does, and take a second to import."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Sequence
from typing import Any

import torch


def map_tensors(function: Callable[[torch.Tensor], Any], argument: Any) -> Any:
    if isinstance(argument, list | tuple):
        return [map_tensors(function, item) for item in argument]
    return function(argument) if isinstance(argument, torch.Tensor) else argument


def strides_like(shape: Sequence[int], model: torch.Tensor | None) -> list[int]:
    """Dense strides that order the dimensions as `model` does, or else row-major ones."""
    dims = list(reversed(range(len(shape))))
    if model is not None:
        # Even the stride of an extent of 1 can decide the order of a later result.
        order = list(zip(model.stride(), model.shape, strict=True))
        dims.sort(key=order.__getitem__)
    strides, stride = [0] * len(shape), 1
    for dim in dims:
        strides[dim], stride = stride, stride * max(shape[dim], 1)
    return strides


def shrink(tensor: torch.Tensor, value: int = 1) -> torch.Tensor:
    shape = [min(extent, 2) for extent in tensor.shape]
    pairs = zip(strides_like(shape, tensor), tensor.stride(), strict=True)
    strides = [stride if old else 0 for stride, old in pairs]
    data = torch.full([2 ** len(shape)], value, device="cpu").to(tensor.dtype)
    return data.as_strided(shape, strides)


def _replace_masks(indices: Sequence[torch.Tensor | None]) -> list[torch.Tensor | None]:
    replaced: list[torch.Tensor | None] = []
    for index in indices:
        if index is not None and index.dtype in (torch.bool, torch.uint8):
            places = torch.zeros(min(index.numel(), 2), dtype=torch.int64, device="cpu")
            replaced += [places] * index.dim()
        else:
            replaced.append(index)
    return replaced


# The second argument of these ops sets the result's extents, so it shrinks with the tensors.
_EXTENTS: dict[str, Callable[[Any], object]] = {
    "index": _replace_masks,
    "constant_pad_nd": lambda amounts: [int(amount > 0) for amount in amounts],
    **{
        f"{mode}_pad{n}d": lambda amounts: [0] * len(amounts)
        for mode in ("reflection", "replication")
        for n in (1, 2, 3)
    },
    **dict.fromkeys(
        ("repeat", "new_full", "new_ones", "new_zeros", "new_empty"),
        lambda extents: [min(extent, 2) for extent in extents],
    ),
}


def shrink_extents(name: str, args: Sequence[Any]) -> Sequence[Any]:
    if "upsample" in name:
        # The scales would not fit the small extents, so only `align_corners` stays.
        flags = [each for each in args[2:] if isinstance(each, bool)]
        return [args[0], [3] * len(args[1]), *flags]
    return [args[0], _EXTENTS[name](args[1]), *args[2:]] if name in _EXTENTS else args


def try_op(op: Any, args: Sequence[Any], kwargs: dict[str, Any], value: int) -> list[torch.Tensor]:
    """Each element of the tiny tensors is `value`."""

    def replace(argument: Any) -> Any:
        return map_tensors(lambda tensor: shrink(tensor, value), argument)

    with warnings.catch_warnings():
        # A warning about the extents would not hold for the real ones.
        warnings.simplefilter("ignore")
        results = op(*replace(args), **{key: replace(each) for key, each in kwargs.items()})
    return list(results) if isinstance(results, tuple) else [results]
