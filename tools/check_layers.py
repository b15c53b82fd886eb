#!/usr/bin/env python3
"""Checks that each C++ file includes only its own layer and the layers under it.

Also checks that every product source is in a layer, and that hoisting/, consteval/ and jit/ name
TOSA only in comments. Prints each fault as FILE:LINE, and exits with 1 if there is one.
"""

import argparse
import posixpath
import re
import subprocess
import sys
from collections.abc import Iterator
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

# Each layer's files, and the layers that it stands on directly. A pattern that ends in / takes a
# folder with all that is below it, and * stays within one folder.
LAYERS = {
    "upstream": ("interfaces/upstream/", ""),
    "interfaces": ("interfaces/*", "upstream"),
    # Nothing stands on the models: the rest reaches them through interfaces/Models.h.
    "models": ("interfaces/models/", "interfaces"),
    # Hoisting and the JIT know nothing of each other.
    "analysis": ("hoisting/analysis/", "interfaces"),
    "policy": ("hoisting/policy/", "analysis"),
    "extraction": ("hoisting/extraction/", "policy"),
    "explain": ("hoisting/explain/", "policy"),
    "rewrites": ("hoisting/rewrites/", "extraction explain"),
    "runtime": ("jit/runtime/", "interfaces"),
    "dense": ("jit/dense/", "interfaces"),
    "lowering": ("jit/lowering/", "runtime dense"),
    "compile": ("jit/compile/", "lowering"),
    "ops": ("jit/ops/", "compile"),
    "jit": ("jit/*", "ops"),
    # Checkpoint files need neither of the two.
    "hooks": ("consteval/WeightStore.h consteval/Hooks.h", "interfaces"),
    "files": ("consteval/files/", "hooks"),
    "safetensors": ("consteval/safetensors/", "files"),
    "formats": ("consteval/Formats.*", "safetensors"),
    "text": ("consteval/text/", "files"),
    # The passes join all three.
    "evaluation": ("consteval/OptionTable.* consteval/evaluation/", "rewrites jit text"),
    "weights": ("consteval/weights/", "evaluation files"),
    "convert": ("consteval/convert/", "weights formats"),
    "iree": ("consteval/iree/", "weights"),
    "stages": ("consteval/stages/", "iree"),
    "driver": ("consteval/Assess.* consteval/Driver.*", "convert stages formats"),
    "passes": ("consteval/Prefold.h consteval/Passes.cpp", "driver"),
    # The viewers only render a report.
    "report": ("tools/report/", "interfaces"),
    "cli": ("tools/Main.h tools/cli/", "report passes"),
    "programs": ("tools/*.cpp", "cli"),
}
GENERATED_LAYER = "interfaces"
UNCHECKED_FOLDERS = ("tests/", "tools/lint/")
TOSA_FREE_FOLDERS = ("hoisting/", "consteval/", "jit/")
SOURCE_SUFFIXES = (".h", ".hpp", ".c", ".cc", ".cpp", ".def", ".inc")

INCLUDE = re.compile(r'\s*#\s*include\s*["<]([^">]+)[">]')
TOSA = re.compile(r'tosa::|Tosa|"tosa\.')
# Literals are matched too, so that a // inside one does not start a comment.
COMMENT_OR_LITERAL = re.compile(
    r"""
      (?P<comment> //[^\n]* | /\*.*?\*/ )
    | R"(?P<delimiter>[^\s()\\]*)\( .*? \)(?P=delimiter)"
    | "(?:\\.|[^"\\\n])*"
    | '(?:\\.|[^'\\\n])*'
    | \b\d[\w']*  # A number, whose digit separators are not quotes.
    """,
    re.DOTALL | re.VERBOSE,
)


def matches(path: str, pattern: str) -> bool:
    if pattern.endswith("/"):
        return path.startswith(pattern)
    return path.count("/") == pattern.count("/") and fnmatchcase(path, pattern)


def layer_of(path: str) -> str | None:
    for layer, (patterns, _) in LAYERS.items():
        if any(matches(path, pattern) for pattern in patterns.split()):
            return layer
    return None


@cache
def visible_from(layer: str) -> frozenset[str]:
    """The layer itself, and all that it stands on, directly or not."""
    _, bases = LAYERS[layer]
    return frozenset([layer]).union(*map(visible_from, bases.split()))


def list_sources(root: Path) -> set[str]:
    """The C++ files in the working tree that git does not ignore, whether tracked or not."""
    command = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    paths = subprocess.check_output(command, cwd=root, text=True).split("\0")
    return {path for path in paths if path.endswith(SOURCE_SUFFIXES) and (root / path).is_file()}


def strip_comments(text: str) -> str:
    """Keeps each comment's line breaks, so that line numbers stay as they are."""
    return COMMENT_OR_LITERAL.sub(
        lambda match: "\n" * match[0].count("\n") if match["comment"] else match[0], text
    )


def included_path(path: str, line: str, sources: set[str]) -> str | None:
    """The file of this project that a line of `path` includes, if any."""
    if not (match := INCLUDE.match(line)):
        return None
    if match[1].startswith("prefold/"):
        return posixpath.normpath(match[1].removeprefix("prefold/"))
    relative = posixpath.normpath(posixpath.join(posixpath.dirname(path), match[1]))
    return relative if relative in sources else None


def find_faults(path: str, text: str, sources: set[str]) -> Iterator[tuple[int, str]]:
    """Yields a line number and a message for each fault of one file."""
    layer = layer_of(path)
    if not layer:
        yield 1, "this file is in no layer; move it, or add it to tools/check_layers.py"
    for number, line in enumerate(strip_comments(text).split("\n"), start=1):
        if path.startswith(TOSA_FREE_FOLDERS) and TOSA.search(line):
            yield number, "this code names TOSA; ask an interface, and answer in interfaces/models/"
        if not layer or not (header := included_path(path, line, sources)):
            continue
        is_generated = header.endswith(".inc") and header not in sources
        target = GENERATED_LAYER if is_generated else layer_of(header)
        if not target:
            yield number, f"includes {header}, which is in no layer"
        elif target not in visible_from(layer):
            yield number, f"includes {header}, but layer '{layer}' does not stand on '{target}'"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    here = Path(__file__).resolve().parent.parent
    parser.add_argument("root", nargs="?", type=Path, default=here, help="a git working tree")
    root = parser.parse_args().root
    try:
        sources = list_sources(root)
    except (OSError, subprocess.CalledProcessError) as error:
        parser.error(f"cannot list the files of {root}: {error}")
    status = 0
    for path in sorted(sources):
        if path.startswith(UNCHECKED_FOLDERS):
            continue
        text = (root / path).read_text("utf-8", errors="replace")
        for number, message in find_faults(path, text, sources):
            print(f"{path}:{number}: error: {message}", file=sys.stderr)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
