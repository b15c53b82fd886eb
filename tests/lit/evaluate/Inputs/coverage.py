"""Fails for each op on standard input that is neither in the corpus nor excused in the manual.

usage: coverage.py CORPUS_FOLDER MANUAL_PAGE
"""

import re
import sys
from pathlib import Path

from check_ops import find_ops
from op_table import read_module

corpus, page = map(Path, sys.argv[1:])
registered = set(sys.stdin.read().split())
evaluated = set().union(*(find_ops(read_module(path)) for path in corpus.iterdir()))
section = (
    page.read_text("utf-8").partition("## Ops that are not evaluated")[2].partition("\n## ")[0]
)
rows = re.findall(r"^\| (`.*?) \| \w.* \|$", section, re.M)
excused = set(re.findall(r"`(.+?)`", "".join(rows)))

faults = {
    "neither evaluated nor listed": registered - evaluated - excused,
    "listed, but evaluated": excused & evaluated,
    "listed, but not registered": excused - registered,
}
print(f"{len(registered & evaluated)} of {len(registered)} ops are evaluated")
sys.exit("\n".join(f"{k}: {' '.join(sorted(ops))}" for k, ops in faults.items() if ops) or None)
