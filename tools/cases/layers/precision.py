"""Data that a narrower format, a narrow accumulator or a flushed subnormal cannot get right."""

from collections.abc import Iterator
from functools import partial

from opspec import authoring
from opspec.authoring.filling import integers, reals
from opspec.authoring.layers import RANKS, Layer, new_layer, ranks_of, roles, shapes_of, terms
from opspec.catalogue.schema import FLOATS, HALVES
from opspec.catalogue.tensors import float_info
from opspec.operators.groups import BIASES, CONVS, SCATTERING, TO_WEIGHTS, WITH_BIAS
from tools.cases.choices import in_turn
from tools.cases.layers.filling import Inputs, layer_case, ranged_inputs
from tools.cases.making import DIGITS, Case, power_under


def cases(op: str) -> Iterator[Case]:
    yield from _short_sums(op)
    if op != "im2col":
        yield from _wide_integers(op)
        if op in CONVS:
            yield from _every_bit(op)
        yield from _ends_of_the_range(op)
    if op not in ("im2col", "bias_chw"):
        yield from _long_sums(op)


def _short(op: str, rank: int) -> Layer:
    """Each output has at most four terms."""
    if op in TO_WEIGHTS or op == "bias_chw_grad":
        return new_layer(rank, (1, 1, 2), (1, 1, 2), n=2, cin=3 if op in CONVS else 8, cout=2)
    return new_layer(rank, (1, 1, 6), (1, 1, 2), cin=2, cout=2, layout=in_turn(("nchw", "nhwc"), rank))


def _short_sums(op: str) -> Iterator[Case]:
    way, clause = {"im2col": ("exact", "im2col.copy"), "bias_chw": ("rounded", "bias_chw.rounding")}.get(
        op, ("bounded", "accuracy.bound")
    )
    for number, dtype in enumerate(FLOATS):
        why = f"The values use every bit of {dtype}, so a coarser step shows."
        for rank in ranks_of(op):
            for bias in (False, True) if op in WITH_BIAS else (False,):
                layer = _short(op, rank).but(bias=bias)
                if bias and rank != in_turn(RANKS, number):
                    continue
                layer = layer.but(n=3, cin=4) if op == "bias_chw" and not rank else layer
                data = partial(_reals, op, layer, dtype)
                clauses = [clause, "allow.tf32"] if dtype == "float32" and op != "im2col" else [clause]
                name = f"precision/reals-{DIGITS[dtype]}-bits-{rank}d"
                if bias:
                    name += "-bias"
                yield layer_case(op, name, layer, why, clauses, [dtype], data=data, way=way)


def _reals(op: str, layer: Layer, dtype: str, seed: int) -> Inputs:
    return {
        name: reals(shape, seed + 5 * i, dtype)
        for i, (name, shape) in enumerate(shapes_of(op, layer).items())
    }


