"""LongRoPE, which has one set of frequencies for a short text and another for a long one."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import torch


def switches(config: Any) -> list[int]:
    """Returns each length after which one more token changes the keys of all the others."""
    settings = getattr(config.get_text_config(decoder=True), "rope_parameters", None) or {}
    # A model may have settings for each type of layer.
    groups = [group for group in (settings, *settings.values()) if isinstance(group, dict)]
    long = [group for group in groups if group.get("rope_type") == "longrope"]
    return sorted({group["original_max_position_embeddings"] for group in long})


@contextmanager
def keeping_frequencies(model: torch.nn.Module) -> Iterator[None]:
    """Each call writes its choice to a buffer before it reads it, so a copy serves as well."""
    tables = [part._buffers for part in model.modules() if _is_longrope(part)]
    saved = [(table, name, table[name]) for table in tables for name in table if _is_chosen(name)]
    for table, name, buffer in saved:
        table[name] = buffer.clone()
    try:
        yield
    finally:
        for table, name, buffer in saved:
            table[name] = buffer


def _is_longrope(part: torch.nn.Module) -> bool:
    kind = getattr(part, "rope_type", None)
    return "longrope" in (kind.values() if isinstance(kind, dict) else [kind])


def _is_chosen(name: str) -> bool:
    return name.endswith("inv_freq") and not name.endswith("original_inv_freq")
