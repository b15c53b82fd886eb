"""Names whose numbers are abstracted: `layers.#.mlp` stands for `layers.0.mlp` and all the rest."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import TypeVar

Value = TypeVar("Value")

# A number is a whole segment, or ends one after an underscore.
NUMBER = re.compile(r"(?<![^._])[0-9]+(?![^.])")


def abstract(name: str) -> str:
    return NUMBER.sub("#", name)


def fill(pattern: str, numbers: list[str]) -> str:
    for number in numbers:
        pattern = pattern.replace("#", number, 1)
    return pattern


def generalizations(name: str) -> Iterator[tuple[str, list[str]]]:
    """Yields each pattern that matches `name`, with the numbers that its `#` stand for.

    Bit i of a counter keeps the i-th number, so the most general pattern is the first.
    """
    numbers, pieces = NUMBER.findall(name), NUMBER.split(name)
    for mask in range(1 << len(numbers)):
        shown = [number if mask >> i & 1 else "#" for i, number in enumerate(numbers)]
        pattern = "".join(a + b for a, b in zip(pieces, [*shown, ""], strict=True))
        yield pattern, [number for i, number in enumerate(numbers) if not mask >> i & 1]


def find(table: Mapping[str, Value], name: str) -> tuple[Value, list[str], str] | None:
    """The entry of a tensor, the numbers in its name, and the suffix that the entry leaves out."""
    module = strip_leaf(name)
    for key in dict.fromkeys([name, module]):
        for pattern, numbers in generalizations(key):
            if pattern in table:
                return table[pattern], numbers, name[len(key) :]
    return None


def strip_leaf(name: str) -> str:
    """One entry, under the module's name, serves its weight and its bias."""
    module, _, leaf = name.rpartition(".")
    return module if module and leaf in ("weight", "bias") else name


def generalize(examples: Mapping[str, list[Value | None]]) -> dict[str, Value]:
    """The most general patterns that no example contradicts.

    An example has a value for each of its `generalizations`, or None where that one cannot serve.
    """
    groups = defaultdict(list)
    for name, values in examples.items():
        patterns = [pattern for pattern, _ in generalizations(name)]
        groups[patterns[0]].append(list(zip(patterns, values, strict=True)))
    table: dict[str, Value] = {}
    for group in groups.values():
        choices = []
        for pairs in zip(*group, strict=True):
            choice = {pattern: value for pattern, value in pairs if value is not None}
            if all(value is not None and choice[pattern] == value for pattern, value in pairs):
                choices.append(choice)
        table |= min(choices, key=len, default={})
    return table
