"""A program on disk with its checkpoint, and the signature of its entry function."""

import math
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import ml_dtypes
import numpy as np
import numpy.typing as npt
from commands import expect, mlir_opt
from iree.compiler import ir
from tensor_files import Extent, locate

Array = npt.NDArray[Any]

# By MLIR's name: the name in safetensors, and NumPy's type.
ELEMENT_TYPES: dict[str, tuple[str, np.dtype[Any]]] = {
    "i1": ("BOOL", np.dtype(np.bool_)),
    "i8": ("I8", np.dtype(np.int8)),
    "i32": ("I32", np.dtype(np.int32)),
    "i64": ("I64", np.dtype(np.int64)),
    "bf16": ("BF16", np.dtype(ml_dtypes.bfloat16)),
    "f32": ("F32", np.dtype(np.float32)),
    "f64": ("F64", np.dtype(np.float64)),
}


@dataclass(frozen=True)
class TensorType:
    shape: tuple[int, ...]
    element: str

    @staticmethod
    def of(mlir_type: Any) -> "TensorType":
        return TensorType(tuple(mlir_type.shape), str(mlir_type.element_type))

    @property
    def dtype(self) -> np.dtype[Any]:
        return ELEMENT_TYPES[self.element][1]

    @property
    def size(self) -> int:
        return math.prod(self.shape) * self.dtype.itemsize

    def spell(self, container: str) -> str:
        return f"{container}<{'x'.join([*map(str, self.shape), self.element])}>"


@dataclass(frozen=True)
class Argument:
    type: TensorType
    weight: str | None


@dataclass(frozen=True)
class Program:
    path: Path
    weight_files: tuple[Path, ...] = ()
    entry: str = "main"

    @cached_property
    def module(self) -> Any:
        """The IR as stock MLIR reads it, without the data. Debian's MLIR has no Python bindings."""
        text = mlir_opt(
            self.path,
            "--allow-unregistered-dialect",
            "--mlir-print-debuginfo",
            "--mlir-elide-resource-strings-if-larger=0",
            # IREE spells i1 in hexadecimal otherwise than stock MLIR does.
            "--mlir-print-elementsattrs-with-hex-if-larger=-1",
        )
        return ir.Module.parse(text, ir.Context())

    @cached_property
    def main(self) -> Any:
        return ir.SymbolTable(self.module.operation)[self.entry]

    @cached_property
    def argument_weights(self) -> list[str | None]:
        """The weight that each argument stands for, or None for an input."""
        values = self.main.regions[0].blocks[0].arguments
        attributes = self.main.attributes
        marks = attributes["arg_attrs"] if "arg_attrs" in attributes else [{}] * len(values)
        return [
            mark["prefold.weight"].value if "prefold.weight" in mark else _jax_weight(value)
            for value, mark in zip(values, marks, strict=True)
        ]

    @cached_property
    def arguments(self) -> list[Argument]:
        values = self.main.regions[0].blocks[0].arguments
        return [
            Argument(TensorType.of(value.type), weight)
            for value, weight in zip(values, self.argument_weights, strict=True)
        ]

    @cached_property
    def results(self) -> list[TensorType]:
        return [TensorType.of(t) for t in self.main.attributes["function_type"].value.results]

    @cached_property
    def weights(self) -> dict[str, Extent]:
        """Where each weight that the program names is stored."""
        stored, named = locate(self.weight_files), {}
        for argument in self.arguments:
            if (name := argument.weight) is None:
                continue
            expect(name in stored, f"the checkpoint of {self.path.name} lacks {name}")
            declared = ELEMENT_TYPES[argument.type.element][0], argument.type.shape
            found = stored[name].dtype, stored[name].shape
            expect(found == declared, f"{name} is stored as {found} and declared as {declared}")
            named[name] = stored[name]
        return named


def _jax_weight(argument: Any) -> str | None:
    """JAX locates a leaf of the tree `p` at `p['fc']['w']`, and the checkpoint has `p.fc.w`."""
    found = re.fullmatch(r"""loc\("p((?:\['\w+'\])+)"\)""", str(argument.location))
    return ".".join(["p", *re.findall(r"\w+", found[1])]) if found else None
