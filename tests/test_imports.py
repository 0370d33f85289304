"""Imports run one way, as the data does."""

import ast
from pathlib import Path

import opspec
from opspec.operators import OPERATORS
from tests.support import ROOT

PACKAGE = Path(opspec.__file__).parent
STEPS = ["catalogue", "calling", "judging", "reporting"]
# A file or folder may import only those before it.
ORDER = [
    *("operators", "reference", "worker", "adapters", "output", "settings"),
    *STEPS,
    *("faults", "authoring", "explaining", "commands", "cli", "plugin", "__main__"),
]
HARNESS = [*PACKAGE.glob("*.py"), *(path for step in STEPS for path in (PACKAGE / step).glob("*.py"))]


def nodes(path):
    return ast.walk(ast.parse(path.read_text()))


def imported(path):
    for node in nodes(path):
        if isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}".split(".") for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)


def test_only_reporting_imports_what_comes_after_it_and_only_to_explain_a_failure():
    backwards = []
    for path in PACKAGE.rglob("*.py"):
        unit = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
        if unit != "__init__":
            barred = ORDER[ORDER.index(unit) + 1 :]
            for top, *rest in imported(path):
                if top in ("tools", "tests") or (top == "opspec" and rest and rest[0] in barred):
                    backwards.append(f"{path.relative_to(PACKAGE)} imports {'.'.join([top, *rest])}")
    assert sorted(backwards) == [
        "reporting/report.py imports opspec.explaining.grouping",
        "reporting/summary.py imports opspec.explaining.telling",
        "reporting/wording.py imports opspec.explaining.command_lines",
    ]


def test_a_passing_run_loads_nothing_that_explains_or_writes_cases(project):
    project.write(
        "loaded.py",
        """
        import sys
        from opspec.cli import main
        assert main(["check", "kernels.py", "--cases", "cases"]) == 0
        print(*sys.modules)
        """,
    )
    loaded = set(project.run(module="loaded").text.split())
    assert "opspec.judging" in loaded
    assert not loaded & {"opspec.faults", "opspec.explaining", "opspec.authoring"}


def test_tools_do_not_import_tests():
    paths = (ROOT / "tools").rglob("*.py")
    assert [path for path in paths if any(top == "tests" for top, *_ in imported(path))] == []


def test_the_harness_names_no_operator():
    texts = {node.value for path in HARNESS for node in nodes(path) if isinstance(node, ast.Constant)}
    assert not texts & OPERATORS.keys()


def test_few_files_lie_beside_the_folders():
    assert len(list(PACKAGE.glob("*.py"))) <= 7
