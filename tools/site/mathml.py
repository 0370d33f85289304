"""A Markdown extension that turns TeX into MathML at build time, so that pages need no script for maths."""

import html
import re

from latex2mathml.converter import convert
from markdown import Extension, Markdown
from markdown.postprocessors import Postprocessor

# Punctuation after a formula goes into its element, where it cannot wrap to the next line.
_FORMULA = re.compile(r'<(span|div) class="arithmatex">\\[(\[](.*?)\\[)\]]</\1>([.,:;)]*)', re.S)
# latex2mathml copies what it does not know into the output, and says nothing.
_NOT_CONVERTED = re.compile(r"\\[A-Za-z]+|<mi>&</mi>")
# Browsers space these out as they do a plus sign.
_BAR_OR_SLASH = re.compile(r"<mo(?=[^>]*>&#x000(7C|2F);)")


def _mathml(formula: re.Match[str]) -> str:
    tag, tex = formula[1], html.unescape(formula[2])
    mathml = convert(tex, display="block" if tag == "div" else "inline")
    if unknown := _NOT_CONVERTED.search(mathml):
        raise ValueError(f"cannot convert {unknown[0]} in the formula {tex.strip()}")
    mathml = _BAR_OR_SLASH.sub('<mo lspace="0" rspace="0"', mathml)
    return f'<{tag} class="formula">{mathml}{formula[3]}</{tag}>'


class _Formulas(Postprocessor):
    def run(self, text: str) -> str:
        return _FORMULA.sub(_mathml, text)


class MathML(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        md.postprocessors.register(_Formulas(md), "mathml", 0)


makeExtension = MathML
