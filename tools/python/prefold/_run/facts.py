"""Asks transformers what a model reads, and how its text starts and ends."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import transformers
from prefold_export import Export, hub
from prefold_export.decoding import rotary
from prefold_export.errors import failing_as
from prefold_export.settings import position_limit

from .manifest import TOKENIZER, Manifest


@dataclass(frozen=True)
class Facts:
    name: str
    reads_text: bool = False
    generates: bool = False
    config: Any = None
    tokenizer: Any = None
    generation: Any = None

    @staticmethod
    def of(name: str, folder: Path, adapter: Path | None) -> "Facts":
        settings = hub.read_config(folder / hub.MODEL_CONFIG)
        kind = getattr(transformers, (settings.get("architectures") or [""])[0], None)
        if "model_type" not in settings:
            return Facts(name)
        # The hub has more of a model's files than the exporter fetches.
        source = name
        if adapter:
            source = hub.read_config(adapter / hub.ADAPTER_CONFIG)["base_model_name_or_path"]
        with failing_as(f"cannot load the configuration and the tokenizer of {source}"):
            config = transformers.AutoConfig.from_pretrained(folder)
            kind = kind or transformers.MODEL_MAPPING[type(config)]
            if kind.main_input_name != "input_ids":
                return Facts(name, config=config)
            tokenizer = _tokenizer(source)
            if not kind.can_generate():
                return Facts(name, True, False, config, tokenizer)
            if tokenizer is None:
                raise FileNotFoundError("it has no vocabulary that the tokenizers library reads")
            return Facts(name, True, True, config, tokenizer, _generation(source, config))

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
        if self.tokenizer is not None:
            self.tokenizer.backend_tokenizer.save(str(out / TOKENIZER))
            manifest.special_tokens = dict(self.tokenizer.special_tokens_map)
        if self.generates:
            ends = self.generation.eos_token_id
            ends = [*(ends if isinstance(ends, list) else [ends]), self.tokenizer.eos_token_id]
            manifest.end_tokens = sorted({token for token in ends if token is not None})
            manifest.max_tokens = position_limit(self.config.get_text_config(decoder=True))
            manifest.switches = rotary.switches(self.config)
            if self.tokenizer.chat_template:
                manifest.chat_template = self.tokenizer.get_chat_template()
            if self.config.is_encoder_decoder:
                start = self.generation.decoder_start_token_id
                forced = self.generation.forced_bos_token_id
                manifest.decoder_prompt = [self.generation.bos_token_id if start is None else start]
                manifest.decoder_prompt += [] if forced is None else [forced]
        return manifest


def _tokenizer(source: str) -> Any:
    try:
        tokenizer = transformers.AutoTokenizer.from_pretrained(source)
    except (OSError, ValueError):
        return None
    # Without its files, transformers makes a tokenizer that knows only the special tokens.
    has_words = len(tokenizer) > len(tokenizer.all_special_ids) + 1
    return tokenizer if has_words and hasattr(tokenizer, "backend_tokenizer") else None


def _generation(source: str, config: Any) -> Any:
    try:
        return transformers.GenerationConfig.from_pretrained(source)
    except OSError:
        return transformers.GenerationConfig.from_model_config(config)
