"""Planted faults: they prove the catalogue, and name the mistake behind a failure."""

# Importing a module declares its faults.
from opspec.faults import arguments, channels, conversions, edges, geometry, memory, precision, sizes, state  # noqa: F401
from opspec.faults.declaration import FAULTS, KINDS, Fault, planted

__all__ = ["FAULTS", "KINDS", "Fault", "planted"]
