import itertools

import numpy as np
import pytest

from opspec import reference
from tools.proof.examine import results
from tools.proof.variants import variant_checks


@pytest.mark.parametrize("mode", ["SAME_UPPER", "SAME_LOWER"])
def test_transpose_is_the_adjoint_of_conv_at_every_stride(mode):
    random = np.random.default_rng(6)
    for positions, taps, stride, dilation in itertools.product(
        range(1, 4), range(1, 5), range(1, 7), range(1, 4)
    ):
        image, values, w = (
            random.integers(-9, 10, (1, 1, n)) * 1.0 for n in (positions * stride, positions, taps)
        )
        window = {"strides": [stride], "pads": [0, 0], "dilations": [dilation], "groups": 1, "auto_pad": mode}
        forward = reference.conv(image, w, None, **window)
        backward = reference.conv_transpose(values, w, None, output_padding=[0], **window)
        assert (forward.shape, backward.shape) == (values.shape, image.shape)
        assert np.vdot(forward, values) == np.vdot(image, backward)


@pytest.mark.parametrize("op", ["conv", "conv_transpose"])
def test_function_that_does_not_name_auto_pad_is_never_called_for_it(op):
    calls = []
    module = type("Module", (), {op: staticmethod(lambda **arguments: calls.append(arguments))})
    assert {result.outcome for result in results(module, variant_checks(op))} == {"unsupported"}
    assert calls == []
