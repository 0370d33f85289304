"""The pytest plugin's options. Every pytest run loads this file, so the rest waits until it is asked for."""

from pathlib import Path

import pytest

from opspec import UsageError, describe
from opspec.output import discard_results, require_writable, stop_on_signals
from opspec.settings import add_options, require_runnable, resolve, stored_report


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("opspec")
    group.addoption(
        "--opspec",
        dest="opspec_target",
        metavar="TARGET",
        nargs="?",
        const="",
        help="run opspec's catalogue against TARGET, or against what [tool.opspec] names",
    )
    add_options(group.addoption, prefix="opspec-")


def pytest_configure(config: pytest.Config) -> None:
    options = vars(config.option)
    if all(options[f"opspec_{name}"] is None for name in ("target", "exec", "answers")) or options["help"]:
        return
    from opspec.reporting.pytest_run import PytestRun

    try:
        if not (hasattr(config, "workerinput") or options["collectonly"]):
            discard_results(options["opspec_report"] or stored_report(), options.get("xmlpath"))
            stop_on_signals()
            if options.get("xmlpath"):
                require_writable(Path(options["xmlpath"]).expanduser())
        settings = resolve(options | {"opspec_target": options["opspec_target"] or None}, "opspec_")
        require_runnable(settings)
        config.pluginmanager.register(PytestRun(config, settings), "opspec-run")
    except (UsageError, OSError, MemoryError) as error:
        raise pytest.UsageError(f"opspec: {describe(error)}") from None
