"""Builds a model: the commands of docs/speed.md, one after the other, and then a check."""

import io
import sys
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, redirect_stderr
from pathlib import Path
from typing import Any

from iree import compiler
from prefold_export import ExportError, export, hub

from .._commands import convert, fold
from .._process import PrefoldError
from . import reference
from .building import NOT_A_LANGUAGE_MODEL
from .facts import Facts
from .manifest import PROGRAM, WEIGHTS

IREE_TARGET = [
    "--iree-hal-target-device=local",
    "--iree-hal-local-target-device-backends=llvm-cpu",
    "--iree-llvmcpu-target-cpu=host",
]


def make(
    model: str, options: dict[str, Any], quiet: bool, must_generate: bool, out: Path, scratch: Path
) -> None:
    options = dict(options)
    with _step(f"Fetching {model}", quiet):
        folder, adapter = hub.fetch_with_adapter(model, None)
        facts = Facts.of(model, folder, adapter)
    if must_generate and not facts.generates:
        raise PrefoldError(NOT_A_LANGUAGE_MODEL.format(model))

    if quantize := options.pop("quantize", None):
        with _step(f"Quantizing to {quantize}", quiet):
            if adapter:
                facts.require_class_of_base(adapter)
            merged = [adapter] if adapter else []
            convert(folder, scratch / "quantized", quantize=quantize, merge_lora=merged)
            folder, adapter = scratch / "quantized", None

    with _step("Exporting", quiet), _without_bars():
        settings = _export_settings(facts, options)
        exported = export(str(folder), scratch / "model.mlir", adapter=adapter, **settings)
    with _step("Folding", quiet):
        fold(
            exported.program,
            scratch / "folded.mlir",
            weights=exported.weights,
            weights_out=out / WEIGHTS,
            weights_as="iree",
            optimize_for="host",
            cast_weights=exported.cast_weights,
        )
    with _step("Compiling with IREE", quiet):
        source, target = str(scratch / "folded.mlir"), str(out / PROGRAM)
        compiler.compile_file(source, output_file=target, extra_args=IREE_TARGET)
    with _step("Checking against PyTorch", quiet), _without_bars():
        manifest = facts.describe(exported, out)
        manifest.save(out)
        manifest.error = reference.check(facts, folder, adapter, settings.get("dtype"), out)
        manifest.save(out)


def _export_settings(facts: Facts, options: dict[str, Any]) -> dict[str, Any]:
    if facts.generates:
        if sizes := sorted(options.keys() - {"dtype"}):
            raise PrefoldError(f"a language model takes any prompt, and no {sizes[0]}", 2)
        return options | {"generate": True, "dynamic": True, "batch_size": 1}
    # Text comes in any length. An image has one size, for which the program is faster.
    dynamic = facts.reads_text and "sequence_length" not in options
    return {"dtype": "float32", "dynamic": dynamic, "token_types": facts.token_types} | options


def _without_bars() -> AbstractContextManager[object]:
    """Loading a model draws several, each with a switch of its own. Logged warnings still show."""
    return redirect_stderr(io.StringIO())


@contextmanager
def _step(title: str, quiet: bool) -> Iterator[None]:
    start = time.monotonic()
    if not quiet:
        print(f"{title} ...", end="", file=sys.stderr, flush=True)
    try:
        yield
    except ExportError as error:
        raise PrefoldError(str(error)) from error
    except compiler.CompilerToolError as error:
        lines = [line for line in str(error).splitlines() if "error: " in line] or [str(error)]
        raise PrefoldError(f"IREE cannot compile the model: {lines[0][:2000]}") from error
    finally:
        if not quiet:
            print(f" {time.monotonic() - start:.0f} s", file=sys.stderr)
