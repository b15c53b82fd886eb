"""Writes a max pooling as a `linalg.generic` if its window has only one place along an axis.

IREE takes that for a plain reduction, so it needs the body that `extrema.py` gives one. Any other
pooling keeps its name, by which Prefold changes its layout.
"""

from typing import Any

from torch_mlir import ir
from torch_mlir.dialects import arith, linalg

from .walking import find_ops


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
