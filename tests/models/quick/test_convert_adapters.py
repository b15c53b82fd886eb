"""Merges each kind of adapter that people have, and compares with PEFT and diffusers."""

import json

import convert_support as support
import peft
import torch
import transformers
from safetensors.torch import load_file, save_file


class AdapterTest(support.ConvertTest):
    def merge(self, model, *adapters):
        self.convert(*(f"--merge-lora={adapter}" for adapter in adapters or [self.adapter]))
        return support.load(type(model), self.out)

    def check(self, model_type, base_settings=None, **settings):
        model = support.save_tiny(model_type, self.base, **base_settings or {})
        wanted = support.train(model, self.adapter, **settings).merge_and_unload()
        self.assert_weights(self.merge(model), wanted)

    def test_adapter_with_the_names_of_the_checkpoint(self):
        model = support.save_tiny("llava", self.base)
        wanted = support.train(model, self.adapter, target_modules=["q_proj"]).merge_and_unload()
        path = self.adapter / "adapter_model.safetensors"
        old = {
            name.replace(".model.language_model.", ".language_model.model.").replace(
                ".model.vision_tower.", ".vision_tower.vision_model."
            ): tensor
            for name, tensor in load_file(path).items()
        }
        save_file(old, path)
        self.assert_weights(self.merge(model), wanted)

    def test_part_of_a_layer_that_is_split_while_loading(self):
        self.check("nomic_bert", target_modules=["k_proj"])

    def test_one_parameter_of_separate_experts(self):
        self.check("qwen3_moe", target_modules=[], target_parameters=["experts.gate_up_proj"])

    def test_experts_with_ranks_of_their_own_and_a_router(self):
        self.check(
            "mixtral",
            target_modules=["q_proj"],
            target_parameters=["down_proj", "gate_up_proj", "gate.weight"],
            rank_pattern={"experts.gate_up_proj": 6},
            alpha_pattern={"down_proj": 11},
        )

    def test_square_stacked_experts(self):
        for model_type in "gpt_oss", "granitemoe", "llama4_text":
            with self.subTest(model_type):
                self.check(
                    model_type,
                    {"intermediate_size": 64},
                    target_modules=[],
                    target_parameters=["experts.gate_up_proj", "experts.down_proj"],
                )

    def test_trainable_tokens_keep_the_tie(self):
        self.check(
            "llama",
            {"tie_word_embeddings": True},
            target_modules=["q_proj"],
            trainable_token_indices=[92, 3, 7],
        )
        self.assertNotIn("lm_head.weight", support.stored(self.out))

    def test_trainable_tokens_of_each_layer(self):
        indices = {"embed_tokens": [3, 14], "lm_head": [9, 1, 5]}
        self.check("llama", target_modules=["q_proj"], trainable_token_indices=indices)

    def test_dora_after_another_adapter(self):
        model = support.save_tiny("llama", self.base)
        first, second = self.root / "first", self.root / "second"
        support.train(model, first, target_modules=["q_proj", "up_proj"])
        support.train(model, second, target_modules=["q_proj", "v_proj"], use_dora=True)
        both = peft.PeftModel.from_pretrained(model, first, adapter_name="first")
        both.load_adapter(second, adapter_name="second")
        wanted = both.merge_and_unload(adapter_names=["first", "second"])
        self.assert_weights(self.merge(wanted, first, second), wanted)

    def test_untied_head_has_its_real_name(self):
        for model_type, layer, name in [
            ("modernbert", "decoder", "decoder.weight"),
            ("bert", "decoder", "cls.predictions.decoder.weight"),
            ("biogpt", "output_projection", "output_projection.weight"),
            ("llava", "lm_head", "language_model.lm_head.weight"),
        ]:
            with self.subTest(model_type):
                model = support.save_tiny(model_type, self.base, tie_word_embeddings=True)
                wrapped = support.train(model, self.adapter, target_modules=[layer])
                self.assert_logits(self.merge(model), wrapped)
                self.assertIn(name, support.stored(self.out))
                self.assertIs(support.settings_of(self.out)["tie_word_embeddings"], False)

    def test_untied_head_of_an_encoder_and_a_decoder(self):
        for model_type in "bart", "t5":
            with self.subTest(model_type):
                model = support.save_tiny(model_type, self.base)
                wrapped = support.train(model, self.adapter, target_modules=["lm_head"])
                self.assert_logits(self.merge(model), wrapped, decoder_input_ids=support.TOKENS)

    def test_new_number_of_labels(self):
        classifier = transformers.BertForSequenceClassification
        support.save_tiny("bert", self.base, classifier)
        model = classifier.from_pretrained(self.base, num_labels=5, ignore_mismatched_sizes=True)
        wrapped = support.train(model, self.adapter, task_type="SEQ_CLS")
        merged = self.merge(model)
        self.assertEqual(merged.config.num_labels, 5)
        self.assert_logits(merged, wrapped)

    def test_tokenizer_of_the_adapter_wins(self):
        model = support.save_tiny("llama", self.base)
        support.train(model, self.adapter)
        for folder, words in (self.base, ["old"]), (self.adapter, ["old", "new"]):
            tokenizer = transformers.BertTokenizer()
            tokenizer.add_tokens(words)
            tokenizer.chat_template = words[-1]
            # The base's template is in a file, which would hide the one in the adapter's settings.
            tokenizer.save_pretrained(folder, save_jinja_files=folder == self.base)
        self.merge(model)
        tokenizer = transformers.BertTokenizer.from_pretrained(self.out)
        self.assertEqual(tokenizer.chat_template, "new")
        self.assertIn("new", tokenizer.get_vocab())
        self.assertEqual(list(self.out.glob("adapter*")), [])


