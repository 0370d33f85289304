"""Write the catalogue: `python -m tools.cases [--check] [OP...]`."""

import argparse
import json
import sys
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from math import prod
from pathlib import Path
from pkgutil import iter_modules
from types import ModuleType

from opspec import authoring
from opspec.authoring.aliases import shortened
from opspec.operators import OPERATORS
from tools.cases import json_schema
from tools.cases.making import Case

HERE = Path(__file__).parent
CASES = HERE.parents[1] / "cases"
HEADER = "# Written by `make cases`, from tools/cases.\n"
# A file of more characters says once what it repeats, so that the catalogue stays under 15 MB. Those with
# cases of catalogue 1 are the ones that people read, and stay spelled out for longer.
LONG_FILE, LONG_FIRST_FILE = 12_000, 60_000


def generators() -> list[ModuleType]:
    """The modules and packages here that have a function `cases`."""
    names = [found.name for found in iter_modules([str(HERE)]) if found.name != "__main__"]
    modules = [import_module(f"tools.cases.{name}") for name in names]
    return [module for module in modules if hasattr(module, "cases")]


def cases_of(op: str) -> Iterator[Case]:
    for generator in generators():
        if op in generator.OPS:
            for case in generator.cases(op):
                tags = [*case.get("tags", []), *getattr(generator, "TAGS", [])]
                yield case | {"tags": tags} if tags else case


def files_of(op: str) -> dict[str, str]:
    by_topic = defaultdict(list)
    for case in cases_of(op):
        by_topic[case["id"].split("/")[1]].append(case)
    if not by_topic:
        raise ValueError(f"no module in tools/cases yields a case of {op}")
    return {f"{op}/{topic}.yaml": _text(op, topic, cases) for topic, cases in by_topic.items()}


def _text(op: str, topic: str, cases: list[Case]) -> str:
    if not any("sequence" in case for case in cases):  # The steps of a sequence keep their order.
        cases = sorted(cases, key=_size)
    text = authoring.dump(op, cases, [topic])
    since = min(case.get("since", 1) for case in cases)
    if len(text) > (LONG_FIRST_FILE if since == 1 else LONG_FILE):
        text = _without_repeats(op, topic, cases, since)
    return HEADER + text


def _without_repeats(op: str, topic: str, cases: list[Case], since: int) -> str:
    """The file states what all its cases share, and anchors stand for what several do."""
    tags = cases[0].get("tags", [])
    if any(case.get("tags") != tags for case in cases):
        tags = []
    for_all = (("since", since), ("tags", tags))
    cases = [{key: value for key, value in case.items() if (key, value) not in for_all} for case in cases]
    text = authoring.dump(op, cases, [*tags, topic], since)
    return "# `*c1` stands for the value after `&c1`.\n" + shortened(text)


def _size(case: Case) -> int:
    tensors = [*case["inputs"].values(), case["expect"]]
    return sum(prod(tensor.get("shape", [])) for tensor in tensors if tensor)


def _is_current(name: str, text: str) -> bool:
    return (CASES / name).exists() and (CASES / name).read_text() == text


def _orphans(files: dict[str, str]) -> list[str]:
    """Generated files that nothing generates now. One that was written by hand lacks the header."""
    generated = [path for path in CASES.glob("*/*.yaml") if path.read_text().startswith(HEADER)]
    return sorted({path.relative_to(CASES).as_posix() for path in generated} - set(files))


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.cases", description=__doc__)
    parser.add_argument("ops", nargs="*", metavar="OP", help="only these operators")
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a file is stale")
    args = parser.parse_args()
    for op in args.ops:
        if op not in OPERATORS:
            parser.error(f"unknown operator {op}")
    files = {"schema.json": json.dumps(json_schema.schema(), indent=1) + "\n"}
    with ProcessPoolExecutor() as pool:
        for found in pool.map(files_of, args.ops or OPERATORS):
            files |= found
    stale = [name for name, text in files.items() if not _is_current(name, text)]
    orphans = [] if args.ops else _orphans(files)
    if args.check:
        for name in stale + orphans:
            print(f"cases/{name} is stale: run `make cases`")
        return 1 if stale or orphans else 0
    for name in stale:
        print(f"cases/{name}")
        (CASES / name).parent.mkdir(exist_ok=True)
        (CASES / name).write_text(files[name])
    for name in orphans:
        print(f"cases/{name}")
        (CASES / name).unlink()
    return 0


if __name__ == "__main__":
    sys.exit(main())
