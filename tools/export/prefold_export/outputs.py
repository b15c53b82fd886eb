"""Writes files whole or not at all."""

import os
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from .errors import ExportError, failing_as


def check_destinations(outputs: Iterable[Path], inputs: Iterable[Path] = ()) -> None:
    protected = {path.resolve() for path in inputs}
    for path in outputs:
        if not path.parent.is_dir():
            raise ExportError(f"cannot write {path}: there is no folder {path.parent}")
        if path.exists() and not path.is_file():
            raise ExportError(f"cannot write {path}: it is not a regular file")
        if path.resolve() in protected:
            raise ExportError(f"cannot write {path}: it is part of the checkpoint")


def write_together(writers: Mapping[Path, Callable[[Path], object]]) -> None:
    """Runs each writer on a temporary path, and renames the files in order once all are whole."""
    staged = {path: path.with_name(f".{path.name}.{os.getpid()}.partial") for path in writers}
    try:
        for path, write in writers.items():
            with failing_as(f"cannot write {path}"):
                # safetensors makes its files private, whatever the umask.
                staged[path].touch()
                mode = staged[path].stat().st_mode
                write(staged[path])
                staged[path].chmod(mode)
        for path, temporary in staged.items():
            with failing_as(f"cannot write {path}"):
                temporary.replace(path)
    finally:
        for temporary in staged.values():
            temporary.unlink(missing_ok=True)
