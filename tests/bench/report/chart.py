"""A bar chart as SVG, with a panel for each workload."""

import math
from collections.abc import Iterator, Sequence
from xml.sax.saxutils import escape

from contenders.registry import CONTENDERS
from outcome import Comparison

from report.tables import format_seconds, title

_COLUMNS, _PANEL_WIDTH, _LABEL_WIDTH, _BAR_WIDTH, _ROW, _MARGIN = 2, 440, 150, 200, 18, 16
# One slow peer would flatten all other bars, so a bar is cut at this multiple of Prefold's time.
_CUT = 12
_COLOURS = {"prefold": "#0969da", "cp": "#d0d7de", "mlir-opt": "#d0d7de"}
_PEER_COLOUR = "#8c959f"


def _text(x: float, y: float, content: str, attributes: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" {attributes}>{escape(content)}</text>'


def _panel(comparison: Comparison) -> Iterator[str]:
    """A row of the panel at a time."""
    yield _text(0, 0, title(comparison), 'font-weight="bold"')
    timed = {name: each for name, each in comparison.outcomes.items() if each.seconds}
    full = max(each.median for each in timed.values())
    if ours := comparison.finished("prefold"):
        full = min(full, _CUT * ours.median)
    for row, name in enumerate(sorted(timed, key=lambda name: timed[name].median), start=1):
        outcome, y = timed[name], row * _ROW
        width = max(1, round(_BAR_WIDTH * min(1, outcome.median / full)))
        tip = "l6 6 l-6 6" if outcome.median > full else "v12"
        colour = _COLOURS.get(name, _PEER_COLOUR)
        bound = "> " if outcome.status == "timed out" else ""
        yield (
            _text(_LABEL_WIDTH - 6, y, CONTENDERS[name].label, 'text-anchor="end"')
            + f'<path d="M{_LABEL_WIDTH} {y - 10} h{width} {tip} h-{width} z" fill="{colour}"/>'
            + _text(_LABEL_WIDTH + width + 10, y, f"{bound}{format_seconds(outcome.median)} s")
        )


def chart(comparisons: Sequence[Comparison]) -> str:
    panels = [list(_panel(each)) for each in comparisons if any(map(each.timed, each.outcomes))]
    caption = "Median seconds, file to file. Each workload has its own scale; pointed bars are cut."
    body, top = [_text(_MARGIN, _MARGIN + 8, caption)], _MARGIN + 2 * _ROW
    for line in range(math.ceil(len(panels) / _COLUMNS)):
        side_by_side = panels[line * _COLUMNS : (line + 1) * _COLUMNS]
        for column, panel in enumerate(side_by_side):
            left = _MARGIN + column * _PANEL_WIDTH
            body += [f'<g transform="translate({left} {top})">', *panel, "</g>"]
        top += (max(map(len, side_by_side)) + 1) * _ROW
    size = f'width="{_COLUMNS * _PANEL_WIDTH + _MARGIN}" height="{top - _ROW}"'
    style = 'font-family="sans-serif" font-size="12" fill="#1f2328"'
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" {size} {style} role="img">',
            "<title>Time to fold each workload, by tool</title>",
            f'<rect {size} fill="white"/>',  # Keeps the text readable on a dark page.
            *body,
            "</svg>\n",
        ]
    )
