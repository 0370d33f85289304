"""The JSON Schema of a case file: the loader's records, plus each operator's own inputs and attributes."""

from typing import Any

import msgspec

from opspec.catalogue.schema import DTYPES, Case
from opspec.operators import OPERATORS, REQUIRED, Operator

_DTYPE = {"enum": list(DTYPES)}
_KINDS = {
    "int": {"type": "integer"},
    "ints": {"type": "array", "items": {"type": "integer"}},
    "float": {"type": "number"},
    "text": {"type": "string"},
    "dtype": _DTYPE,
}


def schema() -> dict[str, Any]:
    (case,), records = msgspec.json.schema_components([Case])
    records["Case"]["properties"]["dtypes"]["items"] = _DTYPE
    records["Input"]["properties"]["dtype"] = _DTYPE
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "opspec case file",
        **_mapping(
            {
                "format": {"const": 1},
                "op": {"enum": list(OPERATORS)},
                "cases": {"type": "array", "items": case},
                "tags": records["Case"]["properties"]["tags"],
                "since": records["Case"]["properties"]["since"],
            },
            ["format", "op", "cases"],
        ),
        "allOf": [_for_operator(op) for op in OPERATORS.values()],
        "$defs": records,
    }


def _mapping(properties: dict[str, Any], required: list[str]) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "required": required, "additionalProperties": False}


def _for_operator(op: Operator) -> dict[str, Any]:
    inputs = _mapping(
        {o.name: {"description": o.doc} for o in op.operands}, [o.name for o in op.operands if not o.optional]
    )
    attrs = _mapping(
        {a.name: {"description": a.doc, **_KINDS[a.kind]} for a in op.attributes},
        [a.name for a in op.attributes if a.default is REQUIRED],
    )
    case = {"properties": {"inputs": inputs, "attrs": attrs}}
    return {
        "if": {"properties": {"op": {"const": op.name}}},
        "then": {"properties": {"cases": {"items": case}}},
    }
