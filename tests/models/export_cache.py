"""Keeps exports between runs, until the code or the versions that made them change."""

import hashlib
import os
import sys
from pathlib import Path

from catalog import ROOT, Model
from commands import run

HERE = Path(__file__).parent
EXPORTER = ROOT / "tools" / "export"


def run_python(*arguments: str | Path) -> str:
    """Runs Python with the exporter of this checkout, not one that happens to be installed."""
    path = os.pathsep.join(filter(None, [str(EXPORTER), os.environ.get("PYTHONPATH")]))
    return run(
        "env", f"PYTHONPATH={path}", "HF_HUB_DISABLE_PROGRESS_BARS=1", sys.executable, *arguments
    )


def ensure_exported(model: Model) -> str:
    stamp, fingerprint = model.fingerprint, _fingerprint(model)
    # The checkpoint is a link into the hub's cache, which may have been cleared.
    if stamp.exists() and stamp.read_text() == fingerprint and model.checkpoint.exists():
        return "cached"
    run_python(HERE / "prepare.py", model.name)
    stamp.write_text(fingerprint)
    return f"from {model.hub_name}"


def exporter_sources() -> list[Path]:
    """All that decides what the exporter writes."""
    package = EXPORTER / "prefold_export"
    return [
        HERE / "requirements.txt",
        *sorted([*package.glob("*.py"), *package.glob("decoding/*.py")]),
    ]


def _fingerprint(model: Model) -> str:
    files = [HERE / name for name in ("embed.py", "prepare.py", "torch_models.py")]
    parts = [repr(model).encode(), *(file.read_bytes() for file in files + exporter_sources())]
    return hashlib.sha256(b"".join(parts)).hexdigest()
