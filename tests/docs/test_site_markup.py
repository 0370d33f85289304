"""The two Markdown extensions and the case browser, on small inputs."""

import re
from html import unescape
from pathlib import Path

import pytest
from markdown import markdown

from opspec import catalogue
from tools.site import case_browser


def render(text):
    extensions = ["pymdownx.arithmatex", "tools.site.clauses", "tools.site.mathml"]
    return markdown(text, extensions=extensions, extension_configs={extensions[0]: {"generic": True}})


def test_a_clause_runs_to_the_next_clause_or_heading_and_links_to_its_cases():
    html = render("Before.\n\n**§ a.one** First.\n\n- item\n\n**§ a.two** Second.\n\n## Next\n\nAfter.")
    clauses = dict(re.findall(r'<div class="clause" id="(.*?)">(.*?)</div>', html, re.S))
    words = {clause: re.sub("<.*?>", " ", body).split() for clause, body in clauses.items()}
    assert words == {"a.one": ["a.one", "cases", "First.", "item"], "a.two": ["a.two", "cases", "Second."]}
    assert 'href="../cases/clauses/a.two.md"' in clauses["a.two"]


def test_formulas_become_mathml():
    html = render("If $i < 0$:\n\n$$ \\frac{a}{b} $$")
    assert re.findall(r'<math [^>]*display="(\w+)"', html) == ["inline", "block"]
    assert "<mfrac>" in html


@pytest.mark.parametrize("tex", [r"\gama + 1", r"\begin{aligned} a &= b \end{aligned}"])
def test_tex_that_does_not_convert_fails_the_build(tex):
    with pytest.raises(ValueError, match="cannot convert"):
        render(f"$$ {tex} $$")


def test_a_cases_text_stays_text(tmp_path):
    text = '</pre></div><img src=x> & "$x$" *b*'
    (tmp_path / "odd.yaml").write_text(f"""format: 1
op: bias_chw_grad
cases:
  - id: '{text}'

    why: '{text}'
    clauses: [a.b]
    dtypes: [float32]
    inputs: {{dy: {{shape: [1, 1], data: 3}}}}
    expect: {{shape: [1], data: 3}}
""")
    cases = case_browser.entries(catalogue.load(str(tmp_path)))
    pages = case_browser.pages(cases, {"a.b": Path("rules/a.md")})
    for name, times in {"bias_chw_grad/odd.md": 5, "clauses/a.b.md": 2}.items():
        html = render(pages[name].partition("\n---\n")[2])
        assert "<img" not in html
        assert unescape(html).count(text) == times
