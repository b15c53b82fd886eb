"""Cuts the graph of some outputs into steps, and prints them as a recipe."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TextIO

from .fusion import fuse
from .graph import ELEMENTS, OPAQUE, Checkpoint, Node, Stored

_PLACEHOLDER = re.compile(r"\$(r|\d+)")
_SPECIAL = re.compile(r'[\x00-\x1f"\\\x7f]')


def quote(text: str) -> str:
    return '"' + _SPECIAL.sub(lambda found: f"\\{ord(found[0]):02X}", text) + '"'


@dataclass(frozen=True)
class Step:
    outputs: dict[str, Node]
    inputs: list[Stored]
    body: str


def _group(outputs: Mapping[str, Node]) -> Iterator[dict[str, Node]]:
    """Outputs share a step if they share a costly value. A cheap one is computed for each."""
    leaders = {name: name for name in outputs}

    def find(name: str) -> str:
        while leaders[name] != name:
            leaders[name] = leaders[leaders[name]]
            name = leaders[name]
        return name

    owners: dict[Node, str] = {}
    for name, output in outputs.items():
        pending = [output]
        while pending:
            node = pending.pop()
            if node in owners:
                leaders[find(name)] = find(owners[node])
            elif node.is_costly:
                owners[node] = name
                pending += node.operands
    groups: dict[str, dict[str, Node]] = {}
    for name, output in outputs.items():
        groups.setdefault(find(name), {})[name] = output
    yield from groups.values()


def _sort(outputs: Sequence[Node]) -> dict[Node, int]:
    """Numbers all that `outputs` are made from, operands first. Chains may be long."""
    numbers: dict[Node, int] = {}
    pending = [(node, False) for node in reversed(outputs)]
    while pending:
        node, is_ready = pending.pop()
        if is_ready:
            numbers.setdefault(node, len(numbers))
        elif node not in numbers:
            pending.append((node, True))
            pending += ((operand, False) for operand in reversed(node.operands))
    return numbers


def _type(node: Node) -> str:
    return node.held if isinstance(node, Stored) and node.dtype in OPAQUE else node.type


def _print_body(outputs: Sequence[Node], numbers: dict[Node, int]) -> str:
    inputs = [node for node in numbers if isinstance(node, Stored)]
    names = {node: f"%t{number}" for node, number in numbers.items()}
    names |= {node: f"%w{number}" for number, node in enumerate(inputs)}

    def print_node(node: Node, ops: Node) -> str:
        text = _PLACEHOLDER.sub(
            lambda found: names[node if found[1] == "r" else ops.operands[int(found[1])]], ops.text
        )
        file = node.line[0].encode(errors="replace").decode()
        return f"{text} loc({quote(file)}:{node.line[1]}:0)"

    lines = [print_node(*pair) for pair in fuse(list(numbers), outputs).items() if pair[1].text]
    results = ", ".join(names[node] for node in outputs)
    lines.append(f"return {results} : {', '.join(map(_type, outputs))}")
    return "    " + "\n".join(lines).replace("\n", "\n    ")


def make_steps(outputs: Mapping[str, Node]) -> list[Step]:
    steps, bodies = [], {}
    for group in _group(outputs):
        results = list(group.values())
        numbers = _sort(results)
        key = (
            *(
                node.held
                if isinstance(node, Stored)
                else (node.text, node.line, *map(numbers.get, node.operands))
                for node in numbers
            ),
            *map(numbers.get, results),
        )
        if key not in bodies:
            bodies[key] = _print_body(results, numbers)
        steps.append(
            Step(group, [node for node in numbers if isinstance(node, Stored)], bodies[key])
        )
    return steps


def describe_folder(name: str, config: Mapping[str, Any], max_shard_bytes: int | None) -> str:
    fields = [
        f"checkpoint = {quote(name)}",
        f"config = {quote(json.dumps(config, allow_nan=False))}",
    ]
    if max_shard_bytes:
        fields.append(f"max_shard_bytes = {max_shard_bytes}")
    return f"prefold.folder = {{{', '.join(fields)}}}"


def _print_result(name: str, node: Node) -> str:
    attributes = f"prefold.weight = {quote(name)}"
    if (element := ELEMENTS.get(node.dtype, "")).startswith("u"):
        attributes += f", prefold.stored_as = {element}"
    return f"{_type(node)} {{{attributes}}}"


def print_recipe(
    steps: Sequence[Step], checkpoints: Sequence[Checkpoint], folder: str | None, file: TextIO
) -> None:
    numbers = {checkpoint.files[0]: number for number, checkpoint in enumerate(checkpoints)}
    attributes = ["prefold.recipe = 2", f"prefold.checkpoints = {len(checkpoints)}", folder]
    file.writelines(
        f"// Checkpoint {number} was {quote(path)}.\n" for path, number in numbers.items()
    )
    file.write(f"module attributes {{{', '.join(filter(None, attributes))}}} {{\n")
    for number, step in enumerate(steps):
        arguments = ", ".join(
            f"%w{i}: {_type(node)} "
            f"{{prefold.weight = {quote(f'{numbers[node.checkpoint.files[0]]}:{node.name}')}}}"
            for i, node in enumerate(step.inputs)
        )
        results = ", ".join(_print_result(*output) for output in step.outputs.items())
        file.write(f"  func.func @prefold.step.{number}({arguments})\n      -> ({results}) {{\n")
        file.write(f"{step.body}\n  }}\n")
    file.write("}\n")
