#!/usr/bin/env python3
"""Checks that GCC takes each source of the product, without the precompiled header.

`pip install` compiles with the machine's own compiler where there is no clang. That header hides a
missing include, and clang takes code that GCC refuses. No code is generated, which would take
several times as long.
"""

import argparse
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FOLDERS = [ROOT / name for name in ("interfaces", "hoisting", "jit", "consteval", "tools")]


def get_flags(command: str) -> list[str]:
    """Those flags of a command that change what the source means."""
    flags = []
    words = iter(shlex.split(command)[1:])
    for word in words:
        if word == "-isystem":
            flags += [word, next(words)]
        elif word == "-Xclang":
            next(words)
        elif word.startswith(("-D", "-I", "-m", "-std=", "-fno-exceptions", "-fno-rtti")):
            flags.append(word)
    return flags


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a build tree with compile_commands.json")
    parser.add_argument("files", nargs="*", type=Path, help="check only these")
    args = parser.parse_args()
    wanted = [file.resolve() for file in args.files] or FOLDERS
    commands = {
        entry["file"]: get_flags(entry["command"])
        for entry in json.loads((args.build / "compile_commands.json").read_text("utf-8"))
        if any(Path(entry["file"]).resolve().is_relative_to(each) for each in wanted)
    }
    if not commands:
        parser.error("the build tree compiles none of these files")

    def check(file: str) -> bool:
        command = ["g++", "-fsyntax-only", "-w", *commands[file], file]
        done = subprocess.run(command, capture_output=True, text=True)
        print(done.stderr, end="", file=sys.stderr)
        return done.returncode == 0

    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        passed = sum(pool.map(check, commands))
    print(f"GCC takes {passed} of {len(commands)} files")
    return 0 if passed == len(commands) else 1


if __name__ == "__main__":
    sys.exit(main())
