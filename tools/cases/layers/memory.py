"""Operands and results that are not dense, and results that land on old data."""

from collections.abc import Iterator
from functools import partial

from opspec.authoring.layers import Layer, new_layer, ranks_of, roles, shapes_of, tensors_of
from opspec.catalogue.schema import FLOATS
from opspec.operators.groups import BIASES, CONVS, SCATTERING, TO_WEIGHTS
from tools.cases.choices import in_turn
from tools.cases.layers.filling import Inputs, layer_case
from tools.cases.making import SINGLE, VIEWS, Case, missed_gaps

# The other ranks have every view of out.
_OUT_VIEWS = {1: ("transposed", "stepped", "padded-rows"), 3: ("channels-last", "padded-rows")}
_AMBIGUITIES = {
    "equal-extents": "equal extents",
    "single-cell": "one cell",
    "single-tap": "one tap",
    "single-channel": "one channel",
}


def with_views(views: dict[str, str], inputs: Inputs) -> Inputs:
    return {
        name: {"shape": t["shape"], **({"view": views[name]} if name in views else {}), **t}
        for name, t in inputs.items()
    }


def cases(op: str) -> Iterator[Case]:
    for rank in ranks_of(op):
        yield from _views(op, rank)
        if rank:
            yield from _ambiguous_layouts(op, rank)
            yield from _channel_slices(op, rank)
        if op not in BIASES:
            yield from _shortcuts(op, rank)
        yield from _destinations(op, rank)


def _views(op: str, rank: int) -> Iterator[Case]:
    base = new_layer(rank, (2, 3, 4), 2, begins=(0, 0, 1), n=2, cin=3, cout=2, bias=True)
    shapes = shapes_of(op, base)
    clauses = ["memory.views"]
    for number, (operand, shape) in enumerate(shapes.items()):
        views = (
            [view for view in VIEWS if view != "channels-last" or rank]
            if len(shape) > 1
            else ("stepped", "offset")
        )
        for turn, view in enumerate(views):
            if view == "padded-rows" and rank != 2 and number:
                continue
            layer = base.but(
                layout=in_turn(("nchw", "nhwc"), turn + rank), groups=1 + (number + turn + rank) % 3 // 2
            )
            why = f"{operand} is {view}, and must not be read as dense."
            change = partial(with_views, {operand: view})
            yield layer_case(op, f"memory/{operand}-{view}-{rank}d", layer, why, clauses, change=change)
    view = in_turn(("stepped", "offset", "transposed"), rank)
    why = "Every operand is a view, and none may be read as dense."
    layer, change = base.but(layout="nhwc"), partial(_all_viewed, view)
    yield layer_case(op, f"memory/all-{view}-{rank}d", layer, why, clauses, FLOATS, change=change)


def _all_viewed(view: str, inputs: Inputs) -> Inputs:
    """A vector has few views to choose from, so it is stepped."""
    views = {name: view if len(tensor["shape"]) > 1 else "stepped" for name, tensor in inputs.items()}
    return with_views(views, inputs)


def _channel_slices(op: str, rank: int) -> Iterator[Case]:
    """A vector has no channel axis to slice, so a bias and its gradient are left out."""
    layer = new_layer(rank, (2, 3, 4), 2, begins=(0, 0, 1), n=2, cin=3, cout=2, bias=True)
    for operand in roles(op)[0]:
        name, why = f"memory/{operand}-channel-slice-{rank}d", missed_gaps(operand)
        change = partial(with_views, {operand: "channel-slice"})
        yield layer_case(op, name, layer, why, ["memory.views"], change=change, since=2)
    if roles(op)[1] != "bias":
        name, clauses = f"memory/out-channel-slice-{rank}d", ["memory.views", "memory.bounds"]
        yield layer_case(op, name, layer, missed_gaps("out"), clauses, out={"view": "channel-slice"}, since=2)


def _single_tap(rank: int) -> Layer:
    return new_layer(rank, (2, 3, 2), n=2, cin=4, cout=3)


