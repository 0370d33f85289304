"""Cases as the file that a person reads, and that file as checks again."""

from dataclasses import replace
from math import prod
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
import numpy as np

from opspec import UsageError, authoring, reference
from opspec.authoring.expected import SPELLED_OUT
from opspec.authoring.text import hexadecimal, numbers
from opspec.calling.routes import InProcess
from opspec.catalogue import casefile
from opspec.catalogue.checks import Check
from opspec.explaining.shrinking.calls import CaseData, check_of
from opspec.judging.run import Run

_CONTENTS = ("data", "bits", "formula", "patterns")


@np.errstate(all="ignore")
def spelled(array: np.ndarray) -> dict[str, str]:
    """As numbers, unless they would lose a NaN's sign or payload."""
    text = numbers(array)
    read_back = np.array([float(word) for word in text.split()]).astype(array.dtype)
    return {"data": text} if read_back.tobytes() == array.tobytes() else {"bits": hexadecimal(array)}


def readable(op: str, case: CaseData) -> CaseData:
    """With the values of small tensors as plain numbers."""
    check, inputs, expect = check_of(op, case), dict(case["inputs"]), case["expect"]
    for name, array in check.inputs().items():
        if array is not None and array.size <= SPELLED_OUT:
            inputs[name] = {k: v for k, v in inputs[name].items() if k not in _CONTENTS} | spelled(array)
    if "bits" in expect and prod(expect["shape"]) <= SPELLED_OUT and (result := check.stated()) is not None:
        expect = {"shape": expect["shape"], **spelled(result)}
    return case | {"inputs": inputs, "expect": expect}


def copied(check: Check) -> CaseData:
    """The check's case as it is, in the check's dtype alone."""
    attrs = {name: check.attrs[name] for name in check.case.attrs if name in check.needs}
    alone = msgspec.structs.replace(check.case, dtypes=[check.dtype], attrs=attrs, since=1, sequence="")
    case = msgspec.to_builtins(alone)
    case["inputs"] = {name: tensor for name, tensor in case["inputs"].items() if tensor}
    return readable(check.op.name, case)


def text_of(op: str, cases: list[CaseData], name: str, tag: str, why: str) -> str:
    """Several cases are a sequence. Each id is OP/TAG/NAME, and its step."""
    named = []
    for number, case in enumerate(cases, 1):
        keys = {"id": f"{op}/{tag}/{name}", "why": why, "tags": [tag]}
        if len(cases) > 1:
            keys |= {"id": f"{keys['id']}-step-{number}-of-{len(cases)}", "sequence": name}
        named.append(case | keys)
    return authoring.dump(op, named)


def checks_in(text: str) -> list[Check]:
    """As `opspec check` will read them."""
    with TemporaryDirectory(prefix="opspec-") as folder:
        path = Path(folder, "draft.yaml")
        path.write_text(text, "utf-8")
        return casefile.load(path)


def passes_on_reference(checks: list[Check]) -> bool:
    try:
        with Run(InProcess(reference)) as run:
            return all(r.outcome == "passed" for r in run.results(replace(c, prelude=[]) for c in checks))
    except UsageError:  # A digest that is not that of the right result.
        return False
