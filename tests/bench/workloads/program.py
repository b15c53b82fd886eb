"""A workload as the text of an MLIR module whose `@main` returns every result."""

from collections.abc import Mapping, Sequence
from typing import TextIO

from checkpoint import Array, TensorType, raw_bytes

from workloads.linalg_ops import LinalgOps, Value, typed
from workloads.workload import Layer, Storage, evaluate, weight_types

_ALIGNMENT_64 = "40000000"  # A blob starts with its alignment, as a little-endian u32.


def result_types(layers: Sequence[Layer]) -> list[TensorType]:
    types = weight_types(layers)
    return [x.type for x in evaluate(layers, LinalgOps(), lambda name: Value(name, types[name]))]


def write_program(
    file: TextIO, layers: Sequence[Layer], storage: Storage, weights: Mapping[str, Array]
) -> None:
    ops, types = LinalgOps(), weight_types(layers)

    def load(name: str) -> Value:
        type_ = types[name]
        if storage == "dense":
            return ops.constant(weights[name])
        if storage == "resource":
            return Value(ops.define(f"arith.constant dense_resource<{name}> : {type_}"), type_)
        file.write(f'ml_program.global private @"{name}"(#ml_program.extern<{type_}>) : {type_}\n')
        return Value(ops.define(f'ml_program.global_load_const @"{name}" : {type_}'), type_)

    results = list(evaluate(layers, ops, load))
    file.write(f"func.func @main() -> ({', '.join(str(x.type) for x in results)}) {{\n")
    file.writelines(f"  {line}\n" for line in ops.lines)
    file.write(f"  return {typed(*results)}\n}}\n")
    if storage == "resource":
        file.write("{-# dialect_resources: { builtin: {")
        for number, name in enumerate(types):
            file.write(f'{"," if number else ""}\n  {name}: "0x{_ALIGNMENT_64}')
            file.write(raw_bytes(weights[name]).hex())
            file.write('"')
        file.write("\n} } #-}\n")
