"""The files of a built model, and what a run needs to know about it."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from .._process import PrefoldError

PROGRAM = "model.vmfb"
WEIGHTS = "model.safetensors"
TOKENIZER = "tokenizer.json"
MANIFEST = "manifest.json"


@dataclass
class Manifest:
    model: str
    generates: bool
    inputs: dict[str, tuple[str, list[int | None]]]
    """The type and the shape of each input of the first function. None is any size."""
    vocabularies: dict[str, int] = field(default_factory=dict)
    """How many tokens each input of tokens may name."""
    max_tokens: int | None = None
    """How many positions the model has. For an encoder-decoder, these are the decoder's."""
    switches: list[int] = field(default_factory=list)
    """The lengths after which a new token changes the whole cache."""
    end_tokens: list[int] = field(default_factory=list)
    decoder_prompt: list[int] = field(default_factory=list)
    """The tokens that an encoder-decoder's answer starts with."""
    rules: dict[str, Any] = field(default_factory=dict)
    """The settings that `choosing.Rules` follows."""
    chat_template: str | None = None
    special_tokens: dict[str, str] = field(default_factory=dict)
    pads_left: bool = False
    gives_token_types: bool = False
    """Whether the tokenizer tells the model which text of a pair each token is from."""
    error: float | None = None
    """The largest difference from PyTorch that the check found, relative to the largest output."""

    @staticmethod
    def load(folder: Path) -> "Manifest":
        try:
            return Manifest(**json.loads((folder / MANIFEST).read_bytes()))
        except (ValueError, TypeError) as error:
            raise PrefoldError(f"cannot read {folder / MANIFEST}; rebuild it: {error}") from error

    def save(self, folder: Path) -> None:
        (folder / MANIFEST).write_text(json.dumps(asdict(self), indent=2))
