"""Makes a compressed-tensors model dequantize as it runs, so that its weights stay narrow.

Left alone, the library replaces them with wide ones in the model's first call.
"""

from typing import Any

import torch

from .errors import ExportError
from .precision import copy_as

PLAIN_FORMATS = ("naive-quantized", "int-quantized", "float-quantized")
PACKED_FORMAT = "pack-quantized"
WORD_BITS = 32


def keep_narrow(model: torch.nn.Module) -> torch.nn.Module:
    """Returns a copy that shares the model's tensors, or the model if it is not quantized."""
    if not any(getattr(part, "quantization_scheme", None) for part in model.modules()):
        return model
    model = copy_as(model, None)
    for name, part in model.named_modules():
        if hook := vars(part).pop("ct_decompress_hook", None):
            hook.remove()
        if getattr(part, "quantization_scheme", None):
            if problem := _unsupported(part):
                raise ExportError(f"cannot export the quantized layer {name}: {problem}")
            # This is the library's wrapper, which writes to the weight.
            vars(part).pop("forward", None)
            packed = "weight_packed" in part._parameters
            part.unpacked_shape = part.weight_shape.tolist() if packed else None
            part.__class__ = _dequantizing(type(part))
    return model


def _unsupported(layer: Any) -> str | None:
    scheme = layer.quantization_scheme
    stored_as = getattr(scheme.format, "value", scheme.format)
    if scheme.input_activations or scheme.output_activations or not scheme.weights:
        return "it quantizes activations, and only weights are supported"
    if layer.quantization_status != "compressed":
        return "its weight is not compressed; load a compressed checkpoint, and do not run it first"
    if stored_as not in (*PLAIN_FORMATS, PACKED_FORMAT):
        return f"its format is {stored_as}, not {', '.join(PLAIN_FORMATS)} or {PACKED_FORMAT}"
    if stored_as == PACKED_FORMAT and WORD_BITS % scheme.weights.num_bits:
        return f"values of {scheme.weights.num_bits} bits do not fill a word of {WORD_BITS}"
    return None


def _dequantizing(base: type) -> type:
    """A computed `weight` leaves each tensor its name, and serves code that reads the weight."""
    return type(base.__name__, (base,), {"weight": property(_dequantize)})


def _dequantize(layer: Any) -> torch.Tensor:
    from compressed_tensors.quantization.lifecycle.forward import dequantize

    settings, stored = layer.quantization_scheme.weights, layer._parameters
    zero_point = None if settings.symmetric else stored["weight_zero_point"]
    if layer.unpacked_shape is None:
        values = stored["weight"]
    else:
        rows, columns = layer.unpacked_shape
        values = _unpack(stored["weight_packed"], settings.num_bits, columns)
        if zero_point is not None and zero_point.dtype == torch.int32:
            zero_point = _unpack(zero_point.t(), settings.num_bits, rows).t()
    # IREE cannot link a conversion of integers to bf16 for a CPU without that type.
    scale = stored["weight_scale"]
    wide = scale if scale.dtype == torch.float32 else scale.float()
    return dequantize(values, wide, zero_point, settings).to(scale.dtype)


def _unpack(words: torch.Tensor, bits: int, columns: int) -> torch.Tensor:
    """The first value is in the low bits, and each is stored with half its range added.

    The library's function reinterprets memory, which torch-mlir cannot lower.
    """
    shifts = torch.arange(0, WORD_BITS, bits, dtype=torch.int32)
    fields = torch.bitwise_right_shift(words[..., None], shifts).bitwise_and((1 << bits) - 1)
    return (fields - (1 << (bits - 1))).flatten(-2)[:, :columns]
