"""non_max_suppression."""

from itertools import count

import numpy as np

from opspec.authoring import formula, tensor
from opspec.catalogue.schema import Formula
from opspec.catalogue.tensors import from_formula
from tools.cases.making import LONG, drawn, make, refusal

OP = "non_max_suppression"
OPS = [OP]
TAGS = ["extended"]

CENTRES = {"center_point_box": 1}
# No ratio of two small areas comes close to these.
THREE_TENTHS, NINE_TENTHS = 615 / 2048, 1843 / 2048
TOP = 1 << 22  # Scores from a formula go up to this.


def cases(op):
    for topic in (picking, overlaps, scores_and_limits, crowds, memory_and_state, invalid):
        yield from topic()


def picks(name, why, clauses, boxes, scores, limit=10, iou=0.5, least=None, attrs=None, **keys):
    """Lists are the boxes and scores of one sample and class."""
    boxes = boxes if isinstance(boxes, dict) else tensor([boxes])
    scores = scores if isinstance(scores, dict) else tensor([[scores]])
    inputs = {
        "boxes": boxes,
        "scores": scores,
        "max_output_boxes_per_class": None if limit is None else _limit(limit),
        "iou_threshold": None if iou is None else tensor(iou),
        "score_threshold": None if least is None else tensor(least),
    }
    *lists, length = scores["shape"]
    most = int(np.prod(lists)) * min(length, int(np.max(limit or 0)))
    keys["out"] = {"shape": [most, 3]} | keys.get("out", {})
    return make(OP, name, why, clauses, inputs, attrs, **keys)


def _limit(limit):
    return tensor(np.array(limit, np.int64), bits=np.max(limit) > 2**53, dtype="int64")


def row(*starts, width=4):
    """Boxes of height 2, side by side."""
    return [[0, start, 2, start + width] for start in starts]


def apart(length):
    return row(*range(0, 5 * length, 5))


def picking():
    why = "Box 1 scores best. Box 0 overlaps it by 0.6 and is dropped. Box 2 is apart, and is picked next."
    yield picks("basics/worked-example", why, ".greedy .shape .corners", row(0, 1, 6), [0.75, 1, 0.5], 3)
    why = "The middle box is dropped, and so cannot drop the last."
    yield picks("basics/chain", why, ".greedy", row(0, 1, 2), [3, 2, 1])
    why = "The last box overlaps the first pick, not the latest."
    yield picks("basics/earlier-pick", why, ".greedy", row(0, 9, 1), [3, 2, 1])
    why = "Rows follow the scores, not the indices."
    yield picks("basics/order-of-picking", why, ".order", apart(5), [2, 5, 1, 4, 3])
    why = "Scalars come as vectors of one."
    yield picks(
        "basics/scalars-of-rank-1", why, "quant.scalar", row(0, 1, 6, 12), [3, 4, 2, 1], [9], [0.5], [1.5]
    )
    why = "Each sample has its own boxes, and each class its own picks and its own limit."
    boxes = tensor([row(0, 1, 6, 12), row(0, 6, 7, 12)])
    scores = tensor([[[4, 3, 2, 1], [5, 9, 6, 7], [1, 2, 8, 3]], [[9, 8, 7, 6], [1, 3, 4, 2], [2, 7, 6, 5]]])
    yield picks(
        "basics/samples-and-classes", why, ".independent .order .limit tensor.batch", boxes, scores, 2
    )
    why = "The first class picks nothing, and the second still does."
    yield picks(
        "basics/class-without-picks", why, ".independent", apart(2), tensor([[[1, 2], [4, 5]]]), least=3
    )
    for name, why, n, b in (
        ("empty-batch", "There is no sample.", 0, 3),
        ("no-boxes", "There is no box.", 2, 0),
    ):
        boxes, scores = tensor(np.zeros((n, b, 4))), tensor(np.zeros((n, 2, b)))
        yield picks(f"basics/{name}", why, ".shape tensor.empty", boxes, scores)


