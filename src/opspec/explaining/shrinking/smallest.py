"""From a failing call to the simplest one that fails in the same way.

A call that passes is cheap, and one that fails may cost a restart. So the boldest steps are tried first.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import combinations
from typing import Any

from opspec.authoring.examples import NO_CLAMP, Quantization
from opspec.authoring.matrix_forms import USUAL
from opspec.explaining.shrinking.calls import Call, settled
from opspec.explaining.shrinking.knobs import knobs

_SPARE_ELEMENTS = 20_000  # Dropping a feature may make a tensor larger, as dropping groups does.
# What a bold step makes plain at once. Parts that often matter together lie side by side.
_PARTS: tuple[dict[str, Any], ...] = (
    {"n": 1},
    {"groups": 1},
    {"cin": 1},
    {"cout": 1},
    {"positions": 1},
    {"kernel": 1},
    {"begins": 0, "ends": 0},
    {"strides": 1, "extra": 0},
    {"dilations": 1},
    {"bias": False, "layout": "nchw", "residual": False, "form": USUAL},
)


def complexity(call: Call) -> tuple[int, int, int]:
    """A call with fewer features is simpler, and after that a smaller one."""
    example, layer = call.example, call.layer
    features = [
        call.auto_pad != "NOTSET",
        call.output_shape,
        example.data != "plain",
        example.dtypes[0] not in ("float32", "int8"),
        example.fill != "nan",
        *example.views,
        layer.n == 0,
        layer.groups > 1,
        layer.bias,
        layer.residual,
        layer.form != USUAL,
        *(limit is not None for limit in example.clamp),
        layer.layout != "nchw",
        max(layer.strides, default=1) > 1,
        max(layer.dilations, default=1) > 1,
        any(layer.begins + layer.ends),
    ]
    if example.quantization:
        plain = vars(Quantization())
        features += [value != plain[name] for name, value in vars(example.quantization).items()]
    window = layer.kernel + layer.strides + layer.dilations + layer.begins + layer.ends + layer.extra
    return sum(map(bool, features)), call.elements, sum(window) + layer.groups + layer.rank


def smallest(call: Call, fails: Callable[[Call], bool]) -> Call:
    """Each call for which `fails` is true is taken, so the last of them is the one returned."""

    def simplest_failing(candidates: Iterable[Call]) -> Call:
        now, most = complexity(call), 2 * call.elements + _SPARE_ELEMENTS
        simpler = [c for c in dict.fromkeys(candidates) if complexity(c) < now and c.elements <= most]
        return next(filter(fails, sorted(simpler, key=complexity)), call)

    for kept in (1, 2):
        call = simplest_failing(_all_plain_but(call, kept))
    for run in (4, 2, 1):
        for start in range(0, len(_PARTS), run):
            call = simplest_failing(_made_plain(call, _PARTS[start : start + run]))
    before = None
    while call != before:
        before, turnable = call, knobs(call, call.opted)
        for name in list(turnable):
            while name in turnable and (simpler := simplest_failing(turnable[name].calls())) != call:
                call, turnable = simpler, knobs(simpler, simpler.opted)
    return call


def _all_plain_but(call: Call, most_kept: int) -> Iterator[Call]:
    dense = call.but(views=(), fill="nan")
    unadorned = replace(dense, auto_pad="NOTSET", output_shape=False).but(clamp=NO_CLAMP)
    if call.example.quantization is None:
        unadorned = unadorned.but(dtypes=("float32",), data="plain")
    for count in range(most_kept + 1):
        for parts in combinations(_PARTS, len(_PARTS) - count):
            for start in (unadorned, call) if most_kept == 1 else (call,):
                yield from _made_plain(start, parts)


def _made_plain(call: Call, parts: Iterable[dict[str, Any]]) -> Iterator[Call]:
    layer = call.layer.but(**{name: value for part in parts for name, value in part.items()})
    if min(layer.image, default=1) < 1:
        layer = layer.over(tuple(max(extent, 1) for extent in layer.image))
    if plain := settled(call.but(layer=layer)):
        yield plain
