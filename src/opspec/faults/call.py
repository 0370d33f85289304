"""What a planted fault is handed: the arguments, and ways to run the reference with something changed."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from math import prod
from typing import Any

import numpy as np

from opspec.faults.problem import ROLES, Problem
from opspec.operators import Operator
from opspec.operators.arithmetic import round_to, widen
from opspec.operators.bias import add_bias
from opspec.operators.convolution import to_image, to_positions, to_weights
from opspec.operators.groups import TO_IMAGE, TO_POSITIONS
from opspec.operators.window import Window, cells

Array = np.ndarray


class Call(Problem):
    def __init__(self, op: Operator, arguments: dict[str, Any], memory: dict[Any, Any]) -> None:
        self.arguments = {name: value for name, value in arguments.items() if name != "out"}
        self.out: Array = arguments.get("out")  # type: ignore[assignment]
        self.memory = memory  # Lasts from call to call.
        self.operands = {name: a for name, a in self.arguments.items() if isinstance(a, np.ndarray)}
        attrs = {a.name: arguments[a.name] for a in op.attributes if a.name in arguments}
        shapes = {name: operand.shape for name, operand in self.operands.items()}
        super().__init__(op, arguments[op.operands[0].name].dtype.name, shapes, attrs)

    def __getitem__(self, name: str) -> Any:
        return self.arguments[name]

    def changed(self, **changes: Any) -> "Call":
        return Call(self.op, {**self.arguments, **changes}, self.memory)

    def run(self, **changes: Any) -> Array:
        """The reference's result, with some arguments replaced."""
        return self.op.reference(**{**self.arguments, **changes})

    @cached_property
    def right(self) -> Array:
        return self.run()

    @cached_property
    def wide(self) -> "Call":
        """The same call in float64."""
        return self.changed(**{name: widen(operand) for name, operand in self.operands.items()})

    @property
    def wide_bias(self) -> Array:
        """In float64, and ready to be added to the result."""
        bias = self.wide["bias"]
        return bias if self.op.name == "matmul" else bias.reshape(-1, *[1] * self.rank)

    def rounded(self, values: Array) -> Array:
        return round_to(widen(np.asarray(values)), self.right.dtype)

    @property
    def table(self) -> Array:
        """[taps, positions]: the flat image cell that each term uses, or `nowhere` for padding."""
        return cells(self.window)

    @property
    def nowhere(self) -> int:
        return prod(self.window.image)

    def moved(self, **fields: Any) -> Array:
        """The result in its right shape, had the window these `strides`, `begins` or `dilations`."""
        return self.through(cells(replace(self.window, **{name: tuple(v) for name, v in fields.items()})))

    def through(self, table: Array) -> Array:
        """The result in its right shape, had the terms used the image cells in `table`."""
        # On an image with one cell for each term, the window is a 1-D one that never overlaps itself.
        line = Window((table.size,), (self.length,), (self.taps,), (1,), (0,), (self.length,))
        along = {"kernel_shape": line.kernel, "strides": [1], "pads": [0, 0], "dilations": line.dilations}
        if self.op.name == "im2col":
            return self.run(x=self._in_layout(self._unfold(self.channels_first(self["x"]), table)), **along)
        if self.op.name == "col2im":
            terms = self.channels_first(self.wide.run(image_shape=line.image, **along))
            return self._in_layout(self.rounded(self._fold(terms, table)))
        image, positions, w = (self.operands.get(name, np.empty(0)) for name in ROLES[self.op.name])
        if self.op.name in TO_IMAGE:
            sums = self._fold(to_image(positions, w, line, self.groups), table)
        elif self.op.name in TO_POSITIONS:
            sums = to_positions(self._unfold(image, table), w, line, self.groups)
        else:
            sums = to_weights(self._unfold(image, table), positions, line, self.groups)
        return self.rounded(add_bias(sums.reshape(self.right.shape), self.operands.get("bias")))

    def channels_first(self, image: Array) -> Array:
        return np.moveaxis(image, -1, 1) if self.nhwc else image

    def _in_layout(self, image: Array) -> Array:
        return np.moveaxis(image, 1, -1) if self.nhwc else image

    def _unfold(self, image: Array, table: Array) -> Array:
        flat = image.reshape(*image.shape[:2], self.nowhere)
        return np.concatenate([flat, np.zeros_like(flat[:, :, :1])], axis=2)[:, :, table.ravel()]

    def _fold(self, terms: Array, table: Array) -> Array:
        image = np.zeros((*terms.shape[:2], self.nowhere + 1))
        np.add.at(image.T, table.ravel(), terms.T)
        return image[:, :, :-1].reshape(*terms.shape[:2], *self.window.image)


def put(array: Array, where: Any, value: Any = 0) -> Array:
    """A copy with `value` at `where`."""
    copy = np.array(array)
    copy[where] = value
    return copy


def to_bits(x: Array, bits: int, rounding: Callable[[Array], Array] = np.rint) -> Array:
    """Keep so many significant bits, whatever the exponent."""
    fraction, exponent = np.frexp(x)
    return np.ldexp(rounding(np.ldexp(fraction, bits)), exponent - bits)


def refit(array: Array, shape: Any) -> Array:
    """Cut, or filled with zeros, at the end of each axis."""
    common = tuple(slice(min(a, b)) for a, b in zip(array.shape, shape))
    return put(np.zeros(shape, array.dtype), common, array[common])
