#!/usr/bin/env python3
"""Checks that each C++ file includes only its own layer and the layers under it.

Also checks that every product source is in a layer, that a folder names only the dialects that it
builds, and that facts about ops are not listed outside interfaces/models/. Prints each fault as
FILE:LINE, and exits with 1 if there is one.
"""

import argparse
import posixpath
import re
import subprocess
import sys
from collections.abc import Iterator
from fnmatch import fnmatchcase
from functools import cache
from graphlib import CycleError, TopologicalSorter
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
    "dense": ("jit/dense/", "interfaces"),
    "runtime": ("jit/runtime/", "dense"),
    "lowering": ("jit/lowering/", "runtime"),
    "compile": ("jit/compile/", "lowering"),
    "ops": ("jit/ops/", "compile"),
    "jit": ("jit/*", "ops"),
    # Checkpoint files need neither of the two.
    "hooks": ("consteval/WeightStore.h consteval/Hooks.h", "interfaces"),
    "files": ("consteval/files/", "hooks"),
    "safetensors": ("consteval/safetensors/", "files"),
    "formats": ("consteval/Formats.* consteval/Safetensors.h", "safetensors"),
    "text": ("consteval/text/", "files"),
    # The passes join all three.
    "evaluation": ("consteval/OptionTable.* consteval/evaluation/", "rewrites jit text"),
    "weights": ("consteval/weights/", "evaluation files"),
    "convert": ("consteval/convert/", "weights formats"),
    "iree": ("consteval/iree/", "weights"),
    "stages": ("consteval/stages/", "iree"),
    "driver": ("consteval/Assess.* consteval/Driver.*", "convert stages formats"),
    # The viewers only render a report.
    "report": ("tools/report/", "interfaces"),
    "run": ("consteval/Explain.h consteval/run/", "driver report"),
    "passes": ("consteval/Prefold.h consteval/Passes.cpp", "run"),
    "verify": ("tools/Verify.h tools/verify/", "run"),
    "cli": ("tools/Main.h tools/cli/", "passes verify"),
    "programs": ("tools/*.cpp", "cli"),
}
GENERATED_LAYER = "interfaces"
UNCHECKED_FOLDERS = ("tests/", "tools/lint/")
# The dialects that a folder may name. The first entry that matches holds.
DIALECTS = {
    "hoisting/rewrites/": "affine arith cf func linalg math scf tensor",
    "hoisting/extraction/": "arith func",
    "hoisting/": "func",
    "consteval/": "arith cf complex func linalg math ml_program tensor transform",
    "jit/": "affine arith bufferization cf complex func index linalg llvm math memref scf "
    "tensor ub",
}
# jit/ lowers each op in its own way, and the judge in tools/ shares no facts with the folder.
LIST_FREE_FOLDERS = ("hoisting/", "consteval/")
ACYCLIC_FOLDERS = ("hoisting/", "jit/runtime/")
SOURCE_SUFFIXES = (".h", ".hpp", ".c", ".cc", ".cpp", ".def", ".inc")

INCLUDE = re.compile(r'\s*#\s*include\s*["<]([^">]+)[">]')
DIALECT = re.compile(
    r"""
      mlir/Dialect/(?!Utils/)(\w+)/
    | \b(?!mlir|prefold|jit)([a-z_]+|LLVM)::\w+(?:Op|Dialect)\b
    | \b(tosa|quant)::
    | "(tosa|quant)\.
    """,
    re.VERBOSE,
)
DIALECT_OF_FOLDER = {"controlflow": "cf", "llvmir": "llvm", "mlprogram": "ml_program"}
OP_LIST = re.compile(r"<(?:\s*\w+::\w+Op\s*,){2}\s*\w+::\w+Op\b")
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


def find_op_facts(path: str, code: str) -> Iterator[tuple[int, str]]:
    """Yields a line number and a message for each fact about ops that belongs in a model."""
    remedy = "ask an interface, and answer in interfaces/models/"
    allowed = next((names for folder, names in DIALECTS.items() if path.startswith(folder)), None)
    for match in DIALECT.finditer(code):
        name = "".join(match.groups("")).lower()
        name = DIALECT_OF_FOLDER.get(name, name)
        if allowed and name not in allowed.split():
            yield code.count("\n", 0, match.start()) + 1, f"this code names {name}; {remedy}"
    if path.startswith(LIST_FREE_FOLDERS):
        for match in OP_LIST.finditer(code):
            yield code.count("\n", 0, match.start()) + 1, f"this is a list of ops; {remedy}"


def find_cycle(codes: dict[str, str]) -> list[str]:
    """Files that include each other, each standing for a header with its source."""
    graph: dict[str, set[str]] = {}
    sources = set(codes)
    for path, code in codes.items():
        if path.startswith(ACYCLIC_FOLDERS):
            headers = filter(
                None, (included_path(path, line, sources) for line in code.split("\n"))
            )
            unit = posixpath.splitext(path)[0]
            graph.setdefault(unit, set()).update(posixpath.splitext(each)[0] for each in headers)
            graph[unit].discard(unit)
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return list(error.args[1])
    return []


def find_faults(path: str, code: str, sources: set[str]) -> Iterator[tuple[int, str]]:
    """Yields a line number and a message for each fault of one file."""
    yield from find_op_facts(path, code)
    layer = layer_of(path)
    if not layer:
        yield 1, "this file is in no layer; move it, or add it to tools/check_layers.py"
    for number, line in enumerate(code.split("\n"), start=1):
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
    codes = {
        path: strip_comments((root / path).read_text("utf-8", errors="replace"))
        for path in sorted(sources)
        if not path.startswith(UNCHECKED_FOLDERS)
    }
    faults = [
        f"{path}:{number}: error: {message}"
        for path, code in codes.items()
        for number, message in find_faults(path, code, sources)
    ]
    if cycle := find_cycle(codes):
        faults.append(f"error: these files include each other: {', '.join(sorted(set(cycle)))}")
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
