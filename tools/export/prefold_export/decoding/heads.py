"""Stands in for a layer's cached keys or values, so that attention reads them where they lie.

transformers repeats each head for the query heads that share it, and then multiplies. `Heads` notes
the repetition and the transposition, and does neither: in the product, the queries that share a
head become its rows. All between the two products, such as a bias or a cap, stays the model's own.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import torch
from torch.fx.experimental.symbolic_shapes import statically_known_true, sym_eq

Product = Callable[[torch.Tensor], torch.Tensor]
"""Takes and returns `[batch, heads, rows, _]`."""

NEW_AXIS = (slice(None), slice(None), None, slice(None), slice(None))


class UnknownUse(Exception):
    """The model needs the cache as a tensor."""


@dataclass(frozen=True)
class Heads:
    shape: tuple[int, ...]
    """What the model takes the shape to be. It starts as `[batch, heads, length, width]`."""
    heads: int
    dtype: torch.dtype
    times: Product | None
    times_transposed: Product | None
    device = torch.device("cpu")

    @staticmethod
    def of(x: torch.Tensor) -> Heads:
        products = (lambda rows: rows @ x), (lambda rows: rows @ x.transpose(2, 3))
        return Heads(tuple(x.shape), x.shape[1], x.dtype, *products)

    def size(self, axis: int | None = None) -> Any:
        return self.shape if axis is None else self.shape[axis]

    def contiguous(self) -> Heads:
        return self

    def to(self, target: object) -> Heads:
        _require(target in (self.dtype, self.device))
        return self

    def __getitem__(self, key: object) -> Heads:
        _require(len(self.shape) == 4 and key == NEW_AXIS)
        return replace(self, shape=(*self.shape[:2], 1, *self.shape[2:]))

    def expand(self, *shape: int) -> Heads:
        _require(len(shape) == 5 and _same((*shape[:2], 1, *shape[3:]), self.shape))
        return replace(self, shape=shape)

    def reshape(self, *shape: int) -> Heads:
        _require(len(self.shape) == 5)
        batch, heads, repeats, *rest = self.shape
        _require(_same(shape, (batch, heads * repeats, *rest)))
        return replace(self, shape=shape)

    def transpose(self, first: int, second: int) -> Heads:
        _require(len(self.shape) == 4 and {first % 4, second % 4} == {2, 3})
        shape = *self.shape[:2], self.shape[3], self.shape[2]
        return Heads(shape, self.heads, self.dtype, self.times_transposed, self.times)

    @classmethod
    def __torch_function__(
        cls, function: Any, types: object, arguments: Sequence[Any] = (), options: object = None
    ) -> torch.Tensor:
        _require(function in (torch.matmul, torch.Tensor.matmul) and not options)
        left, right = arguments
        _require(isinstance(left, torch.Tensor) and left.dim() == len(right.shape) == 4)
        _require(right.times and left.shape[1] == right.shape[1])
        batch, heads, rows, inner = left.shape
        if heads == right.heads:
            return right.times(left)
        grouped = left.reshape(batch, right.heads, heads // right.heads * rows, inner)
        return right.times(grouped).reshape(batch, heads, rows, right.shape[3])


def _same(first: Sequence[int], second: Sequence[int]) -> bool:
    return len(first) == len(second) and statically_known_true(sym_eq(tuple(first), tuple(second)))


def _require(condition: object) -> None:
    if not condition:
        raise UnknownUse
