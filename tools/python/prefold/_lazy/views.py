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


class Cell:
    """The present value of a tensor. A view's follows its base's, and chains may be long."""

    __slots__ = ("_node", "_root", "_seen", "_viewed")

    def __init__(self, node: Node, viewed: tuple[Cell, View] | None = None) -> None:
        self._node, self._viewed = node, viewed
        # The cell that is no view, and what it held when `_node` was read from it.
        self._root: Cell | None = (viewed[0]._root or viewed[0]) if viewed else None
        self._seen: Node | None = self._root._node if self._root else None

    def view(self, view: View) -> Cell:
        return Cell(view.read(self.read()), (self, view))

    def shares_with(self, other: Cell) -> bool:
        return (self._root or self) is (other._root or other)

    def read(self) -> Node:
        stale, cell = [], self
        while cell._viewed and cell._root and cell._seen is not cell._root._node:
            stale.append((cell, *cell._viewed, cell._root._node))
            cell = cell._viewed[0]
        for cell, base, view, whole in reversed(stale):
            cell._node, cell._seen = view.read(base._node), whole
        return self._node

    def write(self, node: Node) -> None:
        # A view may refuse, so no cell changes until all have their new nodes.
        written, cell = [(self, node)], self
        while cell._viewed:
            cell, view = cell._viewed
            written.append((cell, node := view.write(cell.read(), node)))
        for cell, part in written:
            cell._node, cell._seen = part, node

    def copy(self, twins: dict[Cell, Cell]) -> Cell:
        """Adds this cell and its bases to `twins`, which holds the copies so far."""
        missing, cell = [], self
        while cell not in twins and cell._viewed:
            missing.append((cell, *cell._viewed))
            cell = cell._viewed[0]
        twins.setdefault(cell, Cell(cell.read()))
        for cell, base, view in reversed(missing):
            twins[cell] = twins[base].view(view)
        return twins[self]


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


def _diagonal(
    x: torch.Tensor, results: Metas, offset: int = 0, one: int = 0, other: int = 1
) -> Iterator[View]:
    """In a flattened matrix, a diagonal is a slice."""
    pair = [one % x.dim(), other % x.dim()]
    [moved] = _permuted(x, results, [*(dim for dim in range(x.dim()) if dim not in pair), *pair])
    (*others, length), rows, columns = results[0].shape, x.shape[one], x.shape[other]
    indices = range(max(offset, -offset * columns), rows * columns, columns + 1)[:length]

    def flatten(whole: Node) -> Node:
        return reshape(moved.read(whole), (*others, rows * columns))

    def write(whole: Node, part: Node) -> Node:
        flat = put(flatten(whole), len(others), indices, part)
        return moved.write(whole, reshape(flat, (*others, rows, columns)))

    yield View(lambda whole: take(flatten(whole), len(others), indices), write)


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
    "diagonal": _diagonal,
}
