"""Prefold and the `safetensors` package read each other's files. Usage: interop.py PREFOLD

Each case has the package write a checkpoint, Prefold fold a program that returns its tensors
(some transposed), and the package read the result.
"""

import json
import sys
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from commands import CheckFailed, Prefold, expect
from program import Program
from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file, save_file

Tensors = dict[str, torch.Tensor]

# Every type that the package writes. It has no way to write F6_E2M3 or F6_E3M2.
MLIR_TYPES = {
    torch.bool: "i1",
    torch.uint8: "i8",
    torch.int8: "i8",
    torch.uint16: "i16",
    torch.int16: "i16",
    torch.uint32: "i32",
    torch.int32: "i32",
    torch.uint64: "i64",
    torch.int64: "i64",
    torch.float4_e2m1fn_x2: "f4E2M1FN",
    torch.float8_e4m3fn: "f8E4M3FN",
    torch.float8_e4m3fnuz: "f8E4M3FNUZ",
    torch.float8_e5m2: "f8E5M2",
    torch.float8_e5m2fnuz: "f8E5M2FNUZ",
    torch.float8_e8m0fnu: "f8E8M0FNU",
    torch.float16: "f16",
    torch.bfloat16: "bf16",
    torch.float32: "f32",
    torch.float64: "f64",
    torch.complex64: "complex<f32>",
}
INDEX = "model.safetensors.index.json"
METADATA = {"format": "pt", "note": 'a "quote", a \\, a\nnewline and ü'}
# A tensor whose name ends so is transposed by the program, and so written by Prefold itself.
DERIVED = ".derived"


@dataclass(frozen=True)
class Case:
    name: str
    tensors: Tensors
    metadata: dict[str, str] | None = None
    sharded_input: bool = False
    sharded_output: bool = False


def random_tensor(dtype: torch.dtype, *shape: int) -> torch.Tensor:
    limit = 2 if dtype == torch.bool else 256
    raw = torch.randint(limit, (torch.Size(shape).numel() * dtype.itemsize,), dtype=torch.uint8)
    return raw.view(dtype).reshape(shape) if raw.numel() else torch.empty(shape, dtype=dtype)


def cases() -> list[Case]:
    torch.manual_seed(0)
    # Odd sizes, so that a writer that ignores alignment misplaces the wider types.
    mixed = {str(dtype): random_tensor(dtype, 3, 5) for dtype in MLIR_TYPES}
    derived = {name + DERIVED: t.clone() for name, t in mixed.items() if "float4" not in name}
    layers = {f"layer{k}{DERIVED * (k % 2)}": torch.randn(16, 24) for k in range(6)}
    shapes = {"scalar": (), "empty": (0,), f"empty{DERIVED}": (0, 3), "one": (1,)}
    return [
        *(Case(f"untouched {name}", {name: tensor}) for name, tensor in mixed.items()),
        *(Case(name, {name: tensor}) for name, tensor in derived.items()),
        Case("all types in one file", mixed | derived),
        Case("0-d and empty", {name: torch.randn(shape) for name, shape in shapes.items()}),
        Case("odd names", {'a "b"/ü\\': torch.randn(2), f"c d{DERIVED}": torch.randn(2, 3)}),
        Case("metadata", layers, METADATA),
        Case("shards in", layers, METADATA, sharded_input=True),
        Case("shards out", layers, METADATA, sharded_output=True),
        Case("shards in and out", layers, METADATA, sharded_input=True, sharded_output=True),
    ]


def tensor_type(tensor: torch.Tensor) -> str:
    shape = list(tensor.shape)
    if tensor.dtype == torch.float4_e2m1fn_x2:
        shape[-1] *= 2
    return f"tensor<{'x'.join([*map(str, shape), MLIR_TYPES[tensor.dtype]])}>"


def program_text(tensors: Mapping[str, torch.Tensor]) -> str:
    arguments, body, results = [], [], {}
    for k, (name, tensor) in enumerate(tensors.items()):
        source, quoted = tensor_type(tensor), json.dumps(name, ensure_ascii=False)
        arguments.append(f"%w{k}: {source} {{prefold.weight = {quoted}}}")
        if name.endswith(DERIVED):
            result = results[f"%t{k}"] = tensor_type(tensor.T)
            body += [
                f"%e{k} = tensor.empty() : {result}",
                f"%t{k} = linalg.transpose ins(%w{k} : {source}) outs(%e{k} : {result})"
                " permutation = [1, 0]",
            ]
        else:
            results[f"%w{k}"] = source
    types = ", ".join(results.values())
    header = f"func.func @main({', '.join(arguments)}) -> ({types}) {{"
    return "\n".join([header, *body, f"return {', '.join(results)} : {types}", "}"])


