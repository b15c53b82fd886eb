"""Makes the nodes that all rules are put together from."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence

import torch

from .._process import PrefoldError
from .graph import Node, Shape, element_type, tensor_type
from .scalars import SIGNED_OF_SIZE, Body, Number, Operand, Scalar

# Gets the body and one scalar for each operand.
Formula = Callable[..., Operand]
# For each dimension of an operand, the loop that runs over it, or None for index 0.
Subscripts = Sequence[int | None]

_LANES, _RUN = 1024, 64


def broadcast_shapes(*shapes: Shape) -> Shape:
    rank = max(map(len, shapes))
    columns = zip(*((1,) * (rank - len(shape)) + shape for shape in shapes), strict=True)
    extents = [set(column) - {1} or {1} for column in columns]
    if any(len(choices) > 1 for choices in extents):
        raise PrefoldError(f"the shapes {', '.join(str(list(s)) for s in shapes)} do not broadcast")
    return tuple(choices.pop() for choices in extents)


def align(node: Node, shape: Shape, first_loop: int = 0) -> Subscripts:
    """Broadcasts `node` over loops of `shape`."""
    if broadcast_shapes(node.shape, shape) != shape:
        raise PrefoldError(f"the shape {list(node.shape)} does not broadcast to {list(shape)}")
    pairs = enumerate(node.shape, len(shape) - node.rank)
    return [first_loop + loop if extent == shape[loop] else None for loop, extent in pairs]


def _list(items: Sequence[object]) -> str:
    return ", ".join(map(str, items))


def _fill_text(name: str, shape: Shape, dtype: torch.dtype, number: Number) -> str:
    body, result = Body(dtype), tensor_type(shape, dtype)
    body.literal(number, dtype)
    return (
        f"$r.c = {body.lines[0].partition(' = ')[2]}\n$r.e = tensor.empty() : {result}\n"
        f"{name} = linalg.fill ins($r.c : {element_type(dtype)}) outs($r.e : {result}) -> {result}"
    )


def fill(shape: Sequence[int], dtype: torch.dtype, number: Number) -> Node:
    return Node(shape, dtype, _fill_text("$r", tuple(shape), dtype, number))


def generic(
    reads: Sequence[tuple[Node, Subscripts]],
    loops: Shape,
    dtype: torch.dtype,
    formula: Formula,
    *,
    common: torch.dtype | None = None,
    reduced: Sequence[int] = (),
    start: Number | None = None,
    captured: Sequence[Node] = (),
) -> Node:
    """With a `start`, the formula's last scalar is what the `reduced` loops have gathered."""
    kept = [loop for loop in range(len(loops)) if loop not in reduced]
    shape = tuple(loops[loop] for loop in kept)
    if 0 in loops:
        return fill(shape, dtype, start or 0)
    nodes, result = [node for node, _ in reads], tensor_type(shape, dtype)
    scalars = [Scalar(f"%x{i}", node.dtype, node.count == 1) for i, node in enumerate(nodes)]
    scalars.append(Scalar("%acc", dtype))
    body = Body(common or dtype)
    value = body.cast(formula(body, *(scalars[:-1] if start is None else scalars)), dtype)

    domain = _list([f"d{loop}" for loop in range(len(loops))])
    maps = [
        f"affine_map<({domain}) -> ({_list([0 if d is None else f'd{d}' for d in subscripts])})>"
        for subscripts in [*(subscripts for _, subscripts in reads), kept]
    ]
    kinds = ['"reduction"' if loop in reduced else '"parallel"' for loop in range(len(loops))]
    inputs = f"{_list([f'${i}' for i in range(len(nodes))])} : {_list([n.type for n in nodes])}"
    lines = [
        f"$r.o = tensor.empty() : {result}"
        if start is None
        else _fill_text("$r.o", shape, dtype, start),
        f"$r = linalg.generic {{indexing_maps = [{_list(maps)}], "
        f"iterator_types = [{_list(kinds)}]}}"
        f"{f' ins({inputs})' if nodes else ''} outs($r.o : {result}) {{",
        f"^bb0({_list([f'{x.name}: {element_type(x.dtype)}' for x in scalars])}):",
        *(f"  {line}" for line in body.lines),
        f"  linalg.yield {value.name} : {element_type(dtype)}",
        f"}} -> {result}",
    ]
    return Node(shape, dtype, "\n".join(lines), [*nodes, *captured], is_costly=bool(reduced))


