"""The hardware and the versions that figures were taken with."""

import os
import platform
import re
import subprocess
from collections.abc import Iterable
from contextlib import suppress
from importlib import metadata
from pathlib import Path

from contenders.registry import CONTENDERS
from scripts.protocol import CORES

MEMORY_BYTES = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")


def describe_machine(folder: Path, tools: Iterable[str]) -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    memory = MEMORY_BYTES / 2**30
    # Worth stating: where the file system shares blocks, cp copies nothing.
    file_system = subprocess.check_output(["df", "--output=fstype", folder], text=True).split()[-1]
    versions = []
    for package in filter(None, (CONTENDERS[tool].package for tool in tools)):
        with suppress(metadata.PackageNotFoundError):
            versions.append(f"{package} {metadata.version(package)}")
    hardware = f"{model[1] if model else platform.machine()}, {CORES} cores, {memory:.0f} GiB"
    return "; ".join(filter(None, [hardware, file_system, ", ".join(versions)])) + "."
