"""What became of one tool on one workload."""

import statistics
from dataclasses import dataclass, field
from typing import ClassVar, Literal

Status = Literal["ok", "skipped", "not folded", "timed out", "wrong", "failed"]


class NoResult(Exception):
    status: ClassVar[Status]


class Skipped(NoResult):
    status = "skipped"


class NotFolded(NoResult):
    status = "not folded"


class TimedOut(NoResult):
    status = "timed out"


class Wrong(NoResult):
    status = "wrong"


class Failed(NoResult):
    status = "failed"


@dataclass
class Outcome:
    status: Status = "ok"
    note: str = ""
    # An entry for each run. After a timeout there is one, and both are lower bounds.
    seconds: list[float] = field(default_factory=list)
    peak_mib: list[float] = field(default_factory=list)

    @property
    def median(self) -> float:
        return statistics.median(self.seconds)

    @property
    def peak(self) -> float:
        return max(self.peak_mib)


@dataclass
class Comparison:
    """Every tool's outcome on one workload at one size."""

    workload: str
    description: str
    scale: float
    input_bytes: int = 0
    outcomes: dict[str, Outcome] = field(default_factory=dict)

    def timed(self, tool: str) -> Outcome | None:
        outcome = self.outcomes.get(tool)
        return outcome if outcome and outcome.seconds else None

    def finished(self, tool: str) -> Outcome | None:
        outcome = self.timed(tool)
        return outcome if outcome and outcome.status == "ok" else None
