"""The conditions of `conditions.py`, in words that read well after "all 12 failures have"."""

from collections.abc import Iterator

from opspec.authoring.conditions import conditions
from opspec.authoring.examples import Example
from opspec.operators.groups import BIASES, MATRIX_PRODUCTS

# A feature that is not here reads as its name, and then its condition.
_PHRASES = {
    "input channels": "input channels per group {}",
    "output channels": "output channels per group {}",
    "width": "positions in a row {}",
    "kernel": "a kernel {}",
    "image": "an image {}",
    "shortcut": "the form ({})",
    "data": "{} values",
    "spatial axes": "{} spatial axes",
    "weights": "{} weights",
    "result": "a result {}",
    "epilogue": "{}",
    "clamp": "a clamp {}",
    "broadcasting": "{}",
    "proportions": "{}",
}
_WORDS = {
    ("batch", "at least 2"): "batch > 1",
    ("groups", "several"): "groups > 1",
    ("groups", "1"): "one group",
    ("groups", "several, not depthwise"): "groups > 1 (not depthwise)",
    ("groups", "depthwise"): "depthwise groups",
    ("groups", "depthwise with a multiplier"): "depthwise groups with a multiplier",
    ("bias", "given"): "a bias",
    ("bias", "absent"): "no bias",
    ("spatial axes", "1"): "1 spatial axis",
    ("dilations", "1"): "no dilation",
    ("dilations", "over 1"): "dilation > 1",
    ("strides", "over 1"): "stride > 1",
    ("pads", "none"): "no padding",
    ("pads", "some"): "padding",
    ("remainder", "none"): "no cells past the last window",
    ("remainder", "some"): "cells past the last window",
    ("kernel", "a line"): "a kernel that is a line",
    ("kernel", "a row"): "a kernel that is a row",
    ("kernel", "oblong"): "an oblong kernel",
    ("kernel", "even"): "an even kernel extent",
    ("image", "one row"): "an image of one row",
    ("image", "low"): "an image of 2 to 7 rows",
    ("image", "8 to 32 rows"): "an image of 8 to 32 rows",
    ("image", "square"): "a square image",
}
_IN_A_MATRIX_PRODUCT = {"width": "M", "input channels": "K", "output channels": "N"}
_IN_A_MATRIX_PRODUCT |= {"memory of x": "memory of a", "memory of w": "memory of b"}

# A bug may also need that a condition is not met. These are those whose opposite is not in the list.
_COUNTS = ("channels", "input channels", "output channels", "width", "M", "K", "N")
_NOT_OF_A_COUNT = {"1": "over 1", "under 8": "at least 8"}
_NOT_OF_A_COUNT |= {f"a multiple of {block}": f"no multiple of {block}" for block in (4, 8, 16)}
_OPPOSITES = {
    ("kernel", "1 on every axis"): "a kernel of several taps",
    ("spatial axes", "1"): "a number of spatial axes other than 1",
    ("image", "one row"): "an image of several rows",
}


def in_words(feature: str, condition: str) -> str:
    if feature.startswith("memory of "):
        return f"{feature.removeprefix('memory of ')} {condition.replace('another view', 'a strided view')}"
    return _WORDS.get((feature, condition)) or _PHRASES.get(feature, f"{feature} {{}}").format(condition)


def met_in_words(example: Example) -> Iterator[str]:
    """The conditions that an example meets, and then the opposites of some that it does not."""
    met = conditions(example)
    if example.op in BIASES:  # They have neither groups nor a second kind of channel.
        met["channels"] = met.pop("input channels")
    if example.op in MATRIX_PRODUCTS:
        met = {_IN_A_MATRIX_PRODUCT.get(feature, feature): names for feature, names in met.items()}
    for feature, names in met.items():
        yield from (in_words(feature, name) for name in names)
    for feature, names in met.items():
        if feature in _COUNTS:
            yield from (
                in_words(feature, text) for name, text in _NOT_OF_A_COUNT.items() if name not in names
            )
        if feature.startswith("memory of ") and "dense" not in names:
            yield in_words(feature, "as a view")
    for (feature, name), words in _OPPOSITES.items():
        if feature in met and name not in met[feature]:
            yield words
