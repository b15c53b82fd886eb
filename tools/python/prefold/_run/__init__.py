"""From a model's name to a callable: `prefold.build` and `prefold-run`."""

from .building import build
from .models import Generator, Model

__all__ = ["Generator", "Model", "build"]
