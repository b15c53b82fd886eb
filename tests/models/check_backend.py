"""A real back end takes the folded program. Its times are reported, and never judged.

The Winograd form is left to the stock runner: IREE 3.10 crashes on upstream's Winograd ops.
"""

from agreement import expect_close
from iree_runner import IreeProgram
from subject import Subject

ROUNDS = 3


def runs_under_iree(subject: Subject) -> str:
    programs = {"original": subject.original, "folded": subject.fold(subject.original)}
    for flag in subject.model.also_timed_with:
        programs[flag] = subject.fold(subject.original, flag)

    compiled = {}
    for label, program in programs.items():
        compiled[label] = IreeProgram(program, subject.reference.inputs)
        expect_close(compiled[label].outputs(), subject.reference.outputs, subject.model.tolerance)

    # Taking turns spreads any other load on the machine over all the programs.
    rounds = [[program.milliseconds() for program in compiled.values()] for _ in range(ROUNDS)]
    return f"one thread, fastest of {ROUNDS}: " + ", ".join(
        f"{label} {min(times):.1f} ms"
        for label, times in zip(compiled, zip(*rounds, strict=True), strict=True)
    )
