"""Mutate the reference of the float operators, one small change at a time, and run the catalogue on each.

`python -m tools.mutate` takes some minutes, and rewrites tools/mutants.json. It fails while a survivor has no
`why` there: add the case that kills the mutant, or write down why no case can.
"""

import ast
import contextlib
import copy
import importlib
import json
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
from opspec.judging.result import BAD
from opspec.operators.groups import FLOATING
from opspec.settings import Settings
from tools.proof.examine import results

RECORD = Path(__file__).with_name("mutants.json")
SOURCE = Path(operators.__file__).parent
FILES = ("arithmetic.py", "bias.py", "columns.py", "conversion.py", "convolution.py", "window.py")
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


def _answer(module: object, check: Check, arguments: dict[str, Any]) -> object:
    try:
        y = getattr(module, check.op.name)(**arguments)
    except ValueError:
        return None
    return y.dtype, y.shape, y.tobytes()


def trials(checks: list[Check]) -> tuple[list[Trial], dict[str, set[str]]]:
    """Each check with the true reference's answer, and for each function the operators that call it."""
    found, callers = [], defaultdict(set)
    for check in checks:
        arguments = {**check.inputs(), **check.attrs}
        sys.setprofile(lambda frame, *_, op=check.op.name: callers[frame.f_code.co_name].add(op))
        found.append((check, arguments, _answer(reference, check, arguments)))
        sys.setprofile(None)
    return found, callers


def _run(folder: Path, selected: list[Trial]) -> None:
    resource.setrlimit(resource.RLIMIT_AS, (BYTES, BYTES))
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(folder.parent))
    with contextlib.suppress(Exception):
        records = importlib.import_module(folder.name).OPERATORS
        mutant = SimpleNamespace(**{name: record.reference for name, record in records.items()})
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
    every, callers = trials(catalogue.select(Settings(op=list(FLOATING))))
    if not survives("bias.py", (SOURCE / "bias.py").read_text(), every):
        sys.exit("the reference fails without any mutation")
    earlier = json.loads(RECORD.read_text())["survivors"]
    count, survivors = 0, []
    for name in FILES:
        for description, source in mutants(name):
            selected = [trial for trial in every if trial[0].op.name in callers[description["function"]]]
            count += bool(selected)  # Some functions serve other operators alone.
            if selected and survives(name, source, selected):
                why = next((old["why"] for old in earlier if description.items() <= old.items()), "")
                survivors.append({**description, "why": why})
                print(f"{name}: {survivors[-1]}", flush=True)
    record = {"checks": len(every), "mutants": count, "survivors": survivors}
    RECORD.write_text(json.dumps(record, indent=2) + "\n")
    print(f"{count - len(survivors)} of {count} mutants fail")
    return int(not all(survivor["why"] for survivor in survivors))


if __name__ == "__main__":
    sys.exit(main())
