"""Runs a compiled program under IREE."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from iree import runtime
from numpy.typing import NDArray

from .._process import PrefoldError

# What IREE's statuses become in Python.
FAILURES = (RuntimeError, ValueError, IndexError, NotImplementedError)


class Program:
    """Results stay IREE's buffers, so that one call can hand its state to the next uncopied."""

    def __init__(
        self, program: Path, weights: Path, threads: int | None, is_static: bool = False
    ) -> None:
        try:
            self._config = runtime.Config(device=_device(threads, is_static))
            instance = self._config.vm_instance
            # A mapped module ends the process if it is freed while an exception is raised.
            self._module = runtime.VmModule.copy_buffer(instance, program.read_bytes())
            index = runtime.ParameterIndex()
            index.load(str(weights), format="safetensors")
            provider = index.create_provider(scope="model")
            parameters = runtime.create_io_parameters_module(instance, provider)
            modules = [parameters, *self._config.default_vm_modules, self._module]
            self._context = runtime.VmContext(instance, modules)
        except FAILURES as error:
            raise PrefoldError(f"IREE cannot load {program}; rebuild it: {error}") from error

    def __call__(self, function: str, inputs: Sequence[Any]) -> list[Any]:
        arguments, results = runtime.VmVariantList(len(inputs)), runtime.VmVariantList(1)
        for value in inputs:
            arguments.push_ref(self._buffer(value) if isinstance(value, np.ndarray) else value)
        try:
            self._context.invoke(self._module.lookup_function(function), arguments, results)
        except FAILURES as error:
            # The exporter's assertions say what is wrong. The rest is IREE's own stack.
            _, needs, what = str(error).partition("the program needs ")
            message = needs + what.splitlines()[0].rstrip("; ") if needs else f"IREE fails: {error}"
            raise PrefoldError(message) from error
        return [results.get_as_object(k, runtime.HalBufferView) for k in range(len(results))]

    def read(self, result: Any) -> NDArray[Any]:
        return np.array(runtime.DeviceArray(self._config.device, result).to_host())

    def _buffer(self, array: NDArray[Any]) -> Any:
        return runtime.asdevicearray(self._config.device, np.asarray(array, order="C"))._buffer_view


def _device(threads: int | None, is_static: bool) -> Any:
    if threads and threads > 1:
        runtime.flags.parse_flags(f"--task_topology_group_count={threads}")
    driver = runtime.get_driver("local-sync" if threads == 1 else "local-task")
    # Fresh pages are slow. The cache reuses only buffers of the same size, and keeps the others.
    return driver.create_default_device(allocators=["caching"] if is_static else None)
