"""What frameworks with tensors of their own share: moving data in and out, and gradients by autodiff."""

from __future__ import annotations

import functools
from contextlib import ExitStack, nullcontext
from math import inf, prod
from typing import Any, Callable, Container

import numpy as np

from opspec.adapters.padding import Ints

Tensor = Any

FLOAT8 = ("float8_e4m3fn", "float8_e5m2")
FLOAT8_CONVERSIONS = tuple(f"{dtype}:{op}" for dtype in FLOAT8 for op in ("cast", "bitcast"))
EPILOGUE = ("residual", "clamp_min", "clamp_max")


def bridged(
    lend: Callable, array: Callable, errors: Callable, *functions: Callable, jit: Callable = lambda f: f
) -> dict[str, Callable]:
    """Operators on NumPy arrays, from functions on a framework's tensors, by name less any leading "_".

    `with lend(operand) as tensor` holds for the call. `array(tensor)` waits for the result and fetches it.
    """

    def bridge(function: Callable) -> Callable:
        @functools.wraps(function)
        def call(**arguments: Any) -> np.ndarray:
            if arguments.get("axes") is not None:  # A tensor in ONNX, and a list everywhere else.
                if arguments["axes"].ndim != 1:
                    raise NotImplementedError("axes are passed as a flat list")
                arguments["axes"] = arguments["axes"].tolist()
            operands = {name: a for name, a in arguments.items() if isinstance(a, np.ndarray)}
            attributes = {name: a for name, a in arguments.items() if name not in operands}
            with ExitStack() as lent:
                tensors = {name: lent.enter_context(lend(a)) for name, a in operands.items()}
                with errors():  # A lazy framework works, and so fails, only when the result is read.
                    return array(jit(functools.partial(function, **attributes))(**tensors))

        return call

    return {function.__name__.lstrip("_"): bridge(function) for function in functions}


def copying(tensor: Callable) -> Callable:
    """`lend` for a framework that works on a copy of its own."""
    return lambda array: nullcontext(tensor(array))


def bias_chw(x: Tensor, bias: Tensor) -> Tensor:
    """No framework here has such an operator: it is their broadcasting addition."""
    return x + bias.reshape((*bias.shape, *[1] * (x.ndim - 2)))


def bias_chw_grad(dy: Tensor) -> Tensor:
    return dy.sum((0, *range(2, dy.ndim)))


def with_epilogue(clip: Callable, *functions: Callable) -> list[Callable]:
    """Each function, followed by the framework's addition and its `clip`, as a model would write them.

    They take **arguments, so the adapter lists their opt-in parameters in OPSPEC_OPT_IN.
    """

    def extend(function: Callable) -> Callable:
        def call(**arguments: Any) -> Tensor:
            residual, low, high = (arguments.pop(name, None) for name in EPILOGUE)
            y = function(**arguments)
            if residual is not None:
                y = y + residual
            if low is None and high is None:
                return y
            # Some frameworks take an absent limit for the largest finite value.
            return clip(y, -inf if low is None else low, inf if high is None else high)

        call.__name__ = function.__name__
        return call

    return [extend(function) for function in functions]


def overflow_mode(to: str, saturate: int, saturating: Container[str]) -> None:
    """No framework here lets the caller choose. Its casts saturate to some float8 dtypes, or to none."""
    if to in FLOAT8 and bool(saturate) != (to in saturating):
        raise NotImplementedError(f"a cast to {to} {'always' if to in saturating else 'never'} saturates")


def for_rank(module: Any, name: str, x: Tensor) -> Callable:
    """The function for x's number of spatial axes, from a name such as "conv{}d"."""
    if not 3 <= x.ndim <= 5:
        raise NotImplementedError("there is a function for each of one, two and three spatial axes")
    return getattr(module, name.format(x.ndim - 2))


def only(axes: Ints) -> int:
    if len(axes) != 1:
        raise NotImplementedError("the framework's call takes exactly one axis")
    return axes[0]


def channels(cols: Tensor, kernel_shape: Ints) -> int:
    """For frameworks that are told the whole shape of col2im's result."""
    return cols.shape[1] // max(prod(kernel_shape), 1)


def gradients(conv: Callable, conv_transpose: Callable, pull_back: Callable) -> tuple[Callable, ...]:
    """`pull_back(f, shape, dy)` is the framework's gradient of the linear function f, at zeros of a shape."""

    def conv_grad_input(dy: Tensor, w: Tensor, x_shape: Ints, **window: Any) -> Tensor:
        return pull_back(lambda x: conv(x, w, None, **window), x_shape, dy)

    def conv_grad_weight(dy: Tensor, x: Tensor, w_shape: Ints, **window: Any) -> Tensor:
        return pull_back(lambda w: conv(x, w, None, **window), w_shape, dy)

    def conv_transpose_grad_input(dy: Tensor, w: Tensor, x_shape: Ints, **window: Any) -> Tensor:
        return pull_back(lambda x: conv_transpose(x, w, None, **window), x_shape, dy)

    def conv_transpose_grad_weight(dy: Tensor, x: Tensor, w_shape: Ints, **window: Any) -> Tensor:
        return pull_back(lambda w: conv_transpose(x, w, None, **window), w_shape, dy)

    return conv_grad_input, conv_grad_weight, conv_transpose_grad_input, conv_transpose_grad_weight
