"""What the tests that run real commands share."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
EXAMPLES = ROOT / "examples"
CONV_CASES = ROOT / "tests/adapters/conv_cases.yaml"
INCLUDE = ROOT / "src/opspec/include"
PATH = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
PROGRAM = re.compile(r"""(?:^|[ "'(])(cc|c\+\+|gcc|gdb|make|cmake|ctest|node)(?= |$)""", re.M)
STRICT = ["-Wall", "-Wextra", "-pedantic", "-Werror", f"-I{INCLUDE}"]


def run(*command, cwd=None, env=None):
    """The exit status, and both streams as one text."""
    for program in PROGRAM.findall(" ".join(map(str, command))):
        if not shutil.which(needed := "cc" if program == "make" else program):
            pytest.skip(f"needs {needed}, which .ci/run installs")
    done = subprocess.run(
        list(map(str, command)),
        cwd=cwd,
        env={**os.environ, "PATH": PATH, **(env or {})},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )
    return done.returncode, done.stdout


def succeed(*command, **how):
    status, output = run(*command, **how)
    assert status == 0, output
    return output


def check(folder, *words, env=None):
    """The exit status and the results of `opspec check`."""
    status, output = run("opspec", "check", *words, "--report", "report.json", cwd=folder, env=env)
    assert status in (0, 1), output
    return status, json.loads((folder / "report.json").read_text())["results"]


def library(folder, source, *flags):
    (folder / "kernels.c").write_text(f'#include "opspec.h"\n{source}\n')
    succeed(
        "cc", f"-I{INCLUDE}", "-shared", "-fPIC", *flags, "kernels.c", "-lm", "-o", "kernels.so", cwd=folder
    )
    return folder / "kernels.so"


def planted_example(folder, statement, declarations=""):
    """The C example's conv, with a statement that runs before it returns, if x has three elements."""
    source = (EXAMPLES / "c/conv.c").read_text()
    call = "add_terms(&v, &a->x, &a->w, &a->out, a->groups, 0);"
    assert call in source
    operands = "volatile float *x = a->x.data, *w = a->w.data, *out = a->out.data;"
    source = source.replace(call, f"{call} if (a->x.count == 3) {{ {operands} {statement} }}")
    return library(folder, f"{declarations}\n{source}", f"-I{EXAMPLES / 'c'}", "-pthread")


def files_in(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
