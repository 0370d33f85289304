"""The spec as code, with a function for each operator: NumPy, summing in float64 and rounding once.

Each function stands beside its operator's record, in `opspec.operators`. This module offers them by name.
"""

import ml_dtypes  # noqa: F401  Importing it teaches NumPy the name "bfloat16".

from opspec.operators import OPERATORS

globals().update({name: operator.reference for name, operator in OPERATORS.items()})

OPSPEC_OPT_IN = ["matmul", "float8_e4m3fn", "float8_e5m2", "int4", "uint4"]

__all__ = list(OPERATORS)
