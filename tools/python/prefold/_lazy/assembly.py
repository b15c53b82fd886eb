"""Rules for ops that make a new tensor of others' elements, or of one number.

Each takes the result's type, and then the op's arguments.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

import torch

from .._process import PrefoldError
from .builders import (
    align,
    broadcast_shapes,
    cast,
    concatenate,
    expand,
    fill,
    gather,
    generic,
    pointwise,
    reshape,
    take,
)
from .elementwise import FORMULAS
from .graph import Constant, Node
from .scalars import Body, Number, Scalar


def _cat(result: torch.dtype, nodes: Sequence[Node], dim: int = 0) -> Node:
    # PyTorch passes over an empty vector, whatever the rank of the others.
    nodes = [cast(node, result) for node in nodes if node.shape != (0,)]
    return concatenate(nodes, dim % nodes[0].rank) if nodes else fill([0], result, 0)


def _stack(result: torch.dtype, nodes: Sequence[Node], dim: int = 0) -> Node:
    dim %= nodes[0].rank + 1
    return _cat(result, [reshape(x, (*x.shape[:dim], 1, *x.shape[dim:])) for x in nodes], dim)


def _copy(result: torch.dtype, target: Node, source: Node | Number, *_: bool) -> Node:
    if not isinstance(source, Node):
        return fill(target.shape, result, source)
    return expand(cast(source, result), target.shape)


def _repeat(result: torch.dtype, x: Node, counts: Sequence[int]) -> Node:
    pairs = list(zip(counts, (1,) * (len(counts) - x.rank) + x.shape, strict=True))
    spaced = reshape(x, [n for _, extent in pairs for n in (1, extent)])
    copies = expand(spaced, tuple(n for pair in pairs for n in pair))
    return reshape(copies, [count * extent for count, extent in pairs])


def _pad(result: torch.dtype, x: Node, amounts: Sequence[int], value: Number = 0) -> Node:
    for back, (low, high) in enumerate(zip(amounts[::2], amounts[1::2], strict=True)):
        dim = x.rank - 1 - back
        start, stop = max(-low, 0), x.shape[dim] + min(high, 0)
        if start > stop:
            raise PrefoldError(f"the padding {list(amounts)} cuts off more than there is")
        before, after = (
            fill((*x.shape[:dim], max(n, 0), *x.shape[dim + 1 :]), result, value)
            for n in (low, high)
        )
        x = concatenate([before, take(x, dim, range(start, stop)), after], dim)
    return x


def _roll(result: torch.dtype, x: Node, shifts: Sequence[int], dims: Sequence[int] = ()) -> Node:
    if not dims:
        return reshape(_roll(result, reshape(x, [x.count]), shifts, [0]), x.shape)
    for shift, dim in zip(shifts, (dim % x.rank for dim in dims), strict=True):
        cut = -shift % max(x.shape[dim], 1)
        x = concatenate([take(x, dim, range(cut, x.shape[dim])), take(x, dim, range(cut))], dim)
    return x


def _flip(result: torch.dtype, x: Node, dims: Sequence[int]) -> Node:
    def locate(b: Body) -> list[Scalar]:
        return [
            b.binary("sub", b.literal(extent - 1, torch.int64), b.index(dim))
            if dim in dims or dim - x.rank in dims
            else b.index(dim)
            for dim, extent in enumerate(x.shape)
        ]

    return gather(x, [], x.shape, locate)


def _triangle(relation: str, result: torch.dtype, x: Node, diagonal: int = 0) -> Node:
    def keep(b: Body, element: Scalar) -> Scalar:
        distance = b.binary("sub", b.index(x.rank - 1), b.index(x.rank - 2))
        return b.select(b.compare(relation, distance, diagonal), element, b.literal(0, result))

    return generic([(x, range(x.rank))], x.shape, result, keep)


def check_fill(dtype: torch.dtype, value: Node | Number) -> None:
    """PyTorch refuses a value that overflows under a mask, but a trial sees no tensor's value."""
    if isinstance(value, Constant):
        mask = torch.ones(1, dtype=torch.bool, device="cpu")
        mask.to(dtype).masked_fill(mask, value.value.reshape(()))


def _check_index(index: Node, extent: int, *, wraps: bool) -> Node:
    """Returns positions as i64. Those that are lazy are checked where they are read."""
    if isinstance(index, Constant):
        places = index.value.long()
        if ((places < (-extent if wraps else 0)) | (places >= extent)).any():
            raise IndexError(f"an index is out of bounds for a dimension of size {extent}")
        return Constant(places % max(extent, 1))

    def wrap(b: Body, place: Scalar) -> Scalar:
        place = b.widen(place)
        return b.select(b.compare("lt", place, 0), b.binary("add", place, extent), place)

    return pointwise([index], torch.int64, wrap) if wraps else cast(index, torch.int64)


def _expand_masks(x: Node, indices: Sequence[Node | None]) -> list[Node | None]:
    expanded: list[Node | None] = []
    for index in indices:
        if index is None or index.dtype not in (torch.bool, torch.uint8):
            expanded.append(index)
        elif not isinstance(index, Constant):
            raise PrefoldError(
                "a lazy mask would give a shape that depends on values; use torch.where"
            )
        elif index.shape != x.shape[len(expanded) :][: index.rank]:
            raise IndexError(f"the mask {list(index.shape)} does not fit {list(x.shape)}")
        else:
            expanded += map(Constant, index.value.nonzero(as_tuple=True))
    return expanded


