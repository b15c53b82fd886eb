"""Chooses the float type of a program."""

import copy
from typing import Any

import torch

from .errors import ExportError
from .settings import DTYPES, SHORT_DTYPES


def resolve(dtype: torch.dtype | str | None) -> torch.dtype | None:
    if dtype is None:
        return None
    name = str(dtype).removeprefix("torch.")
    name = SHORT_DTYPES.get(name, name)
    if name not in DTYPES:
        raise ExportError(f"the type is {name}; choose from {', '.join(DTYPES)}")
    return getattr(torch, name)


def cast(tensor: torch.Tensor, dtype: torch.dtype | None) -> torch.Tensor:
    """Leaves integers and quantized floats as they are."""
    return tensor.to(dtype=dtype) if tensor.is_floating_point() and tensor.itemsize > 1 else tensor


def copy_as(model: torch.nn.Module, dtype: torch.dtype | None) -> torch.nn.Module:
    """Returns a model that may be changed. It shares the tensors that already have the type."""
    copies: dict[int, Any] = {id(buffer): cast(buffer, dtype) for buffer in model.buffers()}
    for parameter in model.parameters():
        copies[id(parameter)] = torch.nn.Parameter(cast(parameter.data, dtype), requires_grad=False)
    return copy.deepcopy(model, copies)