def _wide_integers(op: str) -> Iterator[Case]:
    """Exact, and so as sharp in a long sum as in a short one."""
    clauses = ["accuracy.exact", "allow.transform"] if op in CONVS else ["accuracy.exact"]
    layers = [(f"{rank}d", _short(op, rank).but(bias=True)) for rank in ranks_of(op)]
    layers += [("wide", new_layer(2, (4, 4), 3, 1, cin=64, cout=64, bias=True))]
    if op in CONVS:
        layers += [
            (f"wide-{rank}d", new_layer(rank, (2, 2, 8), (1, 3, 3), n=2, cin=64, cout=64)) for rank in (1, 3)
        ]
        layers += [
            ("wide-1x1", new_layer(2, (4, 4), n=2, cin=128, cout=128)),
            ("wide-352", new_layer(2, (2, 2), 3, 1, cin=352, cout=16)),
            ("wide-352-out", new_layer(2, (2, 2), 3, 1, cin=16, cout=352)),
            ("depthwise", new_layer(2, (4, 5), 3, 1, groups=8, bias=True)),
            ("batched", new_layer(2, (3, 4), 3, 1, n=16, cin=4, cout=4)),
            ("strided", new_layer(2, (3, 4), 3, 1, groups=2, cin=8, cout=8, strides=2, dilations=(1, 2))),
        ]
    elif op == "col2im":
        layers += [("unpadded", new_layer(2, (4, 5), 3, groups=2, cin=2, layout="nhwc"))]
    for number, (name, layer) in enumerate(layers):
        for dtype in ("float32", "float64") if number < 4 or name in ("wide", "depthwise") else ("float32",):
            addend = min(2 ** (DIGITS[dtype] - 1), 2**31 - 1)
            bits = DIGITS[dtype] - 1 if layer.bias or op in BIASES else DIGITS[dtype]
            room = 2**bits // terms(op, layer)
            # Two factors cannot both be wide, so each has its turn.
            other = room >> 31 or (3 if room > 1 << 15 else 1)
            peak = min(room // other, 2**31 - 1)
            assert peak > 1 << 12, "most values must need more than tf32's 11 bits"
            turns = (
                [[peak, other, addend], [other, peak, addend]]
                if op in CONVS
                else [[min(room, addend), addend]]
            )
            if number >= 3 and op in CONVS:  # Whatever narrows a wide layer narrows both.
                turns = [turns[number % 2]] if name != "wide" else turns
            for peaks in turns:
                wide = list(roles(op)[0])[peaks.index(max(peaks[:2])) if op in CONVS else 0]
                why = f"Anything narrower than {dtype} rounds the integers in {wide}."
                data = partial(ranged_inputs, op, layer, peaks)
                full_name = f"precision/{DIGITS[dtype]}-bit-{wide}-{name}"
                yield layer_case(op, full_name, layer, why, clauses, [dtype], data=data)


def _every_bit(op: str) -> Iterator[Case]:
    why = "Each output is one product, which needs every bit of the dtype."
    for number, dtype in enumerate(("float16", "float32")):
        for turn, wide in enumerate(roles(op)[0]):
            rank, peak = in_turn(RANKS, number + turn), 2 ** DIGITS[dtype] - 1
            layer = new_layer(rank, 1 if op in TO_WEIGHTS else (1, 2, 3), groups=8)
            data = partial(ranged_inputs, op, layer, [1, peak] if turn else [peak, 1])
            full_name = f"precision/all-{DIGITS[dtype]}-bits-of-{wide}"
            yield layer_case(op, full_name, layer, why, ["accuracy.exact"], [dtype], data=data)


def _ends_of_the_range(op: str) -> Iterator[Case]:
    two_factors = op in CONVS
    for number, dtype in enumerate(FLOATS):
        _, tiny, normal, largest = float_info(dtype)
        top = power_under(largest)
        subnormal = ["accuracy.subnormal", "allow.flush-to-zero"]
        exact = ["accuracy.exact"]
        plans = [
            ("subnormal-result", (tiny, 1), f"Subnormal {dtype} values are flushed to zero.", subnormal),
            ("large", (top / 128, 1), f"A step with less range than {dtype} overflows.", exact),
        ]
        if two_factors:
            why = "A subnormal factor counts in a normal result."
            plans.append(("subnormal-factor", (top / 128, tiny), why, subnormal))
            why = "Normal factors give subnormal products."
            plans.append(("subnormal-product", (normal, 2.0**-7), why, subnormal))
        for turn, (name, scales, why, clauses) in enumerate(plans):
            everywhere = (name, dtype) in (("large", "bfloat16"), ("subnormal-result", "float32"))
            for rank in ranks_of(op) if everywhere else [in_turn(ranks_of(op), number + turn)]:
                layer = new_layer(rank, (1, 1, 2), (1, 1, 2), cin=2, bias=turn == 0)
                data = partial(_scaled, op, layer, scales, (-4, 4))
                full_name = f"precision/{name}-{DIGITS[dtype]}-bits-{rank}d"
                yield layer_case(op, full_name, layer, why, clauses, [dtype], data=data)
        for rank in {"float16": ranks_of(op), "float32": [2]}.get(dtype, []):
            why, clauses = "A result past the largest finite value is infinity.", ["special.infinity"]
            layer = new_layer(rank, (1, 1, 2), (1, 1, 2), n=2, cin=3, cout=2)
            data = partial(_scaled, op, layer, (top / 4, 1), (2, 3) if two_factors else (3, 7))
            full_name = f"precision/overflow-{DIGITS[dtype]}-bits-{rank}d"
            yield layer_case(op, full_name, layer, why, clauses, [dtype], data=data, way="rounded")


def _scaled(op: str, layer: Layer, scales: tuple[float, float], limits: tuple[int, int], seed: int) -> Inputs:
    first, second = scales
    shapes = shapes_of(op, layer).items()
    scale = {name: first * second if name == "bias" else scales[i] for i, (name, _) in enumerate(shapes)}
    return {name: integers(shape, seed + i, *limits) * scale[name] for i, (name, shape) in enumerate(shapes)}


def _reductions(op: str, rank: int, length: int) -> Iterator[tuple[str, Layer, str, int]]:
    """For each way that a sum gets long: a layer, and the operand and axis along which its terms run."""
    first, last = next(iter(roles(op)[0])), list(roles(op)[0])[-1]
    spatial = {0: (), 1: (length,), 2: (length // 16, 16), 3: (length // 32, 4, 8)}[rank]
    if op in TO_WEIGHTS or op in BIASES:
        summed = "x" if op == "conv_transpose_grad_weight" else first
        yield "batch", new_layer(rank, n=length, cin=2, cout=2), summed, 0
        if rank:
            yield "positions", new_layer(rank, spatial, (1, 1, 2), cin=2), summed, 2
        if op in CONVS:
            yield "depthwise", new_layer(rank, spatial, groups=3), summed, 2
        return
    if op in CONVS:
        channels = {"cout" if "grad" in op else "cin": length}
        yield "channels", new_layer(rank, (1, 1, 3), cin=2, cout=2).but(**channels), first, 1
    if op not in SCATTERING:
        yield "taps", new_layer(rank, (1, 1, 2), spatial, groups=2), last, 2
    elif length < 1024:
        # Every window covers the same few cells, each with another tap. The columns grow as the square.
        spatial = {1: (288,), 2: (18, 16), 3: (6, 6, 8)}[rank]
        pads = tuple(n - 1 for n in spatial)
        yield "taps", new_layer(rank, spatial, spatial, pads), last, 2


def _long_sums(op: str) -> Iterator[Case]:
    clauses = ["accuracy.accumulator", "allow.half-accumulate"]
    for rank in ranks_of(op):
        why = "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
        for name, layer, _, _ in _reductions(op, rank, 4608):
            ones = {n: authoring.formula(shape, 0, 1, 1) for n, shape in shapes_of(op, layer).items()}
            full_name = f"precision/ones-over-{name}-{rank}d"
            yield layer_case(op, full_name, layer, why, clauses, HALVES, data=lambda _, ones=ones: ones)
        for number, (name, layer, operand, axis) in enumerate(_reductions(op, rank, 640)):
            for dtype in HALVES if rank == 2 else [in_turn(HALVES, rank // 2 + number)]:
                why = f"The sum rises and falls, so a partial sum in {dtype} shows."
                data = partial(rise_and_fall, op, layer, operand, axis)
                full_name = f"precision/rise-and-fall-over-{name}-{rank}d-{DIGITS[dtype]}-bits"
                yield layer_case(op, full_name, layer, why, clauses, [dtype], data=data, way="bounded")
        why = "Partial sums over samples, channels and taps all need more than 16 bits."
        for dtype in HALVES:
            n = 3 if op in TO_WEIGHTS or op in BIASES else 1
            layer = new_layer(
                rank, (1, 2, 3), (1, 2, 3), n=n, cin=16 if op in BIASES else 2, cout=2, bias=rank == 2
            )
            data = partial(ranged_inputs, op, layer, [2 ** DIGITS[dtype] - 1, 3, 99])
            full_name = f"precision/signed-sums-{rank}d-{DIGITS[dtype]}-bits"
            yield layer_case(op, full_name, layer, why, clauses, [dtype], data=data, way="bounded")


def rise_and_fall(op: str, layer: Layer, falling: str, axis: int, seed: int) -> Inputs:
    peak = 15 if op in CONVS else 255
    inputs = {
        name: authoring.formula(shape, seed + i, peak // 2, peak)
        for i, (name, shape) in enumerate(shapes_of(op, layer).items())
    }
    inputs[falling]["formula"]["fall"] = axis
    return inputs
