"""Runs the exporter's example of generation on a real model, and compares it with transformers.

`prefold` must be on the PATH.
"""

import argparse
import contextlib
import re
import shlex
import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

import huggingface_hub
import prefold_export
import torch
import transformers
from commands import expect, run
from prefold_export.cli import fold_command

README = Path(prefold_export.__file__).parents[1] / "README.md"
ROOT = README.parents[2]
PROMPT = "The capital of France is"
NEW_TOKENS = 20


def load(name: str) -> Any:
    return transformers.AutoModelForCausalLM.from_pretrained(name, dtype=torch.float32)


def check(name: str, int4: bool) -> str:
    source = "int4" if int4 else name
    if int4:
        folder = huggingface_hub.snapshot_download(
            name, allow_patterns=["*.json", "model.safetensors"]
        )
        run("prefold", "convert", folder, "-o", source, "--quantize=int4", "--group-size=64")
    result = prefold_export.export(source, "lm.mlir", generate=True, dynamic=True, batch_size=1)
    run(*shlex.split(fold_command(result)))

    manual = README.read_text().replace("\\\n", "")
    compiler, *flags = shlex.split(re.findall(r"(?m)^iree-compile .*", manual)[0])
    run(Path(sys.executable).with_name(compiler), *flags)
    example = re.findall(r"(?s)# generate.py\n(.*?)```", manual)[0]
    # The example imports the wheel, which here gets the command that is built already.
    command = f"cmake.define.PREFOLD_COMMAND={shutil.which('prefold')}"
    run(sys.executable, "-m", "pip", "install", "--no-deps", "--target=.", "-C" + command, ROOT)
    got = run(sys.executable, "-c", example, name, PROMPT).removesuffix("\n")

    tokenizer = transformers.AutoTokenizer.from_pretrained(name)
    tokens = load(source).generate(
        torch.tensor([tokenizer.encode(PROMPT)]),
        max_new_tokens=NEW_TOKENS,
        do_sample=False,
        eos_token_id=None,
    )
    want = tokenizer.decode(tokens[0])
    expect(got == want, f"IREE gives {got!r}, and transformers {want!r}")
    size = Path("lm.folded.safetensors").stat().st_size
    return f"{got!r}, from {size / 2**20:.0f} MiB of weights"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", help="a name on the hub")
    parser.add_argument("--int4", action="store_true", help="check a quantized copy of the model")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        print(check(options.model, options.int4))
