"""Reads in the source of vLLM which linear layers it joins into one, as it does Q, K and V."""

import ast
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

MAPPING = "packed_modules_mapping"


def joined_layers(vllm: Path) -> list[list[str]]:
    """Groups of last segments. `vllm` is the package's folder or its wheel, and is not run."""
    groups = set()
    for text in _sources(vllm):
        for node in ast.walk(ast.parse(text)) if MAPPING in text else []:
            if not isinstance(node, ast.Assign | ast.AnnAssign) or node.value is None:
                continue
            target = node.targets[0] if isinstance(node, ast.Assign) else node.target
            if MAPPING not in ast.unparse(target):
                continue
            for inner in ast.walk(node.value):
                if isinstance(inner, ast.List):
                    with suppress(ValueError):
                        groups.add(frozenset(ast.literal_eval(inner)))
    # A name with a dot is that of an expert, and those are joined anyway.
    return sorted(sorted(g) for g in groups if len(g) > 1 and not any("." in name for name in g))


def _sources(vllm: Path) -> Iterator[str]:
    if vllm.is_dir():
        yield from (path.read_text(encoding="utf-8") for path in vllm.rglob("*.py"))
        return
    with zipfile.ZipFile(vllm) as wheel:
        yield from (wheel.read(n).decode() for n in wheel.namelist() if n.endswith(".py"))
