"""The spec's generated blocks: an operator's arguments and example, and the list of operators."""

import json
import re
from pathlib import Path

from opspec import UsageError
from opspec.catalogue.checks import Check
from opspec.commands.show import values
from opspec.commands.show.clauses import spec_pages
from opspec.judging import judge
from opspec.operators import OPERATORS, REQUIRED, Attribute, Operator
from tools.site import configuration

EXAMPLE = "basics/worked-example"
_KINDS = {"int": "integer", "ints": "integers", "float": "number", "text": "text", "dtype": "dtype name"}


def refreshed_pages(docs: Path, checks: dict[str, Check]) -> dict[Path, str]:
    """`checks` has the first check of each case, by the case's id."""
    pages = {}
    for page in spec_pages(docs):
        text = page.read_text("utf-8")
        if page.stem in OPERATORS:
            case_id = f"{page.stem}/{EXAMPLE}"
            if case_id not in checks:
                raise UsageError(f"{page}: its example needs the case {case_id}")
            text = _fill(text, "arguments", arguments(OPERATORS[page.stem]), page)
            pages[page] = _fill(text, "example", example(checks[case_id]), page)
        elif page == docs / "operators/index.md":
            pages[page] = _fill(text, "operators", operators_by_family(docs), page)
    return pages


def _fill(text: str, name: str, content: str, page: Path) -> str:
    start, end = f"<!-- generated: {name} -->", "<!-- end generated -->"
    before, _, rest = text.partition(start)
    _, found, after = rest.partition(end)
    if not found:
        raise UsageError(f"{page}: expected the line {start} and then the line {end}")
    return f"{before}{start}\n\n{content}\n\n{end}{after}"


def operators_by_family(docs: Path) -> str:
    """A table for each group of the navigation that holds operators."""
    (specs,) = [tab["Specs"] for tab in configuration()["nav"] if "Specs" in tab]
    groups = [group for item in specs if isinstance(item, dict) for group in item.items()]
    tables = []
    for family, members in groups:
        paths = [member for member in members if isinstance(member, str)] if isinstance(members, list) else []
        if rows := [_operator_row(docs, path) for path in paths if Path(path).stem in OPERATORS]:
            tables.append(
                "\n".join([f"### {family}", "", "| Operator | What it does | From |", "|---|---|---|", *rows])
            )
    return "\n\n".join(tables)


def _operator_row(docs: Path, path: str) -> str:
    """From the operator's page: the sentence under its title, and the first link under Origin."""
    text = (docs / path).read_text("utf-8")
    purpose = re.sub(r"\[(.*?)\]\(.*?\)", r"\1", " ".join(text.split("\n\n")[1].split()))
    origin = re.search(r"(ONNX's )?\[[^\]]*\]\(https://.*?\)", text.partition("\n## Origin\n")[2])
    if not origin:
        raise UsageError(
            f"{docs / path}: Origin must link to the pull request or standard that it comes from"
        )
    return f"| [`{Path(path).stem}`](../{path}) | {purpose} | {origin[0]} |"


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
    value = f"`{json.dumps(attribute.default)}`"
    return f"all {value}" if attribute.per_axis else value


def example(check: Check) -> str:
    tensors = {name: array for name, array in check.inputs().items() if array is not None}
    tensors["result"] = judge.expected(check)
    one_dtype = len({array.dtype for array in tensors.values()}) == 1
    parts = ["\n".join(f"{name} = {json.dumps(check.attrs[name])}" for name in check.case.attrs)]
    for name, array in tensors.items():
        title = f"{name}: {list(array.shape)}" if one_dtype else f"{name}: {array.dtype} {list(array.shape)}"
        if values.converts(check.op):
            parts.append("\n".join([title, *values.with_bits(array)]))
        else:
            parts.append(values.titled(title, array))
    body = "\n\n".join(filter(None, parts))
    cases = f"../cases/{check.op.name}/index.md"
    return (
        f"{_literal(check.case.why)}\n\n```text\n{body}\n```\n\n"
        f"This is the case [`{check.case.id}`]({cases}#{check.case.id}), "
        f"one of [the cases for `{check.op.name}`]({cases})."
    )


def _literal(text: str) -> str:
    """Text as Markdown that shows just that text."""
    text = " ".join(text.split()).replace("&", "&amp;").replace("<", "&lt;")
    return re.sub(r"[\\`*$\[{]|(?<!\w)_|^[#>+-]", r"\\\g<0>", text)
