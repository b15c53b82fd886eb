"""What the exporter's tests share: a folder, tiny models, and a way to run under IREE."""

import re
import tempfile
import unittest
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
import transformers
from commands import mlir_opt
from iree import runtime
from iree.compiler import compile_str, ir
from prefold_export import Export, ExportError, export
from prefold_export.checkpoint import read_checkpoint
from safetensors.torch import load_file

DTYPES = {
    "i1": (torch.bool, runtime.HalElementType.BOOL_8),
    "i8": (torch.int8, runtime.HalElementType.INT_8),
    "i32": (torch.int32, runtime.HalElementType.INT_32),
    "i64": (torch.int64, runtime.HalElementType.INT_64),
    "f8E4M3FN": (torch.float8_e4m3fn, runtime.HalElementType.INT_8),
    "f16": (torch.float16, runtime.HalElementType.FLOAT_16),
    "bf16": (torch.bfloat16, runtime.HalElementType.BFLOAT_16),
    "f32": (torch.float32, runtime.HalElementType.FLOAT_32),
}
TINY = {
    "vocab_size": 64,
    "hidden_size": 32,
    "intermediate_size": 64,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "initializer_range": 0.3,
}


def _without_fp8(text: str) -> str:
    """IREE's CPU back end cannot widen fp8, so this does it by moving the bits into an f16."""
    widen = r"""%fp8_a = arith.extsi \2 : i8 to i16
        %fp8_shift = arith.constant 7 : i16
        %fp8_b = arith.shli %fp8_a, %fp8_shift : i16
        %fp8_mask = arith.constant 0xBFFF : i16
        %fp8_c = arith.andi %fp8_b, %fp8_mask : i16
        %fp8_d = arith.bitcast %fp8_c : i16 to f16
        %fp8_e = arith.extf %fp8_d : f16 to f32
        %fp8_scale = arith.constant 256.0 : f32
        %\1 = arith.mulf %fp8_e, %fp8_scale : f32"""
    text = re.sub(r"%(\w+) = arith.extf (%\w+) : f8E4M3FN to f32", widen, text)
    return text.replace("f8E4M3FN", "i8")


class Compiled:
    """An export that stock MLIR has read and IREE has compiled, with its default flags."""

    def __init__(self, result: Export) -> None:
        text = mlir_opt(result.program)
        self._module = ir.Module.parse(text, ir.Context())
        binary = compile_str(
            _without_fp8(text),
            target_backends=["llvm-cpu"],
            extra_args=[
                "--iree-llvmcpu-target-cpu=host",
                "--iree-llvmcpu-stack-allocation-limit=1048576",
                "--mlir-disable-threading",
            ],
        )
        self._config = runtime.Config("local-sync")
        self._code = runtime.VmModule.copy_buffer(self._config.vm_instance, binary)
        modules = [*self._config.default_vm_modules, self._code]
        self._context = runtime.VmContext(self._config.vm_instance, modules)
        files = {tensor.file for tensor in read_checkpoint(*result.weights).values()}
        self._stored = {name: t for file in files for name, t in load_file(file).items()}
        self._may_cast = result.cast_weights
        self._buffers: dict[str, Any] = {}

    def weights(self, function: str = "main") -> dict[str, str]:
        """Returns the element type of each named weight."""
        op = ir.SymbolTable(self._module.operation)[function]
        marks = op.attributes["arg_attrs"] if "arg_attrs" in op.attributes else []  # noqa: SIM401
        return {
            mark["prefold.weight"].value: str(tensor.element_type)
            for mark, tensor in zip(marks, self._type(function).inputs, strict=False)
            if "prefold.weight" in mark
        }

    def __call__(self, *inputs: torch.Tensor, function: str = "main") -> list[torch.Tensor]:
        arguments, returned = runtime.VmVariantList(1), runtime.VmVariantList(1)
        for tensor in inputs:
            arguments.push_ref(self._buffer(tensor))
        for name, element in self.weights(function).items():
            if name not in self._buffers:
                tensor = self._stored[name]
                cast = tensor.to(DTYPES[element][0]) if self._may_cast else tensor
                self._buffers[name] = self._buffer(cast)
            arguments.push_ref(self._buffers[name])
        self._context.invoke(self._code.lookup_function(function), arguments, returned)

        results = []
        for k, result in enumerate(self._type(function).results):
            view = returned.get_as_object(k, runtime.HalBufferView)
            raw = view.map().asarray([view.byte_length], np.dtype(np.uint8)).copy()
            dtype = DTYPES[str(result.element_type)][0]
            bits = torch.from_numpy(raw.view(f"i{dtype.itemsize}"))
            results.append(bits.view(dtype).reshape(view.shape))
        return results

    def _type(self, function: str) -> Any:
        return ir.SymbolTable(self._module.operation)[function].attributes["function_type"].value

    def _buffer(self, tensor: torch.Tensor) -> Any:
        # NumPy lacks the narrow floats, so every type goes as integers of its width.
        raw = tensor.detach().contiguous().reshape(-1).view(torch.uint8).numpy()
        return self._config.device.allocator.allocate_buffer_copy(
            memory_type=runtime.MemoryType.DEVICE_LOCAL,
            allowed_usage=runtime.BufferUsage.DEFAULT,
            device=self._config.device,
            buffer=raw.view(f"u{tensor.itemsize}").reshape(tensor.shape),
            element_type=dict(DTYPES.values())[tensor.dtype],
        )


