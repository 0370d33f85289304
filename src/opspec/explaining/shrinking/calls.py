"""A call that the shrinker can change: an example, and the opt-in attributes that stand for its pads."""

from dataclasses import dataclass, replace
from math import prod
from typing import Any

import numpy as np

from opspec.authoring import filling
from opspec.authoring.epilogues import opted
from opspec.authoring.example_cases import cases_of
from opspec.authoring.examples import FITTED, Example, Quantization, is_short
from opspec.authoring.expected import checks_in
from opspec.authoring.layers import Layer, ranks_of, roles, tensors_of
from opspec.authoring.reading import example_of, has_automatic_pads
from opspec.catalogue.checks import Check
from opspec.catalogue.schema import HALVES
from opspec.operators.auto_pad import conv_pads, transpose_pads
from opspec.operators.groups import SPREADING

CaseData = dict[str, Any]  # As `authoring.dump` takes it.


@dataclass(frozen=True)
class Call:
    """The example has one dtype. Its layer holds the pads that the opt-in attributes work out to."""

    example: Example
    auto_pad: str = "NOTSET"
    output_shape: bool = False

    @property
    def op(self) -> str:
        return self.example.op

    @property
    def layer(self) -> Layer:
        return self.example.layer

    @property
    def has_automatic_pads(self) -> bool:
        return self.auto_pad != "NOTSET" or self.output_shape

    @property
    def opted(self) -> frozenset[str]:
        """The opt-in parameters that it needs. `auto_pad` stands for `output_shape` too."""
        return frozenset(opted(self.example) | ({"auto_pad"} if self.has_automatic_pads else set()))

    @property
    def elements(self) -> int:
        return sum(map(prod, tensors_of(self.op, self.layer).values()))

    @property
    def outputs(self) -> int:
        """An empty result counts as one, as it can be wrong too."""
        return prod(tensors_of(self.op, self.layer)[roles(self.op)[1]]) or 1

    def but(self, **changes: Any) -> "Call":
        return Call(replace(self.example, **changes), self.auto_pad, self.output_shape)


def call_of(check: Check) -> Call | None:
    """For a valid call. None where no example describes it."""
    attrs, given = dict(check.attrs), check.case.inputs
    auto_pad, output_shape = attrs.get("auto_pad", "NOTSET"), attrs.get("output_shape")
    try:
        if has_automatic_pads(check) and (x := given["x"]) and (w := given["w"]):
            window = x.shape[2:], w.shape[2:], attrs["strides"], attrs["pads"], attrs["dilations"]
            if check.op.name in SPREADING:
                attrs["pads"], attrs["output_padding"] = transpose_pads(
                    *window, attrs["output_padding"], auto_pad, output_shape
                )
            else:
                attrs["pads"] = conv_pads(*window, auto_pad)
        return Call(example_of(replace(check, attrs=attrs)), auto_pad, output_shape is not None)
    except ValueError:
        return None


def settled(call: Call) -> Call | None:
    """A changed call, with what follows from the change. None if there is no such call."""
    op, layer = call.op, call.layer
    if layer.rank not in ranks_of(op) or not layer.suits(op):
        return None
    if not layer.residual and "residual" in dict(call.example.views):
        call = call.but(views=tuple(pair for pair in call.example.views if pair[0] != "residual"))
    if call.example.quantization:
        call = _without_vectors_of_one(call, call.example.quantization)
        call = _without_idle_relu(call)
    if call.has_automatic_pads:
        call = call.but(layer=_with_automatic_pads(call))
    if call.example.data == "wide" and call.example.dtypes[0] in HALVES:
        call = call.but(data="real")  # No narrower float exists for integers to be too wide for.
    if call.example.data == "real" and not is_short(op, call.layer):
        return None
    return call if call.layer.suits(op) else None


def _without_vectors_of_one(call: Call, q: Quantization) -> Call:
    """One channel's scale is the tensor's, so it would be no evidence about scales per channel."""
    layer = call.layer
    if (q.per_channel or q.zeros_differ) and layer.groups * layer.cout == 1:
        q = replace(q, per_channel=False, zeros_differ=False)
    if q.per_row and prod(tensors_of(call.op, layer)["x"][:-1]) <= 1:
        q = replace(q, per_row=False)
    return call if q is call.example.quantization else call.but(quantization=q)


def _without_idle_relu(call: Call) -> Call:
    """At the lowest zero point a ReLU changes nothing, so it would be no evidence about clamps."""
    q, (low, high) = call.example.quantization, call.example.clamp
    is_idle = q and low == 0 and q.y_zero == np.iinfo(q.y_dtype).min
    return call.but(clamp=(FITTED, high)) if is_idle else call


def _with_automatic_pads(call: Call) -> Layer:
    layer, rank = call.layer, call.layer.rank
    window = layer.kernel, layer.strides, (0,) * 2 * rank, layer.dilations
    if call.op in SPREADING:
        wanted = layer.image if call.output_shape else None
        pads, extra = transpose_pads(layer.positions, *window, layer.extra, call.auto_pad, wanted)
        return layer.but(begins=tuple(pads[:rank]), ends=tuple(pads[rank:]), extra=tuple(extra))
    pads = conv_pads(layer.image, *window, call.auto_pad)
    return layer.but(begins=tuple(pads[:rank]), ends=tuple(pads[rank:])).over(layer.image)


def stated_attrs(call: Call, attrs: dict[str, Any]) -> dict[str, Any]:
    """The layer's attributes, with the call's opt-in ones in place of its pads."""
    if not call.has_automatic_pads:
        return attrs
    stated = {name: value for name, value in attrs.items() if name != "pads"}
    if call.auto_pad != "NOTSET":
        stated["auto_pad"] = call.auto_pad
    if call.output_shape:
        stated["output_shape"] = list(call.layer.image)
    return stated


def case_of(call: Call) -> CaseData | None:
    """With fresh data. None if the call is too large, or if its dtype cannot hold the result."""
    try:
        filling.require_within_limits(call.op, call.layer)
        (case,) = cases_of(call.example, f"{call.op}/shrinking")
    except (ValueError, OverflowError):
        return None
    attrs = stated_attrs(call, case.get("attrs", {}))
    return case | {"attrs": attrs} if attrs else case


def check_of(op: str, case: CaseData) -> Check:
    (check,) = checks_in(op, case)
    return check
