"""The formula of each elementwise op, as the vector loop of PyTorch's CPU kernel has it."""

from __future__ import annotations

import math
from functools import partial

import torch

from .._process import PrefoldError
from .builders import Formula
from .scalars import Body, Number, Operand, Scalar

COMPARISONS = ("eq", "ne", "lt", "le", "gt", "ge")
# These give truth values, but promote their operands as arithmetic does.
PROMOTING = (*COMPARISONS, "logical_and", "logical_or", "logical_xor")
# These compute in the type of their first operand, and not in that of their result.
PREDICATES = ("isnan", "isinf", "signbit")


def _multiply_add(b: Body, x: Scalar, y: Scalar, z: Scalar) -> Scalar:
    if x.dtype.is_floating_point:
        return b.call("math.fma", x, y, z)
    return b.binary("add", b.binary("mul", x, y), z)


def _add(b: Body, x: Operand, y: Operand, alpha: Number = 1) -> Scalar:
    if b.common == torch.bool:
        alpha = bool(alpha)
    if alpha in (1, -1):
        return b.binary("add" if alpha == 1 else "sub", b.promote(x), b.promote(y))
    return _multiply_add(b, b.promote(y), b.promote(alpha), b.promote(x))


def _stays_wide(b: Body, y: Operand) -> bool:
    """A factor or a divisor of one element is not rounded to a 16-bit type first."""
    is_uniform = not isinstance(y, Scalar) or y.is_uniform
    return is_uniform and b.common in (torch.float16, torch.bfloat16)


def _scale(op: str, b: Body, x: Operand, y: Operand) -> Scalar:
    return b.binary(op, b.promote(x), b.widen(y) if _stays_wide(b, y) else b.promote(y))


def _is_rounded_up(b: Body, rest: Scalar, divisor: Scalar) -> Scalar:
    """Did a division that left `rest` round a negative quotient towards zero?"""
    differ = b.binary("xor", b.compare("lt", rest, 0), b.compare("lt", divisor, 0))
    return b.binary("and", b.compare("ne", rest, 0), differ)


def _divide_floats(b: Body, x: Operand, y: Operand, rounding_mode: str) -> Scalar:
    """The floor is that of the exact quotient, as in Python: 1 // 0.1 is 9."""
    rounded = b.widen if _stays_wide(b, y) else b.promote
    x, y = b.promote(x), rounded(y)
    quotient = rounded(b.binary("div", x, y))
    if rounding_mode == "trunc":
        return b.call("math.trunc", quotient)
    rest = b.binary("rem", x, y)
    near = rounded(b.binary("div", rounded(b.binary("sub", x, rest)), y))
    near = b.select(_is_rounded_up(b, rest, y), rounded(b.binary("sub", near, 1)), near)
    whole = b.call("math.floor", near)
    is_short = b.compare("gt", rounded(b.binary("sub", near, whole)), 0.5)
    whole = b.select(is_short, b.binary("add", whole, 1), whole)
    whole = b.select(b.compare("eq", near, 0), b.call("math.copysign", near, quotient), whole)
    return b.select(b.compare("eq", y, 0), quotient, whole)


def _divide(b: Body, x: Operand, y: Operand, rounding_mode: str | None = None) -> Scalar:
    if rounding_mode is None:
        return _scale("div", b, x, y)
    if b.common.is_floating_point:
        return _divide_floats(b, x, y, rounding_mode)
    x, y = b.promote(x), b.promote(y)
    quotient = b.binary("div", x, y)
    if rounding_mode == "trunc":
        return quotient
    return b.binary("sub", quotient, _is_rounded_up(b, b.binary("rem", x, y), y))


def _remainder(b: Body, x: Operand, y: Operand) -> Scalar:
    y = b.promote(y)
    rest = b.binary("rem", b.promote(x), y)
    return b.select(_is_rounded_up(b, rest, y), b.binary("add", rest, y), rest)


def _lerp(b: Body, start: Scalar, end: Scalar, weight: Operand) -> Scalar:
    start, end = b.promote(start), b.promote(end)
    span = b.binary("sub", end, start)
    if not isinstance(weight, Scalar):
        is_near = abs(torch.tensor(weight, dtype=span.dtype, device="cpu").item()) < 0.5
        factor = b.widen(weight) if is_near else b.binary("sub", b.widen(weight), 1)
        return b.call("math.fma", factor, span, start if is_near else end)
    weight = b.promote(weight)
    near = b.compare("lt", b.call("math.absf", weight), 0.5)
    factor = b.select(near, weight, b.binary("sub", weight, 1))
    return b.call("math.fma", factor, span, b.select(near, start, end))