def _ambiguous_layouts(op: str, rank: int) -> Iterator[Case]:
    clauses = ["memory.views"]
    factors = list(roles(op)[0])
    ambiguous = {
        "equal-extents": new_layer(rank, 3, 3, 1, n=3, cin=3, cout=3),
        "single-cell": new_layer(rank, 1, 3, 1, n=2, cin=4, cout=4),
        "single-tap": _single_tap(rank),
        "single-channel": new_layer(rank, (2, 3, 4), 2, n=2, cout=2),
    }
    choices = [[factor] for factor in factors]
    if len(factors) > 1 and rank == 2:
        choices.append(factors)
    for number, (name, layer) in enumerate(ambiguous.items()):
        if op in BIASES and rank != 2 and number:
            continue
        for turn, operands in enumerate(choices):
            if (
                rank == 2
                or number < 2
                or (rank == 1 and op in TO_WEIGHTS)
                or turn == (number + rank // 2) % len(choices)
            ):
                change = partial(with_views, dict.fromkeys(operands, "channels-last"))
                case_name = f"memory/{name}-{'-and-'.join(operands)}-channels-last-{rank}d"
                laid = layer.but(layout=in_turn(("nhwc", "nchw"), number + rank), bias=True)
                why = f"With {_AMBIGUITIES[name]}, a guess at the layout of {' and '.join(operands)} fails."
                yield layer_case(op, case_name, laid, why, clauses, change=change)
    if op == "col2im":
        layer = new_layer(rank, (1, 1, 4), (1, 1, 2), cin=2)
        why = "cols is square, so a guess at its layout fails."
        change = partial(with_views, {"cols": "channels-last"})
        yield layer_case(op, f"memory/square-cols-{rank}d", layer, why, clauses, change=change)


def _shortcuts(op: str, rank: int) -> Iterator[Case]:
    clauses = ["memory.views"]
    shortcuts = {"1x1": _single_tap(rank), "depthwise": new_layer(rank, (2, 3, 9), 3, 1, groups=4)}
    both = ("stepped", "offset")
    for number, (name, layer) in enumerate(shortcuts.items()):
        views = both if op in CONVS and rank == 2 else [in_turn(both, number + rank // 2)]
        for view in views:
            why = f"The {name} shortcut must not read {view} operands as dense."
            change = partial(_all_viewed, view)
            yield layer_case(op, f"memory/{name}-{view}-{rank}d", layer, why, clauses, change=change)


def _destinations(op: str, rank: int) -> Iterator[Case]:
    layer = new_layer(
        rank, (2, 3, 4), 2, n=2, cin=3, cout=2, bias=True, layout=in_turn(("nchw", "nhwc"), rank)
    )
    views = _OUT_VIEWS.get(rank, VIEWS)
    if len(tensors_of(op, layer)[roles(op)[1]]) < 2:
        views = ("stepped", "offset")
    clauses = ["memory.views", "memory.bounds"]
    for view in views:
        why = f"out is {view}, and must not be written as dense."
        yield layer_case(op, f"memory/out-{view}-{rank}d", layer, why, clauses, out={"view": view})
    why = "What out held, here a large number, must not show."
    gaps = layer.but(strides=3, extra=1, begins=(0, 0, 3), bias=False)
    layers = {"dense": layer} if op in BIASES else {"dense": layer, "with-gaps": gaps}
    for name, dirty in layers.items():
        clauses = ["memory.out"]
        if op in SCATTERING and dirty is gaps:
            clauses.append(f"{op}.uncovered")
        dtypes = FLOATS if rank == 2 and name == "dense" else SINGLE
        full_name = f"memory/finite-out-{name}-{rank}d"
        yield layer_case(op, full_name, dirty, why, clauses, dtypes, out={"fill": "finite"})
    why = "A wide load or store would pass the end of so short a tensor."
    for length in {0: [], 1: [1], 2: [1, 2, 3], 3: [3]}[rank]:
        short = new_layer(rank, (1, 1, length), (1, 1, 2), strides=2)
        full_name = f"memory/length-{length}-{rank}d"
        yield layer_case(op, full_name, short, why, ["memory.bounds", "memory.inputs"])
