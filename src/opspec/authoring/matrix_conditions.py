"""What a float matrix product is dispatched on, under the names that `conditions.py` gives its features."""

from functools import cache
from math import prod

from opspec.authoring.counts import Conditions, batch_conditions, count_conditions, true_of
from opspec.authoring.examples import Example
from opspec.authoring.layers import tensors_of

_VIEWS = {None: "dense", "offset": "dense but misaligned", "padded-rows": "with padded rows"}


def float_product(example: Example) -> dict[str, Conditions]:
    layer, shapes, views = example.layer, tensors_of(example.op, example.layer), dict(example.views)
    m, k, n = layer.positions[0], layer.cin, layer.cout
    found = {
        "batch": batch_conditions(layer.n * layer.groups),
        "width": _size(m),
        "input channels": _size(k),
        "output channels": _size(n),
        "broadcasting": broadcasting(shapes["x"], shapes["w"]),
        "proportions": _proportions(m, k, n),
    }
    roles = [role for role in shapes if role != "bias"]
    return found | {f"memory of {role}": _memory(views.get(role), shapes[role]) for role in roles}


@cache
def _size(n: int) -> Conditions:
    """A matrix product has tiles of more shapes than a convolution has, and longer blocks."""
    more = {f"{rest} past a multiple of 4": n > 4 and n % 4 == rest for rest in (1, 2, 3)}
    more |= {f"a tail past {block}": n > block and n % block != 0 for block in (6, 16, 32, 64)}
    more |= {"2 to 16": 2 <= n <= 16, "a multiple of 128": n % 128 == 0}
    return count_conditions(n) + true_of(more | {f"over {limit}": n > limit for limit in (512, 1024)})


def _proportions(m: int, k: int, n: int) -> Conditions:
    """Libraries swap or split a product by its shape, and pack or use threads only for a large one."""
    return true_of(
        {
            "M over N": m > n,
            "M under N": m < n,
            "M equal to N": m == n,
            "K equal to N": k == n,
            "K over M and N": k > max(m, n),
            "at most 32,768 products": m * k * n <= 1 << 15,
            "over 32,768 products": m * k * n > 1 << 15,
            "over a million products": m * k * n > 10**6,
        }
    )


def broadcasting(a: list[int], b: list[int]) -> Conditions:
    in_a, in_b = prod(a[:-2]), prod(b[:-2])
    pairs = list(zip(reversed(a[:-2]), reversed(b[:-2])))
    return true_of(
        {
            "two plain matrices": len(a) == len(b) == 2,
            "a vector as a": len(a) == 1,
            "a vector as b": len(b) == 1,
            "a batch axis": max(len(a), len(b)) > 2,
            "two batch axes": max(len(a), len(b)) > 3,
            "factors of different ranks": len(a) != len(b),
            "one b for a batch of a": in_a > 1 and in_b == 1,
            "one a for a batch of b": in_b > 1 and in_a == 1,
            "equal batches of a and b": in_a > 1 and a[:-2] == b[:-2],
            "unequal batches of a and b": min(in_a, in_b) > 1 and a[:-2] != b[:-2],
            "an axis of 1 in a that is broadcast": any(left == 1 < right for left, right in pairs),
            "an axis of 1 in b that is broadcast": any(right == 1 < left for left, right in pairs),
        }
    )


def _memory(view: str | None, shape: list[int]) -> Conditions:
    swapped = view == "transposed-matrices" or (view == "transposed" and len(shape) == 2)
    if swapped and len(shape) > 1:
        return ("transposed",)
    if view == "padded-columns" and len(shape) > 1:
        return ("transposed, with padded columns",)
    return (_VIEWS.get(view, "another view"),)
