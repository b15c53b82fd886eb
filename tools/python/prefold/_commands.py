"""One function for each command. A keyword stands for a flag: `max_growth="64MiB"`.

`True` gives a switch, a list repeats the flag, and a list of integers gives tiles.
"""

import json
import os
import tempfile
from collections.abc import Mapping
from pathlib import Path

from ._plans import Conversion, ConvertedTensor, Output
from ._process import Option, Paths, StrPath, run
from ._report import Report, build_report


def _run_with_report(command: str, program: StrPath, options: dict[str, Option]) -> Report:
    if "report" in options:
        raise TypeError("the report is returned; write its `html` to a file if you need one")
    with tempfile.TemporaryDirectory() as folder:
        data, page = Path(folder, "report.json"), Path(folder, "report.html")
        options |= (
            {"output": data, "report": page} if command == "explain" else {"report": [data, page]}
        )
        run(command, [program], options)
        return build_report(json.loads(data.read_bytes()), page.read_text("utf-8"))


def fold(
    program: StrPath,
    output: StrPath,
    *,
    weights: Paths = (),
    weights_out: StrPath | None = None,
    **options: Option,
) -> Report:
    """Folds `program` into `output`, and its checkpoint into `weights_out`."""
    options |= {"output": output, "weights": weights, "weights_out": weights_out}
    return _run_with_report("fold", program, options)


def explain(program: StrPath, *, weights: Paths = (), **options: Option) -> Report:
    """Says what `fold` would do, and writes nothing."""
    return _run_with_report("explain", program, options | {"weights": weights})


def split(program: StrPath, output: StrPath, recipe: StrPath, **options: Option) -> Report:
    """Folds `program` without its checkpoint, and writes the recipe for `apply`."""
    return _run_with_report("split", program, options | {"output": output, "recipe": recipe})


def apply(recipe: StrPath, weights: Paths, weights_out: StrPath, **options: Option) -> Output:
    """Transforms a checkpoint by a recipe."""
    options |= {"weights": weights, "weights_out": weights_out}
    return Output("".join(run("apply", [recipe], options)))


def convert(
    model: StrPath,
    output: StrPath | None = None,
    *,
    dtype: object = None,
    merge_lora: Paths | Mapping[str, float] | Mapping[Path, float] = (),
    quantize: str | None = None,
    **options: Option,
) -> Conversion:
    """Merges, casts, quantizes or dequantizes a model's folder or checkpoint.

    `dtype` is a name or a type of PyTorch. `merge_lora` may map each adapter to its weight.
    """
    if isinstance(merge_lora, Mapping):
        merge_lora = [f"{os.fspath(path)}:{float(weight)}" for path, weight in merge_lora.items()]
    name = None if dtype is None else str(dtype).removeprefix("torch.")
    options |= {"output": output, "dtype": name, "merge_lora": merge_lora, "quantize": quantize}
    with tempfile.TemporaryDirectory() as folder:
        listing = Path(str(options.get("plan") or Path(folder, "plan.json")))
        text = "".join(run("convert", [model], options | {"plan": listing}))
        plan = json.loads(listing.read_bytes())
    tensors = {each["name"]: ConvertedTensor(**each) for each in plan["tensors"]}
    return Conversion(text, tensors, plan["bytes_before"], plan["bytes_after"])


def verify(
    original: StrPath,
    folded: StrPath,
    *,
    weights: Paths = (),
    folded_weights: Paths = (),
    tolerance: float | None = None,
    **options: Option,
) -> Output:
    """Runs both programs, and raises `PrefoldError` if their results differ."""
    options |= {"weights": weights, "folded_weights": folded_weights, "tolerance": tolerance}
    return Output("".join(run("verify", [original, folded], options)))
