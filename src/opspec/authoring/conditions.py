"""The conditions by which tuned libraries choose a routine, and those that an example meets.

A narrow bug needs several at once. They are grouped by feature: a bug has at most one condition of each.
docs/coverage.md says whose dispatch code the list was checked against.
"""

from collections.abc import Iterator
from functools import cache
from math import gcd, prod

from opspec.authoring.counts import Conditions, batch_conditions, count_conditions, true_of
from opspec.authoring.epilogues import opted
from opspec.authoring.examples import NO_CLAMP, Example, Quantization
from opspec.authoring.layers import Ints, Layer, roles
from opspec.authoring.matrix_conditions import float_product
from opspec.operators import OPERATORS
from opspec.operators.epilogue import CLAMP_NAMES
from opspec.operators.groups import BIASES, COLUMNS, MATRIX_PRODUCTS, REQUANTIZING, TAKES_BIAS


def conditions(example: Example) -> dict[str, Conditions]:
    """By feature. The example's first dtype counts."""
    op, layer, views = example.op, example.layer, dict(example.views)
    found = {
        "dtype": (example.dtypes[0],),
        "batch": batch_conditions(layer.n),
        "input channels": count_conditions(layer.cin),
        "groups": _groups(layer.groups, layer.cin == 1, layer.cout > 1),
        "width": count_conditions(layer.positions[-1] if layer.rank else 1),
    }
    factors, result = roles(op)
    found |= {f"memory of {role}": _memory(views.get(role)) for role in (*factors.values(), result)}
    # What is opt-in is a feature only where it is used, so that the reach of the rest does not count it.
    if op in TAKES_BIAS and (layer.bias or "bias" not in OPERATORS[op].added):
        found["bias"] = ("given" if layer.bias else "absent",)
    if opted(example):
        found |= _epilogue(example)
    if op in COLUMNS:
        found["layout"] = (layer.layout,)
    elif op not in BIASES:
        found["output channels"] = count_conditions(layer.cout)
    if op not in MATRIX_PRODUCTS:
        found["spatial axes"] = (str(layer.rank),)
    if op not in (*MATRIX_PRODUCTS, *BIASES):
        found |= _window(layer)
    if example.quantization:
        found |= _quantization(op, example.dtypes[0], example.quantization)
    if example.data != "plain":
        found["data"] = (example.data,)
    if op == "matmul":
        del found["groups"]
        found |= float_product(example)
    return found


def _epilogue(example: Example) -> dict[str, Conditions]:
    (low, high), clamped = example.clamp, example.clamp != NO_CLAMP
    parts = [*(["a clamp"] if clamped else []), *(f"a {name}" for name in opted(example) - set(CLAMP_NAMES))]
    found: dict[str, Conditions] = {
        "epilogue": (*parts, " and ".join(parts) if parts[1:] else f"{parts[0]} alone")
    }
    if clamped:
        sides = {
            "below alone": high is None,
            "above alone": low is None,
            "on both sides": None not in (low, high),
        }
        found["clamp"] = true_of(sides | {"at 0": low == 0, "from 0 to 6": (low, high) == (0, 6)})
    if example.layer.residual:
        found["memory of residual"] = _memory(dict(example.views).get("residual"))
    return found


@cache
def _groups(groups: int, depthwise: bool, multiplier: bool) -> Conditions:
    if groups == 1:
        return ("1",)
    return true_of(
        {
            "several": True,
            "several, not depthwise": not depthwise,
            "depthwise": depthwise and not multiplier,
            "depthwise with a multiplier": depthwise and multiplier,
            **{f"a multiple of {block}": groups % block == 0 for block in (8, 16)},
            "a tail past 8": groups > 8 and groups % 8,
            **{f"over {limit}": groups > limit for limit in (32, 128)},
        }
    )


@cache
def _memory(view: str | None) -> Conditions:
    named = {None: "dense", "offset": "dense but misaligned", "channels-last": "channels-last"}
    return (named.get(view, "another view"),)


def _window(layer: Layer) -> dict[str, Conditions]:
    image, reach = layer.image, layer.reach
    found = {
        "kernel": _kernel(layer.kernel),
        "strides": _strides(layer.strides, reach),
        "dilations": true_of({"1": max(layer.dilations) == 1, "over 1": max(layer.dilations) > 1}),
        "pads": _pads(layer.begins, layer.ends, reach, layer.strides),
        "remainder": ("some" if any(layer.extra) else "none",),
        "image": _image(image, layer.positions, reach),
        "shortcut": tuple(_shortcuts(layer)),
    }
    if image[-1] != layer.positions[-1]:  # A gradient or a transpose writes rows of the image.
        found["image width"] = count_conditions(image[-1])
    return {feature: met for feature, met in found.items() if met}


