"""Builds llama.cpp for this machine, and runs a decoder in it on one thread.

A packaged build may lack this CPU's vector code. The source is that of llama-cpp-python, which also
has the converter and the bindings.
"""

import hashlib
import os
import sys
import tarfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import machine
import numpy as np
from artifacts import cached
from catalog import ROOT
from commands import expect, run
from decoders import HUB_NAME, Decoder, Task
from huggingface_hub import snapshot_download
from program import Array

VERSION = "0.3.38"
FOLDER = ROOT / ".cache" / "llama.cpp"
PACKAGE = FOLDER / f"llama_cpp_python-{VERSION}"
SOURCE = PACKAGE / "vendor" / "llama.cpp"
BUILD = FOLDER / f"build-{hashlib.sha256((VERSION + machine.IDENTITY).encode()).hexdigest()[:8]}"
UNUSED_PARTS = "COMMON", "TESTS", "TOOLS", "EXAMPLES", "SERVER", "APP"


def ensure_built() -> None:
    if not SOURCE.exists():
        download = "download", "--no-deps", "--no-binary=llama-cpp-python", f"--dest={FOLDER}"
        run(sys.executable, "-m", "pip", *download, f"llama-cpp-python=={VERSION}")
        with tarfile.open(f"{PACKAGE}.tar.gz") as archive:
            archive.extractall(FOLDER, filter="data")
    if not (BUILD / "bin" / "libllama.so").exists():
        flags = ["-DCMAKE_BUILD_TYPE=Release", "-DGGML_NATIVE=ON", "-DGGML_OPENMP=OFF"]
        flags += [f"-DLLAMA_BUILD_{part}=OFF" for part in UNUSED_PARTS]
        run("cmake", "-S", SOURCE, "-B", BUILD, "-G", "Ninja", *flags)
        run("cmake", "--build", BUILD, "--target", "llama")


def gguf_file(decoder: Decoder) -> Path:
    """Converts and quantizes with llama.cpp's own tools and defaults."""

    def convert(file: Path) -> None:
        folder = snapshot_download(HUB_NAME, allow_patterns=["*.json", "model.safetensors"])
        script = SOURCE / "convert_hf_to_gguf.py"
        run(sys.executable, script, folder, "--outtype=f32", f"--outfile={file}")

    def quantize(file: Path) -> None:
        run(sys.executable, __file__, wide, file, decoder.llama_type)

    ensure_built()
    wide = cached(".gguf", [HUB_NAME, VERSION], convert)
    if decoder.llama_type == "F32":
        return wide
    return cached(".gguf", [wide.name, decoder.llama_type], quantize)


class LlamaDecoder:
    def __init__(self, file: Path, task: Task) -> None:
        self._task, self._library = task, _bindings()
        self._model = self._library.Llama(
            str(file), n_ctx=1024, n_threads=1, n_threads_batch=1, flash_attn=True, verbose=False
        )

    def outputs(self, inputs: Sequence[Array]) -> list[Array]:
        self._model.eval(inputs[0][: self._task.prompt].tolist())
        self.milliseconds(inputs)
        logits = self._library.llama_get_logits_ith(self._model.ctx, -1)
        return [np.ctypeslib.as_array(logits, (self._model.n_vocab(),)).copy()]

    def milliseconds(self, inputs: Sequence[Array]) -> float:
        tokens, task = inputs[0].tolist(), self._task
        # The bindings drop the cache beyond this place.
        self._model.n_tokens = task.prompt if task.steps else 0
        calls = [[token] for token in tokens[task.prompt :]] or [tokens]
        start = time.process_time()
        for call in calls:
            self._model.eval(call)
        return (time.process_time() - start) * 1000 / len(calls)


def _bindings() -> Any:
    os.environ["LLAMA_CPP_LIB_PATH"] = str(BUILD / "bin")
    sys.path.append(str(PACKAGE))
    import llama_cpp

    return llama_cpp


def _quantize(source: str, target: str, kind: str) -> None:
    library = _bindings()
    settings = library.llama_model_quantize_default_params()
    settings.ftype = getattr(library, f"LLAMA_FTYPE_MOSTLY_{kind}")
    status = library.llama_model_quantize(source.encode(), target.encode(), settings)
    expect(status == 0, f"llama.cpp cannot quantize to {kind}")


if __name__ == "__main__":
    _quantize(*sys.argv[1:])
