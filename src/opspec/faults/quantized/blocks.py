"""Faults of blocked quantisation: an element gets another block's scale, or a blocked loop differs."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from math import prod
from typing import Any

import numpy as np

from opspec.faults.call import Array, Call, put, to_bits
from opspec.faults.common.memory import LAYOUT
from opspec.faults.common.sizes import LOW, TAILS
from opspec.faults.common.state import cached
from opspec.faults.declaration import STALE, Function, declare_repair, fault
from opspec.faults.problem import Problem
from opspec.faults.views import dense
from opspec.operators.arithmetic import widen
from opspec.operators.groups import LINEAR
from opspec.operators.quantization import along, blocked_shape

SCALES, FAST, ORDER = "zero points and scales", "fast paths", "axis order"


def _blocked(p: Problem) -> bool:
    return p.attrs["block_size"] > 0 and prod(p.shape) > 0


def _block_fault(name: str, kind: str, ops: tuple[str, ...] = LINEAR) -> Callable[[Function], Function]:
    return fault(name, kind, ops, when=_blocked, opt_in=True)


def _vectors(c: Call) -> dict[str, Array]:
    """The scale, and the zero point if there is one."""
    return {name: operand for name, operand in c.operands.items() if name != "x"}


@dataclass
class Loops:
    """A blocked call as a kernel's three loops: over the axes before the blocked one, it, and those after."""

    outer: Array
    along: Array
    inner: Array
    size: int
    blocks: int

    @classmethod
    def of(cls, c: Call) -> "Loops":
        axis, size = c["axis"] % len(c.shape), c["block_size"]
        extents = prod(c.shape[:axis]), c.shape[axis], prod(c.shape[axis + 1 :])
        outer, along, inner = np.indices(extents)
        return cls(outer, along, inner, size, -(-c.shape[axis] // size))

    @property
    def length(self) -> int:
        return self.along.shape[1]

    @property
    def width(self) -> int:
        return self.inner.shape[2]

    def index(self, block: Array | None = None) -> Array:
        """Each element's index in the flat scales."""
        block = self.along // self.size if block is None else block
        return (self.outer * self.blocks + block) * self.width + self.inner


def _declare_index(name: str, kind: str, wrong: Callable[[Loops], Array]) -> None:
    @_block_fault(name, kind)
    def _(c: Call) -> Array:
        index = wrong(Loops.of(c)).reshape(c.shape)
        return c.run(block_size=1, **{n: v.ravel().take(index, mode="clip") for n, v in _vectors(c).items()})


def _vector_of(lanes: int) -> Callable[[Loops], Array]:
    return lambda k: k.index(k.along // lanes * lanes // k.size) if k.width == 1 else k.index()


_declare_index(
    "the block size worked out from the shapes",
    SCALES,
    lambda k: k.index(k.along // -(-k.length // k.blocks)),
)
_declare_index("the blocks interleaved", SCALES, lambda k: k.index(k.along % k.blocks))
_declare_index(
    "the short last block given the scale of the one before",
    TAILS,
    lambda k: k.index(np.minimum(k.along // k.size, max(k.length // k.size - 1, 0))),
)
_declare_index(
    "the blocks in a row counted by rounding down",
    TAILS,
    lambda k: replace(k, blocks=k.length // k.size).index(),
)
_declare_index(
    "blocks run on across the end of a row",
    SCALES,
    lambda k: (k.outer * k.length + k.along) // k.size * k.width + k.inner,
)
_declare_index(
    "the first row's blocks used for every row", SCALES, lambda k: replace(k, outer=0 * k.outer).index()
)
_declare_index(
    "the first row's blocks used for every row, when the axis is in the middle",
    ORDER,
    lambda k: replace(k, outer=k.outer * (k.width == 1)).index(),
)
_declare_index("a block's scale shared by the axes after it", ORDER, lambda k: k.index() - k.inner)
_declare_index(
    "the scales read with the blocks innermost",
    ORDER,
    lambda k: (k.outer * k.width + k.inner) * k.blocks + k.along // k.size,
)
_declare_index(
    "a shift in place of the division by the block size",
    FAST,
    lambda k: k.index(k.along >> k.size.bit_length() - 1),
)
_declare_index("a vector of 8 given the scale of its first block", FAST, _vector_of(8))
_declare_index("a vector of 32 given the scale of its first block", FAST, _vector_of(32))
_declare_index(
    "the scale advanced every 32 elements in larger blocks",
    FAST,
    lambda k: k.index(k.along // min(k.size, 32)),
)
_declare_index(
    "the scales of the first 64 columns used for the later ones",
    LOW,
    lambda k: replace(k, inner=k.inner % 64).index(),
)
_declare_index("the index of a block kept in 8 bits", LOW, lambda k: k.index() % 256)


@_block_fault("the short last block lost", TAILS)
def _(c: Call) -> Array:
    loops = Loops.of(c)
    return put(c.right, (loops.along >= loops.length // loops.size * loops.size).reshape(c.shape))


@_block_fault("a block longer than its axis lost", "degenerate sizes")
def _(c: Call) -> Array | None:
    return np.zeros_like(c.right) if c["block_size"] > c.shape[c["axis"]] else None


@_block_fault("the scales of blocks read as if contiguous", LAYOUT)
def _(c: Call) -> Array:
    name = c.op.operands[1].name
    return c.run(**{name: dense(c[name])})


@_block_fault("a row's first zero point used for all its blocks", SCALES)
def _(c: Call) -> Array | None:
    name = c.op.operands[2].name
    if name not in c.operands:
        return None
    return c.run(**{name: np.broadcast_to(c[name].take([0], c["axis"]), c[name].shape)})


@_block_fault("the scale of a block narrowed to bfloat16", "hidden precision change", ("dequantize_linear",))
def _(c: Call) -> Array:
    return c.run(x_scale=c.rounded(to_bits(widen(c["x_scale"]), 8)))


def _declare_quotient(name: str, last_axis: bool, wrong: Callable[[Array], Array]) -> None:
    where = "the last axis" if last_axis else "an earlier axis"

    @_block_fault(f"{name}, in blocks along {where}", "rounding to integers", ("quantize_linear",))
    def _(c: Call) -> Array | None:
        if (Loops.of(c).width == 1) != last_axis:
            return None
        quotient = widen(c["x"]) / widen(along(c["y_scale"], c.shape, c["axis"], c["block_size"]))
        return c.run(x=wrong(quotient), y_scale=np.ones(c["y_scale"].shape))


for _last_axis in (True, False):
    _declare_quotient("ties rounded away from zero", _last_axis, lambda q: q * (1 + 2.0**-40))
    _declare_quotient("a huge quotient made negative", _last_axis, lambda q: np.where(q > 2**31, -q, q))


@fault("a plan cached without the block size in its key", STALE, LINEAR, opt_in=True)
def _(c: Call) -> Array:
    return c.run(block_size=cached(c, [c.shapes, c["axis"]], c["block_size"]))


def _declare_unchecked(name: str, lets_through: Callable[[tuple, tuple, int], bool]) -> None:
    """`lets_through` gets the scales' shape, the right one and the axis."""

    def repair(c: Call) -> dict[str, Any]:
        if c["block_size"] <= 0 or not -len(c.shape) <= c["axis"] < len(c.shape):
            return {}
        wanted = blocked_shape(c.shape, c["axis"], c["block_size"])
        fitted = {n: np.resize(v, wanted) for n, v in _vectors(c).items()}
        return fitted if all(lets_through(v.shape, wanted, c["axis"]) for v in _vectors(c).values()) else {}

    declare_repair(name, LINEAR, repair, opt_in=True)


_declare_unchecked(
    "too few blocks not refused", lambda got, want, axis: got[:axis] == want[:axis] and got < want
)
_declare_unchecked(
    "too many blocks not refused", lambda got, want, axis: got[:axis] == want[:axis] and got > want
)
_declare_unchecked(
    "only the blocked axis of the scales checked", lambda got, want, axis: got[axis:] == want[axis:]
)
_declare_unchecked(
    "only the number of the blocks' scales checked", lambda got, want, axis: prod(got) == prod(want)
)
declare_repair(
    "a negative block size taken as its magnitude",
    LINEAR,
    lambda c: {"block_size": abs(c["block_size"])},
    opt_in=True,
)
declare_repair(
    "an axis out of range wraps around, with blocks",
    LINEAR,
    lambda c: {"axis": c["axis"] % len(c.shape)} if c["block_size"] else {},
    opt_in=True,
)
