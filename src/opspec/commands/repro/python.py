"""A check as a Python script that needs only NumPy. It calls and judges as the harness does."""

import os
import re
import textwrap
from math import isfinite, prod
from pathlib import Path
from string import Template

import numpy as np

from opspec.calling import protocol
from opspec.catalogue import tensors
from opspec.catalogue.checks import Check
from opspec.catalogue.schema import FLOAT8S, FLOATS, Input
from opspec.worker import NIBBLES, in_order, poison

_HELPERS = Path(__file__).with_name("helpers.py.in")
_SHOWN_ELEMENTS = 200


def script(check: Check, module: str | None, variant: str | None, order: dict | None = None) -> str:
    """`module` is a .py file or a module's name. Without one, the script says where to put it.

    `order` is the operator's entry of `orders_of`.
    """
    body: list[str] = []
    layouts: dict[str, object] = {}
    for step in check.prelude:
        body += ["# An earlier call of the same sequence.", *_operands(step, order, layouts)]
        body += ["with contextlib.suppress(Exception):", f"    {_call(step, variant)}", ""]
    body += [*_operands(check, order, layouts), *_verdict(check, _call(check, variant))]
    code = "\n\n\n".join([_load(check.op.name, module), *_helpers(check, "\n".join(body)), "\n".join(body)])

    standard = [name for name in ("contextlib", "hashlib", "inspect", "runpy", "sys") if f"{name}." in code]
    imports = [f"import {', '.join(standard)}", "import numpy as np"]
    if re.search("bfloat16|float8|int4", code):
        imports.append("import ml_dtypes  # Teaches NumPy the dtypes that it lacks.")
    # Users' text comes after the imports: in the first two lines, even a comment can set the encoding.
    about = [f"Check {check.id}", *textwrap.wrap(check.case.why, 105)]
    comments = [f"# {line.encode('unicode_escape').decode()}" for line in about]
    return "\n".join([*imports, "", *comments, code])


def _load(function: str, module: str | None) -> str:
    if module is None:
        return f'sys.path.insert(0, ".")\nfrom kernels import {function}  # Change this to your function.'
    if not module.endswith(".py"):
        line = f"from {module} import {function}"
        return line if module.startswith("opspec.") else f'sys.path.insert(0, ".")\n{line}'
    path = os.path.abspath(module)
    return (
        f"sys.path.insert(0, {os.path.dirname(path)!a})\n{function} = runpy.run_path({path!a})[{function!r}]"
    )


def _helpers(check: Check, body: str) -> list[str]:
    op, writable = check.op, 'name == "out"'
    if op.in_place:
        writable += f' or name == "{op.in_place}" and given[name].tobytes() == got.tobytes()'
    result = 'given.get("out", got)'
    if op.variable_rows:
        result += " if got is None else got"
    source = Template(_HELPERS.read_text()).substitute(function=op.name, writable=writable, result=result)
    return [
        text
        for text in source.strip().split("\n\n\n")
        if re.search(rf"\b{text[4 : text.index('(')]}\(", body)
    ]


def _listed(words: list[str]) -> str:
    text = ", ".join(words)
    if len(text) <= 60:
        return f"[{text}]"
    return (
        "[\n"
        + textwrap.fill(text, 108, initial_indent="    ", subsequent_indent="    ", break_on_hyphens=False)
        + "\n]"
    )


def _number(value: float) -> str:
    if not isfinite(value):
        return repr(value).replace("nan", "np.nan").replace("inf", "np.inf")
    return "-0.0" if repr(value) == "-0.0" else repr(value).removesuffix(".0")


@np.errstate(all="ignore")
def _literal(array: np.ndarray, as_bits: bool = False) -> str:
    dtype, shaped = array.dtype.name, f".reshape({list(array.shape)})"
    if dtype in (*FLOATS, *FLOAT8S) and not as_bits:
        values = array.astype(np.float64)
        values = np.where(np.isnan(values), np.nan, values)
        if values.astype(dtype).tobytes() == array.tobytes():  # Text has only one NaN.
            return f"np.array({_listed(list(map(_number, values.ravel().tolist())))}, {dtype!r}){shaped}"
    elif not as_bits:
        return f"np.array({_listed(list(map(str, array.ravel().tolist())))}, {dtype!r}){shaped}"
    patterns = [f"0x{n:0{2 * array.itemsize}X}" for n in tensors.bits_of(array).ravel().tolist()]
    return f"bits({_listed(patterns)}, {dtype!r}){shaped}"


def _values(tensor: Input, array: np.ndarray) -> str:
    dtype, shape = array.dtype.name, tensor.shape
    if f := tensor.formula:
        fall = "" if f.fall is None else f", fall={f.fall}"
        return f"formula({shape}, seed={f.seed}, low={f.low}, high={f.high}{fall}).astype({dtype!r})"
    if (p := tensor.patterns) and dtype not in NIBBLES:
        first, step, offsets = (
            [hex(n) for n in tensors.parse_hex(text, dtype).tolist()] for text in (p.first, p.step, p.offsets)
        )
        return (
            f"patterns({prod(shape)}, {first[0]}, {step[0]}, {_listed(offsets)}, {dtype!r}).reshape({shape})"
        )
    return _literal(array, tensor.bits is not None)


