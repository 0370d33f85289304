"""Pictures of the narrow types: their bit fields, and where the reference's cast sends nearby values."""

import ml_dtypes
import numpy as np

from opspec import reference
from opspec.catalogue.tensors import bits_of
from tools.site.svg import CELL, COLOURS, GREY, INK, MARK, WIDTH, Picture


def draw() -> dict[str, str]:
    return {
        "bits": _bits(),
        "rounding-float16": _rounding("To float16: ties go to even", "float16", 2048, 2),
        "rounding-bfloat16": _rounding("To bfloat16: ties go to even", "bfloat16", 256, 2),
        "rounding-overflow": _rounding("To float16: infinity from 65520", "float16", 65440, 32),
        "rounding-float8": _rounding("To float8_e4m3fn: NaN past 464", "float8_e4m3fn", 384, 32),
    }


def _bits() -> str:
    picture, bit = Picture("0.1 in three types", 2 * WIDTH + 8), 20
    for row, dtype in enumerate(("float32", "bfloat16", "float16")):
        info, value, y = ml_dtypes.finfo(dtype), reference.cast(np.array(0.1), dtype), 60 + row * 58
        fields = [1] + [0] * info.nexp + [2] * info.nmant
        summary = f"{dtype}: sign, {info.nexp} exponent bits, {info.nmant} fraction bits: {float(value):.9g}"
        picture.text(14, y - 13, summary, "start", size=15)
        for at, (digit, field) in enumerate(zip(f"{int(bits_of(value)):0{info.bits}b}", fields)):
            picture.cell(14 + at * bit, y, digit, COLOURS[field], width=bit, size=15)
    return picture.svg(216)


def _rounding(title: str, dtype: str, first: int, step: int) -> str:
    """Four neighbours of the target, `step` apart, and the quarter steps between them."""

    def place(value: float) -> float:
        return 42 + 82 * np.fmin((value - first) / step, 3)  # Infinity or NaN takes the last place.

    picture, values = Picture(title), first + step * np.arange(13) / 4
    picture.line(24, 62, WIDTH - 24, 62)
    for quarter, (value, rounded) in enumerate(zip(values, reference.cast(values, dtype))):
        tie, x = quarter % 4 == 2, place(float(rounded))
        picture.line(place(value), 62, x, 104, MARK if tie else GREY, 2 if tie else 0.8)
        picture.dot(place(value), 62, MARK if tie else INK)
        if quarter % 2 == 0:
            picture.text(place(value), 47, f"{value:g}", size=10, colour=MARK if tie else GREY)
        if quarter % 4 == 0:
            bits = int(bits_of(rounded))
            picture.cell(x - 27, 103, f"{float(rounded):g}", COLOURS[bits % 2], width=54)
            picture.note(
                x, 113 + CELL, f"{bits:0{2 * rounded.itemsize}X}, {'odd' if bits % 2 else 'even'}", "middle"
            )
    return picture.svg(158)
