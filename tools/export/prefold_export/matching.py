"""Names a traced model's weights after a checkpoint, comparing their values."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

import torch
from safetensors import safe_open

from .checkpoint import StoredTensor
from .errors import ExportError, failing_as
from .naming import EXTRA_PREFIX, find_in_checkpoint, find_renamed
from .tracing import Weight


def name_weights(
    weights: Sequence[Weight], stored: Mapping[str, StoredTensor], base_prefix: str
) -> list[str]:
    """Returns a name for each weight. One that is not in `stored` belongs in the extra file."""

    def holds(weight: Weight, name: str) -> bool:
        if stored[name].shape != tuple(weight.tensor.shape):
            return False
        with failing_as(f"cannot read {name} in {stored[name].file}"):
            file: Any = safe_open(stored[name].file, "pt")
            tensor = file.get_tensor(name)
        # A float type of another width still matches: `prefold --cast-weights` converts it.
        if tensor.is_floating_point() and weight.tensor.is_floating_point():
            tensor = tensor.to(weight.tensor.dtype)
        return tensor.dtype == weight.tensor.dtype and _same_bits(tensor, weight.tensor)

    # What is not in the state dict is not looked up even if this checkpoint happens to hold it,
    # as old BERT ones hold `position_ids`: the next fine-tune will not.
    found = {
        weight: find_in_checkpoint(weight.aliases, stored, partial(holds, weight), base_prefix)
        for weight in weights
        if weight.in_state_dict
    }
    unclaimed = set(stored).difference(found.values())
    for weight, name in found.items():
        if name is None and (renamed := find_renamed(unclaimed, partial(holds, weight))):
            found[weight] = renamed
            unclaimed.remove(renamed)

    if found and not any(found.values()):
        example = next(iter(found)).aliases[0]
        raise ExportError(
            f"the checkpoint holds none of the model's weights, such as {example}; "
            "load it into the model before exporting"
        )
    return [found.get(weight) or EXTRA_PREFIX + weight.aliases[0] for weight in weights]


def _same_bits(first: torch.Tensor, second: torch.Tensor) -> bool:
    def raw(tensor: torch.Tensor) -> torch.Tensor:
        return tensor.contiguous().reshape(-1).view(torch.uint8)

    return bool(torch.equal(raw(first), raw(second)))
