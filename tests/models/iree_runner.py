"""Compiles and runs a program on IREE's CPU back end."""

import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from commands import CheckFailed, run
from iree import runtime
from program import ELEMENT_TYPES, Array, Program, TensorType


def target_flags(cpu: str) -> tuple[str, ...]:
    """IREE needs these to know its target. All else is as it is by default."""
    return (
        "--iree-hal-target-device=local",
        "--iree-hal-local-target-device-backends=llvm-cpu",
        f"--iree-llvmcpu-target-cpu={cpu}",
    )


def iree_tool(name: str) -> Path:
    return Path(sys.executable).with_name(f"iree-{name}")


DEFAULT_FLAGS = target_flags("host")
WITHOUT_FOLDING = (
    *DEFAULT_FLAGS,
    # IREE dequantizes a whole panel of a packed int8 weight on the stack.
    "--iree-llvmcpu-stack-allocation-limit=262144",
    "--iree-opt-const-eval=false",
    "--iree-opt-const-expr-hoisting=false",
)
HAL_TYPES = {
    ELEMENT_TYPES["i1"][1]: runtime.HalElementType.BOOL_8,
    ELEMENT_TYPES["i8"][1]: runtime.HalElementType.INT_8,
    ELEMENT_TYPES["i32"][1]: runtime.HalElementType.INT_32,
    ELEMENT_TYPES["i64"][1]: runtime.HalElementType.INT_64,
    ELEMENT_TYPES["bf16"][1]: runtime.HalElementType.BFLOAT_16,
    ELEMENT_TYPES["f32"][1]: runtime.HalElementType.FLOAT_32,
}
NUMPY_TYPES = {hal.value: dtype for dtype, hal in HAL_TYPES.items()}
PARAMETER_SCOPE = "model"


class IreeProgram:
    """A compiled program with its weights in place. It runs on the calling thread."""

    @staticmethod
    def compile(program: Program, flags: Sequence[str]) -> "IreeProgram":
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder) / "model.vmfb"
            run(iree_tool("compile"), program.path, *flags, "-o", file)
            return IreeProgram(program, file)

    def __init__(self, program: Program, compiled: Path) -> None:
        # Like `prefold.build` and ONNX Runtime, it keeps its buffers from one run to the next.
        device = runtime.get_driver("local-sync").create_default_device(allocators=["caching"])
        self._config = runtime.Config(device=device)
        instance = self._config.vm_instance
        module = runtime.VmModule.copy_buffer(instance, compiled.read_bytes())
        index = runtime.ParameterIndex()
        # Only IREE's own globals need this, and its reader refuses a file with a 0-d tensor.
        if not any(program.argument_weights):
            for file in program.weight_files:
                index.load(str(file), format="safetensors")
        provider = index.create_provider(scope=PARAMETER_SCOPE)
        parameters = runtime.create_io_parameters_module(instance, provider)
        try:
            self._context = runtime.VmContext(
                instance, [parameters, *self._config.default_vm_modules, module]
            )
        except (RuntimeError, ValueError, IndexError) as error:
            raise CheckFailed(f"IREE cannot load the program: {error}".splitlines()[0]) from error
        self._main = module.lookup_function(program.entry)
        self._weights: list[Any] = []
        values = program.main.regions[0].blocks[0].arguments
        for value, name in zip(values, program.argument_weights, strict=True):
            if name is None:
                self._weights.append(None)
                continue
            tensor = TensorType.of(value.type)
            data = program.weights[name].read().view(tensor.dtype).reshape(tensor.shape)
            self._weights.append(self._buffer(data))

    def outputs(self, inputs: Sequence[Array]) -> list[Array]:
        returned, arrays = self._invoke(self._arguments(inputs)), []
        for k in range(len(returned)):
            view = returned.get_as_object(k, runtime.HalBufferView)
            raw = view.map().asarray([view.byte_length], np.dtype(np.uint8))
            arrays.append(raw.view(NUMPY_TYPES[int(view.element_type)]).reshape(view.shape).copy())
        return arrays

    def milliseconds(self, inputs: Sequence[Array]) -> float:
        """The processor time of one inference, which other load disturbs less than wall time."""
        arguments = self._arguments(inputs)
        start = time.thread_time()
        self._invoke(arguments)
        return (time.thread_time() - start) * 1000

    def _buffer(self, array: Array) -> Any:
        device = self._config.device
        return device.allocator.allocate_buffer_copy(
            memory_type=runtime.MemoryType.DEVICE_LOCAL,
            allowed_usage=runtime.BufferUsage.DEFAULT,
            device=device,
            # The buffer protocol has no bf16, so every type goes as integers of its width.
            buffer=array.view(f"u{array.itemsize}"),
            element_type=HAL_TYPES[array.dtype],
        )

    def _arguments(self, inputs: Sequence[Array]) -> Any:
        arguments, remaining = runtime.VmVariantList(len(self._weights)), iter(inputs)
        for weight in self._weights:
            arguments.push_ref(self._buffer(next(remaining)) if weight is None else weight)
        return arguments

    def _invoke(self, arguments: Any) -> Any:
        returned = runtime.VmVariantList(1)
        try:
            self._context.invoke(self._main, arguments, returned)
        except (RuntimeError, ValueError, IndexError) as error:
            raise CheckFailed(f"the program fails under IREE: {error}") from error
        return returned
