"""Makes static each computed size that is 1 in the trace.

Linalg broadcasts only an axis that is known to be 1. A slice such as `bias[max(0, 1 - length):]`
has one row at every length, but its size is an expression, and a sum would read past that row.
"""

import sympy
import torch
from torch.utils import _pytree as pytree

from .guards import Guards, place_of


def pin_unit_sizes(graph: torch.fx.Graph, guards: Guards) -> None:
    """Gives those axes the size 1 in each node's type, and adds the guard that makes it so."""

    def pin(value: torch.Tensor) -> torch.Tensor:
        units = [size for size in value.shape if _is_computed_unit(size)]
        for size in units:
            guards.setdefault(sympy.Eq(size.node.expr, 1), place_of(node))
        if not units:
            return value
        # The importer prefers this summary to the value.
        node.meta.pop("tensor_meta", None)
        return value.new_empty([1 if _is_computed_unit(size) else size for size in value.shape])

    for node in graph.nodes:
        if node.op == "call_function" and "val" in node.meta:
            node.meta["val"] = pytree.tree_map_only(torch.Tensor, pin, node.meta["val"])


def _is_computed_unit(size: int | torch.SymInt) -> bool:
    return isinstance(size, torch.SymInt) and size.node.hint == 1
