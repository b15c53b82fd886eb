"""Decides which tensor of the checkpoint each weight of the model is."""

from collections.abc import Callable, Collection, Iterator, Sequence

EXTRA_PREFIX = "extra."


def find_in_checkpoint(
    aliases: Sequence[str],
    stored_names: Collection[str],
    holds_weight: Callable[[str], bool],
    base_prefix: str = "",
) -> str | None:
    """Returns the checkpoint's name for a weight, or None if it has none.

    `aliases` are the weight's names in the model: several if it is tied. `holds_weight` compares
    a stored tensor with the weight, because loaders may change a tensor and keep its name.
    """
    for name in _spellings(aliases, base_prefix):
        if name in stored_names and holds_weight(name):
            return name
    return None


def find_renamed(unclaimed: Collection[str], holds_weight: Callable[[str], bool]) -> str | None:
    """Finds by value a weight that the loader renamed, as `LayerNorm.gamma` to `.weight`.

    Two tensors that are equal here may differ in a fine-tune, so only a sole match counts.
    """
    matches = [name for name in unclaimed if holds_weight(name)]
    return matches[0] if len(matches) == 1 else None


def _spellings(aliases: Sequence[str], base_prefix: str) -> Iterator[str]:
    yield from aliases
    if base_prefix:
        # A model with a head loads a checkpoint of its base model, and the reverse.
        yield from (alias.removeprefix(f"{base_prefix}.") for alias in aliases)
        yield from (f"{base_prefix}.{alias}" for alias in aliases)
