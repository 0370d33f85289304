"""The sampler's examples, as a search needs them: mostly quick, and with what the stored sweep leaves out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from opspec.authoring.examples import Example, is_short
from opspec.authoring.layers import Layer
from opspec.authoring.rare import near_limits
from opspec.authoring.sampler import Sampler, with_extents
from opspec.catalogue.schema import FLOATS
from opspec.operators.groups import BIASES, MATMULS, TRANSPOSED

# Many quick calls find more than a few large ones, but some bugs need two large sizes at once.
_MOST_WORK = {500: 45, 2_500: 25, 6_000: 30}
_WORK_OF_REALS = 4


def drawn(op: str, takes: Sequence[str], seed: int) -> Iterator[Example]:
    """Examples without end, for a function with the parameters `takes`."""
    sampler = Sampler(op, seed)
    while True:
        example, most_work = sampler.example(), sampler.pick(_MOST_WORK)
        if op not in BIASES and sampler.chance(0.55):
            example = near_limits(example, sampler)
        example = replace(
            example, layer=_taken(op, example.layer, takes), seed=sampler.random.randrange(1000)
        )
        if example.quantization is None and example.data == "plain":
            example = replace(example, dtypes=FLOATS)
            small = sampler.within(example, _WORK_OF_REALS) if sampler.chance(0.15) else example
            if is_short(op, small.layer):
                example = replace(small, data="real")
        example = sampler.within(example, most_work)
        yield replace(example, layer=example.layer.but(n=0)) if sampler.chance(0.02) else example


def _taken(op: str, layer: Layer, takes: Sequence[str]) -> Layer:
    """What the function has no parameter for stays at its default."""
    if op in (*BIASES, *MATMULS):
        return layer
    extents = layer.positions if op in TRANSPOSED else layer.image
    defaults: dict[str, dict] = {
        "strides": {"strides": 1},
        "dilations": {"dilations": 1},
        "pads": {"begins": 0, "ends": 0},
        "groups": {"groups": 1},
        "output_padding": {"extra": 0},
        "layout": {"layout": "nchw"},
        "b" if op == "qlinear_conv" else "bias": {"bias": False},
    }
    for parameter, changes in defaults.items():
        if parameter not in takes:
            layer = layer.but(**changes)
    return with_extents(op, layer, extents)
