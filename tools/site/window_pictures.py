"""Pictures of windows, groups and columns. Each is drawn from what the reference does to numbered cells."""

import numpy as np

from opspec import reference
from opspec.operators import OPERATORS
from tools.site.svg import BLANK, CELL, COLOURS, MARK, Picture

LEFT, TOP = 68, 38


def draw() -> dict[str, str]:
    return {
        "window-plain": _window("3 taps on 6 cells", 6),
        "window-stride": _window("Stride 2 on 8 cells: the last is unused", 8, strides=[2]),
        "window-pads": _window("Pads [2, 1] on 3 cells", 3, pads=[2, 1]),
        "window-dilation": _window("Dilation 2 on 8 cells", 8, dilations=[2]),
        "window-2d-first": _window_2d((0, 0)),
        "window-2d-last": _window_2d((1, 3)),
        "scatter-overlap": _scatter("Stride 2: overlaps add up", [1, 2, 3], 2),
        "scatter-gaps": _scatter("Stride 3, 2 taps: gaps are 0", [1, 2], 3),
        "scatter-pads": _scatter("Stride 2, pads [1, 1] crop", [1, 2, 3], 2, pads=(1, 1)),
        "scatter-output-padding": _scatter("The same with output_padding 1", [1, 2, 3], 2, (1, 1), 1),
        "groups-two": _groups("4 to 6 channels, in 2 groups", 4, 6, 2),
        "groups-depthwise": _groups("3 to 6 channels, in 3 groups: depthwise", 3, 6, 3),
        "columns-nchw": _columns_nchw(),
        "columns-nhwc": _columns_nhwc(),
    }


def _call(op: str, first: np.ndarray, **arguments: object) -> np.ndarray:
    return getattr(reference, op)(first, **OPERATORS[op].defaults(first.ndim - 2) | arguments)


def _taps(shape: list[int], kernel: list[int], **attrs: list[int]) -> tuple[np.ndarray, np.ndarray]:
    """Two arrays [K, L]: each tap's flat cell in the padded image, and whether it reads the image itself."""
    image, pads = np.ones([1, 1, *shape]), attrs.pop("pads", [0] * 2 * len(shape))
    padded = np.add(shape, np.reshape(pads, (2, -1)).sum(axis=0))
    numbered = np.arange(padded.prod()).reshape(1, 1, *padded)
    real = _call("im2col", image, kernel_shape=kernel, pads=pads, **attrs)[0] == 1
    return _call("im2col", numbered, kernel_shape=kernel, **attrs)[0], real


def _window(title: str, size: int, **attrs: list[int]) -> str:
    picture, (begin, end) = Picture(title), attrs.get("pads", (0, 0))
    picture.note(14, TOP + CELL / 2, "image")
    for at, i in enumerate(range(-begin, size + end)):
        inside = 0 <= i < size
        picture.cell(
            LEFT + at * CELL, TOP, i if inside else "pad", dashed=not inside, size=11 if inside else 9
        )
    cells, real = _taps([size], [3], **attrs)
    for o, under in enumerate(cells.T):
        y = TOP + 8 + (o + 1) * CELL
        picture.note(14, y + CELL / 2, f"o = {o}")
        picture.line(
            LEFT + (under[0] + 0.5) * CELL, y + CELL / 2, LEFT + (under[-1] + 0.5) * CELL, y + CELL / 2
        )
        for t, at in enumerate(under):
            picture.cell(LEFT + at * CELL, y, f"t{t}", COLOURS[t], dashed=not real[t, o])
    return picture.svg(188)


def _window_2d(position: tuple[int, int]) -> str:
    shape, kernel, attrs = [3, 4], [2, 2], {"strides": [2, 1], "pads": [1, 0, 0, 2], "dilations": [1, 2]}
    output = _call("conv", np.ones([1, 1, *shape]), w=np.ones([1, 1, *kernel]), bias=None, **attrs).shape[2:]
    picture = Picture(f"2 by 2 taps at position {list(position)}")
    real_cells = np.pad(np.ones(shape, bool), np.reshape(attrs["pads"], (2, 2)).T)
    under = _taps(shape, kernel, **attrs)[0][:, np.ravel_multi_index(position, output)]
    taps = {at: f"{row},{column}" for at, (row, column) in zip(under, np.ndindex(*kernel))}
    for at, ((row, column), real) in enumerate(np.ndenumerate(real_cells)):
        fill = COLOURS[0] if at in taps else BLANK
        picture.cell(14 + column * CELL, 54 + row * CELL, taps.get(at, ""), fill, dashed=not real)
    for row, column in np.ndindex(output):
        picture.cell(
            208 + column * CELL, 54 + row * CELL, fill=COLOURS[1] if (row, column) == position else BLANK
        )
    picture.note(14, 43, "image, with its padding")
    picture.note(208, 43, "positions")
    for line, (name, value) in enumerate(attrs.items()):
        picture.note(208, 120 + 15 * line, f"{name} {value}")
    return picture.svg(172)


