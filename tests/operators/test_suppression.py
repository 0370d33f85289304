"""The cases of non_max_suppression keep the promises that its page makes."""

import numpy as np

from tools.proof.examine import not_passed
from tools.proof.suppression import suppressing
from tools.proof.variants import valid_variant_checks


def test_no_overlap_is_close_enough_to_its_threshold_for_rounding_to_matter():
    def too_close(shared, union, threshold):
        overlap = shared.astype(np.float64) / union
        exactly = (overlap == threshold) & (np.frexp(union)[0] == 0.5)
        assert (exactly | (np.abs(overlap - threshold) > threshold * 2**-20)).all()
        return overlap > threshold

    assert not_passed(suppressing(too_close), valid_variant_checks("non_max_suppression")) == []


def test_suppression_buffer_does_not_tell_the_number_of_picks():
    for check in valid_variant_checks("non_max_suppression"):
        inputs = check.inputs()
        (n, classes, boxes), limit = inputs["scores"].shape, inputs["max_output_boxes_per_class"]
        assert check.out.shape == [n * classes * min(boxes, 0 if limit is None else limit.item()), 3]
