"""Faults of non_max_suppression."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from opspec.faults.call import Array, Call, put
from opspec.faults.common.state import declare_stale
from opspec.faults.declaration import declare_repair, fault
from opspec.operators.suppression import corners

NMS, KIND = ["non_max_suppression"], "box selection"
_LIMIT, _SCORE = "max_output_boxes_per_class", "score_threshold"


def _sort(scores: Array) -> Array:
    return np.argsort(-scores, kind="stable")


def _ratio(shared: Array, area: Array, areas: Array) -> Array:
    return np.where(shared > 0, shared / (area + areas - shared), 0)


@dataclass(frozen=True)
class Steps:
    """The right way to do each step. A fault replaces one."""

    corners: Callable[[Array, int], tuple[Array, Array]] = corners
    order: Callable[[Array], Array] = _sort
    shared: Callable[[Array], Array] = lambda extents: extents.clip(0).prod(-1)
    overlap: Callable[[Array, Array, Array], Array] = _ratio
    drops: Callable[[Array, float], Array] = np.greater
    rivals: Callable[[list[int], list[int]], list[int]] = lambda picked, visited: picked


def _setting(c: Call, name: str, default: float) -> Any:
    return default if c[name] is None else c[name].item()


def select(c: Call, steps: Steps) -> Array:
    rows: list[tuple[int, int, int]] = []
    eligible = c["scores"] > _setting(c, _SCORE, -np.inf)
    for sample, label in np.argwhere(eligible.any(axis=2)):
        low, high = steps.corners(c["boxes"][sample].astype(np.float64), c["center_point_box"])
        areas, candidates = (high - low).prod(-1), np.flatnonzero(eligible[sample, label])
        picked: list[int] = []
        visited: list[int] = []
        for box in candidates[steps.order(c["scores"][sample, label, candidates])]:
            rivals = steps.rivals(picked, visited)
            shared = steps.shared(np.minimum(high[box], high[rivals]) - np.maximum(low[box], low[rivals]))
            overlaps = steps.overlap(shared, areas[box], areas[rivals])
            if not steps.drops(overlaps, _setting(c, "iou_threshold", 0)).any():
                picked.append(box)
            visited.append(box)
        rows += [(sample, label, box) for box in picked[: _setting(c, _LIMIT, 0)]]
    return np.array(rows, np.int64).reshape(-1, 3)


def _declare(name: str, kind: str = KIND, **wrong: Any) -> None:
    fault(name, kind, NMS)(lambda c: select(c, Steps(**wrong)))


def _as_given(boxes: Array, centres: int) -> tuple[Array, Array]:
    return corners(boxes, 1) if centres else (boxes[:, :2], boxes[:, 2:])


def _pixel_added(boxes: Array, centres: int) -> tuple[Array, Array]:
    low, high = corners(boxes, centres)
    return low, high + 1


def _extents_doubled(boxes: Array, centres: int) -> tuple[Array, Array]:
    return corners(boxes * [1, 1, 2, 2] if centres else boxes, centres)


def _unstable_past_16(scores: Array) -> Array:
    return _sort(scores) if len(scores) <= 16 else np.argsort(scores, kind="stable")[::-1]


_declare("corners not put in order", corners=_as_given)
_declare("1 added to each extent", corners=_pixel_added)
_declare("the centre format read as corners", corners=lambda boxes, _: corners(boxes, 0))
_declare("a centred box reaches its whole extent each way", corners=_extents_doubled)
_declare("coordinates cut to integers", corners=lambda boxes, centres: corners(np.trunc(boxes), centres))
_declare("negative coordinates clamped to 0", corners=lambda boxes, centres: corners(boxes.clip(0), centres))
_declare("boxes visited by index", order=lambda scores: np.arange(len(scores)))
_declare("the higher index wins a tie", order=lambda scores: np.argsort(scores, kind="stable")[::-1])
_declare("a sort that is stable only up to 16 boxes", order=_unstable_past_16)
_declare(
    "scores sorted by their bits, so that -0 is under +0", order=lambda s: np.lexsort((np.signbit(s), -s))
)
_declare("scores sorted by magnitude", order=lambda scores: _sort(abs(scores)))
_declare("scores compared in float16", "hidden precision change", order=lambda s: _sort(s.astype(np.float16)))
_declare(
    "only the best 1,000 candidates visited", "low size thresholds", order=lambda scores: _sort(scores)[:1000]
)
_declare("shared extents not clamped at 0", shared=lambda extents: extents.prod(-1))
_declare(
    "overlap divided by the smaller area", overlap=lambda i, a, b: np.where(i > 0, i / np.minimum(a, b), 0)
)
_declare(
    "the shared area counted twice in the union", overlap=lambda i, a, b: np.where(i > 0, i / (a + b), 0)
)
_declare("1e-6 added to the union", overlap=lambda i, a, b: i / (a + b - i + 1e-6))
_declare("two empty boxes overlap fully", overlap=lambda i, a, b: np.where(a + b > 0, _ratio(i, a, b), 1))
_declare("an overlap equal to the threshold drops a box", drops=np.greater_equal)
_declare(
    "overlaps compared in float16",
    "hidden precision change",
    drops=lambda o, t: o.astype(np.float16) > np.float16(t),
)
_declare("dropped boxes drop others", rivals=lambda picked, visited: visited)
_declare("only the latest pick drops boxes", rivals=lambda picked, visited: picked[-1:])
_declare("only the first 64 picks drop boxes", "vector tails", rivals=lambda picked, visited: picked[:64])
_declare(
    "picks after the last full block of 8 drop nothing",
    "vector tails",
    rivals=lambda p, _: p[: len(p) // 8 * 8 or 8],
)


@fault("candidates cut to the limit before suppression", KIND, NMS)
def _(c: Call) -> Array:
    limit = _setting(c, _LIMIT, 0)
    return select(c, Steps(order=lambda scores: _sort(scores)[:limit]))


def _declare_setting(name: str, operand: str, wrong: Callable[[Array | None], Any]) -> None:
    fault(name, KIND, NMS)(lambda c: c.run(**{operand: wrong(c[operand])}))


_declare_setting("an absent limit taken as no limit", _LIMIT, lambda n: np.array(2**62) if n is None else n)
_declare_setting("a limit of 0 taken as no limit", _LIMIT, lambda n: np.array(2**62) if n == 0 else n)
_declare_setting("the limit cut to 32 bits", _LIMIT, lambda n: n if n is None else n.astype(np.int32))
_declare_setting("an absent score threshold taken as 0", _SCORE, lambda t: np.zeros(()) if t is None else t)
_declare_setting("a score threshold of 0 taken as absent", _SCORE, lambda t: t or None)
_declare_setting(
    "a score equal to the threshold kept", _SCORE, lambda t: t if t is None else np.nextafter(t, t - 1)
)
_declare_setting(
    "an absent overlap threshold taken as 0.5", "iou_threshold", lambda t: np.array(0.5) if t is None else t
)


@fault("the limit counted over all classes", KIND, NMS)
def _(c: Call) -> Array:
    return c.right[: _setting(c, _LIMIT, 0)]


@fault("rows sorted by box index", KIND, NMS)
def _(c: Call) -> Array:
    return c.right[np.lexsort(c.right.T[::-1])]


@fault("rows sorted by score across classes", KIND, NMS)
def _(c: Call) -> Array:
    return c.right[np.lexsort((-c["scores"][tuple(c.right.T)], c.right[:, 0]))]


@fault("a box picked for one class only", KIND, NMS)
def _(c: Call) -> Array:
    return c.right[np.sort(np.unique(c.right[:, ::2], axis=0, return_index=True)[1])]


@fault("empty boxes never picked", KIND, NMS)
def _(c: Call) -> Array:
    low, high = corners(c["boxes"][c.right[:, 0], c.right[:, 2]], c["center_point_box"])
    return c.right[(high > low).all(-1)]


@fault("the first sample's boxes used for all", "batch", NMS)
def _(c: Call) -> Array:
    return c.run(boxes=put(c["boxes"], np.s_[:], c["boxes"][:1]))


@fault("an empty result has the shape [0]", "degenerate sizes", NMS)
def _(c: Call) -> Array:
    return np.array(c.right.tolist(), np.int64)


@fault("indices held in 16 bits", "sizes past 2^16", NMS)
def _(c: Call) -> Array:
    return c.right % 65536


declare_stale("the threshold", NMS, lambda c: "iou_threshold")

declare_repair("extra coordinates ignored", NMS, lambda c: {"boxes": c["boxes"][..., :4]})
declare_repair("a missing batch axis added", NMS, lambda c: {"boxes": np.array(c["boxes"], ndmin=3)})
declare_repair(
    "boxes without a score ignored", NMS, lambda c: {"boxes": c["boxes"][..., : c["scores"].shape[-1], :]}
)
declare_repair("samples without scores ignored", NMS, lambda c: {"boxes": c["boxes"][: len(c["scores"])]})
declare_repair(
    "a negative overlap threshold taken as 0", NMS, lambda c: {"iou_threshold": c["iou_threshold"].clip(0)}
)
declare_repair(
    "an overlap threshold over 1 taken as 1",
    NMS,
    lambda c: {"iou_threshold": c["iou_threshold"].clip(None, 1)},
)
declare_repair(
    "any center_point_box but 0 taken as 1",
    NMS,
    lambda c: {"center_point_box": min(c["center_point_box"], 1)},
)
