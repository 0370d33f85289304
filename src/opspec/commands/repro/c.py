"""A check as a C program that calls a function of opspec.h."""

import textwrap
from math import prod
from pathlib import Path
from string import Template
from typing import Any

import numpy as np

from opspec import UsageError
from opspec.adapters.native import abi, guard
from opspec.catalogue import tensors
from opspec.catalogue.checks import Check
from opspec.catalogue.schema import View
from opspec.judging import judge
from opspec.worker import poison, row_major

_MAX_ELEMENTS = 1 << 21  # Every value is spelled out, and a compiler needs gigabytes for more.
_LARGEST_PAGE = 1 << 16


def program(check: Check) -> str:
    functions, calls, room = [], [], 0
    for number, step in enumerate([*check.prelude, check], 1):
        name = "check" if step is check else f"earlier_call_{number}"
        try:
            lines, bytes_needed = _body(step)
        except NotImplementedError as error:
            if step is check:
                raise UsageError(f"{check.id}: {error}") from None
            continue
        room = max(room, bytes_needed)
        functions.append(
            f"static int {name}(int side) {{\n" + textwrap.indent("\n".join(lines), "    ") + "\n}"
        )
        calls.append(
            f"    if ({name}(0) || {name}(1)) return 1;" if step is check else f"    {name}(0), {name}(1);"
        )
    return Template(Path(__file__).with_name("program.c.in").read_text().rstrip()).substitute(
        guard=guard.GUARD_BYTES,
        room=(room // _LARGEST_PAGE + 1) * _LARGEST_PAGE,
        slots=len(check.op.operands) + 1,
        steps="\n\n".join(functions),
        id=_constant(check.id.encode()),
        calls="\n".join(calls),
    )


def _constant(value: Any) -> str:
    if isinstance(value, bytes):  # Escapes all that could end the string or form a trigraph.
        return (
            '"' + "".join(chr(b) if 32 <= b < 127 and b not in b'"\\?' else f"\\{b:03o}" for b in value) + '"'
        )
    return "{" + ", ".join(map(_constant, value)) + "}" if isinstance(value, tuple) else str(value)


def _array(name: str, array: np.ndarray) -> str:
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


def _body(check: Check) -> tuple[list[str], int]:
    """The statements of one call, and the bytes that its largest buffer takes."""
    op, inputs, out = check.op, check.inputs(), check.out
    operands: list[tuple[str, np.ndarray | None, list[int], View | None]] = [
        (name, inputs[name], given.shape if given else [], given.view if given else None)
        for name, given in ((name, check.case.inputs.get(name)) for name in inputs)
    ]
    fill = np.array(poison(check.result_dtype, out.fill), f"u{np.dtype(check.result_dtype).itemsize}")
    operands.append(("out", fill.view(check.result_dtype), out.shape or [], out.view))
    if sum(prod(shape) for _, _, shape, _ in operands) > _MAX_ELEMENTS:
        raise UsageError(f"{check.id} has over {_MAX_ELEMENTS:,} elements, too many for C source; use Python")

    values = abi.resolve(op, len(operands[0][2]), check.attrs)
    fields = {"struct_size": "sizeof args", **{name: _constant(value) for name, value in values.items()}}
    arrays, placing, failures, room = [], [], [], 0
    for slot, (name, array, shape, view) in enumerate(operands):
        if array is None:
            fields[name] = _tensor("absent", [], [])
            continue
        layout, is_out = (
            {"strides": row_major(shape), "offset": 0, **tensors.layout(view, shape)},
            name == "out",
        )
        fields[name] = _tensor(array.dtype.name, shape, layout["strides"])
        span = sum(max(n - 1, 0) * step for n, step in zip(shape, layout["strides"])) + 1
        room = max(room, (layout["offset"] + span) * array.itemsize)
        around = poison(array.dtype.name, "out" if is_out else "input")
        arrays.append(_array(name, array))
        where = f'side, {slot}, "{name}", &args.{name}, {layout["offset"]}'
        placing.append(f"place({where}, {around:#x}, {name}, {int(not is_out)});")
        failures.append(f"damaged(side, {slot}, {int(is_out or name == op.in_place)})")
    if op.variable_rows:
        arrays.append("int64_t rows = -1;")
        fields["out_rows"] = "&rows"
    declarations, wrong = _verdict(check)
    order = [field.name for field in abi.fields(op)]
    struct = [f"{abi.symbol(op)}_args args = {{", *(f"    .{name} = {fields[name]}," for name in order), "};"]
    call = f"int status = {abi.symbol(op)}(&args);"
    verdict = "return " + " ||\n       ".join([*failures, *wrong]) + ";"
    return [*arrays, *declarations, *struct, *placing, call, verdict], room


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
