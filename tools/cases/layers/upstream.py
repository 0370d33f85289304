"""The scenarios of the pull requests in seeds/."""

from collections.abc import Iterator

from opspec.authoring.layers import new_layer
from opspec.catalogue.schema import FLOATS
from opspec.operators.groups import BIASES, SLIDING, TRANSPOSED
from tools.cases.layers.filling import layer_case
from tools.cases.making import Case


def cases(op: str) -> Iterator[Case]:
    if op in BIASES:
        why = (
            "The vector loop behind pytorch#7738 leaks into the next plane at 1 to 3, and starts at 33 to 36."
        )
        for plane in (1, 2, 3, 4, 32, 33, 34, 35, 36, 37):
            full_name = f"upstream/plane-of-{plane}"
            yield layer_case(op, full_name, new_layer(2, (1, plane), n=2, cin=5), why, ["memory.bounds"])
    elif op in SLIDING:
        why = "A shape from PyTorch's tests at the time of pytorch#1703."
        for layer in (
            new_layer(2, 1, (3, 2), n=2, cin=3, cout=4, bias=True).over((7, 5)),
            new_layer(2, 1, 3, 1, n=2, cin=3, cout=2, strides=2, dilations=2, bias=True).over(8),
            new_layer(2, 1, (3, 2), n=2, groups=2, cin=2, cout=3, bias=True).over((6, 5)),
            new_layer(1, 1, 5, 2, cin=4, cout=4, bias=True),
        ):
            yield layer_case(op, "upstream/", layer, why, (), FLOATS)
    elif op in TRANSPOSED:
        why = "The shapes of Paddle#5603, with signed data that is not constant."
        for stride, pad in ((1, 0), (1, 1), (2, 1)):
            layer = new_layer(3, 5, 3, pad, n=2, cin=3, cout=6, strides=stride)
            yield layer_case(op, "upstream/", layer, why, (), ("float32", "float64"))
    else:
        why = "The groups argument of pytorch#10623, with four different pads."
        for layout in ("nchw", "nhwc"):
            layer = new_layer(2, 1, (3, 2), begins=(0, 1), ends=(2, 3), groups=2, cin=3, layout=layout)
            layer = layer.over((7, 8))
            yield layer_case(op, "upstream/", layer, why, (), FLOATS)
