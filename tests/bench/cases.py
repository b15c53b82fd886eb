"""The input files of a workload at one size, made on first use and then cached."""

import json
import shutil
import subprocess
import zlib
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import cached_property
from itertools import starmap
from pathlib import Path

import checkpoint
from checkpoint import Array
from outcome import Failed, Skipped
from workloads import conversions
from workloads.program import result_types, write_program
from workloads.workload import Storage, Workload, random_weight, weight_types

HARNESS = Path(__file__).resolve().parent
ROOT = HARNESS.parents[1]
CACHE = ROOT / ".cache" / "bench"

MODELS = {"minilm": "MiniLM", "resnet18": "ResNet-18", "gpt2": "GPT-2"}
# The workloads that are not generated layer by layer, with their descriptions.
FIXED_SIZE = MODELS | conversions.CONVERSIONS


def total_size(files: Iterable[Path]) -> int:
    return sum(file.stat().st_size for file in files)


def run_untimed(*command: str | Path) -> None:
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    if done.returncode:
        output = (done.stderr + done.stdout).strip()[:300]
        raise Failed(f"{Path(command[0]).name} exited with {done.returncode}: {output}")


def _generator_version() -> str:
    sources = [HARNESS / "checkpoint.py", *sorted((HARNESS / "workloads").glob("*.py"))]
    return f"{zlib.crc32(b''.join(source.read_bytes() for source in sources)):08x}"


class _CachedFiles:
    def __init__(self, name: str, version: str, size: str = "") -> None:
        self._versions = CACHE / name
        self._current = self._versions / version
        self.folder = self._current / size

    def drop_stale_files(self) -> None:
        for version in self._versions.glob("*"):
            if version != self._current:
                shutil.rmtree(version)

    def cached(self, name: str, make: Callable[[Path], None]) -> Path:
        path = self.folder / name
        if not path.exists():
            self.folder.mkdir(parents=True, exist_ok=True)
            # Renamed once whole, so that an interrupted run leaves nothing that looks usable.
            partial = path.with_name(f"partial-{name}")
            make(partial)
            partial.rename(path)
        return path


class GeneratedCase(_CachedFiles):
    def __init__(self, workload: Workload, scale: float) -> None:
        self.workload = workload
        self.scale = scale
        self.layers = workload.layers(scale)
        self.weight_types = weight_types(self.layers)
        super().__init__(workload.name, _generator_version(), f"{len(self.layers)}-layers")
        # By the checksums of results that were held against the reference.
        self.known_errors: dict[Hashable, float] = {}

    @cached_property
    def result_types(self) -> list[checkpoint.TensorType]:
        return result_types(self.layers)

    @property
    def weight_bytes(self) -> int:
        return sum(type_.nbytes for type_ in self.weight_types.values())

    @property
    def result_bytes(self) -> int:
        return sum(type_.nbytes for type_ in self.result_types)

    def checkpoint(self) -> Path:
        tensors = (random_weight(name, type_) for name, type_ in self.weight_types.items())
        return self.cached(
            "weights.safetensors", lambda path: checkpoint.write(path, self.weight_types, tensors)
        )

    def weights(self) -> dict[str, Array]:
        return checkpoint.read(self.checkpoint())

    def text(self) -> Path:
        return self.cached("model.mlir", lambda path: self._write(path, self.workload.storage))

    def bytecode(self, opt: Path) -> Path:
        """With the weights inside. `opt` writes it, since bytecode is tied to an MLIR version."""

        def make(path: Path) -> None:
            text = path.with_suffix(".mlir")
            try:
                self._write(text, "dense" if self.workload.storage == "dense" else "resource")
                run_untimed(opt, text, "--emit-bytecode", "-o", path)
            finally:
                text.unlink(missing_ok=True)

        return self.cached(f"{opt.name}.mlirbc", make)

    def _write(self, path: Path, storage: Storage) -> None:
        with path.open("w") as file:
            write_program(file, self.layers, storage, self.weights())


class ModelCase(_CachedFiles):
    """A real model, as the exporter left it."""

    def __init__(self, name: str) -> None:
        folder = ROOT / ".cache" / "models" / name
        self.program = folder / "model.mlir"
        self.checkpoints = sorted(folder.glob("*.safetensors"))
        if not self.program.exists() or not self.checkpoints:
            raise Skipped(
                f"export {MODELS[name]} with tools/export to .cache/models/{name}/model.mlir,"
                " and put its checkpoint beside it"
            )
        # GPT-2's layers already hold their weights as a matmul reads them.
        self.has_transposes = name != "gpt2"
        super().__init__(name, version=str(self.program.stat().st_mtime_ns))

    def weights(self) -> dict[str, Array]:
        return {name: x for path in self.checkpoints for name, x in checkpoint.read(path).items()}

    def bytecode(self, opt: Path) -> Path:
        """With the weights inside."""
        text = self.program.with_name("embedded.mlir")
        if not text.exists():
            raise Skipped(f"there is no export with the weights inside, {text.relative_to(ROOT)}")
        return self.cached(
            f"{opt.name}.mlirbc", lambda path: run_untimed(opt, text, "--emit-bytecode", "-o", path)
        )


class ConversionCase(_CachedFiles):
    """One job of `prefold convert`. All share a model and its adapter."""

    def __init__(self, name: str) -> None:
        self.job = name.removeprefix("convert-")
        super().__init__("convert", _generator_version())

    def _make_folder(
        self,
        name: str,
        file: str,
        types: Mapping[str, checkpoint.TensorType],
        config: str,
        settings: Mapping[str, object],
    ) -> Path:
        def make(folder: Path) -> None:
            folder.mkdir(exist_ok=True)
            (folder / config).write_text(json.dumps(settings))
            checkpoint.write(folder / file, types, starmap(random_weight, types.items()))

        return self.cached(name, make) / file

    def model(self) -> Path:
        settings = {"model_type": "llama", "dtype": "bfloat16"}
        return self._make_folder(
            "model", "model.safetensors", conversions.WEIGHTS, "config.json", settings
        )

    def adapter(self) -> Path:
        settings = {"peft_type": "LORA", "r": conversions.RANK, "lora_alpha": conversions.ALPHA}
        return self._make_folder(
            "adapter",
            "adapter_model.safetensors",
            conversions.ADAPTER,
            "adapter_config.json",
            settings,
        )


Case = GeneratedCase | ModelCase | ConversionCase
