"""The sampler's examples, as a search needs them: mostly quick, and with what the stored sweep leaves out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from opspec.authoring.epilogues import limited_to
from opspec.authoring.examples import Example, is_short
from opspec.authoring.fusing import with_epilogue
from opspec.authoring.layers import Layer, bias_of
from opspec.authoring.rare import near_limits, with_odd_sizes
from opspec.authoring.sampler import Sampler, with_extents
from opspec.catalogue.schema import FLOATS
from opspec.operators import OPERATORS
from opspec.operators.groups import BIASES, MATRIX_PRODUCTS, SPREADING

# Many quick calls find more than a few large ones, but some bugs need two large sizes at once.
_MOST_WORK = {500: 70, 2_500: 22, 6_000: 8}
_KINDS = {"as drawn": 18, "real values": 11, "near limits": 46, "odd sizes": 25}
_BIAS_KINDS = {"as drawn": 45, "real values": 15, "odd sizes": 40}
_WORK_OF_REALS = 4
_FUSED_SHARE = 0.3  # For a function that takes some of an epilogue.


def drawn(op: str, takes: Sequence[str], seed: int) -> Iterator[Example]:
    """Examples without end, for a function with the parameters `takes`."""
    sampler, may_fuse = Sampler(op, seed), not OPERATORS[op].added.keys().isdisjoint(takes)
    while True:
        example = _of_some_kind(sampler)
        if may_fuse and sampler.chance(_FUSED_SHARE):
            example = limited_to(with_epilogue(example, sampler), takes)
        if example.quantization is None and example.data in ("plain", "real"):
            example = replace(example, dtypes=FLOATS)
        layer = _taken(op, example.layer, takes)
        if sampler.chance(0.02):
            layer = layer.but(n=0)
        yield replace(example, layer=layer, seed=sampler.random.randrange(1000))


def _of_some_kind(sampler: Sampler) -> Example:
    example, op = sampler.example(), sampler.op
    kind = sampler.pick(_BIAS_KINDS if op in BIASES else _KINDS)
    if kind == "odd sizes":
        return with_odd_sizes(example, sampler)
    if kind == "near limits":
        return sampler.within(near_limits(example, sampler), max(_MOST_WORK))
    if kind == "real values" and example.quantization is None:
        small = sampler.within(example, _WORK_OF_REALS)
        if is_short(op, small.layer):
            return replace(small, data="real")
    return sampler.within(example, sampler.pick(_MOST_WORK))


def _taken(op: str, layer: Layer, takes: Sequence[str]) -> Layer:
    """What the function has no parameter for stays at its default."""
    if bias_of(op) not in takes:
        layer = layer.but(bias=False)
    if op in (*BIASES, *MATRIX_PRODUCTS):
        return layer
    extents = layer.positions if op in SPREADING else layer.image
    defaults: dict[str, dict] = {
        "strides": {"strides": 1},
        "dilations": {"dilations": 1},
        "pads": {"begins": 0, "ends": 0},
        "groups": {"groups": 1},
        "output_padding": {"extra": 0},
        "layout": {"layout": "nchw"},
    }
    for parameter, changes in defaults.items():
        if parameter not in takes:
            layer = layer.but(**changes)
    return with_extents(op, layer, extents)
