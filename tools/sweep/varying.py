"""The steps that the search for a good layer takes."""

from dataclasses import replace

from opspec.authoring.epilogues import opted
from opspec.authoring.examples import Example
from opspec.authoring.fusing import with_epilogue
from opspec.authoring.layers import Layer
from opspec.authoring.sampler import Sampler, with_extents
from opspec.operators.groups import COLUMNS, MATRIX_PRODUCTS, SPREADING

_WINDOW = ("kernel", "strides", "dilations", "begins", "ends")


def varied(example: Example, donor: Example, sampler: Sampler) -> Example:
    """The example with one thing changed, mostly to what the donor has."""
    if opted(example) and sampler.chance(0.1):
        return with_epilogue(example, sampler)
    way = sampler.pick({"types": 7, "view": 12, "data": 2, "layer": 79})
    if way == "types":
        dtype, quantization = sampler.types(example.layer.bias)
        return replace(example, dtypes=(dtype,), quantization=quantization)
    if way == "view":
        role, views = sampler.random.choice("xwy"), dict(example.views)
        views.pop(role, None)
        views |= {name: view for name, view in donor.views if name == role}
        return replace(example, views=tuple(sorted(views.items())))
    if way == "data":
        return replace(example, data=sampler.data(example))
    return replace(example, layer=_varied_layer(example.op, example.layer, donor.layer, sampler))


def _varied_layer(op: str, layer: Layer, other: Layer, sampler: Sampler) -> Layer:
    if op in MATRIX_PRODUCTS:
        return _varied_product(layer, other, sampler)
    rank, extents = layer.rank, layer.positions if op in SPREADING else layer.image
    ways = {"n": 7, "channels": 8, "size": 22, "extent": 24, "flags": 3, "all": 2}
    way = sampler.pick(ways | {"window": 8, "kernel": 7, "strides": 7, "dilations": 3, "pads": 7, "extra": 2})
    if way == "n":
        return replace(layer, n=other.n)
    if way == "channels":
        return replace(layer, groups=other.groups, cin=other.cin, cout=other.cout)
    if way == "size":
        depthwise = layer.groups > 1 and layer.cin == 1
        size = "groups" if depthwise else "cin" if op in COLUMNS else sampler.random.choice(("cin", "cout"))
        return replace(layer, **{size: _resized(getattr(layer, size), max(other.cin, other.cout), sampler)})
    if way == "flags":
        return replace(layer, bias=other.bias, layout=other.layout)
    if way == "all":
        return replace(other, n=layer.n, groups=layer.groups, cin=layer.cin, cout=layer.cout)
    if way == "extent":
        axis = sampler.random.randrange(rank)
        new = _resized(extents[axis], other.image[-1], sampler)
        extents = (*extents[:axis], new, *extents[axis + 1 :])
    elif way == "window":
        layer = layer.but(**{name: getattr(other, name) for name in _WINDOW})
    elif way == "pads":
        layer = replace(layer, **sampler.pads(layer))
    elif way == "extra":
        layer = replace(layer, extra=sampler.output_padding(layer))
    else:
        layer = layer.but(**{way: getattr(other, way)})
    return with_extents(op, layer, extents)


def _varied_product(layer: Layer, other: Layer, sampler: Sampler) -> Layer:
    way = sampler.pick({"batch": 12, "form": 12, "size": 60, "square": 6, "bias": 5})
    if way == "form":
        return replace(layer, n=other.n, groups=other.groups).in_form(other.form)
    if way == "bias":
        return replace(layer, bias=other.bias).in_form(layer.form)
    if way == "batch":
        letter = sampler.random.choice("ng")
        size = other.sizes[letter]
    elif way == "square":
        letter, like = sampler.random.sample("mkc", 2)
        size = layer.sizes[like]
    else:
        letter = sampler.random.choice("mkc")
        size = _resized(layer.sizes[letter], other.sizes[letter], sampler)
    return layer.with_sizes(layer.sizes | {letter: size}).in_form(layer.form)


def _resized(value: int, drawn: int, sampler: Sampler) -> int:
    """A size that was drawn afresh, or a smaller or nearby one, which may meet the same conditions."""
    step = sampler.pick({-16: 2, -8: 2, -32: 1, -1: 1, 1: 1, -value // 2: 2})
    return drawn if sampler.chance(0.55) else max(value + step, 1)
