"""The header, and what a library can declare through it."""

import ctypes
import re
from pathlib import Path

import pytest

from opspec import UsageError
from opspec.adapters.native import abi
from opspec.catalogue.schema import DTYPES
from opspec.judging.run import start
from opspec.operators import OPERATORS
from opspec.settings import Settings
from tests.support import CONV_CASES, ROOT, STRICT, check, library, run, succeed
from tools import header

# It declines every call, having printed what it was given.
ECHO = r"""
#include <stdio.h>
int opspec_conv(const opspec_conv_args *a) {
    printf("echo %d: stride %d, %d bytes off, pads %d %d, then %d %d %d, %s, bias %d\n", (int)a->x.count,
           (int)a->x.strides[2], (int)((uintptr_t)a->x.data % 64), (int)a->pads_begin[0], (int)a->pads_end[0],
           (int)a->strides[2], (int)a->pads_end[2], (int)a->x.shape[4], a->auto_pad, a->bias.data != 0);
    fflush(stdout);
    return a->struct_size == sizeof *a ? OPSPEC_UNSUPPORTED : -1;
}
"""


def layout(op):
    struct = abi.struct(op)
    return " ".join(f"{name}@{getattr(struct, name).offset}" for name, _ in struct._fields_)


def test_header_is_current():
    assert header.HEADER.read_text() == header.render(), "run `python -m tools.header`"


def test_every_dtype_has_a_number():
    assert set(abi.DTYPES) == {"absent", *DTYPES}


def test_released_layouts_are_only_extended():
    dtypes, *structs = Path(__file__).with_name("released_layouts.txt").read_text().splitlines()
    assert " ".join(abi.DTYPES).startswith(dtypes)
    for name, released in (line.split(": ") for line in structs):
        assert layout(OPERATORS[name]).startswith(released)
        added = abi.fields(OPERATORS[name])[len(released.split()) :]
        assert all(field.doc.startswith("Opt-in") or field.name == "caller" for field in added)


@pytest.mark.parametrize("compiler", [("cc", "-std=c99"), ("c++", "-std=c++11", "-xc++")])
def test_compiler_and_adapter_agree_on_every_offset(compiler, tmp_path):
    structs = {struct.__name__: struct for struct in map(abi.struct, OPERATORS.values())}
    structs |= {"opspec_tensor": abi.Tensor, "opspec_list": abi.List, "opspec_caller": abi.Caller}
    claims = [f"sizeof({name}) == {ctypes.sizeof(struct)}" for name, struct in structs.items()]
    for name, struct in structs.items():
        claims += [f"offsetof({name}, {f}) == {getattr(struct, f).offset}" for f, _ in struct._fields_]
    lines = ['#include "opspec.h"', "#include <stddef.h>"]
    lines += [f"typedef char claim{number}[{claim} ? 1 : -1];" for number, claim in enumerate(claims)]
    (tmp_path / "claims.c").write_text("\n".join(lines) + "\n")
    succeed(*compiler, *STRICT, "-fsyntax-only", tmp_path / "claims.c")


def echoed(folder, declarations, *flags):
    target = library(folder, declarations + ECHO, *flags)
    output = run("opspec", "check", target, "--cases", CONV_CASES, "-s")[1]
    return output, re.findall(r"^echo (.*)", output, re.M)


def test_arguments_arrive_resolved_dense_and_without_opt_ins(tmp_path):
    output, calls = echoed(tmp_path, "")
    assert calls[2:] == [
        f"5: stride 1, {off} bytes off, pads 2 1, then 1 0 1, NOTSET, bias 0" for off in (44, 0)
    ]
    assert "conv has no parameter auto_pad" in output


def test_declarations_work_from_cplusplus_with_hidden_symbols(tmp_path):
    declarations = 'OPSPEC_NAME("mine 2"); OPSPEC_ALLOW("tf32, transform:conv"); OPSPEC_VIEWS;'
    flags = ("-xc++", "-fvisibility=hidden", *STRICT)
    output, calls = echoed(tmp_path, declarations + 'OPSPEC_OPT_IN("auto_pad:conv");', *flags)
    assert "(mine 2)" in output and "tf32, transform:conv" in output
    assert calls[2].startswith("5: stride 2") and "SAME_UPPER" in calls[4]


def test_declared_alignment_is_given(tmp_path):
    _, calls = echoed(tmp_path, "OPSPEC_ALIGN(64);")
    assert len(calls) == 4 and all(" 0 bytes off" in call for call in calls)


@pytest.mark.parametrize(
    ("source", "flags", "words"),
    [
        ("int opspec_conv2d(void) { return 0; }", [], "exports no function of opspec.h"),
        ("int opspec_conv(opspec_conv_args *) { return 0; }", ["-xc++"], "opspec_conv has a C++ name"),
        ("int absent(void); int opspec_conv(const opspec_conv_args *a) { return absent(); }", [], "absent"),
        ('OPSPEC_ORDER("nhcw");' + ECHO, [], "bad word 'nhcw'"),
        ("OPSPEC_MARGINS(100);" + ECHO, [], "not a multiple of 256"),
        ("OPSPEC_ALIGN(48);" + ECHO, [], "not a power of two"),
        ("OPSPEC_ALIGN(16); OPSPEC_VIEWS;" + ECHO, [], "rules out"),
    ],
    ids=["misspelt", "overload", "undefined", "order", "margins", "alignment", "aligned views"],
)
def test_mistaken_library_gets_one_message(source, flags, words, tmp_path):
    settings = Settings(target=str(library(tmp_path, source, *flags)))
    with start(settings) as started, pytest.raises(UsageError, match=f"does not load: .*{re.escape(words)}"):
        started.route.hello()


def test_extended_operators_pass(tmp_path):
    target = library(tmp_path, Path(__file__).with_name("every_field.c").read_text(), "-O1", *STRICT)
    status, results = check(tmp_path, target, "--op", "is_inf", "--op", "non_max_suppression")
    assert status == 0
    assert {r["op"] for r in results if r["outcome"] == "passed"} == {"is_inf", "non_max_suppression"}


def test_reference_page_quotes_the_header():
    quotes = re.findall(r"```c\n(.*?)```", (ROOT / "docs/reference/c-header.md").read_text(), re.S)
    assert quotes and all(quote in header.render() for quote in quotes)
