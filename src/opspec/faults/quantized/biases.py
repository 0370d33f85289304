"""Faults in the int32 bias of the requantising products."""

from collections.abc import Callable, Sequence

import numpy as np

from opspec.faults.call import Array, Call, put
from opspec.faults.common.state import cached
from opspec.faults.declaration import STALE, Function, fault
from opspec.faults.quantized.product import (
    QLINEAR_CONVS,
    bias,
    bias_name,
    biased,
    factors,
    finish,
    has_one_row,
    multiplier,
    narrowed,
    product,
    wrapped,
    zero_point,
)
from opspec.faults.views import dense
from opspec.operators.groups import MATMULS, REQUANTIZING

AXIS, NARROW, MATMUL = "bias axis", "narrow accumulators", ["qlinear_matmul"]


def bias_fault(name: str, kind: str, ops: Sequence[str] = REQUANTIZING) -> Callable[[Function], Function]:
    """For calls with a bias. A convolution's must be caught without the opt-in cases."""

    def declare(function: Function) -> Function:
        for opt_in in (False, True):
            if group := [op for op in ops if (op in MATMULS) == opt_in]:
                fault(name, kind, group, when=lambda p: bias_name(p) in p.shapes, opt_in=opt_in)(function)
        return function

    return declare


def _sums(c: Call) -> Array:
    return product(c).sums.reshape(c.right.shape)


def _with_bias(c: Call, wrong: Array) -> Array:
    """The result, had this been added to the sums."""
    return narrowed(c, (_sums(c) + wrong) * multiplier(c))


@bias_fault("the bias added after scaling", AXIS)
def _(c: Call) -> Array:
    return narrowed(c, biased(c, _sums(c) * multiplier(c)))


@bias_fault("the bias scaled and rounded by itself", AXIS)
def _(c: Call) -> Array:
    return narrowed(c, np.rint(_sums(c) * multiplier(c)) + np.rint(bias(c) * multiplier(c)))


@bias_fault("the bias scaled by the first channel's multiplier", AXIS)
def _(c: Call) -> Array:
    return narrowed(c, _sums(c) * multiplier(c) + bias(c) * np.ravel(multiplier(c))[0])


