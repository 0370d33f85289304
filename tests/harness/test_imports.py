"""Imports run one way."""

import ast
from pathlib import Path

import opspec

PACKAGE = Path(opspec.__file__).parent
# A file or folder may import only those before it.
ORDER = [
    *("operators", "reference", "native", "adapters", "worker"),
    *("output", "settings"),
    *("yamlfile", "schema", "tensors", "limits", "checks", "casefile", "catalogue"),
    *("protocol", "process", "routes", "answers"),
    *("bounds", "allowances", "judge", "run"),
    *("known", "report", "faults", "diagnosis", "summary"),
    *("repro", "authoring", "fuzzing", "commands", "cli", "pytest_run", "plugin", "__main__"),
]


def imported(path):
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}".split(".") for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)


def test_nothing_imports_what_comes_after_it():
    backwards = []
    for path in PACKAGE.rglob("*.py"):
        unit = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
        if unit not in ("__init__", "starters"):
            barred = ORDER[ORDER.index(unit) + 1 :]
            for top, *rest in imported(path):
                if top in ("tools", "tests") or (top == "opspec" and rest and rest[0] in barred):
                    backwards.append(f"{path.relative_to(PACKAGE)} imports {'.'.join([top, *rest])}")
    assert backwards == []
