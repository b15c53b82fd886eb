import unittest
from pathlib import Path

from prefold_export.locations import shorten_paths


class LocationsTest(unittest.TestCase):
    def test_paths(self) -> None:
        for path, short in {
            "/project/.venv/lib/site-packages/torch/linear.py": "torch/linear.py",
            "/usr/lib/python3/dist-packages/timm/resnet.py": "timm/resnet.py",
            "/project/src/model.py": "src/model.py",
            "/project2/model.py": "/project2/model.py",
        }.items():
            shortened = shorten_paths(f'loc("{path}":12:0)', Path("/project"))
            self.assertEqual(shortened, f'loc("{short}":12:0)')

    def test_other_strings_stay(self) -> None:
        text = '{prefold.weight = "/project/w"}'
        self.assertEqual(shorten_paths(text, Path("/project")), text)
