"""Values that never change, each with the MLIR that makes it from others."""

from __future__ import annotations

import math
import os
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from types import FrameType
from typing import Any

import torch

from .._process import PrefoldError

Shape = tuple[int, ...]

ELEMENTS = {
    torch.float64: "f64",
    torch.float32: "f32",
    torch.float16: "f16",
    torch.bfloat16: "bf16",
    torch.float8_e4m3fn: "f8E4M3FN",
    torch.float8_e5m2: "f8E5M2",
    torch.float8_e4m3fnuz: "f8E4M3FNUZ",
    torch.float8_e5m2fnuz: "f8E5M2FNUZ",
    torch.float8_e8m0fnu: "f8E8M0FNU",
    torch.bool: "i1",
    **{getattr(torch, f"int{bits}"): f"i{bits}" for bits in (8, 16, 32, 64)},
    **{getattr(torch, f"uint{bits}"): f"ui{bits}" for bits in (8, 16, 32, 64)},
}
# Tensors of these types can only pass through.
OPAQUE = {torch.complex64: "complex<f32>", torch.float4_e2m1fn_x2: "f4E2M1FN"}
DTYPES = {element: dtype for dtype, element in (ELEMENTS | OPAQUE).items()}

_LIBRARIES = (
    os.path.dirname(os.path.dirname(__file__)) + os.sep,
    os.path.dirname(torch.__file__) + os.sep,
)


def element_type(dtype: torch.dtype) -> str:
    """Arithmetic takes signless integers, so the sign is in the ops."""
    if dtype not in ELEMENTS:
        raise PrefoldError(
            f"a lazy tensor cannot compute with {dtype}; such a tensor can be copied"
        )
    return ELEMENTS[dtype].removeprefix("u")


def tensor_type(shape: Sequence[int], dtype: torch.dtype) -> str:
    return f"tensor<{''.join(f'{extent}x' for extent in shape)}{element_type(dtype)}>"


def parse_type(text: str) -> tuple[Shape, str]:
    *extents, element = text[len("tensor<") : -1].replace("complex", "compleX").split("x")
    return tuple(map(int, extents)), element.replace("X", "x")


def _find_users_line() -> tuple[str, int]:
    frame: FrameType | None = sys._getframe(2)
    while frame and frame.f_code.co_filename.startswith(_LIBRARIES):
        frame = frame.f_back
    return (frame.f_code.co_filename, frame.f_lineno) if frame else ("", 0)


class Node:
    """In `text`, $0 and so on are the operands, and $r is the result, which the last op defines."""

    __slots__ = ("body", "dtype", "is_costly", "line", "operands", "shape", "text")

    def __init__(
        self,
        shape: Sequence[int],
        dtype: torch.dtype,
        text: str,
        operands: Sequence[Node] = (),
        *,
        is_costly: bool = False,
    ) -> None:
        self.shape: Shape = tuple(shape)
        self.dtype = dtype
        self.text = sys.intern(text)
        self.operands = tuple(operands)
        # Does it follow from a reduction or a product? Those are not computed twice.
        self.is_costly: bool = is_costly or any(operand.is_costly for operand in operands)
        # For an elementwise op, the lines of its body and then the name of what that yields.
        self.body: tuple[str, ...] = ()
        self.line = _find_users_line()

    def repeat_on(self, operands: Sequence[Node]) -> Node:
        """The same ops on other operands of the same types."""
        node = Node(self.shape, self.dtype, self.text, operands)
        node.body = self.body
        return node

    @property
    def type(self) -> str:
        return tensor_type(self.shape, self.dtype)

    @property
    def rank(self) -> int:
        return len(self.shape)

    @property
    def count(self) -> int:
        return math.prod(self.shape)


@dataclass(frozen=True)
class Checkpoint:
    """Its files, and what tells whether they are still those that were loaded."""

    name: str
    files: tuple[str, ...]
    stamps: tuple[tuple[int, ...], ...]


class Stored(Node):
    """A tensor of a checkpoint, where it has the type `held`."""

    __slots__ = ("checkpoint", "held", "name")

    def __init__(self, checkpoint: Checkpoint, name: str, held: str) -> None:
        shape, element = parse_type(held)
        if element not in DTYPES:
            raise PrefoldError(f"{name!r} has the type {element}, which PyTorch lacks")
        if element == "f4E2M1FN":
            if not shape or shape[-1] % 2:
                raise PrefoldError(f"PyTorch cannot pair the elements of {name!r}, a {held}")
            shape = (*shape[:-1], shape[-1] // 2)
        super().__init__(shape, DTYPES[element], "")
        self.checkpoint, self.name, self.held = checkpoint, name, held


class Constant(Node):
    """What an ordinary tensor held when it met a lazy one."""

    __slots__ = ("value",)

    def __init__(self, tensor: torch.Tensor) -> None:
        self.value = tensor.detach().to("cpu", copy=True).resolve_neg().contiguous()
        flat = self.value.reshape(-1)
        data: Any = flat.as_strided(flat.shape, (1,)).view(torch.uint8).numpy()
        elements = data.reshape(-1, tensor.dtype.itemsize)
        if (elements == elements[:1]).all():
            data = elements[:1]
        literal = f'"0x{data.tobytes().hex()}"' if flat.numel() else ""
        result = tensor_type(tensor.shape, tensor.dtype)
        if tensor.dtype != torch.bool:
            text = f"$r = arith.constant dense<{literal}> : {result}"
        elif data.size <= 1:
            text = f"$r = arith.constant dense<{str(bool(data.any())).lower()}> : {result}"
        else:
            # A list of truth values is slow to parse, so a mask is written as bytes.
            held = tensor_type(tensor.shape, torch.uint8)
            text = (
                f"$r.b = arith.constant dense<{literal}> : {held}\n"
                f"$r = arith.trunci $r.b : {held} to {result}"
            )
        super().__init__(tensor.shape, tensor.dtype, text)
