"""The four products of integers in one form, for faults to take apart."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from opspec.faults.call import Array, Call
from opspec.operators.bias import add_bias
from opspec.operators.groups import INTEGER_CONVS, MATMULS, REQUANTIZING
from opspec.operators.integer_products import COLUMNS, ROWS, per_line
from opspec.operators.quantization import along, saturate
from opspec.operators.window import Window, gather, sliding


@dataclass(frozen=True)
class Product:
    """Any of the four as a product of stacked matrices, the raw integers apart from their zero points."""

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


def window_of(c: Call) -> Window:
    return sliding(c.shape[2:], c["w"].shape[2:], c["strides"], c["pads"], c["dilations"])


def product(c: Call, window: Window | None = None) -> Product:
    """A convolution's rows are its output channels, and its columns its positions."""
    left, right = (c[name].astype(np.float64) for name in factors(c))
    left_zero, right_zero = (zero_point(c, name).astype(np.float64) for name in factors(c))
    if c.op.name in MATMULS:
        a, b = np.atleast_2d(left), right[:, None] if right.ndim == 1 else right
        return Product(a, per_line(left_zero, a, ROWS), b, per_line(right_zero, b, COLUMNS))
    w = right.reshape(c.groups, len(right) // c.groups, -1)
    columns = gather(left - left_zero, window or window_of(c)) + left_zero
    columns = columns.reshape(c.batch, c.groups, w.shape[2], columns.shape[3])
    return Product(w, np.resize(right_zero, (*w.shape[:2], 1)), columns, left_zero)


def wrapped(values: Array, bits: int) -> Array:
    """As a signed integer of so many bits would hold them."""
    return (np.rint(values) + 2.0 ** (bits - 1)) % 2.0**bits - 2.0 ** (bits - 1)


def biased(c: Call, sums: Array) -> Array:
    return add_bias(sums.reshape(c.right.shape), c["b"] if c.op.name == "qlinear_conv" else None)


def multiplier(c: Call) -> Array:
    left, right, y = (c[f"{name}_scale"].astype(np.float64) for name in (*factors(c), "y"))
    if c.op.name in MATMULS:
        return per_line(left, c["a"], ROWS) * per_line(right, c["b"], COLUMNS) / y.item()
    return left.item() * along(right, c.right.shape, 1) / y.item()


def finish(c: Call, sums: Array) -> Array:
    """The result, had these been the sums."""
    if c.op.name in REQUANTIZING:
        return saturate(biased(c, sums) * multiplier(c), c["y_zero_point"].reshape(()))
    return biased(c, sums).astype(np.int64).astype(np.int32)
