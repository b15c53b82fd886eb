"""Exports a PyTorch model as MLIR whose weights are arguments named after its checkpoint."""

from .errors import ExportError
from .exporter import Export, export

__all__ = ["Export", "ExportError", "export"]
