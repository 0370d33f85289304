"""The built pages, read as files."""

import json
import posixpath
import re
from html import unescape
from urllib.parse import unquote

import pytest
import yaml


@pytest.fixture(scope="module")
def pages(built_site):
    paths = [path for path in built_site.rglob("*.html") if path.name != "404.html"]
    return {path.relative_to(built_site).as_posix(): path.read_text("utf-8") for path in paths}


def links(name, html):
    """The page and anchor of each link in the article that stays on the site."""
    article = html.partition("<article")[2].partition("</article>")[0]
    for href in re.findall(r'<a [^>]*?href="([^":]*)"', article):
        path, _, anchor = href.partition("#")
        page = posixpath.normpath(posixpath.join(posixpath.dirname(name), unquote(path))) if path else name
        yield page, unquote(anchor)


def test_the_case_browser_has_no_dead_link(pages):
    """MkDocs checks the links that are written in Markdown, and these are not."""
    anchors = {name: {"", *map(unescape, re.findall(r' id="(.*?)"', html))} for name, html in pages.items()}
    found = {link for name, html in pages.items() if name.startswith("cases/") for link in links(name, html)}
    assert [(page, anchor) for page, anchor in found if anchor not in anchors.get(page, ())] == []


def test_every_case_is_listed_under_each_of_its_clauses(pages, site_cases):
    listed = {
        (clause[1], anchor)
        for name, html in pages.items()
        if (clause := re.fullmatch(r"cases/clauses/(.*?)(\.\d+)?\.html", name))
        for page, anchor in links(name, html)
        if page.startswith("cases/") and anchor
    }
    assert listed == {(clause, entry.case.id) for entry in site_cases for clause in entry.case.clauses}


def test_every_case_is_shown_once_with_its_whole_yaml(pages, site_cases):
    shown = [
        (unescape(case_id), yaml.load(unescape(text), yaml.CBaseLoader))
        for name, html in pages.items()
        if name.startswith("cases/")
        for case_id, text in re.findall(r'<section id="(.*?)">.*?<pre><code>(.*?)</code>', html, re.S)
    ]
    assert sorted(case_id for case_id, _ in shown) == sorted(entry.case.id for entry in site_cases)
    assert all(case["id"] == case_id and "expect" in case for case_id, (case,) in shown)


def test_pages_and_the_search_index_stay_light(pages, built_site):
    assert {name: len(html) for name, html in pages.items() if len(html) > 200_000} == {}
    index = (built_site / "search/search_index.json").read_text("utf-8")
    assert len(index) < 1_000_000
    locations = [doc["location"] for doc in json.loads(index)["docs"]]
    assert [location for location in locations if location.startswith("cases/")] == []


def test_no_page_embeds_anything_from_another_host(pages):
    remote = re.compile(r'<(?:script|img|link|iframe)\b[^>]*(?:src|href)="(?:\w+:)?//')
    assert [name for name, html in pages.items() if remote.search(html)] == []
