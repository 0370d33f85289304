"""Planted faults: they prove the catalogue, and name the mistake behind a failure.

Each family of operators has a module or a package here, and `common` has the faults that span families.
"""

from importlib import import_module
from pkgutil import walk_packages

from opspec.faults.declaration import FAULTS, KINDS, Fault, planted

# Importing a module declares its faults.
for _module in walk_packages(__path__, f"{__name__}."):
    import_module(_module.name)

__all__ = ["FAULTS", "KINDS", "Fault", "planted"]
