"""One call of a C function: the memory that it is lent beside its operands, and what it says back."""

from __future__ import annotations

import ctypes
from functools import partial

import numpy as np

from opspec.adapters.native import abi, guard
from opspec.adapters.native.declarations import Declarations
from opspec.worker import NIBBLES, Buffer, packed, poison, row_major, unpacked

_MALLOC_ALIGNMENT = 16
_MOST_SCRATCH = 1 << 32


class Call:
    def __init__(self, declared: Declarations, variant: str | None, out: np.ndarray, over_read: int) -> None:
        self.declared, self.variant, self.out, self.over_read = declared, variant, out, over_read
        self.buffers: list[Buffer] = []
        self.reason = self.mistake = ""
        guard.watched.clear()

    def tensor(self, name: str, array: np.ndarray | None) -> abi.Tensor:
        """The worker's array itself or, for a 4-bit type, a packed copy under the same guards."""
        if array is None:
            return abi.tensor(None, "absent", (), ())
        dtype = array.dtype.name
        if dtype in NIBBLES:
            data, spare = packed(array), 0 if name == "out" else self.over_read
            address = self._lend(name, "uint8", data.size, data, self.declared.alignment, spare)
            return abi.tensor(address, dtype, array.shape, row_major(list(array.shape)))
        guard.watched.append((name, array))
        strides = [step // array.itemsize for step in array.strides]
        return abi.tensor(guard.address_of(array), dtype, array.shape, strides)

    def scratch(self, size: int) -> int | None:
        """It is poisoned in the result's type, which is most likely what it will hold."""
        dtype = self.out.dtype
        if size % dtype.itemsize or dtype.name in NIBBLES:
            dtype = np.dtype(np.uint8)
        if not 0 <= size <= _MOST_SCRATCH:
            self.mistake = f"asked for {size:,} bytes of scratch; the limit is {_MOST_SCRATCH:,}"
            return None
        alignment, fill = max(self.declared.alignment, _MALLOC_ALIGNMENT), poison(dtype.name, "scratch")
        return self._lend("scratch", dtype.name, size // dtype.itemsize, fill, alignment)

    def _lend(
        self, name: str, dtype: str, count: int, bits: np.ndarray | int, alignment: int, spare: int = 0
    ) -> int:
        allocate = partial(guard.allocate, alignment=alignment, margin=self.declared.margin)
        buffer = Buffer(name, {"dtype": dtype, "shape": [count]}, self.variant, allocate, spare)
        buffer.fill(bits)
        self.buffers.append(buffer)
        guard.watched.append((name, buffer.array))
        return guard.address_of(buffer.array)

    def damage(self) -> dict | None:
        """The reply for the first thing that the function did wrong with what it was lent."""
        if self.mistake:
            return {"status": "error", "message": self.mistake}
        return next(filter(None, (buffer.damage(None) for buffer in self.buffers)), None)

    def unpack_out(self) -> None:
        for buffer in self.buffers:
            if buffer.name == "out":
                dtype = self.out.dtype.name
                self.out[...] = unpacked(buffer.bits, dtype, list(self.out.shape)).view(dtype)


class Caller:
    """The other end of `a->caller`. It serves one call after another, as callbacks are slow to make."""

    def __init__(self) -> None:
        self.struct = abi.Caller(b"", abi.Scratch(self._scratch), abi.Decline(self._decline))

    def serving(self, call: Call, own_variant: str) -> ctypes._Pointer[abi.Caller]:
        self.call, self.struct.variant = call, own_variant.encode()
        return ctypes.pointer(self.struct)

    def _scratch(self, size: int) -> int | None:
        return self.call.scratch(size)

    def _decline(self, reason: bytes | None) -> None:
        self.call.reason = (reason or b"").decode(errors="replace")
