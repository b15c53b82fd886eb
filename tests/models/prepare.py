"""Exports models into the cache, with PyTorch's answers. Usage: prepare.py NAME...

This runs as a process of its own, so that a run with a warm cache never imports PyTorch.
"""

import shutil
import sys
from typing import Any

import torch
from agreement import Reference
from catalog import MODELS, Model
from embed import export_embedded
from prefold_export import Export, export
from safetensors.torch import save_file
from torch_models import IMAGE, Inputs, load, output_tensors


def export_with_checkpoint(model: Model, module: Any, inputs: Inputs) -> Export:
    if model.int8 or model.random_weights:
        save_file(module.state_dict(), model.checkpoint, metadata={"format": "pt"})
        return export(module, model.program, inputs, checkpoint=model.checkpoint)
    if model.lora:
        module.save_pretrained(model.folder)
    result = export(
        model.hub_name,
        model.program,
        sequence_length=model.tokens,
        image_size=IMAGE[1:] if "pixel_values" in inputs else None,
        generate=model.decoding,
        adapter=model.folder if model.lora else None,
    )
    model.checkpoint.symlink_to(result.weights[0] / "model.safetensors")
    return result


def prepare(model: Model) -> None:
    module, inputs = load(model)
    shutil.rmtree(model.folder, ignore_errors=True)
    model.folder.mkdir(parents=True)
    result = export_with_checkpoint(model, module, inputs)
    if result.unmatched:
        raise SystemExit(f"{model.name}: not in the checkpoint: {', '.join(result.unmatched)}")

    with torch.no_grad():
        outputs = output_tensors(module(**inputs))
    if model.also_embedded:
        model.embedded_program.write_text(export_embedded(module, *inputs.values()))
    given = [tensor.numpy() for tensor in inputs.values()]
    Reference(given, [tensor.float().numpy() for tensor in outputs]).save(model.reference)


if __name__ == "__main__":
    for model_name in sys.argv[1:]:
        prepare(MODELS[model_name])
