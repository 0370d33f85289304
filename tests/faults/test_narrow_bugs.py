"""Bugs that need several conditions at once: a default run reaches them, and so does fuzzing."""

from itertools import islice

import pytest

from opspec.calling.protocol import HELLO
from opspec.explaining.fuzzing.drawing import drawn
from tools.sweep.bugs import stored_calls
from tools.sweep.reach import reach


def plane(example, dtype):
    return example.layer.rank == 2 and dtype in example.dtypes


def depthwise(example):
    layer = example.layer
    return plane(example, "float32") and layer.groups > 1 and layer.cin == layer.cout == 1


# The first four are as narrow as bugs that were reported in real libraries.
BUGS = {
    "a large batch, and weights that are a view": lambda e, layer: (
        plane(e, "float32") and layer.n >= 16 and dict(e.views).get("w") == "stepped"
    ),
    "some channels of a channels-last tensor": lambda e, layer: (
        plane(e, "float32") and dict(e.views).get("x") == "channel-slice" and layer.cin > 1
    ),
    "a row stride over the kernel, a pad, a tall image and many channels": lambda e, layer: (
        plane(e, "bfloat16")
        and layer.strides[0] > layer.kernel[0]
        and any(layer.begins + layer.ends)
        and layer.image[0] > 64
        and layer.cin >= 32
    ),
    "int8: one row under a kernel of several, and a width of whole vectors": lambda e, layer: (
        plane(e, "int8")
        and layer.image[0] == layer.groups == 1 < layer.kernel[0]
        and layer.positions[1] % 4 == 0
        and layer.dilations == (1, 1)
    ),
    "a 1x1 layer past the blocks of channels and of positions": lambda e, layer: (
        plane(e, "float32")
        and layer.kernel == layer.strides == (1, 1)
        and not any(layer.begins + layer.ends)
        and layer.cin > 256
        and layer.positions[0] * layer.positions[1] > 512
    ),
    "a wide depthwise 3x3 with unequal strides and pads": lambda e, layer: (
        depthwise(e)
        and (layer.kernel, layer.dilations) == ((3, 3), (1, 1))
        and layer.positions[1] > 32
        and layer.strides[0] != layer.strides[1]
        and layer.begins != layer.ends
    ),
    "a depthwise 3x4 taken for a 3x3": lambda e, layer: (
        depthwise(e) and (layer.kernel, layer.dilations) == ((3, 4), (1, 1))
    ),
}


def op_of(bug):
    return "qlinear_conv" if bug.startswith("int8") else "conv"


@pytest.mark.parametrize("bug", BUGS)
def test_a_default_run_meets_the_bug(bug):
    assert any(BUGS[bug](call, call.layer) for call in stored_calls(op_of(bug)))


@pytest.mark.parametrize("bug", BUGS)
def test_fuzzing_meets_the_bug(bug):
    examples = islice(drawn(op_of(bug), HELLO["operators"][op_of(bug)]["parameters"], 0), 6000)
    assert any(BUGS[bug](example, example.layer) for example in examples)


@pytest.mark.parametrize(
    "op", ["conv", "conv_transpose", "conv_grad_input", "conv_grad_weight", "qlinear_conv", "matmul"]
)
def test_reach(op):
    of_four, of_six = reach(op)
    assert of_four >= 99 and of_six >= 90
