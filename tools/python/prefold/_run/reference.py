"""Compares a built model with the same checkpoint in PyTorch."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
import torch
from prefold_export import loading, precision
from prefold_export.decoding.blocks import BLOCK
from prefold_export.errors import failing_as
from torch.utils import _pytree as pytree

from .._process import PrefoldError
from .facts import Facts
from .models import Generator, Model

PROMPT = "What is the capital of France?"
# Enough for the cache to start a new block.
NEW_TOKENS = BLOCK + 1
LENGTH = 8
# Relative to the largest output. A wrong program is off by about 1.
TOLERANCE = 2e-3
NARROW_TOLERANCE = 1e-1


def check(facts: Facts, folder: Path, adapter: Path | None, dtype: str | None, out: Path) -> float:
    """Returns the error, or raises if it is more than rounding explains."""
    module = loading.load_plain(folder, adapter, precision.resolve(dtype), facts.generates).eval()
    with failing_as(f"cannot check {facts.name} against PyTorch"), torch.no_grad():
        if facts.generates:
            # The program computes in f32, whatever the type of its weights.
            wide = torch.nn.Module.float(module)
            pairs, tolerance = _generate(Generator(out, 1), wide, facts), TOLERANCE
        else:
            pairs = _call(Model(out, 1), module)
            tolerance = TOLERANCE if dtype == "float32" else NARROW_TOLERANCE
    error = float(np.max([_error(got, want.double().numpy()) for got, want in pairs]))
    if not error <= tolerance:
        raise PrefoldError(
            f"the compiled {facts.name} differs from PyTorch by {error:.1e} of the largest output, "
            f"which is over {tolerance}; nothing was kept"
        )
    return error


def _generate(built: Generator, module: Any, facts: Facts) -> Sequence[tuple[Any, Any]]:
    if built.manifest.chat_template:
        messages = [{"role": "user", "content": PROMPT}]
        prompt = facts.tokenizer.apply_chat_template(messages, add_generation_prompt=True)
    else:
        prompt = facts.tokenizer(PROMPT)
    if (tokens := built.encode(PROMPT)) != prompt["input_ids"]:
        raise PrefoldError(f"the prompt is {tokens}, and in transformers {prompt['input_ids']}")

    steps = list(islice(built.steps(tokens), NEW_TOKENS))
    logits, chosen = np.stack([row for row, _ in steps]), [token for _, token in steps[:-1]]
    start = built.manifest.decoder_prompt
    text, want = (start or tokens) + chosen, []
    done = len(start or tokens) - 1
    # One pass gives the logits of all shorter texts, but only back to a switch of frequencies.
    for end in [*(n for n in built.manifest.switches if done < n < len(text)), len(text)]:
        inputs = {"input_ids": tokens} | {"decoder_input_ids" if start else "input_ids": text[:end]}
        output = module(**{name: torch.tensor([ids]) for name, ids in inputs.items()})
        want.append(output.logits[0, done - end :])
        done = end
    return [(logits, torch.cat(want))]


def _call(built: Model, module: Any) -> Sequence[tuple[Any, Any]]:
    random, inputs = torch.Generator().manual_seed(0), {}
    for name, (kind, sizes) in built.manifest.inputs.items():
        dtype, shape = getattr(torch, kind), [size or LENGTH for size in sizes]
        if dtype.is_floating_point:
            inputs[name] = torch.randn(shape, generator=random).to(dtype)
        elif words := built.manifest.vocabularies.get(name):
            inputs[name] = torch.randint(words, shape, generator=random)
        else:
            inputs[name] = torch.ones(shape, dtype=dtype)
    if (mask := inputs.get("attention_mask")) is not None:
        # A program that ignores its mask would agree on a text without padding.
        mask[-1, mask.shape[1] // 2 + 1 :] = 0
    got = built.outputs(*(x.double() if x.is_floating_point() else x for x in inputs.values()))
    output = module(inputs["image"]) if "image" in inputs else module(**inputs)
    want = [leaf for leaf in pytree.tree_leaves(output) if isinstance(leaf, torch.Tensor)]
    return list(zip(got, want, strict=True))


def _error(got: Any, want: Any) -> float:
    if got.shape != want.shape:
        return np.inf
    # Equal infinities agree, and a NaN agrees with nothing.
    difference = np.subtract(got.astype(float), want, where=got != want, out=np.zeros(want.shape))
    return float(np.abs(difference).max() / (np.abs(want[np.isfinite(want)]).max(initial=0) or 1))
