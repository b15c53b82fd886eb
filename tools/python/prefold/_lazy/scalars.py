"""Builds the body of a generic op, with PyTorch's conversions."""

from __future__ import annotations

from dataclasses import dataclass

import torch

from .._process import PrefoldError
from .graph import element_type

Number = bool | int | float

SIGNED_OF_SIZE = {1: torch.int8, 2: torch.int16, 4: torch.int32, 8: torch.int64}

# Each op for floats, for signed integers and for unsigned ones.
_BINARY = {
    "add": ("addf", "addi", "addi"),
    "sub": ("subf", "subi", "subi"),
    "mul": ("mulf", "muli", "muli"),
    "div": ("divf", "divsi", "divui"),
    "rem": ("remf", "remsi", "remui"),
    "max": ("maximumf", "maxsi", "maxui"),
    "min": ("minimumf", "minsi", "minui"),
    "and": ("", "andi", "andi"),
    "or": ("", "ori", "ori"),
    "xor": ("", "xori", "xori"),
    "shl": ("", "shli", "shli"),
    "shr": ("", "shrsi", "shrui"),
}


@dataclass(frozen=True)
class Scalar:
    name: str
    dtype: torch.dtype
    # Is it one element for the whole op?
    is_uniform: bool = False


Operand = Scalar | Number


def opmath(dtype: torch.dtype) -> torch.dtype:
    """The type in which PyTorch computes with `dtype`."""
    if dtype.is_floating_point:
        return torch.float64 if dtype == torch.float64 else torch.float32
    return torch.uint8 if dtype == torch.bool else dtype


def convert_number(number: Number, dtype: torch.dtype) -> torch.Tensor:
    wide = torch.float64 if isinstance(number, float) else torch.int64
    if isinstance(number, int) and number >= 2**63:
        wide = torch.uint64
    return torch.tensor(number, dtype=wide, device="cpu").to(dtype)


def _kind(dtype: torch.dtype) -> int:
    return 0 if dtype.is_floating_point else 1 if dtype.is_signed else 2


class Body:
    """`common` is the type to which the op promotes its operands."""

    def __init__(self, common: torch.dtype) -> None:
        self.common = common
        self.lines: list[str] = []

    def emit(self, text: str, dtype: torch.dtype) -> Scalar:
        name = f"%s{len(self.lines)}"
        self.lines.append(f"{name} = {text}")
        return Scalar(name, dtype)

    def literal(self, number: Number, dtype: torch.dtype) -> Scalar:
        value = convert_number(number, dtype)
        if dtype == torch.bool:
            return self.emit(f"arith.constant {str(value.item()).lower()}", dtype)
        bits = value.view(SIGNED_OF_SIZE[dtype.itemsize]).item()
        text = f"0x{bits % 256**dtype.itemsize:X}" if dtype.is_floating_point else bits
        return self.emit(f"arith.constant {text} : {element_type(dtype)}", dtype)

    def index(self, loop: int) -> Scalar:
        position = self.emit(f"linalg.index {loop} : index", torch.int64)
        return self.emit(f"arith.index_cast {position.name} : index to i64", torch.int64)

    def _convert(self, op: str, x: Scalar, dtype: torch.dtype) -> Scalar:
        source, target = element_type(x.dtype), element_type(dtype)
        if source == target:
            return Scalar(x.name, dtype)
        return self.emit(f"arith.{op} {x.name} : {source} to {target}", dtype)

    def bitcast(self, x: Scalar, dtype: torch.dtype) -> Scalar:
        return self._convert("bitcast", x, dtype)

    def cast(self, x: Operand, dtype: torch.dtype) -> Scalar:
        if not isinstance(x, Scalar):
            return self.literal(x, dtype)
        if x.dtype == dtype:
            return x
        if dtype == torch.float8_e8m0fnu:
            raise PrefoldError(f"a lazy tensor cannot be rounded to {dtype}; view bytes as that")
        if x.dtype.is_floating_point:
            x = self._convert("extf", x, opmath(x.dtype))
        if dtype == torch.bool:
            return self.compare("ne", x, 0)
        if dtype.is_floating_point:
            # Every narrow float is rounded from f32, even if that rounds twice.
            widening = "extf" if dtype == torch.float64 else "truncf"
            x = self._convert((widening, "sitofp", "uitofp")[_kind(x.dtype)], x, opmath(dtype))
            return self._convert("truncf", x, dtype)
        if x.dtype.is_floating_point:
            # A narrow integer takes the low bits of a wide one.
            wide = torch.int32 if dtype.is_signed and dtype.itemsize <= 4 else torch.int64
            x = self._convert("fptoui" if dtype == torch.uint64 else "fptosi", x, wide)
        if x.dtype.itemsize > dtype.itemsize:
            return self._convert("trunci", x, dtype)
        return self._convert("extsi" if x.dtype.is_signed else "extui", x, dtype)

    def promote(self, x: Operand) -> Scalar:
        """`x` rounded to the common type, in the type of the arithmetic."""
        if not isinstance(x, Scalar):
            return self.literal(convert_number(x, self.common).item(), opmath(self.common))
        return self.cast(self.cast(x, self.common), opmath(self.common))

    def widen(self, x: Operand) -> Scalar:
        """`x` in the type of the arithmetic, without that rounding."""
        return self.cast(x, opmath(self.common))

    def binary(self, op: str, x: Scalar, y: Operand) -> Scalar:
        y = self.cast(y, x.dtype)
        name = _BINARY[op][_kind(x.dtype)]
        return self.emit(f"arith.{name} {x.name}, {y.name} : {element_type(x.dtype)}", x.dtype)

    def call(self, op: str, *operands: Scalar) -> Scalar:
        names, dtype = ", ".join(x.name for x in operands), operands[0].dtype
        return self.emit(f"{op} {names} : {element_type(dtype)}", dtype)

    def compare(self, relation: str, x: Scalar, y: Operand) -> Scalar:
        y = self.cast(y, x.dtype)
        if x.dtype.is_floating_point:
            op = "cmpf une" if relation == "ne" else f"cmpf o{relation}"
        else:
            sign = "" if relation in ("eq", "ne") else "s" if x.dtype.is_signed else "u"
            op = f"cmpi {sign}{relation}"
        return self.emit(f"arith.{op}, {x.name}, {y.name} : {element_type(x.dtype)}", torch.bool)

    def select(self, condition: Scalar, yes: Operand, no: Scalar) -> Scalar:
        names = f"{condition.name}, {self.cast(yes, no.dtype).name}, {no.name}"
        return self.emit(f"arith.select {names} : {element_type(no.dtype)}", no.dtype)
