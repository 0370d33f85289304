"""Put operands against guard pages, and say which operand a memory fault was next to."""

from __future__ import annotations

import ctypes
import faulthandler
import mmap
import os
import platform
import signal
import sys
import threading

import numpy as np

#: Which end of every buffer touches a guard. The harness makes each call once with each.
PLACINGS = ("guard-after", "guard-before")
GUARD_BYTES = 1 << 22

#: The buffers of the call in progress, with their names.
watched: list[tuple[str, np.ndarray]] = []

_libc = ctypes.CDLL(None, use_errno=True)
_libc.mprotect.argtypes = (ctypes.c_void_p, ctypes.c_size_t, ctypes.c_int)


def address_of(array: np.ndarray) -> int:
    return array.__array_interface__["data"][0]


def allocate(
    name: str, size: int, variant: str | None, alignment: int, margin: int
) -> tuple[np.ndarray, int]:
    """Whole pages between two guards, and where `size` bytes must start for their margin to touch one."""
    usable = max(-(-(size + 2 * margin) // mmap.PAGESIZE), 1) * mmap.PAGESIZE
    region = mmap.mmap(-1, usable + 2 * GUARD_BYTES, mmap.MAP_PRIVATE)
    memory = np.frombuffer(region, np.uint8, usable, GUARD_BYTES)
    for guard in (address_of(memory) - GUARD_BYTES, address_of(memory) + usable):
        if _libc.mprotect(guard, GUARD_BYTES, 0):
            raise OSError(ctypes.get_errno(), "cannot make a guard page")
    if variant and variant.endswith("guard-before"):
        return memory, margin
    return memory, (usable - margin - size) // alignment * alignment


def describe(verb: str, address: int) -> str:
    for name, array in watched:
        span = sum((n - 1) * step for n, step in zip(array.shape, array.strides)) + array.itemsize
        start = address_of(array)
        end = start + (span if array.size else 0)
        for side, distance in (("before the start", start - 1 - address), ("past the end", address - end)):
            if 0 <= distance < GUARD_BYTES:
                where = f"{distance // array.itemsize + 1} element(s) {side} of {name}"
                return f"overrun: {verb} {where} [memory.bounds]"
    return f"{verb} the address {address:#x}, which is near no operand"


# The rest is Linux's signal interface, as on x86-64 and AArch64. Python's `signal` gives no address.
_SA_SIGINFO, _SA_ONSTACK, _SI_KERNEL = 4, 0x08000000, 0x80
_X86_ERROR_CODE, _X86_WRITE = 192, 2  # Where a ucontext_t holds the page fault's code, and a bit of it.


class _Info(ctypes.Structure):
    _fields_ = (("signal_and_errno", ctypes.c_int * 2), ("code", ctypes.c_int), ("address", ctypes.c_size_t))


_Handler = ctypes.CFUNCTYPE(None, ctypes.c_int, ctypes.POINTER(_Info), ctypes.c_void_p)


class _Action(ctypes.Structure):
    _fields_ = (
        ("handler", _Handler),
        ("mask", ctypes.c_ubyte * 128),
        ("flags", ctypes.c_int),
        ("restorer", ctypes.c_void_p),
    )


class _Stack(ctypes.Structure):
    _fields_ = (("base", ctypes.c_void_p), ("flags", ctypes.c_int), ("size", ctypes.c_size_t))


_MACHINE = platform.machine()
_stack = ctypes.create_string_buffer(1 << 18)  # For the handler, as the fault may be a full stack.
_previous: list[_Action] = []
_one_thread = threading.Lock()


@_Handler
def _on_fault(number: int, pointer: ctypes._Pointer[_Info], context: int) -> None:
    """Print one line and step aside. The instruction then faults again, for a sanitizer or for good."""
    info = pointer.contents
    with _one_thread:
        if _previous:
            try:
                os.write(2, f"\nopspec: {_cause(info, context)}\n".encode())
            finally:
                _libc.sigaction(number, ctypes.byref(_previous.pop()), None)
    if info.code <= 0:  # Sent by a program, so no instruction will repeat it.
        _libc["raise"](number)


def _cause(info: _Info, context: int) -> str:
    if info.code <= 0:
        return "SIGSEGV was sent by a program"
    if info.code == _SI_KERNEL:
        return "a wild pointer, or a vector instruction that needs more alignment (see OPSPEC_ALIGN)"
    if _MACHINE != "x86_64":
        return describe("touched", info.address)
    wrote = ctypes.c_uint64.from_address(context + _X86_ERROR_CODE).value & _X86_WRITE
    return describe("wrote" if wrote else "read", info.address)


def report_faults() -> None:
    """Call this before loading a library, so that a handler of the library's own comes first."""
    if _previous or sys.platform != "linux" or _MACHINE not in ("x86_64", "aarch64"):
        return
    # Python's handler would raise the signal anew, which hides the faulting line from a sanitizer.
    faulthandler.disable()
    _libc.sigaltstack(ctypes.byref(_Stack(ctypes.addressof(_stack), 0, len(_stack))), None)
    _previous.append(_Action())
    action = _Action(handler=_on_fault, flags=_SA_SIGINFO | _SA_ONSTACK)
    _libc.sigaction(signal.SIGSEGV, ctypes.byref(action), ctypes.byref(_previous[0]))
