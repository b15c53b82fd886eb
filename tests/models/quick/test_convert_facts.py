"""Checks the shipped facts against the libraries, and the way for a model that they lack."""

import contextlib
import io
import json
from pathlib import Path

import convert_support as support
import transformers
from prefold_export.facts import catalog, cli
from prefold_export.facts.tables import Tables

SHIPPED = Path(__file__).parents[3] / "consteval" / "convert" / "architectures.json"
SAMPLE = ["bert", "gpt2", "llava", "mixtral", "nemotron", "t5", "vit"]

CODE = """
from torch import nn
from transformers import PreTrainedConfig, PreTrainedModel

class OwnConfig(PreTrainedConfig):
    model_type = "own"

class OwnModel(PreTrainedModel):
    config_class = OwnConfig

    def __init__(self, config):
        super().__init__(config)
        self.lookup = nn.Embedding(64, 64)
        self.embed_mixer = nn.Linear(64, 64)
        self.post_init()
"""


def members(text):
    """Which class holds a list of kinds that several have depends on the others in the file."""
    facts = json.loads(text)
    for entry in facts.values():
        if isinstance(entry, dict) and isinstance(entry.get("kinds"), str):
            entry["kinds"] = facts[f"class {entry['kinds']}"]["kinds"]
    return facts


class FactsTest(support.ConvertTest):
    def test_shipped_facts_are_current(self):
        shipped = members(SHIPPED.read_text())
        facts = catalog.describe_types(SAMPLE, Tables())
        facts |= catalog.describe_diffusers(["UNet2DConditionModel", "WanTransformer3DModel"])
        for key, entry in members(catalog.render(facts)).items():
            with self.subTest(key):
                if key.startswith("type "):
                    self.assertEqual(shipped[key]["classes"], entry["classes"])
                    self.assertLessEqual(shipped[key]["auto"].items(), entry["auto"].items())
                else:
                    self.assertEqual(shipped[key], entry, "run `prefold-facts --all`")

    def test_own_model_needs_its_facts(self):
        self.base.mkdir()
        (self.base / "own.py").write_text(CODE)
        settings = {
            "model_type": "own",
            "architectures": ["OwnModel"],
            "auto_map": {"AutoConfig": "own.OwnConfig", "AutoModel": "own.OwnModel"},
        }
        (self.base / "config.json").write_text(json.dumps(settings))
        config = transformers.AutoConfig.from_pretrained(self.base, trust_remote_code=True)
        model = transformers.AutoModel.from_config(config, trust_remote_code=True)
        model.save_pretrained(self.base)

        message = self.refuse("--quantize=int8")
        self.assertIn("prefold-facts", message)
        self.assertIn("--facts", message)
        self.convert("--dtype=f32")

        arguments = [str(self.base), "-o", str(self.root / "facts.json")]
        with contextlib.redirect_stderr(io.StringIO()) as errors:
            self.assertEqual(cli.main(arguments), 1)
        self.assertIn("--trust-remote-code", errors.getvalue())
        with contextlib.redirect_stdout(io.StringIO()):
            self.assertEqual(cli.main([*arguments, "--trust-remote-code"]), 0)
        self.convert("--quantize=int8", f"--facts={self.root / 'facts.json'}")
        scales = [name for name in support.stored(self.out) if name.endswith("_scale")]
        self.assertEqual(scales, ["embed_mixer.weight_scale"])
        self.assert_weights(support.load(type(model), self.out), model, 0.02)
