"""Runs a model in f32 while its weights stay as narrow as they are stored.

A CPU has little arithmetic for 16-bit floats, but reads such weights twice as fast. So each use of
a weight widens it, and a back end folds that into the product.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import torch

from .precision import cast


class _Widening(dict[str, Any]):
    """A module's table of parameters or buffers. `items` is how a model learns its own type."""

    def __getitem__(self, name: str) -> Any:
        tensor = super().__getitem__(name)
        is_wide = tensor is None or tensor.dtype == torch.float32
        return tensor if is_wide else cast(tensor, torch.float32)

    def items(self) -> Any:
        return ((name, self[name]) for name in self)


@contextmanager
def computing_in_f32(model: torch.nn.Module) -> Iterator[None]:
    tables = [
        (vars(part), kind, vars(part)[kind])
        for part in model.modules()
        for kind in ("_parameters", "_buffers")
    ]
    for fields, kind, table in tables:
        fields[kind] = _Widening(table)
    try:
        yield
    finally:
        for fields, kind, table in tables:
            # What the model has assigned must stay, so that the tracer sees an impure model.
            for name, tensor in dict.items(fields[kind]):
                table[name] = tensor
            fields[kind] = table
