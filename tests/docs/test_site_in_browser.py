"""Reading the site in a browser: themes, maths, copying, the scoreboard, and a phone's screen."""

import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser

PHONE = {"width": 375, "height": 667}


def test_the_front_page_fits_one_screen_and_leads_to_both_uses(page):
    page.goto("index.html")
    for name in ("Operators", "Get started"):
        expect(page.locator("article").get_by_role("link", name=name, exact=True)).to_be_in_viewport(ratio=1)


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


@pytest.mark.parametrize(
    ("shown", "copied"),
    [
        ("opspec init c", "opspec init c my-c\nmake -C my-c\nopspec check my-c/kernels.so --op bias_chw"),
        (
            "LD_PRELOAD",
            "gcc -g -fsanitize=address -shared -fPIC wrapper.c bias.c -o asan.so\n"
            "LD_PRELOAD=$(gcc -print-file-name=libasan.so) ASAN_OPTIONS=detect_leaks=0 \\\n"
            "    opspec check ./asan.so --op bias_chw -k worked-example/float32",
        ),
    ],
    ids=["with output", "with a continued line"],
)
def test_copy_takes_the_commands_alone(page, shown, copied):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto("guides/c.html")
    page.locator(".highlight", has_text=shown).get_by_title("Copy to clipboard").click()
    assert page.evaluate("navigator.clipboard.readText()") == copied


def test_a_cell_of_the_scoreboard_leads_to_its_counts_its_finding_and_a_failing_check(page):
    page.goto("scoreboard/index.html")
    page.get_by_role("button", name="ONNX Runtime, col2im: Has a defect").click()
    opened = page.locator(":popover-open")
    expect(opened).to_contain_text(re.compile(r"checks: [\d,]+ passed, \d+ failed"))
    opened.get_by_role("link", name="Col2Im reads the wrong rows").click()
    page.get_by_text("Checks that show it").first.click()
    page.get_by_role("link", name="col2im/basics/axes-3d/float16").click()
    expect(page.locator(".named-case h2")).to_have_text("col2im/basics/axes-3d")


def test_the_scoreboard_keeps_its_headings_on_a_phone(page):
    page.set_viewport_size(PHONE)
    page.goto("scoreboard/index.html")
    last_row = page.locator(".board tbody tr").last
    last_row.evaluate("row => row.scrollIntoView({block: 'center'})")
    for heading in (*page.locator(".board thead th").all(), last_row.locator("th")):
        expect(heading).to_be_in_viewport(ratio=0.9)


# The theme clips the page at its edge, so look at the boxes themselves. Only code may scroll sideways.
_CUT_OFF = """async (scheme) => {
  document.body.dataset.mdColorScheme = scheme;
  await document.fonts.ready;
  const boxes = [...document.querySelectorAll("header > * > *, article *:not(pre *)")];
  const cut = boxes.filter((box) => box.getBoundingClientRect().right > innerWidth);
  for (const formula of document.querySelectorAll("div.formula")) {
    if (formula.scrollWidth > formula.clientWidth + 1) cut.push(formula);
  }
  const root = document.documentElement;
  if (root.scrollWidth > root.clientWidth) cut.push(root);
  return cut.slice(0, 3).map((box) => `${box.tagName}: ${box.textContent.slice(0, 60)}`);
}"""


def test_nothing_is_cut_off_on_a_phone_in_either_theme(page, built_site):
    names = [path.relative_to(built_site).as_posix() for path in sorted(built_site.rglob("*.html"))]
    # The case browser's hundreds of pages come from three templates. These have the longest names.
    names = [name for name in names if not name.startswith("cases/")] + [
        "cases/index.html",
        "cases/conv_transpose_grad_weight/index.html#conv_transpose_grad_weight/basics/worked-example",
        "cases/conv_transpose_grad_weight/fast-paths.html",
        "cases/clauses/conv_transpose_grad_weight.groups.html",
        "cases/clauses/window.pads.html",
    ]
    page.set_viewport_size(PHONE)
    cut_off = {}
    for name in names:
        page.goto(name)
        if page.locator("#cases").count():
            page.locator("#cases summary").first.click()
            page.locator("#cases details pre").first.wait_for()
        for scheme in ("default", "slate"):
            if found := page.evaluate(_CUT_OFF, scheme):
                cut_off[name, scheme] = found
    assert cut_off == {}
