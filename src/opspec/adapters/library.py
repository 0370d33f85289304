"""A shared library written against opspec.h, presented to the worker as a module."""

from __future__ import annotations

import ctypes
import inspect
import mmap
import os
import re
from difflib import get_close_matches
from typing import Any, Callable

import numpy as np

from opspec.adapters.native import abi, guard
from opspec.operators import OPERATORS, Operator


class Returned(Exception):
    """A C function gave no result. It raised nothing, so the worker's reply names no Python exception."""

    def __init__(self, status: str, message: str) -> None:
        super().__init__(message)
        self.opspec_reply = {"status": status, "message": message}


class Library:
    VARIANTS = guard.VARIANTS

    def __init__(self, path: str) -> None:
        guard.report_faults()
        self._library = ctypes.CDLL(os.path.abspath(path))
        self.VERSION = self._text("opspec_name")
        self.ALLOW = self._words("opspec_allow")
        self.DENSE = not self._number("opspec_views")
        self._alignment = self._number("opspec_align") or 1
        if not 1 <= self._alignment <= mmap.PAGESIZE or self._alignment & (self._alignment - 1):
            raise ImportError(f"OPSPEC_ALIGN({self._alignment}) is not a power of two up to {mmap.PAGESIZE}")
        if self._alignment > 1 and not self.DENSE:
            raise ImportError("a view starts at any element, so OPSPEC_VIEWS rules out OPSPEC_ALIGN")
        opted = self._words("opspec_opt_in")
        _require_known(opted)
        exported = [op for op in OPERATORS.values() if hasattr(self._library, abi.symbol(op))]
        with open(path, "rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as image:
            _require_exports(image, exported)
            for name in _other_names(image):  # So that a misspelt one can be pointed out.
                if hasattr(self._library, f"opspec_{name}"):
                    setattr(self, name, self._library[f"opspec_{name}"])
        for op in exported:
            setattr(self, op.name, _wrap(op, self._library[abi.symbol(op)], opted))

    def ALLOCATE(self, name: str, size: int, variant: str | None) -> tuple[np.ndarray, int]:
        return guard.allocate(size, variant, self._alignment)

    def _text(self, symbol: str) -> str:
        if not hasattr(self._library, symbol):
            return ""
        return ctypes.string_at(self._library[symbol]).decode(errors="replace")

    def _words(self, symbol: str) -> list[str]:
        return self._text(symbol).replace(",", " ").split()

    def _number(self, symbol: str) -> int:
        return ctypes.c_int32.in_dll(self._library, symbol).value if hasattr(self._library, symbol) else 0


def _opt_in_names(op: Operator, attribute: str) -> set[str]:
    return {attribute, f"{attribute}:{op.name}"}


def _require_known(opted: list[str]) -> None:
    pairs = [(op, a.name) for op in OPERATORS.values() for a in op.attributes if a.opt_in]
    for word in opted:
        if not any(word in _opt_in_names(op, name) for op, name in pairs):
            known = ", ".join(f"{name}:{op.name}" for op, name in pairs)
            raise ImportError(f"OPSPEC_OPT_IN names {word!r}, but this version of opspec has only {known}")


def _other_names(image: mmap.mmap) -> list[str]:
    names = {name.decode() for name in re.findall(rb"\0opspec_([a-z]\w+)(?=\0)", image)}
    return sorted(names - OPERATORS.keys() - {"name", "allow", "views", "align", "opt_in"})


def _require_exports(image: mmap.mmap, exported: list[Operator]) -> None:
    # In C++, a definition that differs from the header's compiles as an overload, under another name.
    for name in [abi.symbol(op) for op in OPERATORS.values() if op not in exported]:
        if image.find(f"_Z{len(name)}{name}".encode()) >= 0:
            raise ImportError(f"{name} has a C++ name; define it as `int {name}(const {name}_args *a)`")
    if not exported:
        nearest = [op for name in _other_names(image) for op in get_close_matches(name, OPERATORS, 1)]
        raise ImportError(
            f"the library exports no function of opspec.h, such as opspec_{[*nearest, *OPERATORS][0]}; "
            "check the spelling, and that it is neither static nor hidden"
        )


def _tensor(array: np.ndarray | None) -> abi.Tensor:
    if array is None:
        return abi.tensor(None, "absent", (), ())
    strides = [step // array.itemsize for step in array.strides]
    return abi.tensor(guard.address_of(array), array.dtype.name, array.shape, strides)


def _wrap(op: Operator, function: Any, opted: list[str]) -> Callable:
    struct = abi.struct(op)
    tensors = [*(operand.name for operand in op.operands), "out"]
    attributes = [a.name for a in op.attributes if not a.opt_in or _opt_in_names(op, a.name) & set(opted)]

    def call(**arguments: Any) -> np.ndarray:
        values = abi.resolve(op, arguments[tensors[0]].ndim, arguments)
        values.update((name, _tensor(arguments[name])) for name in tensors)
        rows = ctypes.c_int64(-1)
        if op.variable_rows:
            values["out_rows"] = ctypes.pointer(rows)
        guard.watched = {name: arguments[name] for name in tensors if arguments[name] is not None}
        status = function(ctypes.byref(struct(struct_size=ctypes.sizeof(struct), **values)))
        if status == abi.UNSUPPORTED:
            raise Returned("unsupported", "returned OPSPEC_UNSUPPORTED")
        if status == abi.INVALID:
            raise Returned("invalid", "returned OPSPEC_INVALID")
        if status != abi.OK:
            raise Returned("error", f"returned {status}, which is not OPSPEC_OK, _UNSUPPORTED or _INVALID")
        out = arguments["out"]
        if op.variable_rows and not 0 <= rows.value <= len(out):
            raise Returned("error", f"*out_rows is {rows.value}; it must be set, to at most {len(out)}")
        return out[: rows.value] if op.variable_rows else out

    # The worker hands a function only what its signature names.
    named = [inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY) for name in (*tensors, *attributes)]
    call.__signature__ = inspect.Signature(named)  # type: ignore[attr-defined]
    return call
