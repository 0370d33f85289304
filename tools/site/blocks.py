"""The generated blocks of an operator's page: its arguments, and its worked example."""

import json
import re
from pathlib import Path

import numpy as np

from opspec import UsageError
from opspec.catalogue.checks import Check
from opspec.catalogue.tensors import bits_of
from opspec.judging import judge
from opspec.operators import OPERATORS, REQUIRED, Attribute, Operator
from tools.site.case_browser import EXAMPLE
from tools.site.clauses import spec_pages

_KINDS = {"int": "integer", "ints": "integers", "float": "number", "text": "text", "dtype": "dtype name"}
_WIDTH = 64


def refreshed_pages(docs: Path, checks: dict[str, Check]) -> dict[Path, str]:
    """`checks` has the first check of each case, by the case's id."""
    pages = {}
    for page in spec_pages(docs):
        if page.stem in OPERATORS:
            case_id = f"{page.stem}/{EXAMPLE}"
            if case_id not in checks:
                raise UsageError(f"{page}: its example needs the case {case_id}")
            text = _fill(page.read_text("utf-8"), "arguments", arguments(OPERATORS[page.stem]), page)
            pages[page] = _fill(text, "example", example(checks[case_id]), page)
    return pages


def _fill(text: str, name: str, content: str, page: Path) -> str:
    start, end = f"<!-- generated: {name} -->", "<!-- end generated -->"
    before, _, rest = text.partition(start)
    _, found, after = rest.partition(end)
    if not found:
        raise UsageError(f"{page}: expected the line {start} and then the line {end}")
    return f"{before}{start}\n\n{content}\n\n{end}{after}"


def arguments(op: Operator) -> str:
    rows = [(o.name, "tensor", "`None`" if o.optional else "", o.doc) for o in op.operands]
    rows += [(a.name, _KINDS[a.kind], _default(a), a.doc) for a in op.attributes]
    lines = [f"| `{name}` | {kind} | {default} | {doc} |" for name, kind, default, doc in rows]
    return "\n".join(["| Name | Type | Default | Meaning |", "|---|---|---|---|", *lines])


def _default(attribute: Attribute) -> str:
    if attribute.default is REQUIRED:
        return ""
    if attribute.default is None:
        return "`None`"
    return f"{'all ' * bool(attribute.per_axis)}`{json.dumps(attribute.default)}`"


def example(check: Check) -> str:
    tensors = {name: array for name, array in check.inputs().items() if array is not None}
    tensors["result"] = judge.expected(check)
    one_dtype = len({array.dtype for array in tensors.values()}) == 1
    converts = any(attribute.kind == "dtype" for attribute in check.op.attributes)
    parts = ["\n".join(f"{name} = {json.dumps(check.attrs[name])}" for name in check.case.attrs)]
    for name, array in tensors.items():
        title = f"{name}: {'' if one_dtype else f'{array.dtype} '}{list(array.shape)}"
        lines = [title, *(_with_bits(array) if converts else _planes(array))]
        parts.append(("\n" if array.ndim else "").join(lines))
    body = "\n\n".join(filter(None, parts))
    return (
        f"{_literal(check.case.why)}\n\n```text\n{body}\n```\n\n"
        f"This is the case [`{check.case.id}`](../cases/{check.op.name}/basics.md), "
        f"one of [the cases for `{check.op.name}`](../cases/{check.op.name}/index.md)."
    )


def _literal(text: str) -> str:
    """Text as Markdown that shows just that text."""
    text = " ".join(text.split()).replace("&", "&amp;").replace("<", "&lt;")
    return re.sub(r"[\\`*$\[{]|(?<!\w)_|^[#>+-]", r"\\\g<0>", text)


def _number(value: np.generic) -> str:
    if value.dtype.kind in "biu":
        return str(value.item()).lower()
    # NumPy prints the fewest digits that identify a value; for 16 bits that is too few to follow.
    return str(value if value.itemsize > 2 else float(value)).removesuffix(".0")


def _with_bits(array: np.ndarray) -> list[str]:
    return [f"  {int(bits_of(v)):0{2 * array.itemsize}X}  {float(v):.9g}" for v in array.ravel()]


def _planes(array: np.ndarray) -> list[str]:
    """The last two axes as matrices, side by side, each under its index."""
    words = np.array([_number(value) for value in array.ravel()]).reshape(array.shape)
    words = np.atleast_2d(np.char.rjust(words, max(map(len, words.flat))))
    leading = list(np.ndindex(words.shape[:-2]))
    planes = [
        [str(list(index))] * (len(leading) > 1) + [" ".join(row) for row in words[index]] for index in leading
    ]
    width = max(len(line) for plane in planes for line in plane) + 4
    fit = max(_WIDTH // width, 1)
    return [
        "  " + "".join(line.ljust(width) for line in lines).rstrip()
        for at in range(0, len(planes), fit)
        for lines in zip(*planes[at : at + fit])
    ]
