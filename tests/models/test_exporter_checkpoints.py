"""Quantized checkpoints, adapters and shards."""

import unittest
from pathlib import Path
from typing import Any

import peft
import transformers
from compressed_tensors import quantization
from compressed_tensors.compressors import ModelCompressor
from compressed_tensors.quantization.utils import calculate_qparams
from prefold_export import export
from prefold_export.checkpoint import read_checkpoint
from test_exporter_support import TINY, Compiled, ExportTest, tokens

INT8 = {"num_bits": 8, "strategy": "channel"}
FP8 = {"num_bits": 8, "type": "float", "strategy": "channel"}
INT4 = {"num_bits": 4, "strategy": "group", "group_size": 16}
QUERY = "model.layers.0.self_attn.q_proj"


def save_quantized(model: Any, folder: str, stored_as: str, **scheme: Any) -> None:
    """Rounds each linear layer but the head to the nearest value, and saves it compressed."""
    config = quantization.QuantizationConfig(
        config_groups={"all": quantization.QuantizationScheme(targets=["Linear"], **scheme)},
        ignore=["lm_head"],
    )
    quantization.apply_quantization_config(model, config)
    for layer in model.modules():
        if hasattr(layer, "quantization_scheme"):
            groups = layer.weight.detach().unflatten(1, (layer.weight_scale.shape[1], -1))
            settings = layer.quantization_scheme.weights
            scale, zero_point = calculate_qparams(groups.amin(2), groups.amax(2), settings)
            layer.weight_scale.data.copy_(scale)
            layer.weight_zero_point.data.copy_(zero_point)
    compressor = ModelCompressor.from_pretrained_model(model, quantization_format=stored_as)
    compressor.compress_model(model)
    model.save_pretrained(folder)
    compressor.update_config(folder)


def llama() -> Any:
    return transformers.LlamaForCausalLM(transformers.LlamaConfig(**TINY, num_key_value_heads=2))


def stored_names(*paths: Path) -> set[str]:
    return {name for name in read_checkpoint(*paths) if not name.endswith("weight_shape")}


class QuantizedTest(ExportTest):
    def load(self) -> Any:
        return transformers.AutoModelForCausalLM.from_pretrained(self.saved)

    def test_each_format_stays_narrow_and_named(self) -> None:
        for stored_as, weights, name, element in [
            ("int-quantized", INT8, "weight", "i8"),
            ("naive-quantized", INT8 | {"symmetric": False}, "weight", "i8"),
            ("float-quantized", FP8, "weight", "f8E4M3FN"),
            ("pack-quantized", INT8, "weight_packed", "i32"),
            ("pack-quantized", INT4 | {"symmetric": False}, "weight_packed", "i32"),
        ]:
            with self.subTest(stored_as=stored_as, weights=weights):
                save_quantized(llama(), self.saved, stored_as, weights=weights)
                result = export(self.saved, self.output, sequence_length=6)
                program, inputs = Compiled(result), tokens(1, 6)
                self.assertEqual(program.weights()[f"{QUERY}.{name}"], element)
                self.assertEqual(stored_names(*result.weights), set(program.weights()))
                self.assertEqual((result.unmatched, result.cast_weights), ((), False))
                self.assert_agrees(program(*inputs.values()), self.load()(**inputs).logits)

    def test_int4_generates_and_the_module_stays_usable(self) -> None:
        save_quantized(llama(), self.saved, "pack-quantized", weights=INT4)
        model = self.load()
        sizes = {"batch_size": 2, "sequence_length": 10}
        result = export(model, self.output, checkpoint=self.saved, generate=True, **sizes)
        self.assertEqual(result.unmatched, ())
        self.assert_generates(Compiled(result), model, length=10)
        self.assert_refused("not compressed", model)

    def test_what_is_not_supported_is_refused(self) -> None:
        activations = {"num_bits": 8, "strategy": "token", "dynamic": True}
        scheme = {"weights": INT8, "input_activations": activations}
        save_quantized(llama(), self.saved, "int-quantized", **scheme)
        self.assert_refused(f"{QUERY}: it quantizes activations", self.saved)
        save_quantized(llama(), self.saved, "pack-quantized", weights=INT4 | {"num_bits": 3})
        self.assert_refused("3 bits", self.saved)


