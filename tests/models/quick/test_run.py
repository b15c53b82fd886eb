"""`prefold.build` and `prefold-run`, on tiny models."""

import contextlib
import io
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from unittest import mock

import numpy as np
import tokenizers
import torch
import transformers
from jobs_support import ROOT, prefold
from prefold._run.cli import main
from test_exporter_support import TINY

SIZES = TINY | {"num_hidden_layers": 1}
TEMPLATE = (
    "{% for m in messages %}w09 {{ m.content | trim }} {{ eos_token }} {% endfor %}"
    "{% if add_generation_prompt %}{% generation %}w08{% endgeneration %}{% endif %}"
)
WITHOUT_PYTORCH = """
import sys
sys.modules.update(dict.fromkeys(["torch", "transformers", "iree.compiler"]))
sys.path.insert(0, sys.argv.pop(1))
import prefold_command
prefold_command.EXECUTABLE = sys.argv.pop(1)
from prefold._run.cli import main
sys.exit(main())
"""


class RunTest(unittest.TestCase):
    def setUp(self):
        torch.manual_seed(0)
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.saved, self.cache = Path(scratch.name, "model"), Path(scratch.name, "cache")

    def save(self, model, **settings):
        words = {f"w{k:02}": k for k in range(TINY["vocab_size"])}
        inner = tokenizers.Tokenizer(tokenizers.models.WordLevel(words, "w01"))
        inner.pre_tokenizer = tokenizers.pre_tokenizers.Whitespace()
        self.tokenizer = transformers.PreTrainedTokenizerFast(
            tokenizer_object=inner, pad_token="w00", eos_token="w02", **settings
        )
        self.tokenizer.save_pretrained(self.saved)
        model.save_pretrained(self.saved)
        return model.eval()

    def build(self, **options):
        return prefold.build(self.saved, cache=self.cache, quiet=True, threads=1, **options)

    def command(self, *arguments):
        output, messages = io.StringIO(), io.StringIO()
        with contextlib.redirect_stdout(output), contextlib.redirect_stderr(messages):
            status = main([str(self.saved), *arguments, f"--cache={self.cache}"])
        return status, output.getvalue(), messages.getvalue()

    def test_a_chat_ends_at_its_end_token_and_runs_again_without_pytorch(self):
        model = transformers.LlamaForCausalLM(transformers.LlamaConfig(**SIZES)).eval()
        prompt = torch.tensor([[9, 20, 21, 2, 8]])
        answer = model.generate(prompt, max_new_tokens=6, eos_token_id=None)[0, 5:].tolist()
        model.generation_config.eos_token_id = answer[-1]
        self.save(model, chat_template=TEMPLATE)
        want = [f"w{token:02}" for token in answer[: answer.index(answer[-1])]]

        status, output, messages = self.command("w20 w21")
        self.assertEqual((status, output.split()), (0, want), messages)
        self.assertRegex(messages, r"(?s)Compiling.*Checking.*Prompt: 5 tokens.*tokens/s")

        script = WITHOUT_PYTORCH, ROOT / "tools/python", shutil.which("prefold")
        arguments = self.saved, "w20 w21", f"--cache={self.cache}", "--quiet"
        again = subprocess.run([sys.executable, "-c", *script, *arguments], capture_output=True)
        self.assertEqual((again.stdout.decode(), again.stderr), (output, b""))

    def test_a_quantized_model_switches_frequencies_and_stops_at_its_last_position(self):
        rope = {"rope_type": "longrope", "original_max_position_embeddings": 33, "factor": 2.0}
        rope |= {"short_factor": [1.0] * 4, "long_factor": [2.0, 3.0, 5.0, 8.0]}
        config = transformers.LlamaConfig(
            **SIZES, max_position_embeddings=40, eos_token_id=None, rope_parameters=rope
        )
        self.save(transformers.LlamaForCausalLM(config))
        built = self.build(quantize="int4")
        self.assertEqual(len(list(built.logits([5] * 30))), 11)
        with self.assertRaisesRegex(prefold.PrefoldError, "needs length <= 40$"):
            built("w05 " * 41)
        with self.assertRaisesRegex(prefold.PrefoldError, "no tokens"):
            built("")
        built.manifest.switches = []
        with self.assertRaisesRegex(prefold.PrefoldError, "needs @prefill .* beyond 33 tokens"):
            list(built.logits([5] * 30))

    def test_an_encoder_decoder(self):
        config = transformers.BartConfig(
            vocab_size=64,
            d_model=32,
            encoder_layers=1,
            decoder_layers=1,
            init_std=0.3,
            encoder_ffn_dim=32,
            decoder_ffn_dim=32,
            forced_eos_token_id=None,
        )
        model = self.save(transformers.BartForConditionalGeneration(config))
        want = model.generate(torch.tensor([[20, 21, 22]]), max_new_tokens=5)[0]
        got = self.build()("w20 w21 w22", max_new_tokens=5)
        self.assertEqual(got.strip(), self.tokenizer.decode(want, skip_special_tokens=True))

    def test_an_encoder_takes_text_or_arrays(self):
        model = self.save(transformers.BertModel(transformers.BertConfig(**SIZES)))
        status, _, messages = self.command("w05")
        self.assertEqual(status, 1)
        self.assertIn("prefold.build", messages)

        built, texts = self.build(), ["w05 w06 w07", "w08"]
        inputs = self.tokenizer(texts, padding=True, return_tensors="pt")
        want = model(**inputs).pooler_output.detach()
        for _, got in built(texts), built(**inputs):
            np.testing.assert_allclose(got, want, atol=1e-4)
        for wrong, message in ([[64]], "from 0 to 63"), ([[0.5]], "not integers"), ([1], "shape"):
            with self.assertRaisesRegex(prefold.PrefoldError, message):
                built(wrong)

    def image_model(self):
        config = transformers.Dinov2Config(**SIZES, image_size=32, patch_size=8)
        return self.save(transformers.Dinov2Model(config))

    def test_an_image_of_another_size(self):
        model, image = self.image_model(), torch.randn(1, 3, 16, 24)
        got, _ = self.build(image_size=(16, 24))(image)
        np.testing.assert_allclose(got, model(image).last_hidden_state.detach(), atol=1e-4)

    def test_a_wrong_result_is_not_kept(self):
        self.image_model()
        with (
            mock.patch.object(torch.nn.LayerNorm, "forward", _wrong_only_when_traced),
            self.assertRaisesRegex(prefold.PrefoldError, "differs from PyTorch"),
        ):
            self.build()
        self.assertEqual(list(self.cache.iterdir()), [])


def _wrong_only_when_traced(_, x):
    return x + torch.compiler.is_exporting()
