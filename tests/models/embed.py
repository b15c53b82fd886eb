"""Exports a module as torch-mlir does by default, with its weights as resources."""

import torch
from catalog import ROOT
from prefold_export.locations import shorten_paths
from torch_mlir import fx


def export_embedded(model: torch.nn.Module, *inputs: torch.Tensor) -> str:
    # torch-mlir embeds only the buffers that are in the state dict.
    for part in model.modules():
        for name, buffer in list(part.named_buffers(recurse=False)):
            part.register_buffer(name, buffer.contiguous().clone(), persistent=True)
    module = fx.export_and_import(model.eval(), *inputs, output_type="linalg-on-tensors")
    return shorten_paths(module.operation.get_asm(enable_debug_info=True), ROOT)
