#!/usr/bin/env python3
"""Uses an HTML report in headless Chromium as a reader would, and checks what it shows.

The report must hold at least one decision. Exits with 0 if all is well, and otherwise with 1.
"""

import argparse
import faulthandler
import json
import os
import shutil
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Dialog, Error, Page, sync_playwright

STEP_SECONDS = 120
TOTAL_SECONDS = 300

# Anything else on the page was made by a name that was read as markup.
OWN_ELEMENTS = """
    html, head, head > meta, head > title, head > style, body, body > script, main, aside, header,
    section, noscript, details, summary, h1, h2, h3, p, div, span, dl, dt, dd, button,
    #advice, #advice > li, .clip > bdi, .advice > b:first-child, input#filter, .canvas > svg,
    svg > path, wbr
"""


class CheckError(Exception):
    """The page did not do what was expected."""


def expect(condition: object, message: str) -> None:
    if not condition:
        raise CheckError(message)


class Activity:
    """Records what a page requests, and each exception, dialog and complaint of the browser."""

    def __init__(self, page: Page) -> None:
        self.requests: list[str] = []
        self.faults: list[str] = []
        page.on("pageerror", lambda error: self.faults.append(f"the page threw: {error}"))
        page.on("dialog", self._on_dialog)
        # Playwright's own events leave out some requests, such as those for data: URLs.
        devtools = page.context.new_cdp_session(page)
        devtools.on(
            "Network.requestWillBeSent", lambda e: self.requests.append(e["request"]["url"])
        )
        devtools.on("Log.entryAdded", lambda e: self.faults.append(e["entry"]["text"]))
        devtools.send("Network.enable")
        devtools.send("Log.enable")

    def _on_dialog(self, dialog: Dialog) -> None:
        self.faults.append("the page opened a dialog")
        dialog.dismiss()


@contextmanager
def new_page(program: str) -> Iterator[Page]:
    """Starts the system's browser, in which no host name resolves."""
    executable = shutil.which(program)
    expect(executable, f"cannot find the browser {program!r}")
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(
            executable_path=executable,
            args=["--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND"],
            # Chromium does not start as root with its sandbox, and containers often run as root.
            chromium_sandbox=os.geteuid() != 0,
            timeout=STEP_SECONDS * 1000,
        ) as browser,
    ):
        page = browser.new_page(viewport={"width": 1440, "height": 1100})
        page.set_default_timeout(STEP_SECONDS * 1000)
        yield page


def count(page: Page, selector: str) -> int:
    return int(page.evaluate(f"document.querySelectorAll({json.dumps(selector)}).length"))


def click(page: Page, selector: str) -> None:
    """Clicks the first match with the mouse, so an element that is covered fails."""
    expect(count(page, selector), f"there is no {selector} to click")
    page.locator(selector).first.click()


def details(page: Page) -> str:
    return str(page.evaluate("document.getElementById('details').textContent"))


def search(page: Page, text: str) -> None:
    page.evaluate("document.activeElement.blur()")
    page.keyboard.press("/")
    expect(page.evaluate("document.activeElement.id") == "filter", "/ does not reach the filter")
    page.evaluate("document.activeElement.select()")
    page.keyboard.insert_text(text)


def check_inert(page: Page, activity: Activity) -> None:
    """Names made no elements or handlers, and the page neither failed nor loaded anything."""
    expect(count(page, f":not({OWN_ELEMENTS})") == 0, "a name became an element")
    expect(count(page, "script") == 2, "a name became a script")
    attributes = page.evaluate(
        "[...new Set([...document.querySelectorAll('*')].flatMap(e => e.getAttributeNames()))]"
    )
    expect(not any(name.startswith("on") for name in attributes), "a name became a handler")
    expect(len(activity.requests) == 1, f"the page loads something else: {activity.requests[1:]}")
    expect(not activity.faults, "; ".join(activity.faults))


# The words of the ledger and of the details that fit on a line, but stand on two.
FIND_BROKEN_WORDS = """
    [...document.querySelectorAll('#ledger .name, #details .name')].flatMap(name =>
      [...name.childNodes].filter(node => node.data).flatMap(node =>
        [...node.data.matchAll(/[A-Za-z]{2,12}/g)].filter(word => {
          const range = new Range();
          range.setStart(node, word.index);
          range.setEnd(node, word.index + word[0].length);
          return new Set([...range.getClientRects()].map(box => box.top)).size > 1;
        }).map(word => word[0])))
"""


