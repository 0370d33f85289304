"""The path to a device, run on the CPU by forcing the copy."""

import numpy as np
import pytest

from opspec import catalogue
from opspec.adapters.device import carried
from opspec.judging.run import start
from opspec.reporting.wording import message
from opspec.settings import Settings

# A kernel whose device is a bytearray. MISTAKE is planted in it.
KERNEL = """
import numpy as np
from opspec.adapters.device import carried

def view(array, memory, offset, shift=0):
    return np.ndarray(array.shape, array.dtype, memory, offset + shift * array.itemsize, array.strides)

def download(memory):
    return np.frombuffer(memory, np.uint8)

def bias_chw(x, bias, out):
    with carried(x, bytearray, download) as x_at, carried(out, bytearray, download) as out_at:
        assert out_at[1] % 64 == out.ctypes.data % 64
        bias = bias.reshape(-1, *[1] * (x.ndim - 2))
        y = view(x, *x_at) + bias
        MISTAKE
        view(out, *out_at)[...] = y
"""


def results(target, **selection):
    settings = Settings(target=str(target), dtype=["float32"], **selection)
    with start(settings) as run:
        return list(run.results(catalogue.select(settings)))


@pytest.mark.parametrize(
    ("mistake", "told"),
    [
        ("pass", None),
        ("view(out, *out_at, 1)[...] = y", "1 past the end of out"),
        ("view(x, *x_at, -1).flat[0] = 0", "1 before the start of x"),
        ("view(x, *x_at).flat[0] = 12345", "changed its input x"),
        ("y = view(x, *x_at, 1) + bias", "wrong"),
    ],
)
def test_the_guards_reach_a_device(mistake, told, tmp_path):
    (tmp_path / "kernel.py").write_text(KERNEL.replace("MISTAKE", mistake))
    found = results(tmp_path / "kernel.py", op=["bias_chw"], tag=["basics"])
    assert {result.outcome for result in found} == {"failed" if told else "passed"}
    assert not told or any(told in message(result) for result in found)


@pytest.fixture
def torch(monkeypatch):
    """PyTorch, with its adapter copying as it does for a GPU."""
    from opspec.adapters import torch as adapter

    monkeypatch.setattr(adapter, "ON_HOST", False)
    return adapter.torch


def fault(*_):
    raise RuntimeError("CUDA error: an illegal memory access was encountered")


def test_torch_gets_views_and_margins_on_a_device(torch, monkeypatch):
    right = torch.convolution

    def overruns_views(x, *rest):
        if x.storage_offset() and not x.is_contiguous():  # A padded copy has no margin.
            x.as_strided([1], [1], x.storage_offset() - 1).zero_()
        return right(x, *rest)

    monkeypatch.setattr(torch, "convolution", overruns_views)
    found = results("torch", in_process=True, op=["conv"], tag=["memory"])
    failed = [result for result in found if result.outcome == "failed"]
    assert failed and {result.outcome for result in found} == {"passed", "failed"}
    assert all("1 before the start of x" in message(result) for result in failed)


def test_a_device_error_is_no_refusal(torch, monkeypatch):
    def outcomes():
        found = results("torch", in_process=True, op=["conv"], keyword="invalid/stride-zero-1d")
        return [result.outcome for result in found]

    assert outcomes() == ["passed"]
    monkeypatch.setattr(torch, "convolution", fault)
    assert outcomes() == ["failed"]


def test_a_lost_device_ends_the_worker():
    with pytest.raises(SystemExit, match="illegal memory access"), carried(np.ones(3), bytearray, fault):
        pass
