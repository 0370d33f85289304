"""A check is one case in one dtype. Making the checks of a case also validates it."""

from dataclasses import dataclass, field
from math import prod
from sys import float_info
from typing import Annotated, Any

import msgspec
import numpy as np

from opspec.catalogue import limits, tensors
from opspec.catalogue.schema import DTYPES, OPT_IN_DTYPES, Case, Expect, Input, Out
from opspec.catalogue.yamlfile import NULLS
from opspec.operators import REQUIRED, Attribute, Operator

# For each kind of attribute, its type and its name in a message.
_ATTRIBUTE_TYPES: dict[str, tuple[Any, str]] = {
    "int": (int, "an integer"),
    "ints": (list[int], "a list of integers"),
    "float": (Annotated[float, msgspec.Meta(ge=-float_info.max, le=float_info.max)], "a finite number"),
    "text": (str, "text"),
    "dtype": (str, "text"),
}


class CaseError(ValueError):
    """A mistake in a case, and the keys that lead to it."""

    def __init__(self, cause: object, *keys: str) -> None:
        super().__init__(f"{'.'.join(keys)}: {cause}")
        self.keys = keys


@dataclass(slots=True, eq=False)
class Check:
    id: str
    op: Operator
    case: Case
    dtype: str
    result_dtype: str
    attrs: dict[str, Any]  # With defaults filled in.
    needs: list[str]  # The operands that are given, and the attributes that are off their defaults.
    parsed: dict[str, np.ndarray]  # Every `data`, `bound` and `ties` of the case, shared between its checks.
    size: int
    place: str = ""
    prelude: list["Check"] = field(default_factory=list)  # The earlier steps of its sequence.

    def inputs(self) -> dict[str, np.ndarray | None]:
        return {operand.name: self._input(operand.name) for operand in self.op.operands}

    def _input(self, name: str) -> np.ndarray | None:
        tensor = self.case.inputs.get(name)
        if tensor is None:
            return None
        dtype = tensor.dtype or self.dtype
        if tensor.formula:
            return tensors.from_formula(tensor.formula, tuple(tensor.shape)).astype(dtype)
        if tensor.patterns:
            return tensors.from_patterns(tensor.patterns, tensor.shape, dtype)
        if tensor.bits is not None:
            return tensors.parse_hex(tensor.bits, dtype, tensor.shape).view(dtype)
        return self.parsed[name].astype(dtype)

    def stated(self) -> np.ndarray | None:
        """The expected result if the case spells it out: float64 where it is bounded, else in its dtype."""
        expect = self.case.expect
        if expect.bits is not None:
            return tensors.parse_hex(expect.bits, self.result_dtype, expect.shape).view(self.result_dtype)
        if expect.data is None or expect.bound is not None:
            return self.parsed.get("expect")
        return self.parsed["expect"].astype(self.result_dtype)

    def at_lower(self, result: np.ndarray) -> np.ndarray:
        """A result in which each element that has the upper of its two lawful values has the lower."""
        if "ties" not in self.parsed:
            return result
        (indices, lower), result = self.parsed["ties"].T, np.array(result, order="C")
        found = result.flat[indices]
        result.flat[indices] = np.where(found == lower + 1, lower, found)
        return result

    @property
    def opts_in(self) -> bool:
        """Whether it needs an opt-in operand or attribute."""
        return any(p.opt_in_since and p.name in self.needs for p in self.op.parameters)

    @property
    def opt_in_dtypes(self) -> list[str]:
        used = {self.dtype, self.result_dtype, *(t.dtype for t in self.case.inputs.values() if t)}
        return [dtype for dtype in OPT_IN_DTYPES if dtype in used]

    @property
    def beyond_first_release(self) -> bool:
        """Whether it needs an operator, a parameter or a dtype that the first release did not have."""
        return self.op.since > 1 or bool(self.opt_in_dtypes or self.op.added.keys() & self.needs)

    @property
    def out(self) -> Out:
        out = self.case.out or Out()
        shape = self.case.expect.shape if out.shape is None else out.shape
        if shape is None:  # An invalid call has no result, so any plausible buffer will do.
            shape = next(tensor.shape for tensor in self.case.inputs.values() if tensor)
        return Out(shape=shape, view=out.view, fill=out.fill)


def checks_of(case: Case, op: Operator) -> list[Check]:
    case.dtypes = [_dtype(name, "dtypes") for name in case.dtypes]
    if len(set(case.dtypes)) < len(case.dtypes):
        raise CaseError("a dtype is listed twice", "dtypes")
    given = {name: tensor for name, tensor in case.inputs.items() if tensor}
    _require_names("inputs", given, {operand.name: not operand.optional for operand in op.operands}, op)
    _require_names("attrs", case.attrs, {a.name: a.default is REQUIRED for a in op.attributes}, op)
    parsed: dict[str, np.ndarray] = {}
    for name, tensor in given.items():
        tensor.dtype = tensor.dtype and _dtype(tensor.dtype, "inputs", name)
        try:
            _read_input(tensor, [tensor.dtype] if tensor.dtype else case.dtypes, name, parsed)
        except ValueError as error:
            raise CaseError(error, "inputs", name) from None

    stated = {a.name: _attribute(a, case.attrs[a.name]) for a in op.attributes if a.name in case.attrs}
    first = op.operands[0].name
    defaults = op.defaults(op.spatial_axes(len(given[first].shape), stated))
    attrs = {a.name: stated.get(a.name, defaults.get(a.name)) for a in op.attributes}
    needs = [*given, *(name for name in stated if stated[name] != defaults.get(name, REQUIRED))]

    source = next((name for name in op.result if name in given or name in attrs or name in DTYPES), first)
    fixed = given[source].dtype if source in given else attrs.get(source, source)
    try:
        _read_expect(case.expect, op, [fixed] if fixed else case.dtypes, parsed)
        limits.require_size(case.out.shape if case.out else None)
    except ValueError as error:
        raise CaseError(error, "expect") from None
    size = sum(prod(tensor.shape) for tensor in given.values()) + prod(case.expect.shape or [])
    return [
        Check(f"{case.id}/{dtype}", op, case, dtype, fixed or dtype, attrs, needs, parsed, size)
        for dtype in case.dtypes
    ]