class SingleFileTest(support.ConvertTest):
    def setUp(self):
        super().setUp()
        import diffusers

        diffusers.utils.logging.disable_progress_bar()
        torch.manual_seed(1)
        self.pipeline_class, self.file = (
            diffusers.StableDiffusionPipeline,
            self.root / "a.safetensors",
        )
        text = transformers.CLIPTextConfig(**support.shrunk(transformers.CLIPTextConfig()))
        self.pipeline = self.pipeline_class(
            vae=diffusers.AutoencoderKL(block_out_channels=[32]),
            text_encoder=transformers.CLIPTextModel(text),
            tokenizer=transformers.CLIPTokenizer(),
            unet=diffusers.UNet2DConditionModel(
                block_out_channels=[32, 64],
                down_block_types=["DownBlock2D", "CrossAttnDownBlock2D"],
                up_block_types=["CrossAttnUpBlock2D", "UpBlock2D"],
                layers_per_block=1,
                cross_attention_dim=64,
            ),
            scheduler=diffusers.DDIMScheduler(),
            safety_checker=None,
            feature_extractor=None,
            requires_safety_checker=False,
        )
        self.pipeline.save_pretrained(self.base)

    def factors(self, part, layer, rank=2):
        outputs, *inputs = getattr(self.pipeline, part).get_submodule(layer).weight.shape
        return torch.randn(rank, *inputs), torch.randn(outputs, rank, *[1] * (len(inputs) - 1))

    def check(self, tensors, metadata=None):
        save_file(tensors, self.file, metadata)
        self.convert(f"--merge-lora={self.file}")
        # The UNet's configuration makes it read the names of SDXL.
        self.pipeline.load_lora_weights(
            self.root, weight_name=self.file.name, unet_config=self.pipeline.unet.config
        )
        self.pipeline.fuse_lora()
        self.pipeline.unload_lora_weights()
        merged = self.pipeline_class.from_pretrained(self.out)
        for part in "unet", "text_encoder":
            self.assert_weights(getattr(merged, part), getattr(self.pipeline, part))

    def kohya(self, layers):
        tensors = {}
        for key, layer in layers.items():
            part = "unet" if key.startswith("lora_unet") else "text_encoder"
            down, up = self.factors(part, layer)
            tensors |= {f"{key}.lora_down.weight": down, f"{key}.lora_up.weight": up}
            # diffusers gives the attention of a UNet the most common alpha, whatever its own is.
            tensors[f"{key}.alpha"] = torch.tensor(3.0 if "conv1" in layer else 0.5)
        return tensors

    ATTENTION = "mid_block.attentions.0.transformer_blocks.0.attn1"
    TEXT = "encoder.layers.1.self_attn.out_proj"

    def diffusers_file(self, unet_suffixes, text_suffixes):
        tensors = {}
        for part, layer, suffixes in [
            ("unet", f"{self.ATTENTION}.to_q", unet_suffixes),
            ("unet", f"{self.ATTENTION}.to_out.0", unet_suffixes),
            ("text_encoder", self.TEXT, text_suffixes),
        ]:
            for suffix, factor in zip(suffixes, self.factors(part, layer), strict=True):
                tensors[f"{part}.{layer}.{suffix}.weight"] = factor
        return tensors

    def test_diffusers(self):
        older = ["lora_linear_layer.down", "lora_linear_layer.up"]
        self.check(self.diffusers_file(["lora.down", "lora.up"], older))

    def test_diffusers_with_settings(self):
        settings = {
            f"{part}.{key}": value
            for part, layers, alpha in [
                ("unet", [f"{self.ATTENTION}.to_q", f"{self.ATTENTION}.to_out.0"], 7),
                ("text_encoder", [self.TEXT], 3),
            ]
            for key, value in {"r": 2, "lora_alpha": alpha, "target_modules": layers}.items()
        }
        tensors = self.diffusers_file(["lora_A", "lora_B"], ["lora_A", "lora_B"])
        self.check(tensors, {"lora_adapter_metadata": json.dumps(settings)})

    def test_kohya(self):
        names = [
            f"{self.ATTENTION}.to_k",
            f"{self.ATTENTION}.to_out.0",
            "down_blocks.1.attentions.0.proj_in",
            "down_blocks.0.resnets.0.conv1",
        ]
        layers = {"lora_unet_" + name.replace(".", "_"): name for name in names}
        layers["lora_te_text_model_" + self.TEXT.replace(".", "_")] = self.TEXT
        self.check(self.kohya(layers))

    def test_kohya_with_the_names_of_sdxl(self):
        layers = {
            "input_blocks_1_0_in_layers_2": "down_blocks.0.resnets.0.conv1",
            "input_blocks_2_0_op": "down_blocks.0.downsamplers.0.conv",
            "input_blocks_3_0_skip_connection": "down_blocks.1.resnets.0.conv_shortcut",
            "input_blocks_3_1_proj_out": "down_blocks.1.attentions.0.proj_out",
            "middle_block_1_transformer_blocks_0_attn1_to_v": f"{self.ATTENTION}.to_v",
            "middle_block_2_emb_layers_1": "mid_block.resnets.1.time_emb_proj",
            "output_blocks_1_2_conv": "up_blocks.0.upsamplers.0.conv",
            "output_blocks_3_0_out_layers_3": "up_blocks.1.resnets.1.conv2",
        }
        self.check(self.kohya({f"lora_unet_{key}": layer for key, layer in layers.items()}))

    def test_unknown_layer_is_refused(self):
        save_file(self.kohya({"lora_unet_nowhere": f"{self.ATTENTION}.to_k"}), self.file)
        self.assertIn("nowhere", self.refuse(f"--merge-lora={self.file}"))