def _reciprocal(b: Body, x: Operand) -> Scalar:
    return b.binary("div", b.widen(1), b.promote(x))


def _rsqrt(b: Body, x: Operand) -> Scalar:
    return b.binary("div", b.widen(1), b.call("math.sqrt", b.promote(x)))


def _power(b: Body, x: Operand, y: Operand) -> Scalar:
    x = b.promote(x)
    if not x.dtype.is_floating_point:
        if isinstance(y, Scalar):
            raise PrefoldError("a lazy integer cannot be an exponent; use << or a float base")
        return b.call("math.ipowi", x, b.promote(y))
    if y in (2, 3, -2):
        square = b.binary("mul", x, x)
        if b.common == torch.bfloat16:
            square = b.promote(square)
        if y == -2:
            return b.binary("div", b.widen(1), square)
        return square if y == 2 else b.binary("mul", square, x)
    if y == -1:
        return _reciprocal(b, x)
    # A root differs from a power at -0 and -inf, and f16 takes the power.
    if y in (0.5, -0.5) and b.common != torch.float16:
        return b.call("math.sqrt", x) if y == 0.5 else _rsqrt(b, x)
    return b.call("math.powf", x, b.promote(y))


def _clamp(b: Body, x: Scalar, low: Operand | None = None, high: Operand | None = None) -> Scalar:
    x = b.promote(x)
    for relation, given in ("lt", low), ("gt", high):
        if given is not None:
            bound = b.promote(given)
            beyond = b.binary("or", b.compare(relation, x, bound), b.compare("ne", bound, bound))
            x = b.select(beyond, bound, x)
    return x


def _clamp_either(
    b: Body, x: Scalar, low: Operand | None = None, high: Operand | None = None
) -> Scalar:
    """Unlike `clamp_min` and `clamp_max`, this passes over a lone bound that is the number NaN."""
    bounds = [bound for bound in (low, high) if bound is not None]
    if len(bounds) == 1 and isinstance(bounds[0], float) and math.isnan(bounds[0]):
        return b.promote(x)
    return _clamp(b, x, low, high)


def _sign(b: Body, x: Scalar) -> Scalar:
    x = b.promote(x)
    return b.binary("sub", b.widen(b.compare("gt", x, 0)), b.compare("lt", x, 0))


def _negate(b: Body, x: Scalar) -> Scalar:
    x = b.promote(x)
    return b.call("arith.negf", x) if x.dtype.is_floating_point else b.binary("sub", b.widen(0), x)


def _absolute(b: Body, x: Scalar) -> Scalar:
    x = b.promote(x)
    # The kernel for fp8 negates what is below zero, so -0 keeps its sign.
    if x.dtype.is_floating_point and b.common.itemsize > 1:
        return b.call("math.absf", x)
    return b.select(b.compare("lt", x, 0), _negate(b, x), x)


def _round(op: str, b: Body, x: Scalar, decimals: int = 0) -> Scalar:
    if decimals:
        raise PrefoldError("a lazy tensor is rounded to whole numbers only; scale it first")
    return b.call(f"math.{op}", b.promote(x)) if x.dtype.is_floating_point else x


def _shift(op: str, b: Body, x: Operand, amount: Operand) -> Scalar:
    """An amount that is negative or too large shifts every bit out."""
    x, most = b.promote(x), 8 * b.common.itemsize - 1
    if not isinstance(amount, Scalar) and 0 <= amount <= most:
        return b.binary(op, x, amount)
    amount = b.bitcast(b.promote(amount), getattr(torch, f"uint{most + 1}"))
    shifted = b.binary(op, x, b.binary("min", amount, most))
    if op == "shr" and x.dtype.is_signed:
        return shifted
    return b.select(b.compare("gt", amount, most), 0, shifted)


def _nan_to_num(
    b: Body,
    x: Scalar,
    nan: float | None = None,
    posinf: float | None = None,
    neginf: float | None = None,
) -> Scalar:
    if not x.dtype.is_floating_point:
        return x
    x, most = b.promote(x), torch.finfo(b.common).max
    y = b.select(b.compare("ne", x, x), 0 if nan is None else nan, x)
    y = b.select(b.compare("eq", x, torch.inf), most if posinf is None else posinf, y)
    return b.select(b.compare("eq", x, -torch.inf), -most if neginf is None else neginf, y)


