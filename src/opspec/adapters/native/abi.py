"""The C structs, derived from the operator records. The header, the adapter and C repros all use these."""

from __future__ import annotations

import ctypes
from math import prod
from typing import Any, Mapping, NamedTuple

from opspec.operators import REQUIRED, Attribute, Operand, Operator

VERSION = 2
MAX_RANK = 8
MAX_AXES = 3

# Compiled libraries hold these numbers, so they never change. A dtype's number is its place here.
DTYPES = (
    *("absent", "float16", "bfloat16", "float32", "float64"),
    *("int8", "uint8", "int16", "uint16", "int32", "int64", "bool"),
    *("float8_e4m3fn", "float8_e5m2", "int4", "uint4"),
)
# Far from 1 and -1, so that a kernel's own error code is never taken for one of them.
OK, UNSUPPORTED, INVALID = 0, 100, 101

Axes = ctypes.c_int64 * MAX_AXES
Extents = ctypes.c_int64 * MAX_RANK
Rows = ctypes.POINTER(ctypes.c_int64)


class Tensor(ctypes.Structure):
    _fields_ = (
        ("data", ctypes.c_void_p),
        ("dtype", ctypes.c_int32),
        ("rank", ctypes.c_int32),
        ("count", ctypes.c_int64),
        ("shape", Extents),
        ("strides", Extents),
    )


class List(ctypes.Structure):
    _fields_ = (("count", ctypes.c_int64), ("values", Extents))


Scratch = ctypes.CFUNCTYPE(ctypes.c_void_p, ctypes.c_int64)
Decline = ctypes.CFUNCTYPE(None, ctypes.c_char_p)


class Caller(ctypes.Structure):
    _fields_ = (("variant", ctypes.c_char_p), ("scratch", Scratch), ("decline", Decline))


CallerPointer = ctypes.POINTER(Caller)


class Field(NamedTuple):
    name: str
    ctype: Any
    doc: str


_SCALARS = {"int": ctypes.c_int64, "float": ctypes.c_double, "dtype": ctypes.c_int32, "text": ctypes.c_char_p}


def symbol(op: Operator) -> str:
    return f"opspec_{op.name}"


def _axis_arrays(attribute: Attribute) -> list[str]:
    """The per-axis arrays that hold an attribute. One that may be absent needs a count, so it has none."""
    if not attribute.per_axis or attribute.default is None:
        return []
    return (
        [attribute.name] if attribute.per_axis == 1 else [f"{attribute.name}_begin", f"{attribute.name}_end"]
    )


def fields(op: Operator) -> list[Field]:
    """In an order that a later parameter only extends: no field of a released header may move."""
    found = [Field("struct_size", ctypes.c_int64, "")]
    found += [_operand_field(operand) for operand in op.operands if operand.name not in op.added]
    found.append(Field("out", Tensor, "The result"))
    if op.variable_rows:
        found.append(
            Field("out_rows", Rows, "Set it to the number of rows written; out.shape[0] is the room")
        )
    for attribute in op.attributes:
        if _axis_arrays(attribute) and all(field.ctype is not Axes for field in found):
            found.append(Field("spatial_rank", ctypes.c_int64, "Number of spatial axes"))
        if attribute.name not in op.added:
            found += _attribute_fields(attribute)
    found.append(Field("caller", CallerPointer, "For OPSPEC_SCRATCH, _DECLINE and _VARIANT"))
    for later in sorted((p for p in op.parameters if p.name in op.added), key=lambda p: p.opt_in_since):
        found += [_operand_field(later)] if isinstance(later, Operand) else _attribute_fields(later)
    return found


def _doc(parameter: Operand | Attribute) -> str:
    return f"Opt-in. {parameter.doc}" if parameter.opt_in_since else parameter.doc


def _operand_field(operand: Operand) -> Field:
    return Field(operand.name, Tensor, _doc(operand) + ("; may be absent" if operand.optional else ""))


def _attribute_fields(attribute: Attribute) -> list[Field]:
    arrays, doc = _axis_arrays(attribute), _doc(attribute)
    if not arrays:
        return [Field(attribute.name, _SCALARS.get(attribute.kind, List), doc)]
    docs = [doc] if len(arrays) == 1 else ["Before each axis's first cell", "After each axis's last cell"]
    return [Field(name, Axes, text) for name, text in zip(arrays, docs)]


def struct(op: Operator) -> type[ctypes.Structure]:
    return type(f"{symbol(op)}_args", (ctypes.Structure,), {"_fields_": [field[:2] for field in fields(op)]})


def _filled(values: Any, length: int, filler: int) -> tuple[int, ...]:
    return (*values, *[filler] * (length - len(values)))


def tensor(address: int | None, dtype: str, shape: Any, strides: Any) -> Tensor:
    count = 0 if dtype == "absent" else prod(shape)
    shape_and_strides = _filled(shape, MAX_RANK, 1), _filled(strides, MAX_RANK, 0)
    return Tensor(address, DTYPES.index(dtype), len(shape), count, *shape_and_strides)


def resolve(op: Operator, first_rank: int, attrs: Mapping[str, Any]) -> dict[str, Any]:
    """The fields that come from attributes. Raises NotImplementedError for what a struct cannot hold."""
    axes = op.spatial_axes(first_rank, attrs)
    attrs = {**op.defaults(axes), **attrs}
    values: dict[str, Any] = {}
    for attribute in op.attributes:
        name, value, arrays = attribute.name, attrs[attribute.name], _axis_arrays(attribute)
        if arrays:
            _require(axes <= MAX_AXES, f"over {MAX_AXES} spatial axes")
            _require(len(value) == axes * len(arrays), "a list that does not fit the spatial axes")
            filler = 1 if attribute.default is REQUIRED else attribute.default
            values["spatial_rank"] = axes
            for part, array in enumerate(arrays):
                values[array] = _filled(value[part * axes : (part + 1) * axes], MAX_AXES, filler)
        elif attribute.kind == "ints":
            _require(len(value or ()) <= MAX_RANK, f"over {MAX_RANK} entries in {name}")
            values[name] = (-1 if value is None else len(value), _filled(value or (), MAX_RANK, 1))
        elif attribute.kind == "dtype":
            values[name] = DTYPES.index(value or "absent")
        elif attribute.kind == "text":
            _require("\0" not in value, f"a NUL in {name}")
            values[name] = value.encode()
        else:
            values[name] = attribute.neutral if value is None else value
    return values


def _require(fits: bool, what: str) -> None:
    if not fits:
        raise NotImplementedError(f"the C interface cannot express {what}")
