"""Planted faults: they prove the catalogue, and name the mistake behind a failure."""

from opspec.faults import geometry  # noqa: F401  Importing a module declares its faults.
from opspec.faults.declaration import FAULTS, KINDS, Fault, planted

__all__ = ["FAULTS", "KINDS", "Fault", "planted"]
