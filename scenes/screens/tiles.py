"""The buttons of the menu."""

from collections.abc import Callable

from scenes.screens.emblems import draw_mode_emblem
from sprites.render.canvas import Align, Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space, Type
from sprites.render.theme import Color
from sprites.widgets.controls import Button, key_label

_LARGEST_EMBLEM = 64
_ROOM_FOR_EMBLEM = 160
_NARROW = 280
_DOT = 18


class Tile(Button):
    """A way to play, with a line about it and, where there is room, its mode's emblem."""

    calling = False
    """Whether something behind it waits for the player."""

    def __init__(self, label: str, key: str, action: Callable[[], object], mode: str = "") -> None:
        super().__init__(label, key, action)
        self._mode = mode

    def draw_face(self, canvas: Canvas, face: Area, color: Color, quiet: Color) -> None:
        margin = Space.TIGHT if canvas.compact else Space.SNUG + 2
        cut = Cutter(face.inset(margin, 1))
        if canvas.keyboard and not canvas.compact:
            key = canvas.text(key_label(self.key), cut.rest, Type.KEY, quiet, "right")
            cut.right(key, Space.HAIR)
        pictured = bool(self._mode) and face.w >= _ROOM_FOR_EMBLEM
        if pictured:
            side = min(_LARGEST_EMBLEM, face.h - 2 * margin, face.w * 0.25)
            draw_mode_emblem(canvas, self._mode, cut.left(side, margin).middle(side, side))
        align: Align = "center" if canvas.compact and not pictured else "left"
        large = Type.LABEL if canvas.compact and not self._mode else Type.SUBHEAD
        room, small = cut.rest.h - Space.LINE, Type.CAPTION
        if canvas.compact and (
            face.w < _NARROW or canvas.text_width(self.detail, small) > cut.rest.w
        ):
            small = Type.SMALL
        detail = min(room, canvas.paragraph_height(self.detail, cut.rest.w, small))
        words = Cutter(cut.rest.middle(cut.rest.w, min(cut.rest.h, large.size + 6 + detail)))
        canvas.paragraph(self.detail, words.bottom(detail), small, quiet, align)
        canvas.text(self.label, words.rest, large, color, align)
        if self.calling:
            badge = face.top(_DOT).right(_DOT).move(4, -4)
            canvas.box(badge, canvas.theme.background, _DOT)
            canvas.box(badge.inset(3), canvas.theme.ping, _DOT)


class TodayBar(Button):
    """With a dot for each of the last seven days, filled if it kept the streak."""

    week: tuple[bool, ...] = (False,) * 7

    def draw_face(self, canvas: Canvas, face: Area, color: Color, quiet: Color) -> None:
        cut = Cutter(face.inset(Space.SNUG + 2, 0))
        if canvas.keyboard and not canvas.compact:
            canvas.text(key_label(self.key), cut.right(Space.WIDE), Type.KEY, quiet, "right")
        lines = cut.rest.middle(cut.rest.w, 2 * Space.LINE + 2)
        head = Cutter(lines.top(Space.LINE + 2))
        dots = head.right(len(self.week) * (13 if canvas.compact else 22), Space.TIGHT)
        canvas.text(self.label, head.rest, Type.SUBHEAD, color)
        canvas.text(self.detail, lines.bottom(Space.LINE - 2), Type.CAPTION, quiet)
        place = dots if canvas.compact else dots.middle(dots.w, 0)._replace(y=face.centre[1])
        draw_days(canvas, place, self.week, color if self.primary else canvas.theme.accent)


def draw_days(canvas: Canvas, area: Area, kept: tuple[bool, ...], color: Color) -> None:
    side = area.w / len(kept) * 0.7
    for filled, place in zip(kept, area.columns(len(kept)), strict=True):
        canvas.box(place.middle(side, side), color, side, 0 if filled else 1.5)
