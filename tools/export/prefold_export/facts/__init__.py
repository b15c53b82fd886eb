"""Derives from transformers and diffusers what `prefold convert` must know of an architecture."""
