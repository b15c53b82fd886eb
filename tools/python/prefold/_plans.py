"""What `save` and `convert` did or would do, as objects."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Output:
    """What a command without a report printed."""

    text: str

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, kw_only=True)
class ConvertedTensor:
    """`error` is the root mean square of what quantizing changed, over that of the weight."""

    name: str
    source: str
    type: str
    steps: list[str]
    bytes_before: int
    bytes_after: int
    why_left: str
    error: float | None = None


@dataclass(frozen=True)
class Conversion(Output):
    tensors: dict[str, ConvertedTensor] = field(repr=False)
    bytes_before: int
    bytes_after: int


@dataclass(frozen=True)
class PlannedTensor:
    name: str
    shape: tuple[int, ...]
    dtype: Any
    bytes: int
    is_copy: bool


@dataclass(frozen=True)
class Plan:
    """`checkpoints` are the inputs, in the order in which `apply` takes them for the recipe."""

    tensors: dict[str, PlannedTensor] = field(repr=False)
    checkpoints: list[str]

    @property
    def bytes(self) -> int:
        return sum(tensor.bytes for tensor in self.tensors.values())

    def __str__(self) -> str:
        lines = [
            f"{each.name}: {list(each.shape)}, {each.dtype}: "
            f"{'copy' if each.is_copy else 'compute'}"
            for each in self.tensors.values()
        ]
        return "\n".join([*lines, f"{len(self.tensors):,} tensors, {self.bytes:,} bytes"])
