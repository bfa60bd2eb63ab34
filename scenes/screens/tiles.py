"""The buttons of the menu."""

from collections.abc import Callable

from scenes.screens.emblems import draw_mode_emblem
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space, Type
from sprites.render.theme import Color
from sprites.widgets.controls import Button, key_label

_ROOM_FOR_EMBLEM = 130


class Tile(Button):
    """A way to play, with its emblem."""

    def __init__(self, label: str, key: str, action: Callable[[], object], mode: str) -> None:
        super().__init__(label, key, action)
        self._mode = mode

    def draw_face(self, canvas: Canvas, face: Area, color: Color, quiet: Color) -> None:
        cut = Cutter(
            face.inset(
                Space.TIGHT + 2 if canvas.compact else Space.GAP,
                Space.TIGHT if canvas.compact else Space.SNUG + 2,
            )
        )
        side = min(56, cut.rest.h - 34, cut.rest.w * 0.26) if canvas.compact else 56
        head = Cutter(cut.top(side, 2 if canvas.compact else Space.TIGHT))
        if face.w >= _ROOM_FOR_EMBLEM:
            gap = Space.TIGHT if canvas.compact else Space.SNUG
            draw_mode_emblem(canvas, self._mode, head.left(side, gap))
        if canvas.keyboard and not canvas.compact:
            canvas.text(key_label(self.key), head.rest.top(Space.SNUG), Type.KEY, quiet, "right")
        style = Type.SUBHEAD._replace(size=17) if canvas.compact else Type.SUBHEAD
        canvas.paragraph(self.label, head.rest.inset(0, -Space.HAIR), style, color, middle=True)
        canvas.paragraph(
            self.detail,
            cut.rest.inset(0, -2),
            Type.SMALL if canvas.compact else Type.CAPTION,
            quiet,
            middle=True,
        )


class TodayBar(Button):
    """With a dot for each of the last seven days, filled if it kept the streak."""

    week: tuple[bool, ...] = (False,) * 7

    def draw_face(self, canvas: Canvas, face: Area, color: Color, quiet: Color) -> None:
        super().draw_face(canvas, face, color, quiet)
        dots = face.inset(Space.SNUG + (0 if canvas.compact else Space.WIDE), 0).right(7 * 18)
        if canvas.compact:  # beside the label, and clear of the detail
            dots = dots.move(0, -Space.SNUG + 1)
        for kept, place in zip(self.week, dots.columns(7), strict=True):
            canvas.box(
                place.middle(12, 12),
                color if self.primary else canvas.theme.accent,
                6,
                0 if kept else 1.5,
            )
