"""Asks the loader of transformers under which names a checkpoint may hold each parameter."""

import copy
from collections import Counter
from contextlib import suppress
from typing import Any, NamedTuple

from transformers import core_model_loading as loading
from transformers.conversion_mapping import (
    get_checkpoint_conversion_mapping,
    get_model_conversion_mapping,
)

from .patterns import NUMBER, abstract

# These differ from the numbers of layers, so that the two cannot be confused.
EXPERT_NUMBERS = "1000", "1001"


class Source(NamedTuple):
    """What the loader makes of a tensor.

    `how` is one of:
      rename     it is the parameter `loaded[0]`
      stack      it is one expert's slab of that, and `piece` of `pieces` equal runs of its rows
      split      equal runs of its rows are the parameters `loaded`
      transpose  its last two axes are swapped
      fit        they are swapped only if the parameter has another shape
      other      anything else

    `is_alone` says that the scales of a quantized weight would not be renamed as the weight is.
    """

    how: str
    loaded: tuple[str, ...]
    piece: int = 0
    pieces: int = 1
    is_alone: bool = False


class Loader:
    def __init__(self, model: Any) -> None:
        self.model, self.state = model, model.state_dict()
        self.transforms = get_model_conversion_mapping(model, add_legacy=False)
        self.renamings = [t for t in self.transforms if isinstance(t, loading.WeightRenaming)]
        self.converters = [t for t in self.transforms if isinstance(t, loading.WeightConverter)]

    def load(self, stored: str) -> Source | None:
        name, pattern = loading.rename_source_key(
            stored, self.renamings, self.converters, self.model.base_model_prefix, self.state
        )
        if name not in self.state:
            return Source("rename", (stored,)) if stored in self.state else None
        if pattern is None:
            return Source("rename", (name,), is_alone=self._is_renamed_alone(stored))
        converter = next(c for c in reversed(self.converters) if pattern in c.source_patterns)
        targets = converter.target_patterns
        loaded = tuple(name.replace(targets[0], target) for target in targets)
        match converter.operations:
            case [loading.MergeModulelist(dim=0)] if len(converter.source_patterns) == 1:
                return Source("stack", loaded)
            case [loading.MergeModulelist(dim=0), loading.Concatenate(dim=1)]:
                sources = converter.source_patterns
                return Source("stack", loaded, sources.index(pattern), len(sources))
            case [loading.Chunk(dim=0) as op] if type(op) is loading.Chunk:
                return Source("split", loaded)
            case [loading.Transpose() as op] if {op.dim0, op.dim1} == {
                self.state[name].dim() - 2,
                self.state[name].dim() - 1,
            }:
                return Source("fit" if op.check_dims else "transpose", loaded)
        return Source("other", loaded)

    def _is_renamed_alone(self, stored: str) -> bool:
        if not stored.endswith(".weight"):
            return False
        weight, scale = (
            loading.apply_renamings(stored + s, self.renamings) for s in ("", "_scale")
        )
        return bool(scale != weight + "_scale")

    def spellings(self) -> dict[str, Source]:
        """The names that the model is saved under and those of older checkpoints, as they load."""
        if not self.transforms:
            return {}
        # The first layers and the last stand for the others.
        counts: Counter[str] = Counter()
        totals = Counter(map(abstract, self.state))
        sample, is_uniform = [], not self._depends_on_numbers()
        for name in self.state:
            pattern = abstract(name)
            counts[pattern] += 1
            is_regular = len(NUMBER.findall(name)) == 1 and is_uniform
            if not is_regular or counts[pattern] in (1, 2, totals[pattern]):
                sample.append(name)
        current = [t for t in self.transforms if not isinstance(t, loading.PrefixChange)]
        names = [*sample, *_saved_names(sample, current), *_saved_names(sample, self.transforms)]
        names = sorted(set(names), key=loading.dot_natural_key)
        return {name: source for name in names if (source := self.load(name))}

    def saved_name(self, name: str) -> str:
        current = [t for t in self.transforms if not isinstance(t, loading.PrefixChange)]
        saved = _saved_names([name], current)[0]
        source = self.load(saved)
        return saved if source and (source.how, source.loaded) == ("rename", (name,)) else name

    def _depends_on_numbers(self) -> bool:
        plain = loading.WeightRenaming, loading.WeightConverter, loading.PrefixChange
        return any(
            type(t) not in plain or any(NUMBER.search(p) for p in t.target_patterns)
            for t in self.transforms
        )


def _saved_names(names: list[str], transforms: list[Any]) -> list[str]:
    """Candidates only: the loader has the last word on each."""
    reverse = []
    for transform in reversed(transforms):
        with suppress(Exception):
            reverse.append(copy.deepcopy(transform).reverse_transform())
    renamings = [t for t in reverse if isinstance(t, loading.WeightRenaming)]
    converters = [t for t in reverse if isinstance(t, loading.WeightConverter)]
    saved = []
    for name in names:
        first, pattern = loading.apply_converters(name, converters)
        converted = [first]
        if pattern is not None:
            targets = next(c for c in converters if pattern in c.source_patterns).target_patterns
            converted = [first.replace(targets[0], target) for target in targets]
        for each in converted:
            for index in EXPERT_NUMBERS if "*" in each else ("",):
                saved.append(loading.apply_renamings(each.replace("*", index), renamings))
    return saved


def legacy_suffixes() -> dict[str, str]:
    """The old endings of names, which the loader replaces in every architecture."""
    return {
        transform.source_patterns[0]: transform.target_patterns[0]
        for transform in get_checkpoint_conversion_mapping("legacy")
        if "^" not in transform.source_patterns[0]
    }
