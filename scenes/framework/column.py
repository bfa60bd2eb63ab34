"""A screen's scrolling, for a phone on which its content is longer than the picture."""

from collections.abc import Iterator
from contextlib import contextmanager

from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter, Point
from sprites.render.marks import Mark
from sprites.render.scales import Space

_WIDEST = 540
_ENDLESS = 100_000


class Column:
    def __init__(self) -> None:
        self.offset = 0.0
        self.overflow = 0.0
        """How far it can scroll. It is 0 for a screen that was not laid out in it."""
        self._view = self._head = self._foot = Area()
        """What scrolls is seen in the first, and passes under the other two."""
        self._staying: list[Mark] = []

    def begin(self, canvas: Canvas, within: Area | None = None, widest: float = _WIDEST) -> Cutter:
        """Cut the content from the top of this, and then call `end`.

        What is above and below `within` stays in place.
        """
        whole, window = canvas.area.inset(Space.SNUG - 2, Space.TIGHT), canvas.window
        area = within or whole
        self._view = area.middle(min(area.w, widest), area.h)
        if area.y > whole.y + Space.TIGHT:
            self._head = window.top(area.y - Space.HAIR)
        if area.y2 < whole.y2 - Space.TIGHT:
            self._foot = window.bottom(window.y2 - area.y2 - Space.TIGHT)
        return Cutter(self._view.top(_ENDLESS).move(0, -self.offset))

    def end(self, cut: Cutter) -> None:
        self.overflow = max(0, cut.rest.y + self.offset - self._view.y2)

    def forget(self) -> None:
        self.overflow, self._head, self._foot = 0, Area(), Area()

    def covers(self, at: Point) -> bool:
        """Whether what scrolls is hidden here, under a strip that stays in place."""
        return self._head.holds(at) or self._foot.holds(at)

    def scroll_to(self, offset: float) -> bool:
        """Says whether it moved."""
        before, self.offset = self.offset, max(0, min(self.overflow, offset))
        return self.offset != before

    def reveal(self, area: Area) -> bool:
        down = max(0, area.y2 + Space.GAP - self._view.y2)
        return self.scroll_to(self.offset + min(down, area.y - Space.WIDE - self._view.y))

    @contextmanager
    def staying(self, canvas: Canvas) -> Iterator[None]:
        """What is drawn inside is read out in its turn, but painted over what scrolls."""
        first = len(canvas.marks)
        yield
        if self.overflow:
            self._staying, canvas.marks[first:] = canvas.marks[first:], []

    def draw(self, canvas: Canvas) -> None:
        if not self.overflow:
            return
        view, theme = self._view, canvas.theme
        if self.offset:
            canvas.box(self._head, theme.background, 0)
        canvas.box(self._foot, theme.background, 0)
        canvas.marks += self._staying
        length = view.h * view.h / (view.h + self.overflow)
        start = (view.h - length) * self.offset / self.overflow
        canvas.box(Area(view.x2 + 5, view.y + start, 3, length), theme.disabled, 2)
