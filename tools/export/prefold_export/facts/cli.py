"""The `prefold-facts` command."""

import argparse
import gc
import logging
import os
import sys
import warnings
from collections.abc import Sequence
from importlib import metadata, util
from pathlib import Path
from typing import Any

from ..errors import ExportError, failing_as, summary


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _parser()
    options = parser.parse_args(arguments)
    if options.all == (options.model is not None):
        parser.error("give either a MODEL or --all")
    # Models are built under settings that nobody meant, and the libraries would say so.
    warnings.simplefilter("ignore")
    logging.disable(logging.CRITICAL)
    try:
        with failing_as(f"cannot derive the facts of {options.model or 'the libraries'}"):
            facts = _describe_all(options) if options.all else _describe_folder(options)
            from .catalog import render

            text = render(facts)
        with failing_as(f"cannot write {options.output}"):
            options.output.write_text(text, encoding="utf-8")
    except ExportError as error:
        print(f"prefold-facts: error: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    if not options.all:
        print(f"Wrote {options.output}. Give it to `prefold convert` as --facts={options.output}")
    return 0


def _describe_folder(options: argparse.Namespace) -> dict[str, Any]:
    from .catalog import describe_folder

    try:
        return describe_folder(options.model, options.trust_remote_code)
    except ValueError as error:
        if "trust_remote_code" not in str(error):
            raise
        raise ValueError("it has code of its own, which --trust-remote-code runs") from error


def _describe_all(options: argparse.Namespace) -> dict[str, Any]:
    # Some default configurations would fetch another from the hub.
    os.environ["HF_HUB_OFFLINE"] = "1"
    import transformers

    from . import catalog
    from .joined import joined_layers
    from .tables import Tables

    vllm = options.vllm
    if vllm is None and (spec := util.find_spec("vllm")) and spec.origin:
        vllm = Path(spec.origin).parent
    if vllm is None or not (joined := joined_layers(vllm)):
        raise ValueError("--vllm must name the source of vLLM: `pip download --no-deps vllm`")
    # Collections would walk the libraries' objects again and again.
    gc.set_threshold(200_000)
    tables = Tables()
    facts = catalog.describe_types(sorted(transformers.CONFIG_MAPPING.keys()), tables)
    catalog.drop_unused_autos(facts)
    for name, cause in sorted(tables.failures.items()):
        cause = summary(Exception(cause)).splitlines()[0]
        print(f"prefold-facts: warning: {name} is left out: {cause}", file=sys.stderr)
    versions = {name: metadata.version(name) for name in ("transformers", "diffusers")}
    return facts | catalog.describe_diffusers() | {"joined": joined, "libraries": versions}


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="prefold-facts",
        description="Derive what `prefold convert` must know of a model from the model's own code.",
        epilog="example: prefold-facts my-model/ -o facts.json --trust-remote-code",
    )
    parser.add_argument(
        "model", nargs="?", type=Path, metavar="MODEL", help="a folder with a config.json"
    )
    parser.add_argument("-o", "--output", required=True, type=Path, metavar="FILE")
    parser.add_argument(
        "--trust-remote-code", action="store_true", help="run the code that the model comes with"
    )
    parser.add_argument(
        "--all", action="store_true", help="every architecture of transformers and diffusers"
    )
    parser.add_argument(
        "--vllm",
        type=Path,
        metavar="PATH",
        help="with --all, the wheel or the folder of vLLM (default: the installed one)",
    )
    return parser
