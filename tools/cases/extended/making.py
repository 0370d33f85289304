"""What every generator of this tier uses."""

import zlib

import msgspec
import numpy as np

from opspec.authoring import case, formula, tensor
from opspec.authoring.text import numbers
from opspec.catalogue.checks import Check, checks_of
from opspec.catalogue.schema import Case
from opspec.operators import OPERATORS
from tools.cases.extended.lawful import RANGES

AROUND_VECTORS = (3, 5, 7, 9, 15, 17, 31, 33, 63, 65)
LONG = 65537


def make(op, name, why, clauses, inputs, attrs=None, dtypes=("float32",), **keys) -> dict:
    """`clauses` is text, in which `.name` is short for a clause of the operator itself."""
    cited = [op + clause if clause[0] == "." else clause for clause in clauses.split()]
    made = case(op, f"{op}/{name}", dtypes, inputs, attrs, why=why, clauses=cited, tags=["extended"], **keys)
    if op in RANGES and "refused" not in made["expect"]:
        check = check_of(made)
        low, high = RANGES[op](check.inputs(), check.attrs)
        if (low != high).any():
            middle, half = numbers((low + high) / 2), numbers((high - low) / 2)
            made["expect"] = {"shape": list(low.shape), "data": middle, "bound": half}
    return made


def refusal(plausible: list[int]) -> dict:
    """The keys of an invalid case, with a buffer in the shape that a careless kernel would work out."""
    return {"way": "refused", "out": {"shape": list(plausible)}}


def check_of(made: dict) -> Check:
    return checks_of(msgspec.convert(made, Case, strict=False), OPERATORS[made["id"].split("/")[0]])[0]


def typed(dtype: str, values, **keys) -> dict:
    return tensor(np.asarray(values, np.float64), dtype=dtype, **keys)


def drawn(label: str, shape, low: int, high: int, **keys) -> dict:
    """A formula whose seed comes from a label, so that adding a case changes no other."""
    return formula(shape, zlib.crc32(label.encode()) % 10000, low, high, **keys)


def viewed(inputs: dict, views: dict[str, str]) -> dict:
    return {name: given | {"view": views[name]} if name in views else given for name, given in inputs.items()}
