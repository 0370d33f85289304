"""A call for each routine that a library may have, as each routine needs the epilogue again."""

from opspec.authoring.layers import Layer, new_layer
from tools.cases.matrices import paths as matrices
from tools.cases.sums import SWAPPED, Sum, gemm, of_layer, product

# Channels and widths fill vectors of 16 and 32, and leave a tail.
_POINTWISE = new_layer(2, (3, 23), cin=8, cout=35)
_DENSE = new_layer(2, (4, 37), 3, 1, cin=4, cout=19)
_DEPTHWISE = new_layer(2, (3, 37), 3, 1, groups=35)
_MAIN = {
    *("the general product", "a transposed a", "a transposed b", "a few rows", "an outer product"),
    *("one row", "one row and a transposed b", "one column", "a batch", "a batch with one b"),
    *("1x1", "grouped 1x1", "3x3", "3x3 of 64 channels", "depthwise 3x3", "strided depthwise 3x3"),
    *("strided 1x1", "depthwise 5x5", "an image's first layer"),
    *("windows that tile the output", "4x4 with stride 2"),
}


def routines(op: str) -> dict[str, Sum]:
    if op == "matmul":
        return matrices.paths(19) | _more_products()
    layers = _layers() | (_only_of_conv_transpose() if op == "conv_transpose" else _only_of_conv())
    return {what: of_layer(op, layer) for what, layer in layers.items()}


def main_routines(op: str) -> dict[str, Sum]:
    """Those that are likely to have a vector loop of their own for the epilogue."""
    return {what: call for what, call in routines(op).items() if what in _MAIN}


def usual(op: str) -> list[Sum]:
    """The general routine and the two most common shortcuts, each with full vectors and tails."""
    if op == "matmul":
        return [gemm(19, 5, 69), gemm(1, 5, 69), product([2, 9, 4], [2, 4, 35])]
    return [of_layer(op, layer) for layer in (_DENSE.but(cin=2), _POINTWISE.but(n=2, cin=4), _DEPTHWISE)]


def small(op: str) -> list[Sum]:
    """For operands that are spelled out: the general routine, then shortcuts with one full vector."""
    if op == "matmul":
        return [gemm(3, 4, 5), gemm(1, 5, 19), gemm(7, 2, 17)]
    general = new_layer(2, (2, 3) if op == "conv" else (1, 2), 2, cin=2 if op == "conv" else 3, cout=2)
    pointwise, depthwise = new_layer(2, (1, 17), cin=2, cout=8), new_layer(2, (1, 9), 3, 1, groups=9)
    return [of_layer(op, layer) for layer in (general, pointwise, depthwise)]


def tiny(op: str) -> Sum:
    """For values that take many digits."""
    return gemm(2, 2, 3) if op == "matmul" else of_layer(op, new_layer(2, (1, 3), cin=2, cout=2))


def other_ranks(op: str) -> list[Sum]:
    if op == "matmul":
        return []
    return [of_layer(op, new_layer(rank, (2, 2, 3), (1, 1, 2), n=2, cin=3, cout=2)) for rank in (1, 3)]


def _more_products() -> dict[str, Sum]:
    return {
        "full tiles": gemm(32, 32, 64),
        "less than a tile": gemm(3, 5, 3),
        "a few rows": gemm(4, 67, 35).viewed(b=SWAPPED),
        "an outer product": gemm(19, 1, 69),
        "one long row": gemm(1, 67, 259),
        "one column and a transposed a": gemm(69, 13, 1).viewed(a=SWAPPED),
        "a broadcast batch": product([2, 1, 5, 7], [3, 7, 9]),
        "a batch with one a": product([5, 7], [3, 7, 9]),
        "a vector and a batch": product([7], [3, 7, 9]),
    }


def _layers() -> dict[str, Layer]:
    return {
        "1x1": _POINTWISE,
        "1x1 on one cell": _POINTWISE.but(positions=1, cin=24, cout=69),
        "grouped 1x1": _POINTWISE.but(n=2, groups=2, cout=19),
        "3x3": _DENSE,
        "3x3 of 64 channels": _DENSE.but(positions=(5, 6), cin=64, cout=67),
        "dilated 3x3": _DENSE.but(dilations=2, begins=2, ends=2),
        "grouped 3x3": _DENSE.but(n=2, groups=2, cout=9),
        "one output channel": _DENSE.but(cout=1),
        "a large batch": _DENSE.but(positions=(3, 5), n=17, cin=2, cout=3),
        "depthwise 3x3": _DEPTHWISE.but(n=2),
        "strided depthwise 3x3": _DEPTHWISE.but(strides=2),
        "depthwise with a multiplier": _DEPTHWISE.but(kernel=(2, 4), groups=5, cout=2),
        "1-D": new_layer(1, 37, 5, 2, n=2, cin=3, cout=9, strides=2),
        "1-D depthwise": new_layer(1, 37, 4, begins=3, groups=19),
        "3-D": new_layer(3, (3, 3, 9), 3, 1, n=2, cin=2, cout=5),
        "3-D depthwise": new_layer(3, (3, 3, 9), 3, 1, groups=9),
    }


def _only_of_conv() -> dict[str, Layer]:
    return {
        "1x1 in full tiles": _POINTWISE.but(positions=(4, 16), cin=16, cout=32),
        "depthwise 5x5": _DEPTHWISE.but(kernel=5, begins=2, ends=2),
        "strided 1x1": _POINTWISE.but(strides=2),
        "an image's first layer": _DENSE.but(cin=3, cout=24, strides=2),
        "patches": new_layer(2, (3, 5), 4, strides=4, cin=3, cout=17),
    }


