"""The functions that generate text, and their key-value cache."""

from .functions import functions

__all__ = ["functions"]