class AdapterTest(ExportTest):
    def adapt(self, model: Any, **settings: Any) -> Any:
        self.adapter = self.folder / "adapter"
        adapted = peft.get_peft_model(model, peft.LoraConfig(r=2, **settings))
        adapted.save_pretrained(self.adapter)
        return adapted.eval()

    def test_an_adapter_finds_its_base_and_brings_its_head(self) -> None:
        self.save_model(transformers.BertModel(transformers.BertConfig(**TINY)))
        base = transformers.BertForSequenceClassification.from_pretrained(self.saved, num_labels=5)
        model = self.adapt(base, task_type="SEQ_CLS", init_lora_weights=False)
        result = export(str(self.adapter), self.output, sequence_length=6)
        program, inputs = Compiled(result), tokens(1, 6)
        self.assertEqual(result.unmatched, ())
        self.assertEqual(stored_names(*result.weights), set(program.weights()))
        self.assert_agrees(program(*inputs.values()), model(**inputs))
        self.assertIn('loc("bert.encoder.layer.0.attention.self.query"(', self.output.read_text())

    def test_a_head_that_the_checkpoint_lacks_is_refused(self) -> None:
        model = self.save_model(llama())
        model.config.architectures = ["LlamaForSequenceClassification"]
        model.config.save_pretrained(self.saved)
        self.assert_refused("lacks 1 of the model's weights, such as score.weight", self.saved)

    def test_an_untrained_adapter_keeps_the_names_of_its_zeros(self) -> None:
        model = self.adapt(self.save_model(llama()))
        result = export(model, self.output, tokens(1, 4), checkpoint=[self.saved, self.adapter])
        self.assertEqual(result.unmatched, ())
        self.assertEqual(result.weights[1], self.adapter / "adapter_model.safetensors")
        self.assertIn(f'"base_model.model.{QUERY}.lora_B.weight"', self.output.read_text())
        self.assert_refused("does not name its base", str(self.adapter))
        self.assert_refused("not a PEFT adapter", self.saved, adapter=self.saved)

    def test_an_adapter_on_a_quantized_base_generates(self) -> None:
        self.adapt(llama(), task_type="CAUSAL_LM", init_lora_weights=False)
        save_quantized(llama(), self.saved, "pack-quantized", weights=INT4)
        sizes = {"batch_size": 2, "sequence_length": 10}
        result = export(self.saved, self.output, adapter=self.adapter, generate=True, **sizes)
        program = Compiled(result)
        self.assertLessEqual(stored_names(*result.weights[:2]), set(program.weights("step")))
        base = transformers.AutoModelForCausalLM.from_pretrained(self.saved)
        # The first call decompresses the weights, which PEFT needs.
        base(**tokens(1, 2))
        self.assert_generates(program, peft.PeftModel.from_pretrained(base, self.adapter), 10)

    def test_an_adapter_of_another_model_is_refused(self) -> None:
        self.adapt(llama())
        config = transformers.LlamaConfig(**TINY | {"hidden_size": 16}, num_key_value_heads=2)
        self.save_model(transformers.LlamaForCausalLM(config))
        self.assert_refused("cannot apply the adapter", self.saved, adapter=self.adapter)


class ShardsTest(ExportTest):
    def test_shards(self) -> None:
        model = self.save_model(llama(), max_shard_size="20KB")
        model.config.use_cache = False
        self.assertGreater(len(list(Path(self.saved).glob("*.safetensors"))), 2)
        self.assert_exports(model, tokens(1, 4), sequence_length=4)


if __name__ == "__main__":
    unittest.main()
