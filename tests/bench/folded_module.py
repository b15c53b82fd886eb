"""Reads the values out of a folded MLIR module."""

import binascii
import re
import subprocess
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path

from checkpoint import Array, TensorType
from outcome import NotFolded, Wrong

_HEX = re.compile(rb'"0x')
_ALIGNMENT_BYTES = 4  # What a resource's blob starts with.
_SYMBOL = r'@("[^"]*"|[\w.$]+)'
_GLOBAL = re.compile(rf"(?:ml_program|util)\.global [^@]*{_SYMBOL}")
_EXTERN = re.compile(r"\(#(ml_program\.)?extern")  # The printer gives the attribute an alias.
_LOAD = re.compile(rf"(?:ml_program\.global_load_const|util\.global\.load) [^@]*{_SYMBOL}")
_RESOURCE_USE = re.compile(r'dense_resource<"?(.*?)"?>')
_RESHAPE = re.compile(r"tensor\.(?:expand|collapse)_shape (%[\w.$-]+)")
_DEFINITION = re.compile(r"(%\S+) = (.*)")
_TYPE = re.compile(r"tensor<[^<>]*>")

# The data itself, or the name of a resource, whose data comes at the end of the file.
_Data = Array | bytes | str


def _printed(opt: Path, module: Path) -> Iterator[tuple[str, bytes | None]]:
    """Printing with `opt` gives text and bytecode one form, and proves them valid."""
    command = [str(opt), str(module), "--mlir-print-elementsattrs-with-hex-if-larger=0"]
    with tempfile.TemporaryFile() as errors:
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=errors, bufsize=2**20) as run:
            assert run.stdout
            yield from map(_split_hex, run.stdout)
        if run.returncode:
            errors.seek(0)
            raise Wrong(f"{opt.name} rejects it: {errors.read(300).decode(errors='replace')}")


def _split_hex(line: bytes) -> tuple[str, bytes | None]:
    """Takes the data out of a line, so that no pattern has to scan it."""
    if not (start := _HEX.search(line)):
        return line.decode().strip(), None
    end = line.index(b'"', start.end())
    rest = line[: start.start()] + line[end + 1 :]
    return rest.decode().strip(), binascii.unhexlify(memoryview(line)[start.end() : end])


def _literal(text: str, data: bytes | None) -> _Data:
    if resource := _RESOURCE_USE.search(text):
        return resource[1]
    if data is None:
        if "dense<" in text:
            raise Wrong("it holds a splat, which no workload gives")
        raise NotFolded("a global is left to be computed at load")
    return data


def returned_values(opt: Path, module: Path, weights: Mapping[str, Array]) -> list[Array]:
    """Refuses a module that still computes. `weights` is the checkpoint that it names."""
    values: dict[str, _Data] = {}
    resources: dict[str, bytes] = {}
    returned: list[tuple[str, str]] = []
    for text, data in _printed(opt, module):
        if declared := _GLOBAL.match(text):
            name = declared[1].strip('"')
            if not _EXTERN.search(text):
                values[declared[1]] = _literal(text, data)
            elif name in weights:
                values[declared[1]] = weights[name]
            else:
                raise Wrong(f"the output checkpoint lacks {name}")
        elif defined := _DEFINITION.match(text):
            result, op = defined.groups()
            if op.startswith("arith.constant") and "tensor<" in op:
                values[result] = _literal(op, data)
            elif alias := _LOAD.match(op) or _RESHAPE.match(op):
                values[result] = values[alias[1]]
            elif not op.startswith(("arith.constant", "tensor.empty")):
                raise NotFolded(f"{op.split()[0]} is left")
        elif text.startswith(("return ", "util.return ")):
            returned = list(zip(re.findall(r"%[\w.$-]+", text), _TYPE.findall(text), strict=True))
        elif data is not None:
            resources[text.rstrip(":, ").strip('"')] = data[_ALIGNMENT_BYTES:]

    def resolve(data: _Data, type_: TensorType) -> Array:
        if isinstance(data, str):
            data = resources.get(data, b"")
        size = len(data) if isinstance(data, bytes) else data.nbytes
        if size != type_.nbytes:
            raise Wrong(f"{size} bytes of data for a {type_}")
        return type_.view(data) if isinstance(data, bytes) else data.reshape(type_.shape)

    return [resolve(values[name], TensorType.parse(type_)) for name, type_ in returned]


def stored_globals(opt: Path, module: Path) -> list[Array]:
    """The globals with dense data in a module of IREE's, all of whose initializers must be gone."""
    stored = []
    for text, data in _printed(opt, module):
        if text.startswith("util.initializer"):
            raise NotFolded("an initializer is left")
        if _GLOBAL.match(text) and data is not None:
            stored.append(TensorType.parse(_TYPE.findall(text)[-1]).view(data))
    return stored
