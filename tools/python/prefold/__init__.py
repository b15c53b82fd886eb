"""Computes once what depends only on a model's weights. See docs/python.md."""

from ._checkpoints import compute, layouts, load, relayout, save
from ._commands import apply, convert, explain, fold, split, verify
from ._plans import Conversion, ConvertedTensor, Output, Plan, PlannedTensor
from ._process import PrefoldError, PrefoldWarning
from ._report import Advice, Decision, Report, Rewrite, Site, Source, StoredTensor, Summary
from ._run import Generator, Model, build
from ._weights import load_weights

__all__ = [
    "Advice",
    "Conversion",
    "ConvertedTensor",
    "Decision",
    "Generator",
    "Model",
    "Output",
    "Plan",
    "PlannedTensor",
    "PrefoldError",
    "PrefoldWarning",
    "Report",
    "Rewrite",
    "Site",
    "Source",
    "StoredTensor",
    "Summary",
    "apply",
    "build",
    "compute",
    "convert",
    "explain",
    "fold",
    "layouts",
    "load",
    "load_weights",
    "relayout",
    "save",
    "split",
    "verify",
]
