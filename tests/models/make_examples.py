"""Writes the tiny MiniLM and ResNet-18 of docs/examples, as torch-mlir exports them by default.

Usage: PYTHONPATH=tools/export python tests/models/make_examples.py
"""

from typing import Any

import timm
import torch
import transformers
from catalog import ROOT
from embed import export_embedded

EXAMPLES = ROOT / "docs" / "examples"


class Encoder(torch.nn.Module):
    def __init__(self) -> None:
        super().__init__()
        config = transformers.BertConfig(
            vocab_size=32,
            hidden_size=16,
            num_hidden_layers=2,
            num_attention_heads=2,
            intermediate_size=64,
            max_position_embeddings=16,
            initializer_range=0.2,
        )
        self.bert = transformers.BertModel(config)
        self.bert.set_attn_implementation("eager")

    def forward(self, input_ids: torch.Tensor, mask: torch.Tensor) -> tuple[torch.Tensor, ...]:
        return tuple(self.bert(input_ids=input_ids, attention_mask=mask).to_tuple())


def randomize_norms_and_biases(model: torch.nn.Module) -> None:
    """Fresh layers hold only ones and zeros here, which would hide a wrong fold."""
    for name, tensor in model.state_dict().items():
        if tensor.ndim == 1 and name.endswith(("weight", "running_var")):
            tensor.uniform_(0.5, 1.5)
        elif tensor.ndim == 1:
            tensor.normal_(0, 0.2)


def write(name: str, title: str, model: torch.nn.Module, *inputs: torch.Tensor) -> None:
    randomize_norms_and_biases(model)
    text = export_embedded(model, *inputs)
    header = f"// {title}, with tiny random weights.\n// Made by tests/models/make_examples.py.\n"
    (EXAMPLES / name).write_text(header + text.rstrip() + "\n")


def main() -> None:
    torch.manual_seed(0)
    ids, mask = torch.randint(3, (2, 1, 8))
    write("tiny-minilm.mlir", "Two layers of MiniLM (BERT)", Encoder(), ids.clone(), mask.clone())

    resnet: Any = timm.create_model("resnet18", channels=(4, 4, 4, 4), num_classes=10)
    # timm fixes the stem at 64 channels, which alone would outweigh the rest.
    resnet.conv1 = torch.nn.Conv2d(3, 4, 7, stride=2, padding=3, bias=False)
    resnet.bn1 = torch.nn.BatchNorm2d(4)
    resnet.layer1[0] = timm.models.resnet.BasicBlock(4, 4)
    write("tiny-resnet.mlir", "ResNet-18", resnet, torch.randn(1, 3, 64, 64))


if __name__ == "__main__":
    main()