@cache
def _kernel(kernel: Ints) -> Conditions:
    square = len(set(kernel)) == 1
    return true_of(
        {
            f"{kernel[0]} on every axis": square and kernel[0] <= 7,
            "oblong": not square,
            "a line": not square and 1 in kernel,
            "a row": not square and prod(kernel[:-1]) == 1,
            "3 on one axis and more on another": 3 in kernel and max(kernel) > 3,
            "even": any(k % 2 == 0 for k in kernel),
            "over 3": max(kernel) > 3,
            "over 7": max(kernel) > 7,
        }
    )


@cache
def _strides(strides: Ints, reach: Ints) -> Conditions:
    equal = len(set(strides)) == 1
    return true_of(
        {
            f"{strides[0]} on every axis": equal and strides[0] <= 4,
            "unequal": not equal,
            "greatest on the first axis": strides[0] > strides[-1],
            "over 1": max(strides) > 1,
            "over the kernel": any(s > r for s, r in zip(strides, reach)),
            "equal to the kernel": strides == reach and max(strides) > 1,
        }
    )


@cache
def _pads(begins: Ints, ends: Ints, reach: Ints, strides: Ints) -> Conditions:
    if not any(begins + ends):
        return ("none",)
    axes = list(zip(begins, ends, reach, strides))
    return true_of(
        {
            "some": True,
            "half the kernel": all(
                begin == end and begin in (r // 2, (r - 1) // 2) for begin, end, r, _ in axes
            ),
            "same, with an odd total": begins != ends
            and all(abs(b - e) <= 1 and b + e < r for b, e, r, _ in axes),
            "uneven": begins != ends,
            "at least the stride": any(max(begin, end) >= stride for begin, end, _, stride in axes),
            "at least the kernel": any(max(begin, end) >= r for begin, end, r, _ in axes),
            "different by axis": len(set(zip(begins, ends))) > 1,
            "over 3 before a row": begins[-1] > 3,
        }
    )


def _image(image: Ints, positions: Ints, reach: Ints) -> Conditions:
    height, count = image[-2] if len(image) > 1 else 1, prod(positions)
    return true_of(
        {
            "one row": height == 1,
            "low": 1 < height < 8,
            "8 to 32 rows": 8 <= height <= 32,
            "over 32 rows": height > 32,
            "over 64 rows": height > 64,
            "square": len(image) > 1 and height == image[-1],
            "smaller than the kernel": any(size < r for size, r in zip(image, reach)),
            "over 128 positions": count > 128,
            "over 512 positions": count > 512,
        }
    )


def _shortcuts(layer: Layer) -> Iterator[str]:
    """Whole paths that libraries have a routine for. Each is one condition, so it is crossed with others."""
    if max(layer.dilations) > 1:
        return
    kernel, strides, pads = (
        set(values) for values in (layer.kernel, layer.strides, layer.begins + layer.ends)
    )
    k, stride = max(kernel), max(strides)
    kind = "dense" if layer.groups == 1 else "depthwise" if layer.cin == layer.cout == 1 else "grouped"
    if k == 1 and pads == {0}:
        yield f"{kind} 1x1, {'stride 1' if stride == 1 else 'strided'}"
    elif layer.kernel == layer.strides and pads == {0}:
        yield f"{kind} patches"
    elif layer.rank == 2 and kernel in ({3}, {5}, {7}) and kind != "grouped":
        if strides in ({1}, {2}) and max(pads) <= k // 2:
            yield f"{kind} {k}x{k}, stride {stride}{', half pads' if pads == {k // 2} else ''}"
        if kind == "depthwise":
            yield f"depthwise {k}x{k}"
    if layer.rank == 2 and layer.groups == 1:
        if layer.cin == 3 and stride > 1 and k >= 3:
            yield "an image's first layer"
        if layer.image[0] == 1:
            yield f"one row, under a kernel of {'one' if layer.kernel[0] == 1 else 'several'}"
        if gcd(layer.kernel[1], layer.strides[1], layer.image[1]) > 1 and not layer.begins[1]:
            yield "width that folds into channels"


@cache
def _quantization(op: str, x_dtype: str, q: Quantization) -> dict[str, Conditions]:
    found: dict[str, Conditions] = {
        "weights": (q.w_dtype,),
        # Those of the rows differ, whatever the first one is.
        "zero point of x": ("not 0",) if q.per_row else _zero_point(q.x_zero),
        "zero point of w": true_of(
            {
                "0": not (q.w_zero or q.zeros_differ),
                "not 0": q.w_zero or q.zeros_differ,
                "several": q.zeros_differ,
            }
        ),
        "scales": true_of(
            {"per tensor": not q.per_channel, "per channel": q.per_channel, "per row": q.per_row}
        ),
    }
    if op in REQUANTIZING:
        found["result"] = ("of the dtype of x" if q.y_dtype == x_dtype else "of the other dtype",)
        found["zero point of y"] = _zero_point(q.y_zero)
    return found


def _zero_point(value: int) -> Conditions:
    return true_of({"0": value == 0, "not 0": value != 0, "-128": value == -128})
