"""Runs the tests that need no download: those in quick/, and the exporter's."""

import argparse
import multiprocessing
import os
import sys
import time
import unittest
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from pathlib import Path

HERE = Path(__file__).parent
EXPORTER = HERE.parents[1] / "tools" / "export"
SOURCES = {HERE / "quick": "test_*.py", HERE: "test_exporter*.py"}
# Each holds PyTorch and IREE's compiler.
MOST_WORKERS = 8


def discover(patterns: list[str]) -> list[unittest.TestCase]:
    """A module that cannot be imported becomes a test that fails."""

    def flatten(suite: unittest.TestSuite) -> Iterator[unittest.TestCase]:
        for item in suite:
            yield from flatten(item) if isinstance(item, unittest.TestSuite) else [item]

    suites = [
        unittest.TestLoader().discover(str(folder), files, str(folder))
        for folder, files in SOURCES.items()
    ]
    tests = flatten(unittest.TestSuite(suites))
    return [test for test in tests if any(pattern in test.id() for pattern in patterns or [""])]


TESTS: list[unittest.TestCase] = []


def run_one(index: int) -> str:
    """Runs in a forked worker, which has inherited `TESTS`."""
    test, result, start = TESTS[index], unittest.TestResult(), time.monotonic()
    result.buffer = True
    unittest.TestSuite([test]).run(result)
    verdict = "failed" if not result.wasSuccessful() else "skipped" if result.skipped else "passed"
    lines = [f"{verdict:7} {time.monotonic() - start:3.0f} s  {test.id()}"]
    lines += [f"{case}\n{text}" for case, text in [*result.errors, *result.failures]]
    lines += [f"  {reason}" for _, reason in result.skipped]
    print("\n".join(lines), flush=True)
    return verdict


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bin", type=Path, required=True, help="the folder that holds prefold")
    parser.add_argument("--jobs", type=int, default=min(len(os.sched_getaffinity(0)), MOST_WORKERS))
    parser.add_argument("names", nargs="*", metavar="NAME", help="run tests with one in their name")
    options = parser.parse_args()

    folders = [str(HERE), str(EXPORTER)]
    sys.path[:0] = folders
    os.environ |= {
        "PATH": os.pathsep.join([str(options.bin.resolve()), os.environ["PATH"]]),
        "PYTHONPATH": os.pathsep.join([*folders, *filter(None, [os.environ.get("PYTHONPATH")])]),
        "HF_HUB_OFFLINE": "1",
        "OMP_NUM_THREADS": "1",
    }
    TESTS.extend(discover(options.names))
    if not TESTS:
        parser.error(f"no test has {' or '.join(options.names)} in its name")

    verdicts: Counter[str] = Counter()
    with ProcessPoolExecutor(options.jobs, multiprocessing.get_context("fork")) as pool:
        outcomes = [pool.submit(run_one, index) for index in range(len(TESTS))]
        for test, outcome in zip(TESTS, outcomes, strict=True):
            try:
                verdicts[outcome.result()] += 1
            except BrokenProcessPool:
                print(f"failed         {test.id()}: a worker crashed before this ended")
                verdicts["failed"] += 1
    if verdicts["skipped"]:
        print(f"{verdicts['skipped']} skipped")
    print(f"{verdicts['passed']} passed, {verdicts['failed']} failed")
    return 1 if verdicts["failed"] else 0


if __name__ == "__main__":
    sys.exit(main())
