"""Write the catalogue: `python -m tools.cases [--check] [OP...]`."""

import argparse
import json
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from math import prod
from pathlib import Path

from opspec import authoring
from opspec.operators import OPERATORS
from opspec.operators.groups import BATCHED, WINDOWED
from tools.cases import conversions, extended, json_schema
from tools.cases.at_scale import at_scale
from tools.cases.basics import basics, degenerate, upstream
from tools.cases.build import Case
from tools.cases.crossed import crossed
from tools.cases.fast_paths import fast_paths
from tools.cases.geometry import geometry
from tools.cases.invalid import invalid
from tools.cases.memory import memory
from tools.cases.one_feature import one_feature
from tools.cases.precision import precision
from tools.cases.sizes import tails, thresholds
from tools.cases.special import special
from tools.cases.state import state

CASES = Path(__file__).parents[2] / "cases"
HEADER = "# Written by `make cases`, from tools/cases.\n"
Topic = Callable[[str], Iterator[Case]]

_CONVERSION = [
    conversions.basics,
    conversions.upstream,
    conversions.patterns,
    conversions.tails,
    conversions.memory,
    conversions.state,
]
_LAYER = [basics, upstream, degenerate, tails, thresholds, precision, special, memory, state, invalid]
TOPICS: dict[str, list[Topic]] = {
    **{
        op: _LAYER + [geometry, fast_paths, at_scale, crossed, one_feature] * (op in WINDOWED)
        for op in BATCHED
    },
    "cast": [*_CONVERSION, conversions.exhaustive],
    "bitcast": [*_CONVERSION, conversions.invalid],
}


def _text(op: str, cases: list[Case], *tags: str) -> str:
    def size(case: Case) -> int:
        return sum(prod(t.get("shape", [])) for t in (*case["inputs"].values(), case["expect"]) if t)

    in_order = any("sequence" in case for case in cases)
    return HEADER + authoring.dump(op, cases if in_order else sorted(cases, key=size), tags)


def core_files(op: str) -> dict[str, str]:
    files = {}
    for topic in TOPICS[op]:
        name = topic.__name__.replace("_", "-")
        files[f"{op}/{name}.yaml"] = _text(op, list(topic(op)), name)
    return files


def extended_files() -> dict[str, str]:
    return {f"{op}/{topic}.yaml": _text(op, cases) for op, topic, cases in extended.files()}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.cases", description=__doc__)
    parser.add_argument(
        "ops", nargs="*", metavar="OP", help="only these operators; `extended` is the second tier"
    )
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a file is stale")
    args = parser.parse_args()
    for op in set(args.ops) - {*OPERATORS, "extended"}:
        parser.error(f"unknown operator {op}")
    files = {"schema.json": json.dumps(json_schema.schema(), indent=1) + "\n"}
    with ProcessPoolExecutor() as pool:
        jobs = [pool.submit(core_files, op) for op in args.ops or TOPICS if op in TOPICS]
        jobs += [pool.submit(extended_files)] if not args.ops or set(args.ops) - set(TOPICS) else []
        for job in jobs:
            files |= job.result()
    written = {p.relative_to(CASES).as_posix(): p.read_text() for p in CASES.glob("*/*.yaml")}
    orphans = [
        name
        for name, text in written.items()
        if text.startswith(HEADER) and name not in files and not args.ops
    ]
    stale = [
        name
        for name, text in files.items()
        if not (CASES / name).exists() or (CASES / name).read_text() != text
    ]
    for name in stale + orphans:
        print(f"cases/{name}{' is stale: run `make cases`' * args.check}")
        if not args.check and name in orphans:
            (CASES / name).unlink()
        elif not args.check:
            (CASES / name).parent.mkdir(exist_ok=True)
            (CASES / name).write_text(files[name])
    return int(args.check and bool(stale + orphans))


if __name__ == "__main__":
    sys.exit(main())
