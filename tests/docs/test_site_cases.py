"""The case browser, in a browser."""

import pytest
from playwright.sync_api import expect

from opspec import authoring, catalogue
from opspec.commands.show import values
from tools.site import case_data

pytestmark = pytest.mark.browser


def test_a_checks_address_shows_its_values(page, root):
    (check,) = catalogue.find("conv/basics/begin-pad/float32", None)
    page.goto(f"{root}cases/conv/index.html#{check.id}")
    shown = page.locator(".named-case")
    expect(shown.locator(".case-values")).to_be_in_viewport()
    assert shown.locator(".case-values").text_content() == values.of_check(check)
    expect(shown.locator('[aria-current="true"]')).to_have_text("float32")
    shown.get_by_role("link", name="bfloat16").click()
    assert page.url.endswith("#conv/basics/begin-pad/bfloat16")


@pytest.fixture
def serve_case(page, tmp_path):
    """Puts one case of bias_chw_grad in place of the catalogue's."""

    def serve(**case):
        (tmp_path / "own.yaml").write_text(authoring.dump("bias_chw_grad", [case]))
        scripts = case_data.scripts(case_data.entries(catalogue.load(str(tmp_path))), {})

        def answer(route):
            script = scripts[route.request.url.partition("/cases/")[2]]
            route.fulfill(content_type="text/javascript", body=script)

        page.route("**/cases/bias_chw_grad/*.js", answer)

    return serve


def test_each_dtype_of_a_case_has_its_own_values(page, serve_case):
    inputs, result = {"dy": {"shape": [1, 1], "bits": "3C00"}}, {"shape": [1], "bits": "3C00"}
    serve_case(id="bias_chw_grad/own", dtypes=["float16", "bfloat16"], inputs=inputs, expect=result)
    page.goto("cases/bias_chw_grad/index.html#bias_chw_grad/own")
    for dtype, value in {"bfloat16": "0.0078125", "float16": "1"}.items():
        page.locator(".named-case").get_by_role("link", name=dtype, exact=True).click()
        expect(page.locator(".named-case .case-values")).to_have_text(
            f"dy: [1, 1] {value} result: [1] {value}"
        )


def test_an_unknown_id_is_said_to_be_unknown(page):
    page.goto("cases/conv/index.html#conv/basics/begin-pad/int8")
    expect(page.locator(".named-case")).to_have_text(
        "No case or check here has the id conv/basics/begin-pad/int8."
    )


def test_a_clause_leads_to_a_cases_yaml_and_back(page):
    page.goto("rules/window.html")
    page.locator('[id="window.pads"]').get_by_role("link", name="cases").click()
    page.get_by_label("Operator").select_option("im2col")
    row = page.locator("#cases details", has_text="im2col/").first
    row.locator("summary").click()
    expect(row.locator(".case-yaml")).to_contain_text(f"id: {row.locator('summary code').inner_text()}")
    row.get_by_role("link", name="window.pads").click()
    expect(page.locator('[id="window.pads"]')).to_be_in_viewport()


def test_filters_narrow_the_list_and_survive_a_reload(page, root, site_cases):
    wanted = [
        entry.case.id
        for entry in site_cases
        if entry.op == "conv"
        and "window.pads" in entry.case.clauses
        and "bfloat16" in entry.case.dtypes
        and "geometry" in entry.case.tags
    ]
    page.goto(f"{root}cases/conv/index.html")
    for name, value in {"clause": "window.pads", "dtype": "bfloat16", "tag": "geometry"}.items():
        page.locator(f"select[name={name}]").select_option(value)
    expect(page.locator("#cases summary code")).to_have_text(wanted)
    page.reload()
    expect(page.locator("#cases summary code")).to_have_text(wanted)
    page.get_by_label("Id contains").fill("no such id")
    expect(page.locator("#cases summary")).to_have_count(0)


def test_a_long_list_grows_on_demand(page):
    page.goto("cases/conv/index.html")
    expect(page.locator("#cases summary")).to_have_count(50)
    page.get_by_role("button", name="Show more").click()
    expect(page.locator("#cases summary")).to_have_count(100)


def test_a_cases_text_stays_text(page, serve_case):
    text = '</script></pre><img src=x> & "$x$" *b* 100%'
    inputs, result = {"dy": {"shape": [1, 1], "data": "3"}}, {"shape": [1], "data": "3"}
    serve_case(
        id=f"bias_chw_grad/{text}", why=text, tags=[text], dtypes=["float32"], inputs=inputs, expect=result
    )
    page.goto("cases/bias_chw_grad/index.html")
    page.locator("#cases summary").click()
    page.get_by_role("link", name="float32").click()
    page.reload()
    expect(page.locator(".named-case h2")).to_have_text(f"bias_chw_grad/{text}")
    expect(page.locator("#cases summary")).to_have_text(f"bias_chw_grad/{text} {text}")
    expect(page.locator("#cases img")).to_have_count(0)
