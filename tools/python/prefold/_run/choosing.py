"""Chooses the next token as transformers does without sampling or beams."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from numpy.typing import NDArray


@dataclass(frozen=True)
class Rules:
    """The settings of a generation configuration, under their names there."""

    sequence_bias: list[tuple[list[int], float]] = field(default_factory=list)
    encoder_repetition_penalty: float = 1.0
    repetition_penalty: float = 1.0
    no_repeat_ngram_size: int = 0
    encoder_no_repeat_ngram_size: int = 0
    bad_words_ids: list[list[int]] = field(default_factory=list)
    min_length: int = 0
    min_new_tokens: int | None = None
    forced_bos_token_id: int | None = None
    suppress_tokens: list[int] = field(default_factory=list)
    begin_suppress_tokens: list[int] = field(default_factory=list)

    def choose(
        self, logits: NDArray[Any], prompt: list[int], text: list[int], start: int, ends: list[int]
    ) -> int:
        """`text` is all that the decoder has read, and the answer begins at its place `start`."""
        if self.forced_bos_token_id is not None and len(text) == 1:
            return self.forced_bos_token_id
        scores = logits.copy()
        for words, bias in self.sequence_bias:
            if _ends_with(text, words[:-1]):
                scores[words[-1]] += bias
        _penalize(scores, prompt, 1 / self.encoder_repetition_penalty)
        _penalize(scores, text, self.repetition_penalty)
        banned = [token for token in self._banned(prompt, text, start, ends) if token < len(scores)]
        scores[banned] = -float("inf")
        return int(scores.argmax())

    def _banned(
        self, prompt: list[int], text: list[int], start: int, ends: list[int]
    ) -> Iterator[int]:
        phrases = [words for words in self.bad_words_ids if words[1:] or words[0] not in ends]
        phrases += _ngrams(text, self.no_repeat_ngram_size)
        phrases += _ngrams(prompt, self.encoder_no_repeat_ngram_size)
        yield from (words[-1] for words in phrases if _ends_with(text, words[:-1]))
        yield from self.suppress_tokens
        shortest = self.min_length if self.min_new_tokens is None else start + self.min_new_tokens
        if len(text) < shortest:
            yield from ends
        # A forced token does not count as the beginning.
        if len(text) == start + (start == 1 and self.forced_bos_token_id is not None):
            yield from self.begin_suppress_tokens


def _penalize(scores: NDArray[Any], tokens: Sequence[int], penalty: float) -> None:
    if penalty != 1:
        # An encoder may have tokens that its decoder lacks.
        places = [token for token in set(tokens) if token < len(scores)]
        seen = scores[places]
        scores[places] = seen.clip(max=0) * penalty + seen.clip(min=0) / penalty


def _ngrams(tokens: list[int], size: int) -> list[list[int]]:
    return [tokens[k : k + size] for k in range(len(tokens) - size + 1)] if size > 0 else []


def _ends_with(text: list[int], words: list[int]) -> bool:
    return not words or text[-len(words) :] == words
