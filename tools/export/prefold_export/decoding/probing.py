"""Runs a model on a few tokens, to learn the shapes of its cache and the best form for it."""

import inspect
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import Any

import torch
from transformers.cache_utils import DynamicCache, DynamicLayer, DynamicSlidingWindowLayer

from ..adapters import base_of, has_adapter
from ..errors import ExportError, failing_as
from ..libraries import is_instance
from ..tracing import evaluating
from . import blocks, calls
from .calls import CACHE_KEYWORDS, Encoded, Form

TOKENS = [[1, 2, 3]]
# The forms differ only in the order of their sums.
TOLERANCE = 1e-3


@dataclass(frozen=True)
class Probe:
    form: Form
    cache: list[torch.Tensor]
    encoded: Encoded | None


def require_key_value_cache(model: Any) -> None:
    if has_adapter(model) and model.active_peft_config.is_prompt_learning:
        raise ExportError("cannot generate with an adapter that adds tokens to the prompt")
    model = base_of(model)
    refuse = partial("cannot generate with {}: {}".format, type(model).__name__)
    if not is_instance(model, "transformers", "PreTrainedModel") or not model.can_generate():
        raise ExportError(refuse("it is not a causal language model of transformers"))
    with failing_as(refuse("its cache cannot be made")):
        kinds = {type(layer) for layer in DynamicCache(config=model.config).layers}
    takes_cache = CACHE_KEYWORDS & inspect.signature(model.forward).parameters.keys()
    if not takes_cache or kinds - {DynamicLayer, DynamicSlidingWindowLayer}:
        raise ExportError(refuse("its state is not just the keys and values of attention"))


def probe(model: Any, source: Mapping[str, torch.Tensor], grows: bool) -> Probe:
    """Chooses the first form in which a step gives the logits of a prompt that is one longer."""
    tokens = torch.tensor(TOKENS)
    mask = torch.ones_like(tokens)

    def attempt(form: Form) -> Probe:
        _, cache, encoded = calls.prefill(model, form, tokens[:, :-1], mask[:, :-1], source)
        past = list(chain(*blocks.examples(cache))) if form is Form.BLOCKS else cache
        got = calls.step(model, form, tokens[:, -1:], mask[:, :-1], past, encoded)[0]
        if not torch.allclose(got, want, 0, TOLERANCE * float(want[want.isfinite()].abs().max())):
            raise ExportError(f"{failure}: a step does not give the logits of a longer prompt")
        return Probe(form, cache, encoded)

    # By this flag, transformers says that the model takes a cache with free places at its end.
    takes_blocks = grows and base_of(model)._can_compile_fullgraph
    failure = f"cannot run {type(model).__name__} with a key-value cache"
    with failing_as(failure), evaluating(model), torch.no_grad():
        want = calls.prefill(model, Form.PLAIN, tokens, mask, source)[0]
        for form in [Form.BLOCKS] * takes_blocks + [Form.GROUPED]:
            # A model that takes its keys for a tensor can fail in any way.
            with suppress(Exception):
                return attempt(form)
        return attempt(Form.PLAIN)
