"""Makes each contender's program for a case: exports, folds and compiles."""

import filecmp
import shlex
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial

import machine
from cases import Case
from catalog import Model
from commands import CheckFailed
from iree_builds import Build
from iree_tuning import finalists
from onnx_peer import OnnxProgram, onnx_file
from parameters import with_parameters
from program import Program
from subject import Subject
from timing import Loader, Runner, Timing

CONTENDERS = {
    "onnxruntime": "ONNX Runtime",
    "pytorch": "PyTorch",
    "llama.cpp": "llama.cpp",
    "iree": "IREE, default flags",
    "iree-best": "IREE, best flags",
    "prefold": "Prefold",
    "winograd": "Prefold, Winograd",
    "iree-best-avx2": "IREE, best flags, AVX2",
    "prefold-avx2": "Prefold, AVX2",
}
# For x86-64-v3, IREE 3.10 does not find its own AVX2 kernels.
AVX2_CPU = "haswell"
HOST_FLAGS = "--optimize-for=host"
WINOGRAD_FLAGS = (
    "--fold-batchnorm --winograd=4 --expand-winograd --pack-matmul=8,8,1 --pack-conv=8,8,1"
)


@dataclass
class Entry:
    """One program of a contender, and what became of it."""

    contender: str
    note: str = ""
    load: Loader | None = None
    build: Build | None = None
    timing: Timing = field(default_factory=Timing)
    # How much larger the checkpoint is than the weights that the original program reads.
    growth: float | None = None
    # On an AVX2 machine, the host's entry stands for an AVX2 entry with the same program.
    same_as_host: bool = False

    @property
    def uses_prefold(self) -> bool:
        return self.contender in ("prefold", "prefold-avx2", "winograd")


@dataclass
class Lineup:
    case: Case
    subject: Subject
    # Prefold has an entry for each of these.
    flag_sets: Sequence[str]

    def entries(self, contender: str) -> Iterator[Entry]:
        model = self.case.model
        if contender.endswith("-avx2") and not machine.VECTORS:
            return
        match contender:
            case "onnxruntime":
                yield _peer(contender, lambda: partial(OnnxProgram, onnx_file(model)))
            case "pytorch":
                yield _peer(contender, lambda: partial(_load_torch, model))
            case "iree":
                yield _compile(Entry(contender), Build(self._unfolded, "host"))
            case "iree-best" if self.case.tunes_iree:
                yield from self._tuned(contender, "host")
            case "iree-best-avx2" if self.case.tunes_iree and machine.VECTORS != "AVX2":
                yield from self._tuned(contender, AVX2_CPU)
            case "prefold":
                yield from (self._folded(contender, flags) for flags in self.flag_sets)
            case "prefold-avx2":
                yield from map(self._folded_for_avx2, self.flag_sets)
            case "winograd" if self.case.also_winograd:
                yield self._folded(contender, WINOGRAD_FLAGS)

    @cached_property
    def _unfolded(self) -> Program:
        return with_parameters(self.subject.original, self.subject.scratch)

    def _tuned(self, contender: str, cpu: str) -> list[Entry]:
        builds = finalists(self.case.model, self._unfolded, cpu)
        entries = [_compile(Entry(contender, name), build) for name, build in builds.items()]
        return entries or [Entry(contender, timing=Timing(failure="no flags give right values"))]

    def _fold(self, flags: str) -> Program:
        # Locations let the profile name the layers.
        always = "--weights-as=iree", "--mlir-print-debuginfo"
        return self.subject.fold(self.subject.original, *shlex.split(flags), *always)

    def _folded(self, contender: str, flags: str, cpu: str = "host") -> Entry:
        entry = Entry(contender, f"`{flags}`" if flags else "no flags")
        try:
            program = self._fold(flags)
        except CheckFailed as failure:
            return _failed(entry, "does not fold", failure)
        before = sum(extent.size for extent in self.subject.original.weights.values())
        entry.growth = sum(file.stat().st_size for file in program.weight_files) / before - 1
        return _compile(entry, Build(program, cpu))

    def _folded_for_avx2(self, host_flags: str) -> Entry:
        flags = host_flags.replace(HOST_FLAGS, "--optimize-for=avx2")
        if machine.VECTORS == "AVX2" and self._fold_alike(host_flags, flags):
            return Entry("prefold-avx2", "the same program as for the host", same_as_host=True)
        return self._folded("prefold-avx2", flags, AVX2_CPU)

    def _fold_alike(self, *flag_sets: str) -> bool:
        try:
            files = [(folded.path, *folded.weight_files) for folded in map(self._fold, flag_sets)]
        except CheckFailed:
            return False
        return all(filecmp.cmp(a, b, shallow=False) for a, b in zip(*files, strict=True))


def _load_torch(model: Model) -> Runner:
    # PyTorch takes seconds to import, which only its own process should wait for.
    from torch_peer import TorchProgram

    return TorchProgram(model)


def _peer(contender: str, prepare: Callable[[], Loader]) -> Entry:
    try:
        return Entry(contender, load=prepare())
    except CheckFailed as failure:
        return _failed(Entry(contender), "does not export", failure)


def _compile(entry: Entry, build: Build) -> Entry:
    try:
        entry.load, entry.build = build.loader(), build
    except CheckFailed as failure:
        return _failed(entry, "does not compile", failure)
    return entry


def _failed(entry: Entry, summary: str, failure: CheckFailed) -> Entry:
    """The table has room for one line, so the whole message goes to standard error."""
    print(failure, file=sys.stderr)
    errors = [line for line in str(failure).splitlines() if "error: " in line]
    # Without an error, the exit status is all that tells a crash from a wrong call.
    cause = errors[0].split("error: ", 1)[1] if errors else str(failure).split(" from ")[0]
    entry.timing.failure = f"{summary}: {cause}"
    return entry
