"""A kernel that declares a memory order gets its buffers in it, by every route."""

import numpy as np
import pytest

from opspec import catalogue
from opspec.calling.protocol import OFFERS
from opspec.judging.run import start
from opspec.settings import Settings
from opspec.worker import in_order, orders_of
from tests.project import ROUTES
from tests.support import run

# It reads its operands' memory as channels-last, whatever their strides say.
CHANNELS_LAST = """
import numpy as np
from opspec import reference

OPSPEC_ORDER = "{order}"

def memory(array):
    shape = (array.shape[0], *array.shape[2:], array.shape[1])
    return np.moveaxis(np.lib.stride_tricks.as_strided(array, [array.size], [4]).reshape(shape), -1, 1)

def conv(x, w, bias, strides, pads, dilations, groups, out):
    memory(out)[...] = reference.conv(memory(x), memory(w), bias, strides, pads, dilations, groups)
"""
VIEWS = ("--op", "conv", "--tag", "memory", "--dtype", "float32", "-k", "transposed")


def strides(declared, op, name, shape):
    tensor = {"shape": shape, "strides": [99] * len(shape), "offset": 3}
    request = in_order({"inputs": {name: tensor}, "out": tensor}, orders_of(declared, OFFERS).get(op))
    return (request["inputs"] | {"out": request["out"]})[name]["strides"]


@pytest.mark.parametrize(
    ("declared", "op", "name", "wanted"),
    [
        ("nhwc ohwi", "conv", "x", [60, 1, 15, 3]),
        ("NHWC, OHWI", "qlinear_conv", "w", [60, 1, 15, 3]),
        ("nhwc hwio", "conv_grad_weight", "out", [1, 2, 30, 6]),
        ("nhwc ohwi", "conv_transpose", "w", [1, 40, 10, 2]),
        ("nhwc ohwi ihwo:conv_transpose", "conv_transpose", "w", [60, 1, 15, 3]),
        ("nhwc ohwi ihwo:conv_transpose", "conv_transpose_grad_input", "w", [1, 40, 10, 2]),
        ("chwn", "bias_chw_grad", "dy", [1, 40, 10, 2]),
        ("nhwc", "conv", "w", [60, 20, 5, 1]),
        ("nhwc ohwi", "bias_chw_grad", "out", [60, 20, 5, 1]),
        ("nhwc ohwi", "im2col", "x", [99, 99, 99, 99]),
    ],
)
def test_strides_follow_the_words(declared, op, name, wanted):
    assert strides(declared, op, name, [2, 3, 4, 5]) == wanted


def test_hw_stands_for_any_number_of_axes():
    assert strides("nhwc", "conv", "x", [2, 3, 4, 5, 6]) == [360, 1, 90, 18, 3]
    assert strides("nhwc", "bias_chw", "x", [2, 3]) == [3, 1]


@pytest.mark.parametrize(
    "declared",
    [
        "nhcw",
        "nwhc",
        "ohwi nhwc",
        "nhwc ohwi hwio",
        "nhwc ohwi:cast",
        "nhwc ohwi:",
        "nhwc:conv nchw:conv",
        "nhwcc",
    ],
)
def test_a_bad_word_is_refused(declared):
    with pytest.raises(ValueError, match="bad word"):
        orders_of(declared, OFFERS)


def test_a_bad_word_is_exit_2(project):
    project.kernel("", top='OPSPEC_ORDER = "nhwc oiwh"')
    done = project.check()
    assert done.status == 2 and "bad word 'oiwh' in OPSPEC_ORDER" in done.text


@pytest.mark.parametrize("route", ROUTES[:4])
def test_the_order_replaces_a_view(project, route):
    project.write("kernels.py", CHANNELS_LAST.format(order="nhwc ohwi"))
    assert project.by_route(route, select=VIEWS).status == 0


def test_the_kernel_needs_its_order(project):
    project.write("kernels.py", CHANNELS_LAST.format(order="nhwc oihw"))
    assert project.by_route("", select=VIEWS).status == 1


def test_a_program_is_told_the_strides_and_gets_data_in_the_spec_s_order():
    (check,) = catalogue.find("conv/basics/worked-example/float32", None)
    with start(Settings(target="reference", in_process=True)) as started:
        started.route.greeting.order = "chwn hwio"
        ((_, request),) = started._calls(check)
    x, (n, c, height, width) = request["inputs"]["x"], check.inputs()["x"].shape
    assert x["strides"] == [1, height * width * n, width * n, n] and x["shape"] == [n, c, height, width]
    assert np.array_equal(x["data"].view("f4"), check.inputs()["x"].ravel())


def test_a_python_repro_follows_the_order(command, tmp_path):
    (tmp_path / "kernels.py").write_text(CHANNELS_LAST.format(order="nhwc ohwi"))
    check = command("list", *VIEWS)[1].split()[0]
    (tmp_path / "repro.py").write_text(command("repro", check, "kernels.py")[1])
    assert run("python", "repro.py", cwd=tmp_path)[0] == 0
