import argparse
import contextlib
import dataclasses
import gc
import json
import os

from opspec.commands.progress import Progress
from opspec.settings import BUNDLED_TARGETS, Settings, add_options, require_runnable, resolve


def arguments(parser: argparse.ArgumentParser) -> None:
    targets = f"a .py file, a module, a shared library, or one of {', '.join(BUNDLED_TARGETS)}"
    parser.add_argument("target", nargs="?", metavar="TARGET", help=targets)
    add_options(parser.add_argument)
    parser.add_argument("-n", metavar="N", help="spread the checks over N processes, or `auto`")
    parser.add_argument("--junitxml", "--junit-xml", metavar="FILE", help="write the results as JUnit XML")


def run(args: argparse.Namespace) -> int:
    settings = resolve(vars(args))
    require_runnable(settings)
    return _through_pytest(settings, args) if args.n or args.junitxml else _directly(settings)


def _directly(settings: Settings) -> int:
    """The plugin's run without pytest, whose work per test would take longer than most checks do."""
    from opspec import catalogue
    from opspec.calling.protocol import Hello
    from opspec.judging.run import start
    from opspec.reporting import summary
    from opspec.reporting.report import Report
    from opspec.worker import PROTOCOL

    with start(settings) as run:
        gc.disable()  # Loading makes a million objects that stay, and no garbage worth a search.
        try:
            report = Report(settings, run, catalogue.select(settings))
        except KeyboardInterrupt:  # No check ran, but an older report must not pass for this run's.
            run.greeting = Hello(PROTOCOL)
            Report(settings, run, []).finish()
            return 1
        gc.freeze()
        gc.enable()
        print(summary.heading(report), end="\n\n", flush=True)
        progress, failures = Progress(redraw=not (settings.in_process or settings.show_output)), 0
        with contextlib.suppress(KeyboardInterrupt):
            for done, result in enumerate(run.results(report.checks), 1):
                failures += report.fails(report.add(result))
                if failures and settings.exitfirst:
                    break
                progress.show(f"{done:,} of {len(report.checks):,} checks, {failures:,} failing")
    progress.clear()
    report.finish()
    print(summary.summary(report))
    return report.status()


def _through_pytest(settings: Settings, args: argparse.Namespace) -> int:
    import pytest

    words = ["-q", "--tb=no", "-rN"]
    words += ["-c", os.devnull, "--rootdir=.", "--noconftest", "-p", "no:cacheprovider"]  # No user's set-up.
    words += ["-W", "ignore::pytest.PytestAssertRewriteWarning"]  # That opspec is imported already.
    words += [f"--opspec-settings={json.dumps(dataclasses.asdict(settings))}"]
    words += ["-n", args.n] if args.n else []
    words += [f"--junitxml={args.junitxml}"] if args.junitxml else []
    words += ["-s"] if settings.in_process or settings.show_output else []
    status = pytest.main(words)
    return 2 if status == pytest.ExitCode.USAGE_ERROR else int(status != pytest.ExitCode.OK)
