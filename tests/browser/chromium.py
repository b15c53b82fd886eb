"""Drives headless Chromium through its DevTools pipe, with no socket and no packages."""

import fcntl
import json
import os
import select
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

TIMEOUT_SECONDS = 120
KEY_CODES = {"Enter": 13, "Escape": 27, "ArrowUp": 38, "ArrowDown": 40, "/": 191}
FLAGS = [
    "--headless",
    "--remote-debugging-pipe",
    "--disable-gpu",
    "--disable-dev-shm-usage",
    "--disable-background-networking",
    "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--window-size=1440,1100",
]


class BrowserError(Exception):
    """The browser, or the page in it, did not do what was expected."""


class Page:
    """One tab. `events` holds every notification so far."""

    def __init__(self, commands: int, replies: int) -> None:
        self.events: list[dict[str, Any]] = []
        self._commands, self._replies = commands, replies
        self._buffer = b""
        self._last_id = 0
        self._route: dict[str, str] = {}
        target = self.call("Target.createTarget", url="about:blank")
        self._route = self.call("Target.attachToTarget", **target, flatten=True)
        for domain in ("Page", "Runtime", "Network", "Log"):
            self.call(f"{domain}.enable")

    def call(self, method: str, **params: Any) -> Any:
        self._last_id += 1
        message = {"id": self._last_id, "method": method, "params": params, **self._route}
        os.write(self._commands, json.dumps(message).encode() + b"\0")
        while (reply := self._receive()).get("id") != self._last_id:
            pass
        if "error" in reply:
            raise BrowserError(f"{method}: {reply['error']}")
        return reply["result"]

    def open(self, path: Path) -> None:
        self.events.clear()
        self.call("Page.navigate", url=path.resolve().as_uri())
        while not any(event["method"] == "Page.loadEventFired" for event in self.events):
            self._receive()

    def evaluate(self, expression: str) -> Any:
        reply = self.call("Runtime.evaluate", expression=expression, returnByValue=True)
        if "exceptionDetails" in reply:
            raise BrowserError(f"{expression}: {reply['result'].get('description')}")
        return reply["result"].get("value")

    def click(self, selector: str) -> None:
        """Clicks with the mouse, so an element that is covered does not respond."""
        box = self.evaluate(f"""{{
            const target = document.querySelector({json.dumps(selector)});
            target.scrollIntoView({{block: "center", inline: "center"}});
            target.getBoundingClientRect().toJSON();
        }}""")
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        for kind in ("mousePressed", "mouseReleased"):
            self.call("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    def press(self, key: str) -> None:
        common = {"key": key, "windowsVirtualKeyCode": KEY_CODES[key]}
        text = "\r" if key == "Enter" else ""
        self.call("Input.dispatchKeyEvent", type="keyDown", text=text, **common)
        self.call("Input.dispatchKeyEvent", type="keyUp", **common)

    def _receive(self) -> dict[str, Any]:
        while b"\0" not in self._buffer:
            if not select.select([self._replies], [], [], TIMEOUT_SECONDS)[0]:
                raise BrowserError(f"Chromium was silent for {TIMEOUT_SECONDS} s")
            if not (chunk := os.read(self._replies, 1 << 20)):
                raise BrowserError("Chromium exited")
            self._buffer += chunk
        text, self._buffer = self._buffer.split(b"\0", 1)
        message: dict[str, Any] = json.loads(text)
        if message.get("method") == "Page.javascriptDialogOpening":
            raise BrowserError("the page opened a dialog")
        if "method" in message:
            self.events.append(message)
        return message


@contextmanager
def launch(program: str = "chromium") -> Iterator[Page]:
    child_in, commands = os.pipe()
    replies, child_out = os.pipe()

    def connect() -> None:
        # Chromium reads descriptor 3 and writes 4, either of which may be in use.
        copies = [fcntl.fcntl(end, fcntl.F_DUPFD_CLOEXEC, 5) for end in (child_in, child_out)]
        for target, copy in enumerate(copies, start=3):
            os.dup2(copy, target)

    # Chromium does not start as root with its sandbox, and containers often run as root.
    flags = [*FLAGS, "--no-sandbox"] if os.geteuid() == 0 else FLAGS
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        process = subprocess.Popen(
            [program, *flags, f"--user-data-dir={profile}"],
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            close_fds=False,
            preexec_fn=connect,
        )
        os.close(child_in)
        os.close(child_out)
        try:
            yield Page(commands, replies)
        finally:
            # The browser quits when its pipe closes.
            os.close(commands)
            os.close(replies)
            try:
                process.wait(10)
            except subprocess.TimeoutExpired:
                process.kill()
                process.wait()
