"""A small canvas for the pictures. They are drawn light; the stylesheet inverts them for the dark theme."""

from html import escape

CELL = 26
WIDTH = 330  # Two pictures fit side by side on a desktop, and one fits a phone unscaled.
COLOURS = ("#b5d4f7", "#fbd5a0", "#b4e3c2", "#e6c4ee")
BLANK, INK, GREY, MARK = "#ffffff", "#1c2430", "#626c7a", "#c2410c"


class Picture:
    def __init__(self, title: str, width: int = WIDTH) -> None:
        self.title, self.width = title, width
        self.parts: list[str] = []
        self.text(14, 19, title, anchor="start", size=13, bold=True)

    def text(
        self, x: float, y: float, text: object, anchor="middle", size=11, colour=INK, bold=False
    ) -> None:
        """`y` is the middle of the line."""
        style = f'font-size="{size}" text-anchor="{anchor}" fill="{colour}"'
        if bold:
            style += ' font-weight="600"'
        self.parts.append(f'<text x="{x:g}" y="{y + 0.35 * size:g}" {style}>{escape(str(text))}</text>')

    def note(self, x: float, y: float, text: object, anchor="start") -> None:
        self.text(x, y, text, anchor, colour=GREY)

    def cell(
        self, x: float, y: float, text: object = "", fill=BLANK, dashed=False, width=CELL, size=11
    ) -> None:
        """A dashed cell is one that the tensor does not have."""
        line = f'stroke="{GREY}" stroke-width="0.7"'
        if dashed:
            line += ' stroke-dasharray="3 2"'
        box = f'x="{x + 1:g}" y="{y + 1:g}" width="{width - 2}" height="{CELL - 2}" rx="3"'
        self.parts.append(f'<rect {box} fill="{"none" if dashed and fill == BLANK else fill}" {line}/>')
        if text != "":
            self.text(x + width / 2, y + CELL / 2, text, size=size, colour=GREY if dashed else INK)

    def line(self, x1: float, y1: float, x2: float, y2: float, colour=GREY, width=1.0) -> None:
        ends = f'x1="{x1:g}" y1="{y1:g}" x2="{x2:g}" y2="{y2:g}"'
        self.parts.append(f'<line {ends} stroke="{colour}" stroke-width="{width:g}"/>')

    def dot(self, x: float, y: float, colour: str) -> None:
        self.parts.append(f'<circle cx="{x:g}" cy="{y:g}" r="3" fill="{colour}"/>')

    def svg(self, height: int) -> str:
        size = f'width="{self.width}" height="{height}"'
        head = [
            f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {self.width} {height}" '
            'font-family="system-ui, sans-serif">',
            f"<title>{escape(self.title)}</title>",
            f'<rect {size} rx="8" fill="#f4f6f9"/>',
        ]
        return "\n".join([*head, *self.parts, "</svg>\n"])
