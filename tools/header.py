"""Write opspec.h from the operator records: `python -m tools.header [--check]`."""

import ctypes
from pathlib import Path
from string import Template

import ml_dtypes  # noqa: F401  Importing it teaches NumPy the name "bfloat16".
import numpy as np

from opspec.adapters.native import abi
from opspec.operators import OPERATORS, Operator
from tools.generated import write_or_check

HEADER = Path(__file__).parents[1] / "src/opspec/include/opspec.h"
DECLARATIONS = {
    ctypes.c_int32: "int32_t {};",
    ctypes.c_int64: "int64_t {};",
    ctypes.c_double: "double {};",
    ctypes.c_char_p: "const char *{};",
    abi.Axes: "int64_t {}[OPSPEC_MAX_AXES];",
    abi.Rows: "int64_t *{};",
    abi.CallerPointer: "const opspec_caller *{};",
    abi.Tensor: "opspec_tensor {};",
    abi.List: "opspec_list {};",
}


def declare(op: Operator) -> str:
    name = abi.symbol(op)
    lines = [f"typedef struct {name}_args {{"]
    for field in abi.fields(op):
        comment = f"/* {field.doc.replace('`', '')} */" if field.doc else ""
        lines.append(f"    {DECLARATIONS[field.ctype].format(field.name):40} {comment}".rstrip())
    return "\n".join([*lines, f"}} {name}_args;", f"OPSPEC_API int {name}(const {name}_args *a);"])


def render() -> str:
    return Template(Path(__file__).with_name("header.h.in").read_text()).substitute(
        version=abi.VERSION,
        max_rank=abi.MAX_RANK,
        max_axes=abi.MAX_AXES,
        ok=abi.OK,
        unsupported=abi.UNSUPPORTED,
        invalid=abi.INVALID,
        dtypes=",\n".join(f"    OPSPEC_{name.upper()} = {code}" for code, name in enumerate(abi.DTYPES)),
        sizes=", ".join(["0", *(str(np.dtype(name).itemsize) for name in abi.DTYPES[1:])]),
        operators="\n\n".join(map(declare, OPERATORS.values())),
    )


if __name__ == "__main__":
    write_or_check(HEADER, render, "python -m tools.header")
