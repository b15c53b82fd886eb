"""Checkpoint in, checkpoint out, and one recipe for many checkpoints."""

import filecmp
import shutil
from pathlib import Path

import numpy as np
from commands import expect, weight_flags
from program import Program
from subject import Subject
from tensor_files import locate


def checkpoint_holds_only_what_is_named(subject: Subject) -> str:
    folded = subject.fold(subject.original)
    unused = set(locate(folded.weight_files)) - set(folded.weights)
    expect(not unused, f"stored but never read: {sorted(unused)}")
    return f"{len(folded.weights)} tensors"


def recipe_equals_fold_on_a_second_checkpoint(subject: Subject) -> str:
    tuned, program, recipe, applied = (
        subject.scratch / name
        for name in ("tuned.safetensors", "split.mlir", "recipe.mlir", "applied.safetensors")
    )
    _imitate_fine_tune(subject.model.checkpoint, tuned)
    second = Program(subject.original.path, (tuned, *subject.model.extra_weights))
    subject.prefold("split", second.path, "-o", program, f"--recipe={recipe}")
    subject.prefold("apply", recipe, *weight_flags(second.weight_files), f"--weights-out={applied}")

    first, direct = subject.fold(subject.original), subject.fold(second)
    expect(_same(applied, direct.weight_files[0]), "apply and fold wrote different checkpoints")
    expect(not _same(applied, first.weight_files[0]), "the second checkpoint changed nothing")
    expect(_same(program, direct.path), "split and fold wrote different programs")
    expect(_same(first.path, direct.path), "the folded program depends on the checkpoint")
    return f"{applied.stat().st_size:,} equal bytes"


def _imitate_fine_tune(source: Path, destination: Path) -> None:
    """Copies a checkpoint with noise in the low bits of every float."""
    shutil.copyfile(source, destination)
    data, random = np.memmap(destination, np.uint8, "r+"), np.random.default_rng(0)
    for extent in locate([destination]).values():
        if width := {"F32": 4, "BF16": 2}.get(extent.dtype):
            low_bytes = data[extent.offset : extent.offset + extent.size : width]
            low_bytes ^= random.integers(4, size=low_bytes.size, dtype=np.uint8)
    data.flush()


def _same(first: Path, second: Path) -> bool:
    return filecmp.cmp(first, second, shallow=False)
