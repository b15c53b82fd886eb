"""A program gives right values or stops, whatever CPU and checkpoint IREE is given."""

from dataclasses import replace
from pathlib import Path

import numpy as np
from commands import run
from iree_support import IreeTest
from safetensors.numpy import save_file

LINEAR = """
!x = tensor<61x128xf32>
!w = tensor<128x96xf32>
!y = tensor<61x96xf32>
func.func @main(%x: !x, %w: !w {prefold.weight = "w"}) -> !y {
  %zeros = arith.constant dense<0.0> : !y
  %y = linalg.matmul ins(%x, %w : !x, !w) outs(%zeros : !y) -> !y
  return %y : !y
}
"""
HAS_AVX2 = "avx2" in Path("/proc/cpuinfo").read_text().split()


class GuardTest(IreeTest):
    def setUp(self):
        super().setUp()
        self.x = self.random.standard_normal([61, 128], np.float32)
        self.w = self.random.standard_normal([128, 96], np.float32)
        self.weights = [self.folder / "weights.safetensors"]
        save_file({"w": self.w}, self.weights[0])

    def packed(self, *flags, name="folded", inline=False):
        if inline:
            flags += (f"--weights={self.weights[0]}", "--weights-as=inline")
        weights = () if inline else self.weights
        folded = self.fold(self.write(LINEAR), *flags, weights=weights, name=name)
        self.assertIn("linalg.mmt4d", folded.read_text())
        return folded

    def is_right(self, binary):
        self.assert_close(*binary(self.x), self.x @ self.w)


class TilesTest(GuardTest):
    def stops(self, binary):
        self.assert_stops(r"tiles \d+,\d+,\d+ do not fit the CPU", binary, self.x)

    def check_targets(self, **options):
        if not HAS_AVX2:
            self.skipTest("this machine cannot run code for AVX2")
        for_avx2 = self.packed("--optimize-for=avx2", **options)
        self.under_each_iree(for_avx2, self.is_right, cpu="haswell")
        self.under_each_iree(for_avx2, self.stops, cpu=None)
        for_avx512 = self.packed("--optimize-for=avx512", **options)
        self.under_each_iree(for_avx512, self.stops, cpu="haswell")

    def test_with_parameters(self):
        self.check_targets()

    def test_in_upstream_ops(self):
        self.check_targets(inline=True)

    def test_the_default_tiles_of_the_pass_fit_the_default_target(self):
        weight = f"arith.constant dense<{self.w.tolist()}> : !w"
        text = LINEAR.replace(', %w: !w {prefold.weight = "w"}', "")
        program = self.write(text.replace("%zeros =", f"%w = {weight}\n%zeros ="))
        packed = self.write(run("prefold-opt", program, "--prefold-pack-matmul"))
        self.assertIn("linalg.mmt4d", packed.read_text())
        self.under_each_iree(self.fold(packed), self.is_right, cpu=None)


class CheckpointTest(GuardTest):
    def test_that_of_another_fold_does_not_load(self):
        # Both store `w.packed`, in the same number of bytes.
        other = self.packed("--pack-matmul=4,4,1", name="other").with_suffix(".safetensors")

        def check(binary):
            self.is_right(binary)
            self.assert_stops("checkpoint_of_recipe", replace(binary, parameters=other), self.x)

        self.under_each_iree(self.packed("--pack-matmul=4,8,1"), check)

    def test_other_weights_under_the_same_fold_load(self):
        program = self.packed("--pack-matmul=4,8,1")
        self.w = -2 * self.w
        save_file({"w": self.w}, self.weights[0])
        other = self.packed("--pack-matmul=4,8,1", name="other").with_suffix(".safetensors")
        self.under_each_iree(program, lambda b: self.is_right(replace(b, parameters=other)))
