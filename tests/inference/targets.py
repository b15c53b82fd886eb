"""Judges a case's entries against its targets. A target that lacks a contender is left out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import machine
from cases import Case
from contenders import Entry
from timing import Timing


@dataclass(frozen=True)
class Verdict:
    target: str
    met: bool
    measured: str


def first(entries: Sequence[Entry], contender: str) -> Entry | None:
    return next((entry for entry in entries if entry.contender == contender), None)


def verdicts(case: Case, entries: Sequence[Entry]) -> Iterator[Verdict]:
    if not case.standard:
        return
    host, avx2 = first(entries, "prefold"), first(entries, "prefold-avx2")
    best = first(entries, "iree-best")
    if limit := case.max_ratio_to_onnx_runtime:
        target = f"at most {limit} x ONNX Runtime"
        yield from _at_most(target, host, first(entries, "onnxruntime"), limit)
    yield from _at_most("no slower than IREE's best", host, best, 1)
    yield from _at_most(
        "no slower than IREE's best, for AVX2",
        host if avx2 and avx2.same_as_host else avx2,
        first(entries, "iree-best-avx2") or (best if machine.VECTORS == "AVX2" else None),
        1,
    )
    if host and (limit := case.max_growth):
        target = f"checkpoint at most {limit:.0%} larger"
        if host.growth is None:
            yield Verdict(target, False, "fails")
        else:
            yield Verdict(target, host.growth <= limit, f"{host.growth:+.1%}")
    if winograd := first(entries, "winograd"):
        time = winograd.timing.best
        yield Verdict("runs in Winograd form", bool(time), f"{time:.1f} ms" if time else "fails")


def _at_most(target: str, ours: Entry | None, peer: Entry | None, limit: float) -> list[Verdict]:
    return [ratio_at_most(target, ours.timing, peer.timing, limit)] if ours and peer else []


def ratio_at_most(target: str, ours: Timing, peer: Timing, limit: float) -> Verdict:
    if ours.best is None:
        return Verdict(target, False, "fails")
    if peer.best is None:
        return Verdict(target, False, "the peer fails, so there is no ratio")
    ratio = ours.best / peer.best
    return Verdict(target, ratio <= limit, f"{ratio:.2f} x")
