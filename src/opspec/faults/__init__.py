"""Planted faults: they prove the catalogue, and name the mistake behind a failure."""

# Importing a module declares its faults.
from opspec.faults import (  # noqa: F401
    arguments,
    channels,
    conversions,
    edges,
    extended,
    geometry,
    memory,
    patterns,
    precision,
    shortcuts,
    sizes,
    special,
    state,
)
from opspec.faults.declaration import FAULTS, KINDS, Fault, planted

__all__ = ["FAULTS", "KINDS", "Fault", "planted"]
