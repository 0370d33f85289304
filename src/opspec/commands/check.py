import argparse
import contextlib
import gc
import os
from dataclasses import replace
from typing import TYPE_CHECKING

from opspec import UsageError, describe
from opspec.commands.progress import Progress
from opspec.output import discard_results
from opspec.settings import BUNDLED_TARGETS, add_options, require_runnable, resolve, stored_report

if TYPE_CHECKING:  # The steps load only once a run starts, so `--help` answers at once.
    from opspec.reporting.report import Report

_JUNIT = ("--junitxml", "--junit-xml")


def arguments(parser: argparse.ArgumentParser) -> None:
    targets = f"a .py file, a module, a shared library, or one of {', '.join(BUNDLED_TARGETS)}"
    parser.add_argument("target", nargs="?", metavar="TARGET", help=targets)
    add_options(parser.add_argument)
    parser.add_argument(
        "-n", type=_processes, metavar="N", help="spread the checks over N processes, or `auto`"
    )
    parser.add_argument(*_JUNIT, metavar="FILE", help="write the results as JUnit XML")


def _processes(text: str) -> int:
    if text in ("auto", "logical"):
        return os.cpu_count() or 1
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"expected a whole number or `auto`, not {text!r}")
    return int(text)


def before_parsing(words: list[str]) -> None:
    """Even a run with a misspelt flag must not leave an older run's results in its place."""
    files = argparse.ArgumentParser(add_help=False)
    files.add_argument("--report", nargs="?")
    files.add_argument(*_JUNIT, nargs="?")
    if not {"-h", "--help"} & set(words):
        named, _ = files.parse_known_args(words)
        discard_results(named.report or stored_report(), named.junitxml)


def run(args: argparse.Namespace) -> int:
    from opspec.reporting import summary
    from opspec.reporting.report import Report

    settings = resolve(vars(args))
    require_runnable(settings)
    report = Report(settings, args.junitxml)
    try:
        _run_checks(report, args.n)
    except KeyboardInterrupt:
        pass
    except (UsageError, OSError, MemoryError) as error:
        report.errors.append(describe(error))
        if not report.by_check:
            raise
    finally:
        report.finish()
    print(summary.summary(report))
    return report.status()


def _run_checks(report: "Report", processes: int | None) -> None:
    from opspec.judging.run import in_turns, start
    from opspec.reporting import summary

    settings = replace(report.settings, in_process=False) if processes else report.settings
    with contextlib.ExitStack() as stack:
        runs = [
            stack.enter_context(start(settings)) for _ in range(1 if settings.answers else processes or 1)
        ]
        gc.disable()  # Loading makes a million objects that stay, and no garbage worth a search.
        stack.callback(gc.enable)
        report.begin(runs[0])
        gc.freeze()
        gc.enable()
        print(summary.heading(report), end="\n\n", flush=True)
        progress, failures = Progress(redraw=not (settings.in_process or settings.show_output)), 0
        stack.callback(progress.clear)
        for done, result in enumerate(in_turns(runs, report.checks, report.given_up), 1):
            if report.fails(report.add(result)):
                failures += 1
                if settings.exitfirst:
                    break
            progress.show(f"{done:,} of {len(report.checks):,} checks, {failures:,} failing")
