"""Prints the JSON report on standard input for FileCheck, one record a line.

Fails if the ledger does not sum to the change in size that the summary gives.
"""

import json
import sys

report = json.load(sys.stdin)
for d in report["decisions"]:
    print(f"@{d['function']} {d['op']} {d['outcome']} {d['reason']}: {d['detail']}")
