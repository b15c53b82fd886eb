"""What `load`, `save` and `relayout` do besides arithmetic: files, recipes and refusals."""

import contextlib
import io
import json
import os
import subprocess
import sys
from pathlib import Path
from unittest import mock

import torch
from jobs_support import ROOT, JobCase, prefold, read
from safetensors.torch import save_file
from torch.nn.functional import interpolate


class JobsTest(JobCase):
    def setUp(self):
        super().setUp()
        for name in "a", "b":
            Path(name).mkdir()
            save_file({"w": torch.randn(128, 64), "v": torch.randn(3)}, f"{name}/model.safetensors")
            Path(name, "config.json").write_text(json.dumps({"from": name, "size": 1}))
            Path(name, "tokenizer.json").write_text(name)
        self.a, self.b = prefold.load("a"), prefold.load("b")

    def test_importing_needs_no_pytorch(self):
        code = "import prefold, sys; sys.exit('torch' in sys.modules)"
        subprocess.run([sys.executable, "-c", code], cwd=ROOT / "tools/python", check=True)

    def test_tracing_does_not_wait_for_the_import_of_dtensor(self):
        code = (
            "import jobs_support, prefold, sys; w = prefold.load('a')['w']; known = {*sys.modules};"
            "w.lerp(w, 0.3).chunk(2)[0].clone().add_(1).norm(); print({*sys.modules} - known)"
        )
        path = {"PYTHONPATH": os.pathsep.join(sys.path)}
        added = subprocess.check_output([sys.executable, "-c", code], env=os.environ | path)
        self.assertNotIn(b"torch.distributed", added)

    def test_names_are_sorted_whatever_their_place_in_the_file(self):
        save_file({"z": torch.ones(1).double(), "a": torch.ones(1).half()}, "mixed.safetensors")
        self.assertEqual(list(prefold.load("mixed.safetensors")), ["a", "z"])

    def test_only_like_brings_files(self):
        tensors = {"w": self.a["w"] - self.b["w"]}
        prefold.save(tensors, "bare")
        self.assertEqual([path.name for path in Path("bare").glob("[!.]*")], ["model.safetensors"])
        prefold.save(tensors, "out", like="b", config={"size": None, "new": [1]})
        self.assertEqual(Path("out/tokenizer.json").read_text(), "b")
        self.assertEqual(json.loads(Path("out/config.json").read_text()), {"from": "b", "new": [1]})

    def test_a_recipe_runs_on_other_checkpoints(self):
        tensors = {'d "$0\\é': self.a["w"] - self.b["w"]}
        plan = prefold.save(tensors, "out", recipe="out/job.mlir", dry_run=True)
        self.assertEqual((plan.bytes, read("out")), (128 * 64 * 4, {}))
        prefold.apply("out/job.mlir", plan.checkpoints[::-1], "out")
        self.assert_same(read("out"), dict.fromkeys(tensors, read("b")["w"] - read("a")["w"]))
        with self.assertRaisesRegex(prefold.PrefoldError, "--weights that many times"):
            prefold.apply("out/job.mlir", "a", "out")

    def test_a_foreign_folder_needs_overwrite(self):
        with self.assertRaisesRegex(prefold.PrefoldError, "--overwrite"):
            prefold.save(self.a, "b", like="a")
        prefold.save(self.a, "b", like="a", overwrite=True)
        self.assert_same(read("b"), read("a"))

    def test_in_place_writes_only_what_is_given_and_outdates_its_input(self):
        wanted = {"w": read("a")["w"] * 2}
        prefold.save({"w": self.a["w"] * 2}, "a", like="a")
        self.assert_same(read("a"), wanted)
        with self.assertRaisesRegex(prefold.PrefoldError, "has changed since it was loaded"):
            prefold.compute(self.a["w"])

    def test_ordinary_and_opaque_tensors_pass_through(self):
        plain = {"u": torch.tensor([1, 255], dtype=torch.uint8), "m": torch.eye(3) > 0}
        plain |= {"e": torch.empty(0, 2), "s": torch.tensor(2.0), "z": torch.zeros(9, 9)}
        plain |= {
            "none": torch.empty(0, 2) > 0,
            "all": torch.ones(3) > 0,
            "no": torch.tensor(False),
        }
        prefold.save(plain, "plain.safetensors")
        self.assert_same(read("plain.safetensors"), plain)
        pairs = torch.arange(6, dtype=torch.uint8).view(torch.float4_e2m1fn_x2)
        save_file({"c": torch.randn(2, dtype=torch.complex64), "p": pairs}, "odd.safetensors")
        copies = prefold.compute(prefold.load("odd.safetensors"))
        for name, tensor in read("odd.safetensors").items():
            self.assertTrue(torch.equal(copies[name].view(torch.uint8), tensor.view(torch.uint8)))

    def test_a_value_of_all_tensors_is_shared(self):
        def normalize(tensors):
            largest = torch.stack([tensor.abs().max() for tensor in tensors.values()]).max()
            return {name: tensor / largest for name, tensor in tensors.items()} | {"max": largest}

        prefold.save(normalize(self.a), "out", recipe="job.mlir")
        self.assert_same(read("out"), normalize(read("a")))
        self.assertEqual(Path("job.mlir").read_text().count("func.func"), 1)

    def test_refusals_say_what_to_do(self):
        w = self.a["w"]
        for advice, use in [
            ("prefold.compute", lambda: bool(w.sum() > 0)),
            ("prefold.compute", w.tolist),
            ("prefold.compute", lambda: f"{w.sum():.2f}"),
            ("prefold.compute", lambda: torch.equal(w, w)),
            ("prefold.save", lambda: save_file({"w": w}, "wrong.safetensors")),
            ("prefold.save", lambda: torch.save(w, io.BytesIO())),
            ("threshold", lambda: w.topk(3)),
            ("torch.rand", lambda: torch.rand_like(w)),
            ("torch.where", lambda: w[w > 0]),
            ("new_zeros", lambda: torch.zeros(128, 64).add_(w)),
            ("returns a view", w.t_),
            ("do not broadcast", lambda: w + self.a["v"]),
            ("other ops", lambda: w.cumprod(0)),
            ("diagonal", lambda: w.fill_diagonal_(0)),
            ("does not fit", lambda: w.gather(1, torch.zeros(129, 2).long())),
            ("one vector", lambda: torch.searchsorted(w, w)),
            ("to floats", lambda: interpolate(w.byte()[None, None], 9, mode="bilinear")),
            ("too large", lambda: interpolate(w.view(1, 1, -1), 2**16, mode="linear")),
        ]:
            self.assertRaisesRegex(prefold.PrefoldError, advice, use)

    def test_an_ordinary_tensor_with_lazy_data_cannot_be_read(self):
        parameter = torch.nn.Parameter(torch.ones(3))
        parameter.data = self.a["v"]
        for use in parameter.sum, lambda: prefold.save({"v": parameter}, "out"):
            self.assertRaisesRegex(RuntimeError, "cannot be the .data", use)

    def test_the_path_comes_second(self):
        self.assertRaisesRegex(TypeError, "dict of tensors first", prefold.save, "out", self.a)

    def test_an_index_must_hold_integers(self):
        with self.assertRaisesRegex(IndexError, "must be long"):
            self.a["w"][torch.tensor([1.5])]

    def test_a_fault_in_the_data_names_the_line(self):
        quotient, line = 1 // (self.a["w"] * 0).int().clamp(max=0), sys._getframe().f_lineno
        with self.assertRaisesRegex(prefold.PrefoldError, f"test_lazy_jobs.py:{line}.*zero"):
            prefold.save({"q": quotient}, "out")
        self.assertFalse(Path("out").exists())
        v = self.a["v"]
        for wrong in v[v.argmax()[None] + 3], v.index_select(0, v.argmax() - 3), (v / 0).int():
            self.assertRaisesRegex(prefold.PrefoldError, "lazy_jobs.py", prefold.compute, wrong)

    def test_the_progress_bar_is_passed_on(self):
        prefold.save(self.a, "out", progress=True)
        # The real command draws only after a tenth of a second.
        Path("command").write_text("#!/bin/sh\nprintf '\\r[#.]\\033[K\\r\\033[Kfull' >&2; exit 1")
        Path("command").chmod(0o700)
        with (
            mock.patch("prefold_command.EXECUTABLE", "./command"),
            contextlib.redirect_stderr(io.StringIO()) as shown,
            self.assertRaisesRegex(prefold.PrefoldError, "^full$"),
        ):
            prefold.save(self.a, "out", progress=True)
        self.assertEqual(shown.getvalue(), "[#.]\r    \r")

    def test_convert_takes_the_weight_of_an_adapter(self):
        save_file({"fc.weight": torch.zeros(4, 4)}, "a/model.safetensors")
        Path("lora").mkdir()
        Path("lora/adapter_config.json").write_text(
            '{"peft_type": "LORA", "r": 1, "lora_alpha": 1}'
        )
        factors = {"A": torch.ones(1, 4), "B": torch.ones(4, 1)}
        factors = {f"base_model.model.fc.lora_{side}.weight": x for side, x in factors.items()}
        save_file(factors, "lora/adapter_model.safetensors")
        done = prefold.convert("a", "out", merge_lora={"lora": 0.25})
        self.assertEqual(done.tensors["fc.weight"].steps, ["merge 1 adapter"])
        self.assert_same(read("out"), {"fc.weight": torch.full((4, 4), 0.25)})

    def test_layouts(self):
        self.assertIn("marlin-int4", prefold.layouts())
        levels, w = (self.a["w"] * 4 + 8).clamp(0, 15).byte(), read("a")["w"]
        words = prefold.relayout(levels, "awq-int4")
        found = prefold.compute(
            {
                "own": prefold.relayout(self.a["w"], "(k k0:2) (n n0:32) -> n k n0 k0"),
                "awq": words,
                "back": prefold.relayout(words, "k n [np:2 nq:4]:i32 -> k (n nq np)"),
            }
        )
        levels = prefold.compute(levels)
        # AutoAWQ's order of the eight values in a word.
        fields = levels.int().view(128, 8, 8)[..., [0, 2, 4, 6, 1, 3, 5, 7]]
        packed = (fields << torch.arange(0, 32, 4)).sum(-1).int()
        own = w.view(64, 2, 2, 32).permute(2, 0, 3, 1)
        self.assert_same(found, {"own": own, "awq": packed, "back": levels})
        self.assertRaisesRegex(prefold.PrefoldError, "marlin", prefold.relayout, words, "marlin")
