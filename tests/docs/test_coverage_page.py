import ast

import pytest

from tools import coverage
from tools.mutation import judge, record, reference
from tools.mutation.mutants import Mutant, mutants


def test_the_page_is_current():
    assert coverage.PAGE.read_text() == coverage.page(), "run `python -m tools.coverage`"


def test_every_surviving_mutant_has_a_reason():
    files = record.read(record.JUDGE)
    assert list(files) == list(judge.FILES)
    for run in (record.read(record.REFERENCE), *files.values()):
        assert run["mutants"] > len(run["survivors"])
        assert [survivor for survivor in run["survivors"] if not survivor["why"]] == []


@pytest.mark.parametrize(
    ("original", "variants"),
    [
        ((reference.SOURCE / "bias.py").read_text(), reference.variants),
        (judge.source_of("reporting/known.py"), judge.variants),
    ],
    ids=["reference", "judge"],
)
def test_each_mutant_is_python_that_differs_from_the_original(original, variants):
    trees = [ast.dump(ast.parse(mutant.source)) for mutant in mutants(original, variants)]
    assert trees and ast.dump(ast.parse(original)) not in trees


def test_the_mutants_of_a_condition():
    source = "class A:\n    def f(a, b):\n        if not a or a in b:\n            return True\n"
    found = list(mutants(source, judge.variants))
    conditions = [
        "True",
        "False",
        "not a and a in b",
        "a in b",
        "not a",
        "a or a in b",
        "not a or a not in b",
    ]
    assert [mutant.line for mutant in found] == [*(f"if {text}:" for text in conditions), "return False"]
    assert {mutant.function for mutant in found} == {"A.f"}


def test_a_reason_is_kept_while_its_line_stays_the_same():
    earlier = [{"function": "f", "was": "1", "line": "return a + 2", "why": "a reason"}]
    assert record.survivor(Mutant("f", "1", "return a + 2", ""), earlier)["why"] == "a reason"
    assert record.survivor(Mutant("f", "1", "return b + 2", ""), earlier)["why"] == ""
