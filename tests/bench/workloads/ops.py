"""The operations that workloads are written in. Each tool has an implementation."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, Literal, TypeVar

import numpy as np
from checkpoint import Array

T = TypeVar("T")
Arithmetic = Literal["add", "mul", "div"]

# Marlin's order of the digits that (K/16, 2, 4, 2, N/64, 4, 2, 8) gives to a K x N matrix.
MARLIN_ORDER = (0, 4, 7, 2, 5, 3, 6, 1)
# Upstream MLIR's G for F(4,3), which is not the textbook's.
_WINOGRAD_G = np.array(
    [
        [1, 0, 0],
        [-1 / 3, 1 / 3, -1 / 3],
        [-1 / 3, -1 / 3, -1 / 3],
        [1 / 12, -1 / 6, 1 / 3],
        [1 / 12, 1 / 6, 1 / 3],
        [0, 0, 1],
    ]
)


class Ops(ABC, Generic[T]):
    @abstractmethod
    def shape(self, x: T) -> tuple[int, ...]: ...

    @abstractmethod
    def constant(self, values: Array) -> T:
        """An f32 tensor that is part of the program."""

    @abstractmethod
    def reshape(self, x: T, shape: Sequence[int]) -> T: ...

    @abstractmethod
    def transpose(self, x: T, permutation: Sequence[int]) -> T: ...

    @abstractmethod
    def concatenate(self, parts: Sequence[T]) -> T:
        """Along the first dimension."""

    @abstractmethod
    def cast(self, x: T, element: str) -> T:
        """From one float type to another, to the nearest value."""

    @abstractmethod
    def arithmetic(self, kind: Arithmetic, x: T, y: T | float) -> T:
        """On f32. `y` is a scalar, has the shape of `x`, or has one value for each `x[i]`."""

    @abstractmethod
    def matmul(self, x: T, y: T) -> T: ...

    @abstractmethod
    def largest_magnitude_by_row(self, x: T) -> T: ...

    @abstractmethod
    def unpack_nibbles(self, x: T) -> T:
        """A matrix of bytes to one with twice the columns, low nibble first."""

    @abstractmethod
    def pack_nibbles(self, x: T) -> T:
        """The inverse of `unpack_nibbles`."""

    def to_marlin(self, x: T) -> T:
        """From GPTQ's words of K/8 x N to Marlin's of K/16 x 2N."""
        raise NotImplementedError

    def swizzle(self, x: T) -> T:
        """Element [i, j] of the result is x[i, j ^ 8 * (i % 8)]."""
        raise NotImplementedError

    def pack(self, x: T, tile_rows: int, tile_columns: int) -> T:
        """The last rows of tiles are padded with zeros."""
        rows, columns = self.shape(x)
        if padding := -rows % tile_rows:
            x = self.concatenate([x, self.constant(np.zeros((padding, columns), np.float32))])
        rows += padding
        split = (rows // tile_rows, tile_rows, columns // tile_columns, tile_columns)
        return self.transpose(self.reshape(x, split), (0, 2, 1, 3))

    def winograd_filter(self, x: T) -> T:
        """FHWC to 6x6xCxF. G g G^T is written as one large matmul, the form libraries run best."""
        filters, _, _, channels = self.shape(x)
        taps = self.reshape(self.transpose(x, (1, 2, 3, 0)), (9, channels * filters))
        both_sides = self.constant(np.kron(_WINOGRAD_G, _WINOGRAD_G).astype(np.float32))
        return self.reshape(self.matmul(both_sides, taps), (6, 6, channels, filters))

    def aligned_by_row(self, y: T, x: T) -> T:
        """`y` in the shape that NumPy's rules, which match dimensions from the right, need."""
        missing = len(self.shape(x)) - len(self.shape(y))
        return self.reshape(y, self.shape(y) + (1,) * missing) if missing else y
