"""Jobs on checkpoints in lines of PyTorch, which the first call imports. See docs/jobs.md."""

from __future__ import annotations

import sys
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from ._plans import Plan
from ._process import Option, StrPath, run

if TYPE_CHECKING:
    from torch import Tensor

_Tensors = TypeVar("_Tensors")


def _is_watched() -> bool:
    return "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())


def load(path: StrPath) -> dict[str, Tensor]:
    """The tensors of a safetensors file, an index or a folder, as lazy ones. It reads no data."""
    from ._lazy import files

    return files.load(path)


def save(
    tensors: Mapping[str, Tensor],
    path: StrPath,
    *,
    like: StrPath | None = None,
    config: Mapping[str, Any] | None = None,
    recipe: StrPath | None = None,
    dry_run: bool = False,
    **options: Option,
) -> Plan:
    """Computes `tensors` as it writes them to a file or a folder.

    The output gets the other files and the sharding of the folder `like`, with `config` merged into
    its config.json. `recipe` keeps the job. Other keywords are flags of `prefold apply`.
    """
    from ._lazy import files

    options.setdefault("progress", _is_watched() and not options.get("quiet"))
    return files.save(tensors, path, like, config, recipe, dry_run, options)


def compute(tensors: _Tensors, **options: Option) -> _Tensors:
    """Takes a tensor, or lists and dicts of them, and returns the same with ordinary tensors."""
    from torch.utils import _pytree as pytree

    from ._lazy import files
    from ._lazy.tensor import LazyTensor

    options.setdefault("progress", _is_watched() and not options.get("quiet"))
    leaves, structure = pytree.tree_flatten(tensors)
    values = iter(files.compute([x for x in leaves if isinstance(x, LazyTensor)], options))
    leaves = [next(values) if isinstance(x, LazyTensor) else x for x in leaves]
    result: _Tensors = pytree.tree_unflatten(leaves, structure)
    return result


def relayout(tensor: Tensor, layout: str) -> Tensor:
    """A lazy tensor with the elements of `tensor` in `layout`, which is a name or a pattern."""
    from ._lazy import layouts

    return layouts.relayout(tensor, layout)


def layouts() -> dict[str, str]:
    """The pattern of each layout that has a name."""
    lines = run("layout", [], {})[0].splitlines()
    return {name: pattern for name, _, pattern in (line.partition(" = ") for line in lines)}
