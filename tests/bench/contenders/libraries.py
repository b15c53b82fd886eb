"""The peers that run as one of the programs in `scripts`."""

import sys
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from pathlib import Path

import checkpoint
from cases import Case, ConversionCase, GeneratedCase
from checkpoint import Array
from outcome import NotFolded, Skipped
from reference import PEER_TOLERANCE, check_results
from scripts import protocol, tuned_numpy

from contenders import conversion
from contenders.job import Job, NotApplicable, Setting, require_generated


def _require(*modules: str) -> None:
    for module in modules:
        if not find_spec(module):
            raise Skipped(f"{module} is not installed")


def _checkpoint_case(case: Case) -> GeneratedCase:
    generated = require_generated(case)
    # To a library, embedded weights are the plain workload over again.
    if generated.workload.storage == "resource":
        raise NotApplicable
    return generated


def _read_checkpoint(output: Path) -> list[Array]:
    if (leftover := output / protocol.LEFTOVER).exists():
        raise NotFolded(f"{leftover.read_text()} is left")
    results = checkpoint.read(output / protocol.RESULTS)
    return [results[protocol.result_name(number)] for number in range(len(results))]


def _job(
    script: str,
    case: GeneratedCase,
    setting: Setting,
    inputs: Sequence[Path],
    read: Callable[[Path], list[Array]] = _read_checkpoint,
) -> Job:
    arguments = [case.workload.name, str(case.scale), str(inputs[0]), str(setting.output)]
    return Job(
        [sys.executable, "-m", f"scripts.{script}", *arguments],
        inputs,
        lambda: check_results(case, read(setting.output), PEER_TOLERANCE),
        setting.output / protocol.SECONDS,
    )


def numpy_job(case: Case, setting: Setting) -> Job:
    generated = _checkpoint_case(case)
    if generated.workload.name not in tuned_numpy.KERNELS:
        raise NotApplicable
    return _job("tuned_numpy", generated, setting, [generated.checkpoint()])


def pytorch_job(case: Case, setting: Setting) -> Job:
    _require("torch", "safetensors")
    if isinstance(case, ConversionCase):
        return conversion.script_job(case, setting)
    generated = _checkpoint_case(case)
    return _job("pytorch", generated, setting, [generated.checkpoint()])


def _graph_case(case: Case) -> GeneratedCase:
    """The layouts of kernels are written only for the libraries that their owners repack with."""
    generated = _checkpoint_case(case)
    if generated.workload.name in ("marlin", "xor-swizzle"):
        raise NotApplicable
    return generated


def xla_job(case: Case, setting: Setting) -> Job:
    generated = _graph_case(case)
    _require("jax")
    return _job("xla", generated, setting, [generated.checkpoint()])


def onnxruntime_job(case: Case, setting: Setting) -> Job:
    generated = _graph_case(case)
    _require("onnx", "onnxruntime")
    from workloads import onnx_ops  # Imports onnx, which may be missing.

    weights = generated.checkpoint()
    inline = generated.workload.storage == "dense"
    model = generated.cached(
        "model.onnx", lambda path: onnx_ops.write_model(path, generated.layers, weights, inline)
    )

    def read(output: Path) -> list[Array]:
        results, leftover = onnx_ops.read_model(output / protocol.ONNX_RESULTS)
        if leftover:
            raise NotFolded(f"{leftover[0]} is left")
        return results

    return _job("onnx_runtime", generated, setting, [model, weights], read)
