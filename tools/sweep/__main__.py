"""Add layers to the stored sweep, until each operator has its number: `python -m tools.sweep [OP...]`.

Ids are permanent, so the stored files are the record. A layer that is there stays, whatever the sampler
draws now, and counts towards what is reached.
"""

import argparse
import zlib
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any

from opspec import CATALOGUE_VERSION, authoring, catalogue
from opspec.authoring.aliases import shortened
from opspec.authoring.epilogues import opted
from opspec.authoring.example_cases import cases_of, clauses_of
from opspec.authoring.examples import Example, name_of
from opspec.authoring.expected import checks_in
from opspec.catalogue.schema import SWEEP_TAG
from opspec.operators.groups import PRODUCTS
from tools.sweep import FUSED_PLAN, PLAN
from tools.sweep.bugs import stored_calls
from tools.sweep.choosing import chosen
from tools.sweep.clamps import bites

HEADER = "# Chosen by `python -m tools.sweep`. The id names the layer's conditions.\n"
HEADER += "# `*f1` stands for the value after `&f1`.\n"
_FILE = 1100  # Cases. Many more would pass the limits of a file.
_THOROUGH = 500  # With more layers, there is room for all the corners.
_SEEDS = 8  # Few, so that a file has few formulas to spell out. The shapes differ anyway.


def extend(op: str) -> str:
    plain = _extend(op, *PLAN[op], fused=False)
    fused = _extend(op, *FUSED_PLAN[op], fused=True) if op in FUSED_PLAN else 0
    return f"{op}: {plain:,} layers added, and {fused:,} with an epilogue"


def _extend(op: str, wanted: int, price: float, fused: bool) -> int:
    stored = [check for check in catalogue.load(None, [op]) if SWEEP_TAG in check.case.tags]
    ids = {check.case.id for check in stored if check.opts_in == fused}
    examples = chosen(op, stored_calls(op, fused=fused), price, wanted > _THOROUGH, len(ids), fused)
    cases = []
    while len(ids) < wanted:
        example = next(examples)
        case_id = f"{op}/{SWEEP_TAG}/{name_of(example)}"
        if case_id not in ids and bool(opted(example)) == fused and (made := _case(example, case_id)):
            ids.add(case_id)
            cases.append(made)
    tags = [SWEEP_TAG, *(["epilogue"] if fused else []), *(["extended"] if op in PRODUCTS else [])]
    for start, path in zip(range(0, len(cases), _FILE), _free_paths(op)):
        text = authoring.dump(op, cases[start : start + _FILE], tags, CATALOGUE_VERSION)
        path.write_text(HEADER + shortened(text))
    return len(cases)


def _case(example: Example, case_id: str) -> dict[str, Any] | None:
    """With the first seed whose result the dtype holds, and whose clamp tells."""
    # The id names the window's attributes, so their clauses would only repeat it.
    clauses = [clause for clause in clauses_of(example) if not clause.startswith("window.")]
    first = zlib.crc32(case_id.encode())
    for seed in range(first, first + _SEEDS):
        for made in cases_of(replace(example, seed=seed % _SEEDS), case_id, clauses=clauses, spelled_out=8):
            if all(map(bites, checks_in(example.op, made))):
                return made
    return None


def _free_paths(op: str) -> Iterator[Path]:
    for number in count(1):
        path = catalogue.BUNDLED / op / (f"{SWEEP_TAG}-{number}.yaml" if number > 1 else f"{SWEEP_TAG}.yaml")
        if not path.exists():
            yield path


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.sweep", description=__doc__)
    parser.add_argument("ops", nargs="*", metavar="OP", help="only these operators")
    ops = parser.parse_args().ops
    if unknown := set(ops) - set(PLAN):
        parser.error(f"no sweep is planned for {', '.join(sorted(unknown))}")
    with ProcessPoolExecutor() as pool:
        for line in pool.map(extend, ops or PLAN):
            print(line, flush=True)


if __name__ == "__main__":
    main()
