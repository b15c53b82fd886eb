"""The operations in NumPy, which makes the reference, or in a library with the same interface."""

import operator
from collections.abc import Sequence
from types import ModuleType
from typing import Any

import numpy as np
from checkpoint import NUMPY_TYPES, Array

from workloads.ops import MARLIN_ORDER, Arithmetic, Ops

_OPERATORS = {"add": operator.add, "mul": operator.mul, "div": operator.truediv}


class ArrayOps(Ops[Any]):
    def __init__(self, library: ModuleType = np) -> None:
        self.library = library

    def shape(self, x: Any) -> tuple[int, ...]:
        return tuple(x.shape)

    def constant(self, values: Array) -> Any:
        return self.library.asarray(values)

    def reshape(self, x: Any, shape: Sequence[int]) -> Any:
        return x.reshape(shape)

    def transpose(self, x: Any, permutation: Sequence[int]) -> Any:
        return x.transpose(permutation)

    def concatenate(self, parts: Sequence[Any]) -> Any:
        return self.library.concatenate(parts)

    def cast(self, x: Any, element: str) -> Any:
        return x.astype(NUMPY_TYPES[element])

    def arithmetic(self, kind: Arithmetic, x: Any, y: Any) -> Any:
        return _OPERATORS[kind](x, y if isinstance(y, float) else self.aligned_by_row(y, x))

    def matmul(self, x: Any, y: Any) -> Any:
        return x @ y

    def largest_magnitude_by_row(self, x: Any) -> Any:
        return self.library.amax(abs(x), 1)

    def unpack_nibbles(self, x: Any) -> Any:
        return self.library.stack([x & 15, x >> 4], -1).reshape(x.shape[0], -1)

    def pack_nibbles(self, x: Any) -> Any:
        return x[:, 0::2] | (x[:, 1::2] << 4)

    def to_marlin(self, x: Any) -> Any:
        rows, columns = x.shape
        fields = self.unpack_nibbles(x.view(self.library.uint8)).reshape(rows, columns, 8)
        digits = self.transpose(fields, (0, 2, 1)).reshape(rows // 2, 2, 4, 2, -1, 4, 2, 8)
        moved = self.transpose(digits, MARLIN_ORDER).reshape(rows // 2, -1)
        return self.pack_nibbles(moved).view(self.library.int32)

    def swizzle(self, x: Any) -> Any:
        tiles = x.reshape(x.shape[0] // 8, 8, -1, 8, 8)
        rows = [tiles[:, row][:, :, [run ^ row for run in range(8)]] for row in range(8)]
        return self.library.stack(rows, 1).reshape(x.shape)
