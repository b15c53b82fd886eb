"""Finds what a program still does to its weights at run time, without asking Prefold."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Flag, auto
from typing import Any

from iree.compiler import ir
from program import Program

REARRANGING = {"linalg.transpose", "linalg.pack", "linalg.unpack"}
SCALING = {"arith.mulf", "arith.divf", "math.sqrt", "math.rsqrt"}
ARITHMETIC = SCALING | {"arith.addf", "arith.subf"}


class Source(Flag):
    NONE = 0
    WEIGHT = auto()
    INPUT = auto()


@dataclass(frozen=True)
class Step:
    """An op of `@main`, and where the values that it reads come from."""

    op: Any
    body: frozenset[str]
    reads: frozenset[Source]

    @property
    def on_weights_alone(self) -> bool:
        return self.reads - {Source.NONE} == {Source.WEIGHT}


def steps(program: Program) -> Iterator[Step]:
    block = program.main.regions[0].blocks[0]
    sources = {
        value: Source.WEIGHT if argument.weight else Source.INPUT
        for value, argument in zip(block.arguments, program.arguments, strict=True)
    }
    for view in block.operations:
        op, nested = view.operation, list(_walk(view.operation))
        reads = {sources.get(value, Source.NONE) for part in nested for value in part.operands}
        combined = Source.WEIGHT if _is_embedded_weight(op) else Source.NONE
        for source in reads:
            combined |= source
        sources.update(dict.fromkeys(op.results, combined))
        yield Step(op, frozenset(part.name for part in nested[1:]), frozenset(reads))


def count(program: Program, name_prefix: str) -> int:
    return sum(op.name.startswith(name_prefix) for op in _walk(program.module.operation))


def weight_rearrangements(program: Program) -> int:
    """Transposes and packs, named or generic, of values that no input reaches."""
    return sum(
        step.on_weights_alone and (step.op.name in REARRANGING or _permutes(step.op))
        for step in steps(program)
    )


def weight_arithmetic(program: Program) -> int:
    return sum(step.on_weights_alone and bool(step.body & ARITHMETIC) for step in steps(program))


def scalings_by_weights(program: Program) -> int:
    """Elementwise products with a weight, which in a ResNet only batch norm has."""
    return sum(
        step.op.name == "linalg.generic"
        and Source.WEIGHT in step.reads
        and bool(step.body & SCALING)
        for step in steps(program)
    )


def _walk(op: Any) -> Iterator[Any]:
    yield op
    for region in op.regions:
        for block in region.blocks:
            for child in block.operations:
                yield from _walk(child.operation)


def _is_embedded_weight(op: Any) -> bool:
    if op.name != "arith.constant" or not isinstance(op.result.type, ir.RankedTensorType):
        return False
    return not getattr(op.attributes["value"], "is_splat", False)


def _permutes(op: Any) -> bool:
    """Whether a generic reads an operand's dimensions in another order than it writes them."""
    if op.name != "linalg.generic":
        return False
    *read, written = (
        [str(index) for index in attribute.value.results if str(index).startswith("d")]
        for attribute in op.attributes["indexing_maps"]
    )
    return any(
        [d for d in order if d in written] != [d for d in written if d in order] for order in read
    )
