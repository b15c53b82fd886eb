"""Takes tiny random models through every job of `convert`, and lets transformers and PEFT judge.

As a test, it takes a few architectures that differ in how they load. As a script, it takes those
that are named, or every one that can be built small, and prints the counts:

    python test_convert_sweep.py --all [--jobs=int4,lora]
"""

import argparse
import re
import shutil
import sys
import tempfile
from collections import Counter
from pathlib import Path

import convert_support as support
import torch
import transformers
from transformers.quantizers.base import SequentialLlama4TextExperts

QUICK = [
    "llama",
    "gpt2",  # Conv1D layers
    "modernbert",  # a tied head that is not called lm_head
    "t5",  # its initialization reads the weights
    "mixtral",  # experts that are joined while loading
    "llama4_text",  # stacked experts that the quantizer separates
    "gpt_oss",  # stacked experts that nothing separates
    "deepseek_v3",  # tensors that stay in f32
    "nomic_bert",  # layers that are split while loading
    "vit",  # renamed layers
    "llava",  # renamed parts
]
# The flags of a job, and the relative error that a tensor may have after it.
JOBS = {
    "bf16": (["--dtype=bf16"], 0),
    "int8": (["--quantize=int8"], 0.02),
    "fp8": (["--quantize=fp8"], 0.05),
    "int4": (["--quantize=int4"], 0.2),
    "skip": (["--quantize=int8", r"--skip=\.0\."], 0.02),
    "lora": ([], 1e-5),
}
FAULTS = "wrong", "broken", "crashed"


def judge(model, folder, job):
    """A verdict and its cause."""
    (flags, tolerance), out = JOBS[job], folder / job
    if job == "skip" and not any(".0." in name for name in support.stored(folder / "base")):
        return "not applicable", ""
    wanted = model
    if job == "bf16":
        wanted = support.load(type(model), folder / "base", dtype=torch.bfloat16)
    if job == "lora":
        try:
            wanted = adapted(model, folder / "adapter")
        except Exception as error:
            return "not applicable", repr(error)
        flags = [f"--merge-lora={folder / 'adapter'}"]
    done = support.convert(folder / "base", out, *flags)
    if done.returncode:
        is_refusal = done.returncode == 1 and "error: " in done.stderr
        return "refused" if is_refusal else "crashed", done.stderr.strip()[-200:]
    try:
        found = restacked(support.load(type(model), out))
    except AssertionError as error:
        return "wrong", str(error)
    except Exception as error:
        is_announced = re.search("transformers (cannot|may not) load", done.stderr)
        return "warned" if is_announced else "broken", repr(error)
    exact = wanted.state_dict()
    if job == "bf16":
        exact = {name: rounded(model, name, tensor) for name, tensor in exact.items()}
    if names := support.differing(found, exact, tolerance):
        return "wrong", f"{len(names)} tensors differ, as {names[0]}"
    if job in ("int8", "fp8", "int4") and "quantization_config" not in support.settings_of(out):
        return "unchanged", done.stderr.strip()[-200:]
    return "right", ""


def restacked(model):
    """The weights, with the experts that the quantizer has separated put together again."""
    weights = model.state_dict()
    for name, experts in model.named_modules():
        if isinstance(experts, SequentialLlama4TextExperts):
            gate_up = [torch.cat([e.gate_proj.weight, e.up_proj.weight]).T for e in experts]
            weights[f"{name}.gate_up_proj"] = torch.stack(gate_up)
            weights[f"{name}.down_proj"] = torch.stack([e.down_proj.weight.T for e in experts])
    return weights


def rounded(model, name, tensor):
    """Only what the class asks for stays in f32, and not what a constructor happens to make so."""
    is_kept = any(
        re.search(w.replace("*", ".*"), name) for w in model._get_dtype_plan(torch.bfloat16)
    )
    return tensor if is_kept or not tensor.is_floating_point() else tensor.bfloat16()


def adapted(model, folder):
    """The model with an adapter merged into each layer whose weight is its own."""
    tied = {*model.all_tied_weights_keys, *model.all_tied_weights_keys.values()}
    names = [
        name
        for name, module in model.named_modules()
        if isinstance(module, torch.nn.Linear | transformers.Conv1D)
        and type(module).__name__.endswith(("Linear", "Conv1D"))
        and module.weight.numel()
        and f"{name}.weight" not in tied
    ]
    stacks = [n for n, p in model.named_parameters() if p.dim() == 3 and ".experts." in n]
    wrapped = support.train(
        model, folder, target_modules="|".join(names), target_parameters=stacks or None
    )
    return wrapped.merge_and_unload()


class SweepTest(support.ConvertTest):
    def test_every_job_is_right(self):
        for model_type in QUICK:
            model = support.save_tiny(model_type, self.root / model_type / "base")
            for job in JOBS:
                with self.subTest(model_type=model_type, job=job):
                    self.assertEqual(judge(model, self.root / model_type, job), ("right", ""))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", metavar="MODEL_TYPE", default=QUICK)
    parser.add_argument("--all", action="store_true", help="every architecture of transformers")
    parser.add_argument("--jobs", type=lambda text: text.split(","), default=list(JOBS))
    options = parser.parse_args()
    support.quiet()
    names = sorted(transformers.CONFIG_MAPPING.keys()) if options.all else options.names
    counts, built = {job: Counter() for job in options.jobs}, 0
    with tempfile.TemporaryDirectory() as scratch:
        for name in names:
            folder = Path(scratch) / name
            try:
                model = support.save_tiny(name, folder / "base")
            except Exception as error:
                print(f"{name}: not built: {error!r}"[:160], flush=True)
            else:
                built += 1
                for job in options.jobs:
                    verdict, cause = judge(model, folder, job)
                    counts[job][verdict] += 1
                    if verdict != "right":
                        print(f"{name} {job}: {verdict}: {cause!a}"[:300], flush=True)
            shutil.rmtree(folder, ignore_errors=True)
    print(f"Built {built} of {len(names)} architectures.")
    for job, verdicts in counts.items():
        print(f"  {job}:", ", ".join(f"{n} {verdict}" for verdict, n in verdicts.most_common()))
    return any(verdicts[fault] for verdicts in counts.values() for fault in FAULTS)


if __name__ == "__main__":
    sys.exit(main())
