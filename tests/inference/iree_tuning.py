"""Finds the flags with which IREE alone runs a program fastest."""

import json
import sys
from pathlib import Path

from artifacts import cached
from catalog import Model
from commands import CheckFailed
from iree_builds import Build
from program import Program
from timing import Job, take_turns

O3 = "--iree-opt-level=O3"
# IREE has two implementations of data tiling, and neither is always the faster one.
DATA_TILINGS = ("--iree-opt-data-tiling", "--iree-global-opt-data-tiling")
# Without these IREE refuses some tiled programs, and dequantizes weights on every run.
LIFTED_LIMITS = (
    "--iree-llvmcpu-stack-allocation-limit=1048576",
    "--iree-llvmcpu-fail-on-large-vector=false",
    f"--iree-opt-const-expr-max-size-increase-threshold={2**31}",
)
_PREPROCESS = "--iree-preprocessing-pass-pipeline=builtin.module(util.func({}))".format
_IM2COL = "iree-preprocessing-convert-conv2d-to-img2col"
PREPROCESSING = {
    "im2col": _PREPROCESS(_IM2COL),
    "channels-last im2col": _PREPROCESS(
        f"iree-preprocessing-convert-conv-to-channels-last,canonicalize,{_IM2COL}"
    ),
}

# One search on a noisy machine cannot rank close candidates, so every run times those again.
MAX_FINALISTS = 3
FINALIST_MARGIN = 1.5
SEARCH_ROUNDS = 2


def finalists(model: Model, program: Program, cpu: str) -> dict[str, Build]:
    """The fastest builds that give the right values, by a description of their flags."""
    builds = {name: Build(program, cpu, flags) for name, flags in _candidates(program).items()}

    def search(file: Path) -> None:
        print(f"  searching for IREE's best flags for {cpu}", file=sys.stderr)
        times = {name: _time(model, name, build) for name, build in builds.items()}
        file.write_text(json.dumps({name: time for name, time in times.items() if time}))

    sources = [source for build in builds.values() for source in build.sources]
    times = json.loads(cached(".json", sources, search).read_text())
    close = [name for name in times if times[name] <= FINALIST_MARGIN * min(times.values())]
    return {name: builds[name] for name in sorted(close, key=times.get)[:MAX_FINALISTS]}


def _candidates(program: Program) -> dict[str, tuple[str, ...]]:
    tiled = [(tiling, *level) for tiling in DATA_TILINGS for level in [(), (O3,)]]
    candidates = {f"`{' '.join(flags)}`": flags for flags in [(O3,), *tiled]}
    if "linalg.conv_2d" in program.path.read_text():
        for name, passes in PREPROCESSING.items():
            candidates |= {f"{name}, `{' '.join(flags)}`": (passes, *flags) for flags in tiled}
    lifted = {name: (*flags, *LIFTED_LIMITS) for name, flags in candidates.items()}
    return {"default flags": (), **lifted}


def _time(model: Model, name: str, build: Build) -> float | None:
    try:
        (timing,) = take_turns([Job.of(model, build.loader())], SEARCH_ROUNDS)
    except CheckFailed:
        print(f"    {name}: does not compile", file=sys.stderr)
        return None
    print(f"    {name}: {timing.failure or f'{timing.best:.1f} ms'}", file=sys.stderr)
    return timing.best
