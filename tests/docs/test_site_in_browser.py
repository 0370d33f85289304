"""The site in headless Chromium, which must be on the PATH as `chromium`."""

import functools
import json
import os
import random
import re
import shutil
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest
from playwright.sync_api import expect, sync_playwright

from opspec import reference

pytestmark = pytest.mark.browser
expect.set_options(timeout=60_000)  # A busy machine is no failure.

PHONE = {"width": 360, "height": 740}
SEARCH_WORKER = "**/workers/search.*.js"
AXES = ("height", "width")


@pytest.fixture(scope="module")
def origin(built_site):
    handler = functools.partial(SimpleHTTPRequestHandler, directory=built_site)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.fixture(scope="module")
def chromium():
    path = shutil.which("chromium")
    if not path:
        pytest.skip("needs chromium, which .ci/run installs")
    with sync_playwright() as playwright:
        # Chromium's sandbox does not run as root.
        options = {"chromium_sandbox": os.geteuid() != 0, "args": ["--disable-gpu"]}
        with playwright.chromium.launch(executable_path=path, **options) as browser:
            yield browser


@pytest.fixture
def page(chromium, origin):
    """Every test also fails on a request to another host, a missing file or an error in a script."""
    troubles = []
    with chromium.new_context(base_url=origin, viewport={"width": 1280, "height": 720}) as context:
        context.route(re.compile(f"^(?!{re.escape(origin)})"), lambda route: route.abort())
        context.on("request", lambda r: r.url.startswith((origin, "data:")) or troubles.append(r.url))
        context.on("response", lambda response: response.status < 400 or troubles.append(response.url))
        context.on("weberror", lambda error: troubles.append(error.error))
        context.set_default_timeout(60_000)
        # Every page would spend a second on indexing the site; the test of search lets it.
        context.route(SEARCH_WORKER, lambda route: route.fulfill(content_type="text/javascript", body=""))
        yield context.new_page()
    assert troubles == []


def test_the_front_page_fits_one_screen_and_leads_to_both_uses(page):
    page.goto("index.html")
    for name in ("Operators", "Get started"):
        expect(page.locator("article").get_by_role("link", name=name, exact=True)).to_be_in_viewport(ratio=1)


def test_a_clause_leads_to_a_cases_yaml_and_back(page):
    page.goto("operators/conv.html")
    page.locator('[id="conv.groups"]').get_by_role("link", name="cases").click()
    mention = page.locator(".mention a").first
    case_id = mention.inner_text()
    mention.click()
    expect(page.locator("section:target pre")).to_contain_text(f"id: {case_id}")
    page.locator("section:target .cited").get_by_role("link", name="conv.groups").click()
    page.get_by_role("link", name="Read the clause").click()
    expect(page.locator('[id="conv.groups"]')).to_be_in_viewport()


def test_search_finds_a_word_and_a_clause_id(page):
    page.context.unroute(SEARCH_WORKER)
    page.goto("index.html")
    for query, found in {"winograd": "rules/accuracy", "cast.overflow": "operators/cast"}.items():
        page.get_by_role("textbox", name="Search").fill("")
        page.get_by_role("textbox", name="Search").press_sequentially(query)
        expect(page.locator(".md-search-result__link").first).to_have_attribute("href", re.compile(found))


def test_the_theme_follows_the_system_and_then_the_switch(page):
    def look():
        colour = page.evaluate("getComputedStyle(document.body).backgroundColor")
        picture = page.locator("article img").first.evaluate("image => getComputedStyle(image).filter")
        return "dark" if int(re.findall(r"\d+", colour)[0]) < 128 else "light", "invert" in picture

    page.emulate_media(color_scheme="dark")
    page.goto("rules/window.html")
    assert look() == ("dark", True)
    page.get_by_title("Switch to light").click()
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "default")
    assert look() == ("light", False)


def test_maths_is_laid_out_with_the_sites_own_font(page):
    page.goto("rules/window.html")
    loaded = (
        "document.fonts.ready.then(fonts => [...fonts].filter(f => f.status == 'loaded').map(f => f.family))"
    )
    assert "opspec math" in "".join(page.evaluate(loaded))
    formula = page.locator('[id="window.size"] div.formula')
    above, below = (part.bounding_box() for part in formula.locator("mfrac > *").all())
    assert above["y"] + above["height"] <= below["y"]
    assert formula.get_by_text("⌊").bounding_box()["height"] >= above["height"] + below["height"]
    assert not re.search(r"[$\\]", page.locator("article").inner_text())


# The theme clips the page at its edge, so look for content past the edge that no scrolling box holds.
_PAST_THE_EDGE = """() => {
  const scrolls = (box) => box.tagName != "ARTICLE" &&
    (getComputedStyle(box).overflowX != "visible" || scrolls(box.parentElement));
  const past = [...document.querySelectorAll("article *")]
    .filter((box) => box.getBoundingClientRect().right > innerWidth && !scrolls(box.parentElement));
  const root = document.documentElement;
  if (root.scrollWidth > root.clientWidth) past.push(root);
  return past.map((box) => box.outerHTML.slice(0, 80));
}"""