def overlaps():
    half = [[0, 0, 2, 3], [0, 1, 2, 4]]
    flipped = [[0, 0, 4, 4], [4, 0, 0, 5], [0, 5, 4, 0], [5, 4, 0, 0], [9, 9, 6, 6], [6, 6, 9, 10]]
    empty = [[1, 1, 1, 1], [1, 1, 1, 1], [0, 0, 4, 4], [2, 0, 2, 4], [2, 0, 2, 4], [0, 2, 4, 2]]
    centred = [[4, 4, 4, 2], [5, 4, 4, 2], [6.5, 4, 3, 2], [4, 4, 2, 4], [4, 4, 3, 2], [4, 5.5, 4, 2]]
    for name, why, clauses, boxes, iou, attrs in (
        ("at-the-threshold", "An overlap of exactly 1/2 is not over 1/2.", ".overlap", half, 0.5, None),
        ("just-over", "The same overlap is over a threshold just under it.", ".overlap",
         half, 0.5 - 2**-18, None),
        ("threshold-one", "Not even identical boxes overlap by more than 1.", ".overlap", row(0, 0), 1, None),
        ("threshold-absent", "At 0, any shared area drops a box, and touching does not.", ".overlap",
         row(0, 4, 7.75), None, None),
        ("contained", "The divisor is the union, not the smaller box.", ".overlap",
         [[0, 0, 4, 4], [1, 1, 3, 3]], 0.375, None),
        ("diagonal", "Boxes that are apart along both axes share nothing.", ".overlap",
         [[0, 0, 2, 2], [4, 4, 6, 6]], 0.25, None),
        ("no-pixel-added", "Adding 1 to each extent would make this overlap 1/2.", ".corners",
         row(0, 1, width=2), 0.375, None),
        ("flipped-corners", "Any two opposite corners give the same box.", ".corners", flipped, 0.5, None),
        ("negative-coordinates", "The origin does not matter.", ".corners",
         np.subtract(row(0, 1, 6), 20), 0.5, None),
        ("tiny-boxes", "A constant added to the union would swamp these areas.", ".overlap",
         np.multiply(row(0, 1, 6), 2**-16), 0.5, None),
        ("vast-boxes", "These areas do not fit 32-bit integers.", ".overlap",
         np.multiply(row(0, 1, 6), 2**16), 0.5, None),
        ("empty-boxes", "Points and lines overlap nothing, not even themselves.", ".empty-box",
         empty, 0, None),
        ("centres", "A box reaches half its extents from its centre.", ".centres", centred, 0.5, CENTRES),
        ("centres-at-the-threshold", "An overlap of exactly 1/2 is not over 1/2.", ".centres .overlap",
         [[0, 0, 3, 2], [1, 0, 3, 2]], 0.5, CENTRES),
        ("centres-empty", "A box of no width overlaps nothing.", ".centres .empty-box",
         [[2, 2, 0, 2], [2, 2, 0, 2], [2, 2, 2, 2]], 0, CENTRES),
    ):  # fmt: skip
        yield picks(f"boxes/{name}", why, clauses, boxes, np.arange(len(boxes), 0, -1), iou=iou, attrs=attrs)


def scores_and_limits():
    below, above = np.nextafter(np.float32(0.5), np.float32([0, 1]))
    for name, why, clauses, boxes, scores, limit, least in (
        ("scores/equal", "Of two equal boxes the first is picked.", ".ties",
         row(0, 1, 9, 10), [1, 1, 1, 1], 10, None),
        ("scores/many-equal", "Long runs show an unstable sort.", ".ties",
         apart(40), np.arange(40) % 3, 40, None),
        ("scores/two-zeros", "The two zeros are equal.", ".ties", apart(3), [-0.0, 0.0, -0.0], 10, None),
        ("scores/one-step-apart", "Scores are compared in full.", ".greedy",
         apart(3), [below, 0.5, above], 10, None),
        ("scores/at-the-threshold", "A score equal to the threshold is dropped.", ".score-equal",
         apart(2), [0.5, 1], 10, 0.5),
        ("scores/beside-the-threshold", "One step over the threshold is enough.", ".score",
         apart(2), [below, above], 10, 0.5),
        ("scores/negative", "Without a threshold, every score takes part.", ".score",
         apart(4), [-2, 0, -(2.0**100), -1], 10, None),
        ("scores/threshold-zero", "A threshold of 0 is a threshold.", ".score", apart(2), [-1, 1], 10, 0),
        ("scores/threshold-negative", "A threshold may be negative.", ".score",
         apart(3), [-3, -1, 1], 10, -2),
        ("scores/all-too-low", "Nothing is picked.", ".score .shape", apart(3), [1, 2, 3], 10, 4),
        ("limit/absent", "The default limit picks nothing.", ".limit .shape", apart(2), [1, 2], None, None),
        ("limit/zero", "A limit of 0 is no licence to pick all.", ".limit", apart(2), [1, 2], 0, None),
        ("limit/counts-picks", "Dropped boxes do not count.", ".limit",
         row(0, 1, 9, 20), [4, 3, 2, 1], 2, None),
        ("limit/past-32-bits", "The limit is an int64.", ".limit", apart(3), [1, 2, 3], 2**32 + 1, None),
        ("limit/largest", "Exporters write the largest int64 for no limit.", ".limit",
         apart(3), [1, 2, 3], 2**63 - 1, None),
    ):  # fmt: skip
        yield picks(name, why, clauses, boxes, scores, limit, least=least)


