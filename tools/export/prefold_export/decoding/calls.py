"""Calls a model for a prompt or for one token, with the cache as plain tensors."""

import inspect
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

import torch
from transformers import DynamicCache, EncoderDecoderCache
from transformers.cache_utils import DynamicLayer
from transformers.modeling_outputs import BaseModelOutput

from ..adapters import base_of
from ..widening import computing_in_f32
from .blocks import BLOCK
from .layers import BlockLayer, EncoderLayer, GroupedLayer
from .rotary import keeping_frequencies

# transformers is moving from the second name to the first.
CACHE_KEYWORDS = {"cache", "past_key_values"}
Tensors = Sequence[torch.Tensor]


class Form(Enum):
    """How attention reads the cache. Each needs less of the model than the one before."""

    BLOCKS = auto()
    GROUPED = auto()
    PLAIN = auto()


@dataclass(frozen=True)
class Encoded:
    """What a decoder needs of its encoder, once the prompt has run."""

    mask: torch.Tensor | None
    cache: Tensors
    width: int


def prefill(
    model: Any,
    form: Form,
    tokens: torch.Tensor,
    mask: torch.Tensor,
    source: Mapping[str, torch.Tensor],
) -> tuple[torch.Tensor, list[torch.Tensor], Encoded | None]:
    """Returns the logits and the cache. `source` holds the inputs of any encoder."""
    own = _growing_cache(form, [])
    if not source:
        output = _decode(model, own, tokens, mask, (mask.cumsum(1) - 1).clamp(min=0))
        return output.logits[:, -1], _tensors(own), None
    cross = DynamicCache()
    output = _call(model, EncoderDecoderCache(own, cross), {"decoder_input_ids": tokens, **source})
    width = output.encoder_last_hidden_state.shape[-1]
    encoded = Encoded(source.get("attention_mask"), _tensors(cross), width)
    return output.logits[:, -1], _tensors(own), encoded


def step(
    model: Any,
    form: Form,
    token: torch.Tensor,
    mask: torch.Tensor,
    past: Tensors,
    encoded: Encoded | None = None,
) -> list[torch.Tensor]:
    """Returns the logits, the longer mask, and the new cache, or the tails of one in blocks."""
    seen = longer = torch.cat([mask, torch.ones_like(token)], 1)
    if form is Form.BLOCKS:
        pairs = _pairs(past)
        halves = zip(pairs[: len(pairs) // 2], pairs[len(pairs) // 2 :], strict=True)
        own = _cache_of([BlockLayer(tails, blocks, mask.shape[1]) for tails, blocks in halves])
        seen = torch.constant_pad_nd(longer, [0, past[-1].shape[2] * BLOCK - longer.shape[1]])
    else:
        own = _growing_cache(form, past)
    if encoded:
        output = _decode_after_encoder(model, form, own, token, encoded)
    else:
        output = _decode(model, own, token, seen, mask.sum(1, keepdim=True))
    return [output.logits[:, -1], longer, *_tensors(own)]


def _decode(
    model: Any, cache: Any, tokens: torch.Tensor, mask: torch.Tensor, positions: torch.Tensor
) -> Any:
    inputs = {"input_ids": tokens, "attention_mask": mask}
    return _call(model, cache, inputs, position_ids=positions)


def _decode_after_encoder(
    model: Any, form: Form, own: Any, token: torch.Tensor, encoded: Encoded
) -> Any:
    if form is Form.PLAIN:
        cross = _growing_cache(form, encoded.cache)
    else:
        cross = _cache_of([EncoderLayer(*pair) for pair in _pairs(encoded.cache)])
    # With the cache filled, the model reads only the shape of the encoder's result.
    batch, _, length, _ = encoded.cache[0].shape
    result = BaseModelOutput(torch.zeros(batch, length, encoded.width))
    inputs = {"decoder_input_ids": token, "encoder_outputs": result}
    if encoded.mask is not None:
        inputs["attention_mask"] = encoded.mask
    return _call(model, EncoderDecoderCache(own, cross), inputs)


def _call(model: Any, cache: Any, inputs: Mapping[str, Any], **optional: Any) -> Any:
    accepted = inspect.signature(base_of(model).forward).parameters
    optional |= {"logits_to_keep": 1} | dict.fromkeys(CACHE_KEYWORDS, cache)
    with keeping_frequencies(model), computing_in_f32(model):
        return model(
            **inputs,
            use_cache=True,
            **{name: value for name, value in optional.items() if name in accepted},
        )


def _growing_cache(form: Form, past: Tensors) -> Any:
    # Without a configuration, every layer keeps all places, and the mask applies any window.
    cache = DynamicCache()
    cache.layer_class_to_replicate = DynamicLayer if form is Form.PLAIN else GroupedLayer
    for k, (keys, values) in enumerate(_pairs(past)):
        cache.update(keys, values, k)
    return cache


def _cache_of(layers: list[Any]) -> Any:
    cache = DynamicCache()
    cache.layers = layers
    return cache


def _pairs(tensors: Tensors) -> list[list[torch.Tensor]]:
    return [list(tensors[k : k + 2]) for k in range(0, len(tensors), 2)]


def _tensors(cache: Any) -> list[torch.Tensor]:
    return [tensor for layer in cache.layers for tensor in (layer.keys, layer.values)]
