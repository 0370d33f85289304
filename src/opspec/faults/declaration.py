"""How a fault is declared, and how it becomes an implementation that the harness can run."""

import inspect
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any

import numpy as np

from opspec import reference
from opspec.faults.call import Array, Call
from opspec.faults.problem import Problem
from opspec.operators import OPERATORS
from opspec.operators.groups import BIASES, INTEGER_CONVS, WINDOWED

ACCEPTS_INVALID = "invalid arguments accepted"
STALE = "stale caches"
KINDS = {
    "access outside the buffer": "Memory next to a tensor is read or written, or an input is changed.",
    "ambiguous strides": "The layout is guessed from strides, wrongly when extents are equal or 1.",
    "axis order": "Two spatial axes, or the two channel axes, change places.",
    "batch": "Samples after the first are lost or mixed up.",
    "bias axis": "The bias follows the wrong axis or group, or is added the wrong number of times.",
    "box selection": "Boxes are measured, ordered, dropped or counted by another rule.",
    "degenerate sizes": "An empty batch, or an extent of 1 or 2, breaks an assumption.",
    "dilation": "Dilation is dropped, misplaced or miscounted.",
    "dirty output buffer": "The kernel counts on its output being zero.",
    "epilogues": "A clamp or a residual is lost, misread, or applied at the wrong step.",
    "fast paths": "A shortcut is taken for arguments that it cannot handle.",
    "groups": "A group uses the wrong channels or weights.",
    "half bit patterns and NaN": "A NaN is lost, or bits pass through a conversion of values.",
    "half range": "Overflow or subnormals go wrong in a conversion.",
    "half rounding": "A conversion does not round once, to nearest, ties to even.",
    "hidden precision change": "Work is done in a narrower or wider type than was asked for.",
    ACCEPTS_INVALID: "One rule of the spec is not checked.",
    "kernel flip": "The kernel is mirrored.",
    "lists of axes": "The entries of `axes` are resolved against the wrong shape.",
    "low size thresholds": "Results go wrong past a size well under 65,536.",
    "memory layout": "A view's strides, offset or alignment are ignored.",
    "NaN spread": "NaN or infinity reaches the wrong outputs, or misses the right ones.",
    "narrow accumulators": "Partial sums are kept in too few bits.",
    "padding": "Pads are swapped, limited or filled with the wrong value.",
    "remainder and output_padding": "The last cells of an axis get the wrong size or value.",
    "rounding to integers": "Quantisation rounds or saturates wrongly, or its multiplier is too coarse.",
    "sizes past 2^16": "A 16-bit index or launch dimension overflows.",
    STALE: "A plan, a value or scratch memory from an earlier call is used again.",
    "vector tails": "What is left after the last full vector or tile goes wrong.",
    "zero points and scales": "A zero point or scale is lost, misread or applied to the wrong elements.",
}

Function = Callable[[Call], Array | None]


class Abort(Exception):
    """The error that a fault raises on purpose."""


@dataclass(frozen=True)
class Fault:
    name: str
    kind: str
    ops: tuple[str, ...]
    function: Function
    when: Callable[[Problem], object]
    ranks: tuple[int | None, ...] | None
    indexing: bool
    fills: bool
    opt_in: bool

    def ranks_of(self, op: str) -> tuple[int | None, ...]:
        """The numbers of spatial axes that the fault must be caught at. None stands for any."""
        if self.ranks:
            return self.ranks
        if op in WINDOWED or (op in INTEGER_CONVS and self.kind == ACCEPTS_INVALID):
            return (1, 2, 3)
        return (0, 1, 2, 3) if op in BIASES else (None,)


FAULTS: list[Fault] = []


def fault(
    name: str,
    kind: str,
    ops: Iterable[str],
    *,
    when: Callable[[Problem], object] = lambda problem: True,
    ranks: tuple[int | None, ...] | None = None,
    indexing: bool = True,
    fills: bool = False,
    opt_in: bool = False,
) -> Callable[[Function], Function]:
    """Declare a function from a `Call` to its wrong result. Where it returns None, the result is right.

    name: reads well after "matches:".
    when: the shapes and attributes for which the function is called.
    ranks: the numbers of spatial axes where the fault can occur, if not all. (None,) stands for any one.
    indexing: the fault is no matter of arithmetic or validation, so no allowance may excuse it.
    fills: the implementation takes `out`. The function writes to `call.out`, and returns it.
    opt_in: the implementation takes the operator's opt-in attributes.

    The function sees valid calls only, or invalid ones only if its kind is ACCEPTS_INVALID.
    """

    def declare(function: Function) -> Function:
        FAULTS.append(Fault(name, kind, tuple(ops), function, when, ranks, indexing, fills, opt_in))
        return function

    return declare


def accepts(
    name: str, ops: Iterable[str], opt_in: bool = False, ranks: tuple[int, ...] | None = None
) -> Callable[[Function], Function]:
    """Declare a function that gives one kind of invalid call a meaning.

    A kernel may have one rank alone, so the fault needs a catch at each, or at each of `ranks`.
    """
    return fault(name, ACCEPTS_INVALID, ops, ranks=ranks, indexing=False, opt_in=opt_in)


def declare_repair(
    name: str, ops: Iterable[str], repair: Callable[[Call], dict[str, Any]], opt_in: bool = False
) -> None:
    """A kernel that takes an invalid call, and goes on with the arguments that `repair` gives."""
    accepts(name, ops, opt_in)(lambda c: c.run(**repair(c)))


def planted(fault: Fault, op: str) -> SimpleNamespace:
    """A module with one faulty operator. An unintended error goes to its `accidents` and fails no check."""
    record = OPERATORS[op]
    memory: dict[Any, Any] = {}
    accidents: list[Exception] = []

    def function(**arguments: Any) -> Array:
        call = Call(record, arguments, memory)
        try:
            result = _wrong_result(fault, call)
        except Abort:
            raise
        except Exception as error:
            accidents.append(error)
            raise NotImplementedError from error
        result = call.right if result is None else result
        if fault.fills and result is not call.out:
            call.out[...] = result
        return result

    names = [p.name for p in record.parameters if fault.opt_in or not p.opt_in_since]
    if fault.fills:
        names.append("out")
    parameters = [inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY) for name in names]
    function.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    return SimpleNamespace(**{op: function}, accidents=accidents, OPSPEC_OPT_IN=reference.OPSPEC_OPT_IN)


@np.errstate(all="ignore")
def _wrong_result(fault: Fault, call: Call) -> Array | None:
    try:
        call.right  # noqa: B018  Validates the arguments.
    except ValueError:
        try:
            return fault.function(call) if fault.kind == ACCEPTS_INVALID and fault.when(call) else None
        except ValueError:  # Another rule is broken too, and that one is checked.
            return None
    return fault.function(call) if fault.kind != ACCEPTS_INVALID and fault.when(call) else None
