"""Checks and times programs. Each has a process of its own, so that a crash is only a result."""

import multiprocessing
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Protocol

from agreement import Reference, expect_close
from catalog import Model
from commands import TIMEOUT_SECONDS, CheckFailed
from program import Array

# A fast program runs many times in a turn, because the others have just emptied the caches.
TURN_MILLISECONDS = 250
# A program sits out once it has used this much for each round that was asked for.
BUDGET_MILLISECONDS = 1000


class Runner(Protocol):
    def outputs(self, inputs: Sequence[Array]) -> list[Array]: ...

    def milliseconds(self, inputs: Sequence[Array]) -> float: ...


# It is sent to another process, so it cannot be a lambda.
Loader = Callable[[], Runner]


@dataclass(frozen=True)
class Job:
    load: Loader
    reference: Path
    tolerance: float
    # Whether the run that is checked does the same work as those that are timed.
    check_counts: bool = True

    @staticmethod
    def of(model: Model, load: Loader) -> "Job":
        return Job(load, model.reference, model.tolerance)


@dataclass
class Timing:
    milliseconds: list[float] = field(default_factory=list)
    failure: str = ""

    @property
    def best(self) -> float | None:
        return None if self.failure else min(self.milliseconds, default=None)


def take_turns(jobs: Sequence[Job], rounds: int) -> list[Timing]:
    """Taking turns spreads any other load on the machine over all the programs."""
    with ExitStack() as stack:
        workers = [stack.enter_context(closing(_Worker(job))) for job in jobs]
        for _ in range(rounds):
            for worker in workers:
                spent = sum(worker.timing.milliseconds)
                if not worker.timing.failure and spent < rounds * BUDGET_MILLISECONDS:
                    worker.take_turn()
        return [worker.timing for worker in workers]


class _Worker:
    def __init__(self, job: Job) -> None:
        self.timing = Timing()
        context = multiprocessing.get_context("spawn")
        self._pipe, other_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(other_end, job), daemon=True)
        self._process.start()
        other_end.close()
        self._receive()

    def take_turn(self) -> None:
        self._pipe.send(None)
        self._receive()

    def close(self) -> None:
        self._process.kill()
        self._process.join()

    def _receive(self) -> None:
        try:
            answer = self._pipe.recv() if self._pipe.poll(TIMEOUT_SECONDS) else "does not finish"
        except EOFError:
            self._process.join()
            answer = f"crashes with status {self._process.exitcode}"
        if isinstance(answer, str):
            self.timing.failure = answer
            self.close()
        else:
            self.timing.milliseconds += answer


def _serve(pipe: Connection, job: Job) -> None:
    """Answers once when it has checked the outputs, and then once for each turn."""
    try:
        reference, runner = Reference.load(job.reference), job.load()
        start = time.process_time()
        outputs = runner.outputs(reference.inputs)
        # This run counts too, so that a very slow program needs no other.
        first = (time.process_time() - start) * 1000
        try:
            expect_close(outputs, reference.outputs, job.tolerance)
        except CheckFailed as failure:
            pipe.send(f"disagrees with PyTorch: {failure}")
            return
        pipe.send([first] if job.check_counts else [])
        while True:
            pipe.recv()
            times: list[float] = []
            start = time.process_time()
            while (time.process_time() - start) * 1000 < TURN_MILLISECONDS:
                times.append(runner.milliseconds(reference.inputs))
            pipe.send(times)
    except Exception as error:  # Each runtime has exceptions of its own.
        pipe.send(f"does not run: {error}")
