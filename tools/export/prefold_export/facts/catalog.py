"""Lists the architectures of the libraries, or finds that of a folder, and writes their facts."""

import importlib
import json
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

import torch
import transformers
from transformers.dynamic_module_utils import get_class_from_dynamic_module
from transformers.models.auto.configuration_auto import model_type_to_module_name

from .building import auto_mappings
from .kinds import classify
from .patterns import abstract
from .spellings import legacy_suffixes
from .tables import Table, Tables

VERSION = 1
Facts = dict[str, Any]


def describe_types(model_types: Iterable[str], tables: Tables) -> Facts:
    facts: Facts = {}
    for model_type in model_types:
        with suppress(ImportError):
            config_class = transformers.CONFIG_MAPPING[model_type]
            chosen = _auto_classes(model_type)
            classes = _classes_of(model_type, config_class, chosen)
            names = {c.__name__: name for c in classes if (name := tables.derive(c, model_type))}
            if names:
                facts[f"type {model_type}"] = {
                    "classes": list(names.values()),
                    "auto": {auto: names[c] for auto, c in chosen.items() if c in names},
                }
    return facts | {f"class {name}": table for name, table in tables.tables.items()}


def drop_unused_autos(facts: Facts) -> None:
    """An auto class matters only if some model has it choose a part."""
    tables = [table for key, table in facts.items() if key.startswith("class ")]
    used = {part.get("auto") for table in tables for part in table.get("parts", {}).values()}
    for key, entry in facts.items():
        if key.startswith("type "):
            entry["auto"] = {auto: name for auto, name in entry["auto"].items() if auto in used}


def _auto_classes(model_type: str) -> dict[str, str]:
    chosen = {}
    for auto, mapping in auto_mappings().items():
        if found := mapping._model_mapping.get(model_type):
            chosen[auto] = found if isinstance(found, str) else found[0]
    return chosen


def _classes_of(model_type: str, config_class: type, chosen: dict[str, str]) -> list[Any]:
    package = importlib.import_module(
        f"transformers.models.{model_type_to_module_name(model_type)}"
    )
    found: list[Any] = [getattr(transformers, name, None) for name in chosen.values()]
    for name in getattr(package, "__all__", []):
        if package._class_to_module.get(name, "").startswith("modeling_"):
            candidate = getattr(package, name)
            if getattr(candidate, "config_class", None) is config_class:
                found.append(candidate)
    models = {
        c.__name__: c
        for c in found
        if isinstance(c, type)
        and issubclass(c, transformers.PreTrainedModel)
        and (
            getattr(c, "forward", None) is not torch.nn.Module.forward
            or c.__name__ in chosen.values()
        )
    }
    return [models[name] for name in sorted(models)]


def describe_diffusers(names: Iterable[str] | None = None) -> Facts:
    import diffusers

    facts = {}
    for name in sorted(dir(diffusers.models)) if names is None else names:
        found = getattr(diffusers.models, name, None)
        if isinstance(found, type) and issubclass(found, diffusers.ModelMixin):
            facts[f"diffusers {name}"] = _describe_diffusers_class(found, {})
    return facts


def _describe_diffusers_class(model_class: Any, config: dict[str, Any]) -> Table:
    table: Table = {"f32": sorted(model_class._keep_in_fp32_modules or [])}
    # Some classes have no default configuration. diffusers renames nothing, so f32 is still known.
    with suppress(Exception), torch.device("meta"):
        patterns = defaultdict(set)
        for name, kind in classify(model_class.from_config(config)).items():
            patterns[abstract(name)].add(kind)
        kinds = defaultdict(list)
        for pattern, found in sorted(patterns.items()):
            if len(found := found - {"other"}) == 1:
                kinds[min(found)].append(pattern)
        table["kinds"] = kinds
    return {key: value for key, value in table.items() if value}


def describe_folder(folder: Path, trust_remote_code: bool) -> Facts:
    """The facts of a model as it is configured, or of each model of a pipeline."""
    if (folder / "model_index.json").exists():
        facts: Facts = {}
        for path in sorted(folder.glob("*/config.json")):
            facts |= describe_folder(path.parent, trust_remote_code)
        return facts
    settings = json.loads((folder / "config.json").read_text(encoding="utf-8"))
    if "model_type" not in settings and (name := settings.get("_class_name")):
        import diffusers

        return {f"diffusers {name}": _describe_diffusers_class(getattr(diffusers, name), settings)}
    config = transformers.AutoConfig.from_pretrained(folder, trust_remote_code=trust_remote_code)
    tables, model_type = Tables(), settings["model_type"]
    references = [r for auto, r in settings.get("auto_map", {}).items() if "Model" in auto]
    if references and trust_remote_code:
        classes = [get_class_from_dynamic_module(reference, folder) for reference in references]
    else:
        classes = _classes_of(config.model_type, type(config), _auto_classes(config.model_type))
    errors = []
    for model_class in classes:
        try:
            tables.derive_exactly(model_class, config)
        except Exception as error:
            if model_class.__name__ in (config.architectures or []):
                raise
            errors.append(error)
    if not tables.tables:
        raise errors[0] if errors else ValueError("no class of transformers has its model_type")
    facts = {f"class {name}": table for name, table in tables.tables.items()}
    return facts | {f"type {model_type}": {"classes": sorted(tables.tables), "auto": {}}}


def render(facts: Facts) -> str:
    """One JSON object with one member a line, so that a reader can parse only those it needs.

    A class whose kinds are those of an earlier class has that one's name in their place.
    """
    facts = facts | {"legacy": legacy_suffixes(), "version": VERSION}
    lines, owners = [], dict[str, str]()
    for key, value in sorted(facts.items()):
        if key.startswith("class ") and len(text := _compact(value.get("kinds"))) > 80:
            owner = owners.setdefault(text, key.removeprefix("class "))
            value = value if key == f"class {owner}" else value | {"kinds": owner}
        lines.append(f"{_compact(key)}:{_compact(value)}")
    return "{\n" + ",\n".join(lines) + "\n}\n"


def _compact(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"), sort_keys=True)