def work_of(check: Check) -> int:
    """Roughly the elements that the harness handles for a check. Refuses one that is past a limit."""
    given, out = {name: tensor for name, tensor in check.case.inputs.items() if tensor}, check.out
    try:
        spans = [limits.span(tensor.view, tensor.shape) for tensor in given.values()]
        spans.append(limits.span(out.view, out.shape or []))
        return sum(spans) + limits.work(check.op, {n: t.shape for n, t in given.items()}, check.attrs)
    except limits.TooLarge as error:
        raise CaseError(error, "inputs") from None
    except ValueError as error:
        if check.case.expect.refused:
            return check.size
        raise CaseError(f"a result is expected, but the call is invalid: {error}", "expect") from None


def _dtype(name: str, *keys: str) -> str:
    if name.lower() not in DTYPES:
        raise CaseError(f"unknown dtype {name!r}; there are {', '.join(DTYPES)}", *keys)
    return name.lower()


def _require_names(key: str, given: dict[str, Any], required: dict[str, bool], op: Operator) -> None:
    for name in given:
        if name not in required:
            raise CaseError(
                f"unknown key `{name}`: {op.name} takes {', '.join(required) or 'none'}", key, name
            )
    for name in required:
        if required[name] and name not in given:
            raise CaseError(f"{op.name} needs `{name}`", key)


def _attribute(attribute: Attribute, text: Any) -> Any:
    if attribute.default is None and text in NULLS:
        return None
    kind, wanted = _ATTRIBUTE_TYPES[attribute.kind]
    try:
        value = msgspec.convert(text, kind, strict=False)
    except msgspec.ValidationError:
        raise CaseError(f"expected {wanted}", "attrs", attribute.name) from None
    if isinstance(value, str | float):
        return _dtype(str(value), "attrs", attribute.name) if attribute.kind == "dtype" else value
    items = value if isinstance(value, list) else [value]
    if len(items) > limits.MAX_LIST or max(map(abs, items), default=0) >= 1 << 63:
        raise CaseError(f"over the limit of {limits.MAX_LIST} integers of 64 bits", "attrs", attribute.name)
    return value


def _require_one(record: Input | Expect, *keys: str) -> None:
    if len([key for key in keys if getattr(record, key) not in (None, False)]) != 1:
        raise ValueError(f"give exactly one of {', '.join(keys)}")


def _read_input(tensor: Input, dtypes: list[str], name: str, parsed: dict[str, np.ndarray]) -> None:
    limits.require_size(tensor.shape)
    _require_one(tensor, "data", "bits", "formula", "patterns")
    if tensor.data is not None:
        parsed[name] = tensors.parse_numbers(tensor.data, tensor.shape)
        tensors.require_held(parsed[name], dtypes)
    elif tensor.formula:
        tensors.require_formula(tensor.formula, tensor.shape, dtypes)
    else:
        for dtype in dtypes:
            if tensor.patterns:
                tensors.from_patterns(tensor.patterns, [], dtype)
            else:
                tensors.parse_hex(tensor.bits, dtype, tensor.shape)


def _ties(expect: Expect, dtypes: list[str]) -> np.ndarray:
    if not expect.digest or not isinstance(expect.ties, str) or not set(dtypes) <= {"int8", "uint8"}:
        raise ValueError("`ties` is text, and goes with the `digest` of an int8 or uint8 result")
    ties = tensors.parse_numbers(expect.ties, [len(expect.ties.replace(",", " ").split()) // 2, 2])
    indices = ties[:, 0]
    if not ((indices >= 0) & (indices < prod(expect.shape or [])) & (indices % 1 == 0)).all():
        raise ValueError("each pair of `ties` starts with the row-major index of an element")
    tensors.require_held(np.append(ties[:, 1], ties[:, 1] + 1), dtypes)
    return ties.astype(np.int64)


def _read_expect(expect: Expect, op: Operator, dtypes: list[str], parsed: dict[str, np.ndarray]) -> None:
    limits.require_size(expect.shape)
    _require_one(expect, "data", "bits", "digest", "bits_digest", "refused")
    if expect.bound is not None and (expect.data is None or op.comparison.by_bits):
        raise ValueError("a bound goes with `data`, and only for an operator that is not compared by bits")
    if expect.refused:
        return
    if expect.shape is None:
        raise ValueError("the result needs a shape")
    if expect.ties is not None:
        parsed["ties"] = _ties(expect, dtypes)
    if expect.bits is not None:
        for dtype in dtypes:
            tensors.parse_hex(expect.bits, dtype, expect.shape)
    elif expect.data is not None:
        parsed["expect"] = tensors.parse_numbers(expect.data, expect.shape)
        if expect.bound is None:
            tensors.require_held(parsed["expect"], dtypes)
            return
        single = isinstance(expect.bound, str) and len(expect.bound.split()) == 1 and "," not in expect.bound
        parsed["bound"] = tensors.parse_numbers(expect.bound, [] if single else expect.shape)
        if not ((parsed["bound"] >= 0) & (parsed["bound"] < np.inf)).all():
            raise ValueError("a bound must be finite and not negative")
