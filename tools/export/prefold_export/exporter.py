"""The export from end to end: load, trace, name the weights, lower, write."""

from __future__ import annotations

import logging
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from . import hub
from .checkpoint import ADAPTER_FILE, for_prefold, locate, read_checkpoint
from .errors import ExportError, failing_as
from .outputs import check_destinations, write_together

if TYPE_CHECKING:
    import torch

    from .signature import Axes, Function, Input, Inputs
    from .tracing import Trace, Weight

AnyPath = str | PathLike[str]


@dataclass(frozen=True)
class Export:
    program: Path
    weights: tuple[Path, ...]
    """What to give to `prefold --weights`: the checkpoints, then the extra file if there is one."""
    unmatched: tuple[str, ...]
    """State that the checkpoint should hold and does not. It is in the extra file, so another
    checkpoint will not replace it."""
    cast_weights: bool = False
    """Whether a weight is stored as another float type, so that Prefold needs `--cast-weights`."""
    signatures: tuple[str, ...] = ()
    """Each function with its inputs, for people to read."""
    inputs: Mapping[str, Input] = field(default_factory=dict, compare=False, repr=False)
    """The inputs of the first function, `@main` or `@prefill`."""


def export(
    model: torch.nn.Module | str,
    output: AnyPath,
    example_inputs: Inputs | None = None,
    *,
    checkpoint: AnyPath | Sequence[AnyPath] | None = None,
    batch_size: int | None = None,
    sequence_length: int | None = None,
    image_size: int | tuple[int, int] | None = None,
    dynamic: bool | Sequence[Axes] = False,
    dtype: torch.dtype | str | None = None,
    generate: bool = False,
    adapter: AnyPath | None = None,
    token_types: bool = False,
) -> Export:
    """Writes `model` to `output` as MLIR whose `@main` takes the inputs, then named weights.

    `model` is a module, or the hub name or folder of a transformers, timm or diffusers model.
    `example_inputs`, by position or by keyword, fix the shapes. A model of those libraries needs
    none: `batch_size`, `sequence_length` and `image_size` shape its inputs, and `token_types` adds
    `token_type_ids` to those of a text.

    `dynamic` frees the lengths, and the batch size unless one is given. With `example_inputs` it
    may instead name the free axes of each input, as `[{0: "batch", 2: "width"}]`. `dtype` is the
    program's float type. `generate` gives a language model `@prefill` and `@step` in place of
    `@main`; they compute in f32, and `dtype` is that of their weights. `adapter` is the name or
    folder of a PEFT adapter for a named model; a named adapter finds its base by itself.

    Weights are named after `checkpoint`, one or several, by default a named model's own. Those that
    it lacks, or all if there is none, go beside `output`, with the suffix `.extra.safetensors`.

    Raises ExportError, and then leaves no new file.
    """
    program = Path(output)
    check_destinations([program])
    extra_file = program.with_suffix(".extra.safetensors")

    if example_inputs is not None and generate:
        raise ExportError("`generate` chooses its own inputs, so it takes no `example_inputs`")
    if example_inputs is None and not isinstance(dynamic, bool):
        raise ExportError("`dynamic` can name axes only of `example_inputs`")
    if adapter is not None and not isinstance(model, str):
        raise ExportError("`adapter` is for a named model; a module may be a PeftModel instead")
    if any(size is not None and size < 1 for size in (batch_size, sequence_length)):
        raise ExportError("the batch size and the sequence length must be above 0")
    image = (image_size, image_size) if isinstance(image_size, int) else image_size
    if image is not None and (len(image) != 2 or min(image) < 1):
        raise ExportError("the image size must be one number above 0, or a height and a width")
    if image is not None and example_inputs is not None:
        raise ExportError("`example_inputs` fix the shapes, so they take no `image_size`")

    # These take seconds to import, which `--help` and a mistyped path should not wait for.
    with failing_as("cannot start"):
        from safetensors.torch import save_file

        from . import (
            adapters,
            guessing,
            loading,
            lowering,
            matching,
            precision,
            quantized,
            signature,
        )

    dtype = precision.resolve(dtype)
    folder, adapter_folder = None, None
    if isinstance(model, str):
        folder, adapter_folder = hub.fetch_with_adapter(model, str(adapter) if adapter else None)
    own = [path for path in (folder, adapter_folder and adapter_folder / ADAPTER_FILE) if path]
    checkpoints = _paths(checkpoint or own)
    stored = read_checkpoint(*checkpoints)
    shards = {tensor.file for tensor in stored.values()}
    check_destinations([program, extra_file], inputs=[*map(locate, checkpoints), *shards])

    if folder:
        module, made_up = loading.load(folder, adapter_folder, dtype, in_f32=generate)
    else:
        module = quantized.keep_narrow(precision.copy_as(model, dtype) if dtype else model)
        made_up = {}
    sizes = signature.Sizes(batch_size, sequence_length, bool(dynamic), image, token_types)
    if generate:
        with failing_as("cannot start"):
            from . import decoding
        choices = [decoding.functions(module, sizes, folder)]
    elif example_inputs is None:
        choices = [[main] for main in guessing.guess(module, folder, sizes)]
    else:
        choices = [[signature.from_examples(example_inputs, dynamic, dtype)]]
    if image and not any(x.example.shape[-2:] == image for x in choices[0][0].inputs.values()):
        raise ExportError(f"an image size is given, but {type(module).__name__} takes no image")
    traces, weights = _trace_first(module, choices)
    loading.refuse_made_up(made_up, weights)

    names = matching.name_weights(module, weights, stored if checkpoints else None)
    text = lowering.lower(traces, names, type(adapters.base_of(module)).__name__)

    extra = {name: weight for weight, name in names.items() if name not in stored}
    writers: dict[Path, Callable[[Path], object]] = {}
    if extra:
        # safetensors refuses tensors that are strided or share memory.
        copies = {name: weight.tensor.contiguous().clone() for name, weight in extra.items()}
        writers[extra_file] = lambda path: save_file(copies, path, metadata={"format": "pt"})
    writers[program] = lambda path: path.write_text(text, encoding="utf-8")
    result = Export(
        program,
        weights=(*map(for_prefold, checkpoints), *([extra_file] if extra else [])),
        unmatched=tuple(w.aliases[0] for w in extra.values() if checkpoints and w.in_state_dict),
        cast_weights=matching.needs_cast(names, stored),
        signatures=tuple(trace.function.describe() for trace in traces),
        inputs=traces[0].function.inputs,
    )
    write_together(writers)
    return result


def _paths(paths: AnyPath | Sequence[AnyPath] | None) -> list[Path]:
    if isinstance(paths, str | PathLike):
        return [Path(paths)]
    return [Path(path) for path in paths or []]


def _trace_first(
    module: torch.nn.Module, choices: Sequence[Sequence[Function]]
) -> tuple[list[Trace], list[Weight]]:
    """Traces the first choice of functions that the model accepts."""
    from .tracing import trace

    for functions in choices[:-1]:
        try:
            return trace(module, functions)
        except ExportError as error:
            logging.getLogger(__package__).warning(
                "trying fewer inputs, because %s fails: %s", functions[0].describe(), error
            )
    return trace(module, choices[-1])
