"""Describes a function to export: its inputs, and how it calls the model."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import torch

from .errors import ExportError
from .precision import cast
from .settings import DEFAULT_SEQUENCE_LENGTH

Inputs = Sequence[torch.Tensor] | Mapping[str, torch.Tensor]
Axes = Mapping[int, str]

MAX_SHOWN = 8


@dataclass(frozen=True)
class Input:
    example: torch.Tensor
    axes: Axes = field(default_factory=dict)
    """The axes whose size may vary. Those with one name have one size."""
    longest: int | None = None
    """The model's limit for axis 1, if that axis varies."""

    def describe(self) -> str:
        sizes = (self.axes.get(axis, str(size)) for axis, size in enumerate(self.example.shape))
        return f"{str(self.example.dtype).removeprefix('torch.')}[{', '.join(sizes)}]"


@dataclass(frozen=True)
class Function:
    name: str
    inputs: Mapping[str, Input]
    call: Callable[..., Any]
    """Takes the model, and then a tensor for each input."""
    checks: Sequence[str] = ()
    """What the program needs of the inputs' values. `call` returns a truth value for each, last."""
    finish: Callable[[Any], None] = lambda function: None
    """Adds to the lowered function what a trace cannot hold."""

    def describe(self) -> str:
        inputs = [f"{name}: {value.describe()}" for name, value in self.inputs.items()]
        shown = inputs if len(inputs) <= MAX_SHOWN else [*inputs[:4], "...", inputs[-1]]
        return f"@{self.name}({', '.join(shown)})"


@dataclass(frozen=True)
class Sizes:
    """What the user asked for."""

    batch: int | None
    """A size that is given stays fixed in a dynamic program."""
    length: int | None
    dynamic: bool
    image: tuple[int, int] | None = None
    token_types: bool = False

    def input(self, shape: Sequence[int], dtype: torch.dtype, axes: Axes | None = None) -> Input:
        """Returns an input with the batch axis before `shape`."""
        example = torch.ones(self.batch or 1, *shape, dtype=dtype)
        batch = {} if self.batch else {0: "batch"}
        return Input(example, {**batch, **(axes or {})} if self.dynamic else {})

    def tokens(self, length: int, longest: int | None, axis_name: str = "length") -> Input:
        return replace(self.input([length], torch.int64, {1: axis_name}), longest=longest)

    def length_within(self, limit: int | None, reserved: int = 0) -> int:
        if self.length is None:
            usual = reserved + DEFAULT_SEQUENCE_LENGTH
            return min(usual, limit or usual)
        if limit and self.length > limit:
            raise ExportError(f"the sequence length is {self.length}; the model's limit is {limit}")
        return self.length


def by_position(inputs: Mapping[str, Input]) -> Function:
    return Function("main", inputs, lambda model, *tensors: model(*tensors))


def by_keyword(inputs: Mapping[str, Input]) -> Function:
    """Returns a `@main`. An input named `a.b` is item `b` of the dictionary `a`."""

    def call(model: torch.nn.Module, *tensors: torch.Tensor) -> Any:
        keywords: dict[str, Any] = {}
        for name, tensor in zip(inputs, tensors, strict=True):
            group, _, key = name.rpartition(".")
            (keywords.setdefault(group, {}) if group else keywords)[key] = tensor
        return model(**keywords)

    return Function("main", inputs, call)


def from_examples(
    examples: Inputs, dynamic: bool | Sequence[Axes], dtype: torch.dtype | None
) -> Function:
    """Returns a `@main` for the user's own inputs."""
    if isinstance(examples, torch.Tensor):
        raise ExportError("the example inputs must be a sequence or a mapping: pass [tensor]")
    if isinstance(examples, Mapping):
        tensors, make = dict(examples), by_keyword
    else:
        tensors, make = {f"input{k}": tensor for k, tensor in enumerate(examples)}, by_position
    for name, tensor in tensors.items():
        if not isinstance(tensor, torch.Tensor):
            raise ExportError(f"the example for {name} is a {type(tensor).__name__}, not a tensor")
    if isinstance(dynamic, bool):
        dynamic = [_usual_axes(n, tensor) if dynamic else {} for n, tensor in tensors.items()]
    if len(dynamic) != len(tensors):
        raise ExportError(f"`dynamic` has {len(dynamic)} entries for {len(tensors)} inputs")

    inputs = {}
    for (name, tensor), axes in zip(tensors.items(), dynamic, strict=True):
        if wrong := [axis for axis in axes if axis not in range(tensor.dim())]:
            raise ExportError(f"`dynamic` names axis {wrong[0]} of {name}, which has no such axis")
        inputs[name] = Input(cast(tensor, dtype), axes)
    return make(inputs)


def _usual_axes(name: str, tensor: torch.Tensor) -> Axes:
    """Returns the batch axis, and the length too of tokens and masks."""
    axes = {0: "batch"} if tensor.dim() else {}
    if tensor.dim() == 2 and not tensor.is_floating_point():
        axes[1] = f"{name}_length"
    return axes
