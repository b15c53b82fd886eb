"""The command line."""

import argparse
import shlex
from pathlib import Path

from cases import CASES
from catalog import ROOT
from contenders import CONTENDERS, HOST_FLAGS
from decoders import DECODERS

_DESCRIPTION = """\
Times one inference on one thread: under IREE with and without Prefold, in ONNX Runtime and in
PyTorch. Times generation beside llama.cpp. Checks every output against PyTorch's. The first run
exports the models, builds llama.cpp and searches for IREE's best flags. What it compiles and finds
is kept in .cache, which may be deleted.
The exit status is 1 if Prefold's output fails or is wrong; a missed target is only reported."""


def _parser() -> argparse.ArgumentParser:
    cases = [f"{'' if c.standard else '*':>2} {name:14}{c.title}" for name, c in CASES.items()]
    cases += [f"   {name:14}{decoder.title}" for name, decoder in DECODERS.items()]
    parser = argparse.ArgumentParser(
        prog="tools/dev bench inference",
        description=_DESCRIPTION,
        epilog="\n".join(["cases (* runs only when it is named):", *cases]),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("cases", nargs="*", metavar="CASE")
    add("--bin", type=Path, default=ROOT / "build" / "bin", help="the folder that holds prefold")
    add(
        "--contenders",
        type=lambda text: text.split(","),
        default=list(CONTENDERS),
        metavar="A,B",
        help=f"some of {', '.join(CONTENDERS)}",
    )
    add(
        "--flags",
        action="append",
        help=f"Prefold's flags, as --flags='...' (default: {HOST_FLAGS}). Repeat it to compare "
        "several sets; the targets judge the first, and generation is timed only with it",
    )
    add("--rounds", type=int, default=5, help="slow contenders get fewer (default: 5)")
    add("--profile", action="store_true", help="also time each dispatch of each IREE program")
    return parser


def parse_options() -> argparse.Namespace:
    parser = _parser()
    options = parser.parse_args()
    for kind, given, legal in (
        ("case", options.cases, [*CASES, *DECODERS]),
        ("contender", options.contenders, list(CONTENDERS)),
    ):
        if unknown := [name for name in given if name not in legal]:
            parser.error(f"no {kind} is named '{unknown[0]}'; there are {', '.join(legal)}")
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")
    if not (options.bin / "prefold").is_file():
        parser.error(f"there is no {options.bin / 'prefold'}")
    standard = [name for name, case in CASES.items() if case.standard]
    options.cases = options.cases or [*standard, *DECODERS]
    options.flags = options.flags or [HOST_FLAGS]
    for flags in options.flags:
        try:
            shlex.split(flags)
        except ValueError as error:
            parser.error(f"cannot read --flags={flags}: {error}")
    return options
