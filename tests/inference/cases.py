"""The models that are timed, and what is asked of Prefold on each."""

from dataclasses import dataclass

from catalog import MODELS, Model


@dataclass(frozen=True)
class Case:
    name: str
    description: str
    # Only these cases run by default, and only they have targets.
    standard: bool = True
    max_ratio_to_onnx_runtime: float | None = None
    max_growth: float | None = None
    also_winograd: bool = False
    # Whether to search for IREE's best flags, which takes minutes.
    tunes_iree: bool = True

    @property
    def model(self) -> Model:
        return MODELS[self.name]

    @property
    def title(self) -> str:
        return self.description + (" (random weights)" if self.model.random_weights else "")


CASES = {
    case.name: case
    for case in [
        Case("resnet18", "ResNet-18", max_ratio_to_onnx_runtime=2, also_winograd=True),
        Case("minilm", "MiniLM, 16 tokens", max_ratio_to_onnx_runtime=1.25),
        Case("minilm-128", "MiniLM, 128 tokens", max_ratio_to_onnx_runtime=1.25),
        Case("gpt2", "GPT-2, 16 tokens", max_ratio_to_onnx_runtime=1.25, max_growth=0.02),
        Case("gpt2-128", "GPT-2, 128 tokens", max_ratio_to_onnx_runtime=1.25, max_growth=0.02),
        Case("regnet", "RegNetY-1.6GF"),
        Case("mobilenet", "MobileNetV2"),
        Case("vit", "ViT-B/16"),
        Case("minilm-int8", "MiniLM, int8 weights, 16 tokens"),
        Case("decode", "DistilGPT2, one token with a cache of 64"),
        Case("whisper", "Whisper-tiny, 16 tokens", max_ratio_to_onnx_runtime=1.3, tunes_iree=False),
        Case("dinov2", "DINOv2-small, 224 pixels", max_ratio_to_onnx_runtime=1.3, tunes_iree=False),
        Case("resnet50", "ResNet-50", standard=False),
        Case("distilbert", "DistilBERT, 128 tokens", standard=False),
        Case("minilm-lora", "MiniLM, random LoRA adapter, 16 tokens", standard=False),
    ]
}
