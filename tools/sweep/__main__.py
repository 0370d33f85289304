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

from opspec import CATALOGUE_VERSION, authoring, catalogue
from opspec.authoring.aliases import shortened
from opspec.authoring.example_cases import cases_of, clauses_of
from opspec.authoring.examples import name_of
from opspec.catalogue.schema import SWEEP_TAG
from opspec.operators.groups import PRODUCTS
from tools.sweep import PLAN
from tools.sweep.bugs import stored_calls
from tools.sweep.choosing import chosen

HEADER = "# Chosen by `python -m tools.sweep`. The id names the layer's conditions.\n"
HEADER += "# `*f1` stands for the value after `&f1`.\n"
_FILE = 1100  # Cases. Many more would pass the limits of a file.
_SEEDS = 8  # Few, so that a file has few formulas to spell out. The shapes differ anyway.


def extend(op: str) -> str:
    wanted, price = PLAN[op]
    ids = {check.case.id for check in catalogue.load(None, [op]) if SWEEP_TAG in check.case.tags}
    examples, cases = chosen(op, stored_calls(op), price, thorough=wanted > _FILE, stored=len(ids)), []
    while len(ids) < wanted:
        example = next(examples)
        case_id = f"{op}/{SWEEP_TAG}/{name_of(example)}"
        example = replace(example, seed=zlib.crc32(case_id.encode()) % _SEEDS)
        # The id names the window's attributes, so their clauses would only repeat it.
        clauses = [clause for clause in clauses_of(example) if not clause.startswith("window.")]
        keys = {"clauses": clauses, "since": CATALOGUE_VERSION, "spelled_out": 8}
        if case_id not in ids and (made := cases_of(example, case_id, **keys)):
            ids.add(case_id)
            cases += made
    tags = [SWEEP_TAG, "extended"] if op in PRODUCTS else [SWEEP_TAG]
    for start, path in zip(range(0, len(cases), _FILE), _free_paths(op)):
        path.write_text(HEADER + shortened(authoring.dump(op, cases[start : start + _FILE], tags)))
    return f"{op}: {len(cases):,} layers added"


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
