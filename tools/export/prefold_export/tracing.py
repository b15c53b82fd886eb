"""Turns a module into graphs whose arguments are their inputs, then each weight once."""

import io
import logging
import os
import traceback
import warnings
from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager, redirect_stderr
from dataclasses import dataclass
from unittest import mock

import torch
from torch.export.graph_signature import InputKind, OutputKind
from torch.utils import _pytree as pytree

from . import decompositions
from .broadcasts import pin_unit_sizes
from .errors import ExportError, summary
from .gathers import simplify_gathers
from .guards import Guards, recording
from .locations import Frame, describe, layer_name, parse_frames, source_position
from .lookups import guard_lookups
from .signature import Function, Input

# The model is traced as this attribute of a wrapper.
ROOT = "model"


@dataclass(eq=False)
class Weight:
    tensor: torch.Tensor
    aliases: list[str]
    in_state_dict: bool = False
    is_read: bool = False


@dataclass(frozen=True)
class Trace:
    function: Function
    graph: torch.fx.Graph
    weights: list[Weight]
    """The graph's last arguments."""
    guards: Guards
    """The graph is right only for sizes that meet these."""


def trace(
    model: torch.nn.Module, functions: Sequence[Function]
) -> tuple[list[Trace], list[Weight]]:
    """Returns a graph for each function, and all of the model's weights, read or not."""
    weights: dict[Hashable, Weight] = {}
    traces = []
    for function in functions:
        with recording() as guards:
            program = _export(model, function)
        _require_pure(program)
        _require_dynamic(program, function)
        guard_lookups(program.graph, guards)
        pin_unit_sizes(program.graph, guards)
        traces.append(Trace(function, program.graph, _move_weights_last(program, weights), guards))
    return traces, list(weights.values())


def identity(tensor: torch.Tensor) -> Hashable:
    """Equal for tied weights. Empty tensors have no address, so none of them is tied."""
    return tensor.data_ptr() or object(), tensor.dtype, tuple(tensor.shape), tensor.stride()


def origin(node: torch.fx.Node) -> tuple[Frame | None, str]:
    """Returns the line of source that made a node, and the name of the layer that ran it."""
    paths = [path for path, _ in node.meta.get("nn_module_stack", {}).values()]
    layer = layer_name(paths[-1].removeprefix(ROOT).removeprefix(".")) if paths else ""
    return source_position(parse_frames(node.meta.get("stack_trace") or "")), layer


class _Wrapper(torch.nn.Module):  # type: ignore[misc]
    """Takes and returns only tensors."""

    def __init__(self, model: torch.nn.Module, function: Function) -> None:
        super().__init__()
        self.add_module(ROOT, model)
        self.function = function

    def forward(self, *tensors: torch.Tensor) -> list[torch.Tensor]:
        sizes: dict[str, int] = {}
        for tensor, given in zip(tensors, self.function.inputs.values(), strict=True):
            for axis, name in given.axes.items():
                torch._check(sizes.setdefault(name, tensor.shape[axis]) == tensor.shape[axis])
            if given.axes and given.longest:
                torch._check(tensor.shape[1] <= given.longest)
        # The tracer takes quadratic time in the switches of the gradient mode, and a quantized
        # model has several in each layer. They change no value.
        with mock.patch.object(torch._C, "_set_grad_enabled", lambda _: None):
            output = self.function.call(self.get_submodule(ROOT), *tensors)
        results = [leaf for leaf in pytree.tree_leaves(output) if isinstance(leaf, torch.Tensor)]
        if not results:
            raise ExportError(f"the model returns a {type(output).__name__} with no tensor in it")
        return results


def _export(model: torch.nn.Module, function: Function) -> torch.export.ExportedProgram:
    inputs = function.inputs.values()
    axes = tuple(dict.fromkeys(given.axes, torch.export.Dim.AUTO) for given in inputs)
    try:
        with evaluating(model), _quietly(), _without_value_checks():
            program = torch.export.export(
                _Wrapper(model, function),
                tuple(map(_example, inputs)),
                dynamic_shapes={"tensors": axes} if any(axes) else None,
            )
            simplify_gathers(program.graph_module)
            return program.run_decompositions(decompositions.table(dynamic=any(axes)))
    except ExportError:
        raise
    except Exception as error:
        # An error in a decomposition has the model's frames in its message instead.
        frames = [(f.filename, f.lineno or 0) for f in traceback.extract_tb(error.__traceback__)]
        place = describe(source_position(frames + parse_frames(str(error))))
        raise ExportError(
            f"{place}torch.export cannot trace the model: {summary(error)}"
        ) from error


