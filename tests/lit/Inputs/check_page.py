"""Usage: check_page.py PAGE FOLDER. Runs the examples of a manual page; see ../README.md."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

BLOCK = re.compile(r"^```(\w+)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
FILE_NAME = re.compile(r"(?://|#) ([\w-]+\.\w+)\n")
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n", re.MULTILINE)


def squeeze(text: str) -> str:
    return " ".join(text.split())


def matches(shown: str, output: str) -> bool:
    pattern = ".*".join(re.escape(squeeze(part)) for part in shown.split("..."))
    return not shown.strip() or re.fullmatch(pattern, squeeze(output)) is not None


def run(command: str, shown: str, folder: Path) -> bool:
    result = subprocess.run(
        ["bash", "-o", "pipefail", "-c", command],
        cwd=folder,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    if (result.returncode != 0) == ("error:" in shown) and matches(shown, result.stdout):
        return True
    print(f"$ {command}\nThe page shows:\n{shown}\nExit status {result.returncode}, with:")
    print(result.stdout)
    return False


def main(page: Path, folder: Path) -> int:
    shutil.rmtree(folder, ignore_errors=True)
    (folder / "docs").mkdir(parents=True)
    (folder / "docs/examples").symlink_to(page.parent / "examples")
    results = []
    for language, text in BLOCK.findall(page.read_text()):
        if language == "console":
            _, *parts = COMMAND.split(text)
            steps = zip(parts[::2], parts[1::2], strict=True)
            results += [run(command, shown, folder) for command, shown in steps]
        elif name := FILE_NAME.match(text):
            (folder / name[1]).write_text(text)
    print(f"{sum(results)} of {len(results)} commands did as the page shows")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), Path(sys.argv[2])))
