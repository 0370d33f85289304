"""The stored results of cast against sources that share no code with the reference."""

from fractions import Fraction
from itertools import product

import ml_dtypes
import numpy as np
import torch

from opspec import catalogue
from opspec.catalogue import casefile, tensors
from opspec.judging import judge


def rounded(value, dtype):
    """To nearest, ties to even, in rational arithmetic."""
    if not np.isfinite(value) or value == 0:
        return value
    info = ml_dtypes.finfo(dtype)
    step = Fraction(2) ** (max(int(np.frexp(value)[1]) - 1, info.minexp) - info.nmant)
    size = abs(round(Fraction(value) / step) * step)
    return np.copysign(np.inf if size > Fraction(float(info.max)) else float(size), value)


@np.errstate(all="ignore")
def test_rational_arithmetic_and_pytorch_confirm_the_casts(checks_of):
    for check in checks_of("cast"):
        x, want = check.inputs()["x"].astype("f8").ravel(), judge.expected(check).astype("f8").ravel()
        sample = slice(None, None, x.size // 500 | 1)
        exact = np.array([rounded(value, check.result_dtype) for value in x[sample].tolist()])
        assert list(map(repr, exact)) == list(map(repr, want[sample])), check.id
        if check.dtype != "float64" or check.result_dtype == "float32":  # Otherwise PyTorch rounds twice.
            got = torch.from_numpy(x).to(getattr(torch, check.result_dtype)).double().numpy()
            np.testing.assert_array_equal(got, want, check.id)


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
