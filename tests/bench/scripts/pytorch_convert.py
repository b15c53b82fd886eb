"""The usual script for a job of `prefold convert`: load, merge or cast or quantize, save."""

import sys
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from workloads.conversions import ALPHA, GROUP, LINEAR_LAYERS, RANK, adapter_name

from scripts.protocol import CORES, timed


def quantize(job: str, name: str, weight: torch.Tensor) -> dict[str, torch.Tensor]:
    top = {"int8": 127.0, "fp8": 448.0, "int4": 7.5}[job]
    groups = weight.float().reshape(len(weight), -1, GROUP if job == "int4" else weight.shape[1])
    scale = (groups.abs().amax(-1) / top).to(weight.dtype)
    scaled = (groups / scale[..., None]).reshape(weight.shape)
    if job == "fp8":
        return {name: scaled.clamp(-top, top).to(torch.float8_e4m3fn), f"{name}_scale": scale}
    if job == "int8":
        codes = (scaled.round().clamp(-128, 127) + 128).to(torch.uint8)
        return {f"{name}_packed": codes.view(torch.int32), f"{name}_scale": scale}
    nibbles = (scaled.round().clamp(-8, 7) + 8).to(torch.uint8)
    packed = (nibbles[:, 0::2] | nibbles[:, 1::2] << 4).view(torch.int32)
    return {f"{name}_packed": packed, f"{name}_scale": scale}


def main() -> None:
    job, model, adapter, output = sys.argv[1:]
    torch.set_num_threads(CORES)
    with timed(Path(output)), torch.inference_mode():
        weights = load_file(model)
        if job == "cast":
            weights = {name: weight.half() for name, weight in weights.items()}
        elif job == "merge":
            lora = load_file(adapter)
            for layer in LINEAR_LAYERS:
                update = lora[adapter_name(layer, "B")] @ lora[adapter_name(layer, "A")]
                weights[f"{layer}.weight"] += update * (ALPHA / RANK)
        else:
            for name in (f"{layer}.weight" for layer in LINEAR_LAYERS):
                weights |= quantize(job, name, weights.pop(name))
        save_file(weights, Path(output, "model.safetensors"))


if __name__ == "__main__":
    main()
