"""Shrink a call whose failure hangs on its own values, by cutting its operands down."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from math import prod

import numpy as np

from opspec.authoring.layers import bias_of, roles, tensors_of
from opspec.catalogue.checks import Check
from opspec.catalogue.schema import FLOATS
from opspec.catalogue.tensors import float_info
from opspec.explaining.shrinking.calls import Call, CaseData, check_of
from opspec.explaining.shrinking.smallest import smallest
from opspec.explaining.shrinking.trials import Trials, Verdict
from opspec.explaining.shrinking.valued_cases import Operands, case_with
from opspec.operators import OPERATORS
from opspec.operators.groups import MATRIX_PRODUCTS

_FEW = 64  # The values of so small an operand are made plain one at a time.


class OwnValues:
    """`call`, `operands` and `case` are those of the last call that failed."""

    def __init__(self, trials: Trials, check: Check, call: Call) -> None:
        self.trials, self.call = trials, call
        self.operands = {name: array for name, array in check.inputs().items() if array is not None}
        self.case: CaseData | None = None
        self.failing: list[Call] = []
        self.tried: set[tuple[object, ...]] = set()

    def shrink(self) -> None:
        self._fails(self.call)
        smallest(self.call, self._fails)
        if self.case:
            self._make_values_plain()
            smallest(self.call, self._fails)

    def _fails(self, call: Call) -> bool:
        old, new = self.call.example, call.example
        if replace(new, layer=old.layer, views=old.views, fill=old.fill, clamp=old.clamp) != old:
            return False  # Other dtypes, zero points or data are no cut of these values.
        if any(limit not in (None, kept) for limit, kept in zip(new.clamp, old.clamp)):
            return False
        return any(self._fails_with(call, operands) for operands in self._cuts(call))

    def _fails_with(self, call: Call, operands: Operands) -> bool:
        key = call, *(array.tobytes() for array in operands.values())
        if key in self.tried or self.trials.out_of_time:
            return False
        self.tried.add(key)
        case = case_with(call, operands)
        if case is None or self.trials.of_check(check_of(call.op, case)) is not Verdict.FAILS:
            return False
        self.call, self.operands, self.case = call, operands, case
        self.failing.append(call)
        return True

    def _cuts(self, call: Call) -> Iterator[Operands]:
        """The first operand keeps its start or its end, and so do the others."""
        shapes = self._shapes(call)
        for first_from_end, from_end in product((False, True), repeat=2):
            cuts = {}
            for index, (name, shape) in enumerate(shapes.items()):
                cut = _cut(self.operands[name], shape, from_end if index else first_from_end)
                if cut is None:
                    return
                cuts[name] = cut
            yield cuts

    def _shapes(self, call: Call) -> dict[str, list[int]]:
        op, layer, factors = call.op, call.layer, roles(call.op)[0]
        tensors, shapes = tensors_of(op, layer), {}
        for name, array in self.operands.items():
            if name in factors:
                shapes[name] = tensors[factors[name]]
            elif name == "residual":
                if layer.residual:
                    shapes[name] = tensors[name]
            elif name == bias_of(op):
                if layer.bias or op == "bias_chw":
                    shapes[name] = tensors["bias"]
            elif array.size == 1 or array.ndim > 1:
                shapes[name] = list(array.shape)
            elif op in MATRIX_PRODUCTS:  # A scale or a zero point for each row of a, or each column of b.
                shapes[name] = [layer.positions[0] if name.startswith("a_") else layer.cout]
            else:
                shapes[name] = tensors["bias"]
        return shapes

    def _make_values_plain(self) -> None:
        """So that the values which matter stand out among ones."""
        for name in OPERATORS[self.call.op].factors if self.call.example.quantization is None else ():
            self._fails_with(self.call, self.operands | {name: np.ones_like(self.operands[name])})
        for name in [name for name in self.operands if name in (*roles(self.call.op)[0], "bias", "residual")]:
            size = self.operands[name].size
            for index in range(size if size <= _FEW and not self.trials.restarts else 0):
                plainer = self.operands[name].copy()
                plainer.flat[index] = 1
                self._fails_with(self.call, self.operands | {name: plainer})


def _cut(array: np.ndarray, shape: list[int], from_end: bool) -> np.ndarray | None:
    if array.size == prod(shape):
        return array.reshape(shape)
    if array.ndim != len(shape) or any(new > old for new, old in zip(shape, array.shape)):
        return None
    return array[
        tuple(slice(old - new, old) if from_end else slice(new) for new, old in zip(shape, array.shape))
    ]


@np.errstate(all="ignore")
def unusual_values(operands: Operands) -> list[str]:
    found = []
    for name, array in operands.items():
        if array.dtype.name in FLOATS:
            values = array.astype(np.float64)
            kinds = {
                "NaN": np.isnan(values),
                "infinity": np.isinf(values),
                "a subnormal": (values != 0) & (np.abs(values) < float_info(array.dtype.name)[2]),
                "-0": (values == 0) & np.signbit(values),
            }
            found += [f"{kind} in {name}" for kind, where in kinds.items() if where.any()]
    return found
