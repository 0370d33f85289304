"""Write cases: for the catalogue's generators, for `opspec fuzz` and for users' own layers."""

from opspec.authoring.expected import DoesNotFit, case, formula, tensor
from opspec.authoring.text import dump

__all__ = ["DoesNotFit", "case", "dump", "formula", "tensor"]
