"""Lowers each view of dynamic shape to `tensor.reshape`, before torch-mlir sees it.

torch-mlir guesses which axes belong together, and guesses wrongly: it views `?x?x8` as `?x8` by
casting it to `?x1x8`, and the program then drops all tokens but the first.
"""

import re
from functools import reduce
from typing import Any

from torch_mlir import ir
from torch_mlir.dialects import arith, tensor

from .walking import find_ops


def lower_dynamic_views(module: ir.Module) -> None:
    for view in find_ops(module, _is_dynamic_view):
        with ir.InsertionPoint(view), view.location:
            view.result.replace_all_uses_with(_reshape(view))
        view.erase()


def to_builtin(value: ir.Value) -> ir.Value:
    return _convert("to_builtin_tensor", value, _builtin(value.type))


def from_builtin(value: ir.Value, torch_type: ir.Type) -> ir.Value:
    return _convert("from_builtin_tensor", value, torch_type)


def _is_dynamic_view(op: Any) -> bool:
    return bool(op.name == "torch.aten.view" and "?" in f"{op.operands[0].type}{op.result.type}")


def _reshape(view: Any) -> ir.Value:
    source = to_builtin(view.operands[0])
    # IREE crashes on a tensor of `index`.
    i64 = ir.IntegerType.get_signless(64)
    given = list(view.operands[1].owner.operands)
    sizes = [_convert("to_i64", size, i64) for size in given if not _is_minus_one(size)]
    for axis, size in enumerate(given):
        if _is_minus_one(size):
            places = (arith.constant(ir.IndexType.get(), k) for k in range(source.type.rank))
            count = reduce(arith.muli, (tensor.dim(source, place) for place in places))
            sizes.insert(axis, reduce(arith.divui, sizes, arith.index_cast(i64, count)))

    shape = tensor.from_elements(ir.RankedTensorType.get([len(sizes)], i64), sizes)
    result = tensor.reshape(_builtin(view.result.type), source, shape)
    return from_builtin(result, view.result.type)


def _is_minus_one(size: ir.Value) -> bool:
    return bool(
        size.owner.name == "torch.constant.int" and size.owner.attributes["value"].value < 0
    )


def _convert(name: str, value: ir.Value, to: ir.Type) -> ir.Value:
    return ir.Operation.create(f"torch_c.{name}", results=[to], operands=[value]).result


def _builtin(torch_type: ir.Type) -> ir.Type:
    """Turns `!torch.vtensor<[?,8],si64>` into `tensor<?x8xi64>`."""
    sizes, element = str(torch_type).removeprefix("!torch.vtensor<[")[:-1].split("],")
    parts = [*filter(None, sizes.split(",")), re.sub(r"^[su]i", "i", element)]
    return ir.Type.parse(f"tensor<{'x'.join(parts)}>")
