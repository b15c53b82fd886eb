"""Holds `prefold convert` against PyTorch, PEFT and compressed-tensors, on real models.

`prefold` must be on the PATH.
"""

import argparse
import contextlib
import copy
import shutil
import tempfile
from dataclasses import dataclass
from typing import Any

import huggingface_hub
import peft
import torch
import transformers
from commands import expect, run

TOKENS = torch.tensor([[101, 2023, 2003, 1037, 3231, 102]])


@dataclass(frozen=True)
class Family:
    name: str
    loader: Any
    linear: list[str]
    embedding: str
    norm: str
    # GPT-2's layers are Conv1D, which transformers unpacks as it loads.
    is_conv1d: bool = False


CAUSAL, MASKED = transformers.AutoModelForCausalLM, transformers.AutoModelForMaskedLM
FAMILIES = {
    "llama": Family(
        "HuggingFaceTB/SmolLM2-135M-Instruct",
        CAUSAL,
        ["q_proj", "down_proj"],
        "embed_tokens",
        "model.norm",
    ),
    "gpt2": Family("distilbert/distilgpt2", CAUSAL, ["c_attn", "c_proj"], "wte", "ln_f", True),
    "bert": Family(
        "google-bert/bert-base-uncased",
        MASKED,
        ["query", "intermediate.dense"],
        "word_embeddings",
        "transform.dense",
    ),
}


class Subject:
    def __init__(self, family: Family) -> None:
        self.family = family
        patterns = ["*.json", "*.txt", "model.safetensors"]
        self.folder = huggingface_hub.snapshot_download(family.name, allow_patterns=patterns)
        self.model = family.loader.from_pretrained(self.folder)

    def convert(self, *flags: str, **loading: Any) -> Any:
        """Loads the output as a user would. Every weight of the model must come from it."""
        shutil.rmtree("out", ignore_errors=True)
        run("prefold", "convert", self.folder, "-o", "out", *flags)
        transformers.AutoTokenizer.from_pretrained("out")
        model, info = self.family.loader.from_pretrained("out", output_loading_info=True, **loading)
        expect(not info["missing_keys"], f"{flags} lacks {info['missing_keys']}")
        expect(model(TOKENS).logits.isfinite().all(), f"{flags} gives no finite logits")
        return model


def check_casts(subject: Subject) -> str:
    for flag, dtype in ("f16", torch.float16), ("bf16", torch.bfloat16), ("f32", torch.float32):
        found = subject.convert(f"--dtype={flag}").state_dict()
        for name, weight in subject.model.state_dict().items():
            bits = weight.to(dtype).view(torch.uint8)
            expect(torch.equal(found[name].view(torch.uint8), bits), f"{name} differs in {flag}")
    return "casts equal PyTorch's bits"


def merge_with_peft(model: Any, folder: str, weight: float, **settings: Any) -> Any:
    """Saves an adapter with random weights, and merges it into a copy of `model`."""
    config = peft.LoraConfig(r=4, lora_alpha=8, **settings)
    wrapped = peft.get_peft_model(copy.deepcopy(model), config)
    with torch.no_grad():
        for parameter in wrapped.parameters():
            if parameter.requires_grad:
                parameter += 0.03 * torch.randn_like(parameter)
    wrapped.save_pretrained(folder, save_embedding_layers=False)
    for module in wrapped.modules():
        if isinstance(module, peft.tuners.lora.LoraLayer):
            module.scaling["default"] *= weight
    return wrapped.merge_and_unload()


def untie(model: Any) -> Any:
    model = copy.deepcopy(model)
    head = model.get_output_embeddings()
    head.weight = torch.nn.Parameter(head.weight.clone())
    model.config.tie_word_embeddings = False
    return model


def check_merges(subject: Subject) -> str:
    family, base = subject.family, copy.deepcopy(subject.model).float()
    plain = {"target_modules": family.linear, "fan_in_fan_out": family.is_conv1d}
    patterns = {"rank_pattern": {family.linear[0]: 8}, "alpha_pattern": {family.linear[1]: 3}}
    kinds: dict[str, list[tuple[float, dict[str, Any]]]] = {
        "plain": [(1, plain)],
        "patterns": [(1, plain | patterns)],
        "rsLoRA": [(1, plain | {"use_rslora": True})],
        "DoRA": [(1, plain | {"use_dora": True})],
        "saved module": [(1, plain | {"modules_to_save": [family.norm]})],
        "embedding": [(1, {"target_modules": [family.embedding]})],
        "two adapters": [(0.7, plain), (-0.4, plain | patterns)],
    }
    for kind, adapters in kinds.items():
        wanted, flags = untie(base) if kind == "embedding" else base, []
        for index, (weight, settings) in enumerate(adapters):
            wanted = merge_with_peft(wanted, f"lora{index}", weight, **settings)
            flags.append(f"--merge-lora=lora{index}:{weight}")
        found = subject.convert(*flags).state_dict()
        for name, exact in wanted.state_dict().items():
            # Half a unit of the model's type, and what sums in f32 may differ by.
            limit = exact.abs() * torch.finfo(found[name].dtype).eps / 2 + exact.abs().max() * 2e-6
            expect(((found[name] - exact).abs() <= limit).all(), f"{kind}: {name} differs")
    return f"{len(kinds)} kinds of merge agree with PEFT"


def check_quantization(subject: Subject) -> str:
    originals, counts = subject.model.state_dict(), []
    # In f32, so that the library's own product of code and scale is not rounded.
    for kind, size in ("int8", []), ("fp8", []), ("int4", ["--group-size=64"]):
        model = subject.convert(f"--quantize={kind}", "--dtype=f32", *size)
        layers = {n: m for n, m in model.named_modules() if hasattr(m, "weight_scale")}
        expect(bool(layers) != subject.family.is_conv1d, f"{len(layers)} layers are {kind}")
        for name, layer in layers.items():
            original, scale = originals[f"{name}.weight"].float(), layer.weight_scale
            step = scale.repeat_interleave(original.shape[1] // scale.shape[1], 1)
            if kind == "fp8":
                step = step * torch.exp2((original / step).abs().log2().floor().clamp(min=-6) - 3)
            expect(((layer.weight - original).abs() <= step * 0.5001).all(), f"{kind}: {name}")
        counts.append(f"{len(layers)} layers as {kind}")
    return ", ".join(counts) + " within half a step"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("family", choices=FAMILIES)
    torch.manual_seed(0)
    subject = Subject(FAMILIES[parser.parse_args().family])
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        print(
            "; ".join(check(subject) for check in (check_casts, check_merges, check_quantization))
        )
