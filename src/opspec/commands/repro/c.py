"""A check as a C program that calls a function of opspec.h."""

import textwrap
from collections.abc import Sequence
from math import prod
from pathlib import Path
from string import Template
from typing import Any

import numpy as np

from opspec import UsageError
from opspec.adapters.native import abi, guard
from opspec.calling import protocol
from opspec.catalogue import tensors
from opspec.catalogue.checks import Check
from opspec.catalogue.schema import View
from opspec.judging import judge
from opspec.operators import Operator
from opspec.worker import NIBBLES, over_read, packed, poison, row_major

_MAX_ELEMENTS = 1 << 21  # Every value is spelled out, and a compiler needs gigabytes for more.


def program(check: Check, variant: str | None = None, allow: Sequence[str] = ()) -> str:
    functions, earlier_calls = [], ""
    for number, step in enumerate([*check.prelude, check], 1):
        name = "check" if step is check else f"earlier_call_{number}"
        try:
            body = textwrap.indent("\n".join(_body(step)), "    ")
        except NotImplementedError as error:
            if step is check:
                raise UsageError(f"{check.id}: {error}") from None
            continue
        functions.append(f"static enum verdict {name}(void) {{\n{body}\n}}")
        if step is not check:
            earlier_calls += f"        for (side = 0; side < 2; side++) {name}();\n"
    all_axes = sorted(set(protocol.OFFERS[check.op.name]["axes"].values()))
    return Template(Path(__file__).with_name("program.c.in").read_text().rstrip()).substitute(
        op=_constant(check.op.name.encode()),
        has_order=" || ".join(f'order_of("{axes}")' for axes in all_axes) or "0",
        guard=guard.GUARD_BYTES,
        slots=len(check.op.operands) + 1,
        over_read=over_read(list(allow), check.op.name),
        usual_over_read=over_read(["over-read"], check.op.name),
        byte_poison=hex(poison("uint8", "scratch")),
        byte_surround=hex(poison("uint8", "out")),
        steps="\n\n".join(functions),
        variant=_constant((protocol.without_placing(variant) or "").encode()),
        id=_constant(check.id.encode()),
        earlier_calls=earlier_calls,
    )


def _constant(value: Any) -> str:
    if isinstance(value, bytes):  # Escapes all that could end the string or form a trigraph.
        text = "".join(chr(b) if 32 <= b < 127 and b not in b'"\\?' else f"\\{b:03o}" for b in value)
        return f'"{text}"'
    if isinstance(value, tuple):
        return "{" + ", ".join(map(_constant, value)) + "}"
    return str(value).replace("inf", "INFINITY")


def _array(name: str, array: np.ndarray) -> str:
    if array.dtype.name in NIBBLES:
        array = packed(array)
    kind = {"float32": "float", "float64": "double"}.get(array.dtype.name)
    if kind and np.isfinite(array).all():
        words = list(map(repr, array.ravel().tolist()))
    else:
        kind, words = f"uint{8 * array.itemsize}_t", list(map(hex, tensors.bits_of(array).ravel().tolist()))
    rows = [", ".join(words[start : start + 12]) for start in range(0, len(words), 12)]
    return f"static {kind} {name}[] = {{" + (",\n    ".join(rows) or "0") + "};"


def _tensor(dtype: str, shape: list[int], strides: list[int], data: str = "NULL") -> str:
    filled = abi.tensor(None, dtype, shape, strides)
    extents = f"{_constant(tuple(filled.shape))}, {_constant(tuple(filled.strides))}"
    return f"{{{data}, OPSPEC_{dtype.upper()}, {filled.rank}, {filled.count}, {extents}}}"