def _example(given: Input) -> torch.Tensor:
    # One tensor given twice would be traced as one input, so each is copied.
    example = given.example.clone()
    for axis in given.axes:
        # PyTorch takes a size of 1 as fixed.
        if example.shape[axis] == 1:
            example = example.repeat_interleave(2, axis)
    return example


def _require_pure(program: torch.export.ExportedProgram) -> None:
    results = program.graph.output_node().args[0]
    for node, output in zip(results, program.graph_signature.output_specs, strict=True):
        if output.kind != OutputKind.USER_OUTPUT:
            is_input = output.kind == OutputKind.USER_INPUT_MUTATION
            target = "an input" if is_input else str(output.target).removeprefix(f"{ROOT}.")
            raise ExportError(
                f"{describe(*origin(node))}the model changes {target} as it runs; it must be pure"
            )


def _require_dynamic(program: torch.export.ExportedProgram, function: Function) -> None:
    nodes = program.graph.find_nodes(op="placeholder")[-len(function.inputs) :]
    for node, (name, given) in zip(nodes, function.inputs.items(), strict=False):
        for axis, label in given.axes.items():
            size = node.meta["val"].shape[axis]
            if isinstance(size, int) or size.node.expr.is_number:
                raise ExportError(
                    f"the model fixes axis {axis} of {name}, its {label}, at {size}; "
                    "export it with that axis static"
                )


def _move_weights_last(
    program: torch.export.ExportedProgram, known: dict[Hashable, Weight]
) -> list[Weight]:
    """Leaves one argument for each weight that is read, and adds new weights to `known`."""
    graph = program.graph
    placeholders = graph.find_nodes(op="placeholder")
    body = placeholders[-1].next
    tensors = {**program.constants, **program.state_dict}
    arguments: dict[Weight, torch.fx.Node] = {}
    for node, spec in zip(placeholders, program.graph_signature.input_specs, strict=True):
        if spec.kind == InputKind.USER_INPUT:
            continue
        tensor = tensors[spec.target].detach()
        weight = known.setdefault(identity(tensor), Weight(tensor, []))
        if (name := spec.target.removeprefix(f"{ROOT}.")) not in weight.aliases:
            weight.aliases.append(name)
        weight.in_state_dict |= spec.target in program.state_dict
        if arguments.setdefault(weight, node) is not node:
            node.replace_all_uses_with(arguments[weight])
            graph.erase_node(node)

    read = []
    for weight, node in arguments.items():
        if node.users:
            body.prepend(node)
            weight.is_read = True
            read.append(weight)
        else:
            graph.erase_node(node)
    return read


@contextmanager
def evaluating(model: torch.nn.Module) -> Iterator[None]:
    modes = {part: part.training for part in model.modules()}
    model.eval()
    try:
        yield
    finally:
        for part, training in modes.items():
            part.training = training


@contextmanager
def _without_value_checks() -> Iterator[None]:
    """Turns off the checks that transformers makes on tensors' values, which cannot be traced."""
    switch = "TRANSFORMERS_DISABLE_TORCH_CHECK"
    before = os.environ.get(switch)
    os.environ[switch] = "1"
    try:
        yield
    finally:
        if before is None:
            del os.environ[switch]
        else:
            os.environ[switch] = before


@contextmanager
def _quietly() -> Iterator[None]:
    """Hides PyTorch's warnings about its own code, and the graph that it prints with an error."""
    level = logging.root.manager.disable
    logging.disable(logging.ERROR)
    try:
        with warnings.catch_warnings(), redirect_stderr(io.StringIO()):
            warnings.simplefilter("ignore")
            yield
    finally:
        logging.disable(level)
