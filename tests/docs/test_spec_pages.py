"""The Markdown sources against the catalogue, the records and each other."""

import re
import shutil

import numpy as np
import pytest

from opspec import UsageError
from opspec.commands.show import clauses
from opspec.commands.show.clauses import spec_pages
from opspec.judging.bounds import Sums
from opspec.operators import OPERATORS
from tools.site import DOCS
from tools.site.__main__ import committed_files, main, stale

SECTIONS = [
    "Arguments",
    "Constraints",
    "Output shape",
    "Formula",
    "Accuracy",
    "Example",
    "Common mistakes",
    "In other frameworks",
    "Origin",
]
CLAUSES = clauses.read(DOCS)


def test_every_clause_has_a_case(site_cases):
    cited = {clause for entry in site_cases for clause in entry.case.clauses}
    assert [clause for clause in CLAUSES if clause not in cited] == []


def test_every_cited_clause_is_known(site_cases):
    assert {c: entry.case.id for entry in site_cases for c in entry.case.clauses if c not in CLAUSES} == {}


def test_every_section_sign_starts_a_clause():
    assert sum(page.read_text("utf-8").count("**§") for page in spec_pages(DOCS)) == len(CLAUSES)


def test_a_clause_may_stand_only_once(tmp_path):
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules/twice.md").write_text("**§ a.b** One.\n\n**§ a.b** Two.\n", "utf-8")
    with pytest.raises(UsageError, match=r"a\.b already stands"):
        clauses.read(tmp_path)


@pytest.mark.parametrize("op", OPERATORS)
def test_an_operator_has_one_page_of_the_one_shape(op):
    (page,) = [page for page in spec_pages(DOCS) if page.stem == op]
    text = page.read_text("utf-8")
    title, purpose, following = text.split("\n\n")[:3]
    assert (title, following) == (f"# {op}", "## Arguments")
    assert purpose.endswith(".")
    assert re.findall(r"^## (.*)", text, re.M) == SECTIONS
    assert page in {clause.page for clause in CLAUSES.values()}
    assert f"[`{op}`](../{page.parent.name}/{op}.md)" in (DOCS / "operators/index.md").read_text("utf-8")


def test_every_page_with_a_clause_names_its_pull_request_or_standard():
    pages = {clause.page for clause in CLAUSES.values()}
    origins = {page.name: page.read_text("utf-8").partition("\n## Origin\n")[2] for page in pages}
    assert [name for name, origin in origins.items() if not re.search("https://|IEEE 754", origin)] == []


def test_generated_blocks_and_pictures_are_fresh(site_cases):
    files = committed_files(DOCS, site_cases)
    assert stale(files) == [], "run `python -m tools.site`"
    assert set((DOCS / "assets/pictures").iterdir()) <= set(files)


def test_check_names_a_stale_block_and_a_plain_run_repairs_it(tmp_path, capsys):
    case = "{id: bias_chw_grad/basics/worked-example, dtypes: [float32], why: Adds *all* <b>, "
    case += "inputs: {dy: {shape: [2, 1], data: 3 4}}, expect: {shape: [1], data: 7}}"
    cases, docs = tmp_path / "basics.yaml", tmp_path / "docs"
    cases.write_text(f"format: 1\nop: bias_chw_grad\ncases:\n  - {case}\n")
    (docs / "operators").mkdir(parents=True)
    page = docs / "operators/bias_chw_grad.md"
    shutil.copy(DOCS / "operators/bias_chw_grad.md", page)
    before = page.read_text("utf-8")

    assert main(["--check"], docs, str(cases)) == 1
    assert "bias_chw_grad.md is stale" in capsys.readouterr().out
    assert page.read_text("utf-8") == before

    assert main([], docs, str(cases)) == 0
    assert (
        "Adds \\*all\\* &lt;b>\n\n```text\ndy: [2, 1]\n  3\n  4\n\nresult: [1]\n  7\n```"
        in page.read_text("utf-8")
    )
    assert main(["--check"], docs, str(cases)) == 0


def test_the_worked_bound_is_the_one_that_cases_get():
    operands = {"x": [[[1.5, -2.25, 0.75]]], "w": [[[0.5, 0.25, 3]]], "bias": [0.125]}
    inputs = {name: np.array(values, np.float16) for name, values in operands.items()}
    sums = Sums(OPERATORS["conv"], "float16", inputs, OPERATORS["conv"].defaults(1))
    page = (DOCS / "rules/accuracy.md").read_text("utf-8")
    assert f"$n = {sums.terms.item():g}$, $S = {sums.magnitude.item()}$" in page
    assert f"| Rounding 2.5625 | {sums.bound.item():.2e} |" in page


def test_the_front_pages_kernel_passes(command, tmp_path):
    (source,) = re.findall(r"```python\n(.*?)```", (DOCS / "index.md").read_text("utf-8"), re.S)
    (tmp_path / "kernels.py").write_text(source)
    status, output = command("check kernels.py --op bias_chw")
    assert status == 0, output


@pytest.mark.parametrize("seed", sorted(DOCS.parent.glob("seeds/*-[0-9]*.md")), ids=lambda seed: seed.stem)
def test_a_seed_names_real_clauses_and_real_cases(seed, site_cases):
    text = seed.read_text("utf-8")
    named = re.findall(r"`(\w+\.[\w-]+)`", text.partition("## The clauses it led to")[2])
    (keyword,) = re.findall(r"`opspec list -k (\S+)`", text)
    assert named
    assert set(named) <= set(CLAUSES)
    assert any(keyword in entry.case.id for entry in site_cases)
