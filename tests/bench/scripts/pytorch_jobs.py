"""Usage: PREFOLD JOB lazy|dry|eager OUTPUT INPUT...; runs one job, and prints its figures."""

import json
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

Tensors = dict[str, Any]
Save = Callable[[Tensors, str], object]


def average(save: Save, a: Tensors, b: Tensors) -> None:
    save({name: a[name].lerp(b[name], 0.3) for name in a}, "model")


def split(save: Save, a: Tensors) -> None:
    for rank in range(2):
        parts = {
            name: w.chunk(2, int("o_proj" in name or "down_proj" in name))[rank].contiguous()
            for name, w in a.items()
            if w.dim() == 2
        }
        save(a | parts, f"rank{rank}")


def fp8(save: Save, a: Tensors) -> None:
    for name in [name for name in a if f"{name}_scale_inv" in a]:
        blocks = a[name].float().unflatten(1, (-1, 128)).unflatten(0, (-1, 128))
        scales = a.pop(f"{name}_scale_inv")[:, None, :, None]
        a[name] = (blocks * scales).bfloat16().reshape(a[name].shape)
    save(a, "model")


def mxfp4(decode: Callable[[Any, Any], Any], save: Save, a: Tensors) -> None:
    names = [name.removesuffix("_blocks") for name in a if name.endswith("_blocks")]
    save({name: decode(a[f"{name}_blocks"], a[f"{name}_scales"]) for name in names}, "model")


def _peak_mib() -> float:
    """Unlike `ru_maxrss`, this does not start at the peak of the parent."""
    return int(Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]) / 1024


def main() -> None:
    command, job, way, output, *inputs = sys.argv[1:]
    start = time.perf_counter()
    import torch  # noqa: F401 (its import is timed)

    imported = time.perf_counter() - start
    import prefold
    import prefold_command
    from safetensors.torch import load_file, save_file

    prefold_command.EXECUTABLE = command
    jobs: dict[str, Callable[..., None]] = {"average": average, "split": split, "fp8": fp8}
    if job == "mxfp4":
        from transformers.integrations.mxfp4 import convert_moe_packed_tensors

        jobs[job] = partial(mxfp4, convert_moe_packed_tensors)

    def save(tensors: Tensors, name: str) -> None:
        path = Path(output, f"{name}.safetensors")
        if way == "eager":
            save_file(tensors, path)
        else:
            recipe = Path(output, f"{name}.mlir")
            prefold.save(tensors, path, recipe=recipe, dry_run=way == "dry", quiet=True)

    load = load_file if way == "eager" else prefold.load
    before, start = _peak_mib(), time.perf_counter()
    jobs[job](save, *(load(Path(folder, "model.safetensors")) for folder in inputs))
    seconds = time.perf_counter() - start
    print(json.dumps({"import": imported, "seconds": seconds, "gained": _peak_mib() - before}))


if __name__ == "__main__":
    main()
