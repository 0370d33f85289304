"""The Markdown and TeX of a clause, as text for a terminal."""

import re
import textwrap

_WIDTH = 96
_FORMULA = re.compile(r"\$\$(.+?)\$\$|\$(.+?)\$", re.S)
_PICTURE = re.compile(r"!\[.*?\]\(.*?\)")
_LINK = re.compile(r"\[([^\[\]]*)\]\([^()\s]*\)")
# A command that is not listed is written as its name: `\eta` as eta, and `\max` as max.
_TEX_COMMANDS = {
    "cdot": "*",
    "ge": ">=",
    "lceil": "ceil(",
    "le": "<=",
    "left": "",
    "leftarrow": ":=",
    "lfloor": "floor(",
    "rceil": ")",
    "rfloor": ")",
    "right": "",
    "varepsilon": "epsilon",
}


def from_markdown(markdown: str) -> str:
    text = _LINK.sub(r"\1", _PICTURE.sub("", markdown)).replace("**", "")
    return "\n\n".join(_block(block.strip()) for block in text.split("\n\n") if block.strip())


def _block(block: str) -> str:
    if block.startswith("$$"):
        return f"    {_inline(block)}"
    if block.startswith("|"):
        return _table(block)
    if block.startswith("- "):
        return "\n".join(_wrap(item, indent="  ") for item in re.split(r"\n(?=- )", block))
    return _wrap(block)


def _wrap(text: str, indent: str = "") -> str:
    return textwrap.fill(_inline(text), _WIDTH, subsequent_indent=indent, break_on_hyphens=False)


def _table(block: str) -> str:
    header, _, *body = block.splitlines()
    rows = [[_inline(cell) for cell in line.strip("|").split("|")] for line in (header, *body)]
    widths = [max(map(len, column)) for column in zip(*rows)]
    if sum(widths) > _WIDTH:  # Its cells are sentences, which read better as a list.
        return "\n".join(_wrap(f"- {': '.join(row)}", indent="  ") for row in rows[1:])
    rows.insert(1, ["-" * width for width in widths])
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def _inline(text: str) -> str:
    return " ".join(_FORMULA.sub(lambda formula: from_tex(formula[1] or formula[2]), text).split())


def from_tex(tex: str) -> str:
    text = re.sub(r"\\lvert (.*?) \\rvert", r"|\1|", tex)
    text = re.sub(r"\\text\{(.*?)\}", r"\1", text)
    text = re.sub(r"\\frac\{(.*?)\}\{(.*?)\}", lambda part: f"{_group(part[1])} / {_group(part[2])}", text)
    text = re.sub(r"\\([A-Za-z]+)", lambda command: _TEX_COMMANDS.get(command[1], command[1]), text)
    text = re.sub(r"\{(.*?)\}", lambda braces: _group(braces[1]), text)
    return text.replace("( ", "(").replace(" )", ")")


def _group(text: str) -> str:
    """In brackets, unless it is one name or number."""
    return text if re.fullmatch(r"-?\w+", text) else f"({text})"
