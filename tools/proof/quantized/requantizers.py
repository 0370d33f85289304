"""Ways in which real kernels requantise. Each takes int64 sums, three float32 scales and the zero point."""

import numpy as np

F = np.float32


def in_float64(sums, left, right, y, zero_point):
    return np.rint(sums * (np.float64(left) * right / y)) + zero_point


def float32_multiplier(sums, left, right, y, zero_point):
    return np.rint(sums.astype(F) * (left * right / y)) + zero_point


def float32_step_by_step(sums, left, right, y, zero_point):
    """The most roundings: a reciprocal, and the zero point and one half added before the floor."""
    return np.floor(sums.astype(F) * left * right * (F(1) / y) + F(zero_point) + F(0.5))


def float32_magic_number(sums, left, right, y, zero_point):
    """Adding 1.5 * 2^23 leaves the rounded value in the low bits."""
    magic = F(3 << 22)
    scaled = np.clip(sums.astype(F) * (left * right / y), F(-1000), F(1000))
    return np.asarray(scaled + magic).view(np.int32) - magic.view(np.int32) + zero_point


def _fixed_point(multiplier):
    """A 31-bit fraction, a left shift and a right shift."""
    fraction, exponent = np.frexp(np.asarray(multiplier, np.float64))
    q = np.floor(fraction * 2**31 + 0.5).astype(np.int64)
    carry = q >> 31
    exponent = exponent + carry
    return q >> carry, np.maximum(exponent, 0), np.maximum(-exponent, 0)


def _doubling_high_product(sums, q, left_shift):
    shifted = sums << left_shift
    assert np.abs(shifted).max(initial=0) < 2**31
    return (shifted * q + (1 << 30)) >> 31


def _twice(sums, multiplier, ties_up):
    """`ties_up` says, from the first rounding's result, where the second sends a tie upward."""
    q, left_shift, right_shift = _fixed_point(multiplier)
    high = _doubling_high_product(sums, q, left_shift)
    half = (1 << right_shift) >> 1
    return (high + half - ((half > 0) & ~np.asarray(ties_up(high)))) >> right_shift


def gemmlowp(sums, left, right, y, zero_point):
    """Two roundings, the second away from zero. TensorFlow Lite and CMSIS-NN do this by default."""
    return _twice(sums, np.float64(left) * right / y, lambda high: high >= 0) + zero_point


def gemmlowp_from_float32(sums, left, right, y, zero_point):
    return _twice(sums, left * right / y, lambda high: high >= 0) + zero_point


def rounding_shift_up(sums, left, right, y, zero_point):
    """Arm's sqrdmulh and then srshl, with no correction for negative ties."""
    return _twice(sums, np.float64(left) * right / y, lambda high: True) + zero_point


def rounding_shift_down(sums, left, right, y, zero_point):
    return _twice(sums, np.float64(left) * right / y, lambda high: False) + zero_point


def single_rounding(sums, left, right, y, zero_point):
    """One 64-bit product and one shift."""
    q, left_shift, right_shift = _fixed_point(np.float64(left) * right / y)
    shift = 31 - left_shift + right_shift
    return ((sums * q + (1 << (shift - 1))) >> shift) + zero_point


REQUANTIZERS = [
    in_float64,
    float32_multiplier,
    float32_step_by_step,
    float32_magic_number,
    gemmlowp,
    gemmlowp_from_float32,
    rounding_shift_up,
    rounding_shift_down,
    single_rounding,
]
