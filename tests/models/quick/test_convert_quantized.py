"""Checks quantized output against transformers, and against the rules by which vLLM reads it.

vLLM needs a GPU, so `scheme_of` and `check_rules` restate what version 0.36 does with a
`quantization_config`.
"""

import json
import re

import convert_support as support
import torch
import transformers

JOINED = [("q_proj", "k_proj", "v_proj"), ("gate_proj", "up_proj"), ("w1", "w3")]
EXPERT = re.compile(r"(.*\.experts)\.\d+\.\w+$")


def scheme_of(config, layer):
    """The group that vLLM gives a layer, by its name in the checkpoint, or None."""

    def is_named(target):
        return re.match(target[3:], layer) if target.startswith("re:") else target == layer

    if any(map(is_named, config["ignore"])):
        return None
    groups = {t: group for group in config["config_groups"].values() for t in group["targets"]}
    named = [group for target, group in groups.items() if is_named(target)]
    by_class = groups.get("RoutedExperts") if EXPERT.match(layer) else None
    return named[0] if named else by_class or groups.get("Linear")


class VllmTest(support.ConvertTest):
    def check_rules(self):
        config, tensors = (
            support.settings_of(self.out)["quantization_config"],
            support.stored(self.out),
        )
        layers = {
            name.rpartition(".")[0]
            for name, tensor in tensors.items()
            if tensor.dim() == 2 and "embed" not in name
        }
        for layer in layers:
            scheme = scheme_of(config, layer)
            self.assertEqual(scheme is not None, f"{layer}.weight_scale" in tensors, layer)
            parent, _, leaf = layer.rpartition(".")
            for other in (name for group in JOINED if leaf in group for name in group):
                self.assertEqual(scheme_of(config, f"{parent}.{other}"), scheme, layer)
            if expert := EXPERT.match(layer):
                for other in (name for name in layers if name.startswith(expert[1] + ".")):
                    self.assertEqual(scheme_of(config, other), scheme, other)
            if scheme is None:
                continue
            weights = scheme["weights"]
            if weights["type"] == "int":
                self.assertEqual(scheme["format"], "pack-quantized")
                self.assertEqual(tensors[f"{layer}.weight_packed"].dtype, torch.int32)
                self.assertIn(weights.get("group_size"), (None, 32, 64, 128))
            elif expert:
                # No kernel for experts takes FP8 weights alone.
                self.assertEqual(scheme["input_activations"]["strategy"], "token")
        self.assertIsNone(scheme_of(config, "lm_head"))

    def test_outputs_follow_the_rules(self):
        patterns = [
            [],
            [r"--skip=0\.self_attn\.k_proj|1\..*experts\.2\.(w1|up)"],
            ["--only=[vo]_proj"],
        ]
        for model_type in "qwen2_moe", "mixtral", "llava":
            model = support.save_tiny(model_type, self.base)
            for scheme in "int8", "fp8", "int4":
                for flags in patterns:
                    with self.subTest(model_type=model_type, scheme=scheme, flags=flags):
                        self.convert(f"--quantize={scheme}", *flags)
                        self.check_rules()
                        self.assert_weights(support.load(type(model), self.out), model, 0.2)


class LoadingTest(support.ConvertTest):
    def check(self, model, *flags):
        self.convert(*flags)
        self.assert_weights(support.load(type(model), self.out), model, 0.2)
        return {name.removesuffix(".weight_scale") for name in support.stored(self.out)}

    def test_group_size_divides_the_widths(self):
        model = support.save_tiny("llama", self.base, hidden_size=192, intermediate_size=256)
        self.assertIn("model.layers.0.self_attn.q_proj", self.check(model, "--quantize=int4"))

    def test_head_and_embedding_on_request(self):
        model = support.save_tiny("llama", self.base)
        for scheme in "int4", "fp8":
            layers = self.check(model, f"--quantize={scheme}", "--only=lm_head|embed_tokens")
            self.assertLessEqual({"lm_head", "model.embed_tokens"}, layers)

    def test_stacked_experts_are_separated(self):
        model = support.save_tiny("qwen3_moe", self.root / "separate")
        model.save_pretrained(self.base, save_original_format=False)
        self.assertIn("model.layers.0.mlp.experts.3.up_proj", self.check(model, "--quantize=int4"))

    def test_part_of_another_architecture(self):
        text = {"model_type": "phi3"} | support.shrunk(transformers.Phi3Config())
        model = support.save_tiny("llava", self.base, text_config=text)
        layers = self.check(model, "--quantize=int8", r"--skip=layers\.0")
        self.assertIn("language_model.model.layers.1.self_attn.qkv_proj", layers)

    def test_configuration_without_architectures(self):
        model = support.save_tiny("modernbert", self.base)
        settings = support.settings_of(self.base)
        del settings["architectures"], settings["tie_word_embeddings"]
        (self.base / "config.json").write_text(json.dumps(settings))
        self.check(model, "--quantize=int8")

    def test_loads_without_its_head(self):
        model = support.save_tiny("llama", self.base, tie_word_embeddings=True)
        self.convert("--quantize=int8", r"--skip=layers\.0")
        self.assert_weights(support.load(transformers.LlamaModel, self.out), model.model, 0.02)

    def test_encoder_and_decoder_generate(self):
        model = support.save_tiny("bart", self.base)
        self.convert("--quantize=int4")
        # This runs the encoder before the model itself is called.
        type(model).from_pretrained(self.out).generate(support.TOKENS, max_new_tokens=2)

    def test_vision_tower_runs_alone(self):
        model = support.save_tiny("llava", self.base)
        self.convert("--quantize=int4")
        side = model.config.vision_config.image_size
        type(model).from_pretrained(self.out).get_image_features(torch.zeros(1, 3, side, side))

    def test_cast_keeps_what_the_model_keeps(self):
        support.save_tiny("t5", self.base)
        name = "encoder.block.0.layer.1.DenseReluDense.wo.weight"
        for flag, dtype in ("--dtype=f16", torch.float32), ("--dtype=bf16", torch.bfloat16):
            self.convert(flag)
            self.assertEqual(support.stored(self.out)[name].dtype, dtype)
