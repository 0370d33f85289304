"""Faults of squeeze and unsqueeze."""

from collections.abc import Callable, Sequence

import numpy as np

from opspec.faults.call import Array, Call
from opspec.faults.common.state import declare_stale
from opspec.faults.declaration import Abort, declare_repair, fault
from opspec.operators.groups import AXIS_LISTS

AXES = "lists of axes"


@fault("elements pass through float64", "half bit patterns and NaN", AXIS_LISTS)
def _(c: Call) -> Array:
    return c.right.astype(np.float64).astype(c.dtype)


def _declare_one_by_one(name: str, order: Callable[[Call], Sequence[int]]) -> None:
    @fault(name, AXES, AXIS_LISTS, when=lambda p: "axes" in p.shapes)
    def _(c: Call) -> Array:
        data = c["data"]
        try:
            for axis in order(c):
                data = c.run(data=data, axes=np.array([axis]))
        except ValueError as error:
            raise Abort from error
        return data


_declare_one_by_one("axes applied one by one, in the order given", lambda c: c["axes"])
_declare_one_by_one(
    "axes sorted before negative ones are resolved",
    lambda c: sorted(c["axes"], reverse=c.op.name == "squeeze"),
)


@fault("every axis of extent 1 removed, whatever axes says", AXES, ["squeeze"])
def _(c: Call) -> Array:
    return c.run(axes=None)


@fault("absent axes remove nothing", AXES, ["squeeze"], when=lambda p: "axes" not in p.shapes)
def _(c: Call) -> Array:
    return c["data"]


@fault("negative axes passed over", AXES, ["squeeze"], when=lambda p: "axes" in p.shapes)
def _(c: Call) -> Array:
    return c.run(axes=c["axes"][c["axes"] >= 0])


@fault("negative axes counted from the input's rank", AXES, ["unsqueeze"])
def _(c: Call) -> Array:
    try:
        return c.run(axes=np.where(c["axes"] < 0, c["axes"] + c["data"].ndim, c["axes"]))
    except ValueError as error:
        raise Abort from error


declare_stale("the axes", AXIS_LISTS, lambda c: "axes")


def _rank_of_axes(c: Call) -> int:
    return max(c["data"].ndim + (c["axes"].size if c.op.name == "unsqueeze" else 0), 1)


declare_repair(
    "axes that are too high wrap around",
    AXIS_LISTS,
    lambda c: {"axes": np.where(c["axes"] > 0, c["axes"] % _rank_of_axes(c), c["axes"])},
)
declare_repair(
    "axes that are too low wrap around",
    AXIS_LISTS,
    lambda c: {"axes": np.where(c["axes"] < 0, c["axes"] % _rank_of_axes(c), c["axes"])},
)
declare_repair("axes cut to 32 bits", AXIS_LISTS, lambda c: {"axes": c["axes"].astype(np.int32)})
declare_repair("repeated axes merged", AXIS_LISTS, lambda c: {"axes": np.unique(c["axes"])})
declare_repair(
    "repeats looked for before negative axes are resolved",
    AXIS_LISTS,
    lambda c: {"axes": c["axes"][:1]} if c["axes"].min() < 0 <= c["axes"].max() else {},
)
declare_repair(
    "an axis whose extent is not 1 passed over",
    ["squeeze"],
    lambda c: {"axes": c["axes"][~np.isin(c["axes"], np.flatnonzero(np.subtract(c.shape, 1)))]},
)
