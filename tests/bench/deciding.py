"""How the time to decide grows with ten times the functions, or the depth of calls or loops.

It runs `prefold split`, whose stages Rewrite and Decide count as deciding.
Other flags, such as --pack-matmul=2,2,1, go to that command.
"""

import argparse
import re
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from workloads.structures import STRUCTURES, write_program

FORMS = ("embedded", "arguments", "globals")
MAX_RATIO = 15
ROUNDS = 10


@dataclass
class Run:
    """Seconds, summed over all rounds."""

    deciding: float = 0.0
    whole: float = 0.0
    not_folded: int = 0


def _measure(split: list[str], texts: list[str], folder: Path) -> list[Run]:
    """The programs take turns, so that a machine that drifts treats them alike."""
    source, output = folder / "in.mlir", folder / "out.mlir"
    command = [*split, str(source), "-o", str(output), f"--recipe={folder / 'recipe.mlir'}"]
    runs = [Run() for _ in texts]
    for run, text in list(zip(runs, texts, strict=True)) * ROUNDS:
        source.write_text(text)
        start = time.perf_counter()
        timing = subprocess.run(command, check=True, stderr=subprocess.PIPE, text=True).stderr
        run.whole += time.perf_counter() - start
        stages = re.findall(r"([\d.]+) \(.*%\)  (?:Rewrite|Decide)$", timing, re.MULTILINE)
        run.deciding += sum(map(float, stages))
        run.not_folded = output.read_text().count("arith.negf")
    return runs


def _compare(small: float, large: float) -> str:
    return f"{1000 * small / ROUNDS:8.1f}{1000 * large / ROUNDS:8.1f}{large / small:7.1f}x"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("structures", nargs="*", metavar="STRUCTURE", help=", ".join(STRUCTURES))
    parser.add_argument("--bin", type=Path, required=True, help="the folder that holds prefold")
    parser.add_argument("--size", type=int, default=100, help="the smaller of the two sizes")
    options, flags = parser.parse_known_args()
    if unknown := set(options.structures) - set(STRUCTURES):
        parser.error(f"there is no structure called {', '.join(sorted(unknown))}")
    split = [str(options.bin / "prefold"), "split", "--quiet", "--mlir-timing", *flags]

    sizes = (options.size, 10 * options.size)
    print(
        f"{f'ms at {sizes[0]} and {sizes[1]}':34}{'deciding':>24}{'whole command':>24}  not folded"
    )
    worst = 0.0
    with tempfile.TemporaryDirectory() as folder:
        for name in options.structures or STRUCTURES:
            for form in FORMS:
                texts = [write_program(name, form, size) for size in sizes]
                small, large = _measure(split, texts, Path(folder))
                worst = max(worst, large.deciding / small.deciding, large.whole / small.whole)
                times = _compare(small.deciding, large.deciding) + _compare(
                    small.whole, large.whole
                )
                print(f"{name:24}{form:10}{times}{large.not_folded:12}", flush=True)
    print(f"The worst ratio is {worst:.1f}, and the target at most {MAX_RATIO}.")
    return int(worst > MAX_RATIO)


if __name__ == "__main__":
    sys.exit(main())
