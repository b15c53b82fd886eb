"""The two functions that generate text from a causal language model.

    @prefill(input_ids, attention_mask) -> logits, state...
    @step(input_ids, state...)          -> logits, state...

The state is the attention mask, and then the keys and the values of each layer. A prompt is padded
on the left. With dynamic shapes, a step makes the state one longer. With static shapes it drops the
oldest place, so that the padding is the room for new tokens, and asserts that there is some.
"""

import inspect
from functools import partial
from typing import Any

import torch

from .adapters import base_of, has_adapter
from .errors import ExportError, failing_as
from .libraries import is_instance
from .signature import Function, Sizes
from .tracing import evaluating
from .transformers_inputs import token_limit

# transformers is moving from the second name to the first.
CACHE_KEYWORDS = {"cache", "past_key_values"}
LEFT_PADDING = "prompts that are padded on the left"
ROOM = "a place of padding in each row for the new token; export with a larger --sequence-length"


def functions(model: Any, sizes: Sizes) -> list[Function]:
    if has_adapter(model) and model.active_peft_config.is_prompt_learning:
        raise ExportError("cannot generate with an adapter that adds tokens to the prompt")
    _require_key_value_cache(base_of(model))
    limit = token_limit(base_of(model))
    length = sizes.length_within(limit)
    if length < 2:
        raise ExportError("the sequence length must leave room for a prompt and a new token")
    prompt = sizes.tokens(length, limit)

    # The shapes of keys and values differ too much between models to read from a configuration.
    probe = torch.ones(1, 2, dtype=torch.int64)
    failure = f"cannot run {type(model).__name__} with a key-value cache"
    with failing_as(failure), evaluating(model), torch.no_grad():
        _, _, *cache, _ = _prefill(model, probe, probe)
    mask = prompt
    if sizes.dynamic and limit:
        # The new token needs a position too.
        length = min(length, limit - 1)
        mask = sizes.tokens(length, limit - 1)
    step = {"input_ids": sizes.input([1], torch.int64), "attention_mask": mask}
    for k, tensor in enumerate(cache):
        shape = tensor.shape[1], length, tensor.shape[3]
        name = f"{'values' if k % 2 else 'keys'}{k // 2}"
        step[name] = sizes.input(shape, tensor.dtype, {2: "length"})
    prefill = {"input_ids": prompt, "attention_mask": prompt}
    advance, checks = (_growing_step, []) if sizes.dynamic else (_sliding_step, [ROOM])
    return [
        Function("prefill", prefill, _prefill, [LEFT_PADDING]),
        Function("step", step, advance, checks),
    ]


def _require_key_value_cache(model: Any) -> None:
    refuse = partial("cannot generate with {}: {}".format, type(model).__name__)
    if not is_instance(model, "transformers", "PreTrainedModel") or not model.can_generate():
        raise ExportError(refuse("it is not a causal language model of transformers"))
    if model.config.is_encoder_decoder:
        raise ExportError(refuse("it is an encoder-decoder, and only decoders are supported"))
    from transformers.cache_utils import DynamicCache, DynamicLayer, DynamicSlidingWindowLayer

    with failing_as(refuse("its cache cannot be made")):
        kinds = {type(layer) for layer in DynamicCache(config=model.config).layers}
    takes_cache = CACHE_KEYWORDS & inspect.signature(model.forward).parameters.keys()
    if not takes_cache or kinds - {DynamicLayer, DynamicSlidingWindowLayer}:
        raise ExportError(refuse("its state is not just the keys and values of attention"))


def _prefill(model: Any, tokens: torch.Tensor, mask: torch.Tensor) -> list[torch.Tensor]:
    results = _run(model, tokens, mask, (mask.cumsum(1) - 1).clamp(min=0), [])
    # The logits are those of the last place. A row without any token only fills the batch.
    return [*results, (mask.amax(1) - mask[:, -1]).sum() == 0]


def _growing_step(
    model: Any, token: torch.Tensor, mask: torch.Tensor, *cache: torch.Tensor
) -> list[torch.Tensor]:
    longer = torch.cat([mask, torch.ones_like(token)], 1)
    return _run(model, token, longer, mask.sum(1, keepdim=True), list(cache))


def _sliding_step(
    model: Any, token: torch.Tensor, mask: torch.Tensor, *cache: torch.Tensor
) -> list[torch.Tensor]:
    results = _growing_step(model, token, mask[:, 1:], *(past[:, :, 1:] for past in cache))
    # Once a real token is dropped the logits would be wrong, and plausible.
    return [*results, mask[:, 0].sum() == 0]


def _run(
    model: Any,
    tokens: torch.Tensor,
    mask: torch.Tensor,
    positions: torch.Tensor,
    past: list[torch.Tensor],
) -> list[torch.Tensor]:
    from transformers import DynamicCache

    # Without a configuration, every layer keeps all places, and the mask applies any window.
    cache = DynamicCache(zip(past[::2], past[1::2], strict=True))
    accepted = inspect.signature(base_of(model).forward).parameters
    optional = {"position_ids": positions, "logits_to_keep": 1} | dict.fromkeys(
        CACHE_KEYWORDS, cache
    )
    output = model(
        input_ids=tokens,
        attention_mask=mask,
        use_cache=True,
        **{name: value for name, value in optional.items() if name in accepted},
    )
    state = [tensor for layer in cache.layers for tensor in (layer.keys, layer.values)]
    return [output.logits[:, -1].float(), mask.clone(), *state]
