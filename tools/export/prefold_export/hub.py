"""Loads a Hugging Face or timm model by name, or from a folder in the hub's layout."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch

from .checkpoint import INDEX_FILE, SINGLE_FILE
from .errors import ExportError, failing_as
from .tracing import Inputs


@dataclass(frozen=True)
class HubModel:
    module: torch.nn.Module
    # None where the inputs are neither text nor an image.
    example_inputs: Inputs | None


def fetch(name: str) -> Path:
    """Returns the folder of the model's configuration and checkpoint."""
    if Path(name).is_dir():
        return Path(name)
    with failing_as(f"{name} is not a folder, and cannot be fetched from the hub"):
        from huggingface_hub import snapshot_download

        wanted = ["config.json", SINGLE_FILE, INDEX_FILE, "model-*.safetensors"]
        return Path(snapshot_download(name, allow_patterns=wanted))


def load(folder: Path, batch_size: int, sequence_length: int) -> HubModel:
    with failing_as(f"cannot load the model in {folder}"):
        if "pretrained_cfg" in json.loads((folder / "config.json").read_bytes()):
            return _load_timm(folder, batch_size)
        return _load_transformers(folder, batch_size, sequence_length)


def _load_timm(folder: Path, batch_size: int) -> HubModel:
    import timm

    model: Any = timm.create_model(f"local-dir:{folder}", pretrained=True)
    return HubModel(model, [torch.zeros(batch_size, *model.pretrained_cfg["input_size"])])


def _load_transformers(folder: Path, batch_size: int, sequence_length: int) -> HubModel:
    import transformers

    config: Any = transformers.AutoConfig.from_pretrained(folder)
    config.use_cache = False
    architecture = (config.architectures or ["AutoModel"])[0]
    # Fused attention would become an op of torch-mlir's own dialect.
    model = getattr(transformers, architecture, transformers.AutoModel).from_pretrained(
        folder, config=config, dtype="auto", attn_implementation="eager"
    )
    if model.main_input_name == "pixel_values":
        side = getattr(config, "image_size", 224)
        shape = (batch_size, getattr(config, "num_channels", 3), side, side)
        return HubModel(model, [torch.zeros(shape, dtype=model.dtype)])
    if model.main_input_name != "input_ids" or getattr(config, "is_encoder_decoder", False):
        return HubModel(model, None)
    limit = getattr(config, "max_position_embeddings", sequence_length)
    if sequence_length > limit:
        raise ExportError(f"the sequence length is {sequence_length}; the model's limit is {limit}")
    tokens = torch.ones(batch_size, sequence_length, dtype=torch.int64)
    return HubModel(model, {"input_ids": tokens, "attention_mask": tokens})
