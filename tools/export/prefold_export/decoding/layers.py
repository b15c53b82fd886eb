"""The forms that a layer of transformers' cache takes while a function is traced."""

from typing import Any

import torch
from transformers.cache_utils import DynamicLayer

from ..contractions import contract
from .blocks import BLOCK
from .heads import Heads


class GroupedLayer(DynamicLayer):  # type: ignore[misc]
    """Grows by concatenation, and does not repeat its heads."""

    def update(self, *arguments: Any, **options: Any) -> tuple[Heads, Heads]:
        keys, values = super().update(*arguments, **options)
        return Heads.of(keys), Heads.of(values)


class EncoderLayer(DynamicLayer):  # type: ignore[misc]
    """The keys and values that a step's cross-attention reads."""

    def __init__(self, keys: torch.Tensor, values: torch.Tensor) -> None:
        super().__init__()
        self.keys, self.values = map(self._in_place, (keys, values))
        self.is_initialized = True

    def get_seq_length(self) -> int:
        return self.keys.shape[2]

    @staticmethod
    def _in_place(x: torch.Tensor) -> Heads:
        return Heads(
            tuple(x.shape),
            x.shape[1],
            x.dtype,
            lambda weights: contract("bhgt,bhtd->bhgd", weights, x),
            lambda queries: contract("bhgd,bhtd->bhgt", queries, x),
        )


class BlockLayer(DynamicLayer):  # type: ignore[misc]
    """Takes one token into the cache that `blocks` describes. `keys` and `values` are the tails.

    The model sees what a static cache of transformers shows: all places, with the free ones masked.
    """

    def __init__(self, tails: list[torch.Tensor], blocks: list[torch.Tensor], length: int) -> None:
        super().__init__()
        self.keys, self.values = tails
        self._key_blocks, self._value_blocks = blocks
        self._count, self._length = blocks[0].shape[2], length
        self.is_initialized = True

    def get_seq_length(self) -> int:
        return self._length

    def get_mask_sizes(self, query_length: int) -> tuple[int, int]:
        return self._count * BLOCK, 0

    def update(
        self, keys: torch.Tensor, values: torch.Tensor, *_: Any, **__: Any
    ) -> tuple[Heads, Heads]:
        ahead = torch.arange(BLOCK) - (self._length - (self._count - 1) * BLOCK)
        self.keys = _write(self.keys, keys.transpose(2, 3), ahead)
        self.values = _write(self.values, values, ahead[:, None])
        self._length = self._length + 1
        batch, heads, _, width = keys.shape
        places = batch, heads, self._count * BLOCK
        return (
            Heads((*places, width), heads, keys.dtype, None, self._score),
            Heads((*places, values.shape[3]), heads, values.dtype, self._mix, None),
        )

    def _score(self, queries: torch.Tensor) -> torch.Tensor:
        settled = contract("bhgd,bhndt->bhgnt", queries, self._key_blocks)
        recent = contract("bhgd,bhdt->bhgt", queries, self.keys)
        is_last = torch.arange(self._count)[:, None] == self._count - 1
        return (settled + torch.where(is_last, recent.unsqueeze(3), 0.0)).flatten(3)

    def _mix(self, weights: torch.Tensor) -> torch.Tensor:
        weights = weights.reshape(*weights.shape[:3], self._count, BLOCK)
        settled = contract("bhgnt,bhntd->bhgd", weights, self._value_blocks)
        return settled + contract("bhgt,bhtd->bhgd", weights[:, :, :, -1], self.values)


def _write(tail: torch.Tensor, new: torch.Tensor, ahead: torch.Tensor) -> torch.Tensor:
    """Also clears the places after the new one, which may hold the block before."""
    return torch.where(ahead < 0, tail, torch.where(ahead == 0, new, 0.0))