def _index(result: torch.dtype, x: Node, given: Sequence[Node | None], wraps: bool = True) -> Node:
    indices = {
        dim: _check_index(index, x.shape[dim], wraps=wraps)
        for dim, index in enumerate(_expand_masks(x, given))
        if index is not None
    }
    picked = broadcast_shapes(*(index.shape for index in indices.values()))
    # The picked dimensions stay in their place if they are neighbours, and else go first.
    first = min(indices) if max(indices) - min(indices) < len(indices) else 0
    others = [dim for dim in range(x.rank) if dim not in indices]
    loops = {dim: i if i < first else i + len(picked) for i, dim in enumerate(others)}
    extents = [x.shape[dim] for dim in others]

    def locate(b: Body, *places: Scalar) -> list[Scalar]:
        known = dict(zip(indices, places, strict=True))
        return [known.get(dim) or b.index(loops[dim]) for dim in range(x.rank)]

    reads = [(index, align(index, picked, first)) for index in indices.values()]
    return gather(x, reads, (*extents[:first], *picked, *extents[first:]), locate)


def _index_select(result: torch.dtype, x: Node, dim: int, index: Node) -> Node:
    if not x.rank:
        return reshape(_index_select(result, reshape(x, [1]), 0, index), [])
    index = index if index.rank else reshape(index, [1])
    return _index(result, x, [*[None] * (dim % x.rank), index], wraps=False)


def _gather(result: torch.dtype, x: Node, dim: int, index: Node) -> Node:
    def locate(b: Body, place: Scalar) -> list[Scalar]:
        return [place if each == dim % x.rank else b.index(each) for each in range(x.rank)]

    x = reshape(x, x.shape or [1])
    places = reshape(_check_index(index, x.shape[dim], wraps=False), index.shape or [1])
    if places.count and any(
        places.shape[d] > n for d, n in enumerate(x.shape) if d != dim % x.rank
    ):
        raise PrefoldError(f"the index {list(index.shape)} does not fit {list(x.shape)}")
    return reshape(gather(x, [(places, range(places.rank))], places.shape, locate), index.shape)


def _index_put(
    result: torch.dtype,
    x: Node,
    indices: Sequence[Node | None],
    values: Node,
    accumulate: bool = False,
) -> Node:
    *skipped, index = indices
    dim = len(skipped)
    if index is not None and not accumulate and not any(skipped):
        is_mask = index.dtype == torch.bool
        if is_mask and index.shape != x.shape[dim:][: index.rank]:
            raise IndexError(f"the mask {list(index.shape)} does not fit {list(x.shape)}")
        if is_mask and values.count == 1:
            check_fill(result, values)
            mask = reshape(index, index.shape + (1,) * (x.rank - dim - index.rank))
            return pointwise([mask, reshape(values, []), x], result, FORMULAS["where"])
        if values.dtype != result:
            raise RuntimeError(f"cannot assign {values.dtype} to positions of {result}; cast it")
        if isinstance(index, Constant) and is_mask:
            flat = reshape(x, (*x.shape[:dim], index.count, *x.shape[dim + index.rank :]))
            places = Constant(index.value.flatten().nonzero()[:, 0])
            return reshape(_index_put(result, flat, [*skipped, places], values), x.shape)
        if isinstance(index, Constant) and index.rank == 1 and index.dtype.itemsize > 1:
            _check_index(index, x.shape[dim], wraps=True)
            sources = list(range(x.shape[dim]))
            for source, place in enumerate(index.value.tolist(), len(sources)):
                sources[place] = source
            shape = (*x.shape[:dim], index.count, *x.shape[dim + 1 :])
            both = concatenate([x, expand(values, shape)], dim)
            return _index_select(result, both, dim, Constant(torch.tensor(sources, device="cpu")))
    raise PrefoldError(
        "a lazy tensor takes an assignment to a slice, to a list of positions in one dimension, "
        "to an ordinary mask, or of one number to a lazy mask; use torch.where"
    )


RULES: dict[str, Callable[..., Node]] = {
    "clone": lambda result, x: x,
    "_to_copy": lambda result, x: cast(x, result),
    "cat": _cat,
    "stack": _stack,
    "repeat": _repeat,
    "roll": _roll,
    "flip": _flip,
    "tril": partial(_triangle, "le"),
    "triu": partial(_triangle, "ge"),
    "index_select": _index_select,
    "gather": _gather,
    "embedding": lambda result, x, index, *_: _index(result, x, [index], wraps=False),
    "index": _index,
    "constant_pad_nd": _pad,
    "fill": _copy,
    "full_like": _copy,
    "ones_like": lambda result, x: fill(x.shape, result, 1),
    **dict.fromkeys(
        ("zero", "zeros_like", "empty_like"), lambda result, x: fill(x.shape, result, 0)
    ),
    "new_full": lambda result, x, shape, value: fill(shape, result, value),
    "new_ones": lambda result, x, shape: fill(shape, result, 1),
    **dict.fromkeys(("new_zeros", "new_empty"), lambda result, x, shape: fill(shape, result, 0)),
}
# These are not tried on small tensors. The result is like a clone of the first operand.
UNTRIED_RULES: dict[str, Callable[..., Node]] = {"copy": _copy, "index_put": _index_put}
