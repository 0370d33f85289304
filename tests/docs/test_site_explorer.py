"""The window explorer, in a browser."""

import json
import random
import re

import numpy as np
import pytest
from playwright.sync_api import expect

from opspec import reference

pytestmark = pytest.mark.browser

AXES = ("height", "width")

# Fills in the form, points at every output, and returns as JSON what is lit and what is written for each.
_EXPLORE = """(values) => {
  const form = document.querySelector("#explorer form"), terms = document.querySelector(".terms");
  for (const [name, value] of Object.entries(values)) form[name].value = value;
  form.dispatchEvent(new Event("input"));
  if (terms.textContent.startsWith("Refused")) return "null";
  const outputs = [...document.querySelectorAll(".output [role=gridcell]")];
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


def test_back_brings_back_the_settings_and_their_grids(page):
    page.goto("explorer.html")
    page.get_by_role("combobox").select_option("conv_transpose")
    page.get_by_label("Stride, width").fill("3")
    page.locator("article").get_by_role("link", name="Windows").click()
    page.wait_for_url("**/window.html")
    page.go_back()
    expect(page.get_by_label("Stride, width")).to_have_value("3")
    expect(page.get_by_role("grid")).to_have_accessible_name(re.compile("Output y, 9 . 18"))


@pytest.mark.parametrize(("extra", "cropped"), [(0, [-1, 4, 5]), (1, [-1, 5])])
def test_the_cells_that_the_pads_crop_are_marked(page, extra, cropped):
    """Without pads the width is 7."""
    width = f"size-width=2&kernel-width=3&stride-width=4&dilation-width=1&end-width=2&extra-width={extra}"
    page.goto(f"explorer.html?op=conv_transpose&{width}")
    marked = page.locator('.output .cropped[data-at^="0,"]')
    assert [cell.get_attribute("data-at") for cell in marked.all()] == [f"0,{column}" for column in cropped]


@pytest.mark.parametrize("screen", [{"width": 375, "height": 667}, {"width": 1280, "height": 720}], ids=str)
def test_both_grids_are_in_view_together_even_at_their_largest(page, screen):
    page.set_viewport_size(screen)
    largest = {"size": 12, "kernel": 5, "stride": 4, "dilation": 4, "extra": 3}
    settings = "&".join(f"{name}-{axis}={value}" for name, value in largest.items() for axis in AXES)
    for query in ("", f"?op=conv_transpose&{settings}"):
        page.goto(f"explorer.html{query}")
        page.locator(".grids").evaluate("grids => grids.scrollIntoView({block: 'center'})")
        for cells in (page.locator(".input [data-at]"), page.locator(".output [data-at]")):
            expect(cells.first).to_be_in_viewport(ratio=0.9)
            expect(cells.last).to_be_in_viewport(ratio=0.9)
