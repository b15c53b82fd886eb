"""Scores that stay in tiles through the softmax are right under IREE."""

import torch
from export_support import RouteTest


def attend(q, k, v, mask):
    scores = (q @ k.mT / 4).masked_fill(mask == 0, -torch.inf)
    return scores.softmax(-1) @ v


class AttentionTest(RouteTest):
    def test_a_masked_softmax_over_ragged_tiles(self):
        q, k, v = (torch.randn(2, 3, length, 16) for length in (29, 37, 37))
        mask = (torch.rand(2, 1, 1, 37) < 0.7).long()
        program = self.exported(attend, (q, k, v, mask), flags=["--optimize-for=avx2"])
        self.assertNotIn("into tensor<6x29x37xf32>", program.read_text())
        self.under_each_iree(
            program, lambda binary: self.assert_agrees(binary, attend, q, k, v, mask), "haswell"
        )
