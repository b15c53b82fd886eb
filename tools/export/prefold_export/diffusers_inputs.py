"""Guesses the inputs of a diffusers model: a denoiser or an autoencoder."""

import inspect
from collections.abc import Iterator
from typing import Any

import torch

from .settings import height_and_width
from .signature import Input, Sizes

# Stable Diffusion XL conditions on the original size, the crop's corner and the target size.
TIME_IDS = 6


def guess(model: Any, sizes: Sizes) -> Iterator[dict[str, Input]]:
    config, parameters = model.config, inspect.signature(model.forward).parameters
    if not config.get("sample_size") or not config.get("in_channels"):
        return
    size = height_and_width(config["sample_size"], "sample_size")
    size = sizes.image or size
    inputs = {next(iter(parameters)): sizes.input([config["in_channels"], *size], model.dtype)}
    if "timestep" in parameters:
        inputs["timestep"] = sizes.input([], torch.float32)

    widths = ("encoder_hid_dim", "caption_channels", "joint_attention_dim", "cross_attention_dim")
    width = next(filter(None, map(config.get, widths)), None)
    if width and "encoder_hidden_states" in parameters:
        shape = sizes.length_within(None), width if isinstance(width, int) else width[0]
        inputs["encoder_hidden_states"] = sizes.input(shape, model.dtype, {1: "length"})
    if "pooled_projections" in parameters:
        inputs["pooled_projections"] = sizes.input([config["pooled_projection_dim"]], model.dtype)
    has_classes = config.get("num_class_embeds") or config.get("norm_type") == "ada_norm_zero"
    if has_classes and "class_labels" in parameters:
        inputs["class_labels"] = sizes.input([], torch.int64)
    if config.get("addition_embed_type") == "text_time":
        time_width = TIME_IDS * config["addition_time_embed_dim"]
        text_width = config["projection_class_embeddings_input_dim"] - time_width
        inputs["added_cond_kwargs.text_embeds"] = sizes.input([text_width], model.dtype)
        inputs["added_cond_kwargs.time_ids"] = sizes.input([TIME_IDS], model.dtype)
    yield inputs
