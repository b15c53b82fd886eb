"""A tiny Llama on disk, and the means to convert it. PREFOLD names the command."""

import json
import math
import os
import random
import subprocess
import tempfile
import unittest
from itertools import chain
from pathlib import Path

from checkpoints import Tensor, load, save

EMBED, HEAD, NORM = "model.embed_tokens.weight", "lm_head.weight", "model.norm.weight"
SQUARE, DOWN = "model.layers.0.self_attn.o_proj.weight", "model.layers.0.mlp.down_proj.weight"
CONV = "model.layers.0.conv.weight"
SHAPES = {EMBED: [10, 16], SQUARE: [16, 16], DOWN: [16, 24], CONV: [4, 3, 2, 2], NORM: [16]}
CONFIG = {
    "architectures": ["LlamaForCausalLM"],
    "model_type": "llama",
    "dtype": "float32",
    "tie_word_embeddings": True,
}


def transpose(rows):
    return [list(column) for column in zip(*rows, strict=True)]


def add_product(weight, scale, up, down):
    columns = transpose(down)
    return [
        [
            value + scale * sum(a * b for a, b in zip(left, right, strict=True))
            for value, right in zip(row, columns, strict=True)
        ]
        for row, left in zip(weight, up, strict=True)
    ]


def key(weight, part):
    return f"base_model.model.{weight.removesuffix('weight')}lora_{part}"


class ConvertCase(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.root, self.random = Path(folder.name), random.Random(1)
        self.base = {name: self.draw(shape) for name, shape in SHAPES.items()}
        self.base["model.position_ids"] = Tensor.of("I64", [2], [1, 2**40 + 1])
        self.save_base()

    def draw(self, shape):
        return Tensor.of("F32", shape, [self.random.gauss(0, 1) for _ in range(math.prod(shape))])

    def save_base(self, folder="in", config=CONFIG):
        save(self.root / folder / "model.safetensors", self.base)
        (self.root / folder / "config.json").write_text(json.dumps(config))
        (self.root / folder / "tokenizer.json").write_text("{}")

    def save_adapter(self, folder, tensors, **settings):
        save(self.root / folder / "adapter_model.safetensors", tensors)
        config = {"peft_type": "LORA", "r": 2, "lora_alpha": 6} | settings
        (self.root / folder / "adapter_config.json").write_text(json.dumps(config))

    def draw_pair(self, weight, rank=2):
        rows, *rest = SHAPES[weight]
        up = self.draw([rows, rank, *[1] * (len(rest) - 1)])
        return {key(weight, "B.weight"): up, key(weight, "A.weight"): self.draw([rank, *rest])}

    def merge(self, weight, scale, pair):
        return add_product(weight, scale, *(tensor.rows for tensor in pair.values()))

    def prefold(self, *arguments, status=0):
        command = [os.environ["PREFOLD"], *arguments]
        done = subprocess.run(command, cwd=self.root, capture_output=True, text=True)
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stdout + done.stderr

    def convert(self, *flags, source="in", output="out"):
        self.messages = self.prefold("convert", source, "-o", output, *flags)
        self.config = json.loads((self.root / output / "config.json").read_text())
        return load(self.root / output)

    def assert_rows(self, tensor, rows):
        for found, wanted in zip(tensor.values, chain(*rows), strict=True):
            self.assertAlmostEqual(found, wanted, delta=2e-5)

    def assert_refused(self, cause, *flags, source="in"):
        self.assertRegex(self.prefold("convert", source, "-o", "bad", *flags, status=1), cause)
        self.assertFalse((self.root / "bad").exists())
