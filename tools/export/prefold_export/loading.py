"""Loads the transformers, timm or diffusers model in a folder."""

import copy
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any

import torch

from . import adapters, quantized
from .checkpoint import ADAPTER_FILE, read_checkpoint
from .errors import ExportError, failing_as
from .hub import ADAPTER_CONFIG, MODEL_CONFIG, read_config
from .tracing import Weight, identity

# An adapter may bring a head that its base model lacks.
CLASS_BY_TASK = {
    "CAUSAL_LM": "AutoModelForCausalLM",
    "FEATURE_EXTRACTION": "AutoModel",
    "QUESTION_ANS": "AutoModelForQuestionAnswering",
    "SEQ_CLS": "AutoModelForSequenceClassification",
    "TOKEN_CLS": "AutoModelForTokenClassification",
}


def load(
    folder: Path, adapter: Path | None, dtype: torch.dtype | None, in_f32: bool = False
) -> tuple[torch.nn.Module, dict[str, torch.Tensor]]:
    """Also returns the weights that the loader made up, since the checkpoint lacks them.

    `in_f32` says that the model will compute in f32, whatever the type of its weights.
    """
    model, missing = _load_base(folder, dtype, adapter, in_f32)
    made_up = {name: x for name, x in model.state_dict().items() if name in missing}
    model = quantized.keep_narrow(model)
    return adapters.attach(model, adapter, dtype) if adapter else model, made_up


def refuse_made_up(made_up: Mapping[str, torch.Tensor], weights: Sequence[Weight]) -> None:
    read = {identity(weight.tensor) for weight in weights if weight.is_read}
    if names := [name for name, tensor in made_up.items() if identity(tensor) in read]:
        raise ExportError(
            f"the checkpoint lacks {len(names)} of the model's weights, such as {names[0]}, which "
            "would be made up; name the class that it was saved from in the `architectures` of "
            "config.json, or give `export` a loaded module"
        )


def load_plain(
    folder: Path, adapter: Path | None, dtype: torch.dtype | None, in_f32: bool = False
) -> torch.nn.Module:
    """Leaves quantized layers to their library, so that the result can check an export."""
    model, _ = _load_base(folder, dtype, adapter, in_f32)
    return adapters.attach(model, adapter, dtype) if adapter else model


def class_of(config: Any, adapter: Path | None) -> Any:
    """Returns the class of transformers that loads the model, which may be an `AutoModel`."""
    import transformers

    name = (config.architectures or ["AutoModel"])[0]
    if adapter:
        settings = read_config(adapter / ADAPTER_CONFIG)
        trained_as = (settings.get("auto_mapping") or {}).get("base_model_class", name)
        name = CLASS_BY_TASK.get(settings.get("task_type") or "", trained_as)
    return getattr(transformers, name, transformers.AutoModel)


def _load_base(
    folder: Path, dtype: torch.dtype | None, adapter: Path | None, in_f32: bool
) -> tuple[torch.nn.Module, Collection[str]]:
    config = read_config(folder / MODEL_CONFIG)
    with failing_as(f"cannot load the model in {folder}"):
        if "pretrained_cfg" in config:
            import timm

            return timm.create_model(f"local-dir:{folder}", pretrained=True).to(dtype=dtype), ()
        if "_class_name" in config:
            import diffusers

            architecture = getattr(diffusers, config["_class_name"])
            model, info = architecture.from_pretrained(
                folder, torch_dtype=dtype, output_loading_info=True
            )
        else:
            model, info = _load_transformers(folder, dtype, adapter)
            if in_f32:
                _recompute_buffers(model)
        return model, info["missing_keys"]


def _load_transformers(folder: Path, dtype: torch.dtype | None, adapter: Path | None) -> Any:
    import transformers

    config: Any = transformers.AutoConfig.from_pretrained(folder)
    config.use_cache = config.get_text_config(decoder=True).use_cache = False
    if adapter:
        config.num_labels = _label_count(adapter) or config.num_labels
    # Eager attention is a few plain ops. Only batched experts have shapes that no value decides.
    return class_of(config, adapter).from_pretrained(
        folder,
        config=config,
        dtype=dtype or "auto",
        attn_implementation="eager",
        experts_implementation="batched_mm",
        output_loading_info=True,
    )


def _recompute_buffers(model: Any) -> None:
    """transformers rounds what it computes, such as Gemma's scale, to the type of the weights."""
    buffers = model.named_non_persistent_buffers(remove_duplicate=False)
    wide = {name: x.float() for name, x in buffers if x.dtype in (torch.float16, torch.bfloat16)}
    if not wide:
        return
    # A twin without weights fills the buffers, so that no loaded weight can be initialized again.
    with torch.device("meta"):
        twin = type(model)(copy.deepcopy(model.config))
    for name, buffer in wide.items():
        path, _, field = name.rpartition(".")
        for owner in twin, model:
            setattr(owner.get_submodule(path), field, buffer)
    twin.initialize_weights()


def _label_count(adapter: Path) -> int | None:
    """PEFT does not record how many labels its head has, so this reads the head's shape."""
    for name, tensor in read_checkpoint(adapter / ADAPTER_FILE).items():
        if name.endswith((".classifier.weight", ".classifier.out_proj.weight", ".score.weight")):
            return tensor.shape[0]
    return None
