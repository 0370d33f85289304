"""The stored outcome of a mutation run: each mutant that survived, and why it may."""

import json
from pathlib import Path
from typing import Any

from tools.mutation.mutants import Mutant

REFERENCE = Path(__file__).with_name("reference.json")
JUDGE = Path(__file__).with_name("judge.json")

Survivor = dict[str, str]  # A mutant's description, and its `why`.


def read(path: Path) -> dict[str, Any]:
    return json.loads(path.read_text())


def write(path: Path, record: dict[str, Any]) -> None:
    path.write_text(json.dumps(record, indent=2) + "\n")


def survivor(mutant: Mutant, earlier: list[Survivor]) -> Survivor:
    """It keeps the reason that an earlier run has for the same change to the same line."""
    why = next((old["why"] for old in earlier if mutant.description.items() <= old.items()), "")
    return {**mutant.description, "why": why}


def verdict(count: int, survivors: list[Survivor]) -> int:
    """Print the figures and each survivor that lacks a reason, and return the exit status."""
    unexplained = [found for found in survivors if not found["why"]]
    for found in unexplained:
        print(f"{found['function']}: {found['line']}    # was {found['was']}")
    print(f"{count - len(survivors)} of {count} mutants fail; {len(unexplained)} survive without a reason")
    return 1 if unexplained else 0
