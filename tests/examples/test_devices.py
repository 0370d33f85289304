"""The device examples pass, and the memory checks reach into the device.

OpenCL runs on PoCL. The CUDA source runs on the CPU, against a stand-in for CUDA's runtime.
"""

import os
import shutil
from pathlib import Path

import pytest

from tests.support import EXAMPLES, INCLUDE, STRICT, check, run, succeed

OPS = ["bias_chw", "im2col", "col2im", "cast"]
WHOLE = bool(os.environ.get("OPSPEC_WHOLE_PROOF"))
BASICS = ["--tag=basics", "--exclude-tag=layers"]  # The second spares reading their files.
HAS_POCL = Path("/etc/OpenCL/vendors/pocl.icd").exists() and Path("/usr/include/CL/cl.h").exists()
ON_POCL = {"OCL_ICD_VENDORS": "/etc/OpenCL/vendors/pocl.icd"}

# Each kernel's mistake: the right text, and the wrong one.
MISTAKES = {
    "reads past x, and multiplies that by 0": ("y[i] = x[i] + bias", "y[i] = 0 * x[p.count] + x[i] + bias"),
    "writes one past out": (
        "if (i < p.count) y[i] = vload_half(i, x)",
        "if (i <= p.count) y[i] = vload_half(i, x)",
    ),
    "writes before cols": ("image[i] = sum;", "image[i] = sum; ((GLOBAL float *)cols)[-1] = sum;"),
}


def opencl(folder):
    if not HAS_POCL:
        pytest.skip("needs pocl-opencl-icd and ocl-icd-opencl-dev, which .ci/run installs")
    succeed("make", "-B", "-C", folder / "opencl", f"CPPFLAGS={' '.join(STRICT)}")
    return folder / "opencl/kernels.so"


def cuda_stand_in(folder):
    flags = ["-std=c++17", "-shared", "-fPIC", f"-I{Path(__file__).parent / 'cuda_stand_in'}", f"-I{INCLUDE}"]
    succeed("c++", *flags, "-Wall", "-Werror", "-x", "c++", "gpu/host.cu", "-o", "kernels.so", cwd=folder)
    return folder / "kernels.so"


def copy_with(folder, *changes):
    for name in ("device", "opencl", "gpu"):
        shutil.copytree(EXAMPLES / name, folder / name, ignore=shutil.ignore_patterns("build"))
    kernels = folder / "device/kernels.h"
    for right, wrong in changes:
        assert kernels.read_text().count(right) == 1
        kernels.write_text(kernels.read_text().replace(right, wrong))
    return folder


each_device = pytest.mark.parametrize("build", [opencl, cuda_stand_in])


@each_device
def test_the_kernels_pass(build, tmp_path):
    selection = [f"--op={op}" for op in OPS]
    if not WHOLE:
        selection += [*BASICS, "--tag=crossed", "--tag=degenerate"]
    status, results = check(tmp_path, build(copy_with(tmp_path)), *selection, env=ON_POCL)
    assert status == 0
    assert {result["op"] for result in results if result["outcome"] == "passed"} == set(OPS)


@each_device
def test_a_kernels_stray_write_names_the_operand_and_its_stray_read_spoils_the_result(build, tmp_path):
    library = build(copy_with(tmp_path, *MISTAKES.values()))
    ops = ["--op=bias_chw", "--op=col2im", "--op=cast"]
    _, results = check(tmp_path, library, *ops, *BASICS, env=ON_POCL)
    failures = {result["op"]: result["message"] for result in results if result["outcome"] == "failed"}
    assert "got nan" in failures["bias_chw"] and "read from outside an input" in failures["bias_chw"]
    assert failures["cast"].endswith("1 past the end of out")
    assert failures["col2im"].endswith("1 before the start of cols")


def test_a_devices_error_fails_its_own_check_and_no_other(tmp_path):
    right = "if (i < p.count) y[i] = x[i] +"
    wrong = f"if (p.count == 12) {{ device_state = cudaErrorIllegalAddress; }} {right}"
    library = cuda_stand_in(copy_with(tmp_path, (right, wrong)))
    status, results = check(tmp_path, library, "--op=bias_chw", *BASICS, "--dtype=float32")
    outcomes = [result["outcome"] for result in results]
    assert status == 1 and set(outcomes) == {"passed", "crashed"} and outcomes[-1] == "passed"
    assert "GPU error: illegal address" in results[outcomes.index("crashed")]["message"]


@pytest.mark.skipif(not WHOLE, reason="`make proof` runs it")
@pytest.mark.parametrize(
    ("compiler", "flags"),
    [("nvcc", ["-Xcompiler", "-fPIC"]), ("hipcc", ["-fPIC", "--offload-arch=gfx90a", "-x", "hip"])],
)
def test_the_gpu_example_compiles(compiler, flags, tmp_path):
    if not shutil.which(compiler):
        pytest.skip(f"needs {compiler}")
    common = [
        "-std=c++17",
        "-shared",
        f"-I{INCLUDE}",
        EXAMPLES / "gpu/host.cu",
        "-o",
        tmp_path / "kernels.so",
    ]
    succeed(compiler, *flags, *common, env={"HIP_PLATFORM": "amd"})


@pytest.mark.skipif(bool(shutil.which("nvidia-smi")), reason="there may be a GPU")
def test_make_gpu_says_that_there_is_none():
    status, output = run("make", "gpu", cwd=EXAMPLES.parent)
    assert status and "No GPU" in output
