"""The stored layers of the products of integers."""

import numpy as np
import pytest

from opspec.judging.judge import expected, wrong_cells
from opspec.operators.groups import PRODUCTS, REQUANTIZING
from tools.cases.quantized.lawful import RANGES
from tools.proof.examine import default_checks, not_passed, proof_checks


def layers(op):
    return [check for check in proof_checks(op) if "layers" in check.case.tags]


@pytest.mark.parametrize("op", REQUANTIZING)
def test_exactly_the_lawful_values_pass(op):
    """The ranges come from exact arithmetic here, and the stored ones from float64."""
    small = [check for check in layers(op) if np.prod(check.case.expect.shape) < 500]
    with_ties = [check for check in default_checks(op) if "ties" in check.parsed][:10]
    assert with_ties
    for check in small + with_ties:
        low, high = RANGES[op](check.inputs(), check.attrs)
        want = expected(check)
        assert not wrong_cells(check, low, want).any() and not wrong_cells(check, high, want).any(), check.id
        assert wrong_cells(check, low - 1, want).all() and wrong_cells(check, high + 1, want).all(), check.id


@pytest.mark.parametrize("op", REQUANTIZING)
def test_results_spread_and_seldom_saturate(op):
    results = [want for want in map(expected, layers(op)) if want.size > 100]
    saturated = [
        np.isin(want, [np.iinfo(want.dtype).min, np.iinfo(want.dtype).max]).mean() for want in results
    ]
    assert np.mean(saturated) < 0.05
    assert np.median([len(np.unique(want)) for want in results]) > 100


def saturates_int8_by_uint8(onnxruntime):
    """On x86 without VNNI it is no witness for these: see its finding `saturating-pairs`."""
    x, w = np.full((1, 2, 1, 1), 127, np.int8), np.full((1, 2, 1, 1), 255, np.uint8)
    return onnxruntime.conv_integer(x=x, w=w, x_zero_point=None, w_zero_point=None).item() == 2**15 - 1


# ONNX has no transposed convolution of integers.
@pytest.mark.parametrize("op", [op for op in PRODUCTS if op != "qlinear_conv_transpose"])
def test_onnx_runtime_confirms_those_that_it_takes(op):
    from opspec.adapters import onnxruntime

    # It refuses a zero point for each row, as the scoreboard says.
    checks = [check for check in layers(op) if "-per-row" not in check.id]
    if op == "conv_integer" and saturates_int8_by_uint8(onnxruntime):
        checks = [check for check in checks if "-s8u8-" not in check.id]
    lines = not_passed(onnxruntime, checks)
    assert [line for line in lines if ": unsupported: " not in line] == []
    assert len(lines) < len(layers(op)) * 0.7
