"""Each job of `prefold convert`, against arithmetic in plain Python."""

import json
import math

from checkpoints import Tensor, get_fp8_step, load, save
from support import CONFIG, CONV, DOWN, EMBED, HEAD, NORM, SQUARE, ConvertCase, key, transpose


class CastTest(ConvertCase):
    def test_floats_round_once_and_integers_stay(self):
        for dtype, spelling in ("F16", "float16"), ("BF16", "bfloat16"):
            wanted = {
                name: Tensor.of(dtype, old.shape, old.values) if old.dtype == "F32" else old
                for name, old in self.base.items()
            }
            self.assertEqual(self.convert(f"--dtype={dtype.lower()}"), wanted)
            self.assertEqual(self.config, CONFIG | {"dtype": spelling})
            self.assertTrue((self.root / "out/tokenizer.json").exists())

    def test_an_overflow_is_an_error(self):
        self.base[NORM] = Tensor.of("F32", [16], [65519, math.inf] + [1] * 14)
        self.save_base()
        self.assertEqual(self.convert("--dtype=f16")[NORM].values[:3], [65504, math.inf, 1])
        self.base[NORM] = Tensor.of("F32", [16], [65520] + [1] * 15)
        self.save_base()
        self.assert_refused(f"'{NORM}'.*infinite in f16", "--dtype=f16")

    def test_what_the_model_keeps_in_f32_stays(self):
        kept, cast = (f"encoder.block.0.layer.1.DenseReluDense.{n}.weight" for n in ("wo", "wi"))
        self.base = {kept: self.draw([4, 4]), cast: self.draw([4, 4])}
        self.save_base(config={"model_type": "t5"})
        result = self.convert("--dtype=f16")
        self.assertEqual((result[kept], result[cast].dtype), (self.base[kept], "F16"))

    def test_patterns_choose_tensors(self):
        result = self.convert("--dtype=f16", "--only=layers", "--skip=down|conv")
        self.assertEqual([name for name in result if result[name] != self.base[name]], [SQUARE])
        self.assert_refused("'nothing'.* match", "--dtype=f16", "--only=nothing")

    def test_shards_stay_shards(self):
        self.convert("--dtype=f32", "--max-shard-size=1600", output="shards")
        result = self.convert("--dtype=f32", source="shards")
        self.assertEqual(result, self.base)
        self.assertGreater(len(list(self.root.glob("out/*.safetensors"))), 1)

    def test_block_fp8_is_dequantized(self):
        levels = Tensor("F8_E4M3", [3, 4], bytes(range(120, 126)) + bytes(range(128, 134)))
        scales = [0.5, 2, 4, 8]
        self.base = {SQUARE: levels, f"{SQUARE}_scale_inv": Tensor.of("F32", [2, 2], scales)}
        settings = {"quant_method": "fp8", "weight_block_size": [2, 3]}
        self.save_base(config=CONFIG | {"quantization_config": settings})
        values = [x * scales[i // 8 * 2 + i % 4 // 3] for i, x in enumerate(levels.values)]
        self.assertEqual(
            self.convert("--dtype=float32"), {SQUARE: Tensor.of("F32", [3, 4], values)}
        )
        self.assertEqual(self.config, CONFIG)

    def test_the_plan_and_the_recipe_may_lie_in_a_new_output(self):
        self.convert("--dtype=bfloat16", "--plan=out/plan.json", "--recipe=out/jobs/cast.mlir")
        plan = json.loads((self.root / "out/plan.json").read_text())
        self.assertEqual({t["name"]: t["steps"] for t in plan["tensors"]}[NORM], ["cast to bf16"])
        self.assertTrue((self.root / "out/jobs/cast.mlir").exists())
        self.assert_refused("matches no tensor", "--only=nothing", "--recipe=bad/jobs/cast.mlir")

    def test_in_place_loses_nothing(self):
        self.assertEqual(self.convert("--dtype=f16"), self.convert("--dtype=f16", output="in"))
        self.assertTrue((self.root / "in/tokenizer.json").exists())

    def test_a_diffusers_folder_goes_part_by_part(self):
        self.save_base("pipe/text_encoder")
        save(self.root / "pipe/unet/diffusion_pytorch_model.safetensors", self.base)
        (self.root / "pipe/model_index.json").write_text("{}")
        self.prefold("convert", "pipe", "-o", "half", "--dtype=f16")
        for part in "text_encoder", "unet":
            self.assertEqual(load(self.root / "half" / part)[SQUARE].dtype, "F16")
        self.assertTrue((self.root / "half/unet/diffusion_pytorch_model.safetensors").exists())
        self.assertTrue((self.root / "half/model_index.json").exists())


class MergeTest(ConvertCase):
    def test_scales_follow_the_patterns(self):
        pairs = {SQUARE: self.draw_pair(SQUARE), DOWN: self.draw_pair(DOWN, 4)}
        pairs[CONV] = self.draw_pair(CONV)
        patterns = {"rank_pattern": {"down_proj": 4}, "alpha_pattern": {"conv": 1}}
        tensors = pairs[SQUARE] | pairs[DOWN] | pairs[CONV]
        for is_rs, scales in (False, [3, 1.5, 0.5]), (True, [6 / 2**0.5, 3, 1 / 2**0.5]):
            self.save_adapter("lora", tensors, use_rslora=is_rs, **patterns)
            result = self.convert("--merge-lora=lora")
            for (name, pair), scale in zip(pairs.items(), scales, strict=True):
                self.assert_rows(result[name], self.merge(self.base[name].rows, scale, pair))
            self.assertEqual(result[NORM], self.base[NORM])

    def test_a_dot_in_a_pattern_matches_no_start_of_a_name(self):
        pair = self.draw_pair(DOWN)
        self.save_adapter("lora", pair, alpha_pattern={"." + DOWN.removesuffix(".weight"): 1})
        wanted = self.merge(self.base[DOWN].rows, 3, pair)
        self.assert_rows(self.convert("--merge-lora=lora")[DOWN], wanted)

    def test_only_a_real_chat_template_replaces_that_of_the_base(self):
        (self.root / "in/chat_template.jinja").write_text("base")
        self.save_adapter("lora", self.draw_pair(DOWN))
        (self.root / "lora/tokenizer.json").write_text("{}")
        for output, template in ("kept", None), ("replaced", "own"):
            settings = json.dumps({"chat_template": template})
            (self.root / "lora/tokenizer_config.json").write_text(settings)
            self.convert("--merge-lora=lora", output=output)
            self.assertEqual((self.root / output / "chat_template.jinja").exists(), not template)

    def test_adapters_add_up_with_their_weights(self):
        first, second = self.draw_pair(DOWN), self.draw_pair(DOWN)
        self.save_adapter("a", first)
        self.save_adapter("b", second)
        wanted = self.merge(self.merge(self.base[DOWN].rows, 1.5, first), -3, second)
        self.assert_rows(self.convert("--merge-lora=a:0.5", "--merge-lora=b:-1")[DOWN], wanted)

    def test_dora_restores_the_magnitude(self):
        pair, sizes = self.draw_pair(DOWN), self.draw([16])
        self.save_adapter("lora", pair | {key(DOWN, "magnitude_vector"): sizes}, use_dora=True)
        rows = zip(self.merge(self.base[DOWN].rows, 3, pair), sizes.values, strict=True)
        wanted = [[value * size / math.hypot(*row) for value in row] for row, size in rows]
        self.assert_rows(self.convert("--merge-lora=lora")[DOWN], wanted)

    def test_fan_in_fan_out_transposes(self):
        self.save_base(config={})
        pair = self.draw_pair(SQUARE)
        self.save_adapter("lora", pair, fan_in_fan_out=True)
        wanted = transpose(self.merge(transpose(self.base[SQUARE].rows), 3, pair))
        self.assert_rows(self.convert("--merge-lora=lora")[SQUARE], wanted)

    def test_an_embedding_is_untied_from_its_head(self):
        pair = {key(EMBED, "embedding_B"): self.draw([16, 2])}
        pair[key(EMBED, "embedding_A")] = self.draw([2, 10])
        self.save_adapter("lora", pair)
        result = self.convert("--merge-lora=lora")
        wanted = transpose(self.merge(transpose(self.base[EMBED].rows), 3, pair))
        self.assert_rows(result[EMBED], wanted)
        self.assertEqual(result[HEAD], self.base[EMBED])
        self.assertIs(self.config["tie_word_embeddings"], False)

    def test_a_saved_module_replaces_its_tensor(self):
        norm = self.draw([16])
        tensors = self.draw_pair(SQUARE) | {f"base_model.model.{NORM}": norm}
        self.save_adapter("lora", tensors, modules_to_save=["norm"])
        self.assertEqual(self.convert("--merge-lora=lora")[NORM], norm)

    def test_new_tokens_need_a_head(self):
        tensors = self.draw_pair(SQUARE) | {f"base_model.model.{EMBED}": self.draw([12, 16])}
        self.save_adapter("lora", tensors, modules_to_save=["embed_tokens"])
        self.assert_refused(f"number of tokens.*{HEAD}", "--merge-lora=lora")

    def test_the_sum_is_rounded_once(self):
        self.base[SQUARE] = Tensor.of("BF16", [16, 16], [256] * 256)
        self.save_base()
        up, down = self.draw_pair(SQUARE)
        pair = {
            up: Tensor.of("F32", [16, 2], [1] * 32),
            down: Tensor.of("F32", [2, 16], [0.125] * 32),
        }
        self.save_adapter("lora", pair)
        # Each adds 0.75, which bf16 would round away at 256.
        result = self.convert("--merge-lora=lora", "--merge-lora=lora")
        self.assertEqual(set(result[SQUARE].values), {258})

    def test_what_cannot_be_merged_is_refused(self):
        pair = self.draw_pair(SQUARE)
        for cause, tensors, settings in [
            ("only LORA", pair, {"peft_type": "IA3"}),
            ("'layer_replication' may change", pair, {"layer_replication": [[0, 1]]}),
            ("should have rank 3", pair, {"r": 3}),
            ("another model", {k.replace(".0.", ".7."): v for k, v in pair.items()}, {}),
            (
                "another model",
                {k.replace("self_attn.o_proj", "mlp.down_proj"): v for k, v in pair.items()},
                {},
            ),
        ]:
            self.save_adapter("lora", tensors, **settings)
            self.assert_refused(f"lora/adapter_.*{cause}", "--merge-lora=lora")


class QuantizeTest(ConvertCase):
    def assert_within_half_a_step(self, name, result, codes, top, get_step=lambda _: 1):
        scales, values = result[name + "_scale"].values, self.base[name].values
        size = len(values) // len(scales)
        for index, (code, value) in enumerate(zip(codes, values, strict=True)):
            exact = value / scales[index // size]
            self.assertLessEqual(abs(code - exact), get_step(exact) * 0.50001)
        for index, scale in enumerate(scales):
            largest = max(map(abs, values[index * size : (index + 1) * size]))
            self.assertAlmostEqual(scale * top / largest, 1, delta=1e-6)

    def test_int8_and_fp8_go_by_channel(self):
        result = self.convert("--quantize=int8")
        self.assertEqual(result[DOWN + "_scale"].shape, [16, 1])
        codes = [byte - 128 for byte in result[DOWN + "_packed"].data]
        self.assert_within_half_a_step(DOWN, result, codes, 127.5)
        self.assertEqual(self.config["quantization_config"]["format"], "pack-quantized")
        for name in EMBED, NORM, CONV:
            self.assertEqual(result[name], self.base[name])
        result = self.convert("--quantize=fp8")
        self.assert_within_half_a_step(DOWN, result, result[DOWN].values, 448, get_fp8_step)

    def test_int4_is_packed_by_group(self):
        result = self.convert("--quantize=int4", "--group-size=8")
        words = result[DOWN + "_packed"].values
        codes = [(word >> shift & 15) - 8 for word in words for shift in range(0, 32, 4)]
        self.assert_within_half_a_step(DOWN, result, codes, 7.5)
        self.assertEqual(result[DOWN + "_shape"].values, [16, 24])
        self.assertRegex(self.messages, r"(?s)Largest errors.*%  model.layers.0")

    def test_a_width_that_does_not_divide_is_left_and_named(self):
        result = self.convert("--quantize=int4", "--group-size=16")
        self.assertEqual(result[DOWN], self.base[DOWN])
        self.assertIn(SQUARE + "_packed", result)
        self.assertIn(f"'{DOWN}' is not quantized: the group size 16", self.messages)

    def test_the_group_size_divides_the_width(self):
        self.base[DOWN], self.base[SQUARE] = self.draw([4, 192]), self.draw([4, 64])
        self.save_base()
        self.assertEqual(self.convert("--quantize=int4")[DOWN + "_scale"].shape, [4, 3])

    def test_layers_that_a_loader_joins_go_together(self):
        names = [f"model.layers.0.self_attn.{letter}_proj.weight" for letter in "qkv"]
        self.base |= {name: self.draw([16, 16]) for name in names}
        self.save_base()
        result = self.convert("--quantize=int8", "--skip=k_proj")
        self.assertEqual([result[name] for name in names], [self.base[name] for name in names])
        self.assertIn(SQUARE + "_packed", result)

    def test_an_unknown_architecture_is_cast_but_not_quantized(self):
        self.save_base(config={"model_type": "unheard_of"})
        self.assert_refused("prefold-facts.*--facts", "--quantize=int8")
        self.assertEqual(self.convert("--dtype=f16")[DOWN].dtype, "F16")

    def test_zeros_stay_zeros(self):
        self.base[SQUARE] = Tensor.of("F32", [16, 16], [0] * 256)
        self.save_base()
        result = self.convert("--quantize=int8")
        self.assertEqual(set(result[SQUARE + "_packed"].data), {128})
        self.assertTrue(all(0 < scale < math.inf for scale in result[SQUARE + "_scale"].values))

    def test_bad_weights_are_refused(self):
        self.convert("--quantize=int8")
        self.assert_refused("quantized already", "--quantize=int8", source="out")
        self.base[SQUARE] = Tensor.of("F32", [16, 16], [1] * 255 + [math.nan])
        self.save_base()
        self.assert_refused(f"'{SQUARE}'.*NaN", "--quantize=int8")


class WholeJobTest(ConvertCase):
    def test_one_pass_equals_three(self):
        self.save_adapter("lora", self.draw_pair(DOWN))
        jobs = ["--merge-lora=lora", "--dtype=bf16", "--quantize=int8"]
        for job, source, output in zip(jobs, ["in", "a", "b"], "abc", strict=True):
            stepwise = self.convert(job, source=source, output=output)
        self.assertEqual(self.convert(*jobs), stepwise)

    def test_the_recipe_does_the_same(self):
        self.save_adapter("lora", self.draw_pair(DOWN))
        result = self.convert("--merge-lora=lora", "--quantize=fp8", "--recipe=job.mlir")
        self.prefold("apply", "job.mlir", "--weights=in", "--weights=lora", "--weights-out=again")
        self.assertEqual(load(self.root / "again"), result)
        self.assertEqual(json.loads((self.root / "again/config.json").read_text()), self.config)

    def test_a_dry_run_lists_and_writes_nothing(self):
        listing = self.prefold("convert", "in", "-o", "out", "--quantize=int8", "--dry-run")
        self.assertRegex(listing, f"{SQUARE}: .* 1.0 KiB -> 336 B: quantize to int8")
        self.assertRegex(listing, f"{EMBED}: .* copy .*it is an embedding")
        self.assertFalse((self.root / "out").exists())
