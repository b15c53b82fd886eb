"""Folds, compiles and runs by the manual's commands, under the newest IREE and the oldest."""

import sys
import tempfile
import unittest
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from commands import CheckFailed, run
from iree_runner import target_flags

ROOT = Path(__file__).parents[3]
# `tools/dev models` installs both.
IREES = {"newest": Path(sys.executable).parent, "oldest": ROOT / ".venv-oldest-iree" / "bin"}


@dataclass(frozen=True)
class Binary:
    tools: Path
    file: Path
    parameters: Path | None

    def __call__(self, *inputs, function="main", results=1):
        """Returns the first results. Raises CheckFailed with IREE's message."""
        flags = [f"--parameters=model={self.parameters}"] if self.parameters else []
        for k, array in enumerate(inputs):
            np.save(file := self.file.with_name(f"in{k}.npy"), np.asarray(array, order="C"))
            flags.append(f"--input=@{file}")
        outputs = [self.file.with_name(f"out{k}.npy") for k in range(results)]
        flags += [f"--output=@{file}" for file in outputs]
        flags += [f"--module={self.file}", f"--function={function}", "--device=local-sync"]
        run(self.tools / "iree-run-module", *flags)
        return [np.load(file) for file in outputs]


class IreeTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.random = np.random.default_rng(0)

    def write(self, text):
        (self.folder / "model.mlir").write_text(text)
        return self.folder / "model.mlir"

    def fold(self, program, *flags, weights=(), name="folded"):
        """Returns the folded program. Its checkpoint, if it has one, is beside it."""
        folded = self.folder / f"{name}.mlir"
        if weights:
            flags += ("--weights-as=iree", f"--weights-out={folded.with_suffix('.safetensors')}")
            flags += tuple(f"--weights={file}" for file in weights)
        run("prefold", "fold", program, "-o", folded, *flags)
        return folded

    def compile(self, tools, program, cpu="host"):
        """A `cpu` of None leaves IREE its default target."""
        file, checkpoint = program.with_suffix(".vmfb"), program.with_suffix(".safetensors")
        target = target_flags(cpu) if cpu else target_flags("")[:-1]
        run(tools / "iree-compile", program, "-o", file, *target)
        return Binary(tools, file, checkpoint if checkpoint.exists() else None)

    def under_each_iree(self, program, check, cpu="host"):
        """Calls `check` with the Binary of each version."""
        for version, tools in IREES.items():
            with self.subTest(iree=version, cpu=cpu):
                check(self.compile(tools, program, cpu))

    def assert_close(self, got, want):
        want = np.asarray(want)
        scale = np.abs(want[np.isfinite(want)]).max(initial=0)
        np.testing.assert_allclose(got, want, rtol=0, atol=1e-4 * scale, strict=True)

    def assert_stops(self, message, action, *arguments, **options):
        with self.assertRaisesRegex(CheckFailed, message):
            action(*arguments, **options)
