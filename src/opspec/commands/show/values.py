"""A check's inputs and expected result as text, for `opspec show` and for the site."""

from math import prod

import numpy as np

from opspec.catalogue.checks import Check
from opspec.catalogue.tensors import bits_of, from_patterns
from opspec.judging import judge
from opspec.operators import Operator

SMALL_RESULT = 256  # A case with at most this many results is small.
# The most elements of a tensor that is shown whole. Of a larger one, the first few are shown.
WHOLE_IN_SMALL_CASE = 1024
WHOLE_IN_LARGE_CASE = 64
FIRST_FEW = 16
_PLANES_WIDTH = 64
_ROW_WIDTH = 96
_COSTLY_CONVERSION = 1 << 20


def of_case(checks: list[Check]) -> dict[str, list[str]]:
    """Each text, with the dtypes that share it. Most cases have the same values in all their dtypes."""
    texts: dict[str, list[str]] = {}
    for check in checks:
        texts.setdefault(of_check(check), []).append(check.dtype)
    return texts


def of_check(check: Check) -> str:
    expect = check.case.expect
    small = prod(expect.shape or []) <= SMALL_RESULT
    whole = WHOLE_IN_SMALL_CASE if small else WHOLE_IN_LARGE_CASE
    if converts(check.op) and not expect.refused:
        return _conversion(check, whole)

    tensors = {name: array for name, array in check.inputs().items() if array is not None}
    dtypes = {name: array.dtype.name for name, array in tensors.items()}
    if not expect.refused:
        # Under a bound, the result is held as float64 whatever its dtype.
        tensors["result"], dtypes["result"] = judge.expected(check), check.result_dtype
    if "bound" in check.parsed:
        tensors["bound on the error"] = check.parsed["bound"]
    mixed = set(dtypes.values()) != {check.dtype}

    blocks = []
    for name, array in tensors.items():
        dtype = f"{dtypes[name]} " if mixed and name in dtypes else ""
        title = f"{name}: {dtype}{list(array.shape)}"
        if array.size > whole:
            title, array = f"{title}, the first {FIRST_FEW} of {array.size:,}", array.ravel()[:FIRST_FEW]
        blocks.append(titled(title, array, nan_bits=not check.op.comparison.any_nan))
    if expect.refused:
        blocks.append("result: none, as the call must be refused")
    return "\n\n".join(blocks)


def converts(op: Operator) -> bool:
    """Whether it takes one tensor to another dtype, element by element."""
    return op.comparison.elementwise and any(attribute.kind == "dtype" for attribute in op.attributes)


def titled(title: str, array: np.ndarray, nan_bits: bool = False) -> str:
    """With `nan_bits`, a NaN is followed by its bit pattern."""
    words = decimals(array)
    if nan_bits and "nan" in words:
        words = [f"nan:{bits}" if word == "nan" else word for word, bits in zip(words, hexadecimals(array))]
    if array.ndim == 0:
        return f"{title}  {words[0]}"
    return "\n".join([title, *_planes(words, array.shape)]) if words else f"{title}  empty"


@np.errstate(invalid="ignore")  # Widening a signalling NaN.
def decimals(array: np.ndarray) -> list[str]:
    flat = array.ravel()
    if array.dtype.kind in "biu":
        return [str(value).lower() for value in flat.tolist()]
    # Nine digits identify any float32. Its shortest decimal would hide that it is not, say, exactly 0.1.
    write = repr if array.itemsize == 8 else "{:.9g}".format
    return [write(value).removesuffix(".0") for value in flat.astype(np.float64).tolist()]


def hexadecimals(array: np.ndarray) -> list[str]:
    return [f"{bits:0{2 * array.itemsize}X}" for bits in bits_of(array).ravel().tolist()]


def with_bits(array: np.ndarray) -> list[str]:
    """A line for each element: its bit pattern, then its value."""
    return [f"  {bits}  {value}" for bits, value in zip(hexadecimals(array), decimals(array))]


def _conversion(check: Check, whole: int) -> str:
    """Each input beside its result."""
    name = check.op.operands[0].name
    shape = check.case.expect.shape or []
    source, result = _first_conversions(check, name)
    titles = [f"{name}: {source.dtype} {shape}", f"result: {check.result_dtype} {shape}"]
    if prod(shape) > whole:
        source, result = source.ravel()[:FIRST_FEW], result.ravel()[:FIRST_FEW]
        titles[1] += f", the first {FIRST_FEW} of {prod(shape):,}"
    left, right = [titles[0], *with_bits(source)], [titles[1], *with_bits(result)]
    width = max(map(len, left)) + 4
    return "\n".join(before.ljust(width) + after for before, after in zip(left, right))


def _first_conversions(check: Check, name: str) -> tuple[np.ndarray, np.ndarray]:
    """The input and the result. Of a sweep over millions of patterns, only the start is worked out."""
    tensor = check.case.inputs[name]
    if tensor and tensor.patterns and prod(tensor.shape) > _COSTLY_CONVERSION:
        start = from_patterns(tensor.patterns, [FIRST_FEW], tensor.dtype or check.dtype)
        return start, check.op.reference(**{name: start}, **check.attrs)
    return np.asarray(check.inputs()[name]), judge.expected(check)


def _planes(words: list[str], shape: tuple[int, ...]) -> list[str]:
    """The last two axes as matrices, side by side, each under its index."""
    if shape[-2:] == (1, 1):  # Matrices of one cell would be mostly indices.
        shape = shape[:-2] or (1,)
    *leading, height, length = shape if len(shape) > 1 else (1, *shape)
    word_width = max(map(len, words))
    padded = [word.rjust(word_width) for word in words]
    rows = [" ".join(padded[at : at + length]) for at in range(0, len(padded), length)]
    planes = []
    for number, index in enumerate(np.ndindex(*leading)):
        plane = [str(list(index))] if prod(leading) > 1 else []
        for row in rows[number * height : (number + 1) * height]:
            plane += _fold(row, word_width + 1)
        planes.append(plane)
    width = max(len(line) for plane in planes for line in plane) + 4
    fit = max(_PLANES_WIDTH // width, 1)
    return [
        "  " + "".join(line.ljust(width) for line in lines).rstrip()
        for at in range(0, len(planes), fit)
        for lines in zip(*planes[at : at + fit])
    ]


def _fold(row: str, column_width: int) -> list[str]:
    """A long row goes on in further lines, which are indented."""
    step = _ROW_WIDTH // column_width * column_width
    first, *rest = (row[at : at + step].rstrip() for at in range(0, len(row), step))
    return [first, *(f"  {line}" for line in rest)]
