"""One declarative record per operator. They drive calls, case validation, the C header and the docs."""

from opspec.operators.core import CORE
from opspec.operators.extended import EXTENDED
from opspec.operators.record import REQUIRED, Attribute, Operand, Operator

OPERATORS = {operator.name: operator for operator in (*CORE, *EXTENDED)}

__all__ = ["OPERATORS", "REQUIRED", "Attribute", "Operand", "Operator"]
