"""Random valid calls of a 2-D conv, to tell whether a mutant ever differs from the kernel.

They share nothing with the catalogue's generators, and are drawn with the kernel's blocks and shortcuts in
view. So they can show what the catalogue misses.
"""

import ctypes
from collections.abc import Iterator
from dataclasses import dataclass
from math import prod
from operator import gt
from pathlib import Path
from random import Random

import numpy as np

from opspec.adapters.native import abi, guard
from opspec.operators import OPERATORS
from opspec.worker import row_major

Pair = tuple[int, int]

_BLOCKS = _CHANNELS, _TERMS, _POSITIONS = 64, 256, 512
# How many calls, the most work for each, and how many of the three axes must pass their block.
_TIERS = ((2000, 20_000, 0), (500, 200_000, 0), (380, 600_000, 1), (100, 10**7, 2), (20, 5 * 10**7, 3))
COUNT = sum(count for count, _, _ in _TIERS)
_POOL = 1 << 20  # Elements for each operand.
_MARGIN = 256  # Elements beside `out` that are watched for stray writes.
_ARGUMENTS = abi.struct(OPERATORS["conv"])


@dataclass(frozen=True)
class Call:
    batch: int
    groups: int
    in_channels: int  # Of one group, as is out_channels.
    out_channels: int
    image: Pair
    kernel: Pair
    strides: Pair
    dilations: Pair
    begins: Pair
    ends: Pair
    bias: bool

    def shapes(self) -> dict[str, list[int]]:
        axes = zip(self.image, self.begins, self.ends, self.dilations, self.kernel, self.strides)
        positions = [(size + begin + end - d * (k - 1) - 1) // s + 1 for size, begin, end, d, k, s in axes]
        channels = self.groups * self.out_channels
        return {
            "x": [self.batch, self.groups * self.in_channels, *self.image],
            "w": [channels, self.in_channels, *self.kernel],
            "out": [self.batch, channels, *positions],
        } | ({"bias": [channels]} if self.bias else {})

    def attrs(self) -> dict:
        pads = self.begins + self.ends
        return {"strides": self.strides, "pads": pads, "dilations": self.dilations, "groups": self.groups}

    def product(self) -> tuple[int, int, int]:
        """The channels, terms and positions of one group's matrix product."""
        return self.out_channels, self.in_channels * prod(self.kernel), prod(self.shapes()["out"][2:])

    def work(self) -> int:
        """Unfolding costs about as much as 16 more channels."""
        channels, terms, positions = self.product()
        return self.batch * self.groups * (channels + 16) * terms * positions


def _extent(dice: Random, block: int) -> int:
    """Tiny, within a block, at the edge of one or two, or anywhere up to the third. Seldom, many blocks."""
    if dice.random() < 0.05:
        return dice.randint(3 * block, 16 * block)
    at_edge = block * dice.randint(1, 2) + dice.randint(-1, 1)
    return dice.choice([dice.randint(1, 4), dice.randint(1, 20), at_edge, dice.randint(1, block * 5 // 2)])


def _draw(dice: Random) -> Call:
    """A shortcut's layer or any other, in which each attribute strays from the plain value now and then."""
    kind = dice.choice(["pointwise", "depthwise", "general"])
    chance = {"pointwise": 0.08, "depthwise": 0.12, "general": 0.5}[kind]

    def pair(plain: int, low: int, high: int, chance: float = chance) -> Pair:
        rows, columns = (dice.randint(low, high) if dice.random() < chance else plain for _ in range(2))
        return rows, columns

    kernel = pair(1 if kind == "pointwise" else 3, 1, 5)
    if kind == "depthwise":
        in_channels, out_channels = pair(1, 2, 3)
        strides, begins, ends = pair(1, 2, 4, 0.5), pair(1, 0, 6, 0.5), pair(1, 0, 6, 0.5)
        image = dice.randint(1, 7), _extent(dice, 32)
    else:
        in_channels, out_channels = max(_extent(dice, _TERMS) // prod(kernel), 1), _extent(dice, _CHANNELS)
        strides, begins, ends = pair(1, 2, 4), pair(0, 1, 4), pair(0, 1, 4)
        rows = dice.choice([1, 2, dice.randint(1, 40)])
        image = rows, max(_extent(dice, _POSITIONS) * prod(strides) // rows, 1)
        image = image[::-1] if dice.random() < 0.3 else image
    batch, groups = dice.choice([1, 1, 2, 3]), dice.choice([1, 1, 2, 3])
    geometry = image, kernel, strides, pair(1, 2, 3), begins, ends
    return Call(batch, groups, in_channels, out_channels, *geometry, bias=dice.random() < 0.6)


def calls() -> Iterator[Call]:
    dice = Random(0)
    for count, most_work, long_axes in _TIERS:
        while count:
            call = _draw(dice)
            shapes = call.shapes().values()
            fits = all(min(shape) > 0 and prod(shape) <= _POOL - _MARGIN for shape in shapes)
            if fits and call.work() <= most_work and sum(map(gt, call.product(), _BLOCKS)) >= long_axes:
                count -= 1
                yield call


def _pool(seed: int) -> np.ndarray:
    """Between guard pages. Small integers, so that every sum is exact, and none is zero."""
    pool = guard.allocate("pool", 4 * _POOL, None, alignment=1, margin=0)[0].view(np.float32)
    pool[:] = np.random.default_rng(seed).choice([*range(-9, 0), *range(1, 10)], _POOL)
    return pool


class Comparison:
    """The calls as C structs, and the kernel's own results. Operands touch either guard in turn."""

    def __init__(self, kernel: Path) -> None:
        self.pools = {name: _pool(seed) for seed, name in enumerate(("x", "w", "bias", "out"))}
        self.calls = list(calls())
        self.prepared = [self._prepare(call, number % 2 == 0) for number, call in enumerate(self.calls)]
        self.right = [result.copy() for result in self._results(kernel)]

    def _prepare(self, call: Call, at_end: bool) -> tuple[ctypes.Structure, np.ndarray]:
        def part(name: str, count: int) -> np.ndarray:
            return self.pools[name][-count:] if at_end else self.pools[name][:count]

        shapes, fields = call.shapes(), abi.resolve(OPERATORS["conv"], 4, call.attrs())
        for name, shape in shapes.items():
            address = guard.address_of(part(name, prod(shape)))
            fields[name] = abi.tensor(address, "float32", shape, row_major(shape))
        return _ARGUMENTS(**fields), part("out", prod(shapes["out"]) + _MARGIN)

    def _results(self, library: Path) -> Iterator[np.ndarray]:
        conv = ctypes.CDLL(str(library)).opspec_conv
        for arguments, watched in self.prepared:
            watched.fill(0.5)  # No sum of integers.
            conv(ctypes.byref(arguments))
            yield watched

    def agreements(self, library: Path) -> Iterator[bool]:
        return map(np.array_equal, self._results(library), self.right)
