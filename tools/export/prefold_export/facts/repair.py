"""Completes a default configuration that builds no model, as one without a vocabulary does.

Only names and classes are taken from the model, so any values that build it will do.
"""

import ast
import inspect
import textwrap
import traceback
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from torch.nn.modules.module import register_module_module_registration_hook

from .building import Setting, build, changed, configs_in

MOST_REPAIRS = 10
MOST_TRIALS = 150

# The modules that were made, and then the line of each call. More is nearer to the end.
Progress = tuple[int, list[int]]


def repaired(model_class: Any, config: Any) -> Any:
    """Changes one setting after another, each time the first that gets the constructor further."""
    error, progress = _attempt(model_class, config)
    first, trials = error, 0
    for _ in range(MOST_REPAIRS):
        if error is None:
            return config
        for setting in _remedies(error, config):
            if (trials := trials + 1) > MOST_TRIALS:
                break
            candidate = changed(config, [setting])
            for _, part in configs_in(candidate):
                if not hasattr(part, setting[0]):
                    vars(part)[setting[0]] = setting[1]
            next_error, further = _attempt(model_class, candidate)
            if next_error is None or further > progress:
                config, error, progress = candidate, next_error, further
                break
        else:
            break
    raise first or RuntimeError


def _attempt(model_class: Any, config: Any) -> tuple[Exception | None, Progress]:
    made: list[str] = []
    hook = register_module_module_registration_hook(lambda _, name, __: made.append(name))
    try:
        build(model_class, config)
    except Exception as error:
        lines = [line for _, line in traceback.walk_tb(error.__traceback__)]
        return error, (len(made), lines)
    finally:
        hook.remove()
    return None, (len(made), [])


def _remedies(error: Exception, config: Any) -> Iterator[Setting]:
    if isinstance(error, ImportError):
        return
    if isinstance(error, AttributeError) and any(
        error.obj is not None and type(error.obj) is type(c) for _, c in configs_in(config)
    ):
        yield str(error.name), 8
    names: list[str] = []
    words: list[str] = []
    for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
        if not frame.f_globals["__name__"].startswith("transformers.models."):
            continue
        with suppress(OSError, SyntaxError):
            source, start = inspect.getsourcelines(frame.f_code)
            nodes: list[Any] = [*ast.walk(ast.parse(textwrap.dedent("".join(source))))]
            nodes.sort(key=lambda node: abs(getattr(node, "lineno", 0) + start - 1 - line))
            names += [node.attr for node in nodes if isinstance(node, ast.Attribute)]
            words += [
                n.value for n in nodes if isinstance(n, ast.Constant) and type(n.value) is str
            ]
    words = [word for word in words if word.isidentifier()]
    fields: dict[str, Any] = {}
    for _, part in configs_in(config):
        for name, value in vars(part).items():
            if name not in fields or value is None:
                fields[name] = value
        fields |= {alias: fields[n] for alias, n in part.attribute_map.items() if n in fields}
    aliases = {a: n for _, part in configs_in(config) for a, n in part.attribute_map.items()}
    suspects = [name for name in dict.fromkeys(names + words) if name in fields]
    for name in sorted(suspects, key=lambda name: fields[name] is not None):
        value = fields[name]
        others: list[Any] = []
        if value is None:
            others = [8, {}, [8] * 128, *([word] * 128 for word in words[:3])]
        elif isinstance(value, bool):
            others = [not value]
        elif isinstance(value, tuple):
            others = [list(value)]
        elif isinstance(value, int):
            others = [1]
        yield from ((aliases.get(name, name), other) for other in others)
