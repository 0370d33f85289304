"""Pick the best boxes, and drop those that overlap them."""

from __future__ import annotations

from math import prod

import numpy as np

from opspec.operators.arithmetic import require, scalar, widen
from opspec.operators.comparison import VALUES
from opspec.operators.record import Attribute, Attrs, Cost, Operand, Operator, Shapes

Array = np.ndarray


def non_max_suppression(
    boxes: Array,
    scores: Array,
    max_output_boxes_per_class: Array | None,
    iou_threshold: Array | None,
    score_threshold: Array | None,
    center_point_box: int,
) -> Array:
    require(boxes.ndim == 3 and boxes.shape[2] == 4, "boxes must have the shape [N, B, 4]")
    require(scores.ndim == 3 and scores.shape[::2] == boxes.shape[:2], "scores must have the shape [N, C, B]")
    require(center_point_box in (0, 1), "center_point_box must be 0 or 1")
    limit = _or_zero(max_output_boxes_per_class, "max_output_boxes_per_class")
    most_overlap = _or_zero(iou_threshold, "iou_threshold")
    require(0 <= most_overlap <= 1, "iou_threshold must be from 0 to 1")
    eligible = (
        np.ones(scores.shape, bool)
        if score_threshold is None
        else scores > scalar(score_threshold, "score_threshold")
    )

    rows: list[tuple[int, int, int]] = []
    for sample, label in np.argwhere(eligible.any(axis=2)):
        left = np.flatnonzero(eligible[sample, label])
        left = left[np.argsort(-scores[sample, label, left], kind="stable")]
        low, high = corners(boxes[sample, left], center_point_box)
        stop = len(rows) + limit
        while left.size and len(rows) < stop:
            rows.append((sample, label, left[0]))
            stays = overlap(low[0], high[0], low[1:], high[1:]) <= most_overlap
            left, low, high = left[1:][stays], low[1:][stays], high[1:][stays]
    return np.array(rows, np.int64).reshape(-1, 3)


def corners(boxes: Array, center_point_box: int) -> tuple[Array, Array]:
    """The low corner and the high corner of each box."""
    first, second = widen(boxes[..., :2]), widen(boxes[..., 2:])
    if center_point_box:
        first, second = first - second / 2, first + second / 2
    return np.minimum(first, second), np.maximum(first, second)


def overlap(low: Array, high: Array, lows: Array, highs: Array) -> Array:
    """Intersection over union of one box with each of several, as float32; 0 where no area is shared."""
    shared = np.maximum(np.minimum(high, highs) - np.maximum(low, lows), 0).prod(-1)
    union = (high - low).prod(-1) + (highs - lows).prod(-1) - shared
    return (shared / np.where(shared > 0, union, 1)).astype(np.float32)


def _or_zero(value: Array | None, name: str) -> float:
    return 0 if value is None else scalar(value, name).item()


def _cost(shapes: Shapes, attrs: Attrs) -> Cost:
    """Every box may be kept, and compared with the rest. Each step is slow, being Python."""
    scores = shapes["scores"]
    return Cost(products=prod(scores) * (65536 + prod(scores[-1:])))


RECORDS = (
    Operator(
        "non_max_suppression",
        non_max_suppression,
        VALUES,
        (
            Operand("boxes", "float32, `[N, B, 4]`"),
            Operand("scores", "float32, `[N, C, B]`"),
            Operand("max_output_boxes_per_class", "int64 scalar; 0 if absent", optional=True),
            Operand("iou_threshold", "float32 scalar from 0 to 1; 0 if absent", optional=True),
            Operand("score_threshold", "float32 scalar; no threshold if absent", optional=True),
        ),
        (Attribute("center_point_box", "int", "0 for two corners, 1 for a centre and two extents", 0),),
        cost=_cost,
        result=("int64",),
        variable_rows=True,
    ),
)
