"""A product that reaches the program as one `linalg.generic`, with its operands as they lie.

torch-mlir spells an einsum as transposes and a matmul, which would copy a key-value cache.
"""

import torch
from torch_mlir import ir
from torch_mlir.dialects import arith

from . import tensors
from .reshapes import from_builtin, to_builtin
from .walking import find_custom_ops


@torch.library.custom_op("prefold::contract", mutates_args=())  # type: ignore[untyped-decorator]
def contract(equation: str, left: torch.Tensor, right: torch.Tensor) -> torch.Tensor:
    """An einsum of two tensors of f32. The loops nest in the order of the right one's letters."""
    return torch.einsum(equation, left, right).contiguous()


@contract.register_fake  # type: ignore[untyped-decorator]
def _shape(equation: str, left: torch.Tensor, right: torch.Tensor) -> torch.Tensor:
    first, second, result = _letters(equation)
    sizes = dict(zip(first + second, (*left.shape, *right.shape), strict=True))
    return left.new_empty([sizes[letter] for letter in result])


def lower_contractions(module: ir.Module) -> None:
    for op in find_custom_ops(module, "contract"):
        with ir.InsertionPoint(op), op.location:
            equation = op.operands[0].owner.attributes["value"].value
            result = _build(equation, to_builtin(op.operands[1]), to_builtin(op.operands[2]))
            op.result.replace_all_uses_with(from_builtin(result, op.result.type))
        op.erase()


def _letters(equation: str) -> list[str]:
    return equation.replace("->", ",").split(",")


def _build(equation: str, left: ir.Value, right: ir.Value) -> ir.Value:
    first, second, result = indices = _letters(equation)
    sizes = dict(zip(first + second, tensors.sizes(left) + tensors.sizes(right), strict=True))
    zeros = tensors.zeros([sizes[letter] for letter in result], left.type.element_type)
    # IREE keeps the sums in registers if the rows that share the right operand come after its
    # outer axes, and the reductions last.
    loops = sorted(
        dict.fromkeys(second[:-2] + first + second), key=lambda letter: letter not in result
    )
    return tensors.generic(
        loops, indices, [left, right, zeros], lambda a, b, sum_: arith.addf(sum_, arith.mulf(a, b))
    )
