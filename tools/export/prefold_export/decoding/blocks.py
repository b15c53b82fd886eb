"""A key-value cache that grows without a copy for each token, and is never changed in place.

A cache of `length` places is `length // BLOCK + 1` blocks, and a tail of the shape of one block:

    keys    [batch, heads, blocks, width, BLOCK]      [batch, heads, width, BLOCK]
    values  [batch, heads, blocks, BLOCK, width]      [batch, heads, BLOCK, width]

The tail is added to the last block, and each place is zero in one of the two. A step writes to a
copy of the tail, and returns the blocks that it was given. Only when the tail is full does it make
longer ones. A trace cannot hold that branch, so these functions add it to the lowered program.
"""

from collections.abc import Sequence

import torch
from torch_mlir import ir
from torch_mlir.dialects import arith, cf, scf

from .. import tensors
from ..tensors import index

BLOCK = 32


def examples(cache: Sequence[torch.Tensor]) -> tuple[list[torch.Tensor], list[torch.Tensor]]:
    """Does in PyTorch what `start` makes the program do."""
    blocks = []
    for k, x in enumerate(cache):
        x = torch.nn.functional.pad(x, (0, 0, 0, BLOCK - x.shape[2] % BLOCK))
        x = x.unflatten(2, (-1, BLOCK))
        blocks.append(x if k % 2 else x.transpose(3, 4))
    return [torch.zeros_like(x[:, :, 0]) for x in blocks], blocks


def start(cache: Sequence[ir.Value], mask: ir.Value) -> list[ir.Value]:
    """Returns the tails and then the blocks, for the keys and values of a prompt."""
    count = _count(tensors.sizes(mask)[1])
    tails, blocks = [], []
    for k, x in enumerate(cache):
        batch, heads, _, width = tensors.sizes(x)
        element = x.type.element_type
        padded = tensors.zeros([batch, heads, arith.muli(count, index(BLOCK)), width], element)
        x = tensors.split_axis(tensors.insert(x, padded, [0] * 4), 2, count, BLOCK)
        if k % 2 == 0:
            turned = tensors.empty([batch, heads, count, width, BLOCK], element)
            x = tensors.generic("bhndt", ["bhntd", "bhndt"], [x, turned], lambda key, _: key)
        blocks.append(x)
        tails.append(tensors.zeros([batch, heads, *x.type.shape[3:]], element))
    return tails + blocks


def require_length(blocks: ir.Value, mask: ir.Value) -> None:
    count, length = tensors.sizes(blocks)[2], tensors.sizes(mask)[1]
    fits = arith.cmpi(arith.CmpIPredicate.eq, count, _count(length))
    cf.assert_(fits, "the program needs the mask and the cache of one state")


def advance(
    tails: Sequence[ir.Value], blocks: Sequence[ir.Value], mask: ir.Value
) -> list[ir.Value]:
    """Returns the blocks after a step. The tails and the mask hold the new token already."""
    filled = arith.remui(tensors.sizes(mask)[1], index(BLOCK))
    is_full = arith.cmpi(arith.CmpIPredicate.eq, filled, index(0))
    branch = scf.IfOp(is_full, [x.type for x in blocks], has_else=True)
    with ir.InsertionPoint(branch.then_block):
        scf.YieldOp([_settle(tail, x) for tail, x in zip(tails, blocks, strict=True)])
    with ir.InsertionPoint(branch.else_block):
        scf.YieldOp(list(blocks))
    return list(branch.results)


def _count(length: ir.Value) -> ir.Value:
    return arith.addi(arith.divui(length, index(BLOCK)), index(1))


def _settle(tail: ir.Value, blocks: ir.Value) -> ir.Value:
    """Adds the tail to the last block, and appends a block of zeros."""
    batch, heads, count, *block = tensors.sizes(blocks)
    at_last = [0, 0, arith.subi(count, index(1)), 0, 0]
    last = tensors.extract(blocks, at_last, [batch, heads, 1, *block])
    last = tensors.generic("bhnij", ["bhij", "bhnij"], [tail, last], arith.addf)
    shape = [batch, heads, arith.addi(count, index(1)), *block]
    longer = tensors.insert(blocks, tensors.zeros(shape, blocks.type.element_type), [0] * 5)
    return tensors.insert(last, longer, at_last)
