"""The Python package of this tree on the command under test, and comparisons with eager PyTorch."""

import os
import shutil
import sys
import tempfile
import unittest
from pathlib import Path

import torch
from safetensors.torch import load_file

ROOT = Path(__file__).resolve().parents[3]
sys.path.insert(0, str(ROOT / "tools/python"))

import prefold  # noqa: E402
import prefold_command  # noqa: E402

prefold_command.EXECUTABLE = shutil.which("prefold")
__all__ = ["ROOT", "JobCase", "prefold", "read"]


def read(path):
    files = sorted(Path(path).glob("*.safetensors")) if Path(path).is_dir() else [path]
    return {name: tensor for file in files for name, tensor in load_file(file).items()}


class JobCase(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(folder.name)
        torch.manual_seed(0)

    def assert_same(self, found, wanted, ulps=0):
        """Compares two dicts of tensors. `ulps` are those of each tensor's largest finite value."""
        self.assertEqual(sorted(found), sorted(wanted))
        wrong = [f"{n}: {why}" for n in wanted if (why := _differ(found[n], wanted[n], ulps))]
        self.assertFalse(wrong, f"{len(wrong)} differ:\n" + "\n".join(wrong[:60]))


def _differ(found, wanted, ulps):
    if (found.dtype, found.shape) != (wanted.dtype, wanted.shape):
        return f"{found.dtype} {found.shape}, not {wanted.dtype} {wanted.shape}"
    if wanted.is_floating_point():
        step = torch.finfo(wanted.dtype).eps
        found, wanted = found.double(), wanted.double()
        same = (found == wanted) & (found.signbit() == wanted.signbit())
        same |= found.isnan() & wanted.isnan()
        if ulps and wanted.numel():
            same |= (found - wanted).abs() <= ulps * step * wanted.nan_to_num(0, 0, 0).abs().max()
    else:
        found, wanted = found.long(), wanted.long()
        same = found == wanted
    return "" if same.all() else f"{found[~same][:3].tolist()}, not {wanted[~same][:3].tolist()}"
