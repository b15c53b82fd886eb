"""Records the guards of a trace: each question about a dynamic size, with its answer.

PyTorch's own list is not enough. It takes a dynamic size as at least 2, and leaves out whatever
follows from that or from an earlier guard, so `if length == 1` is never in it. It also holds guards
about strides, which no value depends on. So this listens to the questions, and sees who asks.

An asker that the tables below do not name counts. The program then asserts more than it has to,
and is never wrong. The names are those of the pinned version of PyTorch.
"""

import inspect
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import FrameType
from typing import Any
from unittest import mock

import sympy
import torch
from torch.fx import traceback as fx_traceback
from torch.fx.experimental import symbolic_shapes

from .locations import describe, is_model_code, parse_frames, source_position

Guards = dict[sympy.Basic, str]
"""Each condition on the sizes, with the start of a message that says where it arose."""

# These choose strides, or between a view and a copy. The program has neither.
LAYOUT_ASKERS = {
    "Contiguity.h",
    "MemoryOverlap.cpp",
    "Resize.h",
    "TensorUtils.cpp",
    "__lt__",
    "_collapse_view_helper",
    "_debug_has_internal_overlap",
    "_get_output_tensor_from_cache_entry",
    "_is_non_overlapping_and_dense_or_false",
    "_reshape_view_helper_core_alg",
    "are_strides_like_channels_last_or_false",
    "check_contiguous_sizes_strides",
    "contiguous",
    "copy",
    "ge",
    "is_channels_last_contiguous_2d",
    "is_channels_last_contiguous_3d",
    "is_contiguous",
    "meta_copy_",
    "should_fold",
    "should_swap",
    # This rounds a quotient down, whichever way its branch goes.
    "div_rtn",
    # This replays PyTorch's own list.
    "<guards>",
}
# These take a shortcut if a size is 0, 1 or equal to another. Their general path holds then too.
SHORTCUT_ASKERS = {
    "EmptyTensor.cpp",
    "Linear.cpp",
    "TensorShape.cpp",
    "_broadcast_in_dim_meta",
    "_broadcast_shapes",
    "_reshape_view_helper",
    "adaptive_avg_pool1d",
    "conv",
    "convert",
    "einsum",
    "fast_binary_impl",
    "flatten",
    "infer_size",
    "linear",
    "matmul",
    "meta_baddbmm",
    "reshape",
    "scaled_dot_product_attention",
    "scaled_dot_product_flash_attention_for_cpu",
    "should_expand",
    "slice_forward",
    "vector_norm",
}
# A question only passes through these.
MESSENGERS = (
    "/torch/__init__.py",
    "/experimental/recording.py",
    "/experimental/sym_node.py",
    "/experimental/symbolic_shapes.py",
)
# These call the C++ of an operator, which is in the variable that is named here.
DISPATCHERS = {
    "__call__": "self",
    "__torch_function__": "func",
    "_special_op_to_decompose_cia": "kernel",
    "decompose": "self",
}


@contextmanager
def recording() -> Iterator[Guards]:
    """Yields the guards that values depend on, in the order in which the trace meets them."""
    guards: Guards = {}
    evaluate = symbolic_shapes.ShapeEnv.evaluate_expr
    prove = symbolic_shapes._static_eval_sym_bool

    def record(question: sympy.Basic, answer: Any) -> Any:
        if answer is not None and question.free_symbols:
            guard = _as_guard(question, sympy.sympify(answer))
            if guard not in guards and _decides_values(guard, bool(answer)):
                guards[guard] = _place()
        return answer

    def evaluate_and_record(shapes: Any, question: Any, *arguments: Any, **options: Any) -> Any:
        return record(question, evaluate(shapes, question, *arguments, **options))

    def prove_and_record(question: torch.SymBool) -> Any:
        return record(question.node.expr, prove(question))

    with (
        mock.patch.object(symbolic_shapes.ShapeEnv, "evaluate_expr", evaluate_and_record),
        mock.patch.object(symbolic_shapes, "_static_eval_sym_bool", prove_and_record),
    ):
        yield guards


def place_of(node: torch.fx.Node) -> str:
    return describe(source_position(parse_frames(node.meta.get("stack_trace") or "")))


def _as_guard(question: sympy.Basic, answer: sympy.Basic) -> sympy.Basic:
    if answer is sympy.true:
        return question
    return sympy.Not(question) if answer is sympy.false else sympy.Eq(question, answer)


def _decides_values(guard: sympy.Basic, answer: bool) -> bool:
    asker = _asker()
    if asker == "TensorIndexing.h":
        # A no means only that a slice is not the whole tensor. The slice then asks for itself.
        return answer
    if asker in SHORTCUT_ASKERS:
        return not all(map(_is_general_case, sympy.And.make_args(guard)))
    return asker not in LAYOUT_ASKERS


def _is_general_case(guard: sympy.Basic) -> bool:
    is_above_one = isinstance(guard, sympy.Gt | sympy.Lt) and guard.lts == 1
    return is_above_one or isinstance(guard, sympy.Ne)


def _asker() -> str | None:
    """Returns the C++ file, the operator or the function of PyTorch's that asks, if one does."""
    frames = _frames()
    for frame in frames:
        file, function = frame.f_code.co_filename, frame.f_code.co_name
        if file.endswith(MESSENGERS):
            # C++ gives its own file, which for a bare comparison is the header of the operator.
            source = Path(str(frame.f_locals.get("file", "")))
            if source.suffix in (".h", ".cpp") and source.name != "SymInt.h":
                return source.name
        elif (file, function) == ("<string>", "_"):
            return "<guards>"
        elif is_model_code(file):
            return None
        elif function in DISPATCHERS:
            operator = frame.f_locals.get(DISPATCHERS[function])
            if operator is not torch._assert:
                return str(getattr(operator, "__name__", "")).partition(".")[0]
            replays = any(outer.f_code.co_filename == "<string>" for outer in frames)
            return "<guards>" if replays else None
        elif not function.startswith("<"):
            return function
    return None


def _place() -> str:
    # A decomposition runs after the model has returned, and only its node knows the line.
    node = parse_frames(fx_traceback.get_current_meta().get("stack_trace") or "")
    stack = [(frame.f_code.co_filename, frame.f_lineno) for frame in _frames()]
    inside = [k for k, (file, _) in enumerate(stack) if "/torch/export/" in file]
    return describe(source_position(stack[: inside[0]][::-1] if inside and not node else node))


def _frames() -> Iterator[FrameType]:
    """Yields the stack, innermost first."""
    frame = inspect.currentframe()
    while frame:
        # A frame that held itself would keep tensors alive, and the tracer would lose them.
        if frame.f_code.co_filename != __file__:
            yield frame
        frame = frame.f_back
