"""The two environments hold the versions of IREE that the requirements pin."""

import re
import unittest

from commands import run
from iree_support import IREES, ROOT


class VersionsTest(unittest.TestCase):
    def test_each_is_the_pinned_one(self):
        for version, file in [("newest", ""), ("oldest", "oldest-iree-")]:
            pins = (ROOT / "tests" / "models" / f"{file}requirements.txt").read_text()
            pinned = re.search(r"iree-base-compiler==(.*)", pins)[1]
            self.assertIn(f"version {pinned}", run(IREES[version] / "iree-compile", "--version"))
