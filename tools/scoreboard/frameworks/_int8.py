"""How 8-bit products fail on x86 without VNNI, in several frameworks."""

import numpy as np

from opspec.operators import OPERATORS
from tools.scoreboard.finding import Failure


def pairs_saturate(f: Failure) -> bool:
    return f.wrong_values and "/accumulator/pair-sums-" in f.id


def as_if_weights_were_halved(f: Failure) -> bool:
    """Whether the first wrong value is what the weights give once their last bit is rounded away."""
    if not f.op.startswith("qlinear_conv") or not f.wrong_values or f.inputs["x"].dtype != np.int8:
        return False
    rounded = (2 * np.rint(f.inputs["w"] / 2)).clip(-128, 127).astype(np.int8)
    result = OPERATORS[f.op].reference(**f.arguments | f.inputs | {"w": rounded})
    return abs(int(result[f.mismatch.at]) - int(f.mismatch.got)) <= 1
