"""A softmax whose maximum passes over NaNs, as that of `linalg.softmax` does.

A NaN reaches the whole row through the sum anyway. The maximum that `extrema.py` writes keeps it,
and IREE computes that one element at a time.
"""

import math
from typing import Any

import torch
from torch_mlir import ir
from torch_mlir.dialects import arith

from . import tensors
from .reshapes import from_builtin, to_builtin
from .walking import find_custom_ops


@torch.library.custom_op("prefold::largest_number", mutates_args=())  # type: ignore[untyped-decorator]
def _largest_number(x: torch.Tensor, dim: int) -> torch.Tensor:
    return x.where(x == x, -math.inf).amax(dim)


@_largest_number.register_fake  # type: ignore[untyped-decorator]
def _shape(x: torch.Tensor, dim: int) -> torch.Tensor:
    return x.new_empty([size for axis, size in enumerate(x.shape) if axis != dim])


def decompose(x: torch.Tensor, dim: int, half_to_float: bool) -> Any:
    if x.dim() == 0 or half_to_float:
        return NotImplemented
    wide, dim = x.to(torch.promote_types(x.dtype, torch.float32)), dim % x.dim()
    powers = (wide - _largest_number(wide, dim).unsqueeze(dim)).exp()
    return (powers / powers.sum(dim, keepdim=True)).to(x.dtype)


def lower_largest_numbers(module: ir.Module) -> None:
    for op in find_custom_ops(module, "largest_number"):
        with ir.InsertionPoint(op), op.location:
            x, dim = to_builtin(op.operands[0]), op.operands[1].owner.attributes["value"].value
            sizes = {f"d{axis}": size for axis, size in enumerate(tensors.sizes(x))}
            kept = {loop: size for loop, size in sizes.items() if loop != f"d{dim}"}
            # With -inf, IREE would recognize the softmax, and use a slower kernel.
            neutral = tensors.full(list(kept.values()), math.nan, x.type.element_type)
            loops = list(sizes)
            result = tensors.generic(loops, [loops, list(kept)], [x, neutral], arith.maxnumf)
            op.result.replace_all_uses_with(from_builtin(result, op.result.type))
        op.erase()
