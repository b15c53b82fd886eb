"""Every tool, by its name on the command line, in the order of the table."""

from collections.abc import Callable
from dataclasses import dataclass

from cases import Case

from contenders import floors, iree, libraries, prefold
from contenders.job import Job, Setting


@dataclass(frozen=True)
class Contender:
    label: str
    job: Callable[[Case, Setting], Job]
    # The Python distribution whose version is reported.
    package: str | None = None
    # If set, it may stop after this many runs, once it has used its share of time.
    least_runs: int | None = None
    # Its peak memory as a multiple of the weights, roughly, if it holds them all at once.
    memory_factor: int = 0
    # Workloads on which it takes minutes, left out unless it is asked for by name.
    too_slow_for: tuple[str, ...] = ()


_LARGE_TENSORS = ("large-transpose", "padded-pack", "stacked-experts")
CONTENDERS = {
    "prefold": Contender("Prefold", prefold.job),
    "cp": Contender("cp", floors.cp_job),
    "mlir-opt": Contender("mlir-opt (no folding)", floors.mlir_opt_job),
    "numpy": Contender("NumPy, tuned by hand", libraries.numpy_job, "numpy"),
    "pytorch": Contender(
        "PyTorch script", libraries.pytorch_job, "torch", least_runs=3, memory_factor=3
    ),
    "onnxruntime": Contender(
        "ONNX Runtime", libraries.onnxruntime_job, "onnxruntime", least_runs=1, memory_factor=3
    ),
    "iree": Contender(
        "IREE",
        iree.job,
        "iree-base-compiler",
        least_runs=1,
        memory_factor=5,
        too_slow_for=(
            "marlin",
            "xor-swizzle",
            "many-small",
            "many-small-bytecode",
            *_LARGE_TENSORS,
        ),
    ),
    "xla": Contender(
        "XLA",
        libraries.xla_job,
        "jaxlib",
        least_runs=1,
        memory_factor=6,
        too_slow_for=(
            "int4-repack",
            "lora-merge",
            "f8-quantize",
            "transpose",
            "scale-cast-pack",
            *_LARGE_TENSORS,
        ),
    ),
}
PEERS = [name for name in CONTENDERS if name != "prefold"]
