"""NaN, infinity and zero, placed so that padding and stride gaps may be multiplied or skipped."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from opspec import authoring
from opspec.authoring.layers import Layer, new_layer, ranks_of, roles, shapes_of
from opspec.catalogue.schema import FLOATS
from opspec.catalogue.tensors import float_info, quiet_bit
from opspec.operators.groups import BIASES, CONVS, SCATTERING, TO_WEIGHTS, WITH_BIAS
from tools.cases.choices import in_turn
from tools.cases.layers.filling import Inputs, layer_case, values_of
from tools.cases.making import DIGITS, SINGLE, Case

Place = Callable[[np.ndarray], tuple[int, ...]]


def cases(op: str) -> Iterator[Case]:
    for rank in ranks_of(op):
        yield from _copied_bits(rank) if op == "im2col" else _reach(op, rank)
    if op != "im2col":
        yield from _zeros(op)
    if op in WITH_BIAS:
        yield from _in_full_vectors(op)


def middle(array: np.ndarray) -> tuple[int, ...]:
    return tuple(n // 2 for n in array.shape)


def _first(array: np.ndarray) -> tuple[int, ...]:
    return (0,) * array.ndim


def _last(array: np.ndarray) -> tuple[int, ...]:
    return (-1,) * array.ndim


def _second_sample(array: np.ndarray) -> tuple[int, ...]:
    return (1, *_first(array)[1:])


def _beside_middle(array: np.ndarray) -> tuple[int, ...]:
    return (*middle(array)[:-1], middle(array)[-1] - 1)


def plant(operand: str, values: list[tuple[Place, float]], inputs: Inputs, zeroed: str = "") -> Inputs:
    array = values_of(inputs[operand])
    for place, value in values:
        array[place(array)] = value
    changed = {operand: array}
    if zeroed:
        other = values_of(inputs[zeroed])
        changed[zeroed] = other * (np.abs(other) % 2)
    return inputs | changed


def _reach(op: str, rank: int) -> Iterator[Case]:
    factors = list(roles(op)[0])
    data, other = factors[0], factors[-1]
    if op == "conv_transpose_grad_weight":
        data, other = other, data  # Its x and the other gradient's dy have one value per position.
    dtypes = FLOATS if rank == 2 else SINGLE
    base = new_layer(rank, (2, 2, 4), (1, 2, 2), n=2, cin=3, cout=2, bias=True)
    # A weight gradient multiplies each position's value by every tap's cell, padding included.
    padded = base if op in TO_WEIGHTS else base.but(begins=(0, 0, 1), ends=(0, 1, 1), positions=(2, 3, 4))

    def case(
        name: str, layer: Layer, why: str, clauses: list[str], change: Callable, dtypes: tuple = SINGLE
    ) -> Case:
        return layer_case(op, f"special/{name}-{rank}d", layer, why, clauses, dtypes, change=change)

    nan = partial(plant, data, [(middle, np.nan)])
    why = "One NaN reaches the outputs that it is a term of, and no others."
    yield case("nan", padded, why, ["special.nan", "allow.finite-inputs"], nan, dtypes)
    infinities = partial(
        plant, data, [(middle, np.inf), (_beside_middle, -np.inf), (_first, -np.inf), (_last, np.inf)]
    )
    why = "Infinities keep their sign, and opposite ones give NaN."
    yield case("infinities", padded, why, ["special.infinity", "allow.finite-inputs"], infinities, dtypes)
    many = new_layer(rank, (1, 3, 5), 1 if op == "col2im" else (1, 1, 3), n=17, layout="nhwc")
    why = "A NaN stays in its own window, in a large batch too."
    yield case("nan-batch-17", many.but(cin=2) if op in BIASES else many, why, ["special.nan"], nan)
    next_sample = partial(plant, data, [(_second_sample, np.nan)])
    layer = new_layer(rank, (1, 1, 3), (1, 1, 2), n=2, cin=3, cout=3)
    why = "A wide load past the last channel must not count."
    yield case("nan-next-sample", layer, why, ["special.nan"], next_sample)
    if "bias" in shapes_of(op, base):
        change = partial(plant, "bias", [(_first, in_turn((np.nan, np.inf, -np.inf), rank))])
        why = "A special bias fills its own channel only."
        yield case("in-bias", padded, why, ["special.nan", "special.infinity"], change, dtypes)
    if op in BIASES:
        return
    why = "A NaN under a hole of the dilated kernel does not spread."
    holes = new_layer(rank, (1, 4, 5), (1, 2, 2), dilations=(1, 2, 3), cin=1, cout=2, layout="nhwc")
    yield case("holes", holes, why, ["special.holes"], nan)
    if rank == 3:
        holes = new_layer(3, (4, 1, 2), (2, 1, 1), dilations=2)
        yield case("holes-in-depth", holes, why, ["special.holes"], nan)
    why = "A NaN stays in its group."
    yield case("nan-groups", base.but(n=1, groups=2, cin=2), why, ["special.nan"], nan)
    if rank == 2:
        layer = new_layer(2, (3, 4), 3, 0 if op in TO_WEIGHTS else 1, groups=5)
        yield case("nan-depthwise", layer, why, ["special.nan"], nan)
    if op not in TO_WEIGHTS:
        layer = new_layer(
            rank, (1, 3, 4), (1, 2, 2), (0, 2, 3), dilations=2, strides=(1, 2, 2), cin=2, cout=2
        )
        corners = partial(plant, data, [(_first, np.nan), (_last, np.nan)])
        why = "Padding is zero or skipped, and never a cell at the edge times zero."
        yield case("nan-at-the-edges", layer, why, ["special.padding", "special.nan"], corners)
        layer = new_layer(rank, (1, 2, 3), (1, 2, 2), strides=(1, 3, 4), extra=(0, 1, 1))
        unread = partial(plant, data, [(_last, np.nan), (middle, np.inf)])
        why = "With a stride over the kernel, nothing spreads over the gaps."
        yield case("nan-with-gaps", layer, why, ["special.nan"], unread)
    if op in CONVS:
        change = partial(plant, data, [(middle, np.nan), (_first, np.inf)], zeroed=other)
        why = "A tap that holds zero is still a term: zero times NaN or infinity is NaN."
        yield case("times-zero", base, why, ["special.nan", "special.infinity"], change)
        # Written as a padded convolution, these would multiply this factor by padding.
        layer = base.but(kernel=1) if op in SCATTERING or op in TO_WEIGHTS else base
        change = partial(plant, other, [(_first, np.nan), (_last, np.inf)], zeroed=data)
        why = "A special value in the other factor reaches its own channels only."
        yield case(f"in-{other}", layer.but(cout=3), why, ["special.nan", "special.infinity"], change)


def _in_full_vectors(op: str) -> Iterator[Case]:
    """Without padding, so that either factor may hold the special values."""
    layers = {
        "1x1": new_layer(2, (1, 35), cin=2, cout=19),
        "3x3": new_layer(2, (1, 19), 3, cin=2, cout=17),
        "depthwise": new_layer(2, (1, 9), 3, groups=17),
    }
    clauses = ["special.nan", "special.infinity"]
    for shortcut, layer in layers.items():
        for special, zeroed in (("x", "w"), ("w", "x")):
            # Written as a padded convolution, conv_transpose would multiply w by padding.
            if special == "x" or op == "conv" or shortcut == "1x1":
                why = f"The vector loop of the {shortcut} shortcut skips zeros of {zeroed}, or spreads a NaN."
                change = partial(plant, special, [(middle, np.nan), (_first, np.inf)], zeroed=zeroed)
                name = f"special/vectors-{shortcut}-zeros-in-{zeroed}"
                yield layer_case(op, name, layer, why, clauses, change=change, since=2)


def _zeros(op: str) -> Iterator[Case]:
    layer = new_layer(2, (3, 4), 2, n=2, cin=3, cout=2, bias=op in WITH_BIAS)

    def sparse(inputs: Inputs) -> Inputs:
        arrays = {name: values_of(tensor) for name, tensor in inputs.items()}
        for array in arrays.values():
            array *= np.abs(array) % 2  # Negative values become -0.
            array[(0,) * min(array.ndim, 2)] = -0.0
        return arrays

    why = "Zeros of both signs, a whole plane of them first; a zero result may have either sign."
    yield layer_case(op, "special/zeros", layer, why, ["special.zero-sign"], FLOATS, change=sparse)


def _copied_bits(rank: int) -> Iterator[Case]:
    why = "A copy keeps -0, subnormals, infinities and a NaN's payload, and padding is +0."
    clauses = ["im2col.copy", "im2col.padding"]
    for dtype in FLOATS:
        _, tiny, _, largest = float_info(dtype)
        values = np.array([np.nan, -0.0, tiny, -largest, np.inf, np.inf, -3 * tiny, -np.inf]).astype(dtype)
        bits = values.view(f"u{values.itemsize}")
        bits[0] = bits[4] | quiet_bit(dtype) | 5
        bits[5] |= 1
        for layout in ("nchw", "nhwc") if dtype == "float32" else [in_turn(("nchw", "nhwc"), rank)]:
            layer = new_layer(
                rank, 1, 2, begins=(0, 0, 1), cin=8 >> rank if rank > 1 else 2, layout=layout
            ).over(4 if rank == 1 else 2)
            x = authoring.tensor(values.reshape(shapes_of("im2col", layer)["x"]), bits=True)
            name = f"special/bits-{DIGITS[dtype]}-{layout}-{rank}d"
            yield layer_case("im2col", name, layer, why, clauses, [dtype], data=lambda _, x=x: {"x": x})
