"""Made-up bugs: each needs some conditions at once, all true of one drawn layer.

A run reaches a bug if one of its calls meets all those conditions. It may still not catch it.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache

import numpy as np

from opspec import catalogue
from opspec.authoring.conditions import conditions
from opspec.authoring.examples import Example
from opspec.authoring.reading import example_of, has_automatic_pads
from opspec.settings import Selection

ALWAYS = 0  # The number of a condition that every call meets. It pads a bug that has fewer than the others.


class Numbering(dict[tuple[str, str], int]):
    """A number for each pair of a feature and a condition."""

    def __missing__(self, key: tuple[str, str]) -> int:
        return self.setdefault(key, len(self) + 1)

    def of(self, example: Example) -> list[list[int]]:
        return [
            [self[feature, condition] for condition in met] for feature, met in conditions(example).items()
        ]


def made_up(
    examples: Sequence[Example], numbering: Numbering, size: int, each: int, random: np.random.Generator
) -> np.ndarray:
    """`each` bugs from each example: `size` of its features, and for each a condition that it meets.

    If it has an epilogue, that is always one of the features.
    """
    bugs = []
    for example in examples:
        features = numbering.of(example)
        counts = np.array([len(met) for met in features])
        starts, numbers = np.cumsum(counts) - counts, np.concatenate(features).astype(np.int16)
        comes_first = np.array([feature == "epilogue" for feature in conditions(example)])
        picked = np.argsort(random.random((each, len(features))) - comes_first, axis=1)[:, :size]
        bugs.append(numbers[starts[picked] + (random.random(picked.shape) * counts[picked]).astype(int)])
    return np.concatenate(bugs)


def reached(bugs: np.ndarray, calls: Sequence[Example], numbering: Numbering) -> np.ndarray:
    """For each bug, whether some call meets all its conditions."""
    numbers = [[number for met in numbering.of(call) for number in met] for call in calls]
    left = np.arange(len(bugs))
    for start in range(0, len(calls), 64):
        meeting = np.zeros(len(numbering) + 1, np.uint64)  # For each condition, a bit for each of 64 calls.
        for bit, met in enumerate(numbers[start : start + 64]):
            meeting[[ALWAYS, *met]] |= np.uint64(1 << bit)
        left = left[np.bitwise_and.reduce(meeting[bugs[left]], axis=1) == 0]
    found = np.ones(len(bugs), bool)
    found[left] = False
    return found


@cache
def stored_calls(op: str, version: int | None = None, fused: bool = False) -> list[Example]:
    """The valid calls of a default run: those that need no opt-in parameter, or those with an epilogue."""
    calls, selection = [], Selection(catalogue=version)
    for check in catalogue.load(None, [op], exhaustive=False):
        is_full = not check.case.expect.refused and 0 not in check.case.expect.shape
        if (
            is_full
            and catalogue.in_force(check, selection)
            and check.opts_in == fused
            and not has_automatic_pads(check)
        ):
            with suppress(ValueError):  # It has more batch axes than any layer.
                calls.append(example_of(check))
    return calls
