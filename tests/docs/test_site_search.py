"""The search box, in a browser."""

import re

import pytest
from playwright.sync_api import expect

from opspec.commands.show import clauses

pytestmark = pytest.mark.browser

# For each query, the addresses of its hits. The status line changes when a search is over.
_SEARCH = """async (queries) => {
  const input = document.querySelector(".search input"), hits = {};
  for (const query of queries) {
    const shown = new Promise((resolve) =>
      new MutationObserver(resolve).observe(document.querySelector(".search-panel p"), {childList: true}));
    input.value = query;
    input.dispatchEvent(new Event("input"));
    await shown;
    const links = [...document.querySelectorAll(".search-panel a")];
    hits[query] = links.map((link) => link.href.slice(opspec.address("").length));
  }
  return hits;
}"""


def test_every_clause_id_finds_its_clause_first(page):
    page.goto("index.html")
    wanted = {clause.id: clause.address for clause in clauses.read().values()}
    assert {query: hits[0] for query, hits in page.evaluate(_SEARCH, list(wanted)).items()} == wanted


def test_other_names_find_their_pages(page, root):
    wanted = {
        "fp16": "operators/cast.html",
        "bf16": "operators/cast.html",
        "ConvTranspose2d": "operators/conv_transpose.html",
        "deconvolution": "operators/conv_transpose.html",
        "unfold": "operators/im2col.html",
        "padding_mode": "rules/window.html",
        "winograd": "rules/accuracy.html",
        "conv": "operators/conv.html",
        "OpenVINO": "scoreboard/openvino.html",
    }
    page.goto(f"{root}guides/c.html")
    found = page.evaluate(_SEARCH, list(wanted))
    assert {query: hits[0].partition("#")[0] for query, hits in found.items()} == wanted


def test_the_scoreboard_comes_after_the_specs(page):
    page.goto("index.html")
    for query, hits in page.evaluate(_SEARCH, ["SAME_UPPER", "QLinearMatMul", "VNNI pairs", "fold"]).items():
        on_scoreboard = [hit.startswith("scoreboard/") for hit in hits]
        assert any(on_scoreboard) and on_scoreboard == sorted(on_scoreboard), query


def test_an_id_is_found_whole_in_part_and_in_a_pasted_line(page, root, site_cases):
    case, last = "conv/basics/begin-pad", site_cases[-1]
    wanted = {
        case: f"cases/conv/index.html#{case}",
        f"{case}/float16": f"cases/conv/index.html#{case}/float16",
        f"FAILED {case}/float32": f"cases/conv/index.html#{case}/float32",
        f"{case}/flo": f"cases/conv/index.html#{case}",
        "conv/basics/begin-p": f"cases/conv/index.html#{case}",
        last.checks[-1].id: f"cases/{last.op}/index.html#{last.checks[-1].id}",
    }
    page.goto(f"{root}index.html")
    assert {query: hits[0] for query, hits in page.evaluate(_SEARCH, list(wanted)).items()} == wanted


def test_the_keyboard_goes_from_a_query_to_its_clause(page, root):
    page.goto(f"{root}index.html")
    page.keyboard.type("/window.pads\n")
    expect(page.locator('[id="window.pads"]')).to_be_in_viewport()
    page.wait_for_load_state()
    page.keyboard.type("/window.invalid")
    first = page.locator(".search-panel a").first
    expect(first).to_have_attribute("href", re.compile("window.invalid$"))
    page.keyboard.press("ArrowDown")
    expect(first).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator('[id="window.invalid"]')).to_be_in_viewport()
    expect(page.locator(".search-panel")).to_be_hidden()


def test_an_odd_query_finds_nothing(page):
    page.goto("index.html")
    queries = ["zzzz", "([*\\", "conv/no/such-zzzz", "zzzz/basics"]
    assert page.evaluate(_SEARCH, queries) == {query: [] for query in queries}
