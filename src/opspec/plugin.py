"""The pytest plugin's options. Every pytest run loads this file, so the rest waits until it is asked for."""

import argparse
import json

import pytest

from opspec import UsageError
from opspec.settings import Settings, add_options, require_runnable, resolve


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
    group.addoption("--opspec-settings", help=argparse.SUPPRESS)  # How `opspec check` hands over.


def pytest_configure(config: pytest.Config) -> None:
    options = vars(config.option)
    asked = any(options[f"opspec_{name}"] is not None for name in ("target", "exec", "answers", "settings"))
    if not asked or options["help"]:
        return
    from opspec.reporting.pytest_run import PytestRun

    try:
        if options["opspec_settings"]:
            settings = Settings(**json.loads(options["opspec_settings"]))
        else:
            settings = resolve(options | {"opspec_target": options["opspec_target"] or None}, "opspec_")
            require_runnable(settings)
        config.pluginmanager.register(PytestRun(config, settings), "opspec-run")
    except (UsageError, OSError) as error:
        raise pytest.UsageError(f"opspec: {error}") from None
