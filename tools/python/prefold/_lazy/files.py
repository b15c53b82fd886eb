"""Opens checkpoints as lazy tensors, and has the command write new ones."""

from __future__ import annotations

import json
import os
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import torch

from .._plans import Plan, PlannedTensor
from .._process import Option, PrefoldError, StrPath, run
from .graph import Checkpoint, Node, Stored
from .recipe import Step, describe_folder, make_steps, print_recipe
from .tensor import LazyTensor, get_node


def _stamp(files: Sequence[str]) -> tuple[tuple[int, ...], ...]:
    found = [os.stat(file) for file in files if os.path.exists(file)]
    return tuple((each.st_ino, each.st_size, each.st_mtime_ns) for each in found)


def _open(path: StrPath) -> tuple[Checkpoint, dict[str, str]]:
    listing = json.loads(run("tensors", [path], {})[0])
    # In the Hugging Face cache each file is a link, and only the links have the right names.
    files = [str(Path(file).parent.resolve() / Path(file).name) for file in listing["files"]]
    return Checkpoint(listing["name"], tuple(files), _stamp(files)), listing["tensors"]


def load(path: StrPath) -> dict[str, torch.Tensor]:
    checkpoint, types = _open(path)
    # The order decides which seeded random mask a tensor gets.
    return {name: LazyTensor(Stored(checkpoint, name, types[name])) for name in sorted(types)}


def _count_bytes(node: Node) -> int:
    size: int = node.dtype.itemsize
    return node.count * size


def _list_checkpoints(steps: Sequence[Step], first: Checkpoint | None) -> list[Checkpoint]:
    """In the order in which the outputs first use them."""
    # Hashing a checkpoint takes as long as it has shards.
    used = {id(node.checkpoint): node.checkpoint for step in steps for node in step.inputs}
    checkpoints = list(dict.fromkeys([*([first] if first else []), *used.values()]))
    for checkpoint in checkpoints:
        if _stamp(checkpoint.files) != checkpoint.stamps:
            raise PrefoldError(
                f"{checkpoint.files[0]!r} has changed since it was loaded; load it again"
            )
    return checkpoints


def _choose_shard_bytes(model: Checkpoint, total: int) -> int | None:
    """A size that gives about as many shards as `model` has."""
    sizes = [size for _, size, _ in model.stamps[1:]]
    return int(min(max(sizes) / sum(sizes), 0.9) * total) if len(sizes) > 1 else None


def _make_plan(steps: Sequence[Step], checkpoints: Sequence[Checkpoint]) -> Plan:
    tensors = {
        name: PlannedTensor(
            name, node.shape, node.dtype, _count_bytes(node), isinstance(node, Stored)
        )
        for step in steps
        for name, node in step.outputs.items()
    }
    return Plan(tensors, [checkpoint.files[0] for checkpoint in checkpoints])


def _write_empty_checkpoint(path: Path) -> Checkpoint:
    path.write_bytes((2).to_bytes(8, "little") + b"{}")
    return _open(path)[0]


def save(
    tensors: Mapping[str, torch.Tensor],
    path: StrPath,
    like: StrPath | None,
    config: Mapping[str, Any] | None,
    recipe: StrPath | None,
    dry_run: bool,
    options: dict[str, Option],
) -> Plan:
    if not isinstance(tensors, Mapping):
        raise TypeError(f"save takes a dict of tensors first, not a {type(tensors).__name__}")
    for name, tensor in tensors.items():
        if not isinstance(name, str) or not isinstance(tensor, torch.Tensor):
            raise TypeError(
                f"save takes names and tensors, not {name!r} and {type(tensor).__name__}"
            )
    if like is not None and not os.path.isdir(like):
        raise PrefoldError(f"like= takes a model's folder, and {os.fspath(like)!r} is none", 2)
    if config is not None and like is None:
        raise PrefoldError("config= changes the settings of like=, so give that too", 2)
    if recipe is not None and Path(recipe).suffix != ".mlir":
        raise PrefoldError("recipe= takes a file that ends in .mlir", 2)
    steps = make_steps({name: get_node(tensor) for name, tensor in tensors.items()})
    model = None if like is None else _open(like)[0]
    checkpoints = _list_checkpoints(steps, model)
    plan, folder = _make_plan(steps, checkpoints), None
    if model:
        folder = describe_folder(model.name, config or {}, _choose_shard_bytes(model, plan.bytes))
    with tempfile.TemporaryDirectory() as scratch:
        # The command needs an input, and warns of a recipe that reads nothing from it.
        if not any(step.inputs for step in steps):
            options = options | {"quiet": True}
        checkpoints = checkpoints or [_write_empty_checkpoint(Path(scratch, "empty.safetensors"))]
        job = Path(recipe or Path(scratch, "recipe.mlir"))
        if recipe or not dry_run:
            if job.parent.resolve().is_relative_to(Path(path).resolve()):
                job.parent.mkdir(parents=True, exist_ok=True)
            with job.open("w", encoding="utf-8") as file:
                print_recipe(steps, checkpoints, folder, file)
        if not dry_run:
            weights: list[StrPath] = [checkpoint.files[0] for checkpoint in checkpoints]
            if like is not None:
                weights[0] = like
            run(
                "apply",
                [job],
                {"max_work": "unlimited", **options, "weights": weights, "weights_out": path},
            )
    return plan


def compute(tensors: Sequence[torch.Tensor], options: dict[str, Option]) -> list[torch.Tensor]:
    if not tensors:
        return []
    results = []
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "results.safetensors")
        named = {str(number): tensor for number, tensor in enumerate(tensors)}
        save(named, path, None, None, None, False, options)
        with path.open("rb") as file:
            header = json.loads(file.read(int.from_bytes(file.read(8), "little")))
            start = file.tell()
            for name, tensor in named.items():
                begin, end = header[name]["data_offsets"]
                data = torch.empty(end - begin, dtype=torch.uint8, device="cpu")
                file.seek(start + begin)
                file.readinto(data.numpy())
                typed = data.view(tensor.dtype) if end > begin else data.to(tensor.dtype)
                results.append(typed.reshape(tensor.shape))
    return results
