"""Writes the checkpoints of weights.mlir and kernels.mlir, and checks what becomes of the second.

usage: weights.py write | weights.py check FOLDED_CHECKPOINT
"""

import json
import struct
import sys
from pathlib import Path

ROWS, COLUMNS = 32768, 4096
# No slab is a multiple of so many rows, so a row in the wrong place shows.
PERIOD = 251


def write(path: str, tensors: dict[str, tuple[str, list[int], bytes]]) -> None:
    header, offset = {}, 0
    for name, (dtype, shape, data) in tensors.items():
        span = [offset, offset := offset + len(data)]
        header[name] = {"dtype": dtype, "shape": shape, "data_offsets": span}
    text = json.dumps(header).encode()
    with open(path, "wb") as file:
        file.write(struct.pack("<Q", len(text)) + text)
        file.writelines(data for _, _, data in tensors.values())


def floats(count: int) -> bytes:
    return struct.pack(f"<{count}f", *(index / 4 - 3 for index in range(count)))


def repeat(rows: list[bytes]) -> bytes:
    return b"".join(rows[index % PERIOD] for index in range(ROWS))


rows = [bytes((row + 1) * at * at // 7 % 256 for at in range(COLUMNS)) for row in range(PERIOD)]
if sys.argv[1] == "write":
    small = {
        "stack": ("F32", [2, 4, 5], floats(40)),
        "scales": ("F32", [16], floats(16)),
        "bias": ("F32", [4], floats(4)),
        "codes": ("I8", [16, 64], rows[0][:1024]),
    }
    write("small.safetensors", small)
    write("large.safetensors", {"large": ("I8", [ROWS, COLUMNS], repeat(rows))})
else:
    deltas = [bytes((a - b) % 256 for a, b in zip(row, b"\0" + row, strict=False)) for row in rows]
    if not Path(sys.argv[2]).read_bytes().endswith(repeat(deltas)):
        sys.exit("the deltas are wrong")
