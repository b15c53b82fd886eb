"""Exports a checkpoint, with transformers' answers. Usage: prepare_decoder.py FOLDER"""

import sys
from pathlib import Path

import torch
import transformers
from agreement import Reference
from decoders import HUB_NAME, TASKS
from prefold_export import export

# On real text the logits are steady enough to check a peer that quantizes in its own way.
TEXT = Path(__file__).parents[2] / "LICENSE"


def main(folder: Path) -> None:
    checkpoint = str(folder / "checkpoint")
    export(checkpoint, folder / "model.mlir", generate=True, dynamic=True, batch_size=1)

    text = " ".join(TEXT.read_text().split())
    tokens = torch.tensor(transformers.AutoTokenizer.from_pretrained(HUB_NAME).encode(text))
    tokens = tokens[: max(task.prompt + task.steps for task in TASKS)]
    model = transformers.AutoModelForCausalLM.from_pretrained(checkpoint, dtype=torch.float32)
    with torch.no_grad():
        logits = model(tokens[None]).logits[0]
    for task in TASKS:
        end = task.prompt + task.steps
        reference = Reference([tokens[:end].numpy()], [logits[end - 1].numpy()])
        reference.save(folder / f"reference-{task.prompt}.npz")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
