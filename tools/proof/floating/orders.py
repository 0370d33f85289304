"""Ways to add up the last axis. Every partial sum is rounded to the terms' own type."""

import numpy as np


def serial(terms):
    return np.add.accumulate(terms, axis=-1)[..., -1]


def backwards(terms):
    return serial(terms[..., ::-1])


def _in_rows(terms, width):
    filler = np.zeros((*terms.shape[:-1], -terms.shape[-1] % width), terms.dtype)
    return np.concatenate([terms, filler], -1).reshape(*terms.shape[:-1], -(-terms.shape[-1] // width), width)


def pairwise(terms):
    while terms.shape[-1] > 1:
        pairs = _in_rows(terms, 2)
        terms = pairs[..., 0] + pairs[..., 1]
    return terms[..., 0]


def lanes(terms):
    """Eight running sums, as in a vector register, joined at the end."""
    return pairwise(serial(_in_rows(terms, 8).swapaxes(-1, -2)))


def split(terms):
    """Two halves summed apart, as by two threads."""
    return serial(serial(_in_rows(terms, -(-terms.shape[-1] // 2))))


def by_value(terms):
    """All negative terms first: the partial sums get as large as any order can make them."""
    return serial(np.sort(terms.astype(np.float64), axis=-1).astype(terms.dtype))
