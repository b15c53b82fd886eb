"""Says what each parameter of a built model is, by the class and the place of its module."""

import inspect
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Any
from unittest import mock

from torch import nn
from transformers import PreTrainedModel
from transformers.pytorch_utils import Conv1D

from .building import LABEL_COUNT, build
from .patterns import abstract, strip_leaf


def classify(model: Any) -> dict[str, str]:
    """The kind of each module with a weight, and of each parameter or buffer of another name."""
    kinds = {strip_leaf(name): "other" for name in model.state_dict()}
    modules = dict(model.named_modules(remove_duplicate=False))
    for name, module in modules.items():
        if (weight := module._parameters.get("weight")) is None or weight.dim() != 2:
            continue
        for layer, kind in (nn.Linear, "linear"), (Conv1D, "conv1d"), (nn.Embedding, "embedding"):
            if isinstance(module, layer):
                kinds[name] = kind
    if isinstance(model, PreTrainedModel):
        kinds |= _heads(model, modules, kinds)
        kinds |= {name: "shared" for name in _shared(model) if kinds.get(name, "other") != "other"}
    for name, module in modules.items():
        if count := _count_experts(name, module):
            kinds |= _mixture(name, count, modules, kinds)
    return kinds


def optional_layers(model: Any) -> set[str]:
    """The linear layers that depend on an argument of the constructor, as a pooler does."""

    def linear_layers(model: Any) -> set[str]:
        return {name for name, module in model.named_modules() if isinstance(module, nn.Linear)}

    names: set[str] = set()
    for argument in inspect.signature(type(model).__init__).parameters.values():
        if isinstance(argument.default, bool):
            with suppress(Exception):
                other = build(type(model), model.config, **{argument.name: not argument.default})
                names |= linear_layers(model) ^ linear_layers(other)
    return {name for name in names if abstract(name) == name}


def declared_ties(model: Any) -> dict[str, str]:
    """Each parameter that takes the values of another if the configuration ties them."""
    try:
        with mock.patch.dict(vars(model.config), tie_word_embeddings=True):
            return dict(model.get_expanded_tied_weights_keys())
    except ValueError:
        # The patterns are for modules that this configuration lacks.
        return {}


def _shared(model: Any) -> Iterator[str]:
    """The modules that have several names, or whose ties depend on the number of layers."""
    parameters = list(model.named_parameters(remove_duplicate=False))
    uses = Counter(id(parameter) for _, parameter in parameters)
    simple: set[str] = set()
    for prefix, part in model.named_modules(remove_duplicate=False):
        for pair in declared_ties(part).items() if isinstance(part, PreTrainedModel) else []:
            names = [f"{prefix}.{name}".lstrip(".") for name in pair]
            if any(abstract(name) != name for name in names):
                yield from map(strip_leaf, names)
            else:
                simple.update(names)
    for name, parameter in parameters:
        if uses[id(parameter)] > 1 and name not in simple:
            yield strip_leaf(name)


def _heads(model: Any, modules: dict[str, Any], kinds: dict[str, str]) -> dict[str, str]:
    parts = {name: part for name, part in modules.items() if isinstance(part, PreTrainedModel)}
    outputs = []
    for part in parts.values():
        with suppress(Exception):
            if (output := part.get_output_embeddings()) is not None:
                outputs += list(output.modules())
    heads = {}
    for name in (name for name, kind in kinds.items() if kind == "linear"):
        owner = name
        while owner not in parts:
            owner = owner.rpartition(".")[0]
        base = parts[owner].base_model
        is_beside_base = base is not parts[owner] and isinstance(base, PreTrainedModel)
        if modules[name].out_features == LABEL_COUNT:
            heads[name] = "classifier"
        elif modules[name] in outputs or (is_beside_base and abstract(name) == name):
            heads[name] = "head"
    return heads


def _count_experts(name: str, module: Any) -> int:
    if "expert" not in (name.rpartition(".")[2] + type(module).__name__).lower():
        return 0
    if isinstance(module, nn.ModuleList | nn.ModuleDict):
        return len(module)
    own = [p for p in module.parameters(recurse=False) if p.dim() == 3]
    return len(own[0]) if own else 0


def _mixture(
    experts: str, count: int, modules: dict[str, Any], kinds: dict[str, str]
) -> dict[str, str]:
    found = {}
    for leaf, parameter in modules[experts].named_parameters():
        key = strip_leaf(f"{experts}.{leaf}")
        if parameter.dim() == 3 and "." not in leaf:
            found[key] = "stacked"
        elif kinds.get(key) == "linear":
            found[key] = "expert"
    block = experts.rpartition(".")[0]
    for leaf, parameter in modules[block].named_parameters(prefix=block):
        # A router scores each expert, or the one that all tokens share.
        is_router = parameter.dim() == 2 and len(parameter) in (1, count)
        if is_router and not leaf.startswith(experts + ".") and leaf.endswith(".weight"):
            found[strip_leaf(leaf)] = "router"
    return found
