"""The two Markdown extensions and the search index, on small inputs."""

import re

import pytest
from markdown import markdown

from tools.site.search_index import Section, sections


def render(text):
    extensions = ["pymdownx.arithmatex", "tools.site.clauses", "tools.site.mathml"]
    return markdown(text, extensions=extensions, extension_configs={extensions[0]: {"generic": True}})


def test_a_clause_runs_to_the_next_clause_or_heading_and_links_to_its_cases():
    html = render("Before.\n\n**§ a.one** First.\n\n- item\n\n**§ a_b.two** Second.\n\n## Next\n\nAfter.")
    clauses = dict(re.findall(r'<div class="clause" id="(.*?)">(.*?)</div>', html, re.S))
    words = {clause: re.sub("<.*?>", " ", body).split() for clause, body in clauses.items()}
    assert words == {
        "a.one": ["a.one", "cases", "First.", "item"],
        "a_b.two": ["a_b.two", "cases", "Second."],
    }
    assert 'href="../cases/clauses/a_b.two.md"' in clauses["a_b.two"]


def test_formulas_become_mathml():
    html = render("If $i < 0$:\n\n$$ \\frac{a}{b} $$")
    assert re.findall(r'<math [^>]*display="(\w+)"', html) == ["inline", "block"]
    assert "<mfrac>" in html


@pytest.mark.parametrize("tex", [r"\gama + 1", r"\begin{aligned} a &= b \end{aligned}"])
def test_tex_that_does_not_convert_fails_the_build(tex):
    with pytest.raises(ValueError, match="cannot convert"):
        render(f"$$ {tex} $$")


def test_the_search_index_cuts_a_page_at_its_headings_and_clauses():
    text = "# Page\n\nIntro.\n\n## Part\n\n**§ a.one** Up to $2^{-8}$.\n\n"
    text += '<div class="unsearched"><div>Not</div> this.</div>\n\nBut this.'
    extensions = ["toc", "pymdownx.arithmatex", "tools.site.clauses"]
    html = markdown(text, extensions=extensions, extension_configs={extensions[1]: {"generic": True}})
    assert sections(html) == [
        Section("", "Page", "Intro."),
        Section("part", "Part", ""),
        Section("a.one", "a.one", "Up to 2^-8. But this."),
    ]
