"""Applies a layout. The command knows the patterns, and says what each gives."""

from __future__ import annotations

import re
from functools import cache

import torch

from .._process import PrefoldError, run
from .graph import DTYPES, Node, Shape, element_type, parse_type, tensor_type
from .recipe import quote
from .tensor import LazyTensor, get_node


@cache
def _ask(layout: str, source: str) -> tuple[Shape, str]:
    function = run("layout", [layout, source], {})[0]
    return parse_type(re.findall(r"@layout\(.*\) -> (tensor<.*>)", function)[0])


def relayout(tensor: torch.Tensor, layout: str) -> torch.Tensor:
    node = get_node(tensor)
    shape, element = _ask(layout, node.type)
    if element == element_type(node.dtype):
        dtype = node.dtype
    elif re.fullmatch("i[1-8]", element):
        # Bytes and what is taken out of words have no sign.
        dtype = torch.uint8
    elif element in DTYPES:
        dtype = DTYPES[element]
    else:
        raise PrefoldError(f"the layout gives elements of {element}, which PyTorch lacks")
    result = tensor_type(shape, dtype)
    text = f"$r = prefold.relayout $0 by <{quote(layout)}> : {node.type} -> {result}"
    return LazyTensor(Node(shape, dtype, text, [node]))
