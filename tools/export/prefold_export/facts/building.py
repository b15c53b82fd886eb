"""Builds models without their weights, under each setting that may change which modules exist."""

import ast
import copy
import functools
import inspect
import sys
import textwrap
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import Any
from unittest import mock

import torch
import transformers
from transformers.initialization import no_init_weights
from transformers.models.auto import auto_factory, modeling_auto

# No other extent of a model is likely to be this one, so it shows which layers the labels size.
LABEL_COUNT = 43
# Bounds the search for one class. What it misses stays unknown.
MOST_VARIANTS = 48

Setting = tuple[str, Any]


def build(model_class: Any, config: Any, **arguments: Any) -> Any:
    """The model on the meta device. Each part that an auto class chose has `chosen_by`."""
    choose, choices = auto_factory._get_model_class, {}

    def record(config: Any, mapping: Any) -> Any:
        chosen = choose(config, mapping)
        choices[chosen, id(config)] = mapping
        return chosen

    with (
        torch.device("meta"),
        no_init_weights(),
        mock.patch.object(auto_factory, "_get_model_class", record),
    ):
        model = model_class(copy.deepcopy(config), **arguments)
    for part in model.modules() if choices else []:
        mapping = choices.get((type(part), id(getattr(part, "config", None))))
        if mapping is not None:
            part.chosen_by = next(name for name, m in auto_mappings().items() if m is mapping)
    return model


@functools.cache
def auto_mappings() -> dict[str, Any]:
    """The classes that each auto class chooses from."""
    autos = {name: auto for name, auto in vars(modeling_auto).items() if name.startswith("Auto")}
    mappings = {name: getattr(auto, "_model_mapping", None) for name, auto in autos.items()}
    return {name: mapping for name, mapping in mappings.items() if mapping is not None}


def default_config(config_class: Any) -> Any:
    try:
        return config_class()
    except Exception:
        # The parts can be any architecture, and are looked up by their own type. Any one will do.
        stand_in = transformers.BertConfig().to_dict()
        return config_class(**{key: dict(stand_in) for key in config_class.sub_configs})


def configs_in(config: Any, path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Any]]:
    yield path, config
    for key, value in vars(config).items():
        if isinstance(value, transformers.PreTrainedConfig):
            yield from configs_in(value, (*path, key))


def variants(
    model_class: Any, config: Any, own_modules: Callable[[Any], Iterable[Any]]
) -> Iterator[Any]:
    """Yields the model as configured, and then with other values of what its constructors test."""
    pending: deque[list[Setting]] = deque([[]])
    seen: set[type] = set()
    tried: set[str] = set()
    while pending:
        settings = pending.popleft()
        try:
            model = build(model_class, changed(config, settings))
        except Exception:
            if settings:
                continue
            raise
        yield model
        for module_class in dict.fromkeys(type(module) for module in own_modules(model)):
            if module_class in seen:
                continue
            seen.add(module_class)
            for setting in _alternatives(module_class, model.config):
                if repr(setting) not in tried and len(tried) < MOST_VARIANTS:
                    tried.add(repr(setting))
                    pending.append([*settings, setting])


def changed(config: Any, settings: list[Setting]) -> Any:
    config = copy.deepcopy(config)
    for _, part in list(configs_in(config)):
        for name, value in settings:
            if name in vars(part):
                # This passes by the validation, which would ask for other settings to agree.
                vars(part)[name] = copy.copy(value)
    return config


def _alternatives(module_class: type, config: Any) -> Iterator[Setting]:
    for names, words in _conditions(module_class):
        for _, part in configs_in(config):
            fields = vars(part)
            tested = [part.attribute_map.get(name, name) for name in names]
            tested = [name for name in tested if name in fields and not name.startswith("_")]
            for name in tested:
                yield from ((name, other) for other in _other_values(fields[name], words))
            # The type of a layer comes from a list, and is tested under another name.
            for name, value in fields.items():
                if isinstance(value, list | tuple) and value and isinstance(value[0], str):
                    is_meant = name in tested or (not tested and name.endswith("_types"))
                    for word in words if is_meant else []:
                        if word not in value:
                            yield name, [word] * len(value)


def _other_values(value: Any, words: list[str]) -> list[Any]:
    if isinstance(value, bool):
        return [not value]
    if words and (value is None or isinstance(value, str)):
        return [word for word in words if word != value]
    if value is None or (isinstance(value, int) and value <= 1):
        return [4]
    return [None, 0] if isinstance(value, int) else []


@functools.cache
def _conditions(module_class: type) -> list[tuple[list[str], list[str]]]:
    """The names and the strings in each choice that the constructor of a class makes."""
    conditions: list[tuple[list[str], list[str]]] = []
    for base in module_class.__mro__:
        is_generic = base.__module__.startswith("torch.") or base is transformers.PreTrainedModel
        if is_generic or "__init__" not in vars(base):
            continue
        with suppress(OSError, TypeError, SyntaxError):
            source = textwrap.dedent(inspect.getsource(vars(base)["__init__"]))
            conditions += _choices(ast.parse(source), vars(sys.modules[base.__module__]))
    return conditions


def _choices(tree: ast.AST, scope: dict[str, Any]) -> Iterator[tuple[list[str], list[str]]]:
    for node in ast.walk(tree):
        words: list[Any] = []
        if isinstance(node, ast.If) and isinstance(node.body[0], ast.Raise):
            continue
        if isinstance(node, ast.If | ast.IfExp):
            test = node.test
        elif isinstance(node, ast.Compare):
            test = node
        elif isinstance(node, ast.Subscript) and isinstance(node.value, ast.Name):
            classes = scope.get(node.value.id)
            if type(classes) is not dict:
                continue
            test, words = node.slice, list(classes)
        else:
            continue
        names = []
        for part in ast.walk(test):
            if isinstance(part, ast.Attribute | ast.Name):
                names.append(part.attr if isinstance(part, ast.Attribute) else part.id)
            elif isinstance(part, ast.Compare):
                constants = [c for side in part.comparators for c in ast.walk(side)]
                words += [c.value for c in constants if isinstance(c, ast.Constant)]
            elif isinstance(part, ast.Call):
                # `getattr(config, "name", default)` names a setting too.
                names += [str(a.value) for a in part.args[1:2] if isinstance(a, ast.Constant)]
        yield names, [word for word in words if isinstance(word, str)]
