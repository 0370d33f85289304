"""What adapters promise, beyond the verdicts of the catalogue."""

import re
from pathlib import Path

import numpy as np
import pytest

from opspec import UsageError, catalogue
from opspec.adapters import onnx_model, padding, refusals
from opspec.judging.run import start
from opspec.settings import BUNDLED_TARGETS, Settings

WINDOW = {"strides": [1], "pads": [0, 0], "dilations": [1], "groups": 1}
X, W = np.arange(6, dtype=np.float32).reshape(1, 1, 6), np.ones((1, 1, 2), np.float32)


def load(target):
    with start(Settings(target=str(target))) as run:
        return run.hello


@pytest.mark.parametrize("target", [target for target in BUNDLED_TARGETS if target != "reference"])
def test_a_missing_framework_says_what_to_install(target, tmp_path):
    hider = tmp_path / "hider.py"
    hider.write_text(
        "import sys\n"
        "for name in 'caffe2 cv2 jax mlx onnx onnxruntime openvino paddle tinygrad torch'.split():\n"
        "    sys.modules[name] = None\n"
        f"import opspec.adapters.{target.replace('-', '_')}\n"
    )
    remedy = "pip install torch==1.8.1" if target == "caffe2" else f"extra [{target}]"
    with pytest.raises(UsageError, match=re.escape(remedy)):
        load(hider)


def test_openvino_cannot_reach_its_telemetry(tmp_path, monkeypatch):
    (tmp_path / "openvino_telemetry.py").write_text("")
    (tmp_path / "openvino.py").write_text(
        "Core = Tensor = object\n"
        "try:\n    import openvino_telemetry\n    __version__ = 'reporting'\n"
        "except ImportError:\n    __version__ = 'silent'\n"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    assert load("openvino").version == "silent"


@pytest.mark.parametrize(
    ("variable", "value", "message"),
    [("OPSPEC_TF32", "yes", "OPSPEC_TF32 must be 0 or 1"), ("OPSPEC_DEVICE", "abacus", "abacus")],
)
def test_a_bad_setting_stops_the_load(variable, value, message, monkeypatch):
    monkeypatch.setenv(variable, value)
    with pytest.raises(UsageError, match=message):
        load("torch")


def test_the_switches_reach_torch(tmp_path, monkeypatch):
    for variable, value in {"OPSPEC_CUDNN": "0", "OPSPEC_BENCHMARK": "1", "OPSPEC_TF32": "1"}.items():
        monkeypatch.setenv(variable, value)
    (tmp_path / "probe.py").write_text(
        "from opspec.adapters.torch import ALLOW\nfrom torch.backends import cudnn\n"
        "VERSION = cudnn.enabled, cudnn.benchmark, cudnn.allow_tf32\n"
    )
    hello = load(tmp_path / "probe.py")
    assert hello.version == "(False, True, True)" and "tf32" in hello.allow


def test_a_view_reaches_torch_as_a_view(monkeypatch):
    from opspec.adapters import torch as adapter

    seen = []
    monkeypatch.setattr(adapter.torch, "convolution", lambda x, *_: seen.append(x) or x)
    view = X[:, :, 1::2]
    adapter.conv(x=view, w=W, bias=None, **WINDOW)
    assert (seen[0].data_ptr(), seen[0].stride(2)) == (view.ctypes.data, 2)


def test_torch_gets_no_credit_for_refusing_groups_that_it_never_sees():
    from opspec.adapters import torch as adapter

    with pytest.raises(NotImplementedError):
        adapter.im2col(x=X, kernel_shape=[2], layout="nchw", **WINDOW | {"groups": 2})


def test_a_negative_pad_is_left_for_the_framework_to_judge():
    assert padding.split([-1, 2, 3, 0]) == ([-1, 0], [(0, 4), (2, 0)])


def test_a_crop_that_leaves_nothing_is_not_passed_off_as_a_result():
    assert X[padding.inside(X.shape, [(0, 5)])].tolist() == [[[0]]]
    with pytest.raises(NotImplementedError):
        padding.inside(X.shape, [(0, 6)])


@pytest.mark.parametrize(
    ("raised", "seen"),
    [
        (RuntimeError("bad stride"), ValueError),
        (RuntimeError("no kernel yet"), NotImplementedError),
        (RuntimeError("device lost"), RuntimeError),
        (NotImplementedError(), NotImplementedError),
        (KeyError("a mistake in the adapter"), KeyError),
    ],
)
def test_only_the_frameworks_own_errors_become_refusals(raised, seen):
    with pytest.raises(seen), refusals(RuntimeError, missing=("no kernel",), faults=("lost",)):
        raise raised


@pytest.mark.parametrize(("variant", "held", "fed"), [("constant", ["w"], ["x"]), ("fed", [], ["x", "w"])])
def test_weights_are_held_or_fed(variant, held, fed):
    def run(model, feeds):
        return [tensor.name for tensor in model.graph.initializer], list(feeds)

    assert onnx_model.operators(run)["conv"](x=X, w=W, bias=None, variant=variant, **WINDOW) == (held, fed)


def test_the_documented_backend_file_works(tmp_path):
    page = Path("docs/scoreboard/running.md").read_text("utf-8")
    (tmp_path / "my_backend.py").write_text(re.search(r'my_backend.py"\n(.*?)```', page, re.S)[1])
    settings = Settings(target=str(tmp_path / "my_backend.py"), op=["conv"], tag=["invalid", "basics"])
    with start(settings) as run:
        outcomes = {(r.check.dtype, r.outcome) for r in run.results(catalogue.select(settings))}
    assert {("float32", "passed"), ("float64", "unsupported")} <= outcomes
    assert {outcome for _, outcome in outcomes} == {"passed", "unsupported"}
