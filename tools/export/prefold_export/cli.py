"""The `prefold-export` command."""

import argparse
import logging
import shlex
import sys
from collections.abc import Sequence

from .errors import ExportError
from .exporter import Export, export
from .settings import DEFAULT_SEQUENCE_LENGTH, DTYPES, SHORT_DTYPES


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    logger = logging.getLogger(__package__)
    handler = logging.StreamHandler()
    handler.setFormatter(logging.Formatter("prefold-export: warning: %(message)s"))
    logger.handlers, logger.propagate = [handler], False
    try:
        result = export(
            options.model,
            options.output,
            batch_size=options.batch_size,
            sequence_length=options.sequence_length,
            image_size=options.image_size,
            dynamic=options.dynamic,
            dtype=options.dtype,
            generate=options.generate,
            adapter=options.adapter,
        )
    except ExportError as error:
        print(f"prefold-export: error: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    if result.unmatched:
        logger.warning(
            "not found in the checkpoint, and so saved as loaded in %s: %s",
            result.weights[-1],
            ", ".join(result.unmatched),
        )
    print(f"Wrote {result.program}, with these inputs before the weights:")
    for signature in result.signatures:
        print(f"  {signature}")
    print(f"To fold it:\n  {fold_command(result)}")
    return 0


def fold_command(result: Export) -> str:
    folded = result.program.with_suffix(".folded.mlir")
    words = ["prefold", "fold", str(result.program), "-o", str(folded)]
    words += [f"--weights={path}" for path in result.weights]
    if result.weights:
        words.append(f"--weights-out={folded.with_suffix('.safetensors')}")
    if result.cast_weights:
        words.append("--cast-weights")
    return shlex.join([*words, "--optimize-for=host"])


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="prefold-export",
        description="Export a transformers, timm or diffusers model as MLIR whose weights are "
        "arguments named after its checkpoint.",
        epilog="example: prefold-export sentence-transformers/all-MiniLM-L6-v2 -o minilm.mlir",
    )
    parser.add_argument(
        "model", metavar="MODEL", help="a name on the hub, or a folder with the same files"
    )
    parser.add_argument(
        "-o",
        "--output",
        required=True,
        metavar="NAME.mlir",
        help="the program; tensors that the checkpoint lacks go to NAME.extra.safetensors",
    )
    parser.add_argument(
        "--batch-size", type=_positive, metavar="N", help="default: 1, or any with --dynamic"
    )
    parser.add_argument(
        "--sequence-length",
        type=_positive,
        metavar="N",
        help=f"tokens (default: {DEFAULT_SEQUENCE_LENGTH}, or the model's limit), or samples of "
        "sound for a model that takes no tokens",
    )
    parser.add_argument(
        "--image-size",
        type=_image_size,
        metavar="N|HxW",
        help="the image's height and width (default: those of the model's configuration)",
    )
    parser.add_argument(
        "--dynamic",
        action="store_true",
        help="take any sequence length, and any batch size unless --batch-size is given",
    )
    parser.add_argument(
        "--dtype",
        choices=[*DTYPES, *SHORT_DTYPES],
        help="the program's float type (default: the model's own)",
    )
    parser.add_argument(
        "--generate",
        action="store_true",
        help="export a language model as @prefill and @step, with a key-value cache",
    )
    parser.add_argument(
        "--adapter",
        metavar="ADAPTER",
        help="a PEFT adapter to apply, unmerged; as MODEL, an adapter finds its base by itself",
    )
    return parser


def _image_size(text: str) -> tuple[int, int]:
    height, cross, width = text.partition("x")
    return _positive(height), _positive(width if cross else height)


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"expected a whole number above 0, not {text!r}")
    return int(text)
