"""Times jobs on 2 GiB checkpoints against cp and an eager script, and the tracing of lazy tensors.

The targets are 256 MiB, 1.5 times cp of the larger side, and a gain of 4 over the script.
Python's start-up and the import of PyTorch are left out of each time. Prefold's memory is the
command's peak, plus what Python gains after that import. Each output is compared with the script's.
"""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

import checkpoint
from cases import CACHE, HARNESS, ROOT
from workloads import job_inputs

Command = Sequence[str | Path]
Figures = dict[str, float]

# For each job, its inputs and the one whose size is that of its larger side.
JOBS = {
    "average": (["base", "tuned"], ["base", "tuned"]),
    "split": (["base"], ["base"]),
    "fp8": (["fp8"], ["base"]),
    "mxfp4": (["mxfp4"], ["base"]),
}
COUNTS = (300, 3000, 30000)


def _launch(command: Command) -> tuple[float, float]:
    """Seconds and peak MiB."""
    os.sync()
    launcher: Command = [sys.executable, "-I", "-S", HARNESS / "launch.py", "300"]
    status, seconds, peak = map(float, subprocess.check_output([*launcher, *command]).split())
    if status:
        sys.exit(f"{command[0]} ended with {status:.0f}")
    return seconds, peak / 1024


def _script(prefold: Path, job: str, way: str, output: Path, inputs: Command) -> Figures:
    os.sync()
    command: Command = [sys.executable, "-m", "scripts.pytorch_jobs", prefold, job, way, output]
    env = os.environ | {"PYTHONPATH": str(ROOT / "tools/python")}
    figures: Figures = json.loads(
        subprocess.check_output([*command, *inputs], cwd=HARNESS, env=env)
    )
    return figures


def _empty(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    return folder


def _require_equal(found: Path, wanted: Path) -> None:
    for file in wanted.glob("*.safetensors"):
        ours, theirs = checkpoint.read(found / file.name), checkpoint.read(file)
        if ours.keys() != theirs.keys():
            sys.exit(f"{file.name} has other names than the script's")
        for name, tensor in theirs.items():
            if (ours[name].shape, ours[name].tobytes()) != (tensor.shape, tensor.tobytes()):
                sys.exit(f"{name} differs from the script's")


def _run_prefold(job: str, prefold: Path, inputs: Command, output: Path) -> Figures:
    if job in ("fp8", "mxfp4"):
        flags: Command = ["--dtype=bf16", "--quiet", "-o", _empty(output)]
        seconds, peak = _launch([prefold, "convert", *inputs, *flags])
        return {"whole": seconds, "command": seconds, "peak": peak}
    script = _script(prefold, job, "lazy", _empty(output), inputs)
    # A child of Python starts with Python's peak, so each recipe runs once more by itself.
    runs = []
    for file in sorted(output.glob("*.safetensors")):
        file.unlink()
        flags = ["--quiet", f"--weights-out={file}", *(f"--weights={path}" for path in inputs)]
        runs.append(_launch([prefold, "apply", file.with_suffix(".mlir"), *flags]))
    times, peaks = zip(*runs, strict=True)
    return {
        "whole": script["seconds"],
        "command": sum(times),
        "peak": max(peaks) + script["gained"],
    }


def _time_job(job: str, prefold: Path, count: int, scratch: Path) -> str:
    inputs, larger = (
        [job_inputs.make(name, CACHE / "jobs") for name in side] for side in JOBS[job]
    )
    output, wanted, runs = scratch / "prefold", scratch / "eager", []
    # The first copy only brings the files into the cache.
    _launch(["cp", "-r", *{*inputs, *larger}, _empty(output)])
    for _ in range(count):
        copy = _launch(["cp", "-r", "--reflink=never", *larger, _empty(output)])[0]
        ours = _run_prefold(job, prefold, inputs, output)
        eager = _script(prefold, job, "eager", _empty(wanted), inputs)
        runs.append(ours | {"cp": copy, "script": eager["seconds"], "gained": eager["gained"]})
    _require_equal(output, wanted)
    shutil.rmtree(wanted)
    medians = {key: statistics.median(run[key] for run in runs) for key in runs[0]}
    times = " | ".join(f"{medians[key]:.2f}" for key in ("whole", "command", "cp", "script"))
    return f"| {job} | {times} | {medians['peak']:,.0f} | {medians['gained']:,.0f} |"


def _time_tracing(prefold: Path, scratch: Path) -> str:
    runs = [
        _script(prefold, "average", "dry", scratch, 2 * [job_inputs.make_many(n, scratch)])
        for n in COUNTS
    ]
    few, some, many = (run["seconds"] for run in runs)
    return (
        f"Tracing {COUNTS[0]} tensors takes {few:.2f} s, or {few / runs[0]['import']:.2f} times "
        f"the import of PyTorch (target: 3). {COUNTS[2]} take {many:.2f} s, or {many / some:.1f} "
        f"times as long as {COUNTS[1]} (target: 12)."
    )


def main() -> None:
    known = [*JOBS, "tracing"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("jobs", nargs="*", metavar="JOB", help=", ".join(known))
    parser.add_argument("--bin", type=Path, required=True, help="the folder that holds prefold")
    parser.add_argument("--runs", type=int, default=3, help="of Prefold, cp and the script")
    options = parser.parse_args()
    if set(options.jobs) - set(known) or options.runs < 1:
        parser.error(f"give some of {', '.join(known)}, and at least one run")
    prefold, jobs = options.bin.absolute() / "prefold", options.jobs or known
    CACHE.mkdir(parents=True, exist_ok=True)
    print(
        "| Job | Prefold, s | The command, s | `cp`, s | Script, s | Prefold, MiB | Script, MiB |"
    )
    print("|---|" + 6 * "--:|")
    with tempfile.TemporaryDirectory(prefix="output-", dir=CACHE) as scratch:
        for job in filter(jobs.__contains__, JOBS):
            print(_time_job(job, prefold, options.runs, Path(scratch)), flush=True)
        if "tracing" in jobs:
            print(f"\n{_time_tracing(prefold, Path(scratch))}")


if __name__ == "__main__":
    main()
