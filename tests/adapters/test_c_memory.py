"""Order, scratch, margins, variants and packing in C: `opspec check` and a C repro give one verdict."""

from pathlib import Path

import numpy as np
import pytest

from opspec import authoring, catalogue
from opspec.commands.repro import c as repro_c
from tests.support import STRICT, check, library, run, succeed

SOURCE = Path(__file__).with_name("channels_last.c").read_text()
ON_DEVICE = """OPSPEC_MARGINS(512);
static char device[4096];
static volatile float *there(opspec_region r) {
    return (float *)((char *)memcpy(device, r.start, r.bytes) + r.offset);
}
static void back(opspec_region r) { memcpy(r.start, device, r.bytes); }
"""
OVER_READ = 'OPSPEC_ALLOW("over-read=16:bias_chw");'

# A declaration, a statement, and what the failure says; nothing for a right kernel.
KERNELS = {
    "right": ("", "", ""),
    "past out": ("", "out[count] = 0", "1 element(s) past the end of out"),
    "past scratch": ("", "packed[channels] += 1", "1 past the end of scratch"),
    "before scratch": ("", "packed[-1] = 0", "before the start of scratch"),
    "unwritten scratch": ("", "filled--", "computed from scratch memory that was never written"),
    "one variant": ("", "filled -= wide", "[variant wide]"),
    "one variant declines": ("", 'if (wide) return OPSPEC_DECLINE(a, "no")', ""),
    "allowed over-read": (OVER_READ, "(void)x[count + 3]", ""),
    "longer over-read": (OVER_READ, "(void)x[count + 4]", "5 element(s) past the end of x"),
    "over-read is no write": (OVER_READ, "x[count] = 0", "1 past the end of x"),
    "on a device": (ON_DEVICE, "(void)there(OPSPEC_REGION(a->x))[-128]; back(OPSPEC_REGION(a->x))", ""),
    "past x there": (
        ON_DEVICE,
        "there(OPSPEC_REGION(a->x))[count + 127] = 0; back(OPSPEC_REGION(a->x))",
        "128 past the end of x",
    ),
}


def stored(folder, op, inputs, dtypes=("float32",)):
    case = authoring.case(op, f"{op}/t/one", list(dtypes), inputs)
    (folder / "case.yaml").write_text(authoring.dump(op, [case]))
    return catalogue.load(folder / "case.yaml")[0]


def bias_case(folder, *dtypes):
    return stored(
        folder, "bias_chw", {"x": authoring.formula([2, 3, 2, 2], 1, -9, 9), "bias": [10, 20, 30]}, dtypes
    )


def repro_status(folder, made, target, **options):
    (folder / "repro.c").write_text(repro_c.program(made, **options) + "\n")
    succeed("cc", *STRICT, "repro.c", target, "-lm", cwd=folder)
    return run(folder / "a.out")[0]


@pytest.mark.parametrize("name", KERNELS)
def test_check_and_repro_agree(name, tmp_path):
    declaration, statement, words = KERNELS[name]
    made = bias_case(tmp_path, "float32")
    target = library(tmp_path, f"#include <string.h>\n{declaration}\n#define FAULT {statement}\n{SOURCE}")
    status, (result,) = check(tmp_path, target, "--cases", "case.yaml")
    assert status == bool(words) and words in result.get("message", "")
    assert bool(repro_status(tmp_path, made, target)) == bool(words)


def test_an_over_read_can_be_granted_from_outside(tmp_path):
    made, target = bias_case(tmp_path, "float32"), library(tmp_path, SOURCE, "-DFAULT=(void)x[count + 15]")
    assert check(tmp_path, target, "--cases", "case.yaml", "--allow", "over-read")[0] == 0
    assert repro_status(tmp_path, made, target, allow=["over-read"]) == 0


def test_the_summary_counts_reasons(tmp_path):
    bias_case(tmp_path, "float16", "float32", "float64")
    output = succeed(
        "opspec", "check", library(tmp_path, SOURCE, "-DFAULT="), "--cases", "case.yaml", cwd=tmp_path
    )
    assert "2 unsupported: float32 only" in output


@pytest.mark.parametrize(("flags", "words"), [([], ""), (["-DSPARE_BYTE"], "past the end of out")])
def test_nibbles_are_packed_and_guarded(flags, words, tmp_path):
    zero_point = authoring.tensor(np.array(0).astype("int4"), dtype="int4")
    made = stored(
        tmp_path, "quantize_linear", {"x": [[1], [-9], [5]], "y_scale": 1, "y_zero_point": zero_point}
    )
    target = library(tmp_path, SOURCE, "-DFAULT=", *flags)
    status, (result,) = check(tmp_path, target, "--cases", "case.yaml")
    assert status == bool(words) and words in result.get("message", "")
    assert bool(repro_status(tmp_path, made, target)) == bool(words)
