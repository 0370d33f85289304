"""Operands and results that are not dense, and results that land on old data."""

from collections.abc import Iterator
from functools import partial

from opspec.authoring.layers import new_layer, ranks_of, roles, shapes_of, tensors_of
from opspec.catalogue.schema import FLOATS
from opspec.operators.groups import BIASES, CONVS, SCATTERING, TO_WEIGHTS
from tools.cases.build import SINGLE, Case, Inputs, in_turn, make

VIEWS = ("transposed", "channels-last", "stepped", "padded-rows", "offset")


def with_views(views: dict[str, str], inputs: Inputs) -> Inputs:
    return {
        name: {"shape": t["shape"], **({"view": views[name]} if name in views else {}), **t}
        for name, t in inputs.items()
    }


def memory(op: str) -> Iterator[Case]:
    for rank in ranks_of(op):
        yield from _views(op, rank)
        yield from _destinations(op, rank)


def _views(op: str, rank: int) -> Iterator[Case]:
    base = new_layer(rank, (2, 3, 4), 2, begins=(0, 0, 1), n=2, cin=3, cout=2, bias=True)
    shapes = shapes_of(op, base)
    why, clauses = ("A view's strides and offset are obeyed.", ["memory.views"])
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
            change = partial(with_views, {operand: view})
            yield make(op, f"memory/{operand}-{view}-{rank}d", layer, why, clauses, change=change)

    def everything(view: str) -> partial:
        return partial(
            with_views, {name: view if len(shape) > 1 else "stepped" for name, shape in shapes.items()}
        )

    view = in_turn(("stepped", "offset", "transposed"), rank)
    yield make(
        op,
        f"memory/all-{view}-{rank}d",
        base.but(layout="nhwc"),
        why,
        clauses,
        FLOATS,
        change=everything(view),
    )
    if not rank:
        return
    why = "These extents fit both layouts, so a guess fails."
    factors = list(roles(op)[0])
    ambiguous = {
        "equal-extents": new_layer(rank, 3, 3, 1, n=3, cin=3, cout=3),
        "single-cell": new_layer(rank, 1, 3, 1, n=2, cin=4, cout=4),
        "single-tap": new_layer(rank, (2, 3, 2), n=2, cin=4, cout=3),
        "single-channel": new_layer(rank, (2, 3, 4), 2, n=2, cout=2),
    }
    for number, (name, layer) in enumerate(ambiguous.items()):
        choices = [[factor] for factor in factors] + [factors] * (len(factors) > 1 and rank == 2)
        for turn, operands in enumerate(choices if op not in BIASES or rank == 2 or not number else []):
            if (
                rank == 2
                or number < 2
                or (rank == 1 and op in TO_WEIGHTS)
                or turn == (number + rank // 2) % len(choices)
            ):
                change = partial(with_views, dict.fromkeys(operands, "channels-last"))
                case_name = f"memory/{name}-{'-and-'.join(operands)}-channels-last-{rank}d"
                layout = in_turn(("nhwc", "nchw"), number + rank)
                yield make(op, case_name, layer.but(layout=layout, bias=True), why, clauses, change=change)
    if op == "col2im":
        layer = new_layer(rank, (1, 1, 4), (1, 1, 2), cin=2)
        change = partial(with_views, {"cols": "channels-last"})
        yield make(op, f"memory/square-cols-{rank}d", layer, why, clauses, change=change)
    if op not in BIASES:
        why = "A shortcut must obey the view too."
        shortcuts = {"1x1": ambiguous["single-tap"], "depthwise": new_layer(rank, (2, 3, 9), 3, 1, groups=4)}
        for number, (name, layer) in enumerate(shortcuts.items()):
            for view in (
                ("stepped", "offset")
                if op in CONVS and rank == 2
                else [in_turn(("stepped", "offset"), number + rank // 2)]
            ):
                yield make(op, f"memory/{name}-{view}-{rank}d", layer, why, clauses, change=everything(view))


def _destinations(op: str, rank: int) -> Iterator[Case]:
    layer = new_layer(
        rank, (2, 3, 4), 2, n=2, cin=3, cout=2, bias=True, layout=in_turn(("nchw", "nhwc"), rank)
    )
    flat = len(tensors_of(op, layer)[roles(op)[1]]) < 2
    why = "The strides of out are obeyed."
    for view in (
        ("stepped", "offset")
        if flat
        else VIEWS
        if rank in (0, 2)
        else VIEWS[rank // 2 : 4 : 2] + VIEWS[3:4] * (rank == 1)
    ):
        yield make(
            op,
            f"memory/out-{view}-{rank}d",
            layer,
            why,
            ["memory.views", "memory.bounds"],
            out={"view": view},
        )
    why = "What out held, here a large number, must not show."
    gaps = layer.but(strides=3, extra=1, begins=(0, 0, 3), bias=False)
    for name, dirty in (
        {"dense": layer, "with-gaps": gaps}.items() if op not in BIASES else [("dense", layer)]
    ):
        clauses = ["memory.out", *[f"{op}.uncovered"] * (op in SCATTERING and dirty is gaps)]
        dtypes = FLOATS if rank == 2 and name == "dense" else SINGLE
        yield make(
            op, f"memory/finite-out-{name}-{rank}d", dirty, why, clauses, dtypes, out={"fill": "finite"}
        )
    why = "A wide load or store would pass the end of so short a tensor."
    for length in (1, 2, 3) if rank == 2 else [rank] * bool(rank):
        short = new_layer(rank, (1, 1, length), (1, 1, 2), strides=2)
        yield make(op, f"memory/length-{length}-{rank}d", short, why, ["memory.bounds", "memory.inputs"])
