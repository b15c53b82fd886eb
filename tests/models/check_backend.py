"""A real back end takes the folded program. Its times are reported, and never judged.

The Winograd form is left to the stock runner: IREE 3.10 crashes on upstream's Winograd ops.
"""

from agreement import expect_close
from iree_runner import DEFAULT_FLAGS, WITHOUT_FOLDING, IreeProgram
from subject import Subject

ROUNDS = 3


def runs_under_iree(subject: Subject) -> str:
    programs = {"original": subject.original, "folded": subject.fold(subject.original)}
    for flag in subject.model.also_timed_with:
        programs[flag] = subject.fold(subject.original, flag)
    if subject.model.needs_folding_to_compile:
        del programs["original"]

    compiled, inputs = {}, subject.reference.inputs
    for label, program in programs.items():
        compiled[label] = IreeProgram.compile(program, WITHOUT_FOLDING)
        expect_close(
            compiled[label].outputs(inputs), subject.reference.outputs, subject.model.tolerance
        )

    # Taking turns spreads any other load on the machine over all the programs.
    rounds = [
        [program.milliseconds(inputs) for program in compiled.values()] for _ in range(ROUNDS)
    ]
    caveat = "" if "original" in compiled else "the original does not compile; "
    return f"{caveat}one thread, fastest of {ROUNDS}: " + ", ".join(
        f"{label} {min(times):.1f} ms"
        for label, times in zip(compiled, zip(*rounds, strict=True), strict=True)
    )


def agrees_under_default_iree(subject: Subject) -> str:
    """By default IREE folds too, and so meets whatever Prefold has left half folded."""
    compiled = IreeProgram.compile(subject.fold(subject.original), DEFAULT_FLAGS)
    outputs = compiled.outputs(subject.reference.inputs)
    return expect_close(outputs, subject.reference.outputs, subject.model.tolerance)
