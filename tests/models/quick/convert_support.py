"""Tiny random models of any architecture, and helpers that judge what `convert` makes of them."""

import contextlib
import copy
import io
import json
import logging
import os
import re
import shlex
import subprocess
import tempfile
import unittest
import warnings
from pathlib import Path

os.environ |= {"HF_HUB_OFFLINE": "1", "TQDM_DISABLE": "1", "HF_DEACTIVATE_ASYNC_LOAD": "1"}

import peft
import torch
import transformers
from safetensors.torch import load_file
from transformers.models.auto import modeling_auto

COMMAND = shlex.split(os.environ.get("PREFOLD", "prefold"))
VOCABULARY = 160
MOST_PARAMETERS = 12_000_000
TOKENS = torch.tensor([[3, 14, 15, 92, 65, 35]])

# The first rule whose pattern is found in the name of a setting bounds its value.
BOUNDS = [
    (r"token_(id|index)$", 2),
    (r"vocab", VOCABULARY),
    (r"per_tok|top_?k", 2),
    (r"^(n|topk)_groups?$|first_k_dense|num_dense_layers", 1),
    (r"experts$", 4),
    (r"layers?$|depth$", 2),
    (r"heads?$", 2),
    (r"head_(dim|size)|d_kv|d_head|kv_channels", 32),
    (r"intermediate|ffn|d_ff|inner|mlp_dim", 128),
    (r"hidden|d_model|embd|embed|dim$|rank$|width$|channels$|positions$|proj", 64),
]
# A model is built for the first of these tasks that its architecture has.
TASKS = [
    "IMAGE_TEXT_TO_TEXT",
    "SEQ_TO_SEQ_CAUSAL_LM",
    "SPEECH_SEQ_2_SEQ",
    "MASKED_LM",
    "CAUSAL_LM",
    "CTC",
    "IMAGE_CLASSIFICATION",
    "OBJECT_DETECTION",
]


def quiet():
    warnings.simplefilter("ignore")
    logging.disable(logging.CRITICAL)
    transformers.logging.disable_progress_bar()


def shrunk(config):
    """The arguments for a small configuration like this one."""
    small = {}
    layers = getattr(config, "num_hidden_layers", None)
    for name, value in vars(config).items():
        bound = next((bound for pattern, bound in BOUNDS if re.search(pattern, name)), None)
        if isinstance(value, transformers.PreTrainedConfig):
            small[name] = shrunk(value) | {"model_type": value.model_type}
        elif type(value) is int and bound and value > bound:
            small[name] = bound
        elif isinstance(value, list | tuple) and len(value) == layers and layers > 2:
            # One layer of each of two types, where there are several.
            small[name] = [value[0], next((v for v in value if v != value[0]), value[0])]
        elif isinstance(value, list | tuple) and bound and all(type(v) is int for v in value):
            small[name] = [min(v, bound) for v in value]
    return small


def class_for(model_type):
    for task in [*(f"FOR_{task}_" for task in TASKS), ""]:
        if name := getattr(modeling_auto, f"MODEL_{task}MAPPING_NAMES").get(model_type):
            return getattr(transformers, name if isinstance(name, str) else name[0])
    raise LookupError("no auto class has it")


def save_tiny(model_type, folder, model_class=None, **settings):
    """Saves a random model, and returns it as it loads."""
    torch.manual_seed(1)
    config_class = transformers.CONFIG_MAPPING[model_type]
    config = config_class(**shrunk(config_class()) | settings)
    model_class = model_class or class_for(model_type)
    with torch.device("meta"):
        if model_class(copy.deepcopy(config)).num_parameters() > MOST_PARAMETERS:
            raise ValueError("it stays large")
    model = model_class._from_config(config, dtype=torch.float32)
    for parameter in model.parameters():
        if parameter.is_floating_point():
            parameter.data.normal_(std=0.05)
    model.save_pretrained(folder)
    return load(model_class, folder)


def load(model_class, folder, **options):
    """The model with dense weights. Fails if the folder lacks a tensor, or has one too many."""
    # compressed-tensors has progress bars that nothing turns off.
    with contextlib.redirect_stderr(io.StringIO()):
        model, report = model_class.from_pretrained(folder, output_loading_info=True, **options)
        if hasattr(model, "ct_decompress_hook") and not any(report.values()):
            model.hf_quantizer.compressor.decompress_model(model)
    if faults := {kind: sorted(keys)[:2] for kind, keys in report.items() if keys}:
        raise AssertionError(faults)
    return model


def convert(source, output, *flags):
    command = [*COMMAND, "convert", source, "-o", output, *flags]
    return subprocess.run(command, capture_output=True, text=True, timeout=300)


def stored(folder):
    return {n: t for path in folder.glob("*.safetensors") for n, t in load_file(path).items()}


def settings_of(folder):
    return json.loads((folder / "config.json").read_text())


def train(model, folder, config=None, **settings):
    """Saves an adapter with random values, and returns a copy of the model that wears it."""
    config = config or peft.LoraConfig(**{"r": 3, "lora_alpha": 5} | settings)
    wrapped = peft.get_peft_model(copy.deepcopy(model), config).eval()
    for parameter in wrapped.parameters():
        if parameter.requires_grad:
            parameter.data += 0.05 * torch.randn_like(parameter)
    wrapped.save_pretrained(folder, save_embedding_layers=False)
    return wrapped


def differing(found, wanted, tolerance):
    """The tensors of `wanted` whose relative error in `found` is above the tolerance."""
    return [
        name
        for name, tensor in wanted.items()
        if name not in found
        or found[name].shape != tensor.shape
        or not (
            torch.equal(found[name], tensor)
            or torch.dist(found[name].double(), tensor.double())
            <= tolerance * tensor.double().norm()
        )
    ]


class ConvertTest(unittest.TestCase):
    def setUp(self):
        quiet()
        self.addCleanup(logging.disable, logging.NOTSET)
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.root = Path(scratch.name)
        self.base, self.adapter, self.out = (self.root / n for n in ("base", "adapter", "out"))

    def convert(self, *flags):
        done = convert(self.base, self.out, *flags)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done

    def refuse(self, *flags):
        done = convert(self.base, self.out, *flags)
        self.assertEqual(done.returncode, 1, done.stderr)
        self.assertFalse(self.out.exists())
        return done.stderr

    def assert_weights(self, found, wanted, tolerance=1e-5):
        self.assertEqual(differing(found.state_dict(), wanted.state_dict(), tolerance), [])

    def assert_logits(self, found, wanted, **inputs):
        with torch.no_grad():
            logits = [model(input_ids=TOKENS, **inputs).logits for model in (found, wanted)]
        torch.testing.assert_close(*logits, rtol=1e-4, atol=1e-6)
