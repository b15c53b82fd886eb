"""Times generation: Prefold's output under IREE, beside llama.cpp."""

import argparse
import math
import shlex
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from artifacts import cached
from commands import CheckFailed, Prefold, weight_flags
from decoders import DECODERS, HUB_NAME, TASKS, Decoder, Task
from export_cache import exporter_sources, run_python
from huggingface_hub import snapshot_download
from iree_builds import Build
from iree_decoder import IreeDecoder
from llama_peer import LlamaDecoder, gguf_file
from program import Program
from timing import Job, Loader, Timing, take_turns

HERE = Path(__file__).parent
TOLERANCE = 1e-3
# llama.cpp rounds its activations and its cache. Its Q4_0 is another model than the published one,
# so those logits only have to be numbers.
PEER_TOLERANCES = {"F32": 0.05, "BF16": 0.05, "Q8_0": 0.5, "Q4_0": math.inf}


@dataclass
class Result:
    ours: dict[Task, Timing] = field(default_factory=dict)
    peer: dict[Task, Timing] = field(default_factory=dict)
    growth: float | None = None


def measure(
    decoders: Sequence[Decoder], options: argparse.Namespace, scratch: Path
) -> dict[Decoder, Result]:
    """All take turns together, since the targets also compare one type with another."""
    prefold = Prefold(options.bin.resolve() / "prefold")
    results = {decoder: Result() for decoder in decoders}
    jobs: list[tuple[dict[Task, Timing], Task, Job]] = []
    for decoder, result in results.items():
        print(f"{decoder.title}\n  preparing", file=sys.stderr, flush=True)
        if "prefold" in options.contenders:
            jobs += _our_jobs(decoder, result, prefold, options.flags[0], scratch)
        if "llama.cpp" in options.contenders:
            # Each of its types is checked against the model as it was published.
            folder, file = _exported(DECODERS["smollm2-bf16"], prefold), gguf_file(decoder)
            tolerance = PEER_TOLERANCES[decoder.llama_type]
            for task in TASKS:
                load = partial(LlamaDecoder, file, task)
                jobs.append((result.peer, task, _job(load, folder, task, tolerance)))

    print("  timing", file=sys.stderr, flush=True)
    timings = take_turns([job for *_, job in jobs], options.rounds)
    for (table, task, _), timing in zip(jobs, timings, strict=True):
        table[task] = timing
    return results


def _our_jobs(
    decoder: Decoder, result: Result, prefold: Prefold, flags: str, scratch: Path
) -> Iterator[tuple[dict[Task, Timing], Task, Job]]:
    folder = _exported(decoder, prefold)
    inputs = [folder / "checkpoint" / "model.safetensors", *folder.glob("*.safetensors")]
    folded, weights = scratch / f"{decoder.name}.mlir", scratch / f"{decoder.name}.safetensors"
    build = Build(Program(folded, (weights,), "step"), "host")
    try:
        files = "-o", folded, *weight_flags(inputs), f"--weights-out={weights}"
        prefold("fold", folder / "model.mlir", *files, "--weights-as=iree", *shlex.split(flags))
        result.growth = weights.stat().st_size / inputs[0].stat().st_size - 1
        compiled = cached(".vmfb", build.sources, build.compile)
    except CheckFailed as failure:
        print(failure, file=sys.stderr)
        result.ours = {task: Timing(failure="does not fold or compile") for task in TASKS}
        return
    for task in TASKS:
        load = partial(IreeDecoder, compiled, weights, task)
        yield result.ours, task, _job(load, folder, task, TOLERANCE)


def _job(load: Loader, folder: Path, task: Task, tolerance: float) -> Job:
    return Job(load, folder / f"reference-{task.prompt}.npz", tolerance, check_counts=False)


def _exported(decoder: Decoder, prefold: Prefold) -> Path:
    script = HERE / "prepare_decoder.py"

    def make(folder: Path) -> None:
        folder.mkdir()
        source = snapshot_download(HUB_NAME, allow_patterns=["*.json", "model.safetensors"])
        prefold("convert", source, "-o", folder / "checkpoint", decoder.convert_flag)
        run_python(script, folder)

    settings = repr((HUB_NAME, decoder.convert_flag, TASKS))
    return cached(f".{decoder.name}", [settings, script, *exporter_sources()], make)
