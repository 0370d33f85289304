"""Add layers to the stored sweep, until each operator has its number: `python -m tools.sweep [OP...]`.

Ids are permanent, so the stored files are the record. A layer that is there stays, whatever the sampler
draws now, and counts towards what is reached.
"""

import argparse
import zlib
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace

from opspec import CATALOGUE_VERSION, authoring, catalogue
from opspec.authoring.example_cases import cases_of, clauses_of
from opspec.authoring.examples import name_of
from opspec.catalogue.schema import SWEEP_TAG
from opspec.operators.groups import PRODUCTS
from tools.sweep.bugs import stored_calls
from tools.sweep.choosing import chosen

HEADER = "# Chosen by `python -m tools.sweep`. The id names the layer's conditions.\n"
# For each operator: its layers, and the price of a check, which was set to fit the default run's time.
PLAN = {
    "conv": (2000, 4000),
    "conv_transpose": (2000, 4000),
    "conv_grad_input": (2000, 4000),
    "conv_grad_weight": (2000, 4000),
    "qlinear_conv": (2000, 4000),
    "conv_transpose_grad_input": (480, 2500),
    "conv_transpose_grad_weight": (480, 2500),
    "im2col": (400, 1200),
    "col2im": (400, 1200),
    "conv_integer": (500, 2500),
    "matmul_integer": (400, 2500),
    "qlinear_matmul": (500, 2500),
}


def extend(op: str) -> str:
    path, (wanted, price) = catalogue.BUNDLED / op / f"{SWEEP_TAG}.yaml", PLAN[op]
    ids = {check.case.id for check in catalogue.load(str(path))} if path.exists() else set()
    examples, cases = chosen(op, stored_calls(op), price), []
    while len(ids) < wanted:
        example = next(examples)
        case_id = f"{op}/{SWEEP_TAG}/{name_of(example)}"
        example = replace(example, seed=zlib.crc32(case_id.encode()) % 1000)
        keys = {"clauses": clauses_of(example), "since": CATALOGUE_VERSION, "spelled_out": 8}
        if case_id not in ids and (made := cases_of(example, case_id, **keys)):
            ids.add(case_id)
            cases += made
    if cases:
        tags = [SWEEP_TAG, "extended"] if op in PRODUCTS else [SWEEP_TAG]
        heading, _, entries = authoring.dump(op, cases, tags).partition("cases:\n")
        path.write_text((path.read_text() if path.exists() else f"{HEADER}{heading}cases:\n") + entries)
    return f"{op}: {len(cases):,} layers added"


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
