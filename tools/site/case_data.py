"""What the case browser and the search load on demand.

For each operator there is a list of its cases, and there are shards that hold their YAML and their values.
"""

import json
import textwrap
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Any

from opspec.authoring.aliases import expanded
from opspec.catalogue.checks import Check
from opspec.catalogue.schema import Case
from opspec.commands.show import values
from opspec.commands.show.clauses import Clause
from tools.site import data_script

SHARD_CHARACTERS = 150_000


@dataclass
class Entry:
    checks: list[Check]  # Of one case.
    topic: str  # The name of its file.
    yaml: str

    @property
    def case(self) -> Case:
        return self.checks[0].case

    @property
    def op(self) -> str:
        return self.checks[0].op.name


def entries(checks: list[Check]) -> list[Entry]:
    found = []
    for path, in_file in groupby(checks, lambda check: check.place.rpartition(":")[0]):
        cases = [list(of_case) for _, of_case in groupby(in_file, lambda check: check.case.id)]
        lines = expanded(Path(path).read_text("utf-8")).split("\n")
        starts = [int(of_case[0].place.rpartition(":")[2]) - 1 for of_case in cases]
        for of_case, start, end in zip(cases, starts, [*starts[1:], None]):
            yaml = textwrap.dedent("\n".join(lines[start:end])).rstrip()
            found.append(Entry(of_case, Path(path).stem, yaml))
    return found


def grouped(cases: list[Entry], keys: Callable[[Entry], Iterable[str]]) -> defaultdict[str, list[Entry]]:
    groups = defaultdict(list)
    for entry in cases:
        for key in keys(entry):
            groups[key].append(entry)
    return groups


def scripts(cases: list[Entry], clauses: dict[str, Clause]) -> dict[str, str]:
    """Each script's text, by its path under docs/cases/."""
    made = {"clauses.js": data_script({clause.id: clause.address for clause in clauses.values()})}
    for op, of_op in grouped(cases, lambda entry: [entry.op]).items():
        of_op.sort(key=lambda entry: (entry.topic != "basics", entry.case.since))
        shards = _shards(of_op)
        shard_of = {case_id: number for number, shard in enumerate(shards) for case_id in shard}
        made[f"{op}/list.js"] = data_script(_list(of_op, shard_of))
        made |= {f"{op}/shard-{number}.js": data_script(shard) for number, shard in enumerate(shards)}
    return made


def _shards(cases: list[Entry]) -> list[dict[str, Any]]:
    shards: list[dict[str, Any]] = []
    room = 0
    for entry in cases:
        texts = values.of_case(entry.checks)
        size = len(entry.yaml) + sum(map(len, texts))
        if size > room:
            shards.append({})
            room = SHARD_CHARACTERS
        room -= size
        shown = [{"dtypes": dtypes, "text": text} for text, dtypes in texts.items()]
        shards[-1][entry.case.id] = {"yaml": entry.yaml, "values": shown}
    return shards


def _list(cases: list[Entry], shard_of: dict[str, int]) -> dict[str, Any]:
    """Many cases have the same labels, so each set of them is stored once, and a case gives its number."""
    numbers: dict[str, int] = {}
    rows = []
    for entry in cases:
        case = entry.case
        labels = {"topic": entry.topic, "dtypes": case.dtypes, "clauses": case.clauses, "tags": case.tags}
        rows.append(
            [case.id, case.why, numbers.setdefault(json.dumps(labels), len(numbers)), shard_of[case.id]]
        )
    return {"labels": list(map(json.loads, numbers)), "cases": rows}
