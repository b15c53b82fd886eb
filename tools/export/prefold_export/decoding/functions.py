"""The two functions that generate text.

    @prefill(input_ids, attention_mask) -> logits, state...
    @step(input_ids, state...)          -> logits, state...

The prompt of an encoder-decoder is the encoder's inputs, and then `decoder_input_ids`. The state is
the decoder's mask, then its cache, then what it needs of an encoder. A prompt is padded on the
left. With dynamic shapes, a step makes the mask one longer. With static shapes it drops the oldest
place, so that the padding is the room for new tokens, and asserts that there is some.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import torch
from torch_mlir import ir

from .. import transformers_inputs
from ..adapters import base_of
from ..errors import ExportError
from ..precision import cast
from ..settings import position_limit
from ..signature import Function, Input, Sizes
from ..tensors import change_results
from . import blocks, calls, rotary
from .calls import Encoded, Form
from .probing import Probe, probe, require_key_value_cache

LEFT_PADDING = "prompts that are padded on the left"
ROOM = "a place of padding in each row for the new token; export with a larger --sequence-length"
RESTART = "@prefill to take the whole text when it grows beyond {} tokens, where its keys change"


def functions(model: Any, sizes: Sizes, folder: Path | None = None) -> list[Function]:
    require_key_value_cache(model)
    base, source, own, axis = base_of(model), {}, sizes, "length"
    if base.config.is_encoder_decoder:
        source = _encoder_inputs(base, folder, sizes)
        limit = position_limit(base.config.get_text_config(decoder=True))
        # These decoders cannot skip padding, so their length is always dynamic.
        own = sizes if sizes.dynamic else Sizes(sizes.batch or 1, None, dynamic=True)
        own, axis = replace(own, length=None), "decoder_length"
    else:
        limit = transformers_inputs.token_limit(base)
    length = own.length_within(limit)
    if length < 2:
        raise ExportError("the sequence length must leave room for a prompt and a new token")
    prompt = mask = own.tokens(length, limit, axis)
    if own.dynamic and limit:
        # The new token needs a position too.
        mask = own.tokens(min(length, limit - 1), limit - 1, axis)

    found = probe(model, {name: x.example[:1] for name, x in source.items()}, own.dynamic)
    cache = _cache_inputs(found, own, mask)
    state = {"attention_mask": mask} | cache | _encoded_inputs(found, sizes, source)
    step = {"input_ids": own.input([1], torch.int64)} | state
    switches = rotary.switches(base.config)
    restarts = [RESTART.format(switch) for switch in switches]
    decoder = _Decoder(found, list(source), len(cache), switches)
    if source:
        inputs, checks = source | {"decoder_input_ids": prompt}, []
    else:
        inputs, checks = {"input_ids": prompt, "attention_mask": prompt}, [LEFT_PADDING]
    return [
        Function("prefill", inputs, decoder.prefill, checks, decoder.finish_prefill),
        Function("step", step, decoder.step, restarts, decoder.finish_step)
        if own.dynamic
        else Function("step", step, decoder.sliding_step, [*restarts, ROOM]),
    ]


def _encoder_inputs(model: Any, folder: Path | None, sizes: Sizes) -> dict[str, Input]:
    inputs = next(transformers_inputs.guess(model, folder, sizes), {})
    if not inputs.pop("decoder_input_ids", None):
        raise ExportError(f"the inputs of {type(model).__name__} cannot be guessed")
    return {name: replace(x, example=cast(x.example, torch.float32)) for name, x in inputs.items()}


def _cache_inputs(found: Probe, sizes: Sizes, mask: Input) -> dict[str, Input]:
    # The shapes of keys and values differ too much between models to read from a configuration.
    cache = [x.new_empty(1, x.shape[1], mask.example.shape[1], x.shape[3]) for x in found.cache]
    if found.form is not Form.BLOCKS:
        return _named("", cache, sizes, {2: mask.axes.get(1, "")})
    tails, settled = blocks.examples(cache)
    return _named("recent_", tails, sizes, {}) | _named("", settled, sizes, {2: "blocks"})


def _encoded_inputs(found: Probe, sizes: Sizes, source: Mapping[str, Input]) -> dict[str, Input]:
    if not found.encoded:
        return {}
    mask = source.get("attention_mask")
    # An encoder may shorten its input, so the two lengths need not agree.
    varies = any(axis for x in source.values() for axis in x.axes)
    cache = _named("encoder_", found.encoded.cache, sizes, {2: "encoder_length"} if varies else {})
    return ({"encoder_mask": mask} if mask else {}) | cache


def _named(
    prefix: str, cache: Sequence[torch.Tensor], sizes: Sizes, axes: Mapping[int, str]
) -> dict[str, Input]:
    return {
        f"{prefix}{'values' if k % 2 else 'keys'}{k // 2}": sizes.input(x.shape[1:], x.dtype, axes)
        for k, x in enumerate(cache)
    }


@dataclass(frozen=True)
class _Decoder:
    """A function is what PyTorch traces, and then what its `finish` adds to the program."""

    found: Probe
    source: list[str]
    """The names of the encoder's inputs."""
    cache_size: int
    """How many tensors of the state hold the decoder's own cache."""
    switches: list[int]
    """The lengths that a step cannot make longer."""

    def prefill(self, model: Any, *inputs: torch.Tensor) -> list[torch.Tensor]:
        tokens, mask = (inputs[-1], torch.ones_like(inputs[-1])) if self.source else inputs
        source = dict(zip(self.source, inputs, strict=False))
        logits, cache, encoded = calls.prefill(model, self.found.form, tokens, mask, source)
        results = [logits, mask.clone(), *cache]
        if encoded:
            masks = [] if encoded.mask is None else [encoded.mask.clone()]
            return [*results, *masks, *encoded.cache]
        # The logits are those of the last place. A row without any token only fills the batch.
        return [*results, (mask.amax(1) - mask[:, -1]).sum() == 0]

    def finish_prefill(self, function: Any) -> None:
        def into_blocks(results: list[ir.Value]) -> list[ir.Value]:
            end = 2 + len(self.found.cache)
            return [*results[:2], *blocks.start(results[2:end], results[1]), *results[end:]]

        if self.found.form is Form.BLOCKS:
            change_results(function, into_blocks)

    def step(
        self, model: Any, token: torch.Tensor, mask: torch.Tensor, *rest: torch.Tensor
    ) -> list[torch.Tensor]:
        past, rest = rest[: self.cache_size], rest[self.cache_size :]
        if encoded := self.found.encoded:
            source_mask, rest = (None, rest) if encoded.mask is None else (rest[0], rest[1:])
            encoded = Encoded(source_mask, rest, encoded.width)
        results = calls.step(model, self.found.form, token, mask, past, encoded)
        return [*results, *(mask.sum(1).amax(0) != switch for switch in self.switches)]

    def finish_step(self, function: Any) -> None:
        """Hands on the state that the trace only reads. Returned from there, it would be copied."""
        arguments = zip(function.arguments, function.attributes["arg_attrs"], strict=True)
        inputs = [argument for argument, marks in arguments if "prefold.weight" not in marks]
        end = 2 + self.cache_size

        def complete(results: list[ir.Value]) -> list[ir.Value]:
            if self.found.form is Form.BLOCKS:
                settled = inputs[len(results) : end]
                with ir.InsertionPoint.at_block_begin(function.entry_block):
                    blocks.require_length(settled[0], inputs[1])
                results += blocks.advance(results[2:], settled, results[1])
            return results + inputs[end:]

        change_results(function, complete)

    def sliding_step(
        self, model: Any, token: torch.Tensor, mask: torch.Tensor, *cache: torch.Tensor
    ) -> list[torch.Tensor]:
        results = self.step(model, token, mask[:, 1:], *(past[:, :, 1:] for past in cache))
        # Once a real token is dropped the logits would be wrong, and plausible.
        return [*results, mask[:, 0].sum() == 0]
