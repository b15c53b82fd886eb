"""Holds the code in the tutorial equal to the downstream project's, from which it is taken."""

import re
import sys
from pathlib import Path

root = Path(__file__).resolve().parents[2]
project = root / "tests/downstream"
page = (root / "docs/integrating.md").read_text("utf-8")

faults = []
blocks = re.findall(r"(?:<!-- From (\S+) -->\n)?```(\w+)\n(.*?)```", page, re.S)
for name, language, code in blocks:
    if language != "sh" and not (name and code in (project / name).read_text("utf-8")):
        faults.append(f"this block is not in {name or 'a named file'}:\n{code}")
for name, most in {"minimal/main.cpp": 15, "minimal/CMakeLists.txt": 5}.items():
    if [code.count("\n") <= most for source, _, code in blocks if source == name] != [True]:
        faults.append(f"the page must show {name} once, in at most {most} lines")
sys.exit("\n".join(faults) or None)