def _operands(check: Check, order: dict | None, layouts: dict[str, object]) -> list[str]:
    """`layouts` holds what earlier steps made. As in the worker, an unchanged layout keeps its address."""
    request = in_order(protocol.request(check), order)

    def assign(name: str, values: str, tensor: dict) -> str:
        where = "".join(f", {key}={tensor[key]}" for key in ("strides", "offset") if key in tensor)
        previous, layouts[name] = layouts.get(name), (tensor["dtype"], tensor["shape"], where)
        if previous == layouts[name]:
            return f"{name}[...] = {values}"
        around = poison(tensor["dtype"], "out" if name == "out" else "input")
        return f"{name} = place({values}, 0x{around:X}{where})"

    lines = []
    for name, array in check.inputs().items():
        if (tensor := check.case.inputs.get(name)) and array is not None:
            lines.append(assign(name, _values(tensor, array), request["inputs"][name]))
    out, dtype = check.out, check.result_dtype
    bits = f"np.full({out.shape}, 0x{poison(dtype, out.fill):X}, 'u{np.dtype(dtype).itemsize}')"
    return [*lines, assign("out", f"{bits}.view({dtype!r})", request["out"])]


def _call(check: Check, variant: str | None) -> str:
    words = {o.name: o.name if o.name in check.needs else "None" for o in check.op.operands}
    words |= {name: ascii(value) for name, value in check.attrs.items()}
    opt_in = [parameter.name for parameter in check.op.parameters if parameter.opt_in_since]
    given: list[str] = []
    defaults: list[str] = []
    extras = ["out=out"] if variant is None else ["out=out", f"variant={variant!a}"]
    for name, word in words.items():
        (given if name in check.needs else extras if name in opt_in else defaults).append(f"{name}={word}")
    return f"call(dict({', '.join(given)}), dict({', '.join(defaults)}), {', '.join(extras)})"


def _verdict(check: Check, call: str) -> list[str]:
    expect = check.case.expect
    if expect.refused:
        refusal = ["except ValueError as error:", '    print("Right: refused with", repr(error))', "else:"]
        return [
            "try:",
            f"    got = {call}",
            *refusal,
            '    sys.exit(f"WRONG: got {got}, wanted a ValueError")',
        ]
    form = f"{check.result_dtype} {tuple(expect.shape or ())}"
    lines = [
        f"got = {call}",
        f'if f"{{got.dtype}} {{got.shape}}" != "{form}":',
        f'    sys.exit(f"WRONG: got {{got.dtype}} {{got.shape}}, wanted {form}")',
    ]
    if check.result_dtype == "bool":
        lines.append("got = got.view('u1')  # True is a byte of 1, and no other.")
    want = check.stated()
    return [*lines, *(_by_digest(check) if want is None else _by_element(check, want)), 'print("Right")']


def _by_digest(check: Check) -> list[str]:
    expect, unsigned = check.case.expect, f"got.view('u{np.dtype(check.result_dtype).itemsize}')"
    if expect.digest:
        hashed = "np.where(np.isnan(got.astype('f8')), np.nan, got.astype('f8') + 0.0)  # One NaN, one zero."
    elif check.op.comparison.one_nan_pattern:
        nan = int(tensors.bits_of(np.array(np.nan).astype(check.result_dtype)))
        hashed = f"{unsigned}.copy()\nhashed[np.isnan(got)] = 0x{nan:X}  # Any NaN will do."
    else:
        hashed = unsigned
    lines = [f"hashed = {hashed}"]
    if "ties" in check.parsed:
        lines += [
            f"for index, lower in {check.parsed['ties'].tolist()}:  # Near a tie, one more is right too.",
            "    if hashed.flat[index] == lower + 1:",
            "        hashed.flat[index] = lower",
        ]
    return [
        *lines,
        "digest = hashlib.sha256(hashed.tobytes()).hexdigest()",
        f"wanted = {(expect.digest or expect.bits_digest or '').lower()!r}",
        "if digest != wanted:",
        '    sys.exit(f"WRONG: got a result with the digest {digest}, wanted {wanted}")',
    ]


def _by_element(check: Check, want: np.ndarray) -> list[str]:
    lines = [f"want = {_literal(want, check.case.expect.bits is not None)}"]
    shown = "got {got[at]}, wanted {want[at]}"
    if not check.op.comparison.by_bits:
        lines.append("g, e = got.astype('f8'), want.astype('f8')")
        right = "(g == e) | (np.isnan(g) & np.isnan(e))"
        shown = "got {g[at]}, wanted {e[at]}"
        if "bound" in check.parsed:
            lines.append(f"bound = {_literal(np.broadcast_to(check.parsed['bound'], want.shape))}")
            right += " | (abs(g - e) <= bound)"
            shown += " within {bound[at]}"
    else:
        lines.append(f"g, e = got.view('u{want.itemsize}'), want.view('u{want.itemsize}')")
        right = (
            "(g == e) | (np.isnan(got) & np.isnan(want))" if check.op.comparison.one_nan_pattern else "g == e"
        )
        shown = "got {int(g[at]):#x} ({got[at]}), wanted {int(e[at]):#x} ({want[at]})"
    if want.size <= _SHOWN_ELEMENTS:
        lines.append('print("got", got, "wanted", want, sep="\\n")')
    return [
        *lines,
        f"wrong = np.argwhere(~({right})).tolist()",
        "if wrong:",
        "    at = tuple(wrong[0])",
        f'    sys.exit(f"WRONG in {{len(wrong)}} of {want.size} elements, first at {{wrong[0]}}: {shown}")',
    ]
