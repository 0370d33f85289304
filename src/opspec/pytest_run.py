"""A run as pytest sees it: one test per check."""

import re
from collections.abc import Generator, Iterator
from typing import Any

import msgspec
import pytest

from opspec import UsageError, catalogue, summary
from opspec.checks import Check
from opspec.judge import Result
from opspec.output import printable
from opspec.protocol import Tensor
from opspec.report import Report
from opspec.run import Run
from opspec.settings import Settings

_ASKS = re.compile(r"--opspec(-exec|-answers|-settings)?(=|$)")


class PytestRun:
    def __init__(self, config: pytest.Config, settings: Settings) -> None:
        self.config, self.run = config, Run(settings)
        config.add_cleanup(self.run.route.close)
        self.report = Report(self.run, catalogue.select(settings))
        self.checks = {check.id: check for check in self.report.checks}
        self.bad_case: str = ""
        if settings.exitfirst:
            config.option.maxfail = 1
        # Asked for on the command line and with no paths, it runs alone; from `addopts` it joins the suite.
        typed = any(_ASKS.match(str(word)) for word in config.invocation_params.args)
        if typed and config.args_source is not pytest.Config.ArgsSource.ARGS:
            config.args = []

    def pytest_report_header(self) -> str:
        return f"opspec: {summary.heading(self.report)}"

    @pytest.hookimpl(tryfirst=True)  # Before -k and --deselect are applied.
    def pytest_collection_modifyitems(self, session: pytest.Session, items: list[pytest.Item]) -> None:
        if not any("::" in argument for argument in self.config.args):
            parent = Catalogue.from_parent(session, name="opspec", nodeid="opspec")
            items += session.genitems(parent)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo
    ) -> Generator[None, Any, Any]:
        """Under xdist the result has to travel, so it always goes by way of pytest's report."""
        made = yield
        if isinstance(item, CheckItem) and call.when == "call":
            made.opspec = item.packed
        return made

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        packed = getattr(report, "opspec", None)
        if isinstance(packed, str):
            self.bad_case = packed
        elif packed:
            check_id, outcome, message, clause, got, cleared_by = packed
            array = got and msgspec.convert(got, Tensor).array()
            check = self.checks[check_id]
            self.report.by_check[check] = Result(check, outcome, message, clause, array, tuple(cleared_by))

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if hasattr(self.config, "workerinput") or self.config.option.collectonly:
            return
        ran_to_the_end = session.exitstatus in (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED)
        if ran_to_the_end and not session.shouldfail:  # So the others were deselected, as by -k.
            self.report.checks = [check for check in self.report.checks if check in self.report.by_check]
        self.report.finish()
        by_command = self.config.option.opspec_settings and self.report.status()
        if self.bad_case:
            session.exitstatus = pytest.ExitCode.USAGE_ERROR
        elif session.exitstatus == pytest.ExitCode.OK and (self.report.stale or by_command):
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if self.report.by_check or self.bad_case:
            terminalreporter.section("opspec")
            terminalreporter.line(self.bad_case or summary.summary(self.report))


class Catalogue(pytest.Collector):
    def collect(self) -> Iterator[pytest.Item]:
        owner = self.config.pluginmanager.getplugin("opspec-run")
        assert isinstance(owner, PytestRun)
        for check in owner.report.checks:
            yield CheckItem.from_parent(self, name=check.id, check=check, owner=owner)


class CheckItem(pytest.Item):
    def __init__(self, *, check: Check, owner: PytestRun, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.check, self.owner = check, owner
        self.packed: Any = None
        self.extra_keyword_matches.update(check.case.tags)

    def runtest(self) -> None:
        report = self.owner.report
        try:
            (result,) = map(report.add, self.owner.run.results([self.check]))
        except UsageError as error:
            self.packed = str(error)
            pytest.fail(self.packed, pytrace=False)
        got = result.got
        tensor = None if got is None else Tensor(got.dtype.name, list(got.shape), got.tobytes())
        fields = (self.check.id, result.outcome, result.message, result.clause, tensor, result.cleared_by)
        self.packed = msgspec.to_builtins(fields)
        if report.fails(result):
            pytest.fail("\n".join(map(printable, summary.failure(result, report.settings))), pytrace=False)
        if result.outcome == "known":
            pytest.xfail(result.message.partition("\n")[0])
        if result.outcome != "passed":
            pytest.skip(f"{result.outcome}: {result.message}")

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        return str(excinfo.value) if excinfo.type is pytest.fail.Exception else super().repr_failure(excinfo)

    def reportinfo(self) -> tuple[Any, int, str]:
        path, _, line = self.check.place.rpartition(":")
        return path, int(line) - 1, self.name
