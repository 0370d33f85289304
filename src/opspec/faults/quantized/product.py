"""The products of integers in one form, for faults to take apart."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from math import prod

import numpy as np

from opspec.faults.call import Array, Call
from opspec.faults.problem import Problem
from opspec.operators.epilogue import clamp
from opspec.operators.groups import INTEGER_CONVS, MATMULS, REQUANTIZING
from opspec.operators.integer_products import COLUMNS, ROWS, per_line, product_scales
from opspec.operators.quantization import along, saturate
from opspec.operators.window import Window, cells, sliding, spreading

TRANSPOSED = "qlinear_conv_transpose"
FORWARD = tuple(op for op in INTEGER_CONVS if op != TRANSPOSED)
QLINEAR_CONVS = ("qlinear_conv", TRANSPOSED)


@dataclass(frozen=True)
class Product:
    """Any of them as a product of stacked matrices, the raw integers apart from their zero points."""

    a: Array
    a_zero: Array
    b: Array
    b_zero: Array

    @property
    def sums(self) -> Array:
        return (self.a - self.a_zero) @ (self.b - self.b_zero)

    @property
    def terms(self) -> Array:
        """[..., M, N, K]"""
        return (self.a - self.a_zero)[..., None, :] * (self.b - self.b_zero).swapaxes(-1, -2)[..., None, :, :]

    def with_raw_sums(self, add_up: Callable[[Array], Array]) -> Array:
        """The sums, from a kernel that adds up raw products in its own way and then corrects them."""
        raw = replace(self, a_zero=np.zeros(()), b_zero=np.zeros(()))
        return self.sums - raw.sums + add_up(raw.terms)


def factors(c: Call) -> tuple[str, str]:
    return ("x", "w") if c.op.name in INTEGER_CONVS else ("a", "b")


def zero_point(c: Call, name: str) -> Array:
    return c.operands.get(f"{name}_zero_point", np.zeros((), c[name].dtype))


def has_one_row(c: Call) -> bool:
    return c["a"].shape[-2:-1] in ((), (1,))


def window_of(c: Call) -> Window:
    sizes = c.shape[2:], c["w"].shape[2:], c["strides"], c["pads"], c["dilations"]
    return spreading(*sizes, c["output_padding"]) if c.op.name == TRANSPOSED else sliding(*sizes)


def output_channels(p: Problem) -> int:
    return p.shapes["w"][1] * p.groups if p.op.name == TRANSPOSED else p.shapes["w"][0]


def sources(c: Call, window: Window) -> Array:
    """[taps, cells of y]: the flat cell of x that each tap brings. For none, the cell after the last."""
    targets = cells(window)
    if c.op.name != TRANSPOSED:
        return targets
    taps, inputs = targets.shape
    table = np.full((taps, prod(window.image) + 1), inputs)
    table[np.arange(taps)[:, None], targets] = np.arange(inputs)
    return table[:, :-1]


def filters(c: Call, w: Array) -> Array:
    """A convolution's weights as [groups, outputs of a group, terms]."""
    grouped = w.reshape(c.groups, len(w) // c.groups, w.shape[1], -1)
    grouped = grouped.swapaxes(1, 2) if c.op.name == TRANSPOSED else grouped
    return grouped.reshape(*grouped.shape[:2], -1)


def product(c: Call, window: Window | None = None) -> Product:
    """A convolution's rows are its output channels, and its columns the cells of y.

    Where a tap brings no cell of x, the column holds the zero point.
    """
    left, right = (c[name].astype(np.float64) for name in factors(c))
    left_zero, right_zero = (zero_point(c, name).astype(np.float64) for name in factors(c))
    if c.op.name in MATMULS:
        a, b = np.atleast_2d(left), right[:, None] if right.ndim == 1 else right
        return Product(a, per_line(left_zero, a, ROWS), b, per_line(right_zero, b, COLUMNS))
    w, table = filters(c, right), sources(c, window or window_of(c))
    flat = left.reshape(*c.shape[:2], prod(c.shape[2:]))
    flat = np.pad(flat, [(0, 0), (0, 0), (0, 1)], constant_values=left_zero.item())
    columns = flat.take(table, axis=2).reshape(c.batch, c.groups, w.shape[2], table.shape[1])
    return Product(w, np.resize(right_zero, (*w.shape[:2], 1)), columns, left_zero)


def wrapped(values: Array, bits: int) -> Array:
    """As a signed integer of so many bits would hold them."""
    return (np.rint(values) + 2.0 ** (bits - 1)) % 2.0**bits - 2.0 ** (bits - 1)


def bias_name(p: Problem) -> str:
    return "bias" if p.op.name in MATMULS else "b"


def bias(c: Call) -> Array:
    """Ready to broadcast with the result. An absent one is 0."""
    given = c.operands.get(bias_name(c), np.zeros(1))
    return along(given.astype(np.float64), c.right.shape, -1 if c.op.name in MATMULS else 1)


def biased(c: Call, sums: Array) -> Array:
    return sums.reshape(c.right.shape) + bias(c)


def multiplier(c: Call) -> Array:
    left, right, y = (c[f"{name}_scale"].astype(np.float64) for name in (*factors(c), "y"))
    if c.op.name in MATMULS:
        left, right = product_scales(c["a"], left, c["b"], right)
        return left * right / y.item()
    return left.item() * along(right, c.right.shape, 1) / y.item()


def clamped(c: Call, y: Array) -> Array:
    """Within the call's limits, if it has any."""
    return clamp(y, c.attrs.get("clamp_min"), c.attrs.get("clamp_max"))


def narrowed(c: Call, steps: Array) -> Array:
    """The result, had these been the scaled sums."""
    return clamped(c, saturate(steps, c["y_zero_point"].reshape(())))


def finish(c: Call, sums: Array) -> Array:
    """The result, had these been the sums."""
    if c.op.name in REQUANTIZING:
        return narrowed(c, biased(c, sums) * multiplier(c))
    return biased(c, sums).astype(np.int64).astype(np.int32)
