"""Turns text into tokens and back as transformers does, which takes seconds to import."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any, NoReturn

import jinja2.ext
import jinja2.sandbox
import tokenizers

from .._process import PrefoldError
from .manifest import TOKENIZER, Manifest

Messages = Sequence[Mapping[str, Any]]


class Text:
    def __init__(self, folder: Path, manifest: Manifest) -> None:
        if not (folder / TOKENIZER).exists():
            raise PrefoldError(f"{manifest.model} has no tokenizer, so it takes only arrays", 2)
        self._tokenizer = tokenizers.Tokenizer.from_file(str(folder / TOKENIZER))
        # The file may ask for either, which transformers overrides too.
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self._manifest = manifest

    def encode(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text).ids)

    def encode_chat(self, messages: Messages) -> list[int]:
        if not self._manifest.chat_template:
            raise PrefoldError(f"{self._manifest.model} has no chat template; give it a string", 2)
        environment = jinja2.sandbox.ImmutableSandboxedEnvironment(
            trim_blocks=True, lstrip_blocks=True, extensions=[jinja2.ext.loopcontrols, _Generation]
        )
        environment.filters["tojson"] = lambda x, **options: json.dumps(
            x, **{"ensure_ascii": False} | options
        )
        text = environment.from_string(self._manifest.chat_template).render(
            messages=messages,
            tools=None,
            documents=None,
            add_generation_prompt=True,
            raise_exception=_refuse,
            strftime_now=datetime.now().strftime,
            **self._manifest.special_tokens,
        )
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)

    def pad(self, texts: Sequence[str], length: int | None) -> dict[str, list[list[int]]]:
        rows = list(map(self.encode, texts))
        length = max([length or 0, *map(len, rows)])
        padding = self._tokenizer.token_to_id(self._manifest.special_tokens.get("pad_token", ""))
        return {
            "input_ids": [row + [padding or 0] * (length - len(row)) for row in rows],
            "attention_mask": [[1] * len(row) + [0] * (length - len(row)) for row in rows],
        }

    def decode(self, tokens: Iterable[int], after: Sequence[int]) -> Iterator[str]:
        """Yields a piece for each token. It is empty while a character is incomplete."""
        stream = tokenizers.decoders.DecodeStream(list(after), skip_special_tokens=True)
        return (stream.step(self._tokenizer, token) or "" for token in tokens)


class _Generation(jinja2.ext.Extension):  # type: ignore[misc, unused-ignore]
    """Templates mark the assistant's words with this tag, for training."""

    tags = {"generation"}  # noqa: RUF012

    def parse(self, parser: Any) -> Any:
        next(parser.stream)
        return parser.parse_statements(("name:endgeneration",), drop_needle=True)


def _refuse(message: str) -> NoReturn:
    raise PrefoldError(f"the chat template refuses the messages: {message}", 2)
