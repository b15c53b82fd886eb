"""Keeps each built model in a folder that is named after all that it was made from."""

import hashlib
import json
import os
import platform
import re
import shutil
import tempfile
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from importlib import metadata
from pathlib import Path

import prefold_command

from .._process import StrPath
from .manifest import MANIFEST, PROGRAM, WEIGHTS


def folder_for(model: str, options: Mapping[str, object], cache: StrPath | None) -> Path:
    local = Path(model).resolve() if Path(model).is_dir() else None
    sources = [
        str(local or model),
        [(str(part), _stamps(part.iterdir())) for part in _parts(local)] if local else [],
        sorted(options.items()),
        _stamps([Path(prefold_command.EXECUTABLE)]),
        metadata.version("iree-base-runtime"),
        _processor(),
    ]
    digest = hashlib.sha256(repr(sources).encode()).hexdigest()[:16]
    return Path(cache or _default_cache()) / f"{(local or Path(model)).name}-{digest}"


def is_built(folder: Path) -> bool:
    return all((folder / name).is_file() for name in (MANIFEST, PROGRAM, WEIGHTS))


def fill(folder: Path, make: Callable[[Path, Path], None]) -> None:
    """Gives `make` a folder for its result and one for scratch. A failure leaves neither."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".building-", dir=folder.parent) as name:
        draft = Path(name, "built")
        draft.mkdir()
        make(draft, Path(name))
        shutil.rmtree(folder, ignore_errors=True)
        try:
            draft.rename(folder)
        except OSError:
            # Another process may just have built the same model.
            if not is_built(folder):
                raise


def _default_cache() -> Path:
    shared = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return Path(os.environ.get("PREFOLD_CACHE") or shared / "prefold")


def _parts(model: Path) -> Iterator[Path]:
    """Yields each folder that a build may read: also a pipeline's parts, and an adapter's base."""
    yield model
    if (model / "model_index.json").exists():
        yield from sorted(config.parent for config in model.glob("*/config.json"))
    # The exporter says what is wrong with an adapter that cannot be read.
    with suppress(OSError, ValueError, LookupError, TypeError):
        base = json.loads((model / "adapter_config.json").read_bytes())["base_model_name_or_path"]
        if Path(base).is_dir():
            yield Path(base).resolve()


def _stamps(paths: Iterable[Path]) -> list[tuple[str, int, int]]:
    files = sorted(path for path in paths if path.is_file())
    return [(file.name, file.stat().st_size, file.stat().st_mtime_ns) for file in files]


def _processor() -> list[str]:
    """The program uses all that this CPU has, and machines may share a home folder."""
    features = re.search(r"(?m)^(?:flags|Features)\s*:(.*)", Path("/proc/cpuinfo").read_text())
    return [platform.machine(), *(features[1].split() if features else [])]
