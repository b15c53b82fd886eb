"""A workload is a list of independent layers, so that its size is a matter of their number."""

import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from checkpoint import NUMPY_TYPES, Array, TensorType

from workloads.ops import Ops, T

# Where the MLIR program has its weights.
Storage = Literal["checkpoint", "dense", "resource"]


@dataclass(frozen=True)
class Layer:
    weights: Mapping[str, TensorType]
    # Takes an `Ops` and then the weights, in order.
    compute: Callable[..., Sequence[Any]]


@dataclass(frozen=True)
class Workload:
    name: str
    description: str
    layer_count: int
    layer: Callable[[int], Layer]
    storage: Storage = "checkpoint"
    flags: tuple[str, ...] = ()
    # Relative to a result's largest value. At zero, the bits must be equal.
    tolerance: float = 0.0
    is_bytecode: bool = False

    def layers(self, scale: float) -> list[Layer]:
        count = max(1, round(self.layer_count * scale))
        return [self.layer(number) for number in range(count)]


def weight_name(layer_number: int, name: str) -> str:
    return f"layers.{layer_number}.{name}"


def weight_types(layers: Sequence[Layer]) -> dict[str, TensorType]:
    return {
        weight_name(number, name): type_
        for number, layer in enumerate(layers)
        for name, type_ in layer.weights.items()
    }


def evaluate(layers: Sequence[Layer], ops: Ops[T], weight: Callable[[str], T]) -> Iterator[T]:
    """The results of all layers, in the order in which every tool must give them."""
    for number, layer in enumerate(layers):
        yield from layer.compute(ops, *(weight(weight_name(number, w)) for w in layer.weights))


def random_weight(name: str, type_: TensorType) -> Array:
    """Seeded by the name: no two weights are equal, so no tool gains by merging them."""
    generator = np.random.default_rng(zlib.crc32(name.encode()))
    if type_.element in ("i8", "i32"):
        return type_.view(generator.bytes(type_.nbytes))
    values = generator.random(type_.shape, np.float32)
    values -= 0.5
    return values.astype(NUMPY_TYPES[type_.element], copy=False)
