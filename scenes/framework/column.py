"""A screen's scrolling, for a phone on which its content is longer than the picture."""

from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space

_WIDEST = 540
_ENDLESS = 100_000


class Column:
    def __init__(self) -> None:
        self.offset = 0.0
        self.overflow = 0.0
        """How far it can scroll. It is 0 for a screen that was not laid out in it."""
        self.foot = Area()
        """A strip that stays in place, over what scrolls."""
        self._view = Area()

    def begin(self, canvas: Canvas, foot: float = 0) -> Cutter:
        """Cut the content from the top of this, and then call `end`."""
        area = canvas.area.inset(Space.SNUG - 2, Space.TIGHT)
        self._view = area.middle(min(area.w, _WIDEST), area.h)
        if foot:
            self.foot, self._view = (
                self._view.bottom(foot),
                self._view.top(area.h - foot - Space.GAP),
            )
        return Cutter(self._view.top(_ENDLESS).move(0, -self.offset))

    def end(self, cut: Cutter) -> None:
        self.overflow = max(0, cut.rest.y + self.offset - self._view.y2)

    def forget(self) -> None:
        self.overflow, self.foot = 0, Area()

    def scroll_to(self, offset: float) -> bool:
        """Says whether it moved."""
        before, self.offset = self.offset, max(0, min(self.overflow, offset))
        return self.offset != before

    def reveal(self, area: Area) -> bool:
        down = max(0, area.y2 + Space.GAP - self._view.y2)
        return self.scroll_to(self.offset + min(down, area.y - Space.WIDE - self._view.y))

    def draw(self, canvas: Canvas) -> None:
        if not self.overflow:
            return
        view = self._view
        if self.foot.h:
            canvas.box(
                canvas.window.bottom(canvas.window.y2 - self.foot.y + Space.TIGHT),
                canvas.theme.background,
                0,
            )
        length = view.h * view.h / (view.h + self.overflow)
        start = (view.h - length) * self.offset / self.overflow
        canvas.box(Area(view.x2 + 4, view.y + start, 3, length), canvas.theme.disabled, 2)
