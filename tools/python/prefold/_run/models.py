"""The callables that `prefold.build` returns. NumPy and IREE are imported when one is made."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice, takewhile
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .._process import PrefoldError
from .choosing import Rules
from .manifest import PROGRAM, WEIGHTS, Manifest

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from .text import Messages, Text

MAX_NEW_TOKENS = 256


class _Built:
    def __init__(self, folder: Path, threads: int | None) -> None:
        from .runtime import Program

        self.folder = folder
        self.manifest = Manifest.load(folder)
        is_static = all(None not in shape for _, shape in self.manifest.inputs.values())
        self._program = Program(folder / PROGRAM, folder / WEIGHTS, threads, is_static)

    @cached_property
    def _text(self) -> Text:
        from .text import Text

        return Text(self.folder, self.manifest)

    def _arrays(self, given: dict[str, Any]) -> list[NDArray[Any]]:
        """Returns the first function's inputs in order. A mask defaults to ones, types to zeros."""
        import numpy as np

        inputs, arrays = self.manifest.inputs, []
        try:
            given = {name: np.asarray(value) for name, value in given.items()}
        except (ValueError, TypeError, RuntimeError) as error:
            raise PrefoldError(f"an input is not an array: {error}", 2) from error
        if "input_ids" in given and "attention_mask" in inputs:
            given = {"attention_mask": np.ones(np.shape(given["input_ids"]), int)} | given
        if "input_ids" in given and "token_type_ids" in inputs:
            given = {"token_type_ids": np.zeros(np.shape(given["input_ids"]), int)} | given
        # A tokenizer may give these to a model that has only one type.
        elif not np.asarray(given.get("token_type_ids", 1)).any():
            given = {name: value for name, value in given.items() if name != "token_type_ids"}
        if given.keys() != inputs.keys():
            names = ", ".join(given) or "nothing"
            raise PrefoldError(f"the model takes {', '.join(inputs)}, and not {names}", 2)
        for name, (dtype, shape) in inputs.items():
            array = given[name]
            sizes = zip(shape, array.shape, strict=False)
            if array.ndim != len(shape) or any(size not in (None, got) for size, got in sizes):
                raise PrefoldError(f"{name} has the shape {list(array.shape)}, not {shape}", 2)
            if dtype.startswith("int") and array.size and array.dtype.kind not in "iub":
                raise PrefoldError(f"{name} holds {array.dtype}, not integers", 2)
            # IREE drops the program's own check, and would read outside the table.
            words = self.manifest.vocabularies.get(name)
            if words and ((array < 0) | (array >= words)).any():
                raise PrefoldError(f"{name} has a token that is not from 0 to {words - 1}", 2)
            arrays.append(array.astype(dtype))
        return arrays


class Model(_Built):
    """A compiled encoder, classifier or other model without a cache."""

    def __call__(self, *inputs: Any, **named: Any) -> Any:
        """Takes arrays by position or name, or text. Returns an array, or a tuple of several."""
        results = self.outputs(*inputs, **named)
        return results[0] if len(results) == 1 else results

    def outputs(self, *inputs: Any, **named: Any) -> tuple[NDArray[Any], ...]:
        names = self.manifest.inputs
        texts = [inputs[0]] if inputs and isinstance(inputs[0], str) else inputs and inputs[0]
        if _is_text(texts):
            length = names["input_ids"][1][1] if "input_ids" in names else None
            encoded = self._text.pad(texts, length)
            if "token_type_ids" in encoded and "token_type_ids" not in names:
                named = {"token_type_ids": encoded["token_type_ids"]} | named
            inputs = (*(encoded[name] for name in names if name in encoded), *inputs[1:])
        given = dict(zip(names, inputs, strict=False))
        if len(inputs) > len(names) or given.keys() & named.keys():
            raise PrefoldError(f"the model takes {', '.join(names)}, each once", 2)
        results = self._program("main", self._arrays(given | named))
        return tuple(map(self._program.read, results))


def _is_text(value: Any) -> bool:
    """Looks into lists, and into the pairs in them."""
    while isinstance(value, list | tuple) and value:
        value = value[0]
    return isinstance(value, str)


class Generator(_Built):
    """A compiled language model. It chooses the likeliest token that the model's rules allow."""

    def __call__(
        self, prompt: str | Messages, max_new_tokens: int = MAX_NEW_TOKENS, chat: bool = True
    ) -> str:
        """Returns the answer, without the prompt."""
        return "".join(self.stream(prompt, max_new_tokens, chat))

    def stream(
        self, prompt: str | Messages, max_new_tokens: int = MAX_NEW_TOKENS, chat: bool = True
    ) -> Iterator[str]:
        """Yields the text of each new token, until the model's end token or its last position."""
        if max_new_tokens < 0:
            raise PrefoldError("the number of new tokens cannot be below 0", 2)
        tokens = self.encode(prompt, chat)
        chosen = (token for _, token in islice(self.steps(tokens), max_new_tokens))
        answer = takewhile(lambda token: token not in self.manifest.end_tokens, chosen)
        return self._text.decode(answer, after=self.manifest.decoder_prompt or tokens)

    def encode(self, prompt: str | Messages, chat: bool = True) -> list[int]:
        """A string becomes a user's message if the model has a chat template, and `chat` is set."""
        if not isinstance(prompt, str):
            return self._text.encode_chat(prompt)
        if chat and self.manifest.chat_template:
            return self._text.encode_chat([{"role": "user", "content": prompt}])
        return self._text.encode(prompt)

    def logits(self, tokens: Sequence[int]) -> Iterator[NDArray[Any]]:
        """Yields the logits after the prompt, and then after each chosen token."""
        return (logits for logits, _ in self.steps(tokens))

    def steps(self, tokens: Sequence[int]) -> Iterator[tuple[NDArray[Any], int]]:
        """Yields the model's own logits, each with the token that is chosen from them."""
        import numpy as np

        if not len(tokens):
            raise PrefoldError("the prompt has no tokens", 2)
        start = self.manifest.decoder_prompt
        text, rules = list(start or tokens), Rules(**self.manifest.rules)
        first, ends = len(text), self.manifest.end_tokens

        def prefill() -> list[Any]:
            prompt = {"input_ids": [tokens], "decoder_input_ids": [text]}
            return self._program(
                "prefill", self._arrays(prompt if start else {"input_ids": [text]})
            )

        results = prefill()
        while True:
            logits, length = self._program.read(results[0])[0], len(text)
            text.append(rules.choose(logits, list(tokens), text, first, ends))
            yield logits, text[-1]
            if length == self.manifest.max_tokens:
                return
            if length in self.manifest.switches:
                results = prefill()
            else:
                results = self._program("step", [np.array([text[-1:]], np.int64), *results[1:]])
