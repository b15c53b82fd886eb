"""Renders the times of generation, and judges them. A target that lacks a time is left out."""

from collections.abc import Iterator, Mapping

import decoders
from decoders import F32, FIRST, LATER, PROMPT, TASKS, Decoder
from decoding import Result
from llama_peer import VERSION
from markdown_table import table
from targets import Verdict, ratio_at_most
from timing import Timing

METHOD = f"""\
Processor milliseconds on one thread. A token's time is the mean of {decoders.TOKENS_IN_A_ROW} in \
a row, in the fastest run.
Prefold's logits agree with those of transformers on the same checkpoint. llama.cpp is built for
this machine from llama-cpp-python {VERSION}, and quantizes the head too."""


def report(results: Mapping[Decoder, Result]) -> str:
    header = ["Model", "Task", "Prefold:", "llama.cpp:", "Checkpoint:", "Notes"]
    times = [
        [
            decoder.title if task is FIRST else "",
            task.title,
            *(_time(side.get(task)) for side in (result.ours, result.peer)),
            f"{result.growth:+.1%}" if task is FIRST and result.growth is not None else "",
            "; ".join(
                " ".join(side[task].failure.split())[:160]
                for side in (result.ours, result.peer)
                if task in side and side[task].failure
            ),
        ]
        for decoder, result in results.items()
        for task in TASKS
    ]
    targets = [
        [decoder.title, verdict.target, verdict.measured, "met" if verdict.met else "**missed**"]
        for decoder, result in results.items()
        for verdict in _verdicts(decoder, result, results.get(F32, Result()))
    ]
    parts = [METHOD, table(header, times)]
    if targets:
        parts.append(table(["Model", "Target", "Measured:", "Result"], targets))
    return "\n\n".join(parts)


def _time(timing: Timing | None) -> str:
    return "" if timing is None else f"{timing.best:.1f}" if timing.best else "**fails**"


def _verdicts(decoder: Decoder, result: Result, wide: Result) -> Iterator[Verdict]:
    peer = f"llama.cpp's {decoder.llama_type}"
    for task, limit, name, other in (
        (FIRST, decoder.max_token_ratio, peer, result.peer.get(FIRST)),
        (FIRST, decoder.max_ratio_to_f32, "f32", wide.ours.get(FIRST)),
        (LATER, decoders.MAX_SLOWDOWN_WITH_CACHE, "the first", result.ours.get(FIRST)),
        (PROMPT, decoders.MAX_PROMPT_RATIO, peer, result.peer.get(PROMPT)),
    ):
        if limit and other and task in result.ours:
            target = f"{task.title}: at most {limit} x {name}"
            yield ratio_at_most(target, result.ours[task], other, limit)
    if result.growth is not None:
        target = f"checkpoint at most {decoders.MAX_GROWTH:.0%} larger"
        yield Verdict(target, result.growth <= decoders.MAX_GROWTH, f"{result.growth:+.1%}")
