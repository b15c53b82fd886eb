"""Keeps the exporting machine's folders out of a program's locations."""

import re
from pathlib import Path

_FILE_LOCATION = re.compile(r'"(/[^"]*)"(?=:\d+:\d+)')
_INSTALLED = re.compile(r".*/(?:site|dist)-packages/")


def shorten_paths(program: str, root: Path | None = None) -> str:
    """Makes paths relative to their package's folder, or else to `root` (the working folder)."""
    prefix = f"{root or Path.cwd()}/"

    def shorten(location: re.Match[str]) -> str:
        return '"' + _INSTALLED.sub("", location[1]).removeprefix(prefix) + '"'

    return _FILE_LOCATION.sub(shorten, program)
