"""Mutate the reference of the twelve operators, one small change at a time, and run the catalogue on each.

`python -m tools.mutate` takes some minutes, and rewrites tools/mutants.json. It fails while a survivor has no
`why` there: add the case that kills the mutant, or write down why no case can.
"""

import ast
import copy
import importlib
import json
import multiprocessing
import resource
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from opspec import catalogue, reference
from opspec.checks import Check
from opspec.faults.problem import BIASED, BIASES, COLUMNS, CONVERSIONS, CONVS, TWELVE, WINDOWED
from opspec.judge import BAD
from opspec.run import Run
from opspec.settings import Settings

RECORD = Path(__file__).with_name("mutants.json")
SOURCE = Path(reference.__file__).parent
USED_BY = {
    "arithmetic.py": TWELVE,
    "bias.py": (*BIASES, *BIASED),
    "columns.py": COLUMNS,
    "conversion.py": CONVERSIONS,
    "convolution.py": CONVS,
    "window.py": WINDOWED,
}
SECONDS, BYTES = 300, 4 << 30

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


def _with(node: ast.AST, **fields: object) -> ast.AST:
    changed = copy.copy(node)
    vars(changed).update(fields)
    return changed


def variants(node: ast.AST) -> Iterator[ast.AST]:
    """What one node may turn into."""
    match node:
        case ast.BinOp(op=op):
            yield from (_with(node, op=other()) for other in OPERATORS.get(type(op), []))
            yield node.left
        case ast.Compare(ops=ops):
            for at, op in enumerate(ops):
                for other in OPERATORS.get(type(op), []):
                    yield _with(node, ops=[*ops[:at], other(), *ops[at + 1 :]])
        case ast.Constant(value=int(value)):
            yield from (ast.Constant(value + step) for step in (1, -1))
        case ast.Name(id=name, ctx=ast.Load()) if name in NAMES:
            yield _with(node, id=NAMES[name])
        case ast.Attribute(attr=name) if name in NAMES:
            yield _with(node, attr=NAMES[name])
        case ast.IfExp():
            yield from (node.body, node.orelse)
        case ast.Expr(value=ast.Call()):
            yield ast.Pass()
        case ast.Call(func=ast.Name(id="widen" | "round_to" | "add_bias"), args=[first, *_]):
            yield first


def _nodes(node: ast.AST) -> Iterator[ast.AST]:
    """Without annotations, decorators and the texts of errors, which compute nothing."""
    yield node
    for field, value in ast.iter_fields(node):
        for child in value if isinstance(value, list) else [value]:
            skipped = field in ("annotation", "returns", "decorator_list") or isinstance(child, ast.JoinedStr)
            if isinstance(child, ast.AST) and not skipped:
                yield from _nodes(child)


def mutants(name: str) -> Iterator[tuple[dict[str, str], str]]:
    """Each mutant's description, and its source."""
    text = (SOURCE / name).read_text()
    lines = text.splitlines(keepends=True)
    for function in (node for node in ast.parse(text).body if isinstance(node, ast.FunctionDef)):
        for node in _nodes(function):
            for variant in variants(node):
                head = "".join(lines[: node.lineno - 1]) + lines[node.lineno - 1][: node.col_offset]
                tail = lines[node.end_lineno - 1][node.end_col_offset :] + "".join(lines[node.end_lineno :])
                new = ast.unparse(variant)
                source = head + (new if isinstance(variant, ast.Pass) else f"({new})") + tail
                shown = (head + new + tail).splitlines()[node.lineno - 1].strip()
                yield {"function": function.name, "was": ast.unparse(node), "line": shown}, source


def _run(folder: Path, checks: list[Check]) -> None:
    resource.setrlimit(resource.RLIMIT_AS, (BYTES, BYTES))
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(folder.parent))
    with np.errstate(all="ignore"), Run(Settings(), importlib.import_module(folder.name)) as run:
        sys.exit(any(result.outcome in BAD for result in run.results(checks)))


def survives(name: str, source: str, checks: list[Check]) -> bool:
    """The mutant is a renamed copy, so the judge keeps the true reference."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "mutant")
        folder.mkdir()
        for path in SOURCE.glob("*.py"):
            text = source if path.name == name else path.read_text()
            (folder / path.name).write_text(text.replace("opspec.reference", folder.name))
        process = multiprocessing.get_context("fork").Process(target=_run, args=(folder, checks))
        process.start()
        process.join(SECONDS)
        process.kill()
        process.join()
        return process.exitcode == 0


def main() -> int:
    checks = catalogue.select(Settings(op=list(TWELVE)))
    if not survives("arithmetic.py", (SOURCE / "arithmetic.py").read_text(), checks):
        sys.exit("the reference fails without any mutation")
    earlier = json.loads(RECORD.read_text())["survivors"]
    count, survivors = 0, []
    for name in USED_BY:
        for description, source in mutants(name):
            count += 1
            ops = [description["function"]] if description["function"] in TWELVE else USED_BY[name]
            if survives(name, source, [check for check in checks if check.op.name in ops]):
                why = next((old["why"] for old in earlier if description.items() <= old.items()), "")
                survivors.append({**description, "why": why})
                print(f"{name}: {survivors[-1]}", flush=True)
    RECORD.write_text(
        json.dumps({"checks": len(checks), "mutants": count, "survivors": survivors}, indent=2) + "\n"
    )
    print(f"{count - len(survivors)} of {count} mutants fail")
    return int(not all(survivor["why"] for survivor in survivors))


if __name__ == "__main__":
    sys.exit(main())
