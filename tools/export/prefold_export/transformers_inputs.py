"""Guesses the inputs of a transformers model, from its `forward` and its configuration."""

import inspect
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import torch

from .errors import ExportError, failing_as
from .settings import height_and_width, position_limit
from .signature import Input, Sizes

DEFAULT_IMAGE_SIZE = 224
DEFAULT_SAMPLES = 16000
AUDIO_INPUTS = ("input_values", "input_features")


def guess(model: Any, folder: Path | None, sizes: Sizes) -> Iterator[dict[str, Input]]:
    """Yields the inputs, and then the text alone if the model can do without the rest."""
    config, parameters = model.config, inspect.signature(model.forward).parameters
    decodes = "decoder_input_ids" in parameters
    # An encoder-decoder reads one kind of input, whatever else its `forward` lists.
    takes = [model.main_input_name] if decodes and config.is_encoder_decoder else list(parameters)

    text, media, decoder = {}, {}, {}
    if "input_ids" in takes:
        reserved = getattr(config, "image_seq_length", None) or 0
        limit = token_limit(model)
        text["input_ids"] = sizes.tokens(sizes.length_within(limit, reserved), limit)
        if "attention_mask" in parameters:
            text["attention_mask"] = text["input_ids"]
        if sizes.token_types:
            text["token_type_ids"] = text["input_ids"]
    if "pixel_values" in takes:
        media["pixel_values"] = sizes.input(_image_shape(config, sizes), model.dtype)
    for name in AUDIO_INPUTS:
        if name in takes:
            samples = None if text or decodes else sizes.length
            audio = _audio(model, name, folder, sizes, samples or DEFAULT_SAMPLES)
            media |= {n: a for n, a in audio.items() if n in parameters and n not in text}
    if decodes:
        limit = position_limit(config.get_text_config(decoder=True))
        length = sizes.length_within(limit)
        decoder["decoder_input_ids"] = sizes.tokens(length, limit, "decoder_length")

    if text or media:
        yield text | media | decoder
    if text and media and model.can_generate():
        yield text | decoder


def token_limit(model: Any) -> int | None:
    limit = position_limit(model.config.get_text_config())
    for name, part in model.named_modules():
        # RoBERTa and its kin count positions from after the padding token.
        padding = getattr(part, "padding_idx", None)
        if limit and name.endswith(".position_embeddings") and padding is not None:
            return int(limit - padding - 1)
    return limit


def _image_shape(config: Any, sizes: Sizes) -> list[int]:
    vision = getattr(config, "vision_config", None) or getattr(config, "encoder", None) or config
    size = height_and_width(getattr(vision, "image_size", None) or DEFAULT_IMAGE_SIZE, "image_size")
    frames = [vision.num_frames] if getattr(vision, "num_frames", None) else []
    return [*frames, getattr(vision, "num_channels", 3), *(sizes.image or size)]


def _audio(
    model: Any, name: str, folder: Path | None, sizes: Sizes, samples: int
) -> dict[str, Input]:
    """Asks the feature extractor for the shapes. An axis that grows with the sound may vary."""
    extractor = _feature_extractor(model.config, folder)
    with failing_as(f"cannot find the shape of {name} with {type(extractor).__name__}"):
        short, long = (
            extractor(
                torch.linspace(-1, 1, count).numpy(),
                sampling_rate=extractor.sampling_rate,
                return_tensors="pt",
            )
            for count in (samples, 2 * samples)
        )
    if name not in short:
        raise ExportError(
            f"{type(extractor).__name__} gives no {name}; "
            "save the model's own feature extractor in its folder"
        )
    inputs = {}
    for key in sorted(short, key=lambda key: key != name):
        shape = short[key].shape
        axes = {k: "frames" for k, size in enumerate(long[key].shape) if size != shape[k]}
        dtype = model.dtype if short[key].is_floating_point() else torch.int64
        inputs[key] = sizes.input(shape[1:], dtype, axes)
    return inputs


def _feature_extractor(config: Any, folder: Path | None) -> Any:
    import transformers

    with failing_as(f"cannot load a feature extractor for {config.model_type}"):
        if folder and any(folder.glob("*processor_config.json")):
            return transformers.AutoFeatureExtractor.from_pretrained(folder)
        # A model that was saved alone gets its family's extractor.
        encoder = getattr(config, "audio_config", None) or getattr(config, "encoder", config)
        family = transformers.FEATURE_EXTRACTOR_MAPPING[type(encoder)]
        accepted = inspect.signature(family).parameters
        bins = "num_mel_bins" if "num_mel_bins" in accepted else "feature_size"
        names = {bins: "num_mel_bins", "max_length": "max_length"}
        settings = {key: getattr(encoder, name, None) for key, name in names.items()}
        return family(**{key: v for key, v in settings.items() if v and key in accepted})
