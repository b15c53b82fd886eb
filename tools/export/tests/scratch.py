import tempfile
import unittest
from pathlib import Path


class ScratchTest(unittest.TestCase):
    """A test with an empty folder of its own."""

    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
