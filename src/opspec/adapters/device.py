"""Carry an operand to a device with the poison around it, and back, so that the memory checks reach there.

    with carried(x, upload, download) as (memory, offset):
        launch(memory, offset, x.shape, x.strides)

It needs only NumPy, and suits any library that can copy bytes to its device.
"""

from __future__ import annotations

from contextlib import contextmanager
from typing import Any, Callable, Iterator, TypeVar

import numpy as np

Memory = TypeVar("Memory")

_ALIGNMENT = 64


@contextmanager
def carried(
    array: np.ndarray, upload: Callable[[np.ndarray], Memory], download: Callable[[Memory], Any]
) -> Iterator[tuple[Memory, int]]:
    """Gives the device's copy of the array's region, and the bytes from its start to the first element.

    `upload` copies a uint8 array to the device, and `download` returns those bytes. The array's strides
    hold in the copy. What the kernel changed there is changed here afterwards, where opspec looks for it.
    """
    host, offset = region(array)
    memory = upload(host)
    try:
        yield memory, offset
    finally:
        host[...] = read_back(download, memory)


def region(array: np.ndarray) -> tuple[np.ndarray, int]:
    """The bytes of an operand with its margins and gaps, and where among them its first element is."""
    owner = array.base if isinstance(array.base, np.ndarray) else array
    memory = np.frombuffer(owner.data, np.uint8)
    offset = array.ctypes.data - memory.ctypes.data
    # A device's allocation is aligned. With an aligned start here too, the operand keeps its alignment.
    skipped = min(-memory.ctypes.data % _ALIGNMENT, offset)
    return memory[skipped:], offset - skipped


def read_back(download: Callable[[Memory], Any], memory: Memory) -> Any:
    """A device that has faulted fails every later call. Exiting blames this check alone, as a crash."""
    try:
        return download(memory)
    except Exception as error:
        raise SystemExit(f"the device failed: {error}") from error