def pointwise(
    nodes: Sequence[Node], dtype: torch.dtype, formula: Formula, common: torch.dtype | None = None
) -> Node:
    shape = broadcast_shapes(*(node.shape for node in nodes))
    reads = [(node, align(node, shape)) for node in nodes]
    recorded: list[str] = []

    def record(b: Body, *scalars: Scalar) -> Scalar:
        value = b.cast(formula(b, *scalars), dtype)
        recorded.extend([*b.lines, value.name])
        return value

    result = generic(reads, shape, dtype, record, common=common)
    result.body = tuple(recorded)
    return result


def cast(node: Node, dtype: torch.dtype) -> Node:
    return node if node.dtype == dtype else pointwise([node], dtype, lambda b, x: x)


def expand(node: Node, shape: Shape) -> Node:
    if node.shape == shape:
        return node
    return generic([(node, align(node, shape))], shape, node.dtype, lambda b, x: x)


def reduce(node: Node, dims: Sequence[int], op: str, start: Number) -> Node:
    def combine(b: Body, x: Scalar, gathered: Scalar) -> Scalar:
        return b.binary(op, gathered, x)

    if not dims:
        return node
    if len(dims) == node.rank and node.count > _LANES * _RUN:
        # The evaluator gives each result one lane of a vector, and is fastest on short sums.
        lanes = math.gcd(node.count, _LANES)
        run = math.gcd(node.count // lanes, _RUN)
        runs = reshape(node, [node.count // (run * lanes), run, lanes])
        node, dims = reduce(reduce(runs, [1], op, start), [0], op, start), [0]
    reads = [(node, range(node.rank))]
    return generic(reads, node.shape, node.dtype, combine, reduced=dims, start=start)


def multiply(left: Node, right: Node) -> Node:
    """Takes two matrices, or two stacks of them."""
    if left.shape[-1] != right.shape[-2] or left.shape[:-2] != right.shape[:-2]:
        raise PrefoldError(f"cannot multiply {list(left.shape)} by {list(right.shape)}")
    shape = (*left.shape[:-1], right.shape[-1])
    zeros = fill(shape, left.dtype, 0)
    op = "matmul" if left.rank == 2 else "batch_matmul"
    text = (
        f"$r = linalg.{op} ins($0, $1 : {left.type}, {right.type}) "
        f"outs($2 : {zeros.type}) -> {zeros.type}"
    )
    return Node(shape, left.dtype, text, [left, right, zeros], is_costly=True)


def reshape(node: Node, shape: Sequence[int]) -> Node:
    if node.shape == tuple(shape):
        return node
    if not node.count:
        return fill(shape, node.dtype, 0)
    extents = tensor_type([len(shape)], torch.int64)
    text = (
        f"$r.s = arith.constant dense<{list(shape) or ''}> : {extents}\n"
        f"$r = tensor.reshape $0($r.s) : ({node.type}, {extents}) "
        f"-> {tensor_type(shape, node.dtype)}"
    )
    return Node(shape, node.dtype, text, [node])


def permute(node: Node, order: Sequence[int]) -> Node:
    if list(order) == sorted(order):
        return node
    shape = [node.shape[dim] for dim in order]
    result = tensor_type(shape, node.dtype)
    text = (
        f"$r.e = tensor.empty() : {result}\n$r = linalg.transpose ins($0 : {node.type}) "
        f"outs($r.e : {result}) permutation = {list(order)}"
    )
    return Node(shape, node.dtype, text, [node])


def _box(node: Node, dim: int, indices: range) -> tuple[Shape, str]:
    offsets, sizes, strides = [0] * node.rank, list(node.shape), [1] * node.rank
    offsets[dim], sizes[dim], strides[dim] = indices.start, len(indices), indices.step
    return tuple(sizes), f"{offsets} {sizes} {strides}"


def take(node: Node, dim: int, indices: range) -> Node:
    shape, box = _box(node, dim, indices)
    if shape == node.shape:
        return node
    if 0 in shape:
        return fill(shape, node.dtype, 0)
    text = f"$r = tensor.extract_slice $0{box} : {node.type} to {tensor_type(shape, node.dtype)}"
    return Node(shape, node.dtype, text, [node])


def put(node: Node, dim: int, indices: range, part: Node) -> Node:
    if part.shape == node.shape:
        return part
    if not part.count:
        return node
    box = _box(node, dim, indices)[1]
    text = f"$r = tensor.insert_slice $1 into $0{box} : {part.type} into {node.type}"
    return Node(node.shape, node.dtype, text, [node, part])


def concatenate(nodes: Sequence[Node], dim: int) -> Node:
    if len({(node.rank, node.shape[:dim], node.shape[dim + 1 :]) for node in nodes}) > 1:
        shapes = _list([list(node.shape) for node in nodes])
        raise PrefoldError(f"cannot join the shapes {shapes} along dimension {dim}")
    shape, dtype = list(nodes[0].shape), nodes[0].dtype
    shape[dim] = sum(node.shape[dim] for node in nodes)
    nodes = [node for node in nodes if node.count]
    if len(nodes) < 2:
        return nodes[0] if nodes else fill(shape, dtype, 0)
    text = (
        f"$r = tensor.concat dim({dim}) {_list([f'${i}' for i in range(len(nodes))])} : "
        f"({_list([node.type for node in nodes])}) -> {tensor_type(shape, dtype)}"
    )
    return Node(shape, dtype, text, nodes)


def gather(
    source: Node,
    reads: Sequence[tuple[Node, Subscripts]],
    shape: Shape,
    locate: Callable[..., Sequence[Scalar]],
) -> Node:
    """`locate` is like a formula, and gives an i64 for each dimension of `source`."""

    def extract(b: Body, *scalars: Scalar) -> Scalar:
        places = [
            b.emit(f"arith.index_cast {x.name} : i64 to index", x.dtype).name
            for x in locate(b, *scalars)
        ]
        text = f"tensor.extract ${len(reads)}[{_list(places)}] : {source.type}"
        return b.emit(text, source.dtype)

    return generic(reads, shape, source.dtype, extract, captured=[source])


def bitcast(node: Node, dtype: torch.dtype) -> Node:
    """The same bytes, with the last dimension as long as that takes."""
    if node.dtype == dtype:
        return node
    if dtype == torch.bool:
        raise PrefoldError("a lazy tensor cannot be viewed as bool; compare it with 0")
    if node.dtype == torch.bool:
        return bitcast(cast(node, torch.uint8), dtype)
    old, new = node.dtype.itemsize, dtype.itemsize
    if old == new:
        return pointwise([node], dtype, lambda b, x: b.bitcast(x, dtype))
    word, last = SIGNED_OF_SIZE[max(old, new)], node.rank
    part = getattr(torch, f"uint{8 * min(old, new)}")
    shape = (*node.shape[:-1], node.shape[-1] * old // new)

    def shift(b: Body) -> Scalar:
        return b.binary("mul", b.cast(b.index(last), word), 8 * part.itemsize)

    def split(b: Body, x: Scalar) -> Scalar:
        return b.bitcast(b.cast(b.binary("shr", b.bitcast(x, word), shift(b)), part), dtype)

    def join(b: Body, x: Scalar, gathered: Scalar) -> Scalar:
        return b.binary("or", gathered, b.binary("shl", b.cast(b.bitcast(x, part), word), shift(b)))

    if old > new:
        return reshape(
            generic([(node, range(last))], (*node.shape, old // new), dtype, split), shape
        )
    parts = reshape(node, (*shape, new // old))
    words = generic([(parts, range(last + 1))], parts.shape, word, join, reduced=[last], start=0)
    return bitcast(words, dtype)
