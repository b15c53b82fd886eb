from pathlib import Path

from prefold_export import ExportError
from prefold_export.outputs import check_destinations, write_together

from .scratch import ScratchTest


def write_new(path: Path) -> None:
    path.write_text("new")


class OutputsTest(ScratchTest):
    def contents(self) -> dict[str, str]:
        return {path.name: path.read_text() for path in self.folder.iterdir()}

    def test_all_files_appear(self) -> None:
        write_together({self.folder / "a": write_new, self.folder / "b": write_new})
        self.assertEqual(self.contents(), {"a": "new", "b": "new"})

    def test_a_failure_or_an_interrupt_changes_nothing(self) -> None:
        (self.folder / "a").write_text("old")
        for cause, raised in ((OSError, ExportError), (KeyboardInterrupt, KeyboardInterrupt)):

            def fail(path: Path, cause: type[BaseException] = cause) -> None:
                path.write_text("half")
                raise cause

            with self.assertRaises(raised):
                write_together({self.folder / "a": write_new, self.folder / "b": fail})
            self.assertEqual(self.contents(), {"a": "old"})

    def test_files_get_the_usual_permissions(self) -> None:
        write_new(self.folder / "usual")
        write_together({self.folder / "a": lambda path: path.chmod(0o400)})
        self.assertEqual((self.folder / "a").stat().st_mode, (self.folder / "usual").stat().st_mode)

    def test_a_folder_is_not_replaced(self) -> None:
        with self.assertRaisesRegex(ExportError, "not a regular file"):
            check_destinations([self.folder])

    def test_an_input_is_not_replaced_through_a_link(self) -> None:
        write_new(self.folder / "blob")
        (self.folder / "link").symlink_to("blob")
        with self.assertRaisesRegex(ExportError, "part of the checkpoint"):
            check_destinations([self.folder / "blob"], inputs=[self.folder / "link"])
