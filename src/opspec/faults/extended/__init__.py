"""Faults of the extended tier. Importing a module declares its faults."""

from opspec.faults.extended import arguments, boxes, indexing, scaling, shapes, sums  # noqa: F401
