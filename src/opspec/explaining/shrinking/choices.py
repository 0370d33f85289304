"""What a call has one of a few options for: its types, its opt-in parts and its memory."""

from collections.abc import Callable, Iterator
from functools import partial
from operator import attrgetter
from typing import Any

from opspec.authoring.examples import Quantization
from opspec.authoring.layers import ranks_of, roles, tensors_of
from opspec.catalogue.schema import FLOATS
from opspec.catalogue.tensors import layout
from opspec.explaining.shrinking.calls import Call
from opspec.explaining.shrinking.kinds import Choice, Quantity
from opspec.explaining.shrinking.knobs import AUTO_PADS, BYTES, VIEWS, viewed_roles
from opspec.operators import OPERATORS
from opspec.operators.epilogue import CLAMP_NAMES
from opspec.operators.groups import COLUMNS, MATRIX_PRODUCTS, PRODUCTS, REQUANTIZING, TAKES_BIAS
from opspec.worker import row_major

OTHER_VALUE = "other than 0"
NOT_CONTIGUOUS = "not contiguous"
BY_ROWS, BY_COLUMNS = "stored by rows", "stored by columns"
_ORDERS = ("contiguous", NOT_CONTIGUOUS)


def types(op: str) -> Iterator[Quantity]:
    if op not in PRODUCTS:
        yield Choice("{}", "dtype", lambda call: call.example.dtypes[0], FLOATS)
        return

    def of(tell: Callable[[Quantization], str]) -> Callable[[Call], str]:
        return lambda call: tell(call.example.quantization or Quantization())

    def zero(value: int) -> str:
        return str(value) if value in (0, -128) else OTHER_VALUE

    x, w = roles(op)[0]
    zeros = ("0", "-128", OTHER_VALUE)
    yield Choice(f"{{}} {x}", f"dtype of {x}", lambda call: call.example.dtypes[0], BYTES)
    yield Choice(f"{{}} {w}", f"dtype of {w}", of(lambda q: q.w_dtype), BYTES)
    x_zero = of(lambda q: OTHER_VALUE if q.per_row else zero(q.x_zero))  # Those of the rows differ.
    yield Choice(f"{x}_zero_point {{}}", f"zero point of {x}", x_zero, zeros)
    w_zero = of(lambda q: "different by channel" if q.zeros_differ else OTHER_VALUE if q.w_zero else "0")
    w_zeros = ("0", OTHER_VALUE, "different by channel")
    yield Choice(f"{w}_zero_point {{}}", f"zero point of {w}", w_zero, w_zeros)
    per_channel = of(lambda q: "per channel" if q.per_channel or q.zeros_differ else "per tensor")
    yield Choice(f"{w} quantized {{}}", f"{w} per channel", per_channel, ("per tensor", "per channel"))
    if op in MATRIX_PRODUCTS:
        per_row = of(lambda q: "per row" if q.per_row else "per tensor")
        yield Choice(f"{x} quantized {{}}", f"{x} per row", per_row, ("per tensor", "per row"))
    if op in REQUANTIZING:
        yield Choice("{} y", "dtype of y", of(lambda q: q.y_dtype), BYTES)
        yield Choice(f"y and {x} of {{}}", "dtype of y", _pairing, ("one dtype", "different dtypes"))
        yield Choice("y_zero_point {}", "zero point of y", of(lambda q: zero(q.y_zero)), zeros)


def _pairing(call: Call) -> str:
    q = call.example.quantization
    return "one dtype" if q and q.y_dtype == call.example.dtypes[0] else "different dtypes"


def choices(op: str) -> Iterator[Quantity]:
    def view(role: str, call: Call) -> str:
        return dict(call.example.views).get(role, "dense")

    if op not in MATRIX_PRODUCTS:
        ranks = tuple(f"{rank}-D" for rank in ranks_of(op))
        yield Choice("a {} image", "number of axes", lambda call: f"{call.layer.rank}-D", ranks)
    if op in TAKES_BIAS:
        yield Choice("{} bias", "bias", lambda call: "a" if call.layer.bias else "no", ("a", "no"))
    if op in COLUMNS:
        yield Choice("layout {}", "layout", lambda call: call.layer.layout, ("nchw", "nhwc"))
    for name, role in zip([*roles(op)[0], "out"], viewed_roles(op)):
        if op in MATRIX_PRODUCTS:  # Several views transpose a matrix, and a kernel treats them alike.
            yield Choice(f"{name} {{}}", "memory layout", partial(_lines, role), (BY_ROWS, BY_COLUMNS))
        views = tuple(option or "dense" for option in VIEWS)
        yield Choice(f"{name} {{}}", "memory layout", partial(view, role), views)
        yield Choice(f"{name} {{}}", "memory layout", partial(_order, role), _ORDERS)
    yield from _epilogue(op)
    yield Choice("out filled with {} values", "", lambda call: call.example.fill, ("nan", "finite"))
    data = {"plain": "small integers", "wide": "integers of many bits", "real": "values that use every bit"}
    if op in PRODUCTS:
        data = {"plain": "a small multiplier", "tiny": "a multiplier of 1/2 or more"}
    yield Choice("{}", "", lambda call: data[call.example.data], tuple(data.values()))
    yield Choice("auto_pad {}", "auto_pad", attrgetter("auto_pad"), AUTO_PADS)
    given = ("absent", "given")
    yield Choice("output_shape {}", "output_shape", lambda call: given[call.output_shape], given)


def _epilogue(op: str) -> Iterator[Quantity]:
    def given(side: int, call: Call) -> str:
        return "no" if call.example.clamp[side] is None else "a"

    def lower_limit(call: Call) -> str:
        return zero if call.example.clamp[0] == 0 else f"other than {zero}"

    added, zero = OPERATORS[op].added, "y_zero_point" if op in REQUANTIZING else "0"
    if "residual" in added:
        yield Choice(
            "{} residual", "residual", lambda call: "a" if call.layer.residual else "no", ("a", "no")
        )
        yield Choice("residual {}", "memory layout", partial(_order, "residual"), _ORDERS)
    if "clamp_min" in added:
        for side, name in enumerate(CLAMP_NAMES):
            yield Choice(f"{{}} {name}", name, partial(given, side), ("a", "no"))
        yield Choice("clamp_min {}", "clamp_min", lower_limit, (zero, f"other than {zero}"))


def _order(role: str, call: Call) -> str:
    """On axes of extent 1, a view changes nothing but the strides that are told."""
    view: Any = dict(call.example.views).get(role)
    if view is None:
        return _ORDERS[0]
    shape = tensors_of(call.op, call.layer)[role]
    axes = zip(shape, layout(view, shape)["strides"], row_major(shape))
    return _ORDERS[any(extent > 1 and stride != dense for extent, stride, dense in axes)]


def _lines(role: str, call: Call) -> str:
    view: Any = dict(call.example.views).get(role)
    strides = layout(view, tensors_of(call.op, call.layer)[role]).get("strides", [])
    return BY_COLUMNS if len(strides) > 1 and strides[-2] < strides[-1] else BY_ROWS