def test_a_phone_needs_no_sideways_scroll(page):
    page.set_viewport_size(PHONE)
    for name in (
        "index",
        "explorer",
        "operators/cast",
        "operators/conv_transpose_grad_weight",
        "rules/accuracy",
        "cases/index",
        "cases/conv/basics",
        "cases/clauses/conv_transpose_grad_weight.groups",
        "scoreboard/index",
    ):
        page.goto(f"{name}.html")
        assert page.evaluate(_PAST_THE_EDGE) == [], name


# Fills in the form, points at every output, and returns as JSON what is lit and what is written for each.
_EXPLORE = """(values) => {
  const form = document.querySelector("#explorer form"), terms = document.querySelector(".terms");
  for (const [name, value] of Object.entries(values)) form[name].value = value;
  form.dispatchEvent(new Event("input"));
  if (terms.textContent.startsWith("Refused")) return "null";
  const outputs = [...document.querySelectorAll(".output [data-at]")];
  return JSON.stringify(Object.fromEntries(outputs.map((output) => {
    output.dispatchEvent(new PointerEvent("pointermove", {bubbles: true}));
    const lit = [...document.querySelectorAll(".input .lit:not(.pad)")];
    return [output.dataset.at, [lit.map((cell) => [cell.dataset.at, cell.textContent]), terms.textContent]];
  })));
}"""


def feeds(op, size, kernel, stride, dilation, begin, end, extra):
    """What _EXPLORE should return, from the reference: one sample for each input cell, and numbered taps."""
    x = np.eye(np.prod(size)).reshape(-1, 1, *size)
    w = np.arange(1.0, np.prod(kernel) + 1).reshape(1, 1, *kernel)
    more = {"output_padding": extra} if op == "conv_transpose" else {}
    try:
        y = getattr(reference, op)(x, w, None, stride, begin + end, dilation, 1, **more)[:, 0].astype(int)
    except ValueError:
        return None
    cells, taps = ([f"{row},{column}" for row, column in np.ndindex(*shape)] for shape in (size, kernel))
    outputs = {}
    for row, column in np.ndindex(y.shape[1:]):
        lit = [[cell, taps[tap - 1]] for cell, tap in zip(cells, y[:, row, column]) if tap]
        terms = " + ".join(f"x[{cell}]·w[{tap}]" for cell, tap in lit)
        outputs[f"{row},{column}"] = [lit, f"y[{row},{column}] = {terms or 0}"]
    return outputs


@pytest.mark.parametrize("op", ["conv", "conv_transpose"])
def test_the_explorer_agrees_with_the_reference(page, op):
    page.goto("explorer.html")
    limits = {"size": (1, 6), "kernel": (1, 4), "stride": (1, 3), "dilation": (1, 3)}
    limits |= {"begin": (0, 4), "end": (0, 4), "extra": (0, 2)}
    draw, refused = random.Random(op), 0
    for _ in range(40):
        settings = {name: [draw.randint(*limit) for _ in AXES] for name, limit in limits.items()}
        fields = {f"{name}-{axis}": value for name in settings for axis, value in zip(AXES, settings[name])}
        wanted = feeds(op, **settings)
        assert json.loads(page.evaluate(_EXPLORE, fields | {"op": op})) == wanted, settings
        refused += wanted is None
    assert 0 < refused < 30


def test_the_explorer_works_by_keyboard_alone(page):
    page.goto("explorer.html")
    terms = page.locator(".terms")
    page.get_by_role("combobox").focus()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Tab")
    page.keyboard.press("ArrowUp")
    expect(page.get_by_role("grid")).to_have_accessible_name(re.compile("Output y, 11 . 8"))
    for key in ["Tab"] * 14 + ["ArrowRight", "ArrowUp", "ArrowUp"]:
        page.keyboard.press(key)
    expect(page.get_by_role("gridcell", name="y[0,2]")).to_be_focused()
    expect(terms).to_have_text("y[0,2] = x[0,1]·w[1,1] + x[0,3]·w[1,0]")


def test_the_explorer_follows_the_pointer_and_names_a_bad_field(page):
    page.goto("explorer.html")
    page.get_by_role("gridcell", name="y[0,0]").hover()
    expect(page.locator(".terms")).to_have_text("y[0,0] = x[0,1]·w[1,1] + x[0,3]·w[1,2]")
    for typed in ("", "0", "2.5", "1000000"):
        page.get_by_label("Stride, width").fill(typed)
        expect(page.locator(".terms")).to_have_text("Stride, width: give a whole number from 1 to 4.")
        expect(page.get_by_role("grid")).to_be_hidden()