def _is_infinite(b: Body, x: Scalar) -> Operand:
    return x.dtype.is_floating_point and b.compare("eq", _absolute(b, x), torch.inf)


def _has_sign_bit(b: Body, x: Scalar) -> Scalar:
    x = b.promote(x)
    if x.dtype.is_floating_point:
        x = b.call("math.copysign", b.widen(1), x)
    return b.compare("lt", x, 0)


def _sigmoid(b: Body, x: Scalar) -> Scalar:
    return b.binary("div", b.widen(1), b.binary("add", b.call("math.exp", _negate(b, x)), 1))


def _where(b: Body, condition: Scalar, yes: Operand, no: Operand) -> Scalar:
    return b.select(b.cast(condition, torch.bool), yes, b.cast(no, b.common))


def _binary(op: str, b: Body, x: Operand, y: Operand) -> Scalar:
    return b.binary(op, b.promote(x), b.promote(y))


def _compare(relation: str, b: Body, x: Operand, y: Operand) -> Scalar:
    return b.compare(relation, b.promote(x), b.promote(y))


def _logical(op: str, b: Body, x: Operand, y: Operand) -> Scalar:
    return b.binary(op, b.cast(b.promote(x), torch.bool), b.promote(y))


def _function(name: str, b: Body, *operands: Operand) -> Scalar:
    return b.call(f"math.{name}", *map(b.promote, operands))


_FUNCTIONS = (
    *("sqrt", "exp", "exp2", "expm1", "log", "log2", "log10", "log1p", "erf", "copysign"),
    *("sin", "cos", "tan", "asin", "acos", "atan", "atan2", "sinh", "cosh", "tanh"),
)

FORMULAS: dict[str, Formula] = {
    "add": _add,
    "sub": lambda b, x, y, alpha=1: _add(b, x, y, -alpha),
    "rsub": lambda b, x, y, alpha=1: _add(b, y, x, -alpha),
    "mul": partial(_scale, "mul"),
    "div": _divide,
    "floor_divide": partial(_divide, rounding_mode="floor"),
    "remainder": _remainder,
    "fmod": partial(_binary, "rem"),
    "lerp": _lerp,
    "addcmul": lambda b, x, y, z, value=1: _multiply_add(
        b, b.binary("mul", b.widen(value), b.promote(y)), b.promote(z), b.promote(x)
    ),
    "addcdiv": lambda b, x, y, z, value=1: b.binary(
        "add", b.promote(x), b.binary("div", b.binary("mul", b.promote(y), value), b.promote(z))
    ),
    "pow": _power,
    "reciprocal": _reciprocal,
    "rsqrt": _rsqrt,
    "sigmoid": _sigmoid,
    "neg": _negate,
    "abs": _absolute,
    "sign": _sign,
    "sgn": _sign,
    "maximum": partial(_binary, "max"),
    "minimum": partial(_binary, "min"),
    "clamp": _clamp_either,
    "clamp_min": _clamp,
    "clamp_max": lambda b, x, high: _clamp(b, x, None, high),
    "relu": lambda b, x: _clamp(b, x, 0),
    "round": partial(_round, "roundeven"),
    "where": _where,
    "masked_fill": lambda b, x, mask, value: _where(b, mask, value, x),
    "nan_to_num": _nan_to_num,
    "isnan": lambda b, x: _compare("ne", b, x, x),
    "isinf": _is_infinite,
    "signbit": _has_sign_bit,
    "logical_not": lambda b, x: b.binary("xor", b.cast(x, torch.bool), True),
    "bitwise_not": lambda b, x: b.binary("xor", x, -1),
    "bitwise_left_shift": partial(_shift, "shl"),
    "bitwise_right_shift": partial(_shift, "shr"),
    "lshift": partial(_shift, "shl"),
    "rshift": partial(_shift, "shr"),
    **{op: partial(_round, op) for op in ("floor", "ceil", "trunc")},
    **{f"bitwise_{op}": partial(_binary, op) for op in ("and", "or", "xor")},
    **{f"logical_{op}": partial(_logical, op) for op in ("and", "or", "xor")},
    **{relation: partial(_compare, relation) for relation in COMPARISONS},
    **{name: partial(_function, name) for name in _FUNCTIONS},
}
