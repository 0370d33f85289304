"""Shrink a seeded sample of confined faults: `python -m tools.shrinking`. A full run is stored."""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path
from random import Random

from opspec.faults.declaration import Fault
from tools.shrinking.confined import bug_of, candidates
from tools.shrinking.scoring import is_right, score, totals

STORED = Path(__file__).with_name("results.json")
SEED, BUGS = 2, 100


def trial(seed: int, fault: Fault) -> dict | None:
    random = Random(f"{seed} {fault.name}")
    bug = bug_of(fault, random)
    return score(bug, random) if bug else None


def sample(seed: int, count: int, left_out: list[str]) -> Iterator[dict]:
    """Each fault at most once. One that no drawn layer shows is added to `left_out`."""
    faults = candidates()
    for fault in Random(seed).sample(faults, len(faults)):
        if not count:
            return
        if row := trial(seed, fault):
            count -= 1
            yield row
        else:
            left_out.append(fault.name)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.shrinking", description=__doc__)
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--bugs", type=int, default=BUGS, help="how many")
    args = parser.parse_args()
    rows, left_out = [], []
    for row in sample(args.seed, args.bugs, left_out):
        rows.append(row)
        print("right" if is_right(row) else "WRONG", json.dumps(row), flush=True)
    print(json.dumps(totals(rows)), f"and {len(left_out)} faults that no drawn layer showed")
    if (args.seed, args.bugs) == (SEED, BUGS):
        stored = {"seed": SEED, "totals": totals(rows), "left out": left_out, "bugs": rows}
        STORED.write_text(json.dumps(stored, indent=1) + "\n")


if __name__ == "__main__":
    main()
