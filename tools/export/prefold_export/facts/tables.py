"""Gathers the facts of one class of transformers into a table.

A table leaves out what the tables of its parts say. So the line of `LlamaForCausalLM` has a head
and a tie, and names `LlamaModel` for the rest. `expand` puts them together again.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from transformers import CONFIG_MAPPING, PreTrainedModel
from transformers.conversion_mapping import get_checkpoint_conversion_mapping

from . import quantized
from .building import LABEL_COUNT, build, configs_in, default_config, variants
from .kinds import classify, declared_ties, optional_layers
from .patterns import abstract, fill, find, generalizations, generalize, strip_leaf
from .repair import repaired
from .spellings import EXPERT_NUMBERS, Loader, Source

Table = dict[str, Any]
TIE = "tie_word_embeddings"
# Where settings or a whole and its part disagree on a linear layer, the later kind counts.
CAUTION = ["other", "linear", "expert", "head", "classifier", "router", "shared"]


class Tables:
    """The tables derived so far, by the name of their class."""

    def __init__(self) -> None:
        self.tables: dict[str, Table] = {}
        self.failures: dict[str, str] = {}
        self._started: set[str] = set()

    def derive(self, model_class: Any, model_type: str = "") -> str | None:
        """Adds the table of a class, for any configuration, and returns its name.

        A type that borrows the class of another may have its own way to load it. It then gets a
        table of its own, named `Class@type`.
        """
        name = model_class.__name__
        if is_borrowed := bool(model_type) and _borrows(model_type, model_class):
            name += f"@{model_type}"
        if name not in self._started:
            self._started.add(name)
            try:
                config_class = (
                    CONFIG_MAPPING[model_type] if is_borrowed else model_class.config_class
                )
                config = default_config(config_class)
                if is_borrowed:
                    config.model_type = model_type
                self.tables[name] = _Deriver(self, model_class, config).search()
            except Exception as error:
                self.failures[name] = f"{type(error).__name__}: {error}"
        return name if name in self.tables else None

    def derive_exactly(self, model_class: Any, config: Any) -> None:
        """Adds a table that stands alone, for one configuration."""
        deriver = _Deriver(self, model_class, config)
        deriver.observe(build(model_class, deriver.config))
        self.tables[model_class.__name__] = deriver.finish()

    def expand(self, table: Table) -> tuple[dict[str, str], dict[str, Any]]:
        """The kinds by loaded name and the sources by stored name, with the default parts."""
        kinds = {name: kind for kind, names in table.get("kinds", {}).items() for name in names}
        sources = dict(table.get("sources", {}))
        for prefix, part in table.get("parts", {}).items():
            inner_kinds, inner_sources = self.expand(self.tables[part["class"]])
            for name, kind in inner_kinds.items():
                kinds.setdefault(prefix + name, kind)
            for name, source in inner_sources.items():
                sources.setdefault(prefix + name, _prefixed(prefix, source))
        known = {name: name for name in kinds} | sources
        for stored, loaded in table.get("prefixes", []):
            for name, source in known.items():
                if name.startswith(loaded):
                    sources.setdefault(stored + name[len(loaded) :], source)
        return kinds, sources


def _prefixed(prefix: str, source: Any) -> Any:
    if isinstance(source, str):
        return prefix + source
    return source | {"loaded": [prefix + name for name in source["loaded"]]}


def _resolve(sources: dict[str, Any], stored: str) -> Source:
    if not (entry := find(sources, stored)):
        return Source("rename", (stored,))
    source, numbers, leaf = entry
    if isinstance(source, str):
        is_alone = not leaf and stored.endswith(".weight")
        return Source("rename", (fill(source, numbers) + leaf,), is_alone=is_alone)
    loaded = tuple(fill(name, numbers) + leaf for name in source["loaded"])
    return Source(source["how"], loaded, source.get("piece", 0), source.get("pieces", 1))


class _Deriver:
    def __init__(self, tables: Tables, model_class: Any, config: Any) -> None:
        self.tables, self.model_class, self.config = tables, model_class, config
        with suppress(Exception):
            config.num_labels = LABEL_COUNT
        self.table: Table = {}
        self.parts: dict[str, Table] = {}
        self.kinds: dict[str, set[str]] = defaultdict(set)
        self.sources: dict[str, Source] = {}
        self.stacks: dict[str, Table] = {}
        self.ties: dict[str, list[str]] = {}
        self.flags: set[str] = set()
        self.boundaries = {""}
        self.seen: set[int] = set()

    def search(self) -> Table:
        config = repaired(self.model_class, self.config)
        for model in variants(self.model_class, config, self._own_modules):
            if not self.seen:
                self._find_parts(model, model, "")
            self.observe(model)
        return self.finish()

    def _own_modules(self, model: Any) -> Iterator[Any]:
        prefixes = tuple(self.parts)
        return (m for name, m in model.named_modules() if not f"{name}.".startswith(prefixes))

    def _find_parts(self, model: Any, module: Any, prefix: str) -> None:
        for name, child in module.named_children():
            path = f"{prefix}{name}."
            if abstract(path) != path:
                continue
            keys = _path_of_config(model, child)
            if keys is None or not self.tables.derive(type(child)):
                self._find_parts(model, child, path)
                continue
            self.parts[path] = {"class": type(child).__name__}
            if keys:
                self.parts[path]["config"] = list(keys)
                if hasattr(child, "chosen_by"):
                    self.parts[path]["auto"] = child.chosen_by

    def observe(self, model: Any) -> None:
        is_first = not self.seen
        modules = list(model.named_modules())
        outline = hash((*model.state_dict(), *(type(module) for _, module in modules)))
        if outline in self.seen:
            return
        self.seen.add(outline)
        kinds, loader = classify(model), Loader(model)
        if is_first:
            self._observe_class(model)
            kinds |= dict.fromkeys(optional_layers(model), "head")
        self.boundaries |= {f"{n}." for n, m in modules if n and isinstance(m, PreTrainedModel)}
        for name, kind in kinds.items():
            self.kinds[name].add(kind)
            if kind == "stacked" and abstract(name) not in self.stacks:
                whole = name if name in loader.state else f"{name}.weight"
                self.stacks[abstract(name)] = quantized.describe_stack(model, loader, whole)
        for stored, source in loader.spellings().items():
            self.sources.setdefault(stored, source)
        self.flags |= quantized.conversion_flags(loader)
        for target, origin in declared_ties(model).items():
            if abstract(target + origin) == target + origin and target in loader.state:
                self.ties.setdefault(target, [origin, loader.saved_name(target)])
        if quantized.has_weight_buffers(model):
            self.flags.add("cannotDequantize")
        if "readsWeights" not in self.flags and quantized.reads_packed_weights(model, kinds):
            self.flags.add("readsWeights")

    def _observe_class(self, model: Any) -> None:
        self.table["base"] = model.base_model_prefix
        for key, dtype_names in (
            ("f32InF16", "_keep_in_fp32_modules"),
            ("f32", "_keep_in_fp32_modules_strict"),
        ):
            self.table[key] = sorted(getattr(model, dtype_names, None) or [])
        if quantized.runs_encoder_alone(model):
            self.flags.add("runsEncoderAlone")

    def finish(self) -> Table:
        table = self.table | {"parts": self.parts}
        table["kinds"] = self._own_kinds(self.tables.expand(table)[0])
        table["prefixes"] = self._find_prefixes(table)
        table["sources"] = self._own_sources(self.tables.expand(table)[1])
        inherited = {
            prefix + name: stack
            for prefix, part in self._parts_of(table, "")
            for name, stack in part.get("stacks", {}).items()
        }
        table["stacks"] = {n: s for n, s in self.stacks.items() if inherited.get(n) != s}
        if self.ties:
            table |= {"ties": self.ties, "tying": _describe_tying(self.config)}
        table["flags"] = sorted(self.flags)
        for key in "f32", "f32InF16", "flags":
            given = {word for _, part in self._parts_of(table, "") for word in part.get(key, [])}
            table[key] = [word for word in table[key] if word not in given]
        return {key: value for key, value in table.items() if value}

    def _parts_of(self, table: Table, prefix: str) -> Iterator[tuple[str, Table]]:
        for path, part in table.get("parts", {}).items():
            yield prefix + path, self.tables.tables[part["class"]]
            yield from self._parts_of(self.tables.tables[part["class"]], prefix + path)

    def _own_kinds(self, inherited: dict[str, str]) -> dict[str, list[str]]:
        groups: dict[str, dict[str, str]] = defaultdict(dict)
        for name, kinds in self.kinds.items():
            if entry := find(inherited, name):
                kinds = kinds | {entry[0]}
            groups[abstract(name)][name] = _settle(kinds)
        own = defaultdict(list)
        for pattern, members in groups.items():
            # The rank of a tensor tells a linear layer from a norm under the same pattern.
            if kind := _settle(set(members.values())):
                entries = {pattern: kind}
            else:
                entries = generalize(
                    {n: [k for _ in generalizations(n)] for n, k in members.items() if k}
                )
                entries.pop(pattern, None)
                if pattern in inherited:
                    entries = {pattern: "unknown"}
            for name, kind in entries.items():
                if inherited.get(name) != kind:
                    own[kind].append(name)
        return {kind: sorted(names) for kind, names in own.items()}

    def _find_prefixes(self, table: Table) -> list[list[str]]:
        """The other spellings of the start of a part, which hold for any architecture in it."""
        _, sources = self.tables.expand(table)
        votes: Counter[tuple[str, str]] = Counter()
        for stored, source in self.sources.items():
            if _resolve(sources, stored) == source:
                continue
            starts = [0, *(dot.end() for dot in re.finditer(r"\.", stored))]
            candidates = (
                (stored[:start], loaded)
                for loaded in sorted(self.boundaries, key=len)
                if source.loaded[0].startswith(loaded)
                for start in starts
                if _resolve(sources, loaded + stored[start:]) == source
            )
            votes.update([pair for pair in [next(candidates, None)] if pair])
        pairs = [
            pair
            for pair, count in votes.items()
            if count > 1 and abstract("".join(pair)) == "".join(pair)
        ]
        return [list(pair) for pair in sorted(pairs, key=lambda pair: (-len(pair[0]), pair))]

    def _own_sources(self, inherited: dict[str, Any]) -> dict[str, Any]:
        wrong = {
            abstract(strip_leaf(stored))
            for stored, source in self.sources.items()
            if _resolve(inherited, stored) != source
        }
        examples: dict[str, list[Any]] = {}
        for stored, source in self.sources.items():
            if abstract(strip_leaf(stored)) not in wrong:
                continue
            leaf = stored[len(strip_leaf(stored)) :]
            if leaf and not source.is_alone and all(name.endswith(leaf) for name in source.loaded):
                stored = strip_leaf(stored)
                source = source._replace(loaded=tuple(map(strip_leaf, source.loaded)))
            examples[stored] = [_encode(source, numbers) for _, numbers in generalizations(stored)]
        return generalize(examples)


def _borrows(model_type: str, model_class: Any) -> bool:
    own = model_class.config_class
    if model_type == own.model_type or not get_checkpoint_conversion_mapping(model_type):
        return False
    # A class that has other parts is for a part of this type, or the type is for a part of it.
    return bool(CONFIG_MAPPING[model_type].sub_configs.keys() == own.sub_configs.keys())


def _path_of_config(model: Any, part: Any) -> tuple[str, ...] | None:
    """Where the configuration of a part is in that of the model, if it is a model itself."""
    if not isinstance(part, PreTrainedModel):
        return None
    configs = dict(configs_in(model.config))
    paths = [keys for keys, config in configs.items() if config is part.config]
    # A part may work on a copy.
    paths = paths or [keys for keys, config in configs.items() if type(config) is type(part.config)]
    return paths[0] if len(paths) == 1 else None


def _settle(kinds: set[str]) -> str:
    """The kind that is safe for all of these, or none."""
    if kinds <= set(CAUTION):
        return max(kinds, key=CAUTION.index)
    rest = kinds - {"other"}
    return "shared" if "shared" in rest else min(rest) if len(rest) == 1 else ""


def _encode(source: Source, numbers: list[str]) -> Any:
    """A source with `#` for these numbers, or None if its names do not have them in this order."""
    if numbers and numbers[-1] in EXPERT_NUMBERS:
        numbers = numbers[:-1]
    elif source.how == "stack":
        return None
    loaded = []
    for name in source.loaded:
        loaded.append(next((p for p, found in generalizations(name) if found == numbers), None))
    if None in loaded:
        return None
    if source.how == "rename":
        return loaded[0]
    pieces = {"piece": source.piece, "pieces": source.pieces} if source.how == "stack" else {}
    return {"how": source.how, "loaded": loaded} | pieces


def _describe_tying(config: Any) -> Table:
    """The settings of which any one ties, and what holds if the first is not given."""

    def is_tied(changes: dict[tuple[str, ...], bool | None]) -> bool:
        values = config.to_dict()
        for keys, value in changes.items():
            inner = values
            for key in keys:
                inner = inner[key]
            inner.pop(TIE, None)
            inner.update({} if value is None else {TIE: value})
        return bool(getattr(type(config).from_dict(values), TIE, False))

    paths = [keys for keys, _ in configs_in(config)]
    untied = dict.fromkeys(paths, False)
    try:
        if is_tied({**untied}):
            return {"default": True, "settings": []}
        settings = [[*keys, TIE] for keys in paths if not keys or is_tied({**untied, keys: True})]
        return {"default": is_tied({**untied, (): None}), "settings": settings}
    except Exception:
        # The configuration refuses to be untied.
        return {"default": True, "settings": []}
