"""A notice at the foot of a screen, clear of its title and figures. It blocks no key."""

from collections.abc import Callable

from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Point
from sprites.render.scales import Space, Type

_SECONDS = 3.0
_SECONDS_PER_CHARACTER = 0.06
_WIDEST = 720


class Toast:
    def __init__(self, now: Callable[[], float]) -> None:
        self.text = ""
        self._now = now
        self.until = 0.0
        self._area = Area()

    def show(self, text: object) -> None:
        self.text = str(text)
        self.until = self._now() + _SECONDS + _SECONDS_PER_CHARACTER * len(self.text)

    def hide(self) -> None:
        self.text = ""

    def expire(self) -> bool:
        """Hide the notice if its time is up, and say whether that happened."""
        if expired := bool(self.text) and self._now() >= self.until:
            self.hide()
        return expired

    def covers(self, at: Point) -> bool:
        return bool(self.text) and self._area.holds(at)

    def draw(self, canvas: Canvas) -> None:
        if not self.text:
            return
        room = canvas.area.inset(Space.WIDE + (0 if canvas.compact else Space.GAP), Space.WIDE)
        width = min(_WIDEST, room.w, canvas.text_width(self.text, Type.BODY) + Space.HAIR)
        usual, least = (
            canvas.paragraph_height(self.text, width, s) for s in (Type.BODY, Type.SMALL)
        )
        most = max(least, (8 if canvas.tall else 5) * Space.LINE)
        height = min(usual, most, room.h - Space.CONTROL)
        # On a phone the foot of the screen is all buttons.
        if canvas.compact:
            words = room.top(height).move(0, Space.CONTROL).middle(width, height)
        else:
            words = room.bottom(height).left(width)
        self._area = words.inset(-Space.GAP, -Space.SNUG)
        canvas.box(self._area, canvas.theme.button)
        canvas.box(self._area, canvas.theme.accent, line=2)
        canvas.paragraph(self.text, words, middle=True)
