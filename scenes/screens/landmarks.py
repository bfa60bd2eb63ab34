"""What can be pressed on a sea map: its ports, and the open sea."""

from collections.abc import Callable
from math import cos, sin, tau

from game.language import _
from scenes.screens.port import Port
from sprites.harbour.sea_chart import inks_of
from sprites.render.canvas import ROUND_PEN, Align, Canvas
from sprites.render.layout import Area, Cutter, Point
from sprites.render.scales import Space, Type
from sprites.widgets.controls import Button
from sprites.widgets.widget import RADIUS

_ANCHOR = "M50 36V72M40 45H60M32 57Q35 72 50 72T68 57M50 36A4 4 0 1 1 50.1 36"
_RIM = 44


class PortMark(Button):
    """An anchor in a ring that fills as its puzzles are solved, and its name on the land behind."""

    def __init__(self, port: Port, key: str, action: Callable[[], object], *, here: bool) -> None:
        stars = _("Stars: {tally}", tally=port.tally)
        super().__init__(_(port.chapter.name), key, action, detail=stars)
        self._port, self._here = port, here
        self.at: Point = (0, 0)
        """Where the anchor is, at one end of its area."""

    def draw(self, canvas: Canvas) -> None:
        side = 34 if canvas.compact else 46
        mark, words = Area(0, 0, side, side).at(self.at), Cutter(self.area)
        across, down = (at - middle for at, middle in zip(self.at, self.area.centre, strict=True))
        align: Align = "center" if abs(down) > abs(across) else "right" if across > 0 else "left"
        seaward = {"right": words.right, "left": words.left}.get(align)
        (seaward or (words.bottom if down > 0 else words.top))(side + 2)
        if self.pointer:
            canvas.box(self.area, self.lit(canvas, inks_of(canvas.theme).land), RADIUS)
        self._draw_name(canvas, words.rest, align)
        self._draw_anchor(canvas, mark)
        self.draw_focus(canvas)

    def _draw_name(self, canvas: Canvas, area: Area, align: Align) -> None:
        theme, style = canvas.theme, Type.SUBHEAD._replace(size=15 if canvas.compact else 19)
        tally, small = f"★ {self._port.tally}", Type.SMALL if canvas.compact else Type.CAPTION
        room, whole = area.w - 4, self.label.split()
        while max(canvas.text_width(word, style) for word in whole) > room and style.size > 12:
            style = style._replace(size=style.size - 1)
        if len(name := canvas.lines(self.label, room, style)) > 1 and area.h < 56:
            name = (self.label,)
        widths = [canvas.text_width(tally, small), *(canvas.text_width(n, style) for n in name)]
        width, pitch = min(area.w, max(widths) + 6), style.size + 3
        ends = {"left": area.left(width), "right": area.right(width)}
        plate = ends.get(align, area).middle(width, len(name) * pitch + small.size + 6)
        canvas.box(plate, inks_of(theme).land, 8)  # so that no coast runs through the name
        lines = Cutter(plate.inset(2, 1))
        for line in name:
            canvas.text(line, lines.top(pitch), style, align=align)
        begun = any(self._port.stars.values())
        canvas.text(tally, lines.rest, small, theme.accent if begun else theme.quiet, align)

    def _draw_anchor(self, canvas: Canvas, area: Area) -> None:
        theme, stars = canvas.theme, self._port.stars.values()
        fill, ink = (theme.action, theme.ink) if self._here else (theme.panel, theme.text)

        def at(puzzles: float) -> str:
            turn = tau * puzzles / len(stars)
            return f"{50 + _RIM * sin(turn):.1f} {50 - _RIM * cos(turn):.1f}"

        ring = "".join(
            f'<path d="M{at(n + 0.1)}A{_RIM} {_RIM} 0 0 1 {at(n + 0.9)}" fill="none" '
            f'stroke="{theme.accent if won else theme.disabled}" '
            f'stroke-width="{10 if won else 3}"/>'
            for n, won in enumerate(stars)
        )
        canvas.vector(
            f'<circle cx="50" cy="50" r="50" fill="{theme.panel}"/>{ring}'
            f'<circle cx="50" cy="50" r="34" fill="{fill}"/>'
            f'<path d="{_ANCHOR}" {ROUND_PEN} stroke="{ink}" stroke-width="5.5"/>',
            area,
        )


class OpenSeaMark(Button):
    """Lettered like a chart's cartouche."""

    def draw(self, canvas: Canvas) -> None:
        theme, inks = canvas.theme, inks_of(canvas.theme)
        canvas.box(self.area, self.lit(canvas, theme.panel), 6)
        canvas.box(self.area, inks.coast, 6, 1.5)
        lines = Cutter(self.area.middle(self.area.w - Space.TIGHT, 36 if canvas.compact else 44))
        canvas.text(self.detail, lines.bottom(16), Type.SMALL, theme.quiet, "center")
        style = Type.SUBHEAD._replace(size=15) if canvas.compact else Type.SUBHEAD
        canvas.text(self.label, lines.rest, style, align="center")
        self.draw_focus(canvas)
