"""`prefold.build`: finds a built model, or has one made."""

import os
import sys
from functools import partial
from importlib.util import find_spec
from typing import Any

from .._process import PrefoldError, StrPath
from .manifest import Manifest
from .models import Generator, Model

INSTALL = "`pip install 'prefold[run]'` installs all that is needed"
NOT_A_LANGUAGE_MODEL = (
    "{} does not generate text from text, by the `architectures` in its config.json; "
    "call it through `prefold.build`"
)


def build(
    model: StrPath,
    *,
    quantize: str | None = None,
    dtype: str | None = None,
    batch_size: int | None = None,
    sequence_length: int | None = None,
    image_size: int | tuple[int, int] | None = None,
    threads: int | None = None,
    cache: StrPath | None = None,
    rebuild: bool = False,
    quiet: bool = False,
) -> Any:
    """Exports a model, folds it for this machine, compiles it, and checks it against PyTorch.

    `model` is a name on the hub, or a folder. A language model gives a `Generator`, and any other a
    `Model`. What was built is kept in `cache`, so a second call is quick and needs no PyTorch.
    """
    options = {
        "quantize": quantize,
        "dtype": None if dtype is None else str(dtype).removeprefix("torch."),
        "batch_size": batch_size,
        "sequence_length": sequence_length,
        "image_size": image_size,
    }
    return open_model(os.fspath(model), options, threads, cache, rebuild, quiet)


def open_model(
    model: str,
    options: dict[str, Any],
    threads: int | None,
    cache: StrPath | None,
    rebuild: bool,
    quiet: bool,
    must_generate: bool = False,
) -> Model | Generator:
    from . import store

    if threads is not None and threads < 1:
        raise PrefoldError("the number of threads must be above 0", 2)
    if not find_spec("iree") or not find_spec("iree.runtime"):
        raise PrefoldError(f"IREE's runtime is not installed; {INSTALL}")
    given = {name: value for name, value in options.items() if value is not None}
    folder = store.folder_for(model, given, cache)
    try:
        if rebuild or not store.is_built(folder):
            from .steps import make

            store.fill(folder, partial(make, model, given, quiet, must_generate))
            if not quiet:
                print(f"Kept in {folder}", file=sys.stderr)
        return (Generator if Manifest.load(folder).generates else Model)(folder, threads)
    except ModuleNotFoundError as error:
        raise PrefoldError(f"cannot build {model}: {error}; {INSTALL}") from error
    except OSError as error:
        raise PrefoldError(f"cannot build {model}: {error}") from error