def check_layout(page: Page) -> None:
    """At common widths, the rows of tiles are equally full, and no name breaks in mid-word."""
    for width in (1000, 1300, 1920, 1440):
        page.set_viewport_size({"width": width, "height": 1100})
        tops = page.evaluate("[...document.querySelectorAll('#totals > *')].map(e => e.offsetTop)")
        expect(len(set(Counter(tops).values())) == 1, f"at {width} pixels, a tile wraps alone")
        broken = page.evaluate(FIND_BROKEN_WORDS)
        expect(not broken, f"at {width} pixels, these words are broken: {broken}")


def check_selection(page: Page, activity: Activity, report: dict[str, Any]) -> None:
    selector = ".node:not(.source)"
    expect(count(page, selector), "the graph shows no op")
    index = int(page.evaluate(f"document.querySelector('{selector}').dataset.node"))
    decision = report["decisions"][index - len(report["sources"])]

    click(page, selector)
    wanted = [decision.get(key, "") for key in ("op", "location", "reason", "detail", "suggestion")]
    if "caused_by" in decision:
        wanted.append(decision["caused_by"]["location"])
    for text in wanted:
        expect(text in details(page), f"after a click, the details lack {text!r}")
    check_inert(page, activity)

    selected = f'.node[aria-current="true"][data-node="{index}"]'
    page.keyboard.press("Escape")
    expect(not count(page, selected), "Escape does not clear the selection")
    page.keyboard.press("Enter")
    expect(count(page, selected), "Enter does not select the node that has the focus")
    if decision["operands"] or decision["source_ids"]:
        page.keyboard.press("ArrowUp")
        expect(not count(page, selected), "the up arrow does not move to an input")
        expect(count(page, '.node[aria-current="true"]:focus'), "the focus did not follow")


def check_filter(page: Page, activity: Activity, report: dict[str, Any]) -> None:
    search(page, "no-such-name-in-any-report")
    expect(count(page, ".node") == 0, "a filter that matches nothing leaves nodes")

    reason = report["decisions"][-1]["reason"]
    search(page, reason)
    click(page, ".node:not(.unmatched)")
    expect(reason in details(page), f"the filter {reason!r} shows something else")

    # Each name with markup in it is found, and is shown as it was written.
    names = [source["name"] for source in report["sources"] if source["name"].strip()]
    for name in [name for name in names if set(name) & set("<>&\"'")][:20] or names[:1]:
        search(page, name.replace("\n", " ").replace("\r", " "))
        titles = page.evaluate(
            "[...document.querySelectorAll('.node .name')].map(name => name.textContent)"
        )
        expect(name in titles, f"the filter does not find {name!r}")
        click(page, ".node:not(.unmatched)")
        check_inert(page, activity)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("report", type=Path, help="the output of `prefold explain --format=html`")
    parser.add_argument("--chromium", default="chromium", help="the browser to run")
    parser.add_argument("--screenshot", type=Path, help="save the page, as it opens, to this PNG")
    args = parser.parse_args()
    # Playwright puts no time limit on scripts and keys, so a page in a loop would hang the test.
    faulthandler.dump_traceback_later(TOTAL_SECONDS, exit=True)
    try:
        expect(args.report.is_file(), "no such file")
        with new_page(args.chromium) as page:
            activity = Activity(page)
            page.goto(args.report.resolve().as_uri())
            if args.screenshot:
                # Hiding the caret would edit the page that is about to be checked.
                page.screenshot(path=args.screenshot, type="png", caret="initial")
            check_inert(page, activity)
            report = page.evaluate("JSON.parse(document.getElementById('report').textContent)")
            expect(count(page, "#waterfall .bar") == 4, "the chart of bytes is missing")
            check_selection(page, activity, report)
            check_layout(page)
            check_filter(page, activity, report)
            check_inert(page, activity)
    except (CheckError, Error, OSError) as error:
        print(f"{args.report}: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
