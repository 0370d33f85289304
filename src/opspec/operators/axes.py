"""Remove and insert axes of extent 1."""

from __future__ import annotations

import numpy as np

from opspec.operators.arithmetic import require
from opspec.operators.comparison import BITS
from opspec.operators.record import Operand, Operator


def squeeze(data: np.ndarray, axes: np.ndarray | None) -> np.ndarray:
    if axes is None:
        return data.reshape([extent for extent in data.shape if extent != 1])
    removed = _resolve(axes, data.ndim)
    require(all(data.shape[axis] == 1 for axis in removed), "only an axis of extent 1 can be removed")
    return data.reshape([extent for axis, extent in enumerate(data.shape) if axis not in removed])


def unsqueeze(data: np.ndarray, axes: np.ndarray) -> np.ndarray:
    rank = data.ndim + axes.size
    added, extents = _resolve(axes, rank), iter(data.shape)
    return data.reshape([1 if axis in added else next(extents) for axis in range(rank)])


def _resolve(axes: np.ndarray, rank: int) -> set[int]:
    require(axes.ndim == 1, "axes must be a vector")
    require(all(-rank <= axis < rank for axis in axes.tolist()), f"axes must be from {-rank} to {rank - 1}")
    resolved = {axis % rank for axis in axes.tolist()}
    require(len(resolved) == len(axes), "no axis may be named twice")
    return resolved


DATA = Operand("data", "Input of any shape and dtype")

RECORDS = (
    Operator(
        "squeeze",
        squeeze,
        BITS,
        (DATA, Operand("axes", "int64 vector: the axes to remove; all of extent 1 if absent", optional=True)),
    ),
    Operator(
        "unsqueeze",
        unsqueeze,
        BITS,
        (DATA, Operand("axes", "int64 vector: where the result has its new axes")),
    ),
)