def crowd(label, n, c, b, centres=False):
    """Proper boxes and distinct scores, so that a fault with ties or empty boxes fails only its own cases."""
    boxes = from_formula(Formula(**drawn(label, [], 1, 6)["formula"]), (n, b, 4)).astype(float)
    if not centres:
        boxes[..., 2:] += boxes[..., :2]
    scores = from_formula(Formula(**drawn(label, [], 1, TOP)["formula"]), (n, c, b))
    return tensor(boxes), tensor(scores.argsort().argsort())


def crowds():
    why = "The boxes leave a tail after the last full vector or mask word."
    for length in (7, 9, 17, 31, 33, 65, 129):
        attrs = CENTRES if length in (9, 33) else None
        lists = crowd(str(length), 1, 2 if length < 40 else 1, length, centres=bool(attrs))
        yield picks(f"sizes/boxes-{length}", why, "tensor.sizes", *lists, length, THREE_TENTHS, attrs=attrs)
    # Any four positive numbers are a proper box in the centre format.
    why = "Some picks rank below the best thousand candidates."
    lists = drawn("many boxes", [1, 1100, 4], 1, 4), drawn("many scores", [1, 1, 1100], 1, TOP)
    yield picks("sizes/many-candidates", why, "tensor.sizes", *lists, 300, NINE_TENTHS, attrs=CENTRES)
    why, least = "Few scores pass the threshold, and one is at index 65,536.", TOP - 2048
    seed = next(s for s in count() if from_formula(Formula(seed=s, low=1, high=TOP), (LONG,))[-1] > least)
    for name, (n, c, b) in (("boxes", (1, 1, LONG)), ("classes", (1, LONG, 1))):
        lists = drawn(f"long {name}", [n, b, 4], 1, 30), formula([n, c, b], seed, 1, TOP)
        yield picks(f"sizes/long-{name}", why, "tensor.sizes", *lists, 64, NINE_TENTHS, least, CENTRES)


def memory_and_state():
    for name, view, out in (
        ("transposed", "transposed", {}),
        ("stepped", "stepped", {}),
        ("unaligned", "offset", {"view": "offset"}),
        ("padded-rows", "padded-rows", {"view": "padded-rows", "fill": "finite"}),
    ):
        why, clauses = "The result does not depend on how tensors are stored.", "memory.views memory.out"
        lists = (given | {"view": view} for given in crowd(name, 2, 2, 6))
        yield picks(f"memory/{name}", why, clauses, *lists, 4, THREE_TENTHS, out=out)
    for name, boxes, iou in (
        ("first", row(0, 1, 2, 3), 0.125),
        ("new-threshold", row(0, 1, 2, 3), 0.5),
        ("new-boxes", apart(4), 0.5),
    ):
        why = "Overlaps and marks of suppression must not outlive their call."
        yield picks(f"state/{name}", why, "state.none", boxes, [4, 3, 2, 1], iou=iou, sequence="one-change")


def invalid():
    for name, why, change in (
        ("five-coordinates", "A box has four numbers.", {"boxes": drawn("five", [1, 3, 5], 1, 9)}),
        ("boxes-of-rank-2", "boxes lacks its batch axis.", {"boxes": tensor(apart(3))}),
        ("scores-of-rank-2", "scores lacks its class axis.", {"scores": tensor([[1, 2, 3]])}),
        ("box-counts-differ", "There are three boxes and two scores.", {"scores": [1, 2]}),
        ("batches-differ", "boxes has two samples and scores one.", {"boxes": tensor([apart(3)] * 2)}),
        ("threshold-negative", "No overlap is under 0.", {"iou": -0.125}),
        ("threshold-over-one", "No overlap is over 1.", {"iou": 1.125}),
        ("unknown-format", "There are two box formats.", {"attrs": {"center_point_box": 2}}),
    ):
        call = {"boxes": apart(3), "scores": [1, 2, 3]} | change
        yield picks(f"invalid/{name}", why, ".invalid", **call, **refusal([3, 3]))
