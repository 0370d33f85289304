"""The wrappers of XNNPACK and oneDNN build with CMake, and the libraries pass the basics under CTest."""

import json
import re

import pytest

from tests.support import EXAMPLES, run, succeed

CONVOLUTIONS = {"conv", "conv_transpose", "qlinear_conv", "qlinear_conv_transpose"}
GRADIENTS = {f"{op}_grad_{of}" for op in ("conv", "conv_transpose") for of in ("input", "weight")}


def require_passes(library, build, ops, *options, env=None):
    """Each operator passes a check, and none fails. Returns what the run printed."""
    arguments = ";".join([*(f"--op={op}" for op in ops), *options, f"--report={build}/report.json"])
    status, output = run("cmake", "-S", EXAMPLES / library, "-B", build, f"-DOPSPEC_ARGS={arguments}")
    if status and re.search(r"Could not find .*(XNNPACK|package)", output):
        pytest.skip(f"needs {library}; its CMakeLists.txt says how to install it")
    assert status == 0, output
    assert "warning" not in succeed("cmake", "--build", build)
    output = succeed("ctest", "--test-dir", build, "--verbose", env=env)
    results = json.loads((build / "report.json").read_text())["results"]
    assert {result["op"] for result in results if result["outcome"] == "passed"} == ops
    return output


def test_xnnpack(tmp_path):
    require_passes("xnnpack", tmp_path, CONVOLUTIONS | {"matmul"}, "--tag=basics")


def test_onednn_runs_its_tuned_code(tmp_path):
    variables, ops = {"ONEDNN_VERBOSE": "1", "OMP_WAIT_POLICY": "passive"}, CONVOLUTIONS | GRADIENTS
    output = require_passes("onednn", tmp_path, ops, "--tag=basics", "-kworked-example", "-s", env=variables)
    routines = set(re.findall(r"exec,cpu,convolution,([^,]+),", output))
    assert any(name.startswith(("brg", "jit")) for name in routines)
    assert any("gemm:" in name for name in routines)


@pytest.mark.parametrize("source", ["xnnpack/kernels.c", "onednn/kernels.cpp"])
def test_a_wrapper_is_as_short_as_the_guide_says(source):
    assert len((EXAMPLES / source).read_text().splitlines()) < 120
