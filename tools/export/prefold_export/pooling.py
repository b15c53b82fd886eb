"""Rewrites a pooling or a convolution whose window has only one place along an axis.

IREE takes that for a plain reduction. So the image must end where the window does, and a max
pooling becomes a `linalg.generic`, to get the body that `extrema.py` gives one. Any other pooling
keeps its name, by which Prefold changes its layout.
"""

import re
from typing import Any

from torch_mlir import ir
from torch_mlir.dialects import arith, linalg

from . import tensors
from .walking import find_ops

# In these, the axes along which the window moves are the last of each operand.
CHANNELS_FIRST = re.compile(r"linalg\.(pooling|(depthwise_)?conv_\dd)_ng?c")


def trim_images(module: ir.Module) -> None:
    for op in find_ops(module, lambda op: bool(CHANNELS_FIRST.match(op.name))):
        image, window = op.operands[0], op.operands[1].type.shape
        ends = {}
        for axis, dilation in enumerate(op.attributes["dilations"], -len(op.attributes["strides"])):
            end = (window[axis] - 1) * dilation + 1
            if op.result.type.shape[axis] == 1 and 0 < end < image.type.shape[axis]:
                ends[axis] = end
        if ends:
            with ir.InsertionPoint(op), op.location:
                sizes = tensors.sizes(image)
                shape = [ends.get(axis, size) for axis, size in enumerate(sizes, -len(sizes))]
                op.operands[0] = tensors.extract(image, [0] * len(shape), shape)


def generalize_global_poolings(module: ir.Module) -> None:
    for pooling in find_ops(module, _is_global):
        with ir.InsertionPoint(pooling), pooling.location:
            pooling.result.replace_all_uses_with(_generalize(pooling))
        pooling.erase()


def _is_global(op: Any) -> bool:
    if op.name != "linalg.pooling_nchw_max":
        return False
    sizes = zip(op.result.type.shape[2:], op.operands[1].type.shape, strict=True)
    return any(places == 1 and window != 1 for places, window in sizes)


def _generalize(pooling: Any) -> ir.Value:
    (sh, sw), (dh, dw) = pooling.attributes["strides"], pooling.attributes["dilations"]
    indices = [f"n, c, h * {sh} + i * {dh}, w * {sw} + j * {dw}", "i, j", "n, c, h, w"]
    maps = [f"affine_map<(n, c, h, w, i, j) -> ({index})>" for index in indices]
    loops = [f"#linalg.iterator_type<{kind}>" for kind in ["parallel"] * 4 + ["reduction"] * 2]
    image, window, start = pooling.operands
    generic = linalg.GenericOp(
        [start.type],
        [image, window],
        [start],
        *(ir.ArrayAttr.get(list(map(ir.Attribute.parse, texts))) for texts in (maps, loops)),
    )
    body = generic.region.blocks.append(*(value.type.element_type for value in pooling.operands))
    element, _, best = body.arguments
    maximum = arith.maxsi if isinstance(best.type, ir.IntegerType) else arith.maximumf
    with ir.InsertionPoint(body):
        linalg.YieldOp([maximum(element, best)])
    return generic.result
