"""Runs the command, and turns its messages into exceptions and warnings."""

import json
import os
import re
import subprocess
import sys
import tempfile
import warnings
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import prefold_command

StrPath = str | os.PathLike[str]
Paths = StrPath | Sequence[StrPath]
Option = bool | int | float | Paths | Sequence[int] | None

# One drawing of the progress bar, and the code that clears the rest of its line.
_BAR = re.compile(rb"\r([^\r\n]*)\x1b\[K")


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


def _execute(command: list[str]) -> tuple[int, str, str]:
    """Passes the progress bar on as it is drawn, and keeps all else."""
    messages, width = b"", 0
    with tempfile.TemporaryFile() as output:
        with subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=output, stderr=subprocess.PIPE
        ) as process:
            assert process.stderr
            try:
                while chunk := os.read(process.stderr.fileno(), 1 << 16):
                    messages += chunk
                    for bar in _BAR.findall(messages):
                        # A notebook knows no code for clearing.
                        print(bar.decode().ljust(width), end="\r", file=sys.stderr, flush=True)
                        width = len(bar)
                    messages = _BAR.sub(b"", messages)
            except BaseException:
                process.kill()
                raise
        output.seek(0)
        texts = [data.decode(errors="backslashreplace") for data in (output.read(), messages)]
    return process.returncode, texts[0], texts[1]


def run(command: str, inputs: Sequence[StrPath], options: Mapping[str, Option]) -> tuple[str, str]:
    """Returns standard output and standard error."""
    flags = [flag for name, value in options.items() for flag in _spell(name, value)]
    names = [os.fspath(path) for path in inputs]
    # The command would take these for a flag and for a file of flags.
    paths = [f"./{name}" if name.startswith(("-", "@")) else name for name in names]
    with tempfile.TemporaryDirectory() as folder:
        listing = Path(folder, "warnings.json")
        status, output, messages = _execute(
            [prefold_command.EXECUTABLE, command, *paths, *flags, f"--warnings={listing}"]
        )
        if status:
            raise PrefoldError(
                (output + messages).strip() or f"prefold ended with {status}", status
            )
        for each in [] if options.get("quiet") else json.loads(listing.read_bytes()):
            text = f"{each['location']}: warning: {each['message']}"
            warnings.warn(text, PrefoldWarning, stacklevel=3)
    return output, messages
