"""Mutate the code that judges, one small change at a time, and run its unit tests on each.

`python -m tools.mutation.judge [FILE...]` rewrites judge.json beside this file, for all files or for some,
such as `judging/judge.py`. It fails while a survivor has no `why` there: add the test that kills the mutant,
or write down why no test can. A reason is kept for as long as its line stays the same.
"""

import ast
import importlib
import sys
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType

import pytest

from tools.mutation import record
from tools.mutation.forking import ForkedTests
from tools.mutation.mutants import Mutant, changed, common_variants, mutants

ROOT = Path(__file__).parents[2]
TESTS = ("tests/judging", "tests/reporting/test_verdict.py")
SLOW_TESTS = "tests/judging/test_allowance_limits.py"  # They load the catalogue.

# The parts of each file that decide a verdict. None stands for all.
FILES = {
    "judging/judge.py": None,
    "judging/allowances.py": None,
    "judging/bounds.py": None,
    "judging/result.py": None,
    "judging/run.py": (
        *("_WORST_FIRST", "Run._not_sent", "Run._calls", "Run._requests", "Run._replies", "Run._verdict"),
    ),
    "reporting/known.py": None,
    "reporting/report.py": (
        *("_FIRST_TIMEOUTS", "Report.would_fail", "Report.fails", "Report.add", "Report._count_call"),
        *("Report.objections", "Report.status"),
    ),
}

OPERATORS = {
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add, ast.Div],
    ast.Div: [ast.Mult],
    ast.Mod: [ast.FloorDiv],
    ast.Pow: [ast.Mult],
    ast.BitOr: [ast.BitAnd],
    ast.BitAnd: [ast.BitOr],
    ast.Eq: [ast.NotEq],
    ast.NotEq: [ast.Eq],
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.LtE],
    ast.Is: [ast.IsNot],
    ast.IsNot: [ast.Is],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
}
NAMES = {"min": "max", "max": "min", "all": "any", "any": "all", "maximum": "minimum", "sum": "max"}
NAMES |= {"zeros": "ones", "zeros_like": "ones_like", "argmax": "argmin", "isnan": "isinf", "abs": "asarray"}
NAMES |= {"float64": "float32", "outcome": "own_outcome", "own_outcome": "outcome"}
NAMES |= {"result_dtype": "dtype", "accumulator": "dtype"}


def variants(node: ast.AST) -> Iterator[ast.AST]:
    yield from common_variants(node, OPERATORS, NAMES)
    match node:
        case ast.BinOp():
            yield node.right
        case ast.BoolOp(op=op, values=values):
            yield changed(node, op=ast.Or() if isinstance(op, ast.And) else ast.And())
            yield from (changed(node, values=rest) for rest in _without_one(values))
        case ast.UnaryOp(op=ast.Not() | ast.Invert() | ast.USub()):
            yield node.operand
        case ast.If():
            yield from (ast.Constant(True), ast.Constant(False))
        case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp():
            if node.generators[-1].ifs:
                yield changed(node, generators=[*node.generators[:-1], changed(node.generators[-1], ifs=[])])
        case ast.AugAssign(op=op):
            yield from (changed(node, op=other()) for other in OPERATORS.get(type(op), []))
            yield ast.Pass()
        case ast.Assign(targets=[ast.Attribute() | ast.Subscript()]) | ast.Break() | ast.Continue():
            yield ast.Pass()
        case ast.Tuple(ctx=ast.Load()) | ast.List(ctx=ast.Load()) | ast.Set():
            yield from (changed(node, elts=rest) for rest in _without_one(node.elts))
        case ast.Constant(value=float(value)):
            yield from map(ast.Constant, (value * 2, value / 2) if value else (1.0,))
        case ast.Constant(value=str(value)):
            yield ast.Constant(f"{value}~")
        case ast.Attribute(value=ast.Name(id="Cause"), attr=cause):
            yield changed(node, attr="WRONG_VALUES" if cause == "RIGHT" else "RIGHT")


def _without_one(items: list[ast.expr]) -> Iterator[list[ast.expr]]:
    return ([*items[:at], *items[at + 1 :]] for at in range(len(items)))


def module_of(name: str) -> ModuleType:
    return importlib.import_module(f"opspec.{name.removesuffix('.py').replace('/', '.')}")


def source_of(name: str) -> str:
    return Path(module_of(name).__file__).read_text()


def mutants_of(name: str) -> list[Mutant]:
    parts = FILES[name]
    found = [mutant for mutant in mutants(source_of(name), variants) if not parts or mutant.function in parts]
    if missing := set(parts or ()) - {mutant.function for mutant in found}:
        sys.exit(f"{name} has no {', '.join(sorted(missing))}")
    return found


def main(names: list[str]) -> int:
    if unknown := set(names) - FILES.keys():
        sys.exit(f"cannot mutate {', '.join(sorted(unknown))}; there are {', '.join(FILES)}")
    files = record.read(record.JUDGE)

    def mutate(tests: ForkedTests) -> None:
        print()
        for name in names:
            module, every = module_of(name), mutants_of(name)
            if not tests.survives(module, Mutant("", "", "", source_of(name))):
                pytest.exit(f"{name} fails without any mutation")
            earlier = files.get(name, {}).get("survivors", [])
            survivors = [
                record.survivor(mutant, earlier) for mutant in every if tests.survives(module, mutant)
            ]
            files[name] = {"mutants": len(every), "survivors": survivors}
            print(f"{name}: {len(every)} mutants, {len(survivors)} survive", flush=True)

    if ForkedTests(mutate).run([*(str(ROOT / path) for path in TESTS), f"--ignore={ROOT / SLOW_TESTS}"]):
        return 2
    record.write(record.JUDGE, {name: files[name] for name in FILES if name in files})
    survivors = [survivor for name in names for survivor in files[name]["survivors"]]
    return record.verdict(sum(files[name]["mutants"] for name in names), survivors)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or list(FILES)))
