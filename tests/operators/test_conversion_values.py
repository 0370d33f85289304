"""The stored results of cast against sources that share no code with the reference."""

from fractions import Fraction
from itertools import product

import ml_dtypes
import numpy as np
import torch

from opspec import catalogue
from opspec.catalogue import casefile, tensors
from opspec.catalogue.schema import FLOAT8S
from opspec.judging import judge


def rounded(value, dtype, saturate):
    """To nearest, ties to even, in rational arithmetic."""
    if np.isnan(value) or value == 0:
        return value
    info = ml_dtypes.finfo(dtype)
    if np.isfinite(value):
        step = Fraction(2) ** (max(int(np.frexp(value)[1]) - 1, info.minexp) - info.nmant)
        size = abs(round(Fraction(value) / step) * step)
        if size <= Fraction(float(info.max)):
            return np.copysign(float(size), value)
    if saturate and dtype in FLOAT8S:
        return np.copysign(float(info.max), value)
    return np.nan if dtype == "float8_e4m3fn" else np.copysign(np.inf, value)


@np.errstate(all="ignore")
def test_rational_arithmetic_and_pytorch_confirm_the_casts(checks_of):
    for check in checks_of("cast"):
        x, want = check.inputs()["x"].astype("f8").ravel(), judge.expected(check).astype("f8").ravel()
        to, sample = (
            check.result_dtype,
            slice(None, None, x.size // (100 if check.opt_in_dtypes else 500) | 1),
        )
        exact = np.array([rounded(value, to, check.attrs["saturate"]) for value in x[sample].tolist()])
        assert list(map(repr, exact)) == list(map(repr, want[sample])), check.id
        if check.dtype != "float64" or to == "float32":  # Otherwise PyTorch rounds twice.
            got = torch.from_numpy(x).to(getattr(torch, to)).double().numpy()
            # PyTorch has one overflow mode for each float8 type, and which one depends on its version.
            judged = abs(x) <= ml_dtypes.finfo(to).max.astype("f8") if to in FLOAT8S else ...
            np.testing.assert_array_equal(got[judged], want[judged], check.id)


def test_the_exhaustive_chunks_tile_float32_and_pytorch_confirms_those_at_the_edges():
    chunks = {
        (check.result_dtype, int(check.case.inputs["x"].patterns.first, 16)): check
        for check in casefile.load(catalogue.BUNDLED / "cast/exhaustive.yaml")
    }
    assert set(chunks) == set(product(("float16", "bfloat16"), range(0, 1 << 32, 1 << 23)))
    edges = [("float16", 0xB3000000), ("float16", 0x47000000), ("bfloat16", 0), ("bfloat16", 0x7F800000)]
    for to, first in edges:
        check = chunks[to, first]
        got = torch.from_numpy(check.inputs()["x"]).to(getattr(torch, to)).view(torch.int16).numpy().view(to)
        assert tensors.bits_digest(got, any_nan=True) == check.case.expect.bits_digest, check.id
