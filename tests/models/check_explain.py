"""`prefold explain` on a language model whose head shares the embedding's weight."""

import re

import structure
from commands import expect, mlir_opt, weight_flags
from program import Program
from subject import Subject


def explain_names_the_tied_head(subject: Subject) -> str:
    original = subject.original
    name, embedding = max(original.weights.items(), key=lambda item: item[1].size)
    arguments = (str(original.path), *weight_flags(original.weight_files))
    heads = [
        decision
        for decision in subject.prefold.explain(*arguments)["decisions"]
        if (decision["op"], decision["reason"]) == ("linalg.transpose", "size-growth")
    ]
    expect(len(heads) == 1, f"{len(heads)} transposes are kept for size-growth, not 1")
    detail, suggestion = heads[0]["detail"], heads[0].get("suggestion", "")
    expect(name in detail, f"{name} is not named: {detail}")
    expect(_states_size(detail, embedding.size), f"{embedding.size:,} bytes not given: {detail}")

    lookup = _lookup_location(original, name)
    why = subject.prefold("explain", *arguments, f"--why={name}")
    expect(lookup in why, f"--why={name} does not lead to the lookup at {lookup}:\n{why}")

    flags = re.findall(r"--max-growth=\w+(?:\.\d\w*)?|--fold-all", suggestion)
    expect(flags, f"no flag is suggested: {suggestion!r}")
    left = structure.weight_rearrangements(subject.fold(original, flags[0]))
    expect(left == 0, f"{flags[0]} is suggested, but does not fold the head")
    return f"{detail} {flags[0]} folds it"


def _states_size(sentence: str, size: int) -> bool:
    units = {"bytes": 1, "B": 1, "MB": 10**6, "MiB": 2**20}
    return any(
        abs(float(number.replace(",", "")) * units[unit] - size) <= size / 100
        for number, unit in re.findall(r"(\d[\d,]*(?:\.\d+)?) ?(bytes|B|MB|MiB)\b", sentence)
    )


def _lookup_location(program: Program, weight: str) -> str:
    """FILE:LINE of the embedding lookup, the use that keeps a tied weight alive."""
    index = [argument.weight for argument in program.arguments].index(weight)
    text = mlir_opt(program.path, "--mlir-print-debuginfo", "--mlir-print-local-scope")
    found = re.findall(rf'tensor\.extract %arg{index}\[.*?"(?:[^"]*/)?([^"/]+)":(\d+)', text)
    expect(found, f"the export has no lookup in {weight}")
    return ":".join(found[0])