class Function(torch.nn.Module):
    def __init__(self, function: Any) -> None:
        super().__init__()
        self.function = function

    def forward(self, *inputs: torch.Tensor) -> Any:
        return self.function(*inputs)


def tensors_of(output: Any) -> list[torch.Tensor]:
    leaves = torch.utils._pytree.tree_leaves(output)
    return [leaf.detach() for leaf in leaves if isinstance(leaf, torch.Tensor)]


def relative_error(got: Sequence[torch.Tensor], want: Sequence[torch.Tensor]) -> float:
    """Returns the worst error of any output, relative to that output's largest value."""
    shapes = [tensor.shape for tensor in got], [tensor.shape for tensor in want]
    if shapes[0] != shapes[1]:
        raise AssertionError(f"the outputs have shapes {shapes[0]}, not {shapes[1]}")
    errors = [
        (g.double() - w.double()).abs().max() / w.double().abs().max().clamp(min=1e-30)
        for g, w in zip(got, want, strict=True)
    ]
    return float(torch.stack(errors).max())


def tokens(batch: int, length: int) -> dict[str, torch.Tensor]:
    """Returns text whose last row ends in padding."""
    mask = torch.ones(batch, length, dtype=torch.int64)
    mask[-1, length // 2 + 1 :] = 0
    return {"input_ids": torch.randint(3, 60, mask.shape), "attention_mask": mask}


class ExportTest(unittest.TestCase):
    def setUp(self) -> None:
        torch.manual_seed(0)
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.output = self.folder / "out.mlir"
        self.saved = str(self.folder / "saved")

    def save_model(self, model: Any, **options: Any) -> Any:
        model.save_pretrained(self.saved, **options)
        return model.eval()

    def assert_agrees(self, got: Sequence[torch.Tensor], want: Any, within: float = 1e-4) -> None:
        self.assertLessEqual(relative_error(got, tensors_of(want)), within)

    def assert_exports(self, model: Any, inputs: dict[str, torch.Tensor], **options: Any) -> Export:
        """Checks that the saved model, by name alone, takes these inputs and agrees on them."""
        result = export(self.saved, self.output, **options)
        self.assertEqual(result.unmatched, ())
        self.assert_agrees(Compiled(result)(*inputs.values()), model(**inputs))
        return result

    def assert_refused(self, message: str, model: Any, *arguments: Any, **options: Any) -> None:
        before = set(self.folder.iterdir())
        with self.assertRaisesRegex(ExportError, message):
            export(model, self.output, *arguments, **options)
        self.assertEqual(set(self.folder.iterdir()), before)

    def assert_generates(self, program: Compiled, model: Any, length: int, new: int = 6) -> None:
        """Checks greedy tokens and logits, for two prompts that are padded to `length`."""
        mask = (torch.arange(length) >= torch.tensor([[length - 5], [length - 2]])).long()
        prompt = torch.randint(3, 60, mask.shape) * mask
        want = model.generate(
            prompt[:, -5:],
            attention_mask=mask[:, -5:],
            max_new_tokens=new,
            do_sample=False,
            eos_token_id=None,
            pad_token_id=0,
            output_logits=True,
            return_dict_in_generate=True,
        )
        logits, *state = program(prompt, mask, function="prefill")
        for k in range(new):
            if k:
                logits, *state = program(logits.argmax(1, keepdim=True), *state, function="step")
            self.assert_agrees([logits], want.logits[k])
            self.assertEqual(logits.argmax(1).tolist(), want.sequences[:, 5 + k].tolist())
