"""What a library does to its process, or needs from it, changes no verdict."""

import platform
import subprocess

import pytest

from tests.support import INCLUDE, check, succeed

FLUSH = """
#include <xmmintrin.h>
__attribute__((constructor)) static void flush(void) { _mm_setcsr(_mm_getcsr() | 0x8040); }
"""
BIAS = """
import ctypes
ctypes.CDLL("./flush.so")
def bias_chw(x, bias): return x + bias.reshape(-1, *[1] * (x.ndim - 2))
"""


@pytest.mark.skipif(platform.machine() != "x86_64", reason="sets a register of x86")
@pytest.mark.parametrize("route", ["--in-process", "pytest --opspec-in-process", "pytest"])
def test_a_kernel_that_flushes_subnormals_does_not_blind_the_judge(project, route):
    project.write("flush.c", FLUSH)
    succeed("cc", "-shared", "-fPIC", "flush.c", "-o", "flush.so", cwd=project.folder)
    project.write("kernels.py", BIAS)
    select = ("--op", "bias_chw", "-k", "subnormal")
    apart = project.by_route("", select=select)
    project.write("conftest.py", BIAS)  # As when the user's own tests load the library too.
    run = project.by_route(route, select=select)
    assert (apart.status, run.status, run.report) == (1, 1, apart.report)


def test_a_kernel_that_changes_folder_does_not_move_the_report(project):
    project.kernel("assert os.path.exists('conv.yaml')", top="os.chdir('cases'); np.seterr(all='raise')")
    run = project.check("--in-process")
    assert (run.status, len(run.results)) == (0, 7)


def test_a_library_gets_the_newer_cpp_runtime_that_it_was_built_against(tmp_path):
    # A stand-in for a newer libstdc++: the system's under another name, behind one with a new version.
    system = succeed("c++", "-print-file-name=libstdc++.so.6").strip()
    with open(system, "rb") as file:
        (tmp_path / "libstdc++.so.7").write_bytes(file.read().replace(b"libstdc++.so.6", b"libstdc++.so.7"))
    listed = subprocess.check_output(["readelf", "-V", system], text=True).partition("Version needs")[0]
    versions = {
        word for word in listed.split() if word.startswith(("GLIBCXX_", "CXXABI_")) and ")" not in word
    }
    (tmp_path / "versions").write_text("".join(f"{v} {{}};" for v in versions) + "GLIBCXX_99 { newer; };")
    (tmp_path / "newer.c").write_text("int newer(void) { return 0; }")
    (tmp_path / "k.c").write_text("""#include "opspec.h"
        int newer(void);
        int opspec_is_inf(const opspec_is_inf_args *a) {
            for (int i = 0; i < a->x.count; i++)
                ((char *)a->out.data)[i] = __builtin_isinf(((float *)a->x.data)[i]) != 0;
            return newer(); }""")
    shared = ["cc", "-shared", "-fPIC", f"-I{INCLUDE}", f"-Wl,-rpath,{tmp_path},--no-as-needed"]
    runtime = ["-Wl,-soname,libstdc++.so.6,--version-script=versions", "libstdc++.so.7"]
    succeed(*shared, "newer.c", *runtime, "-o", "libstdc++.so.6", cwd=tmp_path)
    succeed(*shared, "k.c", "libstdc++.so.6", "-o", "k.so", cwd=tmp_path)
    assert check(tmp_path, "k.so", "--op", "is_inf", "-k", "worked-example/float32")[0] == 0
