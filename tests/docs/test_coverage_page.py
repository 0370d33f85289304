import json

from tools import coverage, mutate


def test_the_page_is_current():
    assert coverage.PAGE.read_text() == coverage.page(), "run `python -m tools.coverage`"


def test_every_surviving_mutant_has_a_reason():
    record = json.loads(mutate.RECORD.read_text())
    assert record["mutants"] > len(record["survivors"])
    assert [survivor for survivor in record["survivors"] if not survivor["why"]] == []


def test_each_mutant_is_python_that_differs_from_the_reference():
    original = (mutate.SOURCE / "bias.py").read_text()
    sources = [source for _, source in mutate.mutants("bias.py")]
    assert sources and original not in sources
    for source in sources:
        compile(source, "mutant", "exec")
