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


def data_of(script):
    return json.loads(script.read_text("utf-8").partition(" = ")[2].rstrip(";\n"))


@pytest.fixture(scope="module")
def anchors(pages, site_cases):
    """Each page's anchors. An operator's page of cases also answers to the ids of its cases and checks."""
    found = {name: {"", *map(unescape, re.findall(r' id="(.*?)"', html))} for name, html in pages.items()}
    for entry in site_cases:
        found[f"cases/{entry.op}/index.html"].update([entry.case.id], (check.id for check in entry.checks))
    return found


def test_no_link_is_dead(pages, anchors):
    """MkDocs checks only the links that are written in Markdown."""
    found = {link for name, html in pages.items() for link in links(name, html)}
    assert [(page, anchor) for page, anchor in found if anchor not in anchors.get(page, ())] == []


def test_search_knows_every_page_but_the_cases_and_only_anchors_that_exist(built_site, anchors):
    indexed = {page["address"]: page["sections"] for page in data_of(built_site / "search/index.js")["pages"]}
    assert indexed.keys() == {name for name in anchors if not name.startswith("cases/")}
    for name, sections in indexed.items():
        assert {section["anchor"] for section in sections} <= anchors[name], name


def test_every_case_is_listed_once_with_its_yaml_and_the_values_of_each_check(built_site, site_cases):
    listed = []
    for folder in (path.parent for path in built_site.glob("cases/*/list.js")):
        shards = {path.name: data_of(path) for path in folder.glob("shard-*.js")}
        listing = data_of(folder / "list.js")
        for case_id, _, label, shard in listing["cases"]:
            shown = shards[f"shard-{shard}.js"][case_id]
            (case,) = yaml.load(shown["yaml"], yaml.CBaseLoader)
            assert case["id"] == case_id and "expect" in case
            with_values = [dtype for values in shown["values"] for dtype in values["dtypes"]]
            assert sorted(with_values) == sorted(listing["labels"][label]["dtypes"]), case_id
            listed.append(case_id)
    assert sorted(listed) == sorted(entry.case.id for entry in site_cases)


def test_no_page_is_over_a_megabyte_with_the_data_that_it_loads(built_site):
    def largest(pattern):
        return max(path.stat().st_size for path in built_site.glob(pattern))

    assert largest("**/*.html") + largest("search/index.js") < 1_000_000
    assert largest("cases/**/*.html") + largest("cases/*/list.js") + largest("cases/*/shard-*.js") < 1_000_000


def test_no_page_embeds_anything_from_another_host(pages):
    remote = re.compile(r'<(?:script|img|link|iframe)\b[^>]*(?:src|href)="(?:\w+:)?//')
    assert [name for name, html in pages.items() if remote.search(html)] == []
