"""float8, 4-bit integers and blocks: the ids, the allowances, and what the cases of one dtype catch alone."""

import re
from functools import cache

import numpy as np
import pytest

from opspec import reference
from opspec.catalogue.schema import FLOAT8S
from opspec.catalogue.tensors import float_info
from opspec.faults import FAULTS
from opspec.faults.conversion import float8
from opspec.faults.declaration import STALE
from opspec.faults.quantized import blocks, nibbles
from opspec.judging.result import BAD
from opspec.operators.groups import CONVERSIONS, LINEAR
from opspec.worker import NIBBLES
from tools.proof.examine import default_checks, first_catch, results
from tools.proof.low_bits import OptedIn

NEW_DTYPE = re.compile(r"float8_\w+|u?int4")


@pytest.mark.parametrize("op", [*CONVERSIONS, *LINEAR])
def test_an_id_names_what_its_check_opts_in_to(op):
    for check in default_checks(op):
        assert set(NEW_DTYPE.findall(check.id)) == set(check.opt_in_dtypes), check.id
        assert ("block" in check.id) == bool(check.attrs.get("block_size")), check.id
        assert check.case.since > 1 or not check.beyond_first_release, check.id


@cache
def checks_with_only(dtype, op):
    """Those for a kernel that has this one small type, and no 16-bit type."""
    found = []
    for check, problem in default_checks(op).items():
        used = {problem.dtype, check.result_dtype}
        if dtype in used and used <= {dtype, "float32", "float64"} and check.beyond_first_release:
            found.append(check)
    return sorted(found, key=lambda check: check.size)


@pytest.mark.parametrize(
    ("module", "dtypes"), [(float8, FLOAT8S), (nibbles, NIBBLES), (blocks, (*NIBBLES, "int8", "uint8"))]
)
def test_the_cases_of_each_dtype_alone_catch_its_faults(module, dtypes):
    faults = [f for f in FAULTS if f.function.__module__ == module.__name__ and f.kind != STALE]
    survivors = [
        (fault.name, op, dtype)
        for fault in faults
        for op in fault.ops
        for dtype in NEW_DTYPE.findall(fault.name) or dtypes
        if not first_catch(fault, op, among=checks_with_only(dtype, op))
    ]
    assert len(faults) > 20
    assert {name for name, _, _ in survivors} <= {"saturate also clamps the wider types"}, survivors


def through(dtype):
    return lambda x, to, saturate: reference.cast(reference.cast(x, dtype), to, saturate)


def flushing(x, to, saturate):
    normal = max(float_info(dtype)[2] for dtype in (x.dtype.name, to))
    wide = x.astype("f8")
    return reference.cast(np.where(abs(wide) < normal, np.copysign(0, wide), wide), to, saturate)


def cast_without_nan(x, to, saturate):
    return reference.cast(np.nan_to_num(x.astype("f8"), nan=448), to, saturate)


def quantize_without_nan(x, y_scale, y_zero_point, axis):
    return reference.quantize_linear(np.where(np.isnan(x), 448, x), y_scale, y_zero_point, axis)


@pytest.mark.parametrize(
    ("op", "kernel", "allowance", "excused"),
    [
        ("cast", through("float32"), "double-rounding", True),
        ("cast", through("float16"), "double-rounding", False),
        ("cast", flushing, "flush-to-zero", True),
        ("cast", cast_without_nan, "finite-inputs", True),
        ("cast", lambda x, to, saturate: reference.cast(x, to, 1), "finite-inputs", False),
        ("quantize_linear", quantize_without_nan, "finite-inputs", True),
    ],
)
def test_an_allowance_excuses_its_own_departure_in_float8_and_no_other(op, kernel, allowance, excused):
    module = OptedIn(**{op: kernel})
    checks = [c for dtype in FLOAT8S for c in checks_with_only(dtype, op) if 50 < c.size < 2000]
    failed = [result.check for result in results(module, checks) if result.outcome in BAD]
    assert failed
    assert excused == all(result.outcome not in BAD for result in results(module, failed, [allowance]))
