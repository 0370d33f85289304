"""Checks and replies made in memory, so that a test of the judge needs no catalogue and no worker."""

import numpy as np

from opspec.calling.protocol import Reply, Tensor
from opspec.catalogue.checks import checks_of
from opspec.catalogue.schema import Case, Expect, Input, Out
from opspec.judging.allowances import Leeway
from opspec.judging.judge import expected, judge
from opspec.operators import OPERATORS

REFUSED = Expect(refused=True)


def text(values):
    return " ".join(map(repr, np.asarray(values, float).ravel().tolist()))


def data(values, bound=None):
    return Expect(shape=list(np.shape(values)), data=text(values), bound=bound and repr(bound))


def make(op, dtype, inputs, expect, fill="nan", id="case", **attrs):
    given = {name: Input(shape=list(np.shape(values)), data=text(values)) for name, values in inputs.items()}
    case = Case(id=id, dtypes=[dtype], inputs=given, expect=expect, attrs=attrs, out=Out(fill=fill))
    return checks_of(case, OPERATORS[op])[0]


def dots(dtype, rows, w, bias=None, bound=0.0):
    """A `conv` with one output for each row: its dot product with w. The case holds it in float64."""
    inputs = {"x": [[row] for row in rows], "w": [[w]]} | ({} if bias is None else {"bias": [bias]})
    sums = [[[sum(a * b for a, b in zip(row, w)) + (bias or 0)]] for row in rows]
    return make("conv", dtype, inputs, Expect(shape=[len(rows), 1, 1], data=text(sums), bound=repr(bound)))


def copy_of(op, values, dtype="float32", expect=None, **how):
    """A check whose right result has the given values, under the operator's own way to compare."""
    expect = expect or data([[values]])
    if op == "im2col":
        return make(op, dtype, {"x": [[values]]}, expect, kernel_shape=[1], **how)
    if op == "bias_chw":
        return make(op, dtype, {"x": [[values]], "bias": [0]}, expect, **how)
    return make(op, dtype, {"x": [[values]]}, expect, to=dtype, **how)


def from_bits(dtype, *patterns):
    return np.array(patterns, f"u{np.dtype(dtype).itemsize}").view(dtype)


def answer(check, values, **fields):
    array = np.asarray(values, check.result_dtype)
    return Reply("id", "ok", Tensor(check.result_dtype, check.case.expect.shape, array.tobytes()), **fields)


def judged(check, values, *allowed, **fields):
    return judge(check, answer(check, values, **fields), frozenset(allowed))


@np.errstate(all="ignore")
def slacks(name, check):
    want = expected(check)
    leeway = Leeway(check, want)
    leeway.accepts(want, [name])
    return np.broadcast_to(leeway.slacks[name], want.shape).ravel().tolist()
