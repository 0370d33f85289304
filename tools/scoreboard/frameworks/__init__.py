"""One module for each framework. Its FRAMEWORK says what to install, the rows to measure and the findings."""

import importlib
import pkgutil

from tools.scoreboard.framework import Framework

_found = [
    importlib.import_module(f"{__name__}.{module.name}").FRAMEWORK
    for module in pkgutil.iter_modules(__path__)
    if not module.name.startswith("_")
]
FRAMEWORKS: dict[str, Framework] = {framework.name: framework for framework in _found}
