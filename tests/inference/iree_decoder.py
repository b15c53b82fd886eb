"""Runs a compiled decoder as `prefold-run` does, on one thread."""

import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from decoders import Task
from prefold._run.runtime import Program
from program import Array


class IreeDecoder:
    def __init__(self, compiled: Path, weights: Path, task: Task) -> None:
        self._program, self._task = Program(compiled, weights, threads=1), task
        self._after_prompt: list[Any] = []

    def outputs(self, inputs: Sequence[Array]) -> list[Array]:
        self._after_prompt = self._prefill(inputs[0])
        return [self._program.read(self._steps(inputs[0])[0])[0]]

    def milliseconds(self, inputs: Sequence[Array]) -> float:
        start = time.process_time()
        (self._steps if self._task.steps else self._prefill)(inputs[0])
        return (time.process_time() - start) * 1000 / (self._task.steps or 1)

    def _prefill(self, tokens: Array) -> list[Any]:
        prompt = tokens[None, : self._task.prompt]
        return list(self._program("prefill", [prompt, np.ones_like(prompt)]))

    def _steps(self, tokens: Array) -> list[Any]:
        results = self._after_prompt
        for token in tokens[self._task.prompt :]:
            results = self._program("step", [np.array([[token]]), *results[1:]])
        return results
