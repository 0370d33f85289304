"""Turn a drawn example into one that models seldom hold, and that tuned kernels often get wrong."""

from dataclasses import replace
from math import prod

from opspec.authoring.examples import Example
from opspec.authoring.layers import Layer, new_layer
from opspec.authoring.sampler import Sampler, with_extents
from opspec.operators.groups import BIASES, COLUMNS, MATRIX_PRODUCTS, SPREADING

_SMALL_WORK = 10


def near_limits(example: Example, sampler: Sampler) -> Example:
    """Next to a shortcut, or past two blocks at once, or both."""
    op, layer = example.op, example.layer
    way = "large" if op in MATRIX_PRODUCTS else sampler.pick({"shortcut": 3, "large": 2, "both": 5})
    if way != "large":
        layer = _near_a_shortcut(op, layer, sampler)
    if way != "shortcut":
        layer = _stretched(op, layer, sampler)
    example = replace(example, layer=layer)
    return replace(example, data=sampler.data(example))


def with_odd_sizes(example: Example, sampler: Sampler) -> Example:
    """Channels and width from decks of their own, so that a bug at one exact size is soon met."""
    op, layer = example.op, example.layer
    if op in BIASES:
        sizes = [sampler.dealt(f"{name} at rank {layer.rank}") for name in ("channels", "width")]
        positions = (*(min(count, 3) for count in layer.positions[:-1]), sizes[1])
        return replace(example, layer=layer.but(cin=sizes[0], positions=positions), data="plain")
    if op not in MATRIX_PRODUCTS and sampler.chance(0.5):
        layer = _with_every_feature(op, layer, sampler)
    layer = sampler.within(replace(example, layer=layer), _SMALL_WORK).layer
    groups = sampler.pick({1: 7, 2: 2, 3: 1})
    cin, cout = (sampler.dealt(f"{name} of {groups} groups at rank {layer.rank}") for name in ("cin", "cout"))
    layer = layer.but(groups=groups, cin=cin, cout=1 if op in COLUMNS else cout).in_form(layer.form)
    if op in SPREADING or sampler.chance(0.5):
        wider = layer.on_axis(layer.rank - 1, positions=sampler.dealt("odd positions"))
    else:
        wider = layer.over((*layer.image[:-1], sampler.dealt("odd width")))
    example = replace(example, layer=wider if wider.suits(op) else layer)
    return replace(example, data=sampler.data(example))


def _with_every_feature(op: str, layer: Layer, sampler: Sampler) -> Layer:
    """A window that only a kernel's most general routine takes."""
    free = {name: sampler.per_axis(layer.rank, {1: 1, 2: 2, 3: 2}, 0) for name in ("strides", "dilations")}
    free |= {name: sampler.per_axis(layer.rank, dict.fromkeys(range(5), 1), 0) for name in ("begins", "ends")}
    return with_extents(op, layer.but(**free), sampler.extents(layer.rank))


def _near_a_shortcut(op: str, layer: Layer, sampler: Sampler) -> Layer:
    """One of the commonest 2-D layers, or a neighbour that its routine may be taken for."""
    kernel = sampler.pick({1: 4, 3: 5, 5: 1})
    near = new_layer(2, 1, kernel, kernel // 2, n=layer.n, bias=layer.bias, layout=layer.layout)
    if kernel > 1 and sampler.chance(0.6):
        near = near.but(groups=max(layer.groups, layer.cin, 2))
    else:
        near = near.but(cin=layer.cin, cout=layer.cout)
    if kernel > 1 and sampler.chance(0.2):
        near = near.on_axis(sampler.random.randrange(2), kernel=kernel + sampler.random.choice((-1, 1, 2)))
    if kernel > 1 and sampler.chance(0.1):
        near = near.but(dilations=sampler.per_axis(2, {1: 1, 2: 1}, 0))
    if sampler.chance(0.45):
        near = near.but(strides=sampler.per_axis(2, {1: 4, 2: 4, 3: 2}, 0.2))
    if sampler.chance(0.4 if kernel > 1 else 0.33):
        begins, ends = (sampler.per_axis(2, {0: 2, 1: 2, 2: 1}, 0) for _ in range(2))
        near = near.but(begins=begins, ends=ends)
    return with_extents(op, near, sampler.extents(2))


def _stretched(op: str, layer: Layer, sampler: Sampler) -> Layer:
    """Two sizes past a kernel's blocks at once, and the others small."""
    inner = "groups" if layer.groups > 1 and layer.cin == 1 else "cin"
    sizes = {"n": 1, inner: 3, "cout": 0 if op in COLUMNS else 2, "positions": 4}
    first = sampler.pick(sizes)
    large = {first, sampler.pick(sizes | {first: 0})}
    changes = {name: min(getattr(layer, name), 3) for name in ("n", "groups", "cin", "cout")}
    for name in large - {"positions"}:
        blocks = {16: 2, 32: 1} if name == "n" else {32: 1, 64: 2, 128: 1, 256: 4}
        changes[name] = sampler.pick(blocks) + sampler.random.randint(0, 12)
    positions = [min(count, 4) for count in layer.positions]
    if "positions" in large:
        axis = sampler.random.randrange(layer.rank)
        positions[axis] = sampler.random.randint(33, 140)
        others = prod(positions) // positions[-1]
        if sampler.chance(0.6):
            positions[-1] = max(512 // others + sampler.random.randint(1, 9), positions[-1])
    stretched = layer.but(**changes, positions=tuple(positions)).in_form(layer.form)
    return stretched if stretched.suits(op) else layer
