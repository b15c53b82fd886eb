"""A model's folder is one output: it appears whole, and damages nothing around it."""

import os
import subprocess
import time

from checkpoints import load, save
from support import DOWN, ConvertCase


def read_all(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {str(path.relative_to(folder)): path.read_bytes() for path in paths}


class FolderTest(ConvertCase):
    def test_nothing_is_written_through_a_link(self):
        before = read_all(self.root / "in")
        (self.root / "out").mkdir()
        for name in before:
            (self.root / "out" / name).symlink_to(self.root / "in" / name)
        self.assertEqual(self.convert("--dtype=f16", "--overwrite")[DOWN].dtype, "F16")
        self.assertEqual(read_all(self.root / "in"), before)

    def test_a_foreign_folder_needs_overwrite_and_keeps_what_is_unrelated(self):
        save(self.root / "out/model-00001-of-00002.safetensors", self.base)
        (self.root / "out/notes.txt").write_text("mine")
        before = read_all(self.root / "out")
        refusal = self.prefold("convert", "in", "-o", "out", "--dtype=f16", status=1)
        self.assertIn("--overwrite", refusal)
        self.assertEqual(read_all(self.root / "out"), before)
        self.convert("--dtype=f16", "--overwrite")
        after = read_all(self.root / "out")
        self.assertEqual(after["notes.txt"], b"mine")
        self.assertNotIn("model-00001-of-00002.safetensors", after)

    def test_an_earlier_output_leaves_nothing_stale(self):
        self.convert("--quantize=int8", "--max-shard-size=600")
        (self.root / "in/tokenizer.json").unlink()
        self.convert("--dtype=f16")
        self.convert("--dtype=f16", output="fresh")
        self.assertEqual(read_all(self.root / "out"), read_all(self.root / "fresh"))

    def test_shards_convert_in_place(self):
        self.convert("--dtype=f32", "--max-shard-size=1600", output="shards")
        result = self.convert("--dtype=f16", source="shards", output="shards")
        self.assertEqual(result, self.convert("--dtype=f16"))

    def test_further_checkpoints_and_subfolders_are_carried_over(self):
        save(self.root / "in/2_Dense/model.safetensors", self.base)
        self.convert("--dtype=f16")
        self.assertEqual(load(self.root / "out/2_Dense"), self.base)

    def test_other_settings_keep_their_text(self):
        text = '{"z": 1e-05, "big": 18446744073709551617, "a": Infinity, "dtype": "float32"}'
        (self.root / "in/config.json").write_text(text)
        self.convert("--dtype=f16")
        found = (self.root / "out/config.json").read_text()
        self.assertEqual("".join(found.split()), text.replace("32", "16").replace(" ", ""))

    def test_a_kill_leaves_the_old_folder_or_the_new(self):
        self.convert("--quantize=int8", "--max-shard-size=600")
        new = read_all(self.root / "out")
        command = [os.environ["PREFOLD"], "convert", "in", "-o", "out"]
        command += ["--quantize=int8", "--max-shard-size=600"]
        for delay in range(0, 400, 20):
            self.convert("--dtype=f16")
            old = read_all(self.root / "out")
            with subprocess.Popen(command, cwd=self.root, stderr=subprocess.DEVNULL) as process:
                time.sleep(delay / 1000)
                process.kill()
            self.assertIn(read_all(self.root / "out"), [old, new])

    def test_overwrite_reaches_the_parts_of_a_pipeline(self):
        save(self.root / "pipe/unet/diffusion_pytorch_model.safetensors", self.base)
        (self.root / "pipe/model_index.json").write_text("{}")
        stale, other = "unet/diffusion_pytorch_model.fp16.safetensors", "mine/model.safetensors"
        for name in stale, other, "word2vec.model":
            save(self.root / "out" / name, self.base)
        self.prefold("convert", "pipe", "-o", "out", "--dtype=f16", "--overwrite")
        after = read_all(self.root / "out")
        self.assertNotIn(stale, after)
        self.assertLessEqual({other, "word2vec.model"}, set(after))
        self.prefold("convert", "pipe", "-o", "pipe/unet", "--dtype=f16", "--overwrite", status=1)

    def test_no_output_replaces_the_settings_of_an_input(self):
        self.save_adapter("lora", self.draw_pair(DOWN))
        for name in "in/tokenizer.json", "lora/adapter_config.json":
            self.assert_refused("would destroy", "--merge-lora=lora", f"--recipe={name}")

    def test_a_variant_is_not_left_under_another_configuration(self):
        variant = "in/model.fp16.safetensors"
        save(self.root / variant, self.base)
        refusal = self.prefold("convert", variant, "-o", variant, "--quantize=int8", status=1)
        self.assertIn("would no longer match", refusal)

    def test_a_link_to_nothing_is_not_passed_over(self):
        (self.root / "in/vocab.json").symlink_to("gone")
        self.assert_refused("vocab.json.* link to nothing", "--dtype=f16")

    def test_an_output_inside_the_input_is_not_copied_again(self):
        for output in "in/half", "in/small":
            self.convert("--dtype=f16", output=output)
        self.assertFalse((self.root / "in/small/half").exists())

    def test_an_adapter_replaces_only_the_tokenizer(self):
        self.save_adapter("lora", self.draw_pair(DOWN))
        for name in "lora/vocab.txt", "in/tokenizer.py", "in/tokenizer_config.json":
            (self.root / name).write_text("{}")
        self.convert("--merge-lora=lora", output="in")
        found = {name for name in read_all(self.root / "in") if name.startswith(("tok", "voc"))}
        self.assertEqual(found, {"vocab.txt", "tokenizer.py", "tokenizer_config.json"})


class RecipeTest(ConvertCase):
    def setUp(self):
        super().setUp()
        self.save_adapter("lora", self.draw_pair(DOWN))
        self.convert("--merge-lora=lora", "--quantize=int8", "--recipe=job.mlir")

    def apply(self, status):
        inputs = "--weights=lora", "--weights=in"
        return self.prefold("apply", "job.mlir", *inputs, "--weights-out=again", status=status)

    def test_the_adapter_may_come_first(self):
        self.apply(status=0)
        self.assertEqual(read_all(self.root / "again"), read_all(self.root / "out"))

    def test_another_scale_is_refused(self):
        self.save_adapter("lora", self.draw_pair(DOWN), lora_alpha=16)
        self.assertIn("other settings", self.apply(status=1))

    def test_a_larger_model_is_refused(self):
        self.base[DOWN.replace("0", "1")] = self.base[DOWN]
        self.save_base()
        self.assertIn("the recipe was made for", self.apply(status=1))
