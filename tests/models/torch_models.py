"""The catalog's models as PyTorch modules, with seeded inputs.

They are loaded as a user would load them, so that the reference checks the exporter's loading too.
"""

from typing import Any

import timm
import torch
import transformers
from catalog import Model
from prefold_export import decoding
from prefold_export.signature import Sizes

Inputs = dict[str, torch.Tensor]
IMAGE = (3, 224, 224)
PADDING = 2


class Int8Linear(torch.nn.Module):  # type: ignore[misc]
    """Weight-only quantization, with a scale for each output channel."""

    def __init__(self, linear: torch.nn.Linear) -> None:
        super().__init__()
        weight = linear.weight.detach()
        scale = weight.abs().amax(dim=1, keepdim=True) / 127
        self.weight = torch.nn.Buffer((weight / scale).round().to(torch.int8))
        self.scale = torch.nn.Buffer(scale)
        self.bias = linear.bias

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return torch.nn.functional.linear(x, self.weight.to(x.dtype) * self.scale, self.bias)


class DecodingStep(torch.nn.Module):  # type: ignore[misc]
    """The exporter's `@step` as a module, so that every tool is given the same work."""

    def __init__(self, decoder: Any, tokens: int) -> None:
        super().__init__()
        self.decoder = decoder
        self._prefill, self._step = decoding.functions(decoder, Sizes(1, tokens, dynamic=False))

    def inputs_after_a_prompt(self) -> Inputs:
        mask = torch.ones_like(self._prefill.inputs["attention_mask"].example)
        mask[:, :PADDING] = 0
        with torch.no_grad():
            logits, *state = self._call(self._prefill, _random_tokens(mask), mask)
        tensors = [logits.argmax(1, keepdim=True), *(tensor.contiguous() for tensor in state)]
        return dict(zip(self._step.inputs, tensors, strict=True))

    def forward(self, **inputs: torch.Tensor) -> tuple[torch.Tensor, ...]:
        return tuple(self._call(self._step, *inputs.values()))

    def _call(self, function: Any, *inputs: torch.Tensor) -> list[torch.Tensor]:
        """Leaves out the last results, which are the conditions that the function asserts."""
        results = list(function.call(self.decoder, *inputs))
        return results[: len(results) - len(function.checks)]


def load(model: Model, attention: str = "eager") -> tuple[Any, Inputs]:
    """Every call gives the same weights and inputs. The inputs are in the program's order."""
    torch.manual_seed(0)
    if model.hub_name.startswith("timm/"):
        return _load_timm(model).eval(), {"x": torch.randn(1, *IMAGE)}
    config = transformers.AutoConfig.from_pretrained(model.hub_name)
    config.use_cache = False
    module = getattr(transformers, config.architectures[0]).from_pretrained(
        model.hub_name, config=config, attn_implementation=attention
    )
    if model.decoding:
        step = DecodingStep(module, model.tokens)
        return step.eval(), step.inputs_after_a_prompt()
    inputs = _inputs_of(module, model.tokens)
    if model.int8:
        _quantize(module)
    if model.lora:
        module = _with_random_adapter(module)
    return module.eval(), inputs


def output_tensors(output: Any) -> list[torch.Tensor]:
    if isinstance(output, torch.Tensor):
        return [output]
    return list(output if isinstance(output, tuple) else output.to_tuple())


def _random_tokens(mask: torch.Tensor) -> torch.Tensor:
    return torch.randint(1000, 5000, mask.shape)


def _inputs_of(module: Any, tokens: int) -> Inputs:
    if module.main_input_name == "pixel_values":
        return {"pixel_values": torch.randn(1, *IMAGE)}
    mask = torch.ones(1, tokens, dtype=torch.int64)
    mask[:, -PADDING:] = 0
    if module.main_input_name == "input_features":
        # Whisper's encoder halves the frames.
        frames = module.config.num_mel_bins, 2 * module.config.max_source_positions
        return {
            "input_features": torch.randn(1, *frames),
            "decoder_input_ids": _random_tokens(mask),
        }
    inputs = {"input_ids": _random_tokens(mask), "attention_mask": mask}
    if module.config.is_encoder_decoder:
        inputs["decoder_input_ids"] = _random_tokens(mask)
    return inputs


def _load_timm(model: Model) -> Any:
    if not model.random_weights:
        return timm.create_model(f"hf-hub:{model.hub_name}", pretrained=True)
    module = timm.create_model(model.hub_name.removeprefix("timm/"))
    # A new batch norm is the identity or zero, which would hide a wrong fold. So each gets a
    # random scale and shift, and the statistics of the activations that reach it.
    for part in module.modules():
        if isinstance(part, torch.nn.BatchNorm2d):
            torch.nn.init.uniform_(part.weight, 0.25, 1)
            torch.nn.init.normal_(part.bias, 0.25, 0.25)
            part.momentum = 1
    with torch.no_grad():
        module.train()(torch.randn(8, *IMAGE))
    return module


def _quantize(module: torch.nn.Module) -> None:
    for name, part in list(module.named_modules()):
        if isinstance(part, torch.nn.Linear):
            module.set_submodule(name, Int8Linear(part))


def _with_random_adapter(module: torch.nn.Module) -> Any:
    import peft  # It takes seconds, which only this model should wait for.

    # By default one factor starts at zero, and the adapter would change nothing.
    config = peft.LoraConfig(r=16, target_modules="all-linear", init_lora_weights=False)
    return peft.get_peft_model(module, config)
