"""Kernels of non_max_suppression."""

import itertools
from types import SimpleNamespace

import numpy as np


def suppressing(too_close):
    """In float32, filling `out`. `too_close` takes the shared area, the union and the threshold."""

    def non_max_suppression(
        boxes, scores, max_output_boxes_per_class, iou_threshold, score_threshold, center_point_box, out
    ):
        limit = 0 if max_output_boxes_per_class is None else max_output_boxes_per_class.item()
        threshold = np.float32(0 if iou_threshold is None else iou_threshold.item())
        p, q, r, s = np.moveaxis(boxes, -1, 0)
        if center_point_box:
            p, q, r, s = (
                p - r * np.float32(0.5),
                q - s * np.float32(0.5),
                p + r * np.float32(0.5),
                q + s * np.float32(0.5),
            )
        (top, bottom), (left, right) = np.sort([p, r], axis=0), np.sort([q, s], axis=0)
        area = (bottom - top) * (right - left)
        least = -np.inf if score_threshold is None else score_threshold.item()
        passing = np.argwhere(scores > least).tolist()
        passing.sort(key=lambda at: (at[0], at[1], -scores[tuple(at)], at[2]))
        count = 0
        for (n, label), candidates in itertools.groupby(passing, key=lambda at: at[:2]):
            kept = []
            for *_, i in candidates:
                height = np.minimum(bottom[n, i], bottom[n, kept]) - np.maximum(top[n, i], top[n, kept])
                width = np.minimum(right[n, i], right[n, kept]) - np.maximum(left[n, i], left[n, kept])
                meet = (height > 0) & (width > 0)
                shared = (height * width)[meet]
                union = area[n, i] + area[n, kept][meet] - shared
                if len(kept) < limit and not too_close(shared, union, threshold).any():
                    kept.append(i)
                    out[count], count = (n, label, i), count + 1
        return out[:count]

    return SimpleNamespace(non_max_suppression=non_max_suppression)


VARIANTS = {
    "overlap by division": suppressing(lambda shared, union, limit: shared / union > limit),
    "overlap by multiplication": suppressing(lambda shared, union, limit: shared > limit * union),
    "overlap by a reciprocal": suppressing(lambda shared, union, limit: shared * (1 / union) > limit),
}
