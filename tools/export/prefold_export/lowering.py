"""Lowers traced graphs to linalg on tensors, as text that MLIR 22 reads."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

import torch
from torch_mlir import ir
from torch_mlir.dialects import torch as torch_dialect
from torch_mlir.extras.fx_importer import ContextCache, FxImporter
from torch_mlir.passmanager import PassManager

from .assumptions import assert_assumptions
from .contractions import lower_contractions
from .errors import ExportError, summary
from .extrema import rewrite_float_extrema
from .locations import describe, describe_mlir
from .pooling import generalize_global_poolings, trim_images
from .reshapes import lower_dynamic_views
from .softmax import lower_largest_numbers
from .tracing import Trace, Weight, origin
from .walking import find_ops

# torch-mlir's own driver runs the same passes, but turns their diagnostics into one string.
TO_TORCH = (
    "func.func(torch-match-quantized-custom-ops), torchdynamo-export-to-torch-backend-pipeline"
)
TO_LINALG = "torch-backend-to-linalg-on-tensors-backend-pipeline"
TORCH_MLIR_DIALECTS = ("torch.", "torch_c.", "tm_tensor.")
# With this, an axis of unknown size is never one that broadcasts, as in the trace.
STRICT_SHAPES = "torch.assume_strict_symbolic_shapes"
# The importer knows these functions of sizes only as operators.
SIZE_OPERATORS = {torch.sym_max: torch.ops.prim.max.int, torch.sym_min: torch.ops.prim.min.int}
# PyTorch marks with this each node that makes a size which it cannot know before the run.
UNKNOWN_SIZES = "unbacked_bindings"
REMEDY = "write that part of the model with other operators"


def lower(traces: Sequence[Trace], names: Mapping[Weight, str], model_name: str) -> str:
    """Returns a module whose functions take the named weights as their last arguments."""
    context = ir.Context()
    torch_dialect.register_dialect(context)
    with context, ir.Location.name(model_name):
        # Only a pass can load the `torch_c` dialect, and making its ops before that is a crash.
        _run(TO_LINALG, ir.Module.create())
        module = _import(context, traces, model_name)
        try:
            lower_contractions(module)
            lower_largest_numbers(module)
            _run(TO_TORCH, module)
            lower_dynamic_views(module)
            _run(TO_LINALG, module)
        except ir.MLIRError as error:
            raise ExportError(_explain(error.error_diagnostics[0])) from error
        _require_upstream_ops(module)
        trim_images(module)
        generalize_global_poolings(module)
        rewrite_float_extrema(module)
        for trace in traces:
            function = ir.SymbolTable(module.operation)[trace.function.name]
            _mark_arguments(function, trace, names)
            assert_assumptions(function, trace)
            trace.function.finish(function)
    # Bytecode would carry the version of torch-mlir's newer LLVM.
    return str(module.operation.get_asm(enable_debug_info=True))


def _run(pipeline: str, module: ir.Module) -> None:
    PassManager.parse(f"builtin.module({pipeline})").run(module.operation)


class _LayerLocations(ContextCache):  # type: ignore[misc]
    """Locates each op by its layer's name. An op outside any layer takes the model's."""

    def __init__(self, context: ir.Context, model_name: str) -> None:
        super().__init__(context)
        self.model_name = model_name
        self.last_place = ""

    def get_node_location(self, node: torch.fx.Node) -> ir.Location:
        position, layer = origin(node)
        self.last_place = describe(position, layer)
        source = ir.Location.file(*position, col=0) if position else None
        return ir.Location.name(layer or self.model_name, source)


def _import(context: ir.Context, traces: Sequence[Trace], model_name: str) -> ir.Module:
    importer = FxImporter(context=context)
    # The importer has no hook for locations. The version of torch-mlir is pinned.
    importer._cc = locations = _LayerLocations(context, model_name)
    for trace in traces:
        for node in trace.graph.nodes:
            node.target = SIZE_OPERATORS.get(node.target, node.target)
        locations.last_place = ""
        try:
            function = importer.import_stateless_graph(trace.graph, func_name=trace.function.name)
        except Exception as error:
            if unknown := [node for node in trace.graph.nodes if node.meta.get(UNKNOWN_SIZES)]:
                place = describe(*origin(unknown[0]))
                raise ExportError(f"{place}a size depends on the values of a tensor") from error
            # An error from before the first op has only the operator's name to go by.
            named = [node for node in trace.graph.nodes if f"{node.target} " in str(error)]
            calls = [node for node in named if node.op == "call_function"]
            place = locations.last_place or (describe(*origin(calls[0])) if calls else "")
            # The importer appends all that it knows about the node, as a dictionary.
            cause = summary(error).partition(", {")[0]
            raise ExportError(f"{place}torch-mlir cannot import the model: {cause}") from error
        if any(value.axes for value in trace.function.inputs.values()):
            function.attributes[STRICT_SHAPES] = ir.UnitAttr.get()
    return importer.module


def _explain(diagnostic: Any) -> str:
    texts = [diagnostic.message, *(note.message for note in diagnostic.notes)]
    operator = re.search(r"torch\.((?!operator|vtensor)\w+\.[\w.]+)", " ".join(texts))
    problem = f"{operator[1]}; {REMEDY}" if operator else f"the model: {diagnostic.message}"
    return f"{describe_mlir(str(diagnostic.location))}torch-mlir cannot lower {problem}"


def _require_upstream_ops(module: ir.Module) -> None:
    if left := find_ops(module, lambda op: op.name.startswith(TORCH_MLIR_DIALECTS)):
        raise ExportError(
            f"{describe_mlir(str(left[0].location))}torch-mlir leaves {left[0].name}, "
            f"which stock MLIR cannot read; {REMEDY}"
        )


def _mark_arguments(function: Any, trace: Trace, names: Mapping[Weight, str]) -> None:
    if STRICT_SHAPES in function.attributes:
        del function.attributes[STRICT_SHAPES]
    for argument, name in zip(function.arguments, trace.function.inputs, strict=False):
        argument.set_location(ir.Location.name(name))
    function.attributes["arg_attrs"] = ir.ArrayAttr.get(
        [ir.DictAttr.get({})] * len(trace.function.inputs)
        + [ir.DictAttr.get({"prefold.weight": ir.StringAttr.get(names[w])}) for w in trace.weights]
    )
