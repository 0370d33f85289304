"""`opspec show`, for clauses and for the values of cases."""

import re
import tomllib

import numpy as np
import pytest

from opspec import authoring, catalogue
from opspec.catalogue import tensors
from opspec.catalogue.schema import Formula
from opspec.commands.show import clauses, plain_text, values
from tests.support import ROOT


def test_a_clause_is_printed_with_its_page(command):
    status, output = command("show window.size")
    assert status == 0
    assert "O = floor((I + p + q - d (k - 1) - 1) / s) + 1" in output
    assert "see conv_transpose.shape." in output
    assert "More axes" not in output
    assert output.endswith("window.md\nOn the site: rules/window.html#window.size\n")


def test_no_clause_keeps_any_markup():
    texts = {clause.id: plain_text.from_markdown(clause.markdown) for clause in clauses.read().values()}
    assert [name for name, text in texts.items() if not text or re.search(r"[\\${}]|\]\(|\|--", text)] == []


def test_a_mistyped_clause_gets_a_suggestion(command):
    status, output = command("show window.pad")
    assert status == 2 and "clauses with a similar id: window.pads" in output


def test_a_wheel_carries_every_folder_of_clauses():
    wheel = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["hatch"]["build"]["targets"]["wheel"]
    wanted = {f"docs/{folder}": f"opspec/docs/{folder}" for folder in clauses.SPEC_FOLDERS}
    assert wanted.items() <= wheel["force-include"].items()


@pytest.fixture
def show(command, tmp_path):
    """Shows a conv with a kernel of one tap, 2, whose input is a formula."""

    def shown(width, digest=""):
        inputs = {"x": authoring.formula([1, 1, width], 7, -3, 3), "w": [[[2]]]}
        case = authoring.case("conv", "mine", ["float16", "float32"], inputs)
        result = 2 * tensors.from_formula(Formula(seed=7, low=-3, high=3), (1, 1, width))
        case["expect"] = {"shape": [1, 1, width], "digest": digest or tensors.values_digest(result)}
        (tmp_path / "mine.yaml").write_text(authoring.dump("conv", [case]))
        status, output = command("show mine --cases mine.yaml")
        assert status == 0, output
        return output

    return shown


def test_a_small_case_shows_every_value_behind_its_formula_and_digest(show):
    comments = show(8).partition("# Values in float16, float32:\n")[2]
    assert "# x: [1, 1, 8]\n#   -3  1  2  3  2  3  3 -1\n" in comments
    assert "# result: [1, 1, 8]\n#   -6  2  4  6  4  6  6 -2\n" in comments


@pytest.mark.parametrize(("width", "count"), [(256, 256), (257, 16)])
def test_a_large_case_shows_its_first_values(show, width, count):
    title, _, numbers = show(width).partition("# result: ")[2].partition("\n")
    assert len(re.findall(r"\d", numbers)) == count
    assert title.endswith("the first 16 of 257") == (count < width)


def test_a_case_with_a_wrong_digest_is_still_printed(show):
    output = show(8, digest=64 * "a")
    assert "- id: mine" in output and "# No values can be shown" in output


@pytest.mark.parametrize(
    "case",
    ["cast/basics/worked-example", "qlinear_conv/basics/worked-example", "conv/invalid/pads-too-short-2d"],
)
def test_the_output_is_a_case_file_that_runs(command, tmp_path, case):
    (tmp_path / "shown.yaml").write_text(command(f"show {case}")[1])
    status, output = command("check reference --cases shown.yaml")
    assert status == 0, output


def test_a_cast_has_decimals_beside_its_bits(command):
    assert re.search(r"477FF000  65520 +7C00  inf\n", command("show cast/basics/worked-example")[1])


def test_a_sweep_over_millions_of_patterns_shows_its_start(command):
    output = command("show cast/exhaustive/from-3F800000-to-float16")[1]
    assert "the first 16 of 8,388,608" in output
    assert re.search(r"3F800001  1.00000012 +3C00  1\n", output)


def test_a_bound_is_shown_after_the_result():
    check = next(check for check in catalogue.load(ops=["conv"]) if check.case.expect.bound)
    assert re.search(r"\nresult: .*\nbound on the error: ", values.of_check(check), re.S)


def test_nans_are_told_apart_where_their_bits_matter():
    nans = np.array([0x7E01, 0x8000], np.uint16).view(np.float16)
    assert values.titled("x", nans, nan_bits=True).split() == ["x", "nan:7E01", "-0"]
    assert values.titled("x", nans).split() == ["x", "nan", "-0"]
