"""Builds upstream ops on tensors whose sizes may be dynamic."""

from collections.abc import Callable, Sequence
from typing import Any

from torch_mlir import ir
from torch_mlir.dialects import arith, func, tensor

Size = Any
"""An `int`, or an `ir.Value` of type `index`."""


def index(size: Size) -> ir.Value:
    return arith.constant(ir.IndexType.get(), size) if isinstance(size, int) else size


def sizes(value: ir.Value) -> list[Size]:
    return [
        size if size >= 0 else tensor.dim(value, index(axis))
        for axis, size in enumerate(value.type.shape)
    ]


def empty(shape: Sequence[Size], element: ir.Type) -> ir.Value:
    return tensor.EmptyOp(list(shape), element).result


def zeros(shape: Sequence[Size], element: ir.Type) -> ir.Value:
    return full(shape, 0.0, element)


def full(shape: Sequence[Size], value: float, element: ir.Type) -> ir.Value:
    scalar = arith.constant(element, value)
    return _structured("linalg.fill", [scalar, empty(shape, element)], {}, lambda x, _: x)


def generic(
    loops: Sequence[str],
    indices: Sequence[Sequence[str]],
    operands: Sequence[ir.Value],
    body: Callable[..., ir.Value],
) -> ir.Value:
    """The last operand is the result's first value. A loop that does not index it is reduced."""
    maps = (f"affine_map<({','.join(loops)}) -> ({','.join(each)})>" for each in indices)
    kinds = ("parallel" if loop in indices[-1] else "reduction" for loop in loops)
    attributes = {
        "indexing_maps": ir.Attribute.parse(f"[{','.join(maps)}]"),
        "iterator_types": ir.ArrayAttr.get(
            [ir.Attribute.parse(f"#linalg.iterator_type<{kind}>") for kind in kinds]
        ),
    }
    return _structured("linalg.generic", operands, attributes, body)


def extract(whole: ir.Value, offsets: Sequence[Size], shape: Sequence[Size]) -> ir.Value:
    part = ir.RankedTensorType.get(_static(shape), whole.type.element_type)
    return tensor.extract_slice(part, whole, *_slice(offsets, shape))


def insert(part: ir.Value, whole: ir.Value, offsets: Sequence[Size]) -> ir.Value:
    return tensor.insert_slice(part, whole, *_slice(offsets, sizes(part)))


def split_axis(value: ir.Value, axis: int, outer: Size, inner: int) -> ir.Value:
    shape = sizes(value)
    groups = [[k + (k > axis)] if k != axis else [k, k + 1] for k in range(len(shape))]
    shape[axis : axis + 1] = outer, inner
    result = ir.RankedTensorType.get(_static(shape), value.type.element_type)
    return tensor.expand_shape(result, value, groups, _dynamic(shape), _static(shape))


def change_results(function: Any, change: Callable[[list[ir.Value]], list[ir.Value]]) -> None:
    """Calls `change` at the end of the function, to build its new results from the old."""
    end = list(function.entry_block.operations)[-1]
    with ir.InsertionPoint(end):
        results = change(list(end.operands))
        func.return_(results)
    end.erase()
    signature = ir.FunctionType.get(function.type.inputs, [result.type for result in results])
    function.attributes["function_type"] = ir.TypeAttr.get(signature)


def _structured(
    name: str,
    operands: Sequence[ir.Value],
    attributes: dict[str, ir.Attribute],
    body: Callable[..., ir.Value],
) -> ir.Value:
    segments = {"operandSegmentSizes": ir.DenseI32ArrayAttr.get([len(operands) - 1, 1])}
    op = ir.Operation.create(name, [operands[-1].type], operands, attributes | segments, regions=1)
    block = op.regions[0].blocks.append(*[operands[-1].type.element_type] * len(operands))
    with ir.InsertionPoint(block):
        ir.Operation.create("linalg.yield", operands=[body(*block.arguments)])
    return op.result


def _slice(offsets: Sequence[Size], shape: Sequence[Size]) -> list[list[Size]]:
    parts = offsets, shape, [1] * len(shape)
    return [*map(_dynamic, parts), *map(_static, parts)]


def _static(shape: Sequence[Size]) -> list[int]:
    return [size if isinstance(size, int) else ir.ShapedType.get_dynamic_size() for size in shape]


def _dynamic(shape: Sequence[Size]) -> list[ir.Value]:
    return [size for size in shape if not isinstance(size, int)]
