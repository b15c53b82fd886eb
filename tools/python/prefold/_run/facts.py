"""Asks transformers what a model reads, and how its text starts and ends."""

import inspect
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

import transformers
from prefold_export import Export, hub, loading
from prefold_export.decoding import rotary
from prefold_export.errors import failing_as
from prefold_export.settings import position_limit

from .._process import PrefoldError
from .choosing import Rules
from .manifest import TOKENIZER, Manifest

# These change a greedy answer too, and `Rules` lacks them.
UNKNOWN_RULES = ("exponential_decay_length_penalty", "stop_strings", "watermarking_config")


@dataclass(frozen=True)
class Facts:
    name: str
    reads_text: bool = False
    generates: bool = False
    config: Any = None
    tokenizer: Any = None
    generation: Any = None
    token_types: bool = False

    @staticmethod
    def of(name: str, folder: Path, adapter: Path | None) -> "Facts":
        if "model_type" not in hub.read_config(folder / hub.MODEL_CONFIG):
            return Facts(name)
        # The hub has more of a model's files than the exporter fetches.
        source = name
        if adapter:
            source = hub.read_config(adapter / hub.ADAPTER_CONFIG)["base_model_name_or_path"]
        with failing_as(f"cannot load the configuration and the tokenizer of {source}"):
            config = transformers.AutoConfig.from_pretrained(folder)
            kind = _class_of(config, adapter)
            if kind.main_input_name != "input_ids":
                return Facts(name, config=config)
            # An adapter that was trained with a chat template brings its own tokenizer.
            tokenizer = (_tokenizer(name) if adapter else None) or _tokenizer(source)
            if not kind.can_generate():
                types = _takes_token_types(kind, config, tokenizer)
                return Facts(name, True, False, config, tokenizer, token_types=types)
            if tokenizer is None:
                raise FileNotFoundError("it has no vocabulary that the tokenizers library reads")
            generation = _generation(source)
        unknown = [rule for rule in UNKNOWN_RULES if getattr(generation, rule)]
        unknown += ["guidance_scale"] * (generation.guidance_scale not in (None, 1))
        if unknown:
            raise PrefoldError(
                f"cannot follow {unknown[0]} in the generation configuration of {source}; "
                "remove it from a copy of the model"
            )
        starts = generation.decoder_start_token_id, generation.bos_token_id
        if config.is_encoder_decoder and starts == (None, None):
            raise PrefoldError(f"{source} has no decoder_start_token_id to begin an answer with")
        return Facts(name, True, True, config, tokenizer, generation)

    def require_class_of_base(self, adapter: Path) -> None:
        """A merged checkpoint loads as its base does, so it would lose the adapter's head."""
        if self.config is None:
            return
        own, base = (_class_of(self.config, x).__name__ for x in (adapter, None))
        if own != base:
            raise PrefoldError(
                f"cannot quantize {self.name}, an adapter for {own} whose base is a {base}; "
                "merge it with PEFT first"
            )

    def describe(self, exported: Export, out: Path) -> Manifest:
        """Also saves the tokenizer in `out`."""
        inputs = {
            name: (
                str(x.example.dtype).removeprefix("torch."),
                [None if axis in x.axes else size for axis, size in enumerate(x.example.shape)],
            )
            for name, x in exported.inputs.items()
        }
        manifest = Manifest(self.name, self.generates, inputs)
        for name in inputs.keys() & {"input_ids", "decoder_input_ids"}:
            text = self.config.get_text_config(decoder=name != "input_ids" or None)
            manifest.vocabularies[name] = text.vocab_size
        if self.token_types:
            manifest.vocabularies["token_type_ids"] = self.config.type_vocab_size
        if self.tokenizer is not None:
            self.tokenizer.backend_tokenizer.save(str(out / TOKENIZER))
            manifest.special_tokens = dict(self.tokenizer.special_tokens_map)
            manifest.pads_left = self.tokenizer.padding_side == "left"
            manifest.gives_token_types = _gives_token_types(self.tokenizer)
        if self.generates:
            ends = self.generation.eos_token_id
            ends = [*(ends if isinstance(ends, list) else [ends]), self.tokenizer.eos_token_id]
            manifest.end_tokens = sorted({token for token in ends if token is not None})
            manifest.max_tokens = position_limit(self.config.get_text_config(decoder=True))
            manifest.switches = rotary.switches(self.config)
            rules = {rule.name: getattr(self.generation, rule.name) for rule in fields(Rules)}
            manifest.rules = {name: value for name, value in rules.items() if value is not None}
            if self.tokenizer.chat_template:
                manifest.chat_template = self.tokenizer.get_chat_template()
            if self.config.is_encoder_decoder:
                start = self.generation.decoder_start_token_id
                manifest.decoder_prompt = [self.generation.bos_token_id if start is None else start]
        return manifest


def _class_of(config: Any, adapter: Path | None) -> Any:
    kind = loading.class_of(config, adapter)
    return kind._model_mapping[type(config)] if hasattr(kind, "_model_mapping") else kind


def _tokenizer(source: str) -> Any:
    try:
        tokenizer = transformers.AutoTokenizer.from_pretrained(source)
    except (OSError, ValueError):
        return None
    # Without its files, transformers makes a tokenizer that knows only the special tokens.
    has_words = len(tokenizer) > len(tokenizer.all_special_ids) + 1
    return tokenizer if has_words and hasattr(tokenizer, "backend_tokenizer") else None


def _gives_token_types(tokenizer: Any) -> bool:
    return tokenizer is not None and "token_type_ids" in tokenizer.model_input_names


def _takes_token_types(kind: Any, config: Any, tokenizer: Any) -> bool:
    """Only a model with this setting takes types that are left out for zeros."""
    count = getattr(config, "type_vocab_size", None)
    if count is None or "token_type_ids" not in inspect.signature(kind.forward).parameters:
        return False
    return count > 1 or _gives_token_types(tokenizer)


def _generation(source: str) -> Any:
    try:
        return transformers.GenerationConfig.from_pretrained(source)
    except OSError:
        # An older model has the settings in this file, and its loaded configuration drops them.
        return transformers.GenerationConfig.from_pretrained(
            source, config_file_name=hub.MODEL_CONFIG, _from_model_config=True
        )
