"""Checkpoints for jobs.py, of 2 GiB in bf16: TinyLlama 1.1B, and 44 experts of GPT-OSS."""

import json
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import checkpoint
import numpy as np
from checkpoint import NUMPY_TYPES, Array, TensorType

from workloads.conversions import LINEAR_LAYERS, WEIGHTS

_FP8 = WEIGHTS | {
    f"{layer}.{name}": kind
    for layer in LINEAR_LAYERS
    for rows, columns in [WEIGHTS[f"{layer}.weight"].shape]
    for name, kind in (
        ("weight", TensorType((rows, columns), "f8E4M3FN")),
        ("weight_scale_inv", TensorType((rows // 128, columns // 128), "f32")),
    )
}
_MXFP4 = {
    f"model.layers.{i}.mlp.experts.{name}_{part}": TensorType((22, rows, 90, *last), "i8")
    for i in range(2)
    for name, rows in (("gate_up_proj", 5760), ("down_proj", 2880))
    for part, last in (("blocks", (16,)), ("scales", ()))
}
_MODELS: dict[str, tuple[Mapping[str, TensorType], dict[str, Any] | None]] = {
    "base": (WEIGHTS, None),
    "tuned": (WEIGHTS, None),
    "fp8": (_FP8, {"quant_method": "fp8", "weight_block_size": [128, 128]}),
    "mxfp4": (_MXFP4, {"quant_method": "mxfp4"}),
}
# Drawing each element would take longer than all the jobs, so a prime number of them repeats.
_DRAWN = 1_000_003


def _draw(model: str, name: str, kind: TensorType) -> Array:
    random = np.random.default_rng(zlib.crc32(f"{model}/{name}".encode()))
    count = min(_DRAWN, int(np.prod(kind.shape)))
    values: Array
    if kind.element == "i8":
        values = random.integers(*((115, 125) if name.endswith("scales") else (0, 256)), count)
    elif kind.element == "f32":
        values = random.uniform(1e-4, 2e-4, count)
    else:
        spread = 0.02 if kind.element == "bf16" else 100
        values = random.normal(0, spread, count).clip(-448, 448)
    return np.resize(values.astype(NUMPY_TYPES[kind.element]), kind.shape)


def _write(folder: Path, types: Mapping[str, TensorType], settings: object) -> Path:
    # The configuration comes last, and so marks a folder as complete.
    if not (folder / "config.json").exists():
        folder.mkdir(parents=True, exist_ok=True)
        arrays = (_draw(folder.name, name, kind) for name, kind in types.items())
        checkpoint.write(folder / "model.safetensors", types, arrays)
        config = {"quantization_config": settings} if settings else {}
        (folder / "config.json").write_text(json.dumps(config))
    return folder


def make(model: str, cache: Path) -> Path:
    return _write(cache / model, *_MODELS[model])


def make_many(count: int, cache: Path) -> Path:
    """So many small tensors, of as many shapes as a model has."""
    types = {f"layers.{i}.weight": TensorType((8, 1 + i % 9), "bf16") for i in range(count)}
    return _write(cache / f"many-{count}", types, None)
