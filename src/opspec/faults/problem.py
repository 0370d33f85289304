"""A call's shapes and attributes, in words that all the operators share."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from math import prod
from typing import Any

from opspec.catalogue.checks import Check
from opspec.operators import Operator
from opspec.operators.groups import COLUMNS, CONVS, TRANSPOSED
from opspec.operators.window import Window, sliding, spreading

# A convolution's image, its values per window position, and its weights. The one not given is the result.
ROLES = {
    "conv": ("x", "y", "w"),
    "conv_grad_input": ("x", "dy", "w"),
    "conv_grad_weight": ("x", "dy", "w"),
    "conv_transpose": ("y", "x", "w"),
    "conv_transpose_grad_input": ("dy", "x", "w"),
    "conv_transpose_grad_weight": ("dy", "x", "w"),
}


@dataclass(eq=False)
class Problem:
    """`window`, and what follows it here, is for valid calls of the operators that it makes sense for."""

    op: Operator
    dtype: str
    shapes: dict[str, tuple[int, ...]]  # Of the operands that are given.
    attrs: dict[str, Any]

    @property
    def first(self) -> str:
        return self.op.operands[0].name

    @property
    def shape(self) -> tuple[int, ...]:
        return self.shapes[self.first]

    @property
    def rank(self) -> int:
        """The number of spatial axes."""
        return self.op.spatial_axes(len(self.shape), self.attrs)

    @property
    def batch(self) -> int:
        return self.shape[0]

    @property
    def groups(self) -> int:
        return self.attrs.get("groups", 1)

    @property
    def nhwc(self) -> bool:
        return self.attrs.get("layout") == "nhwc"

    @property
    def begins(self) -> list[int]:
        return self.attrs["pads"][: self.rank]

    @property
    def ends(self) -> list[int]:
        return self.attrs["pads"][self.rank :]

    def shape_of(self, name: str) -> tuple[int, ...]:
        """An operand's shape, or the result's where an attribute states it."""
        return self.shapes.get(name) or tuple(self.attrs[f"{name}_shape"])

    @cached_property
    def window(self) -> Window:
        steps = self.attrs["strides"], self.attrs["pads"], self.attrs["dilations"]
        if self.op.name in COLUMNS:
            image = self.attrs.get("image_shape") or (self.shape[1:-1] if self.nhwc else self.shape[2:])
            return sliding(image, self.attrs["kernel_shape"], *steps)
        extents = self.shape_of("x")[2:], self.shape_of("w")[2:]
        if self.op.name in TRANSPOSED:
            return spreading(*extents, *steps, self.attrs["output_padding"])
        return sliding(*extents, *steps)

    @property
    def taps(self) -> int:
        return prod(self.window.kernel)

    @property
    def length(self) -> int:
        """The number of window positions."""
        return prod(self.window.positions)

    @property
    def remainders(self) -> list[int]:
        """Per axis, the cells of the padded image that lie past the last window."""
        w = self.window
        axes = zip(w.image, self.begins, self.ends, w.positions, w.strides, w.kernel, w.dilations)
        return [size + begin + end - (n - 1) * s - (k - 1) * d - 1 for size, begin, end, n, s, k, d in axes]

    @property
    def in_channels(self) -> int:
        """The channels of x."""
        if self.op.name in CONVS:
            return self.shape_of("x")[1]
        return self.shape[-1 if self.nhwc else 1] // (self.taps if self.op.name == "col2im" else 1)

    @property
    def out_channels(self) -> int:
        """The channels of y."""
        if self.op.name not in CONVS:
            return self.in_channels
        return self.shape_of("w")[1] * self.groups if self.op.name in TRANSPOSED else self.shape_of("w")[0]

    @property
    def depthwise(self) -> bool:
        return 1 < self.groups == self.in_channels

    @property
    def strided(self) -> bool:
        return max(self.window.strides) > 1

    @property
    def dilated(self) -> bool:
        return max(self.window.dilations) > 1

    @property
    def padded(self) -> bool:
        return any(self.attrs["pads"])


def alone(feature: str, *dtypes: str) -> Callable[[Problem], bool]:
    """Whether a call has this feature and no other, and one of the dtypes if any is named."""

    def when(p: Problem) -> bool:
        has = {"a stride": p.strided, "dilation": p.dilated, "pads": p.padded, "groups": p.groups > 1}
        return (not dtypes or p.dtype in dtypes) and [name for name in has if has[name]] == [feature]

    return when


def problem_of(check: Check) -> Problem:
    given = {name: tensor for name, tensor in check.case.inputs.items() if tensor}
    dtype = given[check.op.operands[0].name].dtype or check.dtype
    shapes = {name: tuple(tensor.shape) for name, tensor in given.items()}
    return Problem(check.op, dtype, shapes, check.attrs)
