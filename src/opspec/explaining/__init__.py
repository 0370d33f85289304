"""What failures have to say beyond their first wrong element. Each line is a fact that was checked."""

import contextlib

import numpy as np

from opspec.catalogue.checks import Check
from opspec.explaining import element, features, matching
from opspec.judging.judge import expected, wrong_cells
from opspec.judging.result import Result

# The reference may reject a user's own case, or be unable to follow it. That must not cost the report.
_best_effort = contextlib.suppress(Exception)


@np.errstate(all="ignore")
def about_operator(failed: list[Result], passed: list[Check]) -> list[str]:
    lines: list[str] = []
    passed = [check for check in passed if not check.case.expect.refused]
    valid = [result for result in failed if not result.check.case.expect.refused]
    unexcused = [result for result in valid if not result.cleared_by]
    # The failures that an allowance would clear often have a cause of their own.
    groups = {len(unexcused): (unexcused, "of the failures that no allowance clears, ")}
    groups[len(valid)] = (valid, "of the failures on valid arguments, " if len(valid) < len(failed) else "")
    for explain in (_matching_faults, _shared_features):
        for size in sorted(groups.keys() - {0}, reverse=True):
            with _best_effort:
                if line := explain(*groups[size], passed):
                    lines.append(line)
                    break
    return lines


def _matching_faults(failed: list[Result], scope: str, passed: list[Check]) -> str:
    names = matching.matches(failed, passed)
    # Where many faults fit, the evidence singles out none.
    return f"matches: {'; or '.join(names)}" if 0 < len(names) <= 3 else ""


def _shared_features(failed: list[Result], scope: str, passed: list[Check]) -> str:
    found = features.shared([result.check for result in failed], passed)
    return scope + found if found else ""


@np.errstate(all="ignore")
def about_failure(result: Result) -> list[str]:
    check, got, mismatch = result.check, result.got, result.mismatch
    lines: list[str] = []
    with _best_effort:
        if got is None or mismatch is None:
            return []
        want = expected(check)
        wrong = wrong_cells(check, got, want)
        at = mismatch.at
        # Under an allowance the message may name a later element, and the map would mark excused cells.
        if np.count_nonzero(wrong) != mismatch.count:
            return []
        lines += element.cell_map(wrong, at)
        if check.op.comparison.of_sums and matching.is_small(check, 1000):
            lines[:0] = element.sum_of_terms(check, at, float(want[at]))
    return lines
