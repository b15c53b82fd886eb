"""Locates tensors in safetensors files, so that they can be read with no decoding."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import numpy.typing as npt


@dataclass(frozen=True)
class Extent:
    file: Path
    offset: int
    size: int
    dtype: str
    shape: tuple[int, ...]

    def read(self) -> npt.NDArray[np.uint8]:
        return np.fromfile(self.file, np.uint8, count=self.size, offset=self.offset)


def locate(files: Iterable[Path]) -> dict[str, Extent]:
    extents = {}
    for file in files:
        with file.open("rb") as stream:
            header = json.loads(stream.read(int.from_bytes(stream.read(8), "little")))
            start = stream.tell()
        header.pop("__metadata__", None)
        for name, entry in header.items():
            begin, end = entry["data_offsets"]
            shape = tuple(entry["shape"])
            extents[name] = Extent(file, start + begin, end - begin, entry["dtype"], shape)
    return extents
