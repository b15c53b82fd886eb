"""Runs the tools in turn on one case, so that a machine that drifts treats them all alike."""

import os
import shutil
import subprocess
import sys
import time
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import checkpoint
from cases import HARNESS
from contenders.job import Job
from contenders.registry import CONTENDERS
from outcome import Failed, NoResult, Outcome, TimedOut, Wrong

# A slow peer's share of time on one workload, with its start-up and checks.
SLOW_PEER_SECONDS = 6.0


@dataclass(frozen=True)
class Schedule:
    runs: int
    timeout: float


@contextmanager
def recording_failure(outcome: Outcome) -> Iterator[None]:
    try:
        yield
    except NoResult as problem:
        outcome.status, outcome.note = problem.status, " ".join(str(problem).split())
        if not isinstance(problem, TimedOut):
            # A wrong answer has no time.
            outcome.seconds, outcome.peak_mib = [], []


def _settle(job: Job, output: Path) -> None:
    """Every run starts with its inputs cached, no old output, and nothing waiting for the disk."""
    shutil.rmtree(output)
    output.mkdir()
    os.sync()
    buffer = bytearray(2**20)
    for path in job.inputs:
        with path.open("rb", buffering=0) as file:
            while file.readinto(buffer):
                pass


def _run(job: Job, timeout: float, outcome: Outcome) -> None:
    launcher = [sys.executable, "-I", "-S", str(HARNESS / "launch.py"), str(timeout)]
    done = subprocess.run(
        [*launcher, *job.command],
        cwd=HARNESS,
        capture_output=True,
        text=True,
        errors="replace",
        check=False,
    )
    last_words = done.stderr.strip()[-300:]
    if done.returncode:
        raise Failed(f"cannot start {job.command[0]}: {last_words}")
    status, seconds, peak_kib = map(float, done.stdout.split())
    if status and seconds >= timeout:
        # A script's start-up is unknown here, so its time has no lower bound.
        outcome.seconds = [] if job.seconds_file else [timeout]
        outcome.peak_mib = [peak_kib / 1024]
        raise TimedOut(f"stopped after {timeout:g} s")
    if status:
        raise Failed(f"exit status {status:.0f}: {last_words}")
    outcome.peak_mib.append(peak_kib / 1024)
    outcome.seconds.append(float(job.seconds_file.read_text()) if job.seconds_file else seconds)


def _checksums(job: Job, output: Path) -> tuple[int, ...]:
    files = [path for path in sorted(output.iterdir()) if path != job.seconds_file]
    return tuple(zlib.crc32(checkpoint.map_file(path)) for path in files if path.stat().st_size)


def measure(jobs: Mapping[str, Job], output: Path, schedule: Schedule) -> dict[str, Outcome]:
    outcomes = {name: Outcome() for name in jobs}
    spent = dict.fromkeys(jobs, 0.0)
    # An output with the bytes of one that was checked needs no second check.
    checked: set[tuple[str, tuple[int, ...]]] = set()
    for finished_runs in range(schedule.runs):
        for name, job in jobs.items():
            had_enough = finished_runs >= (CONTENDERS[name].least_runs or schedule.runs)
            out_of_time = had_enough and spent[name] > SLOW_PEER_SECONDS
            if outcomes[name].status != "ok" or out_of_time:
                continue
            _settle(job, output)
            start = time.monotonic()
            with recording_failure(outcomes[name]):
                _run(job, schedule.timeout, outcomes[name])
                if (identity := (name, _checksums(job, output))) not in checked:
                    try:
                        job.check()
                    except (OSError, ValueError, LookupError) as error:
                        raise Wrong(f"its output cannot be read: {error}") from error
                    checked.add(identity)
            spent[name] += time.monotonic() - start
    return outcomes
