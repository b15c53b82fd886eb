"""`convert --dtype` on quantized checkpoints, against each format's own library."""

import json
from pathlib import Path

import torch
import transformers
from compressed_tensors.compressors import BaseCompressor
from compressed_tensors.compressors.pack_quantized.helpers import pack_to_int32
from compressed_tensors.quantization import QuantizationArgs, QuantizationScheme
from jobs_support import JobCase, prefold, read
from safetensors.torch import save_file
from transformers.integrations.finegrained_fp8 import Fp8Dequantize
from transformers.integrations.mxfp4 import convert_moe_packed_tensors

FP8 = {"quant_method": "fp8", "weight_block_size": [128, 128]}
TYPES = (torch.bfloat16, torch.float32)


def draw_bytes(*shape, low=0, high=256):
    return torch.randint(low, high, shape, dtype=torch.uint8)


def draw_fp8(*shape):
    return (torch.randn(shape) * 100).clamp(-448, 448).to(torch.float8_e4m3fn)


def write(tensors, settings):
    Path("in").mkdir(exist_ok=True)
    save_file({name: x.contiguous() for name, x in tensors.items()}, "in/model.safetensors")
    Path("in/config.json").write_text(json.dumps({"quantization_config": settings}))


def describe(*schemes):
    groups = {f"group_{i}": {"weights": each} for i, each in enumerate(schemes)}
    return {"quant_method": "compressed-tensors", "config_groups": groups}


