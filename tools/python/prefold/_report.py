"""The report as objects. Their fields are the keys of the JSON; see docs/explaining.md."""

import html
from dataclasses import dataclass, field, fields
from typing import Any, TypeVar


@dataclass(frozen=True, kw_only=True)
class Site:
    op: str
    location: str
    function: str
    layer: str = ""
    computes: str = ""


@dataclass(frozen=True, kw_only=True)
class Decision(Site):
    id: int
    outcome: str
    reason: str
    detail: str
    type: str
    bytes: int
    cost: int
    operands: list[int]
    source_ids: list[int]
    suggestion: str = ""
    caused_by: Site | None = None
    via: int | None = None
    by_design: bool = False


@dataclass(frozen=True, kw_only=True)
class Source(Site):
    id: int
    name: str
    type: str
    bytes: int
    kept_alive_by: Site | None = None


@dataclass(frozen=True, kw_only=True)
class StoredTensor:
    id: int
    name: str
    type: str
    form: str
    sources: list[str]
    source_ids: list[int]
    bytes_added: int
    bytes_freed: int
    decision: int | None = None
    kept_alive_by: Site | None = None


@dataclass(frozen=True, kw_only=True)
class Rewrite(Site):
    id: int
    kind: str
    made: bool
    candidate: bool
    detail: str


@dataclass(frozen=True, kw_only=True)
class Advice:
    flag: str
    drop: bool
    summary: str
    figures: str
    weight_work_after: int
    milliseconds_after: float
    bytes_after: int
    changes_rounding: bool


@dataclass(frozen=True, kw_only=True)
class Summary:
    hoisted: int
    absorbed: int
    kept: int
    bytes_before: int
    bytes_after: int
    budget: int | None
    budget_used: int
    cpu: str
    weight_work_before: int
    weight_work_after: int
    milliseconds_before: float
    milliseconds_after: float


_Record = TypeVar("_Record", bound=Site | StoredTensor | Advice | Summary)


def _build(kind: type[_Record], data: dict[str, Any]) -> _Record:
    known: dict[str, Any] = {f.name: data[f.name] for f in fields(kind) if f.name in data}
    for key in known.keys() & {"caused_by", "kept_alive_by"}:
        known[key] = _build(Site, known[key])
    make: Any = kind
    record: _Record = make(**known)
    return record


@dataclass(frozen=True)
class Report:
    """What one run decided. A notebook shows it as the page of `prefold explain`."""

    summary: Summary
    advice: list[Advice]
    decisions: list[Decision] = field(repr=False)
    tensors: list[StoredTensor] = field(repr=False)
    sources: list[Source] = field(repr=False)
    rewrites: list[Rewrite] = field(repr=False)
    html: str = field(repr=False)

    def _repr_html_(self) -> str:
        style = "width: 100%; height: 720px; border: 0"
        page = html.escape(self.html)
        return f'<iframe sandbox="allow-scripts" style="{style}" srcdoc="{page}"></iframe>'


def build_report(data: dict[str, Any], page: str) -> Report:
    return Report(
        _build(Summary, data["summary"]),
        [_build(Advice, item) for item in data["advice"]],
        [_build(Decision, item) for item in data["decisions"]],
        [_build(StoredTensor, item) for item in data["tensors"]],
        [_build(Source, item) for item in data["sources"]],
        [_build(Rewrite, item) for item in data["rewrites"]],
        page,
    )
