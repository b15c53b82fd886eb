"""Reads the settings that configurations spell in several ways."""

from collections.abc import Mapping

from .errors import ExportError

DEFAULT_SEQUENCE_LENGTH = 128
DTYPES = ("float32", "float16", "bfloat16")
SHORT_DTYPES = dict(zip(("f32", "f16", "bf16"), DTYPES, strict=True))


def height_and_width(size: object, setting: str) -> tuple[int, int]:
    match size:
        case int(side) | [int(side)]:
            return side, side
        case [int(height), int(width)]:
            return height, width
        case Mapping() if size.keys() >= {"height", "width"}:
            return size["height"], size["width"]
    raise ExportError(f"the configuration's {setting} is {size!r}, not one number or two")


def position_limit(config: object) -> int | None:
    """Returns None for a model with relative positions, which may give its limit as -1."""
    for setting in ("max_position_embeddings", "max_target_positions", "max_seq_len"):
        limit = getattr(config, setting, None)
        if isinstance(limit, int) and limit > 0:
            return limit
    return None
