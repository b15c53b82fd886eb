"""The tensor that records what is done to it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NoReturn

import torch

from .._process import PrefoldError
from . import calls, views
from .builders import cast
from .elementwise import FORMULAS
from .graph import Constant, Node
from .trials import strides_like, try_op

_NO_VALUE = (
    "a lazy tensor has no values yet; get them with prefold.compute(tensor), choose by "
    "torch.where instead of `if`, and write tensors with prefold.save"
)
_NO_DATA = f"{_NO_VALUE}; it cannot be the .data of another tensor, or an item for torch.tensor"
_ADVICE = {
    ("sort", "topk", "kthvalue", "median", "nanmedian", "unique", "_unique2"): (
        "use a threshold, or sort a sample that prefold.compute returns"
    ),
    ("rand_like", "randn_like", "bernoulli", "normal", "uniform", "native_dropout"): (
        "draw an ordinary tensor, as with torch.rand(x.shape), and combine the two"
    ),
    ("nonzero", "masked_select"): "its shape would depend on values, so use torch.where",
    ("as_strided", "unfold"): "use slices, view or diagonal",
}
_COMPOSITE = torch._C.DispatchKey.CompositeImplicitAutograd
_OPERATORS = {f"__{i}{op}__": op for i in ("", "i") for op in ("lshift", "rshift")}


class LazyTensor(torch.Tensor):  # type: ignore[misc]
    """An op in place gives its cell another node."""

    __torch_function__ = torch._C._disabled_torch_function_impl

    _cell: views.Cell

    def __new__(cls, node: Node, strides: Sequence[int] | None = None, offset: int = 0) -> Any:
        self = torch.Tensor._make_wrapper_subclass(
            cls,
            node.shape,
            strides or strides_like(node.shape, None),
            offset,
            dtype=node.dtype,
            device="cpu",
        )
        # After `ordinary.data = lazy`, a kernel would otherwise read from a null pointer.
        storage = torch.Tensor.untyped_storage(self)
        torch._C._set_storage_data_ptr_access_error_msg(storage._cdata, _NO_DATA)
        self._cell = views.Cell(node)
        return self

    def read(self) -> Node:
        return self._cell.read()

    def write(self, node: Node) -> None:
        self._cell.write(node)

    def __repr__(self, *, tensor_contents: object = None) -> str:
        return f"LazyTensor({list(self.shape)}, {self.dtype})"

    def __format__(self, spec: str) -> str:
        return self._refuse() if spec else repr(self)

    def __deepcopy__(self, memo: dict[int, Any]) -> torch.Tensor:
        """Tensors that are copied together share their elements as the originals do."""
        twin = LazyTensor(self.read(), self.stride(), self.storage_offset())
        twin._cell = self._cell.copy(memo.setdefault(id(views.Cell), {}))
        return twin

    def _refuse(self, *args: object, **kwargs: object) -> NoReturn:
        raise PrefoldError(_NO_VALUE)

    tolist = numpy = data_ptr = storage = untyped_storage = __dlpack__ = __reduce_ex__ = _refuse
    apply_ = map_ = map2_ = _refuse

    @property
    def data(self) -> torch.Tensor:
        return self.detach()

    @data.setter
    def data(self, value: torch.Tensor) -> None:
        # `x.data += y` ends by setting the data to what it already is.
        is_shared = isinstance(value, LazyTensor) and value._cell.shares_with(self._cell)
        if not is_shared or _locate(value) != _locate(self):
            raise PrefoldError("the data of a lazy tensor cannot be set; use copy_")

    @classmethod
    def __torch_dispatch__(
        cls, op: Any, types: object, args: Sequence[Any] = (), kwargs: dict[str, Any] | None = None
    ) -> Any:
        return _dispatch(op, args, dict(kwargs or {}))


def _locate(tensor: torch.Tensor) -> object:
    return tensor.dtype, tensor.shape, tensor.stride(), tensor.storage_offset()


def get_node(tensor: torch.Tensor) -> Node:
    return tensor.read() if isinstance(tensor, LazyTensor) else Constant(tensor)


def _view(name: str, op: Any, base: LazyTensor, args: Sequence[Any], kwargs: dict[str, Any]) -> Any:
    meta = torch.empty(0, dtype=base.dtype, device="meta")
    meta.set_(meta.untyped_storage(), base.storage_offset(), base.shape, base.stride())
    given = op(meta, *args, **kwargs)
    metas = [given] if isinstance(given, torch.Tensor) else given
    results = []
    for view, each in zip(views.RULES[name](meta, metas, *args, **kwargs), metas, strict=True):
        cell = base._cell.view(view)
        # A view shares its base's counter of versions, which only some tensors have.
        with torch.inference_mode(base.is_inference()):
            results.append(LazyTensor(cell.read(), each.stride(), each.storage_offset()))
        results[-1]._cell = cell
    return results[0] if isinstance(given, torch.Tensor) else results


def _update(
    name: str, op: Any, target: torch.Tensor, args: Sequence[Any], kwargs: dict[str, Any]
) -> torch.Tensor:
    if not isinstance(target, LazyTensor):
        raise PrefoldError(
            "an ordinary tensor cannot take lazy values in place; write a = a + b, or start from "
            "a lazy tensor, such as x.new_zeros(shape)"
        )
    if name in FORMULAS:
        # This raises if the target's type cannot take the result.
        try_op(op, args, kwargs, value=1)
    is_out = kwargs.pop("out", None) is not None
    functional = getattr(torch.ops.aten, f"__{name}__" if name in _OPERATORS.values() else name)
    [(node, _)] = calls.call(name, functional, args, kwargs, get_node)
    if node.shape != target.shape:
        raise PrefoldError(f"a result of {list(node.shape)} does not fit {list(target.shape)}")
    if is_out and name not in FORMULAS and node.dtype != target.dtype:
        raise PrefoldError(f"out= has {target.dtype}, and the result {node.dtype}; pass dtype=")
    target.write(cast(node, target.dtype))
    return target


def _dispatch(op: Any, args: Sequence[Any], kwargs: dict[str, Any]) -> Any:
    spelled = op.overloadpacket.__name__
    name = _OPERATORS.get(spelled, spelled.removesuffix("_"))
    if name in ("_local_scalar_dense", "equal", "allclose"):
        raise PrefoldError(_NO_VALUE)
    if spelled == "detach_":
        return args[0]
    # PyTorch takes these apart by itself, but not in inference mode. `op.decompose` would prefer
    # versions in Python, which eager tensors never run.
    if torch._C._dispatch_has_kernel_for_dispatch_key(op.name(), _COMPOSITE):
        return op._op_dk(_COMPOSITE, *args, **kwargs)
    if op.namespace == "aten" and not op._schema.is_mutable:
        if name in views.RULES:
            return _view(name, op, args[0], args[1:], kwargs)
        if name in calls.NAMES:
            results = [LazyTensor(*each) for each in calls.call(name, op, args, kwargs, get_node)]
            return results[0] if len(results) == 1 else tuple(results)
    elif op.namespace == "aten" and name in calls.NAMES and len(op._schema.returns) == 1:
        return _update(name, op, kwargs.get("out", args[0]), args, kwargs)
    advice = next((text for names, text in _ADVICE.items() if name in names), None)
    if name in views.RULES:
        advice = f"use {name}, which returns a view"
    raise PrefoldError(
        f"{op} cannot be lowered; "
        + (advice or "write it with other ops, or apply it to what prefold.compute returns")
    )


def _register_rules() -> None:
    """Before it calls `__torch_dispatch__` for an op that is not registered, PyTorch asks whether
    the tensor is a DTensor. To import that class takes half a second."""
    names = [name + end for name in (*calls.NAMES, *views.RULES) for end in ("", "_")]
    for name in (*names, *_OPERATORS):
        packet = getattr(torch.ops.aten, name, None)
        for overload in packet.overloads() if packet else []:
            torch.library.register_torch_dispatch(
                f"aten::{name}.{overload}".removesuffix(".default"),
                LazyTensor,
                lambda cls, *call: cls.__torch_dispatch__(*call),
                lib=_LIBRARY,
            )


_LIBRARY = torch.library.Library("aten", "FRAGMENT")
_register_rules()