@bias_fault("the bias restarts in each group", AXIS, QLINEAR_CONVS)
def _(c: Call) -> Array:
    return c.run(b=np.resize(c["b"][: len(c["b"]) // c.groups], c["b"].shape))


@bias_fault("the sum converted to float32 before the bias", NARROW)
def _(c: Call) -> Array:
    return finish(c, _sums(c).astype(np.float32).astype(np.float64))


def _declare_values(name: str, kind: str, wrong: Callable[[Array], Array], ops: Sequence[str]) -> None:
    @bias_fault(name, kind, ops)
    def _(c: Call) -> Array:
        return c.run(**{bias_name(c): wrong(c[bias_name(c)]).astype(np.int32)})


_declare_values("the bias passed through float32", NARROW, lambda b: b.astype(np.float32), REQUANTIZING)
_declare_values("the bias held in 16 bits", NARROW, lambda b: wrapped(b, 16), REQUANTIZING)
_declare_values("the bias held in 24 bits", NARROW, lambda b: wrapped(b, 24), REQUANTIZING)
_declare_values("the bias limited to 2^30", NARROW, lambda b: b.clip(-(2**30), 2**30), REQUANTIZING)
_declare_values("the bias ignored", AXIS, np.zeros_like, REQUANTIZING)
_declare_values("the first column's bias used for all", AXIS, lambda b: put(b, ..., b[0]), MATMUL)
_declare_values("the bias read as if contiguous", "memory layout", dense, MATMUL)


def _declare_tail(block: int) -> None:
    def lost(b: Array) -> Array:
        return put(b, np.s_[len(b) // block * block or len(b) :])

    _declare_values(
        f"no bias after the last full block of {block} channels", "vector tails", lost, REQUANTIZING
    )


def _declare_restart(block: int, kind: str) -> None:
    name = f"the bias restarts every {block:,} columns"
    _declare_values(name, kind, lambda b: np.resize(b[:block], b.shape), MATMUL)


def _declare_repeat(block: int) -> None:
    @bias_fault(f"the bias added for each block of {block:,} terms", AXIS)
    def _(c: Call) -> Array:
        return _with_bias(c, bias(c) * -(-product(c).a.shape[-1] // block))


for _block in (4, 16, 32):
    _declare_tail(_block)
for _block in (16, 256, 1024):
    _declare_restart(_block, "low size thresholds")
_declare_restart(65536, "sizes past 2^16")
for _block in (256, 1024, 4096):
    _declare_repeat(_block)


@bias_fault("the bias lost when the input's zero point is 0", "fast paths")
def _(c: Call) -> Array | None:
    return None if zero_point(c, factors(c)[0]).any() else c.run(**{bias_name(c): None})


@bias_fault("the bias runs down the rows", AXIS, MATMUL)
def _(c: Call) -> Array | None:
    square = c["a"].ndim > 1 and c["a"].shape[-2] == len(c["bias"])
    return _with_bias(c, c["bias"][:, None]) if square else None


@bias_fault("the bias added to the first matrix only", "batch", MATMUL)
def _(c: Call) -> Array | None:
    return put(c.run(bias=None), np.s_[:1], c.right[:1]) if c.right.ndim > 2 else None


@bias_fault("no bias in the rows after the last full tile of 4", "vector tails", MATMUL)
def _(c: Call) -> Array | None:
    if c["a"].ndim < 2 or c["a"].shape[-2] < 4:
        return None
    tiles = np.s_[..., : c["a"].shape[-2] // 4 * 4, :]
    return put(c.run(bias=None), tiles, c.right[tiles])


@bias_fault("the one-row shortcut forgets the bias", "fast paths", MATMUL)
def _(c: Call) -> Array | None:
    return c.run(bias=None) if has_one_row(c) else None


@bias_fault("the one-column shortcut forgets the bias", "fast paths", MATMUL)
def _(c: Call) -> Array | None:
    return c.run(bias=None) if len(c["bias"]) == 1 else None


def _declare_routine(routine: str, takes: Callable[[Call], bool]) -> None:
    @bias_fault(
        f"the bias held in 16 bits after the last full block of 16 columns, {routine}", NARROW, MATMUL
    )
    def _(c: Call) -> Array | None:
        tail = np.s_[len(c["bias"]) // 16 * 16 or len(c["bias"]) :]
        return c.run(bias=put(c["bias"], tail, wrapped(c["bias"][tail], 16))) if takes(c) else None

    @bias_fault(f"the bias held in 24 bits {routine}", NARROW, MATMUL)
    def _(c: Call) -> Array | None:
        return _with_bias(c, wrapped(bias(c), 24)) if takes(c) else None

    @bias_fault(f"the bias added twice past 1,024 terms, {routine}", AXIS, MATMUL)
    def _(c: Call) -> Array | None:
        return _with_bias(c, 2 * bias(c)) if takes(c) and c.shape[-1] > 1024 else None


_declare_routine("in the one-row shortcut", has_one_row)
_declare_routine("with scales per column", lambda c: c["b_scale"].size > 1)
_declare_routine("in one row with scales per column", lambda c: has_one_row(c) and c["b_scale"].size > 1)
_declare_routine("with uint8", lambda c: c.dtype == "uint8")


@bias_fault("the one-column shortcut holds the bias in 16 bits", NARROW, MATMUL)
def _(c: Call) -> Array | None:
    return _with_bias(c, wrapped(bias(c), 16)) if len(c["bias"]) == 1 else None


@fault("the bias kept with the packed weights", STALE, MATMUL, opt_in=True)
def _(c: Call) -> Array:
    given = None if c["bias"] is None else np.copy(c["bias"])
    return c.run(bias=cached(c, [c["b"].shape, c["b"].tobytes()], given))