def _body(check: Check) -> list[str]:
    """The statements of one call."""
    op, inputs, out = check.op, check.inputs(), check.out
    operands: list[tuple[str, np.ndarray | None, list[int], View | None]] = [
        (name, inputs[name], given.shape if given else [], given.view if given else None)
        for name, given in ((name, check.case.inputs.get(name)) for name in inputs)
    ]
    fill = np.array(poison(check.result_dtype, out.fill), f"u{np.dtype(check.result_dtype).itemsize}")
    fill = fill.repeat(2)  # For a 4-bit type, a whole byte.
    operands.append(("out", fill.view(check.result_dtype), out.shape or [], out.view))
    if sum(prod(shape) for _, _, shape, _ in operands) > _MAX_ELEMENTS:
        raise UsageError(f"{check.id} has over {_MAX_ELEMENTS:,} elements, too many for C source; use Python")

    values = abi.resolve(op, len(operands[0][2]), check.attrs)
    fields = {"struct_size": "sizeof args", **{name: _constant(value) for name, value in values.items()}}
    fields["caller"] = "&caller"
    arrays, placing = [], []
    for slot, (name, array, shape, view) in enumerate(operands):
        if array is None:
            fields[name] = _tensor("absent", [], [])
            continue
        layout = {"strides": row_major(shape), "offset": 0, **tensors.layout(view, shape)}
        fields[name] = _tensor(array.dtype.name, shape, layout["strides"])
        arrays.append(_array(name, array))
        placing += _placing(op, slot, name, array.dtype.name, layout["offset"])
    if op.variable_rows:
        arrays.append("int64_t rows = -1;")
        fields["out_rows"] = "&rows"
    declarations, wrong = _verdict(check)
    order = [field.name for field in abi.fields(op)]
    struct = [f"{abi.symbol(op)}_args args = {{", *(f"    .{name} = {fields[name]}," for name in order), "};"]
    call = [
        f"scratch_poison = {poison(check.result_dtype, 'scratch'):#x};",
        f"scratch_surround = {poison(check.result_dtype, 'out'):#x};",
        f"int status = {abi.symbol(op)}(&args);",
        "if (damaged()) return WRONG;",
        "if (status == OPSPEC_UNSUPPORTED) return DECLINED;",
        *(f"if ({condition}) return WRONG;" for condition in wrong),
        "return RIGHT;",
    ]
    return [*arrays, *declarations, *struct, *placing, *call]


def _placing(op: Operator, slot: int, name: str, dtype: str, offset: int) -> list[str]:
    role = {"out": "OUT", op.in_place: "IN_PLACE"}.get(name, "INPUT")
    around = poison("uint8" if dtype in NIBBLES else dtype, "out" if name == "out" else "input")
    axes = protocol.OFFERS[op.name]["axes"].get(name, "")
    return [
        f'int64_t {name}_offset = lay_out(&args.{name}, "{axes}", {offset});',
        f'place(&slots[side][{slot}], "{name}", {role}, &args.{name}, {name}_offset, {around:#x}, {name});',
    ]


def _verdict(check: Check) -> tuple[list[str], list[str]]:
    """Declarations, and the conditions under which the call was wrong."""
    if check.case.expect.refused:
        return [], ['unexpected("status", status, OPSPEC_INVALID)']
    want, bound = judge.expected(check), check.parsed.get("bound")
    shape = list(want.shape)
    if "ties" in check.parsed:  # Either of two values is the middle of them, within a half.
        bound = np.zeros(shape)
        bound.flat[check.parsed["ties"][:, 0]] = 0.5
        want = check.at_lower(want) + bound
    tensor = _tensor(want.dtype.name, shape, row_major(shape), "wanted")
    declarations = [_array("wanted", want), f"opspec_tensor want = {tensor};"]
    if bound is not None:
        declarations.append(_array("bound", np.broadcast_to(bound, shape)))
    wrong = ['unexpected("status", status, OPSPEC_OK)']
    wrong += [f'unexpected("*out_rows", rows, {shape[0]})'] if check.op.variable_rows else []
    rule = "BITS" if check.op.comparison.by_bits else "VALUES"
    if check.op.comparison.one_nan_pattern:
        rule = "BITS_OR_NAN"
    compare = f"differs(&args.out, &want, {rule}, {'NULL' if bound is None else 'bound'})"
    return declarations, [*wrong, compare]
