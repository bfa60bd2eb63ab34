"""The crates to come, on a rack that reads like a page. One that is too long for it scrolls."""

from collections.abc import Callable, Container
from math import ceil
from typing import NamedTuple

from game.language import _
from sprites.render.canvas import Canvas, kept
from sprites.render.layout import Area, Point
from sprites.render.roles import Node
from sprites.render.scales import Space, Type
from sprites.twofiftysix.crates import Crate, draw_crate, draw_glow, narrowest_crate
from sprites.twofiftysix.signs import draw_chevron
from sprites.widgets.inputs import Press, Wheel
from sprites.widgets.scrolling import Scroll
from sprites.widgets.widget import Widget

_DESKTOP_PITCHES, _PHONE_PITCHES = (68, 58, 50, 44), (56, 48, 42, 37, 33)
_GAP, _MARGIN, _POINTER, _GUTTER = 5, 6, 8, 30
_LEAST_COLUMNS = 5
_NUMBERS_SHARE = 0.68


class _Grid(NamedTuple):
    across: float
    down: float
    columns: int
    rows: int
    scrolls: bool = False

    @property
    def size(self) -> Point:
        width = self.columns * self.across - _GAP + 2 * _MARGIN + _POINTER + _GUTTER * self.scrolls
        return width, max(Space.CONTROL, self.rows * self.down - _GAP + 2 * _MARGIN)