class DequantizeTest(JobCase):
    def convert(self, dtype):
        done = prefold.convert("in", "out", dtype=dtype)
        self.assertNotIn("quantization_config", json.loads(Path("out/config.json").read_text()))
        return done

    def test_block_fp8(self):
        layers = {
            "blocks": (draw_fp8(256, 384), torch.rand(2, 3)),
            "stack": (draw_fp8(2, 128, 256), torch.rand(2, 1, 2).bfloat16()),
            "whole": (draw_fp8(200, 300), torch.rand(())),
            "mx": (draw_fp8(4, 64), draw_bytes(4, 2, low=110, high=135)),
            "fp4": (
                draw_bytes(4, 32).view(torch.int8),
                draw_bytes(4, 2, low=110, high=135).view(torch.float8_e8m0fnu),
            ),
            "ragged": (draw_fp8(192, 130), torch.rand(2, 2)),
        }
        tensors = {"norm.weight": torch.randn(4), "blocks.activation_scale": torch.rand(())}
        for name, (levels, scales) in layers.items():
            tensors |= {f"{name}.weight": levels, f"{name}.weight_scale_inv": scales}
        write(tensors, FP8)
        # The library takes only whole blocks.
        padded = torch.zeros(256, 256)
        padded[:192, :130] = layers["ragged"][0].float()
        layers["ragged"] = (padded, layers["ragged"][1])
        for dtype in TYPES:
            wanted = {
                f"{name}.weight": Fp8Dequantize(None)._dequantize_one(*pair, dtype)
                for name, pair in layers.items()
            }
            wanted["ragged.weight"] = wanted["ragged.weight"][:192, :130]
            done = self.convert(dtype)
            self.assert_same(
                read("out"), wanted | {"norm.weight": tensors["norm.weight"].to(dtype)}
            )
        self.assertEqual(done.tensors["mx.weight"].steps, ["dequantize to f32"])

    def test_settings_are_found_where_the_library_looks(self):
        for scale in ("scale", "qscale_weight"):
            write({"fc.weight": draw_fp8(4, 4), f"fc.{scale}": torch.rand(())}, None)
            self.assertRaisesRegex(prefold.PrefoldError, "says how", self.convert, "bf16")
        for key in ("text_config", "decoder", "generator"):
            Path("in/config.json").write_text(json.dumps({key: {"quantization_config": FP8}}))
            self.convert("bf16")
            self.assertEqual(list(read("out")), ["fc.weight"])
            self.assertNotIn("quantization_config", Path("out/config.json").read_text())

    def test_mxfp4_loads_as_the_library_dequantizes_it(self):
        sizes = {"hidden_size": 64, "intermediate_size": 96, "head_dim": 32, "vocab_size": 32}
        sizes |= {"num_attention_heads": 2, "num_key_value_heads": 1, "num_hidden_layers": 1}
        config = transformers.GptOssConfig(**sizes, num_local_experts=4)
        wanted = transformers.GptOssForCausalLM(config).bfloat16().state_dict()
        tensors = dict(wanted)
        for name in [name for name in wanted if name.endswith("_proj")]:
            experts, inputs, outputs = tensors.pop(name).shape
            blocks = draw_bytes(experts, outputs, inputs // 32, 16)
            scales = draw_bytes(*blocks.shape[:-1], high=250)
            scales[0, 0, 0] = 0
            tensors |= {f"{name}_blocks": blocks, f"{name}_scales": scales}
            wanted[name] = convert_moe_packed_tensors(blocks, scales)
        write(tensors, None)
        config.quantization_config = {"quant_method": "mxfp4"}
        config.save_pretrained("in")
        self.convert("bfloat16")
        loaded = transformers.AutoModelForCausalLM.from_pretrained("out")
        self.assert_same(loaded.state_dict(), wanted)

    def check_compressed(self, form, scheme, tensors):
        write({f"fc.{name}": tensor for name, tensor in tensors.items()}, describe(scheme))
        scheme = QuantizationScheme(targets=["Linear"], weights=QuantizationArgs(**scheme))
        wanted = BaseCompressor.get_value_from_registry(form).decompress(tensors, scheme)["weight"]
        for dtype in TYPES:
            with self.subTest(form=form, scheme=scheme.weights, dtype=dtype):
                self.convert(dtype)
                self.assert_same(read("out"), {"fc.weight": wanted.to(dtype)})

    def test_scales_of_activations_go_beside_a_plain_weight(self):
        layer = "model.layers.0.self_attn.o_proj"
        write({f"{layer}.weight": torch.rand(4, 4), f"{layer}.input_scale": torch.rand(1)}, None)
        config = {"model_type": "llama", "quantization_config": describe(None)}
        Path("in/config.json").write_text(json.dumps(config))
        self.convert("bf16")
        self.assertEqual(list(read("out")), [f"{layer}.weight"])

    def test_packed_integers(self):
        for bits, columns, group, is_symmetric, dtype in [
            (4, 64, 32, True, torch.bfloat16),
            (4, 64, 16, False, torch.float16),
            (4, 30, None, False, torch.float32),
            (8, 30, None, True, torch.bfloat16),
            (8, 64, 32, False, torch.bfloat16),
            (2, 64, 32, True, torch.float32),
            (1, 64, 32, False, torch.bfloat16),
        ]:
            half, grid = 2 ** (bits - 1), (10, columns // (group or columns))
            levels, points = (torch.randint(-half, half, s).char() for s in ((10, columns), grid))
            tensors = {"weight_packed": pack_to_int32(levels, bits)}
            tensors |= {"weight_scale": torch.rand(grid).to(dtype)}
            tensors |= {"weight_shape": torch.tensor(levels.shape)}
            if not is_symmetric:
                tensors["weight_zero_point"] = pack_to_int32(points, bits, packed_dim=0)
            scheme = {"num_bits": bits, "type": "int", "symmetric": is_symmetric}
            scheme |= {"strategy": "group" if group else "channel", "group_size": group}
            self.check_compressed("pack-quantized", scheme, tensors)

    def test_a_pattern_may_name_the_packed_weight(self):
        tensors = {"fc.weight_packed": draw_bytes(4, 16), "fc.weight_scale": torch.rand(4, 1)}
        write(tensors, describe({"num_bits": 4, "type": "float", "strategy": "channel"}))
        prefold.convert("in", "out", dtype="bf16", skip=["weight_packed"])
        self.assertEqual(read("out")["fc.weight"].dtype, torch.float32)

    def test_bytes_and_microscaled_floats(self):
        def scheme(bits, strategy, kind="float", **more):
            return {"num_bits": bits, "type": kind, "strategy": strategy, **more}

        fp8, fp4 = {"weight": draw_fp8(10, 64)}, {"weight_packed": draw_bytes(10, 32)}
        int8 = {"weight": draw_bytes(10, 64).char(), "weight_zero_point": draw_bytes(10, 1).char()}
        nvfp4 = fp4 | {"weight_global_scale": torch.tensor([2345.6])}
        powers = draw_bytes(10, 2, low=100, high=140)
        for form, settings, tensors, scales in [
            (
                "float-quantized",
                scheme(8, "tensor"),
                fp8 | {"input_scale": torch.rand(1)},
                torch.rand(1),
            ),
            ("float-quantized", scheme(8, "channel"), fp8, torch.rand(10, 1).bfloat16()),
            ("float-quantized", scheme(8, "block", block_structure=[8, 48]), fp8, torch.rand(2, 2)),
            (
                "int-quantized",
                scheme(8, "channel", "int", symmetric=False),
                int8,
                torch.rand(10, 1).half(),
            ),
            ("mxfp8-quantized", scheme(8, "group", group_size=32), fp8, powers),
            ("mxfp4-pack-quantized", scheme(4, "group", group_size=32), fp4, powers),
            (
                "nvfp4-pack-quantized",
                scheme(4, "tensor_group", group_size=16),
                nvfp4,
                draw_fp8(10, 4),
            ),
        ]:
            self.check_compressed(form, settings, tensors | {"weight_scale": scales})

    def test_a_missing_part_of_a_scheme_is_refused(self):
        int8 = {"fc.weight": draw_bytes(4, 16).char(), "fc.weight_scale": torch.rand(4, 1)}
        fp4 = {"fc.weight_packed": draw_bytes(4, 8), "fc.weight_scale": draw_fp8(4, 1)}
        nvfp4 = {"num_bits": 4, "type": "float", "strategy": "tensor_group", "group_size": 16}
        for cause, tensors, scheme in [
            ("weight_zero_point", int8, {"strategy": "channel", "symmetric": False}),
            ("weight_global_scale", fp4, nvfp4),
        ]:
            write(tensors, describe(scheme))
            self.assertRaisesRegex(prefold.PrefoldError, cause, self.convert, "bf16")

    def test_a_round_trip_has_the_errors_that_quantizing_reports(self):
        sizes = {"hidden_size": 64, "intermediate_size": 128, "vocab_size": 32}
        config = transformers.LlamaConfig(**sizes, num_hidden_layers=1, num_attention_heads=2)
        transformers.LlamaForCausalLM(config).save_pretrained("base")
        plan = prefold.convert("base", "in", quantize="int4").tensors
        self.convert("f32")
        loaded = transformers.AutoModelForCausalLM.from_pretrained("out").state_dict()
        for name, weight in read("base").items():
            error = ((loaded[name] - weight).norm() / weight.norm()).item()
            self.assertAlmostEqual(error, plan[name].error or 0, places=4)
            self.assertEqual(error > 0, "_proj" in name)

    def test_experts_that_load_only_quantized_are_refused(self):
        sizes = {"hidden_size": 64, "intermediate_size": 64, "intermediate_size_mlp": 64}
        sizes |= {"num_attention_heads": 2, "num_key_value_heads": 2, "head_dim": 32}
        sizes |= {"vocab_size": 32, "num_hidden_layers": 1, "num_local_experts": 2}
        transformers.Llama4ForCausalLM(transformers.Llama4TextConfig(**sizes)).save_pretrained("a")
        prefold.convert("a", "in", quantize="int8")
        self.assertRaisesRegex(prefold.PrefoldError, "cannot stack", self.convert, "f32")

    def test_what_is_not_understood_is_refused(self):
        levels = {"fc.weight": draw_fp8(8, 64)}
        scaled = levels | {"fc.weight_scale": torch.rand(1, 2)}
        blocks = [
            {"type": "float", "strategy": "block", "block_structure": [8, n]} for n in (32, 48)
        ]
        for cause, tensors, settings in [
            ("by the method 'gptq'", levels, {"quant_method": "gptq"}),
            ("looks quantized", levels, FP8),
            ("fit no format", levels | {"fc.weight_scale_inv": torch.rand(3, 3)}, FP8),
            ("several of the config_groups", scaled, describe(*blocks)),
            ("reordered", scaled | {"fc.weight_g_idx": torch.arange(64)}, describe(blocks[0])),
            ("rotated", scaled, describe(blocks[0]) | {"transform_config": {"config_groups": {}}}),
        ]:
            write(tensors, settings)
            self.assertRaisesRegex(prefold.PrefoldError, cause, self.convert, "bf16")
            self.assertFalse(Path("out").exists())
