"""Tables in Markdown, padded so that they read as well in a terminal."""

from collections.abc import Sequence

from contenders.registry import CONTENDERS
from outcome import Comparison, Outcome

from report.targets import Verdict


def format_seconds(seconds: float) -> str:
    return f"{seconds:.3f}" if seconds < 1 else f"{seconds:.2f}"


def title(comparison: Comparison) -> str:
    return comparison.workload + ("" if comparison.scale == 1 else f" x{comparison.scale:g}")


def _table(header: Sequence[str], rows: Sequence[Sequence[str]], numeric: bool = False) -> str:
    """If `numeric`, every column but the first is aligned to the right."""
    widths = [max(map(len, column)) for column in zip(header, *rows, strict=True)]
    to_right = [numeric and i > 0 for i in range(len(header))]
    rule = ["-" * (w - 1) + (":" if r else "-") for w, r in zip(widths, to_right, strict=True)]

    def line(cells: Sequence[str]) -> str:
        columns = zip(cells, widths, to_right, strict=True)
        return f"| {' | '.join(c.rjust(w) if r else c.ljust(w) for c, w, r in columns)} |"

    return "\n".join(map(line, [header, rule, *rows]))


def _figures(comparison: Comparison, outcome: Outcome) -> list[str]:
    if not outcome.seconds:
        return [outcome.status, "", "", "", "", ""]
    bound = ">" if outcome.status == "timed out" else ""
    spread = "-".join(map(format_seconds, (min(outcome.seconds), max(outcome.seconds))))
    ratios = [
        f"{bound}{outcome.median / base.median:.2f}" if base else ""
        for base in (comparison.finished("cp"), comparison.finished("prefold"))
    ]
    return [
        bound + format_seconds(outcome.median),
        spread if len(outcome.seconds) > 1 else "",
        str(len(outcome.seconds)),
        f"{bound}{outcome.peak:.0f}",
        *ratios,
    ]


def comparison_section(comparison: Comparison) -> str:
    header = ["Tool", "Median, s", "Range, s", "Runs", "Peak, MiB", "x cp", "x Prefold"]
    labelled = [(CONTENDERS[name].label, each) for name, each in comparison.outcomes.items()]
    rows = [[label, *_figures(comparison, outcome)] for label, outcome in labelled]
    notes = [f"- {label}, {each.status}: {each.note}" for label, each in labelled if each.note]
    size = f"; {comparison.input_bytes / 2**20:,.1f} MiB in" if comparison.input_bytes else ""
    parts = [
        f"### {title(comparison)}",
        f"{comparison.description}{size}.",
        _table(header, rows, numeric=True),
        "\n".join(notes),
    ]
    return "\n\n".join(filter(None, parts))


def targets_section(verdicts: Sequence[Verdict], scale: float) -> str:
    rows = [[each.workload, each.target, each.measured, each.result] for each in verdicts]
    caveat = "" if scale == 1 else f"They are set for scale 1, and this is scale {scale:g}.\n\n"
    return f"### Targets\n\n{caveat}{_table(['Workload', 'Target', 'Measured', 'Result'], rows)}"