class Queue(Widget):
    takes_focus = False
    takes_drags = True

    def __init__(self, crate: Callable[[int], Crate], longest: int, largest: int) -> None:
        """It is sized for its `longest` run and its `largest` crate, so nothing jumps in play."""
        super().__init__()
        self._crate, self._longest, self._largest = crate, max(_LEAST_COLUMNS, longest), largest
        self._values: tuple[int, ...] = ()
        self._grid = _Grid(1, 1, 1, 1)
        self._grip = (0.0, 0)
        """Where a press began, and which row was first then."""
        self._to_reveal: int | None = None
        self._lit: Container[int] | None = None
        self.scroll = Scroll(0, upright=True)
        self.slide: Callable[[], float] = lambda: 0
        """From 1 to 0, as the crates move up one place. It is asked only as they are drawn."""
        self.break_before: int | None = None
        """The place of the first crate of another hour."""

    def show(self, values: tuple[int, ...]) -> None:
        self._values, self.scroll.first = values, 0

    def light(self, places: frozenset[int] | None) -> None:
        """Dim all the others, and bring these into view."""
        self._lit, self._to_reveal = places, min(places) if places else None

    def fit(self, canvas: Canvas, width: float, most: float) -> Point:
        """Choose the largest crates that show the whole deal, and give the rack's size."""
        for pitch in _PHONE_PITCHES if canvas.compact else _DESKTOP_PITCHES:
            self._grid = self._grid_of(pitch, width)
            if self._grid.size[1] <= max(Space.CONTROL, most):
                return self._grid.size
        rows = max(1, int((most + _GAP - 2 * _MARGIN) // pitch))
        self._grid = self._grid_of(pitch, width - _GUTTER)._replace(rows=rows, scrolls=True)
        return self._grid.size

    def _grid_of(self, pitch: float, width: float) -> _Grid:
        room = width + _GAP - 2 * _MARGIN - _POINTER
        wanted = max(pitch, narrowest_crate(self._largest) / _NUMBERS_SHARE + _GAP)
        columns = max(_LEAST_COLUMNS, min(self._longest, int(room // wanted)))
        across = min(room / columns, wanted * 1.25)
        return _Grid(across, pitch, columns, ceil(self._longest / columns))

    def place(self, area: Area) -> None:
        grid, self.area = self._grid, area
        self.scroll.total = ceil(len(self._values) / grid.columns)
        self.scroll.fit(grid.rows, area.inset(Space.HAIR, _MARGIN).right(3))
        if self._to_reveal is not None:
            self.scroll.move(self._to_reveal // grid.columns - self.scroll.first)
            self._to_reveal = None

    def place_of(self, index: int) -> Area:
        grid = self._grid
        row, column = divmod(index, grid.columns)
        size = (grid.across - _GAP, grid.down - _GAP)
        top = self.area.centre[1] - (grid.rows * grid.down - _GAP) / 2
        corner = Area(self.area.x + _MARGIN + _POINTER, top, *size)
        return corner.move(column * grid.across, (row - self.scroll.first) * grid.down)

    # Scrolling

    def turn_page(self, pages: int) -> None:
        self.scroll.move(pages * self.scroll.shown)

    def on_press(self, press: Press) -> None:
        super().on_press(press)
        self._grip = press.at[1], self.scroll.first

    def on_drag(self, at: Point) -> None:
        rows = round((self._grip[0] - at[1]) / self._grid.down)
        self.scroll.move(self._grip[1] + rows - self.scroll.first)

    def on_click(self, at: Point) -> None:
        """On to the next page, and from the last back to the first."""
        if self.scroll.first == self._grip[1] and abs(at[1] - self._grip[0]) < Space.GAP:
            self.turn_page(1 if self._below else -self.scroll.total)

    def on_wheel(self, wheel: Wheel) -> None:
        self.scroll.move(wheel.down)

    @property
    def _below(self) -> int:
        return max(0, len(self._values) - self.scroll.visible.stop * self._grid.columns)

    # Drawing

    def describe(self) -> Node:
        crates = ", ".join(map(str, self._values))
        return self.node(
            "group", _("Next: {crates}", crates=crates) if crates else _("No crates are left.")
        )

    def draw(self, canvas: Canvas) -> None:
        theme, columns = canvas.theme, self._grid.columns
        self._draw_rack(canvas)
        if not self._values:
            return
        in_view = range(len(self._values))[
            self.scroll.first * columns : self.scroll.visible.stop * columns
        ]
        for first in in_view[::columns]:
            self._draw_row(canvas, range(first, min(first + columns, in_view.stop)))
        for index in in_view:
            if index in (self._lit or ()):
                draw_glow(canvas, self.place_of(index).inset(1), theme.ping)
            if index == self.break_before:
                canvas.box(self.place_of(index).inset(0, -3).left(3).move(-4, 0), theme.accent, 1)
        if not self.scroll.first:
            pointer = self.place_of(0).left(_POINTER).move(-_POINTER - 2, 0)
            canvas.vector(f'<path d="M0 0L8 7L0 14Z" fill="{theme.accent}"/>', pointer, (8, 14))
        if self.scroll.needed:
            self._draw_gutter(canvas)

    def _draw_rack(self, canvas: Canvas) -> None:
        canvas.box(self.area, canvas.theme.panel, 10)
        canvas.box(self.area, canvas.theme.steel, 10, 1.5)
        for row in self.scroll.visible if self._values else ():
            shelf = self.place_of(row * self._grid.columns).bottom(2).move(0, 2)
            length = self._grid.columns * self._grid.across - _GAP
            canvas.box(shelf.left(length), canvas.theme.steel, 0)

    def _draw_row(self, canvas: Canvas, row: range) -> None:
        if (slide := self.slide()) > 0.1:  # its last crate is still on the way from the row below
            row = row[: self._grid.columns - 1]
        crates = tuple(
            crate if self._lit is None or index in self._lit else crate.dimmed
            for index in row
            for crate in [self._crate(self._values[index])]
        )
        first = len(canvas.marks)
        _draw_crates(canvas, crates, self.place_of(row.start), self._grid.across)
        canvas.marks[first:] = canvas.shifted(canvas.marks[first:], self._grid.across * slide, 0)

    def _draw_gutter(self, canvas: Canvas) -> None:
        """How many more there are, or the way back."""
        gutter = self.area.right(_GUTTER + _MARGIN).left(_GUTTER).middle(_GUTTER, 34)
        self.scroll.draw(canvas)
        if self._below:
            canvas.text(f"+{self._below}", gutter.top(16), Type.SMALL, align="center")
        draw_chevron(canvas, gutter.bottom(18), canvas.theme.text, up=not self._below)


@kept
def _draw_crates(canvas: Canvas, crates: tuple[Crate, ...], first: Area, pitch: float) -> None:
    for column, crate in enumerate(crates):
        draw_crate(canvas, crate, first.move(column * pitch, 0))