def _only_of_conv_transpose() -> dict[str, Layer]:
    doubling = new_layer(2, (3, 9), strides=2, cin=5, cout=19)
    return {
        "windows that tile the output": doubling.but(kernel=2),
        "4x4 with stride 2": doubling.but(kernel=4, begins=1, ends=1),
        "3x3 with output padding": doubling.but(kernel=3, begins=1, ends=1, extra=1),
    }


def named_shortcuts(op: str) -> list[Sum]:
    """Layers that are common enough to have a routine of their own, with a batch and a tail of channels."""
    dense, depthwise = new_layer(2, (3, 19), n=2, cin=5, cout=19), new_layer(2, (3, 19), n=2, groups=19)

    def same(layer: Layer, kernel: int, stride: int) -> Layer:
        return layer.but(kernel=kernel, strides=stride, begins=kernel // 2, ends=kernel // 2)

    layers = [same(depthwise, 3, 1), same(depthwise, 3, 2), same(depthwise, 5, 2)]
    layers += [same(dense, 1, 2), same(dense, 3, 2), same(dense, 5, 2)]
    layers += [dense.but(kernel=3), new_layer(1, 37, n=2, cin=5, cout=19)]
    layers += [new_layer(3, (2, 2, 9), 2, strides=2, n=2, cin=5, cout=19)]
    if op == "conv_transpose":
        layers += [depthwise.but(kernel=2, strides=2), depthwise.but(kernel=4, strides=2, begins=1, ends=1)]
        layers += [dense.but(kernel=4, strides=2, begins=1, ends=1, cout=3), dense.but(kernel=4, strides=4)]
        layers += [new_layer(1, 9, 16, 4, strides=8, n=2, cin=5, cout=19)]
    else:
        layers += [same(depthwise, 5, 1), same(depthwise, 7, 1), same(depthwise, 7, 2), same(dense, 5, 1)]
        stem = dense.but(cin=3, cout=35)
        layers += [same(stem, 3, 1), same(stem, 3, 2), same(stem, 7, 2), same(stem.but(cin=1), 5, 1)]
        layers += [stem.but(kernel=3, strides=2, ends=1), depthwise.but(kernel=3, strides=2, ends=1)]
        layers += [
            stem.but(kernel=11, strides=4, begins=2, ends=2),
            stem.but(kernel=16, strides=16, positions=2),
        ]
        layers += [dense.but(kernel=2, strides=2), same(depthwise, 3, 1).but(dilations=2, begins=2, ends=2)]
        layers += [dense.but(kernel=(1, 7), begins=(0, 3), ends=(0, 3))]
        layers += [dense.but(kernel=(7, 1), begins=(3, 0), ends=(3, 0))]
    return [of_layer(op, layer) for layer in layers]


def without_terms(op: str) -> list[Sum]:
    """Calls in which some outputs, or all, have no product."""
    if op == "matmul":
        return [gemm(5, 0, 19), gemm(1, 0, 19), product([2, 3, 0], [2, 0, 9])]
    if op == "conv":
        layers = [
            new_layer(2, (7, 9), 2, 3, cin=2, cout=9),
            new_layer(2, (4, 7), 1, 1, cin=3, cout=9),
            new_layer(2, (9, 23), 3, 4, groups=9),
            *(new_layer(rank, (1, 1, 9), (1, 1, 2), (0, 0, 3), cin=2, cout=9) for rank in (1, 3)),
        ]
    else:
        layers = [
            new_layer(2, (2, 3), 2, strides=3, cin=2, cout=9),
            new_layer(2, (3, 4), 1, strides=2, cin=3, cout=9),
            new_layer(2, (2, 5), 3, strides=2, extra=1, groups=9),
            *(new_layer(rank, (1, 1, 3), (1, 1, 2), strides=(1, 1, 3), cin=2, cout=9) for rank in (1, 3)),
        ]
    return [of_layer(op, layer) for layer in layers]


def long_sums(op: str) -> list[Sum]:
    """Sums of several blocks, whatever their size. Some end with a full block, and some with a short one."""
    if op == "matmul":
        calls = [gemm(9, k, 35) for k in (67, 256, 515, 768, 1025, 3840)]
        calls += [gemm(1, 1031, 69), gemm(37, 1031, 1), product([2, 3, 1031], [2, 1031, 7])]
        return [*calls, gemm(9, 1024, 35).viewed(b=SWAPPED), gemm(67, 521, 69)]
    pointwise, dense = new_layer(2, (2, 17), cout=9), new_layer(2, (2, 19), 3, 1, cout=9)
    layers = [pointwise.but(cin=cin) for cin in (256, 515, 3840)]
    layers += [dense.but(cin=cin) for cin in (67, 512)]
    layers += [
        dense.but(groups=2, cin=131, strides=2),
        pointwise.but(positions=1, cin=1031, cout=37),
        new_layer(2, 12, 11, 5, groups=5),
        new_layer(1, 9, 3, 1, cin=259, cout=5),
        new_layer(3, (2, 2, 3), 3, 1, cin=67, cout=5),
    ]
    return [of_layer(op, layer) for layer in layers]


def longest_sum(op: str) -> Sum:
    if op == "matmul":
        return gemm(2, 65543, 3)
    return of_layer(op, new_layer(2, (1, 2), cin=65543, cout=3))


def many_outputs(op: str) -> list[Sum]:
    """Calls whose outputs pass a block on each axis, and 65,536 in all."""
    if op == "matmul":
        return [gemm(1031, 3, 67), gemm(17, 3, 4103)]
    layers = [new_layer(2, (33, 32), cin=3, cout=67), new_layer(2, (3, 5), 3, 1, n=2, cin=2, cout=531)]
    return [of_layer(op, layer) for layer in layers]
