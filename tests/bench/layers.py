"""How the time of `--optimize-for` and of `explain` grows with ten times the layers."""

import argparse
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from deciding import MAX_RATIO
from workloads.networks import NETWORKS, write_network

COMMANDS = {
    "split --optimize-for": ["split", "--optimize-for=avx512", "--recipe=/dev/null"],
    "explain": ["explain"],
}


def _time(command: list[str]) -> float:
    start = time.perf_counter()
    subprocess.run(command, check=True)
    return time.perf_counter() - start


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bin", type=Path, required=True, help="the folder that holds prefold")
    parser.add_argument("--size", type=int, default=100, help="the smaller number of blocks")
    parser.add_argument("--rounds", type=int, default=3, help="the fastest counts")
    options = parser.parse_args()

    print(f"seconds at {options.size} and {10 * options.size} blocks")
    worst = 0.0
    with tempfile.TemporaryDirectory() as folder:
        files = {
            depth: Path(folder, f"{depth}.mlir") for depth in (options.size, 10 * options.size)
        }
        for network in NETWORKS:
            for depth, file in files.items():
                file.write_text(write_network(network, depth))
            for label, words in COMMANDS.items():
                command = [str(options.bin / "prefold"), *words, "--quiet", "-o", "/dev/null"]
                rounds = [
                    [_time([*command, str(file)]) for file in files.values()]
                    for _ in range(options.rounds)
                ]
                small, large = map(min, zip(*rounds, strict=True))
                worst = max(worst, large / small)
                print(f"{network:12}{label:22}{small:7.2f}{large:7.2f}{large / small:7.1f}x")
    print(f"The worst ratio is {worst:.1f}, and the target at most {MAX_RATIO}.")
    return int(worst > MAX_RATIO)


if __name__ == "__main__":
    sys.exit(main())
