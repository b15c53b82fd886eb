"""One tool, ready to run on one case."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from cases import Case, GeneratedCase
from outcome import Skipped


@dataclass(frozen=True)
class Setting:
    bin: Path
    mlir_opt: Path | None
    # An empty folder at the start of each run.
    output: Path

    def require_mlir_opt(self) -> Path:
        if not self.mlir_opt:
            raise Skipped("mlir-opt 22 was not found; name it with --mlir-opt")
        return self.mlir_opt


@dataclass(frozen=True)
class Job:
    command: Sequence[str | Path]
    # Brought into the page cache before each run.
    inputs: Sequence[Path]
    # Raises a `NoResult` unless the output folder holds what it should.
    check: Callable[[], None]
    # Where the program leaves its own time, if it has a start-up that does not count.
    seconds_file: Path | None = None


class NotApplicable(Exception):
    """The tool has no part in this workload, and gets no row."""


def require_generated(case: Case) -> GeneratedCase:
    if not isinstance(case, GeneratedCase):
        raise NotApplicable
    return case
