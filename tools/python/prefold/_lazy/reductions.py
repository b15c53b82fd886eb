"""Rules for reductions and products. Each takes the result's type, and then the op's arguments."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import partial

import torch

from .._process import PrefoldError
from .builders import align, cast, generic, multiply, pointwise, reduce, reshape
from .elementwise import FORMULAS
from .graph import Node
from .scalars import Body, Number, Scalar, opmath

Dims = int | Sequence[int] | None


def _list_dims(x: Node, dim: Dims) -> list[int]:
    dims = [dim] if isinstance(dim, int) else dim or range(x.rank)
    return sorted(each % x.rank for each in dims) if x.rank else []


def _reduce(x: Node, dim: Dims, keepdim: bool, op: str, start: Number) -> Node:
    dims = _list_dims(x, dim)
    result = reduce(x, dims, op, start)
    return (
        reshape(result, [1 if d in dims else n for d, n in enumerate(x.shape)])
        if keepdim
        else result
    )


def _count(x: Node, dim: Dims) -> int:
    return math.prod(x.shape[each] for each in _list_dims(x, dim))


def _sum(result: torch.dtype, x: Node, dim: Dims = None, keepdim: bool = False) -> Node:
    wide = torch.int64 if result == torch.bool else opmath(result)
    if not x.rank:
        # Even a lone -0 is added to 0.
        return _sum(result, reshape(x, [1]))
    return cast(_reduce(cast(cast(x, result), wide), dim, keepdim, "add", 0), result)


def _mean(result: torch.dtype, x: Node, dim: Dims = None, keepdim: bool = False) -> Node:
    total = _sum(opmath(result), x, dim, keepdim)
    return pointwise([total], result, lambda b, y: b.binary("div", y, _count(x, dim)))


def _extreme(
    op: str, result: torch.dtype, x: Node, dim: Dims = None, keepdim: bool = False
) -> Node:
    x = cast(x, opmath(x.dtype))
    if x.dtype.is_floating_point:
        lowest, highest = -math.inf, math.inf
    else:
        lowest, highest = torch.iinfo(x.dtype).min, torch.iinfo(x.dtype).max
    return cast(_reduce(x, dim, keepdim, op, lowest if op == "max" else highest), result)


def _find_extreme(
    op: str, result: torch.dtype, x: Node, dim: int | None = None, keepdim: bool = False
) -> Node:
    """The first place of the extreme, or of a NaN."""
    if dim is None or not x.rank:
        place = _find_extreme(op, result, reshape(x, [x.count]), 0)
        return reshape(place, [1] * x.rank) if keepdim else place
    loop = dim % x.rank

    def mark(b: Body, y: Scalar, extreme: Scalar) -> Scalar:
        y = b.cast(y, extreme.dtype)
        is_found = b.binary("or", b.compare("eq", y, extreme), b.compare("ne", y, y))
        return b.select(is_found, b.index(loop), b.literal(x.count, torch.int64))

    nodes = [x, _extreme(op, opmath(x.dtype), x, dim, keepdim=True)]
    places = generic([(node, align(node, x.shape)) for node in nodes], x.shape, torch.int64, mark)
    return _reduce(places, dim, keepdim, "min", x.count)


def _extreme_and_place(
    op: str, result: torch.dtype, x: Node, dim: int | None = None, keepdim: bool = False
) -> Node | tuple[Node, Node]:
    values = _extreme(op, result, x, dim, keepdim)
    return values if dim is None else (values, _find_extreme(op, torch.int64, x, dim, keepdim))


def _test(op: str, result: torch.dtype, x: Node, dim: Dims = None, keepdim: bool = False) -> Node:
    x = cast(x, torch.bool)
    return cast(x if dim == [] else _extreme(op, torch.bool, x, dim, keepdim), result)


def _norm(
    result: torch.dtype, x: Node, order: Number = 2, dim: Dims = None, keepdim: bool = False
) -> Node:
    wide, power = opmath(result), FORMULAS["pow"]
    if order == 0:
        return cast(_sum(wide, cast(x, torch.bool), dim, keepdim), result)
    sizes = pointwise([x], wide, FORMULAS["abs"])
    if math.isinf(order):
        return _extreme("max" if order > 0 else "min", result, sizes, dim, keepdim)
    if order == 1 or _count(x, dim) == 1:
        return cast(_sum(wide, sizes, dim, keepdim), result)
    total = _sum(wide, pointwise([sizes], wide, lambda b, y: power(b, y, order)), dim, keepdim)
    return pointwise([total], result, lambda b, y: power(b, y, 1 / order), wide)


def _variance(
    result: torch.dtype,
    x: Node,
    dim: Dims = None,
    *,
    correction: Number | None = None,
    keepdim: bool = False,
    takes_root: bool = False,
) -> Node:
    def square(b: Body, y: Scalar, mean: Scalar) -> Scalar:
        distance = b.binary("sub", b.widen(y), mean)
        return b.binary("mul", distance, distance)

    def finish(b: Body, total: Scalar) -> Scalar:
        freedom = max(0, _count(x, dim) - (1 if correction is None else correction))
        variance = b.binary("div", total, freedom)
        return b.call("math.sqrt", variance) if takes_root else variance

    squares = pointwise([x, _mean(torch.float64, x, dim, keepdim=True)], torch.float64, square)
    return pointwise([_sum(torch.float64, squares, dim, keepdim)], result, finish)


def _product(result: torch.dtype, x: Node, y: Node) -> Node:
    return cast(multiply(cast(x, opmath(result)), cast(y, opmath(result))), result)


def _product_with_vector(result: torch.dtype, x: Node, y: Node) -> Node:
    if x.shape[-1:] != y.shape:
        raise PrefoldError(f"cannot multiply {list(x.shape)} by {list(y.shape)}")
    return cast(
        _sum(opmath(result), pointwise([x, y], opmath(result), FORMULAS["mul"]), -1), result
    )


def _add_product(
    result: torch.dtype, start: Node, x: Node, y: Node, *, beta: Number = 1, alpha: Number = 1
) -> Node:
    def combine(b: Body, first: Scalar, product: Scalar) -> Scalar:
        # As in BLAS, a factor of zero hides a NaN.
        product = b.binary("mul", product, alpha) if alpha else b.widen(0)
        return b.binary("add", product, b.binary("mul", b.widen(first), beta)) if beta else product

    product = _product(opmath(result), x, y)
    reads = [(node, align(node, product.shape)) for node in (start, product)]
    return generic(reads, product.shape, result, combine)


RULES: dict[str, Callable[..., Node | tuple[Node, Node]]] = {
    "sum": _sum,
    "mean": _mean,
    "count_nonzero": lambda result, x, dim=None: _sum(result, cast(x, torch.bool), dim),
    "any": partial(_test, "max"),
    "all": partial(_test, "min"),
    "linalg_vector_norm": _norm,
    "norm": lambda result, x, order=2, *rest: _norm(
        result, x, 2 if order is None else order, *rest
    ),
    "var": _variance,
    "std": partial(_variance, takes_root=True),
    "mm": _product,
    "bmm": _product,
    "mv": _product_with_vector,
    "dot": _product_with_vector,
    "addmm": _add_product,
    **{op: partial(_extreme_and_place, op) for op in ("max", "min")},
    **{f"a{op}": partial(_extreme, op) for op in ("max", "min")},
    **{f"arg{op}": partial(_find_extreme, op) for op in ("max", "min")},
}
