"""The models under test, and where their exports are cached."""

from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CACHE = ROOT / ".cache" / "models"

PACK_MATMUL = "--pack-matmul=8,8,1"
FOLD_BATCHNORM = "--fold-batchnorm"
FOLD_WIDENING = "--fold-widening"
WINOGRAD = "--winograd=4"


@dataclass(frozen=True)
class Model:
    name: str
    hub_name: str
    # The largest error allowed against PyTorch, relative to its largest output.
    tolerance: float = 1e-4
    tokens: int = 16
    tied_head: bool = False
    int8: bool = False
    # The model has a LoRA adapter of random values, which is not merged.
    lora: bool = False
    # Only the architecture is used, so that nothing is downloaded.
    random_weights: bool = False
    # The program is `@prefill` and `@step`, and the reference is one step with `tokens` of cache.
    decoding: bool = False
    also_embedded: bool = False
    also_timed_with: tuple[str, ...] = ()
    # IREE cannot compile one of its ops on constants, such as T5's `math.absi`.
    needs_folding_to_compile: bool = False

    @property
    def folder(self) -> Path:
        return CACHE / self.name

    @property
    def program(self) -> Path:
        return self.folder / "model.mlir"

    @property
    def entry(self) -> str:
        return "step" if self.decoding else "main"

    @property
    def embedded_program(self) -> Path:
        return self.folder / "embedded.mlir"

    @property
    def checkpoint(self) -> Path:
        return self.folder / "model.safetensors"

    @property
    def extra_weights(self) -> list[Path]:
        names = ("adapter_model.safetensors", "model.extra.safetensors")
        return [self.folder / name for name in names if (self.folder / name).exists()]

    @property
    def fingerprint(self) -> Path:
        """A hash of all that the export was made from."""
        return self.folder / "fingerprint"

    @property
    def reference(self) -> Path:
        """Seeded inputs, and PyTorch's outputs for them."""
        return self.folder / "reference.npz"


MINILM = "sentence-transformers/all-MiniLM-L6-v2"
GPT2 = "openai-community/gpt2"
MODELS = {
    model.name: model
    for model in [
        Model("minilm", MINILM, also_embedded=True, also_timed_with=(PACK_MATMUL,)),
        Model("minilm-int8", MINILM, int8=True, also_timed_with=(PACK_MATMUL,)),
        Model(
            "resnet18",
            "timm/resnet18.a1_in1k",
            also_embedded=True,
            also_timed_with=(FOLD_BATCHNORM,),
        ),
        Model("gpt2", GPT2, tied_head=True),
        Model(
            "t5",
            "google-t5/t5-small",
            tied_head=True,
            also_timed_with=(PACK_MATMUL,),
            needs_folding_to_compile=True,
        ),
        # bf16 keeps 8 bits, and PyTorch and torch-mlir round at different places.
        Model("smollm2", "HuggingFaceTB/SmolLM2-135M-Instruct", tolerance=5e-2, tied_head=True),
        # Only the inference benchmark uses the rest.
        Model("minilm-128", MINILM, tokens=128),
        Model("minilm-lora", MINILM, lora=True),
        Model("gpt2-128", GPT2, tokens=128, tied_head=True),
        Model("decode", "distilbert/distilgpt2", tokens=64, tied_head=True, decoding=True),
        Model("distilbert", "distilbert/distilbert-base-uncased", tokens=128, tied_head=True),
        Model("regnet", "timm/regnety_016", random_weights=True),
        Model("mobilenet", "timm/mobilenetv2_100", random_weights=True),
        Model("resnet50", "timm/resnet50.a1_in1k"),
        Model("vit", "google/vit-base-patch16-224"),
        Model("whisper", "openai/whisper-tiny", tolerance=1e-3, tied_head=True),
        Model("dinov2", "facebook/dinov2-small"),
    ]
}
