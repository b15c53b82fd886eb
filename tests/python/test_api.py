"""The Python API, against the installed wheel. tests/package/wheel.sh runs this."""

import contextlib
import json
import os
import struct
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import numpy as np
import prefold

DEMO = Path(__file__).resolve().parents[2] / "docs/examples/tiny-resnet.mlir"
PROGRAM = """
func.func @main(%x: tensor<1x3xf32>, %b: tensor<1x2xf32> {prefold.weight = "bias"},
    %w: tensor<2x3xf32> {prefold.weight = "fc.weight"}) -> tensor<1x2xf32> {
  %e = tensor.empty() : tensor<3x2xf32>
  %t = linalg.transpose ins(%w : tensor<2x3xf32>) outs(%e : tensor<3x2xf32>) permutation = [1, 0]
  %y = linalg.matmul ins(%x, %t : tensor<1x3xf32>, tensor<3x2xf32>)
      outs(%b : tensor<1x2xf32>) -> tensor<1x2xf32>
  return %y : tensor<1x2xf32>
}
"""
WEIGHT = np.arange(6, dtype=np.float32).reshape(2, 3)
BIAS = np.array([[7, 8]], np.float32)


def save(path, tensors):
    header, offset = {}, 0
    for name, array in tensors.items():
        span = [offset, offset := offset + array.nbytes]
        header[name] = {"dtype": "F32", "shape": array.shape, "data_offsets": span}
    text = json.dumps(header).encode()
    data = b"".join(array.tobytes() for array in tensors.values())
    Path(path).write_bytes(struct.pack("<Q", len(text)) + text + data)


class ApiTest(unittest.TestCase):
    def setUp(self):
        stack = contextlib.ExitStack()
        self.addCleanup(stack.close)
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        stack.callback(os.chdir, os.getcwd())
        os.chdir(folder)
        Path("m.mlir").write_text(PROGRAM)
        save("in.safetensors", {"fc.weight": WEIGHT, "bias": BIAS})

    def fold(self, **options):
        files = {"weights": "in.safetensors", "weights_out": "out.safetensors"}
        return prefold.fold("m.mlir", "o.mlir", **files, **options)

    def test_the_demo_folds_and_verifies(self):
        report = prefold.fold(DEMO, "o.mlir", fold_batchnorm=True, winograd=4, exact=False)
        self.assertLessEqual({"winograd", "fold-batchnorm"}, {r.kind for r in report.rewrites})
        self.assertIn("largest error", str(prefold.verify(DEMO, "o.mlir", tolerance=1e-4)))
        with self.assertRaisesRegex(prefold.PrefoldError, "FAILED"):
            prefold.verify(DEMO, "o.mlir")

    def test_the_report_is_objects_and_a_page(self):
        report = prefold.explain("m.mlir")
        transpose = report.decisions[0]
        self.assertEqual((transpose.op, transpose.outcome), ("linalg.transpose", "hoisted"))
        self.assertEqual(report.tensors[0].name, "fc.weight.transposed")
        self.assertEqual(report.summary.weight_work_after, 0)
        self.assertRegex(report._repr_html_(), r'^<iframe [^<>]*srcdoc="&lt;!DOCTYPE[^<>"]*">')

    def test_weights_come_mapped_in_argument_order(self):
        self.fold()
        bias, weight = prefold.load_weights("o.mlir", "out.safetensors")
        np.testing.assert_array_equal(bias, BIAS)
        np.testing.assert_array_equal(weight, WEIGHT.T)
        self.assertFalse(weight.flags.writeable or weight.flags.owndata)

    def test_a_checkpoint_of_another_fold_is_refused(self):
        self.fold(pack_matmul=(1, 2, 1))
        prefold.split("m.mlir", "plain.mlir", "recipe.mlir")
        with self.assertRaisesRegex(prefold.PrefoldError, "was folded for recipe"):
            prefold.load_weights("plain.mlir", "out.safetensors")
        prefold.apply("recipe.mlir", "in.safetensors", "plain.safetensors")
        self.assertEqual(len(prefold.load_weights("plain.mlir", "plain.safetensors")), 2)

    def test_errors_carry_the_message_and_the_status(self):
        with self.assertRaisesRegex(prefold.PrefoldError, "cannot read './-missing.mlir'") as bad:
            prefold.explain("-missing.mlir")
        with self.assertRaisesRegex(prefold.PrefoldError, "--winograd") as wrong:
            prefold.explain("m.mlir", winograd=3)
        self.assertEqual((bad.exception.status, wrong.exception.status), (1, 2))

    def test_convert_names_what_would_overflow(self):
        save("in.safetensors", {"fc.weight": WEIGHT * 1e5})
        with self.assertRaisesRegex(prefold.PrefoldError, "'fc.weight'.*infinite in f16"):
            prefold.convert("in.safetensors", "half.safetensors", dtype="f16")

    def test_convert_warns_by_name(self):
        Path("model").mkdir()
        save("model/model.safetensors", {"fc.weight": WEIGHT})
        Path("model/pytorch_model.bin").touch()
        with self.assertWarnsRegex(prefold.PrefoldWarning, "pytorch_model.bin' holds the old"):
            done = prefold.convert("model", "half", dtype="f16")
        self.assertIn("24 B -> 12 B", done.text)
        self.assertIn(b'"F16"', Path("half/model.safetensors").read_bytes())

    def test_the_scripts_are_installed(self):
        scripts = Path(sys.executable).parent
        self.assertIn(b"prefold", subprocess.check_output([scripts / "prefold", "--version"]))
        self.assertIn(b"usage", subprocess.check_output([scripts / "prefold-export", "--help"]))


if __name__ == "__main__":
    unittest.main()
