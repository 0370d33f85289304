"""A run as pytest sees it: one test per check."""

import pickle
import re
from collections.abc import Generator, Iterator
from dataclasses import replace
from typing import Any

import pytest

from opspec import UsageError, catalogue
from opspec.catalogue.checks import Check
from opspec.judging.run import start
from opspec.output import printable
from opspec.reporting import summary, wording
from opspec.reporting.report import Report
from opspec.settings import Settings

_ASKS = re.compile(r"--opspec(-exec|-answers|-settings)?(=|$)")


class PytestRun:
    def __init__(self, config: pytest.Config, settings: Settings) -> None:
        self.config, self.run = config, start(settings)
        config.add_cleanup(self.run.route.close)
        self.report = Report(settings, self.run, catalogue.select(settings))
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
        if packed := getattr(report, "opspec", None):
            check_id, result = pickle.loads(bytes.fromhex(packed))
            if isinstance(result, UsageError):
                self.bad_case = str(result)
            else:
                result.check = self.checks[check_id]
                self.report.by_check[result.check] = result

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
        self.packed = ""
        self.extra_keyword_matches.update(check.case.tags)

    def runtest(self) -> None:
        report = self.owner.report
        try:
            (result,) = map(report.add, self.owner.run.results([self.check]))
        except UsageError as error:
            self.packed = pickle.dumps((self.name, error)).hex()
            pytest.fail(str(error), pytrace=False)
        self.packed = pickle.dumps((self.name, replace(result, check=None))).hex()  # type: ignore[arg-type]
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
