"""Runs the command, and turns its messages into exceptions and warnings."""

import json
import os
import subprocess
import tempfile
import warnings
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import prefold_command

StrPath = str | os.PathLike[str]
Paths = StrPath | Sequence[StrPath]
Option = bool | int | float | Paths | Sequence[int] | None


class PrefoldError(Exception):
    """The command's message. `status` is 1 for bad input or a failed check, 2 for a wrong call."""

    def __init__(self, message: str, status: int = 1) -> None:
        super().__init__(message)
        self.status = status


class PrefoldWarning(UserWarning):
    pass


def _spell(name: str, value: Option) -> Iterator[str]:
    flag = "-o" if name == "output" else "--" + name.replace("_", "-")
    if value is None or value is False:
        return
    if value is True:
        yield flag
    elif isinstance(value, str | os.PathLike):
        yield f"{flag}={os.fspath(value)}"
    elif not isinstance(value, Sequence):
        yield f"{flag}={value}"
    elif value and all(isinstance(item, int) for item in value):
        yield f"{flag}={','.join(map(str, value))}"
    else:
        for item in value:
            yield from _spell(name, item)


def run(command: str, inputs: Sequence[StrPath], options: Mapping[str, Option]) -> tuple[str, str]:
    """Returns standard output and standard error."""
    flags = [flag for name, value in options.items() for flag in _spell(name, value)]
    names = [os.fspath(path) for path in inputs]
    # The command would take these for a flag and for a file of flags.
    paths = [f"./{name}" if name.startswith(("-", "@")) else name for name in names]
    with tempfile.TemporaryDirectory() as folder:
        listing = Path(folder, "warnings.json")
        done = subprocess.run(
            [prefold_command.EXECUTABLE, command, *paths, *flags, f"--warnings={listing}"],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="backslashreplace",
            check=False,
        )
        if done.returncode:
            message = (done.stdout + done.stderr).strip()
            raise PrefoldError(message or f"prefold ended with {done.returncode}", done.returncode)
        for each in [] if options.get("quiet") else json.loads(listing.read_bytes()):
            text = f"{each['location']}: warning: {each['message']}"
            warnings.warn(text, PrefoldWarning, stacklevel=3)
    return done.stdout, done.stderr
