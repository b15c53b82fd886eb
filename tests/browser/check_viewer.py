#!/usr/bin/env python3
"""Uses an HTML report in headless Chromium as a reader would, and checks what it shows.

The report must hold at least one decision. Exits with 0 if all is well, and otherwise with 1.
"""

import argparse
import base64
import json
import sys
from pathlib import Path
from typing import Any

from chromium import BrowserError, Page, launch

# Anything else on the page was made by a name that was read as markup.
OWN_ELEMENTS = """
    html, head, head > meta, head > title, head > style, body, body > script, main, aside, header,
    section, noscript, details, summary, h1, h2, h3, p, div, span, dl, dt, dd, button,
    .clip > bdi, .advice > b:first-child, input#filter, .canvas > svg, svg > path
"""


def expect(condition: object, message: str) -> None:
    if not condition:
        raise BrowserError(message)


def count(page: Page, selector: str) -> int:
    return int(page.evaluate(f"document.querySelectorAll({json.dumps(selector)}).length"))


def details(page: Page) -> str:
    return str(page.evaluate("document.getElementById('details').textContent"))


def search(page: Page, text: str) -> None:
    page.evaluate("document.activeElement.blur()")
    page.press("/")
    expect(page.evaluate("document.activeElement.id") == "filter", "/ does not reach the filter")
    page.evaluate("document.activeElement.select()")
    page.call("Input.insertText", text=text)


def check_inert(page: Page) -> None:
    """Names made no elements or handlers, and the page neither failed nor loaded anything."""
    expect(count(page, f":not({OWN_ELEMENTS})") == 0, "a name became an element")
    expect(count(page, "script") == 2, "a name became a script")
    attributes = page.evaluate(
        "[...new Set([...document.querySelectorAll('*')].flatMap(e => e.getAttributeNames()))]"
    )
    expect(not any(name.startswith("on") for name in attributes), "a name became a handler")
    methods = [event["method"] for event in page.events]
    expect(methods.count("Network.requestWillBeSent") == 1, "the page loads something else")
    for event in page.events:
        expect(event["method"] not in ("Runtime.exceptionThrown", "Log.entryAdded"), str(event))


def check_selection(page: Page, report: dict[str, Any]) -> None:
    selector = ".node:not(.source)"
    expect(count(page, selector), "the graph shows no op")
    index = int(page.evaluate(f"document.querySelector('{selector}').dataset.node"))
    decision = report["decisions"][index - len(report["sources"])]

    page.click(selector)
    wanted = [decision.get(key, "") for key in ("op", "location", "reason", "detail", "suggestion")]
    if "caused_by" in decision:
        wanted.append(decision["caused_by"]["location"])
    for text in wanted:
        expect(text in details(page), f"after a click, the details lack {text!r}")
    check_inert(page)

    selected = f'.node[aria-current="true"][data-node="{index}"]'
    page.press("Escape")
    expect(not count(page, selected), "Escape does not clear the selection")
    page.press("Enter")
    expect(count(page, selected), "Enter does not select the node that has the focus")
    if decision["operands"] or decision["source_ids"]:
        page.press("ArrowUp")
        expect(not count(page, selected), "the up arrow does not move to an input")
        expect(count(page, '.node[aria-current="true"]:focus'), "the focus did not follow")


def check_filter(page: Page, report: dict[str, Any]) -> None:
    search(page, "no-such-name-in-any-report")
    expect(count(page, ".node") == 0, "a filter that matches nothing leaves nodes")

    reason = report["decisions"][-1]["reason"]
    search(page, reason)
    page.click(".node:not(.unmatched)")
    expect(reason in details(page), f"the filter {reason!r} shows something else")

    # Each name with markup in it is found, and is shown as it was written.
    names = [source["name"] for source in report["sources"] if source["name"].strip()]
    for name in [name for name in names if set(name) & set("<>&\"'")][:20] or names[:1]:
        search(page, name.replace("\n", " ").replace("\r", " "))
        titles = page.evaluate(
            "[...document.querySelectorAll('.node .name')].map(name => name.textContent)"
        )
        expect(name in titles, f"the filter does not find {name!r}")
        page.click(".node:not(.unmatched)")
        check_inert(page)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("report", type=Path, help="the output of `prefold explain --format=html`")
    parser.add_argument("--chromium", default="chromium", help="the browser to run")
    parser.add_argument("--screenshot", type=Path, help="save the page, as it opens, to this PNG")
    args = parser.parse_args()
    try:
        expect(args.report.is_file(), "no such file")
        with launch(args.chromium) as page:
            page.open(args.report)
            if args.screenshot:
                image = page.call("Page.captureScreenshot")["data"]
                args.screenshot.write_bytes(base64.b64decode(image))
            check_inert(page)
            report = page.evaluate("JSON.parse(document.getElementById('report').textContent)")
            expect(count(page, "#waterfall .bar") == 4, "the chart of bytes is missing")
            check_selection(page, report)
            check_filter(page, report)
            check_inert(page)
    except (BrowserError, OSError) as error:
        print(f"{args.report}: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
