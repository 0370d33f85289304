"""Mutate the reference, one small change at a time, and run the catalogue on each.

`python -m tools.mutation.reference` rewrites reference.json beside this file. It fails while a survivor has
no `why` there: add the case that kills the mutant, or write down why no case can.
"""

import ast
import contextlib
import importlib
import multiprocessing
import resource
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from opspec import catalogue, operators, reference
from opspec.catalogue.checks import Check
from opspec.catalogue.schema import SWEEP_TAG
from opspec.judging.result import BAD
from opspec.settings import Selection
from tools.mutation import record
from tools.mutation.mutants import common_variants, mutants
from tools.proof.examine import results

SOURCE = Path(operators.__file__).parent
_NOT_COMPUTING = ("__init__.py", "groups.py", "record.py")
FILES = sorted(path.name for path in SOURCE.glob("*.py") if path.name not in _NOT_COMPUTING)
SECONDS, BYTES = 300, 4 << 30
Trial = tuple[Check, dict[str, Any], object]  # With its arguments, and the reference's answer.

OPERATORS = {
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add, ast.FloorDiv],
    ast.FloorDiv: [ast.Mult, ast.Mod],
    ast.Mod: [ast.FloorDiv],
    ast.BitOr: [ast.BitAnd],
    ast.Eq: [ast.NotEq, ast.LtE, ast.GtE],
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.GtE: [ast.Gt, ast.LtE],
    ast.Is: [ast.IsNot],
    ast.IsNot: [ast.Is],
}
NAMES = {"min": "max", "all": "any", "prod": "sum", "maximum": "minimum", "rint": "trunc", "zeros": "ones"}
NAMES |= {"strides": "dilations", "dilations": "strides", "begin": "end", "float64": "float32", "sum": "max"}


def variants(node: ast.AST) -> Iterator[ast.AST]:
    yield from common_variants(node, OPERATORS, NAMES)
    match node:
        case ast.Call(func=ast.Name(id="widen" | "round_to" | "add_bias"), args=[first, *_]):
            yield first


def _answer(module: object, check: Check, arguments: dict[str, Any]) -> object:
    try:
        y = getattr(module, check.op.name)(**arguments)
    except ValueError:
        return None
    return y.dtype, y.shape, y.tobytes()


def trials(checks: list[Check]) -> tuple[list[Trial], dict[str, set[str]]]:
    """Each check with the true reference's answer, and the operators that use each function or constant."""
    found, called = [], set()
    for check in checks:
        arguments = {**check.inputs(), **check.attrs}
        sys.setprofile(lambda frame, *_, op=check.op.name: called.add((frame.f_code, op)))
        found.append((check, arguments, _answer(reference, check, arguments)))
        sys.setprofile(None)
    users = defaultdict(set)
    for code, op in called:
        if Path(code.co_filename).parent == SOURCE:
            for name in (code.co_name, *filter(str.isupper, code.co_names)):
                users[name].add(op)
    return found, users


def _run(folder: Path, selected: list[Trial]) -> None:
    resource.setrlimit(resource.RLIMIT_AS, (BYTES, BYTES))
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(folder.parent))
    with contextlib.suppress(Exception):
        records = importlib.import_module(folder.name).OPERATORS
        functions = {name: op.reference for name, op in records.items()}
        mutant = SimpleNamespace(**functions, OPSPEC_OPT_IN=reference.OPSPEC_OPT_IN)
        # A run is slower than a call, so it judges only the answers that differ from the reference's.
        differing = (
            check for check, arguments, right in selected if _answer(mutant, check, arguments) != right
        )
        sys.exit(any(result.outcome in BAD for check in differing for result in results(mutant, [check])))
    sys.exit(1)


def survives(name: str, source: str, selected: list[Trial]) -> bool:
    """The mutant is a renamed copy, so the judge keeps the true reference."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "mutant")
        folder.mkdir()
        for path in SOURCE.glob("*.py"):
            text = source if path.name == name else path.read_text()
            (folder / path.name).write_text(text.replace("opspec.operators", folder.name))
        process = multiprocessing.get_context("fork").Process(target=_run, args=(folder, selected))
        process.start()
        process.join(SECONDS)
        process.kill()
        process.join()
        return process.exitcode == 0


def main() -> int:
    every, users = trials(catalogue.select(Selection(exclude_tag=[SWEEP_TAG])))
    if not survives("bias.py", (SOURCE / "bias.py").read_text(), every):
        sys.exit("the reference fails without any mutation")
    earlier = record.read(record.REFERENCE)["survivors"]
    count, survivors = 0, []
    for name in FILES:
        for mutant in mutants((SOURCE / name).read_text(), variants):
            selected = [trial for trial in every if trial[0].op.name in users[mutant.function]]
            if not selected:  # It serves other operators, or is a record or a cost function.
                continue
            count += 1
            if survives(name, mutant.source, selected):
                survivors.append(record.survivor(mutant, earlier))
        print(f"{name}: {count} mutants so far, {len(survivors)} survive", flush=True)
    record.write(record.REFERENCE, {"checks": len(every), "mutants": count, "survivors": survivors})
    return record.verdict(count, survivors)


if __name__ == "__main__":
    sys.exit(main())
