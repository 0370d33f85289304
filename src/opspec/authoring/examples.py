"""An example is one call of a layer, all but its values: what the sampler draws, and a case is made from."""

from dataclasses import dataclass
from math import prod
from typing import Final, Literal

from opspec.authoring.layers import Layer, describe, tensors_of, terms
from opspec.catalogue.schema import FLOATS
from opspec.operators.groups import REQUANTIZING

_SHORT_SUM = 32  # Terms. A bound hides more as a sum grows.
_FEW_REALS = 150  # Real values are spelled out, and summed as fractions.
_TYPE_NAMES = {"int8": "s8", "uint8": "u8"}

#: A limit that is chosen to clamp a good share of the results, and to leave most of them alone.
FITTED: Final = "fitted"
Limit = float | Literal["fitted"] | None
Clamp = tuple[Limit, Limit]
NO_CLAMP: Clamp = (None, None)
RELU: Clamp = (0, None)
RELU6: Clamp = (0, 6)


@dataclass(frozen=True)
class Quantization:
    """For a product of integers. In a matrix product, x is `a` and w is `b`."""

    w_dtype: str = "int8"
    y_dtype: str = "int8"
    x_zero: int = 0
    w_zero: int = 0
    y_zero: int = 0
    #: The weights' scale and zero point are vectors, with an entry for each output channel.
    per_channel: bool = False
    #: The entries of that vector of zero points differ.
    zeros_differ: bool = False
    #: In a matrix product, the scale and zero point of `a` are vectors, with an entry for each row.
    per_row: bool = False


@dataclass(frozen=True)
class Example:
    op: str
    layer: Layer
    dtypes: tuple[str, ...] = FLOATS  # For a product of integers, that of x alone.
    #: Pairs of a role, such as "x" or "w", and the view of the operand or result that has it.
    views: tuple[tuple[str, str], ...] = ()
    quantization: Quantization | None = None
    #: "plain" is small integers, or the whole range of 8 bits. "wide" integers use more bits than the next
    #: narrower float has. "real" values are judged by a bound. "tiny" ones make a multiplier of 1/2 or more.
    data: Literal["plain", "wide", "real", "tiny"] = "plain"
    fill: str = "nan"
    seed: int = 0
    #: The least and the greatest result. A quantised limit counts steps from the result's zero point.
    clamp: Clamp = NO_CLAMP


def is_short(op: str, layer: Layer) -> bool:
    """Whether real values can be used."""
    few = all(0 < prod(shape) <= _FEW_REALS for shape in tensors_of(op, layer).values())
    return few and terms(op, layer) <= _SHORT_SUM


def name_of(example: Example) -> str:
    """The layer's name, and then what else is not plain: c8to16-in5x5-k3x3-u8s8u8-z128.0.3-w-stepped."""
    parts = [describe(example.op, example.layer)]
    if q := example.quantization:
        count = 3 if example.op in REQUANTIZING else 2
        parts.append(
            "".join(_TYPE_NAMES[dtype] for dtype in (example.dtypes[0], q.w_dtype, q.y_dtype)[:count])
        )
        parts.append("z" + ".".join(map(str, (q.x_zero, q.w_zero, q.y_zero)[:count])).replace("-", "m"))
        flags = {"per-channel": q.per_channel, "zeros": q.zeros_differ, "per-row": q.per_row}
        parts += [name for name in flags if flags[name]]
    parts += _clamp_words(example.clamp)
    parts += [f"{role}-{view}" for role, view in example.views]
    if example.data != "plain":
        parts.append(example.data)
    return "-".join(parts)


def _clamp_words(clamp: Clamp) -> list[str]:
    if clamp == RELU:
        return ["relu"]
    limits = [(side, limit) for side, limit in zip(("min", "max"), clamp) if limit is not None]
    return [side if limit == FITTED else f"{side}{limit:g}".replace("-", "m") for side, limit in limits]
