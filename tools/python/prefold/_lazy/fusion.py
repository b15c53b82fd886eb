"""Joins the elementwise ops of a step into as few as possible.

The evaluator holds a long expression in memory if several ops read it. Inside one body it is only a
scalar. Each op keeps its own rounding, so no value changes.
"""

from __future__ import annotations

import re
from collections.abc import Sequence

from .builders import pointwise
from .graph import Node
from .scalars import Body, Scalar

_SCALAR = re.compile(r"%[xs]\d+")
# An op that can fail stays the last of its body, so that the error names its line.
_MAY_FAIL = re.compile(r"fpto[su]i|(div|rem)[su]i|ipowi")
# The time to prepare a body grows with the square of its length.
_MOST_JOINED = 1024


def _find_groups(nodes: Sequence[Node], outputs: Sequence[Node]) -> dict[Node, list[Node]]:
    """For each node that stays, those that it takes in, from itself back to the first."""
    groups: dict[Node, list[Node]] = {}
    # The one group that reads a node at its own indices, or None.
    readers: dict[Node, Node | None] = dict.fromkeys(outputs)
    for node in reversed(nodes):
        can_join = node.body and not _MAY_FAIL.search(node.text)
        last = (readers[node] if can_join else None) or node
        if len(groups.get(last, ())) >= _MOST_JOINED:
            last = node
        groups.setdefault(last, []).append(node)
        for operand in node.operands:
            is_alike = node.body and operand.shape == node.shape
            readers[operand] = last if is_alike and readers.get(operand, last) is last else None
    return groups


def _join(members: Sequence[Node]) -> Node:
    inside = set(members)
    inputs = list(dict.fromkeys(x for node in members for x in node.operands if x not in inside))

    def replay(b: Body, *scalars: Scalar) -> Scalar:
        values = {node: scalar.name for node, scalar in zip(inputs, scalars, strict=True)}
        names: dict[str, str] = {}
        for node in members:
            names.update({f"%x{i}": values[operand] for i, operand in enumerate(node.operands)})
            *lines, result = node.body
            for name, _, op in (line.partition(" = ") for line in lines):
                names[name] = b.emit(_SCALAR.sub(lambda x: names[x[0]], op), node.dtype).name
            values[node] = names[result]
        return Scalar(values[members[-1]], members[-1].dtype)

    return pointwise(inputs, members[-1].dtype, replay)


def fuse(nodes: Sequence[Node], outputs: Sequence[Node]) -> dict[Node, Node]:
    """Maps each of the sorted `nodes` that stays to one that has the ops for it."""
    groups = _find_groups(nodes, outputs)
    return {
        node: _join(groups[node][::-1]) if len(groups[node]) > 1 else node
        for node in nodes
        if node in groups
    }
