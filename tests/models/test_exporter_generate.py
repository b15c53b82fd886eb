"""`generate` gives the logits and the greedy tokens of transformers."""

import unittest
from typing import Any

import torch
import transformers
from prefold_export import export
from prefold_export.decoding.blocks import BLOCK
from safetensors.torch import load_file
from test_exporter_support import TINY, Compiled, ExportTest, tokens


class GenerateTest(ExportTest):
    def causal(self, family: str, **settings: Any) -> Any:
        config = transformers.AutoConfig.for_model(family, **TINY, **settings)
        return self.save_model(transformers.AutoModelForCausalLM.from_config(config))

    def compiled(self, **options: Any) -> Compiled:
        result = export(self.saved, self.output, generate=True, **options)
        self.assertEqual(result.unmatched, ())
        self.signatures = result.signatures
        return Compiled(result)

    def test_static_shapes_with_learned_positions(self) -> None:
        model = self.causal("gpt2")
        program = self.compiled(batch_size=2, sequence_length=10)
        self.assert_generates(program, model, length=10)
        for function in ("prefill", "step"):
            names = {name for name in program.weights(function) if not name.startswith("extra.")}
            self.assertEqual(names, set(model.state_dict()) - {"lm_head.weight"})

    def test_dynamic_shapes_with_grouped_heads(self) -> None:
        model = self.causal("llama", num_key_value_heads=2)
        program = self.compiled(dynamic=True)
        # The cache starts a block in a step, and with the prompt.
        for length in (5, BLOCK - 2, 2 * BLOCK):
            self.assert_generates(program, model, length)
        self.assertIn("blocks", self.signatures[1])

    def test_a_fixed_batch_and_a_window_across_blocks(self) -> None:
        model = self.causal("mistral", num_key_value_heads=1, sliding_window=4)
        program = self.compiled(dynamic=True, batch_size=1)
        self.assertIn("input_ids: int64[1, 1]", self.signatures[1])
        text = torch.randint(3, 60, (1, BLOCK + 2))
        _, *state = program(text[:, :1], torch.ones_like(text[:, :1]), function="prefill")
        for k in range(1, text.shape[1]):
            logits, *state = program(text[:, k : k + 1], *state, function="step")
            self.assert_agrees([logits], model(text[:, : k + 1]).logits[:, -1])

    def test_a_model_that_needs_its_cache_as_a_tensor(self) -> None:
        model = self.causal("bloom")
        self.assert_generates(self.compiled(dynamic=True), model, length=7)
        self.assertNotIn("blocks", self.signatures[1])

    def assert_decodes(self, model: Any, source: dict[str, torch.Tensor], **options: Any) -> None:
        program = self.compiled(**options)
        text = torch.randint(3, 60, (2, BLOCK + 2))
        want = model(**source, decoder_input_ids=text).logits
        logits, *state = program(*source.values(), text[:, :2], function="prefill")
        for k in range(2, text.shape[1]):
            self.assert_agrees([logits], want[:, k - 1])
            logits, *state = program(text[:, k : k + 1], *state, function="step")

    def test_an_encoder_decoder_with_relative_positions(self) -> None:
        config = transformers.T5Config(vocab_size=64, d_model=32, d_ff=32, d_kv=8, num_layers=2)
        model = self.save_model(transformers.T5ForConditionalGeneration(config))
        self.assert_decodes(model, tokens(2, 7), dynamic=True)

    def test_an_encoder_decoder_of_speech_with_static_shapes(self) -> None:
        sizes = {"layers": 1, "attention_heads": 2, "ffn_dim": 32}
        config = transformers.WhisperConfig(
            **{f"{side}_{name}": n for side in ("encoder", "decoder") for name, n in sizes.items()},
            **dict.fromkeys(("pad_token_id", "bos_token_id", "eos_token_id"), 0),
            vocab_size=64,
            d_model=16,
            num_mel_bins=8,
            init_std=0.3,
        )
        model = self.save_model(transformers.WhisperForConditionalGeneration(config))
        self.assert_decodes(model, {"input_features": torch.randn(2, 8, 3000)}, batch_size=2)

    def test_a_sliding_window(self) -> None:
        model = self.causal("mistral", num_key_value_heads=1, sliding_window=4)
        self.assert_generates(self.compiled(batch_size=2, sequence_length=12), model, length=12)

    def test_a_computed_buffer_is_not_rounded_to_the_type_of_the_weights(self) -> None:
        self.causal("gemma", num_key_value_heads=1, head_dim=8)
        result = export(self.saved, self.output, generate=True, dtype="bfloat16")
        scale = load_file(result.weights[-1])["extra.model.embed_tokens.embed_scale"]
        self.assertAlmostEqual(float(scale), TINY["hidden_size"] ** 0.5, places=5)

    def test_a_limit_of_positions_under_another_name(self) -> None:
        self.causal("mpt", max_seq_len=16)
        self.assert_refused("limit is 16", self.saved, generate=True, sequence_length=17)

    def test_other_models_are_refused(self) -> None:
        self.causal("mamba")
        self.assert_refused("not just the keys and values", self.saved, generate=True)
        encoder = transformers.BertModel(transformers.BertConfig(**TINY))
        self.assert_refused("not a causal language model", encoder, generate=True)


if __name__ == "__main__":
    unittest.main()
