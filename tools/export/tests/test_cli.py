import io
import shlex
import sys
from contextlib import redirect_stderr
from pathlib import Path
from unittest import mock

from prefold_export import Export
from prefold_export.cli import fold_command, main

from .scratch import ScratchTest


def call(*arguments: str) -> tuple[object, str]:
    with redirect_stderr(io.StringIO()) as errors:
        try:
            return main(arguments), errors.getvalue()
        except SystemExit as stop:
            return stop.code, errors.getvalue()


class CommandTest(ScratchTest):
    def test_a_wrong_call_has_status_2(self) -> None:
        status, message = call("model", "-o", "out.mlir", "--batch-size=0")
        self.assertEqual(status, 2)
        self.assertIn("above 0", message)

    def test_a_missing_output_folder_has_status_1(self) -> None:
        status, message = call(str(self.folder), "-o", str(self.folder / "gone" / "out.mlir"))
        self.assertEqual(status, 1)
        self.assertIn("there is no folder", message)

    def test_a_missing_package_says_what_to_install(self) -> None:
        with mock.patch.dict(sys.modules, {"safetensors.torch": None}):
            status, message = call(str(self.folder), "-o", str(self.folder / "out.mlir"))
        self.assertEqual(status, 1)
        self.assertIn("pip install", message)

    def test_the_next_command_has_every_file_and_survives_a_shell(self) -> None:
        result = Export(Path("my model.mlir"), (Path("hub"), Path("extra")), ())
        words = shlex.split(fold_command(result))
        self.assertEqual(words[2], "my model.mlir")
        self.assertEqual(words[5:7], ["--weights=hub", "--weights=extra"])

    def test_the_next_command_has_only_the_flags_that_apply(self) -> None:
        program = Path("m.mlir")
        self.assertEqual(
            fold_command(Export(program, (), ())),
            "prefold fold m.mlir -o m.folded.mlir --optimize-for=host",
        )
        for cast in (False, True):
            command = fold_command(Export(program, (Path("hub"),), (), cast_weights=cast))
            self.assertEqual("--cast-weights" in command, cast)
