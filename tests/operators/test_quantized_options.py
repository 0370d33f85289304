"""What the pages of the requantising products promise to a library that has only some of their options."""

import numpy as np
import pytest

from opspec import reference
from opspec.catalogue.schema import SWEEP_TAG
from opspec.faults import FAULTS
from opspec.faults.declaration import STALE
from opspec.faults.quantized import biases, clamps, unclamped
from opspec.operators.groups import MATMULS, REQUANTIZING
from tools.proof.examine import default_checks, first_catch

LIMITS = {"clamp_min", "clamp_max"}
# These are right where every tensor is int8, or need a bias as well as a limit.
UNSIGNED_ONLY = {"the limits read as int8", "the limits narrowed to the input's dtype"}
BIAS_TOO = {"clamped before the bias is added", "no clamp_min with a bias", "no clamp_max with a bias"}


def designed(op):
    return [check for check in default_checks(op) if SWEEP_TAG not in check.case.tags]


def is_symmetric_int8(check):
    weights = "b" if check.op.name in MATMULS else "w"
    zero_point = check.case.inputs[f"{weights}_zero_point"]
    dtypes = {check.dtype, check.result_dtype, zero_point.dtype}
    return dtypes == {"int8"} and not check.inputs()[f"{weights}_zero_point"].any()


def survivors(modules, op, checks):
    names = {module.__name__ for module in modules}
    faults = [f for f in FAULTS if f.function.__module__ in names and op in f.ops and f.kind != STALE]
    faults = [fault for fault in faults if not fault.name.endswith("with uint8")]
    assert faults and checks
    return {fault.name for fault in faults if not first_catch(fault, op, among=checks)}


@pytest.mark.parametrize("op", REQUANTIZING)
def test_symmetric_int8_with_limits_alone_meets_the_clamps_faults(op):
    checks = [c for c in designed(op) if LIMITS & set(c.needs) and "bias" not in c.needs]
    out_of_reach = UNSIGNED_ONLY | BIAS_TOO if op in MATMULS else UNSIGNED_ONLY
    assert survivors([clamps, unclamped], op, list(filter(is_symmetric_int8, checks))) == out_of_reach


def test_symmetric_int8_with_the_bias_alone_meets_its_faults():
    checks = [c for c in designed("qlinear_matmul") if "bias" in c.needs and not LIMITS & set(c.needs)]
    assert survivors([biases], "qlinear_matmul", list(filter(is_symmetric_int8, checks))) == set()


@pytest.mark.parametrize("op", REQUANTIZING)
@pytest.mark.parametrize("shape", [(0,), (1, 1)])
def test_the_reference_refuses_the_scales_that_the_page_leaves_open(op, shape):
    check = next(check for check in designed(op) if check.case.id.endswith("worked-example"))
    for name in [name for name in check.case.inputs if name.endswith(("_scale", "_zero_point"))]:
        inputs = check.inputs()
        with pytest.raises(ValueError):
            getattr(reference, op)(**inputs | {name: np.resize(inputs[name], shape)}, **check.attrs)
