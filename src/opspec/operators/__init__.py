"""The operators, one module for each family. There, an operator's record, reference and cost stand together.

The records drive calls, the validation of cases, the C header and the docs. This package also runs beside a
kernel, so it needs only Python 3.8 and NumPy.
"""

from importlib import import_module

from opspec.operators.record import REQUIRED, Attribute, Operand, Operator

# The order is that of reports and of the C header, so a new family goes last.
FAMILIES: "dict[str, tuple[Operator, ...]]" = {
    family: import_module(f"{__name__}.{family}").RECORDS
    for family in (
        "bias",
        "convolution",
        "conversion",
        "columns",
        "quantization",
        "integer_products",
        "suppression",
        "infinity",
        "axes",
        "matrices",
    )
}
OPERATORS = {operator.name: operator for family in FAMILIES.values() for operator in family}

__all__ = ["FAMILIES", "OPERATORS", "REQUIRED", "Attribute", "Operand", "Operator"]
