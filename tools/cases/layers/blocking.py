"""What tuned kernels meet too seldom in realistic layers: full blocks, and the far edges of a shortcut."""

from collections.abc import Iterator

from opspec.authoring.layers import Layer, new_layer
from opspec.operators.groups import CONVS
from tools.cases.layers.filling import layer_case
from tools.cases.making import Case

Plan = tuple[str, Layer, str]

_WIDE = 37  # Two vectors of 16, one of 4, and a tail.
_PAST_A_VECTOR = 21  # A pad that holds 16 whole windows.


def cases(op: str) -> Iterator[Case]:
    if op in CONVS:
        for name, layer, why in (*_full_blocks(), *_long_pads(), *_one_long_stride()):
            yield layer_case(op, f"blocking/{name}-", layer, why, since=2, spelled_out=0)


def _full_blocks() -> Iterator[Plan]:
    """Each pair of the matrix product's axes is long, and then all three. The gradients swap their roles."""
    pointwise, dense = new_layer(2, (21, 25), bias=True), new_layer(2, (21, 25), 3, 1, bias=True)
    why = "Two axes pass their blocks at once, so packed scratch fills and an offset needs both indices."
    yield "two-axes", pointwise.but(cin=261, cout=5), why
    yield "two-axes", pointwise.but(groups=2, cin=3, cout=67), why
    yield "two-axes", pointwise.but(positions=3, cin=261, cout=583), why
    # 1,023 positions are one short of a multiple of every block that is a power of two.
    why = "The last block is all but full, so a tail that is rounded up reaches the end of the scratch."
    yield "nearly-full", dense.but(positions=(31, 33), cin=58, cout=5), why
    why = "Channels, terms and positions all pass a block, so each loop resumes inside the others."
    yield "three-axes", dense.but(cin=29, cout=67), why


def _shortcuts() -> Iterator[Layer]:
    depthwise = new_layer(2, kernel=3, pads=1, groups=17, bias=True)
    yield depthwise
    yield depthwise.but(kernel=5, begins=2, ends=2)
    yield depthwise.but(groups=1, cin=3, cout=9)


def _long_pads() -> Iterator[Plan]:
    """One side at a time, since a shortcut may test the others and forget that one."""
    shortcuts = list(_shortcuts())
    for layer in (*shortcuts, shortcuts[0].but(strides=2)):
        width, past_the_kernel = _WIDE * layer.strides[1], layer.kernel[0] + 2
        for side, other in (("begins", "ends"), ("ends", "begins")):
            why = "Whole rows lie in one pad, so a shortcut's range of taps ends before it starts."
            yield "rows-in-pad", layer.on_axis(0, **{side: past_the_kernel}).over((2, width)), why
            padded = layer.on_axis(1, **{side: _PAST_A_VECTOR * layer.strides[1]})
            why = "Whole vectors lie in one pad, so a shortcut's vector loop must start late or stop early."
            yield "vectors-in-pad", padded.over((2, width)), why
            why = "One pad is nearly all of the row, so a shortcut's borders overlap and leave no interior."
            yield "no-interior", padded.on_axis(1, **{other: 0}).over((2, 1)), why


def _one_long_stride() -> Iterator[Plan]:
    why = "Shortcuts are written for strides of 1 and 2, and a test of the wrong axis lets this one in."
    for layer in _shortcuts():
        for strides in ((1, 3), (3, 1)):
            yield "one-long-stride", layer.but(positions=(2, _WIDE), strides=strides), why
