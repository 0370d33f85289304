"""A run as pytest sees it: one test per check."""

import pickle
import re
from collections.abc import Generator, Iterable, Iterator
from dataclasses import replace
from typing import Any

import pytest

from opspec import UsageError, describe
from opspec.calling.floatmode import FloatMode
from opspec.catalogue.checks import Check
from opspec.judging.result import Result
from opspec.judging.run import start
from opspec.output import printable
from opspec.reporting import summary, wording
from opspec.reporting.report import Report
from opspec.settings import Settings

_ASKS = re.compile(r"--opspec(-exec|-answers)?(=|$)")


class PytestRun:
    def __init__(self, config: pytest.Config, settings: Settings) -> None:
        self.config, self.report, self.run = config, Report(settings), start(settings)
        config.add_cleanup(self.run.route.close)
        self.mode = FloatMode(default=True)  # The user's other tests may have loaded any library.
        with self.mode:
            self.report.begin(self.run)
        self.checks = {f"opspec::{check.id}": check for check in self.report.checks}  # By node id.
        if settings.exitfirst:
            config.option.maxfail = 1
        # Asked for on the command line and with no paths, it runs alone; from `addopts` it joins the suite.
        self.typed = any(_ASKS.match(str(word)) for word in config.invocation_params.args)
        if self.typed and config.args_source is not pytest.Config.ArgsSource.ARGS:
            config.args = []

    def pytest_report_header(self) -> str:
        return f"opspec: {summary.heading(self.report)}"

    @pytest.hookimpl(tryfirst=True)  # Before -k and --deselect are applied.
    def pytest_collection_modifyitems(self, session: pytest.Session, items: list[pytest.Item]) -> None:
        if self.typed or not any("::" in argument for argument in self.config.args):
            parent = Catalogue.from_parent(session, name="opspec", nodeid="opspec")
            items += session.genitems(parent)

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self.pytest_xdist_node_collection_finished(item.nodeid for item in session.items)

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_node_collection_finished(self, ids: Iterable[str]) -> None:
        """What pytest has not deselected is due, so a check that a worker loses is missed."""
        due = set(ids)
        self.report.checks = [check for node, check in self.checks.items() if node in due]

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo
    ) -> Generator[None, Any, Any]:
        """Under xdist, the result travels with pytest's report."""
        made = yield
        if isinstance(item, CheckItem) and call.when == "call" and hasattr(self.config, "workerinput"):
            result = self.report.by_check.get(item.check)
            bare = result and replace(result, check=None)  # type: ignore[arg-type]
            made.opspec = pickle.dumps((bare, self.report.errors)).hex()
        return made

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if hasattr(report, "opspec") and not hasattr(self.config, "workerinput"):
            result, errors = pickle.loads(bytes.fromhex(report.opspec))
            self.report.errors += [error for error in errors if error not in self.report.errors]
            if result:
                self.report.add(replace(result, check=self.checks[report.nodeid]))

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if hasattr(self.config, "workerinput") or self.config.option.collectonly:
            return
        with self.mode:
            self.report.finish()
        status = self.report.status() if self.report.checks or self.typed else 0
        if status == 2:
            session.exitstatus = pytest.ExitCode.USAGE_ERROR
        elif status and session.exitstatus == pytest.ExitCode.OK:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if (self.report.checks or self.typed) and not self.config.option.collectonly:
            terminalreporter.section("opspec")
            with self.mode:
                terminalreporter.line(summary.summary(self.report))


class Catalogue(pytest.Collector):
    def collect(self) -> Iterator[pytest.Item]:
        owner = self.config.pluginmanager.getplugin("opspec-run")
        assert isinstance(owner, PytestRun)
        for check in owner.checks.values():
            yield CheckItem.from_parent(self, name=check.id, check=check, owner=owner)


class CheckItem(pytest.Item):
    def __init__(self, *, check: Check, owner: PytestRun, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.check, self.owner = check, owner
        self.extra_keyword_matches.update(check.case.tags)

    def runtest(self) -> None:
        report = self.owner.report
        if self.check.op.name in report.given_up:
            pytest.skip(f"not run: gave up on {self.check.op.name}")
        with self.owner.mode:
            try:
                (result,) = map(report.add, self.owner.run.results([self.check]))
            except (UsageError, MemoryError) as error:
                report.errors.append(describe(error))
                pytest.fail(report.errors[-1], pytrace=False)
            self._tell(result)

    def _tell(self, result: Result) -> None:
        report = self.owner.report
        if report.fails(result):
            pytest.fail("\n".join(map(printable, wording.failure(result, report.settings))), pytrace=False)
        if result.outcome == "known":
            pytest.xfail(wording.headline(result))
        if result.outcome != "passed":
            pytest.skip(f"{result.outcome}: {wording.message(result)}")

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        return str(excinfo.value) if excinfo.type is pytest.fail.Exception else super().repr_failure(excinfo)

    def reportinfo(self) -> tuple[Any, int, str]:
        path, _, line = self.check.place.rpartition(":")
        return path, int(line) - 1, self.name
