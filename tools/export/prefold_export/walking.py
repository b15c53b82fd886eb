"""Finds ops in a module."""

from collections.abc import Callable
from typing import Any

from torch_mlir import ir


def find_ops(module: ir.Module, matches: Callable[[Any], bool]) -> list[Any]:
    """Returns them in the order of the text, as a list, so that the caller may erase them."""
    found = []

    def visit(op: ir.Operation) -> ir.WalkResult:
        if matches(op):
            found.append(op)
        return ir.WalkResult.ADVANCE

    module.operation.walk(visit, ir.WalkOrder.PRE_ORDER)
    return found


def find_custom_ops(module: ir.Module, name: str) -> list[Any]:
    """Returns the calls of the PyTorch operator `prefold::NAME`."""
    operators = find_ops(module, lambda op: op.name == "torch.operator")
    return [op for op in operators if op.attributes["name"].value == f"torch.prefold.{name}"]
