"""The operations as linalg on tensors, an op for each step, the way a front end emits them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from checkpoint import NUMPY_TYPES, Array, TensorType

from workloads.ops import MARLIN_ORDER, Arithmetic, Ops


@dataclass(frozen=True)
class Value:
    name: str
    type: TensorType


def typed(*values: Value) -> str:
    return f"{', '.join(v.name for v in values)} : {', '.join(str(v.type) for v in values)}"


def _dimensions(rank: int) -> str:
    return ", ".join(f"d{i}" for i in range(rank))


class LinalgOps(Ops[Value]):
    """Collects the body of one function in `lines`."""

    def __init__(self) -> None:
        self.lines: list[str] = []

    def define(self, op: str) -> str:
        name = f"%v{len(self.lines)}"
        self.lines.append(f"{name} = {op}")
        return name

    def shape(self, x: Value) -> tuple[int, ...]:
        return x.type.shape

    def constant(self, values: Array) -> Value:
        type_ = TensorType(values.shape, "f32")
        # Nine digits identify an f32.
        literal = np.array2string(
            values, separator=", ", threshold=values.size, formatter={"all": "{:.8e}".format}
        ).replace("\n", "")
        return Value(self.define(f"arith.constant dense<{literal}> : {type_}"), type_)

    def reshape(self, x: Value, shape: Sequence[int]) -> Value:
        """Merges the last dimensions, which is all that is asked of it here."""
        last = len(shape) - 1
        groups = [[i] for i in range(last)] + [list(range(last, len(x.type.shape)))]
        type_ = TensorType(tuple(shape), x.type.element)
        op = f"tensor.collapse_shape {x.name} {groups} : {x.type} into {type_}"
        return Value(self.define(op), type_)

    def transpose(self, x: Value, permutation: Sequence[int]) -> Value:
        init = self._empty([x.type.shape[i] for i in permutation], x.type.element)
        op = f"linalg.transpose ins({typed(x)}) outs({typed(init)})"
        return Value(self.define(f"{op} permutation = {list(permutation)}"), init.type)

    def concatenate(self, parts: Sequence[Value]) -> Value:
        """As a chain of inserts, which is what front ends lower a concat or a stack to."""
        first, offset = parts[0].type, 0
        rest = first.shape[1:]
        whole = self._empty([sum(part.type.shape[0] for part in parts), *rest], first.element)
        for part in parts:
            box = f"{[offset, *[0] * len(rest)]} {list(part.type.shape)} {[1] * len(first.shape)}"
            op = f"tensor.insert_slice {part.name} into {whole.name}{box}"
            whole = Value(self.define(f"{op} : {part.type} into {whole.type}"), whole.type)
            offset += part.type.shape[0]
        return whole

    def cast(self, x: Value, element: str) -> Value:
        widens = NUMPY_TYPES[element].itemsize > NUMPY_TYPES[x.type.element].itemsize
        op = f"arith.{'extf' if widens else 'truncf'} %in0 : {x.type.element} to {element}"
        return self._elementwise([x], self._empty(x.type.shape, element), f"%result = {op}")

    def arithmetic(self, kind: Arithmetic, x: Value, y: Value | float) -> Value:
        if isinstance(y, Value):
            inputs, right = [x, y], "%in1"
        else:
            inputs, right = [x], self.define(f"arith.constant {y:.8e} : f32")
        body = f"%result = arith.{kind}f %in0, {right} : f32"
        return self._elementwise(inputs, self._empty(x.type.shape, "f32"), body)

    def matmul(self, x: Value, y: Value) -> Value:
        init = self._filled((x.type.shape[0], y.type.shape[1]), "0.0")
        return self._named("linalg.matmul", [x, y], init)

    def largest_magnitude_by_row(self, x: Value) -> Value:
        body = "%result = math.absf %in0 : f32"
        magnitudes = self._elementwise([x], self._empty(x.type.shape, "f32"), body)
        init = self._filled(x.type.shape[:1], "0xFF800000")  # Minus infinity.
        op = f"linalg.reduce {{ arith.maximumf }} ins({typed(magnitudes)}) outs({typed(init)})"
        return Value(self.define(f"{op} dimensions = [1]"), init.type)

    def unpack_nibbles(self, x: Value) -> Value:
        rows, columns = x.type.shape
        four, mask = self.define("arith.constant 4 : i8"), self.define("arith.constant 15 : i8")
        pairs = self._elementwise(
            [x],
            self._empty((rows, columns, 2), "i8"),
            "%index = linalg.index 2 : index",
            "%nibble = arith.index_cast %index : index to i8",
            f"%shift = arith.muli %nibble, {four} : i8",
            "%shifted = arith.shrui %in0, %shift : i8",
            f"%result = arith.andi %shifted, {mask} : i8",
        )
        return self.reshape(pairs, (rows, 2 * columns))

    def pack_nibbles(self, x: Value) -> Value:
        half = TensorType((x.type.shape[0], x.type.shape[1] // 2), "i8")
        rest = f"{list(half.shape)} [1, 2] : {x.type} to {half}"
        halves = [
            Value(self.define(f"tensor.extract_slice {x.name}[0, {first}] {rest}"), half)
            for first in (0, 1)
        ]
        four = self.define("arith.constant 4 : i8")
        return self._elementwise(
            halves,
            self._empty(half.shape, "i8"),
            f"%high = arith.shli %in1, {four} : i8",
            "%result = arith.ori %in0, %high : i8",
        )

    def to_marlin(self, x: Value) -> Value:
        rows, columns = x.type.shape
        four, mask = self.define("arith.constant 4 : i32"), self.define("arith.constant 15 : i32")
        shift = [
            "%index = linalg.index 2 : index",
            "%nibble = arith.index_cast %index : index to i32",
            f"%shift = arith.muli %nibble, {four} : i32",
        ]
        unpack = [
            "%shifted = arith.shrui %in0, %shift : i32",
            f"%result = arith.andi %shifted, {mask} : i32",
        ]
        fields = self._elementwise([x], self._empty((rows, columns, 8), "i32"), *shift, *unpack)
        digits = self._view(
            self.transpose(fields, (0, 2, 1)), (rows // 2, 2, 4, 2, columns // 64, 4, 2, 8)
        )
        moved = self._view(self.transpose(digits, MARLIN_ORDER), (rows // 2, 2 * columns, 8))
        insert = [
            "%shifted = arith.shli %in0, %shift : i32",
            "%result = arith.ori %shifted, %out : i32",
        ]
        return self._elementwise(
            [moved], self._filled(moved.type.shape[:2], "0", "i32"), *shift, *insert
        )

    def swizzle(self, x: Value) -> Value:
        eight = self.define("arith.constant 8 : index")
        return self._elementwise(
            [],
            self._empty(x.type.shape, x.type.element),
            "%i = linalg.index 0 : index",
            "%j = linalg.index 1 : index",
            f"%row = arith.remui %i, {eight} : index",
            f"%bits = arith.muli %row, {eight} : index",
            "%k = arith.xori %j, %bits : index",
            f"%result = tensor.extract {x.name}[%i, %k] : {x.type}",
        )

    def pack(self, x: Value, tile_rows: int, tile_columns: int) -> Value:
        rows, columns = x.type.shape
        tiles = [tile_rows, tile_columns]
        init = self._empty([-(-rows // tile_rows), columns // tile_columns, *tiles], x.type.element)
        source = x.name
        if rows % tile_rows:
            source += f" padding_value({self.define('arith.constant 0.0 : f32')} : f32)"
        op = f"linalg.pack {source} inner_dims_pos = [0, 1] inner_tiles = {tiles}"
        return Value(self.define(f"{op} into {init.name} : {x.type} -> {init.type}"), init.type)

    def winograd_filter(self, x: Value) -> Value:
        filters, _, _, channels = x.type.shape
        init = self._empty((6, 6, channels, filters), "f32")
        return self._named("linalg.winograd_filter_transform fmr(F_4_3)", [x], init)

    def _empty(self, shape: Sequence[int], element: str) -> Value:
        type_ = TensorType(tuple(shape), element)
        return Value(self.define(f"tensor.empty() : {type_}"), type_)

    def _view(self, x: Value, shape: Sequence[int]) -> Value:
        type_, sizes = TensorType(tuple(shape), x.type.element), f"tensor<{len(shape)}xi64>"
        literal = self.define(f"arith.constant dense<{list(shape)}> : {sizes}")
        return Value(
            self.define(f"tensor.reshape {x.name}({literal}) : ({x.type}, {sizes}) -> {type_}"),
            type_,
        )

    def _filled(self, shape: Sequence[int], literal: str, element: str = "f32") -> Value:
        scalar = self.define(f"arith.constant {literal} : {element}")
        init = self._empty(shape, element)
        op = f"linalg.fill ins({scalar} : {element}) outs({typed(init)}) -> {init.type}"
        return Value(self.define(op), init.type)

    def _named(self, op: str, inputs: Sequence[Value], init: Value) -> Value:
        text = f"{op} ins({typed(*inputs)}) outs({typed(init)}) -> {init.type}"
        return Value(self.define(text), init.type)

    def _elementwise(self, inputs: Sequence[Value], init: Value, *body: str) -> Value:
        """An operand of lower rank takes the leading loops. For `init`, the others reduce."""
        rank, element = max(len(x.type.shape) for x in [*inputs, init]), init.type.element
        maps = ", ".join(
            f"affine_map<({_dimensions(rank)}) -> ({_dimensions(len(operand.type.shape))})>"
            for operand in [*inputs, init]
        )
        iterators = ", ".join(
            '"parallel"' if i < len(init.type.shape) else '"reduction"' for i in range(rank)
        )
        arguments = "".join(f"%in{i}: {x.type.element}, " for i, x in enumerate(inputs))
        lines = [
            f"linalg.generic {{indexing_maps = [{maps}], iterator_types = [{iterators}]}}"
            f"{f' ins({typed(*inputs)})' if inputs else ''} outs({typed(init)}) {{",
            f"^bb0({arguments}%out: {element}):",
            *(f"  {line}" for line in body),
            f"  linalg.yield %result : {element}",
            f"}} -> {init.type}",
        ]
        return Value(self.define("\n  ".join(lines)), init.type)
