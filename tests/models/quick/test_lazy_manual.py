"""Runs the examples of docs/jobs.md on lazy tensors and on eager ones."""

import json
import re
from pathlib import Path
from types import SimpleNamespace

import torch
import transformers
from jobs_support import ROOT, JobCase, prefold, read


def save_models():
    config = transformers.LlamaConfig(
        hidden_size=128,
        intermediate_size=256,
        num_hidden_layers=1,
        num_attention_heads=2,
        vocab_size=64,
    )
    for name in "base", "tuned", "other":
        model = transformers.LlamaForCausalLM(config).bfloat16()
        model.save_pretrained(name, max_shard_size="200KB")


class ManualTest(JobCase):
    def test_the_examples_give_what_eager_pytorch_gives(self):
        save_models()
        page = (ROOT / "docs/jobs.md").read_text()
        code = "\n".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL))
        saved = {}
        stand_in = SimpleNamespace(
            load=lambda path: dict(saved.get(path) or read(path)),
            save=lambda tensors, path, **_: saved.update({path: dict(tensors)}),
            compute=lambda tensors: tensors,
        )
        lazy, eager = {}, {"prefold": stand_in}
        exec(code, lazy)
        exec(code.replace("import prefold\n", ""), eager)
        self.assertEqual(len(saved), 11)
        for path, tensors in saved.items():
            with self.subTest(path):
                self.assert_same(read(path), tensors, ulps=int(path in ("slerp/", "grown/")))
        self.assert_same(lazy["changes"], eager["changes"], ulps=64)
        self.assert_same(read("joined"), read("base"))

        self.assertGreater(len(list(Path("merged").glob("*.safetensors"))), 1)
        self.assertNotIn("quantization_config", json.loads(Path("bf16/config.json").read_text()))
        for path, values in ("merged/", "merged/"), ("grown/", "grown/"), ("fp8/", "bf16/"):
            model = transformers.AutoModelForCausalLM.from_pretrained(path)
            self.assert_same(model.state_dict(), read(values))
        prefold.convert("fp8", "converted", dtype=torch.bfloat16)
        self.assert_same(read("converted"), read("bf16"))
