"""The `prefold-run` command."""

import argparse
import os
import sys
import time
from collections.abc import Sequence

from .._process import PrefoldError
from .building import NOT_A_LANGUAGE_MODEL, open_model
from .models import MAX_NEW_TOKENS, Generator


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        model = open_model(
            options.model,
            {"quantize": options.quantize, "dtype": options.dtype},
            options.threads,
            options.cache,
            options.rebuild,
            options.quiet,
            must_generate=True,
        )
        if not isinstance(model, Generator):
            raise PrefoldError(NOT_A_LANGUAGE_MODEL.format(options.model))
        _answer(model, options)
    except PrefoldError as error:
        print(f"prefold-run: error: {error}", file=sys.stderr)
        return error.status
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # Python would flush the stream again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return 0


def _answer(model: Generator, options: argparse.Namespace) -> None:
    length = len(model.encode(options.prompt, options.chat))
    pieces = model.stream(options.prompt, options.max_new_tokens, options.chat)
    times = [time.perf_counter()]
    for piece in pieces:
        print(piece, end="", flush=True)
        times.append(time.perf_counter())
    print(flush=True)
    if options.quiet:
        return
    count = len(times) - 1
    first = times[1] if count else time.perf_counter()
    speed = f"Prompt: {length} tokens in {(first - times[0]) * 1000:.0f} ms. Answer: {count} tokens"
    if count > 1:
        speed += f", {(count - 1) / (times[-1] - first):.1f} tokens/s"
    print(f"{speed}.", file=sys.stderr)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="prefold-run",
        description="Export a language model, fold it for this machine, compile it with IREE, "
        "check it against PyTorch, and answer a prompt. A second run reuses what the first built.",
        epilog='example: prefold-run HuggingFaceTB/SmolLM2-135M-Instruct "What is MLIR?"',
    )
    add = parser.add_argument
    add("model", metavar="MODEL", help="a name on the hub, or a folder with the same files")
    add("prompt", metavar="PROMPT")
    add("--quantize", choices=("int8", "int4"), help="quantize the linear layers")
    add(
        "--dtype",
        choices=("float32", "float16", "bfloat16"),
        help="the type of the float weights (default: the model's own)",
    )
    add(
        "--max-new-tokens",
        type=_positive,
        default=MAX_NEW_TOKENS,
        metavar="N",
        help="default: %(default)s",
    )
    add("--no-chat", dest="chat", action="store_false", help="continue the prompt as it is")
    add("--threads", type=_positive, metavar="N", help="default: one for each core")
    add("--cache", metavar="FOLDER", help="default: $PREFOLD_CACHE, or ~/.cache/prefold")
    add("--rebuild", action="store_true", help="build again, as after a change on the hub")
    add("--quiet", action="store_true", help="print only the answer, and errors")
    return parser


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"expected a whole number above 0, not {text!r}")
    return int(text)


if __name__ == "__main__":
    sys.exit(main())
