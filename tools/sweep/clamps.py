"""Whether a case's clamp changes enough results, and leaves enough of them to show other mistakes."""

from opspec.catalogue.checks import Check
from opspec.operators.epilogue import CLAMP_NAMES

_LEAST_AT_A_LIMIT, _LEAST_BETWEEN = 0.05, 0.15


def bites(check: Check) -> bool:
    """True without a clamp."""
    low, high = map(check.attrs.get, CLAMP_NAMES)
    if low is None and high is None:
        return True
    free = check.op.reference(**check.inputs(), **check.attrs | dict.fromkeys(CLAMP_NAMES)).astype(float)
    past = [*([] if low is None else [free < low]), *([] if high is None else [free > high])]
    between = (low is None or free > low) & (high is None or free < high)
    return min(side.mean() for side in past) >= _LEAST_AT_A_LIMIT and between.mean() >= _LEAST_BETWEEN
