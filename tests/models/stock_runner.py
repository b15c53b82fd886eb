"""Runs a program with stock `mlir-opt` and `mlir-runner`.

A generated driver reads each argument from its file with `pread`, and writes the results with
`pwrite`. So named weights never pass through LLVM, and no number passes through text.
"""

import re
import tempfile
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

import numpy as np
from commands import LLVM, mlir_opt, run
from program import Array, Program, TensorType

DECOMPOSE = Path(__file__).with_name("decompose.mlir")
PIPELINE = [
    f"transform-preload-library{{transform-library-paths={DECOMPOSE}}}",
    "transform-interpreter",
    "one-shot-bufferize{bufferize-function-boundaries"
    " function-boundary-type-conversion=identity-layout-map}",
    "convert-linalg-to-loops",
    "expand-strided-metadata",
    "lower-affine",
    "canonicalize",
    "convert-scf-to-cf",
    "arith-expand{include-bf16}",
    "convert-math-to-llvm",
    "convert-math-to-libm",
    "convert-to-llvm",
    "reconcile-unrealized-casts",
]

# An open file's descriptor, and an offset in it.
Place = tuple[int, int]


def run_stock(program: Program, inputs: Sequence[Array]) -> list[Array]:
    with ExitStack() as stack:
        scratch = stack.enter_context(tempfile.TemporaryFile(buffering=0))
        descriptors = {
            file: stack.enter_context(file.open("rb")).fileno() for file in program.weight_files
        }
        sources, remaining = [], iter(inputs)
        for argument in program.arguments:
            if argument.weight:
                extent = program.weights[argument.weight]
                sources.append((descriptors[extent.file], extent.offset))
            else:
                sources.append((scratch.fileno(), scratch.tell()))
                scratch.write(next(remaining).tobytes())

        driver = _driver(program, sources, (scratch.fileno(), scratch.tell()))
        text = re.sub(r"(?m)^module .*\n", lambda m: m[0] + driver, mlir_opt(program.path), count=1)
        run(
            LLVM / "bin" / "mlir-runner",
            # Optimizing one function of a thousand loops takes far longer than running it once.
            *("-O0", "-e=driver", "--entry-point-result=void"),
            f"--shared-libs={LLVM}/lib/libmlir_c_runner_utils.so",
            stdin=mlir_opt(f"--pass-pipeline=builtin.module({','.join(PIPELINE)})", stdin=text),
            pass_fds=[scratch.fileno(), *descriptors.values()],
        )
        return [
            np.frombuffer(scratch.read(result.size), result.dtype).reshape(result.shape)
            for result in program.results
        ]


def _driver(program: Program, sources: Sequence[Place], destination: Place) -> str:
    lines = []
    for k, (argument, source) in enumerate(zip(program.arguments, sources, strict=True)):
        memref, tensor = argument.type.spell("memref"), argument.type.spell("tensor")
        lines += [
            f"%in{k} = memref.alloc() : {memref}",
            _transfer("pread", f"%in{k}", argument.type, source),
            f"%arg{k} = bufferization.to_tensor %in{k} restrict : {memref} to {tensor}",
        ]
    operands = ", ".join(f"%arg{k}" for k in range(len(sources)))
    signature = program.main.attributes["function_type"].value
    lines.append(f"%results:{len(program.results)} = call @main({operands}) : {signature}")
    descriptor, offset = destination
    for k, result in enumerate(program.results):
        memref, tensor = result.spell("memref"), result.spell("tensor")
        lines += [
            f"%out{k} = bufferization.to_buffer %results#{k} read_only : {tensor} to {memref}",
            _transfer("pwrite", f"%out{k}", result, (descriptor, offset)),
        ]
        offset += result.size
    body = "\n".join(lines)
    return f"""
        func.func private @pread(i32, index, i64, i64) -> i64
        func.func private @pwrite(i32, index, i64, i64) -> i64
        func.func @driver() {{
          {body}
          return
        }}
    """


def _transfer(function: str, buffer: str, tensor: TensorType, place: Place) -> str:
    return f"""
        {buffer}.file = arith.constant {place[0]} : i32
        {buffer}.offset = arith.constant {place[1]} : i64
        {buffer}.size = arith.constant {tensor.size} : i64
        {buffer}.data = memref.extract_aligned_pointer_as_index {buffer}
            : {tensor.spell("memref")} -> index
        {buffer}.moved = call @{function}({buffer}.file, {buffer}.data, {buffer}.size,
            {buffer}.offset) : (i32, index, i64, i64) -> i64
        {buffer}.whole = arith.cmpi eq, {buffer}.moved, {buffer}.size : i64
        cf.assert {buffer}.whole, "{function} fell short"
    """
