"""NumPy tuned for one job: mapped input, blocks that fit the cache, threads, reused buffers."""

import mmap
import os
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor

import checkpoint
import numpy as np
from checkpoint import Array, raw_bytes
from workloads.array_ops import ArrayOps
from workloads.catalog import PACK_SCALE, PACK_TILE_ROWS, WIDTH

from scripts.protocol import CORES, RESULTS, Task, timed

# Takes a weight and yields the result in consecutive pieces, which may share one buffer.
Kernel = Callable[[Array], Iterator[Array]]


def _transpose(weight: Array) -> Iterator[Array]:
    block = 256
    band = np.empty((block, WIDTH), np.float32)
    # Rows that lie a power of two apart share cache sets, so a block is staged with padding.
    stage = np.empty((block, block + 16), np.float32)[:, :block]
    for column in range(0, WIDTH, block):
        for row in range(0, WIDTH, block):
            stage[...] = weight[row : row + block, column : column + block]
            band[:, row : row + block] = stage.T
        yield band


def _scale_cast_pack(weight: Array) -> Iterator[Array]:
    """Rounds with integers, which beats the bf16 cast, and moves two values at a time."""
    tiles_per_step, steps_per_write, pair_count = 4, 4, PACK_TILE_ROWS // 2
    step_shape = (tiles_per_step, PACK_TILE_ROWS, WIDTH)
    bits, scratch = np.empty(step_shape, np.uint32), np.empty(step_shape, np.uint32)
    pairs, high = (np.empty((tiles_per_step, pair_count, WIDTH), np.uint32) for _ in range(2))
    band = np.empty((steps_per_write, tiles_per_step, WIDTH, pair_count), np.uint32)
    for steps in weight.reshape(-1, steps_per_write, *step_shape):
        for rows, packed in zip(steps, band, strict=True):
            np.multiply(rows, np.float32(PACK_SCALE), out=bits.view(np.float32))
            # To the nearest even value. The weights hold no NaN.
            np.right_shift(bits, 16, out=scratch)
            scratch &= 1
            bits += scratch
            bits += 0x7FFF
            np.right_shift(bits[:, 0::2], 16, out=pairs)
            np.bitwise_and(bits[:, 1::2], 0xFFFF0000, out=high)
            pairs |= high
            for pair in range(pair_count):
                packed[:, :, pair] = pairs[:, pair]
        yield band


def _in_bands(rows: int, lay_out: Callable[[Array], Array]) -> Kernel:
    return lambda weight: (lay_out(weight[row : row + rows]) for row in range(0, len(weight), rows))


KERNELS: dict[str, Kernel] = {
    "transpose": _transpose,
    "scale-cast-pack": _scale_cast_pack,
    "marlin": _in_bands(8, ArrayOps().to_marlin),
    "xor-swizzle": _in_bands(64, ArrayOps().swizzle),
}


def main() -> None:
    task = Task.from_command_line()
    kernel, types = KERNELS[task.workload], task.result_types()
    with timed(task.output), (task.output / RESULTS).open("wb", buffering=0) as output:
        source, weights = checkpoint.map_file(task.input), checkpoint.index(task.input)
        data_start = output.write(checkpoint.header(types))
        result_bytes = next(iter(types.values())).nbytes

        def fold(number: int, name: str) -> None:
            type_, start = weights[name]
            offset = data_start + number * result_bytes
            for piece in kernel(type_.view(source, start)):
                offset += os.pwrite(output.fileno(), raw_bytes(piece), offset)
            source.madvise(mmap.MADV_DONTNEED, start - start % mmap.PAGESIZE, type_.nbytes)

        with ThreadPoolExecutor(CORES) as pool:
            list(pool.map(fold, range(len(weights)), weights))


if __name__ == "__main__":
    main()
