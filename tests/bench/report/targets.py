"""What Prefold is meant to reach, and whether it did."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from contenders.registry import CONTENDERS
from outcome import Comparison
from workloads.conversions import CONVERSIONS

Result = Literal["met", "MISSED", "not measured"]

_PEAK_MIB = 256
_LARGE_TENSORS = ("large-transpose", "padded-pack", "stacked-experts")
_STREAMING = (
    "transpose",
    "scale-cast-pack",
    "marlin",
    "xor-swizzle",
    *_LARGE_TENSORS,
    *CONVERSIONS,
)
# The most that Prefold may take, as a multiple of a peer's time.
_TIME_LIMITS: dict[str, Sequence[tuple[str, float]]] = {
    **dict.fromkeys(["transpose", "scale-cast-pack", "f8-quantize", "gpt2"], (("cp", 1.15),)),
    **dict.fromkeys(["int4-repack", "lora-merge", *_LARGE_TENSORS], (("cp", 1.5),)),
    **dict.fromkeys(["marlin", "xor-swizzle", "winograd", "minilm"], (("cp", 2.0),)),
    **dict.fromkeys(["conv-scale", "resnet18"], (("cp", 2.5),)),
    **dict.fromkeys(CONVERSIONS, (("cp", 1.5), ("pytorch", 1 / 4))),
    "many-small-bytecode": (("onnxruntime", 1.0),),
    "embedded-transpose": (("mlir-opt", 1.5),),
}


@dataclass(frozen=True)
class Verdict:
    workload: str
    target: str
    measured: str
    result: Result


@dataclass(frozen=True)
class _Condition:
    target: str
    measured: str = ""
    holds: bool | None = None

    def __or__(self, other: "_Condition") -> "_Condition":
        measured = "; ".join(filter(None, [self.measured, other.measured]))
        both = (self.holds, other.holds)
        holds = True if True in both else None if None in both else False
        return _Condition(f"{self.target}, or {other.target}", measured, holds)

    def verdict(self, workload: str) -> Verdict:
        result: Result = "not measured" if self.holds is None else "met" if self.holds else "MISSED"
        return Verdict(workload, self.target, self.measured, result)


def _time(comparison: Comparison, peer: str, limit: float) -> _Condition:
    label = CONTENDERS[peer].label
    as_speed = limit <= 1
    target = f"at least {1 / limit:g}x as fast as" if as_speed else f"at most {limit:g}x"
    target = f"{'no slower than' if limit == 1 else target} {label}"
    ours, theirs = comparison.finished("prefold"), comparison.timed(peer)
    if not ours or not theirs:
        return _Condition(target)
    ratio = ours.median / theirs.median
    measured = f"{1 / ratio:.2f}x as fast" if as_speed else f"{ratio:.2f}x"
    if theirs.status == "timed out":
        # The peer needs longer still, which can settle a target only in Prefold's favour.
        return _Condition(target, f"better than {measured}", ratio <= limit or None)
    return _Condition(target, measured, ratio <= limit)


def _memory(comparison: Comparison) -> _Condition:
    target, ours = f"at most {_PEAK_MIB} MiB", comparison.finished("prefold")
    if not ours:
        return _Condition(target)
    return _Condition(target, f"{ours.peak:.0f} MiB", ours.peak <= _PEAK_MIB)


def _against_peers(comparison: Comparison) -> Iterator[_Condition]:
    for peer, limit in _TIME_LIMITS.get(comparison.workload, []):
        yield _time(comparison, peer, limit)
    if comparison.workload in _STREAMING:
        yield _memory(comparison)


def _tenfold(small: Comparison, large: Comparison) -> Iterator[_Condition]:
    growth = _Condition("ten times the size in at most 12x the time")
    before, after = small.finished("prefold"), large.finished("prefold")
    if before and after:
        ratio = after.median / before.median
        growth = _Condition(growth.target, f"{ratio:.1f}x", ratio <= 12)
    # A large output outruns the page cache, and then the disk sets the pace for cp as well.
    yield growth | _time(large, "cp", 1.25)
    if large.workload in _STREAMING:
        yield _memory(large)


def judge(comparisons: Sequence[Comparison]) -> list[Verdict]:
    return [goal.verdict(each.workload) for each in comparisons for goal in _against_peers(each)]


def judge_scaling(comparisons: Sequence[Comparison]) -> list[Verdict]:
    """Takes each workload at one size, and then at ten times that."""
    pairs = zip(comparisons[::2], comparisons[1::2], strict=True)
    return [goal.verdict(pair[0].workload) for pair in pairs for goal in _tenfold(*pair)]
