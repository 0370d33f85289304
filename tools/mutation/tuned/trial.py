"""Build a kernel, and put calls to it in a process that it may crash."""

import multiprocessing
import os
import resource
import signal
import subprocess
from collections.abc import Callable, Iterator
from itertools import product
from pathlib import Path

import opspec.adapters.library  # Once here, not in every child.
from opspec.adapters.native.guard import PLACINGS
from opspec.calling import protocol
from opspec.calling.routes import InProcess
from opspec.catalogue.checks import Check
from opspec.judging.allowances import UNCHECKED
from opspec.judging.judge import judge
from opspec.judging.result import BAD

INCLUDE = Path(opspec.__file__).with_name("include")
_COMPILE = ["cc", "-Og", "-w", "-pipe", "-shared", "-fPIC", f"-I{INCLUDE}", "-xc", "-"]
_SECONDS = 1  # Of processor time for one call, so that a busy machine fails no mutant.
# The kernel has no heap, so the sanitizer's runtime may load with it, after Python.
_SANITIZER_OPTIONS = """
const char *__asan_default_options(void) { return "verify_asan_link_order=0:symbolize=0:detect_leaks=0"; }
"""


def build(source: str, library: Path, sanitized: bool = False) -> bool:
    command = [*_COMPILE, "-o", library]
    if sanitized:
        command, source = [*command, "-fsanitize=address"], source + _SANITIZER_OPTIONS
    return not subprocess.run(command, input=source.encode(), capture_output=True).returncode


def first_failure(verdicts: Callable[[Path], Iterator[bool]], library: Path) -> int | None:
    """The number of the first call that is wrong, crashes or never ends."""
    context = multiprocessing.get_context("fork")
    passed = context.RawValue("q", 0)

    def run() -> None:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        signal.setitimer(signal.ITIMER_PROF, _SECONDS)
        for right in verdicts(library):
            if not right:
                os._exit(1)
            passed.value += 1
            signal.setitimer(signal.ITIMER_PROF, _SECONDS)

    process = context.Process(target=run)
    process.start()
    process.join()
    return passed.value if process.exitcode else None


def supported(check: Check) -> bool:
    """Whether the kernel is sent the check, and does not decline it."""
    if check.case.expect.refused or check.opts_in:
        return False
    return check.dtype == "float32" and len(check.case.inputs["x"].shape) == 4


class Checks:
    """What `opspec check` does with each library, but with the requests made once for them all."""

    def __init__(self, checks: list[Check]) -> None:
        requests = {check: protocol.request(check) for check in checks}
        self.count = len(checks)
        self.calls = [(check, requests[check] | {"variant": v}) for check, v in product(checks, PLACINGS)]

    def verdicts(self, library: Path) -> Iterator[bool]:
        route = InProcess(str(library))
        for check, request in self.calls:
            yield judge(check, route.receive(request), frozenset([UNCHECKED])).outcome not in BAD

    def first_failed(self, library: Path) -> str | None:
        """The check's id."""
        number = first_failure(self.verdicts, library)
        return None if number is None else self.calls[number][0].id
