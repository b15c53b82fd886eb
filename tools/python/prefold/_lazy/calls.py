"""Finds the rule for a call that makes new tensors, and applies it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import torch

from .._process import PrefoldError
from . import assembly, composites, reductions, resampling
from .builders import cast, pointwise
from .elementwise import FORMULAS, PREDICATES, PROMOTING
from .graph import Node
from .scalars import Body, Operand, Scalar
from .trials import map_tensors, shrink, shrink_extents, strides_like, try_op

_RULES: dict[str, Callable[..., Any]] = {**reductions.RULES, **assembly.RULES}
_COMPOSITES: dict[str, Callable[..., Any]] = {**composites.RULES, **resampling.RULES}
# A trial has answered these, or they change no value.
_SETTLED = (
    "dtype",
    "layout",
    "device",
    "pin_memory",
    "memory_format",
    "non_blocking",
    "sparse_grad",
)
_MOST_REMEMBERED = 4096
NAMES = frozenset((*FORMULAS, *_RULES, *_COMPOSITES, *assembly.UNTRIED_RULES))

# A node, and the strides that it would have in memory.
Result = tuple[Node, list[int]]
_trials: dict[str, list[torch.Tensor]] = {}
_lowered: dict[str, Node] = {}


def _describe(tensor: torch.Tensor) -> object:
    return tensor.shape, tensor.stride(), tensor.dtype


def _apply_formula(
    name: str, dtype: torch.dtype, args: Sequence[Any], options: dict[str, Any], nodes: list[Node]
) -> Node:
    def formula(b: Body, *scalars: Scalar) -> Operand:
        rest = iter(scalars)
        return FORMULAS[name](b, *map_tensors(lambda _: next(rest), args), **options)

    common = dtype
    if name in PROMOTING:
        common = torch.result_type(*map_tensors(shrink, args))
    elif name in PREDICATES:
        common = args[0].dtype
    return pointwise(nodes, dtype, formula, common)


def call(
    name: str,
    op: Any,
    args: Sequence[Any],
    kwargs: dict[str, Any],
    get_node: Callable[[torch.Tensor], Node],
) -> list[Result]:
    if torch.device(kwargs.get("device") or "cpu").type != "cpu":
        raise PrefoldError("a lazy tensor stays on the CPU; drop the device")
    options = {key: value for key, value in kwargs.items() if key not in _SETTLED}
    operands = [] if name in _COMPOSITES else map_tensors(get_node, args)
    if name == "masked_fill":
        assembly.check_fill(args[0].dtype, operands[2])
    if name in assembly.UNTRIED_RULES:
        node = assembly.UNTRIED_RULES[name](args[0].dtype, *operands, **options)
        return [(node, strides_like(node.shape, shrink(args[0]).clone()))]

    # The layers of a model make the same calls, and each is tried and lowered once.
    small = shrink_extents(name, args)
    key = repr((name, map_tensors(_describe, small), kwargs, torch.get_default_dtype()))
    if len(_trials) > _MOST_REMEMBERED:
        _trials.clear()
        _lowered.clear()
    if key not in _trials:
        # One is a safe divisor, and zero a safe index.
        _trials[key] = try_op(op, small, kwargs, value=int(name in FORMULAS))
    tried = _trials[key]
    dtype = tried[0].dtype
    made: Node | tuple[Node, ...]
    if name in _COMPOSITES:
        given = _COMPOSITES[name](dtype, *args, **options)
        tensors = zip(given if isinstance(given, tuple) else [given], tried, strict=True)
        made = tuple(cast(get_node(tensor), model.dtype) for tensor, model in tensors)
    elif name not in FORMULAS:
        made = _RULES[name](dtype, *operands, **options)
    else:
        nodes = [operand for operand in operands if isinstance(operand, Node)]
        if key not in _lowered:
            _lowered[key] = _apply_formula(name, dtype, args, options, nodes).repeat_on([])
        # An empty result reads nothing.
        made = _lowered[key].repeat_on(nodes if _lowered[key].count else [])
    pairs = zip(made if isinstance(made, tuple) else [made], tried, strict=True)
    return [(node, strides_like(node.shape, model)) for node, model in pairs]
