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

    def encode(self, text: str, special: bool = True) -> list[int]:
        try:
            return list(self._tokenizer.encode(text, add_special_tokens=special).ids)
        except TypeError as error:
            # Python makes such a string of an argument that is not in the locale's encoding.
            raise PrefoldError("the prompt is not valid Unicode", 2) from error

    def encode_chat(self, messages: Messages) -> list[int]:
        # A template would take a string for a message without content, and say nothing.
        if not isinstance(messages, Sequence) or not all(isinstance(m, Mapping) for m in messages):
            raise PrefoldError("a prompt is a string, or a list of messages with roles", 2)
        if not self._manifest.chat_template:
            raise PrefoldError(f"{self._manifest.model} has no chat template; give it a string", 2)
        environment = jinja2.sandbox.ImmutableSandboxedEnvironment(
            trim_blocks=True, lstrip_blocks=True, extensions=[jinja2.ext.loopcontrols, _Generation]
        )
        environment.filters["tojson"] = lambda x, **options: json.dumps(
            x, **{"ensure_ascii": False} | options
        )
        try:
            text = environment.from_string(self._manifest.chat_template).render(
                messages=messages,
                tools=None,
                documents=None,
                add_generation_prompt=True,
                raise_exception=_refuse,
                strftime_now=datetime.now().strftime,
                **self._manifest.special_tokens,
            )
        except (jinja2.TemplateError, TypeError) as error:
            _refuse(str(error))
        return self.encode(text, special=False)

    def pad(self, texts: Sequence[Any], length: int | None) -> dict[str, list[list[int]]]:
        """Each text is a string, or a pair of them."""
        try:
            rows = self._tokenizer.encode_batch(list(texts))
        except TypeError as error:
            raise PrefoldError("each text must be a string, or a pair of strings", 2) from error
        length = max([length or 0, *map(len, rows)])
        padding = self._tokenizer.token_to_id(self._manifest.special_tokens.get("pad_token", ""))
        side = "left" if self._manifest.pads_left else "right"
        for row in (row for row in rows if len(row) < length):
            # A classifier may find the end of a text by this token, so no other will do.
            if padding is None:
                raise PrefoldError(
                    f"{self._manifest.model} has no padding token, so each text needs "
                    f"{length} tokens",
                    2,
                )
            row.pad(length, direction=side, pad_id=padding)
        encoded = {
            "input_ids": [row.ids for row in rows],
            "attention_mask": [row.attention_mask for row in rows],
        }
        if self._manifest.gives_token_types:
            encoded["token_type_ids"] = [row.type_ids for row in rows]
        return encoded

    def decode(self, tokens: Iterable[int], after: Sequence[int]) -> Iterator[str]:
        """Yields a piece for each token. It is empty while a character is incomplete."""
        stream = tokenizers.decoders.DecodeStream(list(after), skip_special_tokens=True)
        held: list[int] = []
        for token in tokens:
            held.append(token)
            try:
                piece = stream.step(self._tokenizer, token)
            except Exception:
                # A stray byte spoils the bytes before it too, which the stream cannot take back.
                piece = self._tokenizer.decode(held)
                stream = tokenizers.decoders.DecodeStream(held, skip_special_tokens=True)
            if piece:
                held = []
            yield piece or ""


class _Generation(jinja2.ext.Extension):  # type: ignore[misc, unused-ignore]
    """Templates mark the assistant's words with this tag, for training."""

    tags = {"generation"}  # noqa: RUF012

    def parse(self, parser: Any) -> Any:
        next(parser.stream)
        return parser.parse_statements(("name:endgeneration",), drop_needle=True)


def _refuse(message: str) -> NoReturn:
    raise PrefoldError(f"the chat template refuses the messages: {message}", 2)
