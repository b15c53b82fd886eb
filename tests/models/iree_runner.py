"""Compiles and runs a program on IREE's CPU back end, with IREE's own folding off."""

import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from commands import run
from iree import runtime
from program import Array, Program

COMPILE_FLAGS = [
    "--iree-hal-target-device=local",
    "--iree-hal-local-target-device-backends=llvm-cpu",
    "--iree-llvmcpu-target-cpu=host",
    # IREE dequantizes a whole panel of a packed int8 weight on the stack.
    "--iree-llvmcpu-stack-allocation-limit=262144",
    "--iree-opt-const-eval=false",
    "--iree-opt-const-expr-hoisting=false",
]
ELEMENT_TYPES = {
    "i1": runtime.HalElementType.BOOL_8,
    "i8": runtime.HalElementType.INT_8,
    "i32": runtime.HalElementType.INT_32,
    "i64": runtime.HalElementType.INT_64,
    "bf16": runtime.HalElementType.BFLOAT_16,
    "f32": runtime.HalElementType.FLOAT_32,
}


class IreeProgram:
    """A compiled program with its arguments in place. It runs on the calling thread."""

    def __init__(self, program: Program, inputs: Sequence[Array]) -> None:
        compiler = Path(sys.executable).with_name("iree-compile")
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder) / "model.vmfb"
            run(compiler, program.path, *COMPILE_FLAGS, "-o", file)
            compiled = file.read_bytes()
        self._results = program.results
        self._config = runtime.Config("local-sync")
        instance, device = self._config.vm_instance, self._config.device
        module = runtime.VmModule.copy_buffer(instance, compiled)
        self._context = runtime.VmContext(instance, [*self._config.default_vm_modules, module])
        self._main = module.lookup_function("main")
        self._arguments = runtime.VmVariantList(len(program.arguments))
        remaining = iter(inputs)
        for argument in program.arguments:
            data = program.weights[argument.weight].read() if argument.weight else next(remaining)
            # The buffer protocol has no bf16, so every type goes as integers of its width.
            bits = data.view(f"u{argument.type.dtype.itemsize}").reshape(argument.type.shape)
            self._arguments.push_ref(
                device.allocator.allocate_buffer_copy(
                    memory_type=runtime.MemoryType.DEVICE_LOCAL,
                    allowed_usage=runtime.BufferUsage.DEFAULT,
                    device=device,
                    buffer=bits,
                    element_type=ELEMENT_TYPES[argument.type.element],
                )
            )

    def outputs(self) -> list[Array]:
        returned, arrays = self._invoke(), []
        for k, result in enumerate(self._results):
            mapped = returned.get_as_object(k, runtime.HalBufferView).map()
            raw = mapped.asarray([result.size], np.dtype(np.uint8))
            arrays.append(raw.view(result.dtype).reshape(result.shape).copy())
        return arrays

    def milliseconds(self) -> float:
        """The processor time of one inference, which other load disturbs less than wall time."""
        start = time.thread_time()
        self._invoke()
        return (time.thread_time() - start) * 1000

    def _invoke(self) -> Any:
        returned = runtime.VmVariantList(len(self._results))
        self._context.invoke(self._main, self._arguments, returned)
        return returned