def returned_weights(path: Path) -> list[str | None]:
    """The name of the weight that each result of the program is."""
    program = Program(path)
    block = program.main.regions[0].blocks[0]
    names = {v: a.weight for v, a in zip(block.arguments, program.arguments, strict=True)}
    return [names.get(value) for value in list(block.operations)[-1].operands]


def write_input(folder: Path, case: Case) -> None:
    if not case.sharded_input:
        save_file(case.tensors, folder / "model.safetensors", case.metadata)
        return
    homes = {name: f"part-{k % 3}.safetensors" for k, name in enumerate(case.tensors)}
    for file in set(homes.values()):
        shard = {name: tensor for name, tensor in case.tensors.items() if homes[name] == file}
        save_file(shard, folder / file, case.metadata)
    (folder / INDEX).write_text(json.dumps({"metadata": {}, "weight_map": homes}))


def read_output(folder: Path, case: Case) -> Tensors:
    files = sorted(folder.glob("*.safetensors"))
    expect((len(files) > 1) == case.sharded_output, f"{len(files)} files were written")
    shards = {file.name: load_file(file) for file in files}
    for file in files:
        opened: Any = safe_open(file, "pt")
        metadata = opened.metadata() or {}
        expect((case.metadata or {}).items() <= metadata.items(), f"the metadata is {metadata}")
        expect(not metadata or "format" in metadata, "transformers 4 needs `format` in metadata")
    tensors = {name: tensor for shard in shards.values() for name, tensor in shard.items()}
    if case.sharded_output:
        index = json.loads((folder / INDEX).read_bytes())
        homes = {name: file for file, shard in shards.items() for name in shard}
        expect(index["weight_map"] == homes, "the index does not match the shards")
        total = sum(tensor.nbytes for tensor in tensors.values())
        expect(index["metadata"]["total_size"] == total, f"total_size is not {total}")
    return tensors


def raw_bytes(tensor: torch.Tensor) -> list[int]:
    return list(tensor.flatten().contiguous().view(torch.uint8).tolist()) if tensor.numel() else []


def check(prefold: Prefold, case: Case, scratch: Path) -> None:
    source, destination = scratch / "in", scratch / "out"
    source.mkdir()
    destination.mkdir()
    write_input(source, case)
    (source / "model.mlir").write_text(program_text(case.tensors), encoding="utf-8")
    prefold(
        *("fold", source / "model.mlir", "-o", destination / "model.mlir", f"--weights={source}"),
        f"--weights-out={destination / 'model.safetensors'}",
        *(["--max-shard-size=4096"] if case.sharded_output else []),
    )

    stored = read_output(destination, case)
    returned = returned_weights(destination / "model.mlir")
    expect(set(returned) == set(stored), f"the program returns {returned}; stored: {list(stored)}")
    for (name, tensor), new_name in zip(case.tensors.items(), returned, strict=True):
        got, want = stored[str(new_name)], tensor.T if name.endswith(DERIVED) else tensor
        # MLIR's integers have no sign, so only an untouched tensor must keep the one it had.
        same_type = tensor_type(got) == tensor_type(want)
        expect(same_type, f"{name} became {got.dtype} {list(got.shape)}")
        expect(raw_bytes(got) == raw_bytes(want), f"{name} has other bytes")
        if not name.endswith(DERIVED):
            expect((new_name, got.dtype) == (name, want.dtype), f"{name}: {new_name}, {got.dtype}")


def main(prefold: Prefold) -> int:
    failures, every_case = 0, cases()
    for case in every_case:
        with tempfile.TemporaryDirectory() as scratch:
            try:
                check(prefold, case, Path(scratch))
            except (CheckFailed, SafetensorError, FileNotFoundError) as failure:
                failures += 1
                print(f"{case.name}: {failure}", file=sys.stderr)
    print(f"{len(every_case) - failures} of {len(every_case)} kinds of file")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main(Prefold(Path(sys.argv[1]))))
