"""Rules for ops whose result shares its elements with their operand.

Each takes the operand and the results as meta tensors, and then the op's further arguments.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import torch

from .._process import PrefoldError
from .builders import bitcast, expand, permute, put, reshape, take
from .graph import Node

Metas = Sequence[torch.Tensor]


@dataclass(frozen=True)
class View:
    read: Callable[[Node], Node]
    # From the whole and the view's new value, the new whole.
    write: Callable[[Node, Node], Node]


def _reshaped(x: torch.Tensor, results: Metas, *_: object) -> Iterator[View]:
    shape, dtype = results[0].shape, results[0].dtype
    yield View(
        lambda whole: reshape(bitcast(whole, dtype), shape),
        lambda whole, part: reshape(bitcast(part, whole.dtype), whole.shape),
    )


def _permuted(x: torch.Tensor, results: Metas, dims: Sequence[int]) -> Iterator[View]:
    order = [dim % x.dim() for dim in dims]
    inverse = sorted(range(len(order)), key=order.__getitem__)
    yield View(lambda whole: permute(whole, order), lambda whole, part: permute(part, inverse))


def _transposed(x: torch.Tensor, results: Metas, one: int = 0, other: int = -1) -> Iterator[View]:
    order = list(range(x.dim()))
    if order:
        order[one], order[other] = order[other], order[one]
    return _permuted(x, results, order)


def _expanded(
    x: torch.Tensor, results: Metas, *_: object, implicit: bool = False
) -> Iterator[View]:
    def write(whole: Node, part: Node) -> Node:
        if part.count != whole.count:
            raise PrefoldError("an expanded tensor cannot be changed in place; clone it first")
        return reshape(part, whole.shape)

    yield View(lambda whole: expand(whole, tuple(results[0].shape)), write)


def _part(x: torch.Tensor, result: torch.Tensor, dim: int, indices: range) -> View:
    dim %= x.dim()
    shape = (*x.shape[:dim], len(indices), *x.shape[dim + 1 :])
    return View(
        lambda whole: reshape(take(whole, dim, indices), result.shape),
        lambda whole, part: put(whole, dim, indices, reshape(part, shape)),
    )


def _sliced(
    x: torch.Tensor,
    results: Metas,
    dim: int = 0,
    start: int | None = None,
    end: int | None = None,
    step: int = 1,
) -> Iterator[View]:
    yield _part(x, results[0], dim, range(x.shape[dim])[start:end:step])


def _selected(x: torch.Tensor, results: Metas, dim: int, index: int) -> Iterator[View]:
    index %= x.shape[dim]
    yield _part(x, results[0], dim, range(index, index + 1))


def _split(x: torch.Tensor, results: Metas, sizes: object, dim: int = 0) -> Iterator[View]:
    start = 0
    for result in results:
        yield _part(x, result, dim, range(start, start := start + result.shape[dim]))


def _unbound(x: torch.Tensor, results: Metas, dim: int = 0) -> Iterator[View]:
    for index, result in enumerate(results):
        yield _part(x, result, dim, range(index, index + 1))


RULES: dict[str, Callable[..., Iterator[View]]] = {
    **dict.fromkeys(("view", "_unsafe_view", "_reshape_alias", "squeeze", "unsqueeze"), _reshaped),
    **dict.fromkeys(("alias", "detach", "lift_fresh"), _reshaped),
    "permute": _permuted,
    "transpose": _transposed,
    "t": _transposed,
    "expand": _expanded,
    "slice": _sliced,
    "select": _selected,
    "split": _split,
    "split_with_sizes": _split,
    "unbind": _unbound,
}
