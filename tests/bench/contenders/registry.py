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
    # Whether it stops repeating once it has used its share of time.
    may_be_slow: bool = False
    # Workloads on which it takes minutes, left out unless it is asked for by name.
    too_slow_for: tuple[str, ...] = ()


CONTENDERS = {
    "prefold": Contender("Prefold", prefold.job),
    "cp": Contender("cp", floors.cp_job),
    "mlir-opt": Contender("mlir-opt (no folding)", floors.mlir_opt_job),
    "numpy": Contender("NumPy, tuned by hand", libraries.numpy_job, "numpy"),
    "pytorch": Contender("PyTorch script", libraries.pytorch_job, "torch", True),
    "onnxruntime": Contender("ONNX Runtime", libraries.onnxruntime_job, "onnxruntime", True),
    "iree": Contender("IREE", iree.job, "iree-base-compiler", True),
    "xla": Contender(
        "XLA", libraries.xla_job, "jaxlib", True, ("int4-repack", "lora-merge", "f8-quantize")
    ),
}
PEERS = [name for name in CONTENDERS if name != "prefold"]
