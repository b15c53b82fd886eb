"""Finds what transformers can load of an architecture in the compressed-tensors format."""

import copy
import re
from typing import Any

import torch
from transformers.quantizers.base import MODULES_TO_PATCH_FOR_QUANTIZATION

from .spellings import Loader, Source


def reads_packed_weights(model: Any, kinds: dict[str, str]) -> bool:
    """Does the initialization that follows loading fail on layers that have no `weight`?

    This takes the weights from the model.
    """
    for tensor in model.state_dict(keep_vars=True).values():
        tensor._is_hf_initialized = True
    for name, module in model.named_modules():
        vars(module).pop("_is_hf_initialized", None)
        if kinds.get(name) in ("linear", "expert"):
            module._parameters.pop("weight", None)
    try:
        with torch.device("meta"):
            model.initialize_weights()
    except Exception:
        return True
    return False


def has_weight_buffers(model: Any) -> bool:
    """Dequantizing takes each tensor whose name ends in "weight" for a parameter."""
    saved = model.state_dict()
    return any(name.endswith("weight") and name in saved for name, _ in model.named_buffers())


def runs_encoder_alone(model: Any) -> bool:
    """Weights are unpacked when the whole model is first called, which is too late for these."""
    if model.config.is_encoder_decoder and model.can_generate():
        return True
    return any(re.fullmatch(r"get_\w+_features", name) for name in dir(type(model)))


def conversion_flags(loader: Loader) -> set[str]:
    """The quantizer decompresses as experts whatever a converter of weights reads."""
    flags = set()
    for converter in loader.converters:
        if not all(source.endswith(".weight") for source in converter.source_patterns):
            continue
        is_general = any(op.supports_many_to_many for op in converter.operations)
        if len(converter.target_patterns) > 1 and not is_general:
            # With the scales as further sources, it fails to be constructed.
            flags.add("splitsWeights")
        elif not any("*" in source and "experts" in source for source in converter.source_patterns):
            flags.add("convertsWeights")
    return flags


def describe_stack(model: Any, loader: Loader, name: str) -> dict[str, Any]:
    """The axes of a parameter that holds all experts, and the layers that it can be stored as."""
    owner, _, leaf = name.rpartition(".")
    module = model.get_submodule(owner)
    facts: dict[str, Any] = {"order": list(module._parameters).index(leaf)}
    if getattr(module, "is_transposed", False):
        facts["isTransposed"] = True
    patch = MODULES_TO_PATCH_FOR_QUANTIZATION.get(type(module).__name__)
    if patch and "compressed-tensors" in patch["quantization_methods"]:
        layers = _match_layers(type(module), patch["module_name"], model.config.get_text_config())
        return facts | {"layers": layers[leaf], "isReplaced": True}
    for converter in loader.converters:
        layers_of = [pattern.split(".")[-2:][0] for pattern in converter.source_patterns]
        sources = [loader.load(f"{owner}.0.{layer}.weight") for layer in layers_of]
        wanted = [Source("stack", (name,), piece, len(sources)) for piece in range(len(sources))]
        if sources == wanted:
            return facts | {"layers": layers_of}
    return facts


def _match_layers(stacked_class: Any, separate_class: Any, config: Any) -> dict[str, list[str]]:
    """The linear layers whose transposes are the runs of columns of each stacked parameter."""
    config = copy.deepcopy(config)
    for name, value in vars(config).items():
        if type(value) is int and value > 16:
            vars(config)[name] = value % 13 + 3
    stacked, separate = stacked_class(config), separate_class(config)
    layers = [name for name, layer in separate[0].named_children() if hasattr(layer, "weight")]
    matched: dict[str, list[str]] = {}
    with torch.no_grad():
        for leaf, parameter in stacked.named_parameters():
            count = parameter[0].numel() // separate[0].get_submodule(layers[0]).weight.numel()
            matched[leaf], layers = layers[:count], layers[count:]
            for expert, slab in zip(separate, parameter.normal_(), strict=True):
                for layer, run in zip(matched[leaf], slab.chunk(count, dim=1), strict=True):
                    expert.get_submodule(layer).weight.copy_(run.T)
        # The order was a conjecture, which the results must bear out.
        tokens = torch.randn(len(separate), config.hidden_size)
        found, wanted = separate(tokens).flatten(), stacked(tokens).flatten()
        torch.testing.assert_close(found, wanted, rtol=1e-3, atol=1e-2)
    return matched
