"""Finds the tensors of a safetensors checkpoint, from its headers alone."""

import json
from dataclasses import dataclass
from pathlib import Path

from .errors import ExportError, failing_as

SINGLE_FILE = "model.safetensors"
INDEX_FILE = "model.safetensors.index.json"
MAX_HEADER_BYTES = 100_000_000


@dataclass(frozen=True)
class StoredTensor:
    file: Path
    shape: tuple[int, ...]


def read_checkpoint(path: Path) -> dict[str, StoredTensor]:
    """Lists the tensors of a safetensors file, a sharded index, or a folder that holds either."""
    if path.is_dir():
        present = [path / name for name in (SINGLE_FILE, INDEX_FILE) if (path / name).exists()]
        if not present:
            raise ExportError(f"{path} holds neither {SINGLE_FILE} nor {INDEX_FILE}")
        path = present[0]
    files = _shards(path) if path.suffix == ".json" else [path]
    return {name: tensor for file in files for name, tensor in _read_header(file).items()}


def _shards(index: Path) -> list[Path]:
    with failing_as(f"cannot read the index {index}"):
        names = sorted(set(json.loads(index.read_bytes())["weight_map"].values()))
    for name in names:
        if Path(name).is_absolute() or ".." in Path(name).parts:
            raise ExportError(f"{index} names a file outside its folder: {name}")
    return [index.parent / name for name in names]


def _read_header(file: Path) -> dict[str, StoredTensor]:
    with failing_as(f"cannot read {file}"), file.open("rb") as stream:
        length = int.from_bytes(stream.read(8), "little")
        if not 0 < length <= min(MAX_HEADER_BYTES, file.stat().st_size - 8):
            raise ExportError(f"{file} is not a safetensors file, or is cut short")
        return {
            name: StoredTensor(file, tuple(entry["shape"]))
            for name, entry in json.loads(stream.read(length)).items()
            if name != "__metadata__"
        }
