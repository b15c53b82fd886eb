"""Prints a JSON report, from a file or standard input, with one record a line.

Fails if the ledger does not sum to the change in size that the summary gives.
"""

import fileinput
import json
import sys


def optional(record: dict, key: str) -> str:
    value = record.get(key)
    return f" [{key}: {value['op'] if isinstance(value, dict) else value}]" if value else ""


with fileinput.input() as lines:
    report = json.loads("".join(lines))
for d in report["decisions"]:
    print("@{function} {op} {outcome} {reason}: {detail}".format(**d), end="")
    print(optional(d, "caused_by") + optional(d, "suggestion"))
for r in report["rewrites"]:
    verdict = "made" if r["made"] else "refused"
    print("{kind} {0} @{function} {op}: {detail}".format(verdict, **r))
for t in report["tensors"]:
    print("{form} '{name}' {type} +{bytes_added} -{bytes_freed}".format(**t), end="")
    print(optional(t, "kept_alive_by"))
summary = report["summary"]
print("bytes {bytes_before} -> {bytes_after}, budget {budget_used} of {budget}".format(**summary))

change = sum(t["bytes_added"] - t["bytes_freed"] for t in report["tensors"])
if change != summary["bytes_after"] - summary["bytes_before"]:
    sys.exit(f"the ledger sums to {change}")
