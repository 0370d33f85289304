"""The stored results of the bias, convolution, columns and matrices families against PyTorch."""

import numpy as np
import pytest
import torch
from torch.nn import functional

from opspec.catalogue import tensors
from opspec.judging import judge
from opspec.operators.groups import BATCHED, FUSED
from tools.proof.examine import proof_checks
from tools.proof.floating.implementations import is_taken


def padded(x, pads):
    rank = len(pads) // 2
    return functional.pad(x, [pads[side + axis] for axis in reversed(range(rank)) for side in (0, rank)])


def conv(x, w, bias, strides, pads, dilations, groups, **_):
    return getattr(functional, f"conv{x.ndim - 2}d")(padded(x, pads), w, bias, strides, 0, dilations, groups)


def conv_transpose(x, w, bias, strides, pads, dilations, groups, output_padding, **_):
    full = getattr(functional, f"conv_transpose{x.ndim - 2}d")(x, w, None, strides, 0, 0, groups, dilations)
    y = padded(padded(full, [0] * len(strides) + output_padding), [-pad for pad in pads])
    return y if bias is None else bias_chw(y, bias)


def bias_chw(x, bias):
    return (x.movedim(1, -1) + bias).movedim(-1, 1)


def matmul(a, b, bias, **_):
    return a @ b if bias is None else a @ b + bias


def with_epilogue(y, residual, dtype, clamp_min, clamp_max, **_):
    y = y if residual is None else y + residual
    limits = [
        x if x is None else torch.tensor(x, dtype=torch.float64).to(getattr(torch, dtype))
        for x in (clamp_min, clamp_max)
    ]
    return y if limits == [None, None] else y.clamp(*limits)


def im2col(x, kernel_shape, strides, pads, dilations, groups, layout):
    windows = padded(x.movedim(-1, 1) if layout == "nhwc" else x, pads)
    for axis, (k, s, d) in enumerate(zip(kernel_shape, strides, dilations), 2):
        windows = windows.unfold(axis, d * (k - 1) + 1, s)[..., ::d]
    windows = windows.flatten(2, 1 + len(strides)).flatten(3)  # [N, C, L, K]
    if layout == "nchw":
        return windows.transpose(2, 3).flatten(1, 2)
    return windows.unflatten(1, (groups, windows.shape[1] // groups)).permute(0, 3, 1, 4, 2).flatten(2)


def gradient(function, shape, dy):
    at = torch.zeros(shape, dtype=torch.float64, requires_grad=True)
    return torch.autograd.grad(function(at), at, dy)[0]


def by_torch(op, given, attrs, result_shape):
    if op == "bias_chw_grad":
        return gradient(lambda bias: bias_chw(torch.zeros_like(given["dy"]), bias), result_shape, given["dy"])
    if op == "col2im":
        window = {name: value for name, value in attrs.items() if name != "image_shape"}
        return gradient(lambda x: im2col(x, **window), result_shape, given["cols"])
    name, _, of = op.partition("_grad_")
    forward = {f.__name__: f for f in (conv, conv_transpose, bias_chw, im2col, matmul)}[name]
    if of == "input":
        return gradient(lambda x: forward(x, given["w"], None, **attrs), result_shape, given["dy"])
    if of == "weight":
        return gradient(lambda w: forward(given["x"], w, None, **attrs), result_shape, given["dy"])
    return forward(**given, **attrs)


@pytest.mark.parametrize("op", [*BATCHED, "matmul"])
@np.errstate(all="ignore")
def test_pytorch_in_float64_confirms_every_valid_case(op):
    cases = {
        check.case.id: check
        for check in proof_checks(op)
        if is_taken(check) and not check.case.expect.refused
    }
    assert len(cases) > 100
    for check in cases.values():
        given = {n: a if a is None else torch.from_numpy(a.astype("f8")) for n, a in check.inputs().items()}
        got = by_torch(op, given, check.attrs, check.case.expect.shape)
        if op in FUSED:
            got = with_epilogue(got, given["residual"], check.dtype, **check.attrs)
        got = got.numpy()
        assert list(got.shape) == check.case.expect.shape, check.id
        if check.case.expect.digest:
            assert tensors.values_digest(got) == check.case.expect.digest, check.id
        elif "bound" in check.parsed:  # Far tighter than the bound, unless that is float64's own.
            slack = check.parsed["bound"] * (1 if check.dtype == "float64" else 1e-6)
            assert (np.abs(got - check.stated()) <= slack).all(), check.id
        else:
            want = judge.expected(check).astype("f8")
            np.testing.assert_array_equal(got.astype(check.dtype).astype("f8"), want, check.id)
