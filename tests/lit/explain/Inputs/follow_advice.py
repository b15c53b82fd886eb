"""Usage: follow_advice.py PROGRAM... Follows what each report suggests, and checks the outcome.

Advice must give exactly the figures that it promised. A suggestion that names a flag or a mark
must free its op of the reason for which it was kept.
"""

import json
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

FIGURES = ("weight_work_after", "milliseconds_after", "bytes_after")
# Each program also starts from these flags, since the defaults give few of them cause for advice.
STARTS = ([], ["--max-growth=0", "--exact"])
followed = Counter()
faults = []


def explain(text, flags):
    command = ["prefold", "explain", "-", "--format=json", "--quiet", *flags]
    done = subprocess.run(command, input=text, capture_output=True, text=True)
    if done.returncode == 0:
        return json.loads(done.stdout)
    # A refusal has the status 1 and says why. A sanitizer ends a crash with that status too.
    if done.returncode != 1 or "error:" not in done.stderr or "Sanitizer" in done.stderr:
        sys.exit(f"{command} ended with {done.returncode}:\n{done.stderr}\nfor:\n{text[:1000]}")
    return None


def add(flags, flag):
    name = flag.partition("=")[0]
    return [old for old in flags if old.partition("=")[0] != name] + [flag]


def drop(flags, flag):
    return [old for old in flags if old != flag]


def follow(suggestion, text, flags):
    """The program and flags after the suggestion, or None if it needs a person."""
    if match := re.search(r"[Pp]ass (--[\w=.-]+\w)", suggestion):
        return None if match[1].startswith("--weights") else (text, tuple(add(flags, match[1])))
    if match := re.match(r"Drop (--[\w-]+)", suggestion):
        return text, tuple(drop(flags, match[1]))
    if suggestion == "Remove prefold.keep.":
        return text.replace("prefold.keep", "prefold_keep"), tuple(flags)
    if suggestion.startswith("Drop 'mutable'") and "global_store" not in text:
        return re.sub(r"is_mutable,| mutable ", lambda m: " " * len(m[0]), text), tuple(flags)
    return None


def get_key(decision):
    return decision["location"], decision["op"], decision["type"], decision["reason"]


def check(path, text, flags, is_retry=False):
    report = explain(text, flags)
    # Some programs are meant to be refused.
    if report is None:
        return
    for advice in report["advice"]:
        summary = explain(text, (drop if advice["drop"] else add)(flags, advice["flag"]))["summary"]
        followed["advice"] += 1
        if any(summary[key] != advice[key] for key in FIGURES):
            faults.append(f"{path} {flags}: {advice} gives {summary}")
    changes = {}
    for decision in report["decisions"]:
        if change := follow(decision.get("suggestion", ""), text, flags):
            changes.setdefault(change, []).append(decision)
    for change, decisions in changes.items():
        after = explain(*change)
        left = set(map(get_key, after["decisions"])) if after else None
        # A larger budget can let a rewrite through that takes part of it. The next report says so.
        if after and len(after["rewrites"]) != len(report["rewrites"]) and not is_retry:
            check(path, *change, is_retry=True)
            decisions = [each for each in decisions if each["reason"] != "size-growth"]
        for decision in decisions:
            followed[decision["reason"]] += 1
            if left is None or get_key(decision) in left:
                faults.append(f"{path} {flags}: {get_key(decision)}: {decision['suggestion']}")


for path in map(Path, sys.argv[1:]):
    for flags in STARTS:
        check(path, path.read_text(), flags)
print(*faults, sep="\n", file=sys.stderr)
print("followed:", *sorted(followed))
sys.exit(bool(faults))
