"""Text keeps its meaning on the way from IREE through Prefold and back."""

import numpy as np
from commands import run
from iree_support import IREES, IreeTest

# The first product prints no maps of its own, so only its encodings name `(m, n, k) -> (k, n)`.
TWO_PRODUCTS = """
!matrix = tensor<32x32xf32>
func.func @main(%x: !matrix, %w: !matrix, %start: !matrix) -> !matrix {
  %y = linalg.matmul ins(%x, %w : !matrix, !matrix) outs(%start : !matrix) -> !matrix
  %z = linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (m, k)>,
      affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (m, n)>]
      ins(%y, %w : !matrix, !matrix) outs(%start : !matrix) -> !matrix
  return %z : !matrix
}
"""
SET_ENCODINGS = (
    "--pass-pipeline=builtin.module(func.func("
    "iree-dispatch-creation-annotate-data-tiling-hints, iree-dispatch-creation-set-encoding))"
)
# MLIR prints more than 100 elements in hexadecimal, which is where the versions differ.
MASKED = """
!mask = tensor<13x13xi1>
!matrix = tensor<13x13xf32>
func.func @main(%x: !matrix, %y: !matrix) -> !matrix {{
  %mask = arith.constant dense<{mask}> : !mask
  %empty = tensor.empty() : !mask
  %turned = linalg.transpose ins(%mask : !mask) outs(%empty : !mask) permutation = [1, 0]
  %z = arith.select %turned, %x, %y : !mask, !matrix
  return %z : !matrix
}}
"""


class TextTest(IreeTest):
    def printed_by(self, tools, text, *flags):
        source = self.write(text)
        return self.write(run(tools / "iree-opt", source, "--mlir-print-op-generic", *flags))

    def test_encodings_keep_their_maps(self):
        x, w, start = self.random.standard_normal([3, 32, 32], np.float32)
        want = (x @ w + start) @ w.T + start
        for version, tools in IREES.items():
            with self.subTest(iree=version):
                program = self.printed_by(tools, TWO_PRODUCTS, SET_ENCODINGS)
                self.assertIn("user_indexing_maps = [#map", program.read_text())
                self.assert_close(*self.compile(tools, self.fold(program))(x, w, start), want)

    def masked(self):
        """Returns a program, and a check of its values."""
        mask = self.random.random([13, 13]) < 0.5
        x, y = self.random.standard_normal([2, 13, 13], np.float32)

        def check(binary):
            self.assert_close(*binary(x, y), np.where(mask.T, x, y))

        return MASKED.format(mask=str(mask.tolist()).lower()), check

    def test_iree_reads_a_folded_mask(self):
        text, check = self.masked()
        folded = self.fold(self.write(text))
        self.assertNotIn("linalg.transpose", folded.read_text())
        self.under_each_iree(folded, check)

    def test_prefold_reads_a_mask_that_iree_printed(self):
        text, check = self.masked()
        for version, tools in IREES.items():
            with self.subTest(printed_by=version):
                program = self.printed_by(tools, text)
                self.assertIn('dense<"0x', program.read_text())
                self.under_each_iree(self.fold(program), check)
