"""Holds each layout of the catalogue against the index arithmetic of its kernel's source.

usage: catalogue.py LAYOUTS.TXT. The references share nothing with Prefold's patterns.
"""

import json
import math
import random
import struct
import subprocess
import sys
from pathlib import Path


def words(nibbles):
    return [
        sum(n << 4 * i for i, n in enumerate(nibbles[at : at + 8]))
        for at in range(0, len(nibbles), 8)
    ]


def gather(values, order):
    return [values[at + i] for at in range(0, len(values), len(order)) for i in order]


def flat(w):
    return [x for row in w for x in row]


INTERLEAVE = [0, 2, 4, 6, 1, 3, 5, 7]
SCALES = [i + 8 * j for i in range(8) for j in range(8)]
CHANNEL_SCALES = [2 * i + j for i in range(4) for j in (0, 1, 8, 9, 16, 17, 24, 25)]


def marlin(w):
    """Each thread of a warp holds its fragments of four 16x16 tiles."""
    order = [
        256 * tile + 16 * (2 * (thread % 4) + row) + 8 * half + thread // 4
        for thread in range(32)
        for tile in range(4)
        for half in (0, 1)
        for row in (0, 1, 8, 9)
    ]
    tiles = [
        w[k + i][n + j]
        for k in range(0, len(w), 16)
        for n in range(0, len(w[0]), 16)
        for i in range(16)
        for j in range(16)
    ]
    return words(gather(gather(tiles, order), INTERLEAVE))


def by_offset(k_tile, n_tile, offset):
    """`offset` gets k, n and their padded extents."""

    def lay_out(w):
        ks, ns = -(-len(w) // k_tile) * k_tile, -(-len(w[0]) // n_tile) * n_tile
        out = [0] * (ks * ns)
        for k, row in enumerate(w):
            for n, x in enumerate(row):
                out[offset(k, n, ks, ns)] = x
        return out

    return lay_out


def blocked(k_tile, n_tile, run):
    return by_offset(
        k_tile,
        n_tile,
        lambda k, n, ks, _: (
            n // n_tile * ks * n_tile + k // run * n_tile * run + n % n_tile * run + k % run
        ),
    )


def swizzled(size):
    def offset(k, n, ks, _):
        in_tile = 128 * (n % 8) + k * size % 128
        byte = (in_tile ^ (in_tile & 0x380) >> 3) % 128
        return n * ks + (k * size // 128 * 128 + byte) // size

    return by_offset(128 // size, 8, offset)


# The bits of an element, the rows of the 192-column source, the result's shape, the reference.
CASES = {
    "marlin-int4": (4, 128, (8, 384), marlin),
    "marlin-scales": (16, 130, (130, 192), lambda w: gather(flat(w), SCALES)),
    "marlin-channel-scales": (16, 130, (130, 192), lambda w: gather(flat(w), CHANNEL_SCALES)),
    "marlin-zero-points": (
        4,
        130,
        (130, 24),
        lambda w: words(gather(gather(flat(w), SCALES), INTERLEAVE)),
    ),
    "awq-int4": (4, 130, (130, 24), lambda w: words(gather(flat(w), INTERLEAVE))),
    "scales-128x4": (
        8,
        130,
        (2, 33, 32, 16),
        by_offset(
            4,
            128,
            lambda k, n, ks, _: (
                512 * (n // 128 * (ks // 4) + k // 4) + 16 * (n % 32) + 4 * (n % 128 // 32) + k % 4
            ),
        ),
    ),
    "mfma-4bit": (4, 130, (12, 5, 16, 32), blocked(32, 16, 32)),
    "mfma-8bit": (8, 130, (12, 10, 16, 16), blocked(32, 16, 16)),
    "mfma-16bit": (16, 130, (12, 20, 16, 8), blocked(32, 16, 8)),
    "amx-int8": (8, 130, (3, 3, 16, 64, 4), blocked(64, 64, 4)),
    "amx-bf16": (16, 130, (3, 5, 16, 64, 2), blocked(32, 64, 2)),
    "vnni-int8": (8, 130, (12, 3, 16, 16, 4), blocked(64, 16, 4)),
    "vnni-bf16": (16, 130, (6, 65, 32, 2), blocked(2, 32, 2)),
    "swizzle-128b-8bit": (8, 130, (192, 256), swizzled(1)),
    "swizzle-128b-16bit": (16, 130, (192, 192), swizzled(2)),
}


def encode(values, bits):
    if bits == 4:
        return bytes(low | high << 4 for low, high in zip(values[::2], values[1::2], strict=True))
    return b"".join(x.to_bytes(bits // 8, "little") for x in values)


def check(name, bits, rows, shape, reference):
    w = [[random.getrandbits(bits) for _ in range(192)] for _ in range(rows)]
    data, expected = encode(flat(w), bits), reference(w)
    result_bits = 32 if len(expected) < rows * 192 else bits
    assert math.prod(shape) == len(expected), name
    entry = {
        "dtype": "U16" if bits == 16 else "U8",
        "shape": [rows, 96 if bits == 4 else 192],
        "data_offsets": [0, len(data)],
    }
    header = json.dumps({"w": entry}).encode()
    Path("in.safetensors").write_bytes(struct.pack("<Q", len(header)) + header + data)
    source, result = (
        f"tensor<{rows}x192xi{bits}>",
        f"tensor<{'x'.join(map(str, shape))}xi{result_bits}>",
    )
    program = f"""func.func @main(%w: {source} {{prefold.weight = "w"}}) -> {result} {{
      %m = prefold.relayout %w by <"{name}"> : {source} -> {result}
      return %m : {result} }}"""
    # The limit makes even these sizes stream.
    for flags in ([], ["--memory-limit=128KiB"]):
        Path("out.safetensors").unlink(missing_ok=True)
        command = [
            "prefold",
            "fold",
            "-",
            "--quiet",
            "--weights=in.safetensors",
            "--weights-out=out.safetensors",
            *flags,
        ]
        subprocess.run(command, input=program, text=True, check=True, stdout=subprocess.DEVNULL)
        written = Path("out.safetensors").read_bytes()
        assert written[8 + struct.unpack("<Q", written[:8])[0] :] == encode(
            expected, result_bits
        ), name


random.seed(0)
lines = Path(sys.argv[1]).read_text().splitlines()
assert list(CASES) == [line.split()[0] for line in lines if line and not line.startswith("#")]
for name, case in CASES.items():
    check(name, *case)
