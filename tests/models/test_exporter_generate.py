"""`generate` gives the logits and the greedy tokens of transformers."""

import unittest
from typing import Any

import transformers
from prefold_export import export
from test_exporter_support import TINY, Compiled, ExportTest


class GenerateTest(ExportTest):
    def causal(self, family: str, **settings: Any) -> Any:
        config = transformers.AutoConfig.for_model(family, **TINY, **settings)
        return self.save_model(transformers.AutoModelForCausalLM.from_config(config))

    def compiled(self, **options: Any) -> Compiled:
        result = export(self.saved, self.output, generate=True, **options)
        self.assertEqual(result.unmatched, ())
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
        for length in (5, 9):
            self.assert_generates(program, model, length)

    def test_a_sliding_window(self) -> None:
        model = self.causal("mistral", num_key_value_heads=1, sliding_window=4)
        self.assert_generates(self.compiled(batch_size=2, sequence_length=12), model, length=12)

    def test_other_models_are_refused(self) -> None:
        self.causal("mamba")
        self.assert_refused("not just the keys and values", self.saved, generate=True)
        encoder = transformers.BertModel(transformers.BertConfig(**TINY))
        self.assert_refused("not a causal language model", encoder, generate=True)
        config = transformers.T5Config(vocab_size=64, d_model=32, num_layers=1)
        translator = transformers.T5ForConditionalGeneration(config)
        self.assert_refused("encoder-decoder", translator, generate=True)


if __name__ == "__main__":
    unittest.main()
