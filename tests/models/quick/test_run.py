"""`prefold.build` and `prefold-run`, on tiny models."""

import contextlib
import io
import json
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from unittest import mock

import numpy as np
import peft
import tokenizers
import torch
import transformers
from jobs_support import ROOT, prefold
from prefold._run import store
from prefold._run.choosing import Rules
from prefold._run.cli import main
from prefold._run.manifest import TOKENIZER, Manifest
from prefold._run.text import Text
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
        inner.post_processor = tokenizers.processors.TemplateProcessing("$A", "$A $B:1")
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

        built = self.build()
        for arguments, message in [
            ((["w20"],), "list of messages"),
            (("\udcff",), "not valid Unicode"),
            (("w20", -1), "below 0"),
        ]:
            with self.assertRaisesRegex(prefold.PrefoldError, message):
                built(*arguments)
        built.manifest.chat_template = "{{ messages[0].content + 1 }}"
        with self.assertRaisesRegex(prefold.PrefoldError, "template refuses"):
            built("w20")
        (built.folder / "manifest.json").write_text("{")
        with self.assertRaisesRegex(prefold.PrefoldError, "rebuild it"):
            self.build()

    def test_an_answer_goes_on_after_a_stray_byte(self):
        words = {"<0x0A>": 0, "<0xFF>": 1, "a": 2}
        inner = tokenizers.Tokenizer(tokenizers.models.BPE(words, [], byte_fallback=True))
        inner.decoder = tokenizers.decoders.ByteFallback()
        self.saved.mkdir()
        inner.save(str(self.saved / TOKENIZER))
        pieces = Text(self.saved, Manifest("model", True, {})).decode([0, 1, 2, 2], after=[2])
        self.assertEqual(list(pieces), ["\n", "", "\ufffda", "a"])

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

    def encoder_decoder(self):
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
        return self.save(transformers.BartForConditionalGeneration(config))

    def test_an_encoder_decoder_with_rules_in_an_older_configuration(self):
        model, config = self.encoder_decoder(), self.saved / "config.json"
        rules = {"forced_bos_token_id": 7, "no_repeat_ngram_size": 1}
        config.write_text(json.dumps(json.loads(config.read_text()) | rules))
        (self.saved / "generation_config.json").unlink()
        want = model.generate(torch.tensor([[20, 21, 22]]), max_new_tokens=5, **rules)[0]
        got = self.build()("w20 w21 w22", max_new_tokens=5)
        self.assertEqual(got.strip(), self.tokenizer.decode(want, skip_special_tokens=True))

    def test_each_rule_chooses_as_transformers_does(self):
        model = self.encoder_decoder()

        def generate(prompt, **options):
            output = model.generate(
                torch.tensor([prompt]),
                max_new_tokens=8,
                output_logits=True,
                return_dict_in_generate=True,
                **options,
            )
            return output.sequences[0].tolist(), output.logits

        prompt = list(range(3, 64, 2))
        plain, _ = generate(prompt)
        forced, _ = generate(prompt, forced_bos_token_id=7)
        for ends, rules in [
            ([2], {"sequence_bias": [[[9], 0.5], [[plain[1], 8], 50.0]]}),
            ([2], {"repetition_penalty": 3.0}),
            ([2], {"encoder_repetition_penalty": 10.0}),
            ([2], {"no_repeat_ngram_size": 2}),
            ([2], {"encoder_no_repeat_ngram_size": 1, "sequence_bias": [[prompt[:1], 50.0]]}),
            ([2], {"bad_words_ids": [[2], plain[1:3]]}),
            ([2], {"suppress_tokens": [plain[1], 64]}),
            ([2], {"begin_suppress_tokens": [plain[1]]}),
            ([2], {"begin_suppress_tokens": [forced[2]], "forced_bos_token_id": 7}),
            (plain[1:], {"min_length": 3}),
            (plain[1:], {"min_length": 7, "min_new_tokens": 3}),
        ]:
            with self.subTest(rules):
                want, logits = generate(prompt, eos_token_id=ends, **rules)
                got = want[:1]
                for row in logits:
                    got.append(Rules(**rules).choose(row[0].numpy(), prompt, got, 1, ends))
                self.assertEqual(got, want)

        transformers.GenerationConfig(stop_strings=["w05"]).save_pretrained(self.saved)
        with self.assertRaisesRegex(prefold.PrefoldError, "cannot follow stop_strings"):
            self.build()
        transformers.GenerationConfig().save_pretrained(self.saved)
        with self.assertRaisesRegex(prefold.PrefoldError, "no decoder_start_token_id"):
            self.build()

    def test_a_change_in_a_base_or_a_part_is_noticed(self):
        base, part = self.saved.with_name("base"), self.saved / "unet"
        for folder in base, part:
            folder.mkdir(parents=True)
        adapter = {"base_model_name_or_path": str(base)}
        (self.saved / "adapter_config.json").write_text(json.dumps(adapter))
        (self.saved / "model_index.json").touch()
        for folder in base, part:
            before = store.folder_for(str(self.saved), {}, self.cache)
            (folder / "config.json").touch()
            self.assertNotEqual(store.folder_for(str(self.saved), {}, self.cache), before)

    def test_an_encoder_takes_text_pairs_or_arrays(self):
        model = self.save(
            transformers.BertModel(transformers.BertConfig(**SIZES)),
            padding_side="left",
            model_input_names=["input_ids", "token_type_ids", "attention_mask"],
        )
        status, _, messages = self.command("w05")
        self.assertEqual(status, 1)
        self.assertIn("prefold.build", messages)

        built, texts = self.build(), ["w05 w06 w07", "w08"]
        for batch in [("w05 w06", "w07 w08"), ("w09", "w10")], texts:
            inputs = self.tokenizer(batch, padding=True, return_tensors="pt")
            want = model(**inputs).pooler_output.detach()
            for _, got in built(batch), built(**inputs):
                np.testing.assert_allclose(got, want, atol=1e-4)
        _, got = built(inputs.input_ids, inputs.attention_mask)
        np.testing.assert_allclose(got, want, atol=1e-4)
        del built.manifest.special_tokens["pad_token"]
        with self.assertRaisesRegex(prefold.PrefoldError, "no padding token"):
            built(texts)
        for wrong, message in ([[64]], "from 0 to 63"), ([[0.5]], "not integers"), ([1], "shape"):
            with self.assertRaisesRegex(prefold.PrefoldError, message):
                built(wrong)
        with self.assertRaisesRegex(prefold.PrefoldError, "not an array"):
            built([[5, 6], [7]])

    def test_an_adapter_brings_its_head_and_its_tokenizer(self):
        config = transformers.LlamaConfig(**SIZES, pad_token_id=0)
        self.save(transformers.LlamaForCausalLM(config))
        base = transformers.LlamaForSequenceClassification.from_pretrained(self.saved)
        lora = peft.LoraConfig(task_type="SEQ_CLS", init_lora_weights=False)
        self.saved = self.saved.with_name("adapter")
        model = self.save(peft.get_peft_model(base, lora), padding_side="left")
        built = self.build()
        self.assertTrue(built.manifest.pads_left)
        want = model(torch.tensor([[5, 6]])).logits.detach()
        np.testing.assert_allclose(built("w05 w06"), want, atol=1e-4)
        with self.assertRaisesRegex(prefold.PrefoldError, "merge it with PEFT"):
            self.build(quantize="int8")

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
