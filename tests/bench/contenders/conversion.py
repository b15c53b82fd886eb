"""`prefold convert`, and the script that people use in its place."""

import sys
from collections.abc import Mapping
from pathlib import Path

import checkpoint
import numpy as np
from cases import ConversionCase
from checkpoint import Array
from outcome import Wrong
from reference import compare
from scripts import protocol
from workloads.conversions import ALPHA, GROUP, LINEAR_LAYERS, RANK, adapter_name

from contenders.job import Job, Setting

# The error that each job may make, relative to a weight's largest value: about half a step.
_TOLERANCES = {"merge": 2**-7, "int8": 1 / 200, "fp8": 1 / 26, "int4": 1 / 14}


def _dequantize(job: str, name: str, tensors: Mapping[str, Array]) -> Array:
    scales = tensors[f"{name}_scale"].astype(np.float32)
    if job == "fp8":
        return tensors[name].astype(np.float32) * scales
    if job == "int8":
        return (tensors[f"{name}_packed"].view(np.uint8).astype(np.float32) - 128) * scales
    nibbles = (tensors[f"{name}_packed"][..., None] >> np.arange(0, 32, 4) & 15) - 8
    values: Array = nibbles.reshape(len(scales), -1).astype(np.float32) * scales.repeat(GROUP, 1)
    return values


def _check(case: ConversionCase, output: Path) -> None:
    """The layers are alike, so those of the first block and of the last stand for all."""
    source, found = checkpoint.read(case.model()), checkpoint.read(output / "model.safetensors")
    if len(found) < len(source):
        raise Wrong(f"{len(found)} tensors, from {len(source)}")
    adapter = checkpoint.read(case.adapter())
    for layer in LINEAR_LAYERS[:7] + LINEAR_LAYERS[-7:]:
        name = f"{layer}.weight"
        weight = source[name].astype(np.float32)
        if case.job == "cast":
            compare(name, found[name], weight.astype(np.float16), 0)
        elif case.job == "merge":
            update = adapter[adapter_name(layer, "B")] @ adapter[adapter_name(layer, "A")]
            merged = (weight + ALPHA / RANK * update).astype(source[name].dtype)
            compare(name, found[name], merged, _TOLERANCES[case.job])
        else:
            compare(name, _dequantize(case.job, name, found), weight, _TOLERANCES[case.job])


def input_files(case: ConversionCase) -> list[Path]:
    return [case.model(), case.adapter()] if case.job == "merge" else [case.model()]


def prefold_job(case: ConversionCase, setting: Setting) -> Job:
    flags = {"cast": "--dtype=f16", "merge": f"--merge-lora={case.adapter().parent}"}
    flag = flags.get(case.job, f"--quantize={case.job}")
    command: list[str | Path] = [setting.bin / "prefold", "convert", case.model().parent, flag]
    return Job(
        [*command, "-o", setting.output], input_files(case), lambda: _check(case, setting.output)
    )


def script_job(case: ConversionCase, setting: Setting) -> Job:
    return Job(
        [
            sys.executable,
            "-m",
            "scripts.pytorch_convert",
            case.job,
            case.model(),
            case.adapter(),
            setting.output,
        ],
        input_files(case),
        lambda: _check(case, setting.output),
        setting.output / protocol.SECONDS,
    )
