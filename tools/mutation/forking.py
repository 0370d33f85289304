"""Run tests on a mutant in a fork of one pytest session, which has imported and collected everything once."""

import ast
import gc
import multiprocessing
import os
import resource
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable
from types import ModuleType

import pytest

from tools.mutation.mutants import Mutant

CPU_SECONDS = 10  # A mutant that needs more is taken to hang, and so fails.
_FORK = multiprocessing.get_context("fork")


class ForkedTests:
    """A pytest plugin. It runs the tests once, and then hands itself to `work`."""

    def __init__(self, work: Callable[["ForkedTests"], None]) -> None:
        self.work = work
        self.tests: list[pytest.Item] = []  # The latest to fail comes first: neighbouring mutants fail alike.
        self.callers: dict[tuple[str, str], set[pytest.Item]] = defaultdict(set)  # By file and function.
        self.running = _FORK.RawValue("i")  # The fork's place in its list of tests.
        self.in_fork = False

    def run(self, arguments: list[str]) -> int:
        os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
        plain = ["-q", "--assert=plain", "--capture=no", "-p", "no:cacheprovider", "-p", "no:logging"]
        with tempfile.TemporaryDirectory() as scratch:
            return pytest.main([*plain, f"--basetemp={scratch}/tests", *arguments], plugins=[self])

    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        self.tests = list(session.items)
        for test in self.tests:
            called = set()
            sys.setprofile(lambda frame, *_, called=called: called.add(frame.f_code))
            _run_test(test)
            sys.setprofile(None)
            for code in called:
                self.callers[code.co_filename, code.co_qualname].add(test)
        if self.tests and not session.testsfailed:
            self.work(self)
        return True

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_makereport(self, call: pytest.CallInfo) -> None:
        if self.in_fork and call.excinfo:
            os._exit(1)  # Before pytest spends time on a traceback.

    def survives(self, module: ModuleType, mutant: Mutant) -> bool:
        """A function meets the tests that call it. Anything else, such as a constant, meets all."""
        callers = self.callers.get((module.__file__, mutant.function))
        tests = [test for test in self.tests if not callers or test in callers]
        self.running.value = 0
        process = _FORK.Process(target=self._try, args=(module, mutant.source, tests))
        process.start()
        process.join()
        if process.exitcode != 0:
            self.tests.sort(key=lambda test: test is not tests[self.running.value])
        return process.exitcode == 0

    def _try(self, module: ModuleType, source: str, tests: list[pytest.Item]) -> None:
        self.in_fork = True
        gc.disable()  # A collection would copy every page.
        resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))
        for stream in (sys.stdout, sys.stderr):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        _replace(module, source)
        for place, test in enumerate(tests):
            self.running.value = place
            _run_test(test)


def _run_test(test: pytest.Item) -> None:
    test.ihook.pytest_runtest_protocol(item=test, nextitem=None)


def _replace(module: ModuleType, source: str) -> None:
    """Give a loaded module another source, in the eyes of those that imported names from it too."""
    tree, before = ast.parse(source), dict(vars(module))
    tree.body = [statement for statement in tree.body if not _is_enum(statement)]
    exec(compile(tree, module.__file__, "exec"), vars(module))
    renewed = [name for name, old in before.items() if vars(module)[name] is not old]
    for importer in list(sys.modules.values()):
        names = getattr(importer, "__dict__", {})
        for name in names.keys() & renewed:
            if names[name] is before[name]:
                names[name] = vars(module)[name]


def _is_enum(statement: ast.stmt) -> bool:
    """An enum stays as it is, since other modules hold its members."""
    return isinstance(statement, ast.ClassDef) and "Enum" in map(ast.unparse, statement.bases)
