"""Guesses a model's inputs, by the library that it comes from."""

from pathlib import Path
from typing import Any

from . import diffusers_inputs, transformers_inputs
from .adapters import base_of
from .errors import ExportError
from .libraries import is_instance
from .signature import Function, Sizes, by_keyword, by_position


def guess(model: Any, folder: Path | None, sizes: Sizes) -> list[Function]:
    """Returns at least one `@main`, the most complete first."""
    guesses, model = [], base_of(model)
    if is_instance(model, "transformers", "PreTrainedModel"):
        guesses = [by_keyword(g) for g in transformers_inputs.guess(model, folder, sizes)]
    elif is_instance(model, "diffusers", "ModelMixin"):
        guesses = [by_keyword(g) for g in diffusers_inputs.guess(model, sizes)]
    elif shape := getattr(model, "pretrained_cfg", {}).get("input_size"):
        shape = [shape[0], *(sizes.image or shape[1:])]
        guesses = [by_position({"image": sizes.input(shape, next(model.parameters()).dtype)})]
    if not guesses:
        raise ExportError(
            f"the inputs of {type(model).__name__} cannot be guessed; "
            "give `example_inputs` to prefold_export.export()"
        )
    return guesses