def _scatter(title: str, w: list[int], stride: int, pads: tuple[int, int] = (0, 0), extra: int = 0) -> str:
    def spread(x: np.ndarray, **attrs: object) -> np.ndarray:
        weights = np.array([[w]], float)
        return _call("conv_transpose", x[None, None], w=weights, bias=None, strides=[stride], **attrs)[0, 0]

    picture, x = Picture(title), np.array([1.0, 10, 100])
    y = spread(x, pads=list(pads), output_padding=[extra])
    picture.note(14, 40, f"x = {[int(value) for value in x]}, w = {w}")
    for o, impulse in enumerate(np.diag(x)):
        top = 54 + o * CELL
        picture.note(14, top + CELL / 2, f"x[{o}] · w")
        uncropped = spread(impulse)
        for at in np.flatnonzero(uncropped):
            kept = 0 <= at - pads[0] < len(y)
            picture.cell(
                LEFT + at * 30, top, f"{uncropped[at]:g}", COLOURS[o] if kept else BLANK, not kept, 30
            )
    picture.note(14, 142 + CELL / 2, "y")
    picture.line(LEFT, 137, LEFT + (pads[0] + len(y)) * 30, 137)
    for i, value in enumerate(y):
        added = i >= len(y) - extra
        picture.cell(LEFT + (pads[0] + i) * 30, 142, f"{value:g}", COLOURS[3] if added else BLANK, width=30)
        if added:
            picture.text(LEFT + (pads[0] + i + 1) * 30 + 4, 142 + CELL / 2, "added", "start", colour=MARK)
    return picture.svg(182)


def _groups(title: str, inputs: int, outputs: int, groups: int) -> str:
    picture, per_group = Picture(title), inputs // groups
    w = np.arange(1.0, outputs * per_group + 1).reshape(outputs, per_group, 1)
    # One sample for each input channel, with a 1 in that channel: the output names the weight that it meets.
    met = _call("conv", np.eye(inputs)[:, :, None], w=w, bias=None, groups=groups)[:, :, 0].astype(int)
    for (j, m), weight in np.ndenumerate(met):
        x, y = LEFT + j * 58, 52 + m * CELL
        label = "w[{}, {}]".format(*divmod(weight - 1, per_group)) if weight else ""
        picture.cell(x, y, label, COLOURS[j // per_group] if weight else BLANK, dashed=not weight, width=58)
    for j in range(inputs):
        picture.note(LEFT + (j + 0.5) * 58, 42, f"in {j}", "middle")
    for m in range(outputs):
        picture.note(14, 52 + (m + 0.5) * CELL, f"out {m}")
    return picture.svg(222)


_IMAGE = np.arange(12).reshape(1, 4, 3)  # Four channels, a to d, of three cells.


def _lettered(picture: Picture, x: int, y: int, caption: str, matrix: np.ndarray) -> None:
    picture.note(x, y - 11, caption)
    for (row, column), value in np.ndenumerate(matrix):
        channel, i = divmod(value, _IMAGE.shape[2])
        picture.cell(x + column * CELL, y + row * CELL, f"{'abcd'[channel]}{i}", COLOURS[channel])


def _columns_nchw() -> str:
    picture = Picture('"nchw": 2 taps on channels a to d')
    _lettered(picture, 14, 54, "x: [C, in]", _IMAGE[0])
    _lettered(picture, 160, 54, "cols: [C*K, L], any groups", _call("im2col", _IMAGE, kernel_shape=[2])[0])
    return picture.svg(312)


def _columns_nhwc() -> str:
    picture, image = Picture('"nhwc": the same image and taps'), _IMAGE.swapaxes(1, 2)
    _lettered(picture, 14, 54, "x: [in, C]", image[0])
    for groups, y in ((1, 164), (2, 246)):
        columns = _call("im2col", image, kernel_shape=[2], groups=groups, layout="nhwc")[0]
        _lettered(picture, 14, y, f"cols: [L, C*K], groups {groups}", columns)
    return picture.svg(312)
