"""A shared library written against opspec.h, presented to the worker as a module."""

from __future__ import annotations

import ctypes
import inspect
import mmap
import os
from functools import partial
from typing import Any, Callable

import numpy as np

from opspec.adapters.native import abi, guard
from opspec.adapters.native.caller import Call, Caller
from opspec.adapters.native.declarations import Declarations, other_names, require_exports
from opspec.operators import OPERATORS, Operator
from opspec.worker import is_listed


class Returned(Exception):
    """A C function gave no result. It raised nothing, so the worker's reply names no Python exception."""

    def __init__(self, status: str, message: str, **more: str) -> None:
        super().__init__(message)
        self.opspec_reply = {"status": status, "message": message, **more}


class Library:
    def __init__(self, path: str) -> None:
        guard.report_faults()
        library = ctypes.CDLL(os.path.abspath(path))
        exported = [op for op in OPERATORS.values() if hasattr(library, abi.symbol(op))]
        with open(path, "rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as image:
            require_exports(image, exported)
            for name in other_names(image):  # So that a misspelt one can be pointed out.
                if hasattr(library, f"opspec_{name}"):
                    setattr(self, name, library[f"opspec_{name}"])

        declared = Declarations(library)
        variants = _variants(declared)
        self.VERSION, self.ALLOW, self.VARIANTS = declared.name, declared.allow, list(variants)
        self.OPSPEC_ORDER, self.DENSE = declared.order, not declared.views
        self.OPSPEC_OPT_IN = declared.opt_in + [op.name for op in exported if op.common_name]
        self.ALLOCATE = partial(guard.allocate, alignment=declared.alignment, margin=declared.margin)
        for op in exported:
            setattr(self, op.name, _wrap(op, library[abi.symbol(op)], declared, variants))


def _variants(declared: Declarations) -> dict[str, str]:
    """The ways in which each call is made, each with the library's own name for it."""
    if declared.margin:  # Both sides of a buffer are watched at once.
        return {own: own for own in declared.variants}
    names = declared.variants or [""]
    return {f"{own} {placing}".strip(): own for own in names for placing in guard.PLACINGS}


def _wrap(op: Operator, function: Any, declared: Declarations, variants: dict[str, str]) -> Callable:
    struct, caller = abi.struct(op), Caller()
    tensors = [*(operand.name for operand in op.operands), "out"]

    def wrapper(variant: str | None, opspec_over_read: int, **arguments: Any) -> np.ndarray:
        out, rows = arguments["out"], ctypes.c_int64(-1)
        call = Call(declared, variant, out, opspec_over_read)
        values = abi.resolve(op, arguments[tensors[0]].ndim, arguments)
        values.update((name, call.tensor(name, arguments.get(name))) for name in tensors)
        values["caller"] = caller.serving(call, variants.get(variant or "", ""))
        if op.variable_rows:
            values["out_rows"] = ctypes.pointer(rows)
        _require_ok(function(ctypes.byref(struct(struct_size=ctypes.sizeof(struct), **values))), call)
        call.unpack_out()
        if op.variable_rows and not 0 <= rows.value <= len(out):
            raise Returned("error", f"*out_rows is {rows.value}; it must be set, to at most {len(out)}")
        return out[: rows.value] if op.variable_rows else out

    # The worker hands a function only what its signature names.
    taken = [
        p.name for p in op.parameters if not p.opt_in_since or is_listed(p.name, op.name, declared.opt_in)
    ]
    names = [*taken, "out", "variant", "opspec_over_read"]
    named = [inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY) for name in names]
    wrapper.__signature__ = inspect.Signature(named)  # type: ignore[attr-defined]
    return wrapper


def _require_ok(status: int, call: Call) -> None:
    if damage := call.damage():
        raise Returned(**damage)
    if status == abi.UNSUPPORTED:
        raise Returned("unsupported", call.reason or "returned OPSPEC_UNSUPPORTED")
    if status == abi.INVALID:
        raise Returned("invalid", "returned OPSPEC_INVALID")
    if status != abi.OK:
        raise Returned("error", f"returned {status}, which is not OPSPEC_OK, _UNSUPPORTED or _INVALID")
