"""What a library exports and declares, and the mistakes in that which would otherwise go unseen."""

from __future__ import annotations

import ctypes
import mmap
import re
from difflib import get_close_matches

from opspec.adapters.native import abi
from opspec.operators import OPERATORS, Operator

_SYMBOLS = {"name", "allow", "views", "align", "opt_in", "order", "variants", "margins"}
_MARGIN_STEP, _WIDEST_MARGIN = 256, 1 << 20  # A device's allocations are aligned to the first.


class Declarations:
    def __init__(self, library: ctypes.CDLL) -> None:
        self._library = library
        self.name, self.order = self._text("opspec_name"), self._text("opspec_order")
        self.allow, self.opt_in = self._words("opspec_allow"), self._words("opspec_opt_in")
        self.variants = self._words("opspec_variants")
        self.views = bool(self._number("opspec_views"))
        self.alignment, self.margin = self._number("opspec_align") or 1, self._number("opspec_margins")
        if not 1 <= self.alignment <= mmap.PAGESIZE or self.alignment & (self.alignment - 1):
            raise ImportError(f"OPSPEC_ALIGN({self.alignment}) is not a power of two up to {mmap.PAGESIZE}")
        if self.alignment > 1 and self.views:
            raise ImportError("a view starts at any element, so OPSPEC_VIEWS rules out OPSPEC_ALIGN")
        step = max(_MARGIN_STEP, self.alignment)
        if hasattr(library, "opspec_margins") and self.margin not in range(step, _WIDEST_MARGIN + 1, step):
            rule = f"a multiple of {step}, from {step} to {_WIDEST_MARGIN}"
            raise ImportError(f"OPSPEC_MARGINS({self.margin}) is not {rule}")

    def _text(self, symbol: str) -> str:
        if not hasattr(self._library, symbol):
            return ""
        return ctypes.string_at(self._library[symbol]).decode(errors="replace")

    def _words(self, symbol: str) -> list[str]:
        return self._text(symbol).replace(",", " ").split()

    def _number(self, symbol: str) -> int:
        return ctypes.c_int32.in_dll(self._library, symbol).value if hasattr(self._library, symbol) else 0


def other_names(image: mmap.mmap) -> list[str]:
    """Of what the file calls `opspec_NAME` and the header does not."""
    names = {name.decode() for name in re.findall(rb"\0opspec_([a-z]\w+)(?=\0)", image)}
    return sorted(names - OPERATORS.keys() - _SYMBOLS)


def require_exports(image: mmap.mmap, exported: list[Operator]) -> None:
    # In C++, a definition that differs from the header's compiles as an overload, under another name.
    for name in [abi.symbol(op) for op in OPERATORS.values() if op not in exported]:
        if image.find(f"_Z{len(name)}{name}".encode()) >= 0:
            raise ImportError(f"{name} has a C++ name; define it as `int {name}(const {name}_args *a)`")
    if not exported:
        nearest = [op for name in other_names(image) for op in get_close_matches(name, OPERATORS, 1)]
        raise ImportError(
            f"the library exports no function of opspec.h, such as opspec_{[*nearest, *OPERATORS][0]}; "
            "check the spelling, and that it is neither static nor hidden"
        )
