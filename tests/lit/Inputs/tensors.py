"""Writes and prints small safetensors and .npy files.

  tensors.py write FILE ENTRY... [+ FILE ENTRY...]...
  tensors.py show FILE...

An entry is NAME:DTYPE:SHAPE[:VALUES], such as w:F32:2x3, or KEY=VALUE for metadata. The values
are separated by commas and repeat as needed; by default they count from 1 to 101.
"""

import itertools
import json
import math
import struct
import sys
from pathlib import Path

CODES = {"BOOL": "?", "U8": "B", "I8": "b", "I32": "i", "I64": "q", "F16": "e", "F32": "f"}
NUMPY = {"BOOL": "|b1", "I32": "<i4", "I64": "<i8", "F32": "<f4"}


def encode(dtype: str, shape: str, values: str = "") -> tuple[list[int], bytes]:
    extents = [int(extent) for extent in shape.split("x") if extent]
    numbers = itertools.cycle(json.loads(f"[{values}]") or range(1, 102))
    count = math.prod(extents)
    return extents, struct.pack(f"<{count}{CODES[dtype]}", *itertools.islice(numbers, count))


def write_npy(path: Path, entry: str) -> None:
    """The entry's name is its order: C or F."""
    order, dtype, *rest = entry.split(":")
    shape, data = encode(dtype, *rest)
    header = {"descr": NUMPY[dtype], "fortran_order": order == "F", "shape": tuple(shape)}
    text = f"{header}\n".encode()
    path.write_bytes(b"\x93NUMPY\1\0" + struct.pack("<H", len(text)) + text + data)


def write_safetensors(path: Path, *entries: str) -> None:
    header: dict = {}
    data = b""
    for entry in entries:
        if "=" in entry:
            header.setdefault("__metadata__", {}).update([entry.split("=")])
            continue
        name, dtype, *rest = entry.split(":")
        shape, part = encode(dtype, *rest)
        offsets = [len(data), len(data) + len(part)]
        header[name] = {"dtype": dtype, "shape": shape, "data_offsets": offsets}
        data += part
    text = json.dumps(header).encode()
    path.write_bytes(struct.pack("<Q", len(text)) + text + data)


def show(path: Path) -> None:
    content = path.read_bytes()
    start = 8 + struct.unpack_from("<Q", content)[0]
    header = json.loads(content[8:start])
    metadata = header.pop("__metadata__", {})
    for name, tensor in sorted(header.items()):
        code = f"<{min(math.prod(tensor['shape']), 12)}{CODES[tensor['dtype']]}"
        values = struct.unpack_from(code, content, start + tensor["data_offsets"][0])
        print(name, tensor["dtype"], tensor["shape"], *(f"{value:g}" for value in values))
    print("metadata:", *(f"{key}={value}" for key, value in sorted(metadata.items())))


if __name__ == "__main__":
    _, command, *arguments = sys.argv
    if command == "show":
        for name in arguments:
            show(Path(name))
    else:
        for is_separator, group in itertools.groupby(arguments, "+".__eq__):
            if not is_separator:
                name, *entries = group
                (write_npy if name.endswith(".npy") else write_safetensors)(Path(name), *entries)
