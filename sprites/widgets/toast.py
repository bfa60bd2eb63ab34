"""A notice that floats over any screen for a while, and blocks no key."""

from collections.abc import Callable

from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Point

_SECONDS = 3.0
_SECONDS_PER_CHARACTER = 0.06
_WIDEST = 760


class Toast:
    def __init__(self, now: Callable[[], float]) -> None:
        self.text = ""
        self._now = now
        self._until = 0.0
        self._area = Area()

    def show(self, text: str) -> None:
        self.text = text
        self._until = self._now() + _SECONDS + _SECONDS_PER_CHARACTER * len(text)

    def expire(self) -> bool:
        """Hide the notice if its time is up, and say whether that happened."""
        expired = bool(self.text) and self._now() >= self._until
        if expired:
            self.text = ""
        return expired

    def dismiss_at(self, at: Point) -> bool:
        clicked = bool(self.text) and self._area.collidepoint(at)
        if clicked:
            self.text = ""
        return clicked

    def draw(self, canvas: Canvas) -> None:
        if not self.text:
            return
        width = canvas.text_width(self.text, 16) + 44
        height = 48 if width <= _WIDEST else 72
        self._area = canvas.area.inset(16).take_top(height).middle(min(width, _WIDEST), height)
        canvas.box(self._area, canvas.theme.button, 12)
        canvas.box(self._area, canvas.theme.accent, 12, 2)
        canvas.paragraph(self.text, self._area.inset(18, 6), 16, align="center", middle=True)
