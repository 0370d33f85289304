"""The features and sizes that meet in the cases of windowed operators, read from the files."""

from itertools import combinations

import pytest

from opspec.authoring.layers import roles
from opspec.catalogue.schema import FLOATS
from opspec.operators.groups import COLUMNS, TRANSPOSED, WINDOWED, WITH_BIAS


def shapes(check):
    factors, result = roles(check.op.name)
    given = {role: check.case.inputs[name].shape for name, role in factors.items()}
    return given | {result: check.case.expect.shape}


def geometry(check):
    """Batch, channels in and out, kernel, and the extents of x."""
    found = shapes(check)
    batch, channels, *extents = found["x"]
    if check.op.name not in COLUMNS:
        return batch, channels, found["y"][1], found["w"][2:], extents
    if check.attrs["layout"] == "nhwc":
        batch, *extents, channels = found["x"]
    return batch, channels, channels, check.attrs["kernel_shape"], extents


def features(check):
    attrs, op = check.attrs, check.op.name
    batch, cin, cout, kernel, extents = geometry(check)
    rank, groups = len(kernel), attrs["groups"]
    reach = [d * (k - 1) + 1 for k, d in zip(kernel, attrs["dilations"])]
    begins, ends = attrs["pads"][:rank], attrs["pads"][rank:]
    rests = [(n + b + e - r) % s for n, b, e, r, s in zip(extents, begins, ends, reach, attrs["strides"])]
    holds = {
        f"{rank}-D": True,
        "stride": max(attrs["strides"]) > 1,
        "dilation": reach != kernel,
        "uneven pads": begins != ends,
        "oversized pads": any(pad >= r for pad, r in zip(attrs["pads"], reach * 2)),
        "stride over kernel": any(s > r for s, r in zip(attrs["strides"], reach)),
        "remainder": any(attrs["output_padding"] if op in TRANSPOSED else rests),
        "groups": 1 < groups < cin,
        "depthwise": 1 < groups == cin == cout,
        "multiplier": 1 < groups == cin < cout,
        "1x1": set(kernel) == {1},
        "1xK": kernel[0] == 1 < kernel[-1],
        "3x3": set(kernel) == {3},
        "batch": batch > 1,
        "extent of 1": 1 in extents,
        "equal extents": set(extents) == {cin},
        "bias": "bias" in check.needs,
        attrs.get("layout", "nchw"): True,
    }
    return {name for name in holds if holds[name]}


EXCLUSIVE = [
    {"1-D", "2-D", "3-D"},
    {"groups", "depthwise", "multiplier"},
    {"1x1", "1xK", "3x3"},
    {"nchw", "nhwc"},
    {"1-D", "1xK"},
    {"1x1", "dilation"},
]
COMMON = {
    "stride",
    "uneven pads",
    "oversized pads",
    "stride over kernel",
    "remainder",
    "batch",
    "extent of 1",
    "equal extents",
}


@pytest.mark.parametrize("op", WINDOWED)
def test_every_pair_of_features_meets(checks_of, op):
    wanted = COMMON.union(*EXCLUSIVE) - {"multiplier" if op in COLUMNS else "nhwc"}
    if op in WITH_BIAS:
        wanted.add("bias")
    possible = {
        frozenset(p) for p in combinations(wanted, 2) if not any(set(p) <= group for group in EXCLUSIVE)
    }
    possible.remove(frozenset({"extent of 1", "equal extents"}))
    valid = [check for check in checks_of(op) if not check.case.expect.refused]
    met = {frozenset(pair) for check in valid for pair in combinations(features(check), 2)}
    assert possible - met == set()
    for dtype in FLOATS:
        assert set().union(*(features(check) for check in valid if check.dtype == dtype)) == wanted


@pytest.mark.parametrize("op", WINDOWED)
def test_batch_channels_and_extents_reach_both_sides_of_each_tile_and_threshold(checks_of, op):
    valid = [check for check in checks_of(op) if not check.case.expect.refused]
    layers = list(map(geometry, valid))
    around = {size + step for size in (8, 16, 32, 64, 128, 256) for step in (-1, 1)}
    for axis in range(3):
        per_group = {layer[axis] // check.attrs["groups"] for layer, check in zip(layers, valid) if axis}
        assert around <= {layer[axis] for layer in layers} | per_group
    for rank in (1, 2, 3):
        of_rank = [[*layer[:3], *layer[4]] for layer in layers if len(layer[4]) == rank]
        assert all(max(lengths) > 65536 for lengths in zip(*of_rank))
