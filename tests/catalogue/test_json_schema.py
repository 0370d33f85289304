"""cases/schema.json, on files as an editor reads them: with numbers as numbers."""

import json
import re

import pytest
import yaml
from jsonschema import Draft202012Validator

from opspec import catalogue
from opspec.authoring.aliases import expanded

SCHEMA = json.loads((catalogue.BUNDLED / "schema.json").read_text())
VALIDATOR = Draft202012Validator(SCHEMA)
KEY = re.compile(r"\b\w+: [\[{]?")


def test_the_schema_accepts_every_form_of_bundled_case():
    """Validating all would take minutes, so of an operator's cases with the same keys, one stands for all."""
    Draft202012Validator.check_schema(SCHEMA)
    seen = set()
    for path in sorted(catalogue.BUNDLED.glob("*/*.yaml")):
        head, *cases = expanded(path.read_text()).split("\n- ")
        forms = {(path.parent, frozenset(KEY.findall(case))): case for case in cases}
        new = [*cases[:1], *(case for form, case in forms.items() if form not in seen)]
        VALIDATOR.validate(yaml.load("\n- ".join([head, *new]), yaml.CSafeLoader))
        seen |= forms.keys()
    assert len(seen) > 100


@pytest.mark.parametrize(
    "change", [{"attrs": {"stride": [1]}}, {"dtypes": ["half"]}, {"inputs": {}}, {"expect": {"sum": 1}}]
)
def test_the_schema_refuses_a_mistake(change):
    document = yaml.load((catalogue.BUNDLED / "conv/basics.yaml").read_bytes(), yaml.CSafeLoader)
    case = document["cases"][0]
    assert VALIDATOR.is_valid(document | {"cases": [case]})
    assert not VALIDATOR.is_valid(document | {"cases": [case | change]})
