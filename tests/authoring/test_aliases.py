import yaml

from opspec.authoring import dump, formula, tensor
from opspec.authoring.aliases import expanded, shortened


def test_a_shortened_file_reads_the_same_and_each_case_can_stand_alone_again():
    inputs = [{"x": formula([2, n], 1, -3, 3), "bias": tensor([1, 2], view="stepped")} for n in (1, 2, 3)]
    common = {"why": "For 1, 2 or [3], as in a: {b}.", "clauses": ["a.b", "c"], "dtypes": ["int8", "uint8"]}
    cases = [{"id": f"c{n}", **common, "inputs": given} for n, given in enumerate(inputs)]
    text = dump("bias_chw", cases)
    short = shortened(text)
    assert [short.count(word) for word in ("seed", "a.b", "stepped", "For", "uint8")] == [1] * 5
    assert yaml.safe_load(short) == yaml.safe_load(text)
    assert expanded(short).splitlines() == text.replace("[2, ", "[2,").splitlines()
