"""Times real models under IREE, with and without Prefold, beside ONNX Runtime and PyTorch."""

import argparse
import math
import os
import sys
from pathlib import Path

# The benchmark shares the code of the model tests, and uses the exporter of this checkout.
sys.path.insert(1, str(Path(__file__).resolve().parents[1] / "models"))
sys.path.insert(2, str(Path(__file__).resolve().parents[2] / "tools" / "export"))
sys.path.insert(3, str(Path(__file__).resolve().parents[2] / "tools" / "python"))

import decoding
import decoding_tables
from artifacts import scratch_folder
from cases import CASES, Case
from commands import CheckFailed, Prefold
from contenders import CONTENDERS, Entry, Lineup
from decoders import DECODERS
from dispatches import profile
from export_cache import ensure_exported
from options import parse_options
from subject import Subject
from tables import report
from timing import Job, take_turns

PROFILE_CAVEAT = """\
Each dispatch is timed alone, on zeros, with its operands in the caches if they fit. Copies between
dispatches are not timed. So the sum only comes near the time of the whole."""


def progress(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def measure(case: Case, options: argparse.Namespace, scratch: Path) -> list[Entry]:
    progress("  preparing")
    ensure_exported(case.model)
    subject = Subject(case.model, Prefold(options.bin.resolve() / "prefold"), scratch)
    lineup, entries = Lineup(case, subject, options.flags), list[Entry]()
    for contender in CONTENDERS:
        if contender in options.contenders:
            entries += lineup.entries(contender)
    for messages in subject.messages.values():
        if "warning" in messages:
            progress(messages)

    progress("  timing")
    ready = [(entry, entry.load) for entry in entries if entry.load]
    timings = take_turns([Job.of(case.model, load) for _, load in ready], options.rounds)
    for (entry, _), timing in zip(ready, timings, strict=True):
        entry.timing = timing
    return [entry for entry in entries if entry.uses_prefold or entry is fastest(entries, entry)]


def fastest(entries: list[Entry], like: Entry) -> Entry:
    """IREE's best flags enter several programs, of which only one is shown."""
    rivals = [entry for entry in entries if entry.contender == like.contender]
    return min(rivals, key=lambda entry: entry.timing.best or math.inf)


def print_profiles(case: Case, entries: list[Entry]) -> None:
    for entry in entries:
        if entry.build and entry.timing.best:
            title = "; ".join(filter(None, [case.title, CONTENDERS[entry.contender], entry.note]))
            print(f"{title}: {entry.timing.best:.1f} ms\n\n{profile(entry.build)}\n", flush=True)


def main() -> int:
    options = parse_options()
    # Other processes inherit these: the ONNX exporter, and those that are timed.
    os.environ["PYTHONPATH"] = sys.path[1]
    os.environ |= {"OMP_NUM_THREADS": "1", "HF_HUB_DISABLE_PROGRESS_BARS": "1"}
    if options.profile:
        print(PROFILE_CAVEAT, end="\n\n")
    results = {}
    for case in (CASES[name] for name in options.cases if name in CASES):
        progress(case.title)
        with scratch_folder() as scratch:
            results[case] = measure(case, options, Path(scratch))
            if options.profile:
                print_profiles(case, results[case])
    ours = [entry.timing for entries in results.values() for entry in entries if entry.uses_prefold]
    if results:
        print(report(results), end="\n\n", flush=True)
    if decoders := [DECODERS[name] for name in options.cases if name in DECODERS]:
        with scratch_folder() as scratch:
            generated = decoding.measure(decoders, options, Path(scratch))
        print(decoding_tables.report(generated))
        ours += [timing for result in generated.values() for timing in result.ours.values()]
    return int(any(timing.failure for timing in ours))


if __name__ == "__main__":
    try:
        sys.exit(main())
    except CheckFailed as failure:
        sys.exit(str(failure))
