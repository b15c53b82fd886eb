"""Safetensors files a tensor at a time, which the library cannot do: it writes from memory."""

import json
import math
import mmap
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import ml_dtypes
import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

# Element types go by their MLIR names everywhere in the harness. As bytes, i8 is unsigned.
NUMPY_TYPES: dict[str, np.dtype[Any]] = {
    "f32": np.dtype(np.float32),
    "f16": np.dtype(np.float16),
    "bf16": np.dtype(ml_dtypes.bfloat16),
    "f8E4M3FN": np.dtype(ml_dtypes.float8_e4m3fn),
    "i64": np.dtype(np.int64),
    "i32": np.dtype(np.int32),
    "i8": np.dtype(np.uint8),
    "i1": np.dtype(np.bool_),
}
_CODES = {element: element.upper() for element in NUMPY_TYPES} | {
    "f8E4M3FN": "F8_E4M3",
    "i8": "U8",
    "i1": "BOOL",
}
_ELEMENTS = {code: element for element, code in _CODES.items()} | {"I8": "i8"}


@dataclass(frozen=True)
class TensorType:
    shape: tuple[int, ...]
    element: str

    @staticmethod
    def parse(text: str) -> "TensorType":
        *extents, element = text.removeprefix("tensor<").removesuffix(">").split("x")
        return TensorType(tuple(map(int, extents)), element)

    def __str__(self) -> str:
        return f"tensor<{'x'.join([*map(str, self.shape), self.element])}>"

    @property
    def nbytes(self) -> int:
        return math.prod(self.shape) * NUMPY_TYPES[self.element].itemsize

    def view(self, buffer: bytes | mmap.mmap, offset: int = 0) -> Array:
        flat = np.frombuffer(buffer, NUMPY_TYPES[self.element], math.prod(self.shape), offset)
        return flat.reshape(self.shape)


def raw_bytes(array: Array) -> memoryview:
    return np.ascontiguousarray(array).reshape(-1).view(np.uint8).data


def map_file(path: Path) -> mmap.mmap:
    with path.open("rb") as file:
        return mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)


def header(types: Mapping[str, TensorType]) -> bytes:
    """What precedes the data of tensors that are stored in the order given."""
    entries, offset = {}, 0
    for name, type_ in types.items():
        span = [offset, offset + type_.nbytes]
        entries[name] = {"dtype": _CODES[type_.element], "shape": type_.shape, "data_offsets": span}
        offset += type_.nbytes
    text = json.dumps(entries).encode()
    text += b" " * (-len(text) % 8)
    return len(text).to_bytes(8, "little") + text


def write(path: Path, types: Mapping[str, TensorType], tensors: Iterable[Array]) -> None:
    with path.open("wb") as file:
        file.write(header(types))
        for _, tensor in zip(types, tensors, strict=True):
            file.write(raw_bytes(tensor))


def index(path: Path) -> dict[str, tuple[TensorType, int]]:
    """Each tensor's type, and where in the file its data starts."""
    with path.open("rb") as file:
        length = int.from_bytes(file.read(8), "little")
        entries = json.loads(file.read(length))
    entries.pop("__metadata__", None)
    return {
        name: (
            TensorType(tuple(entry["shape"]), _ELEMENTS[entry["dtype"]]),
            8 + length + entry["data_offsets"][0],
        )
        for name, entry in entries.items()
    }


def read(path: Path) -> dict[str, Array]:
    """Views of the mapped file."""
    data = map_file(path)
    return {name: type_.view(data, offset) for name, (type_, offset) in index(path).items()}
