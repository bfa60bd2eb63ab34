"""A sea with its axes and cursor. A large one zooms, and pans a cell at a time."""

import math
from collections.abc import Callable, Iterable
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from game.battleship.grid import Cell, grid_of
from sprites.battleship.cells import DEPTHS, SEA, Look, cell_picture, draw_ring_cell, in_words
from sprites.render.canvas import Canvas, kept
from sprites.render.layout import Area, Point
from sprites.render.marks import Group, Mark
from sprites.render.roles import Node
from sprites.render.scales import Space, Style, Type
from sprites.render.theme import Color
from sprites.widgets.inputs import ARROWS, SLIP, Key, Press, Wheel
from sprites.widgets.scrolling import Scroll
from sprites.widgets.widget import Widget

_READABLE, _ZOOMED = 20, 22
"""In points: the least side of a cell that no finger picks, and its side once the sea pans."""
_SURE_TO_TOUCH = 36
_LARGEST_CELL = 108
_AXIS = 24
_BAR = 7
BAR_ROOM = 2 * _BAR
_RIM = 5
_BRACKETS = "M4 28V4H28M72 4H96V28M96 72V96H72M28 96H4V72"


class Fit(Enum):
    """What a board does when its whole sea would have cells that are too small."""

    PAN = auto()
    WHOLE = auto()
    """It is shown whole all the same, as a picture."""
    FOLLOW = auto()
    """Nothing can press it, so it has no bars, and keeps to the cell that it points to."""


class Board(Widget):
    takes_drags = True

    def __init__(self, size: int, on_pick: Callable[[Cell, bool], object]) -> None:
        """`on_pick` is given the cell, and whether it was picked with the mouse."""
        super().__init__()
        self.size = size
        self.axes = True
        self._touch: tuple[int, int] | None = None
        """The first column and row in view when a finger went down. None for the mouse."""
        self._aimed: Cell | None = None
        self._rim, self._has_bars = _RIM, True
        self.cursor: Cell | None = None
        self.across, self.down = Scroll(size, upright=False), Scroll(size, upright=True)
        self.cells_area = Area()
        self.pitch = 1.0
        self._on_pick = on_pick
        self.look: Callable[[Cell], Look] = lambda _: SEA
        """Give it a new function whenever its answers change: only then are they asked for."""
        self._dragged: Scroll | None = None
        self._pressed_on: Cell | None = None
        self._pressed_at = (0.0, 0.0)
        self.on_drop: Callable[[Cell], object] | None = None
        """Given the cell where the mouse's drag ends, once the one where it began is picked."""
        self.on_aim: Callable[[Cell], object] = lambda cell: None
        """Given a small cell that a second touch would pick."""
        self._revealed = Cell(0, 0)

    def place(self, area: Area, canvas: Canvas, fit: Fit = Fit.PAN) -> None:
        axis = _AXIS if self.axes else 0
        self._rim, self._has_bars = 2 if canvas.compact else _RIM, fit is Fit.PAN
        room = Area(area.x + axis, area.y + axis, area.w - axis, area.h - axis).inset(self._rim)
        # A whole number of pixels, so that every gap between cells is the same.
        pixels = max(1, int(min(min(room[2:]) / self.size, _LARGEST_CELL) * canvas.scale + 1e-3))
        by_finger = canvas.compact and fit is Fit.PAN
        smallest, zoomed = (Space.CELL,) * 2 if by_finger else (_READABLE, _ZOOMED)
        if pixels < int(smallest * canvas.density) and fit is not Fit.WHOLE:
            pixels = round(max(zoomed * canvas.density, 18 * canvas.scale))
            room = self._less_bars(room, self.size * pixels / canvas.scale)
        self.pitch, self._points = pixels / canvas.scale, pixels / canvas.density
        columns, rows = (max(1, min(self.size, int(side / self.pitch + 1e-3))) for side in room[2:])
        cells = room.middle(columns * self.pitch, rows * self.pitch)
        left, top = (round(edge * canvas.scale) / canvas.scale for edge in cells[:2])
        cells = cells._replace(x=left, y=top)
        resized = (columns, rows) != (self.across.shown, self.down.shown)
        self.area, self.cells_area = area, cells
        self.across.fit(columns, Area(cells.x, cells.y2 + _BAR, cells.w, _BAR))
        self.down.fit(rows, Area(cells.x2 + _BAR, cells.y, _BAR, cells.h))
        if resized:
            self.reveal(self.cursor or self._revealed)

    def _less_bars(self, room: Area, whole: float) -> Area:
        """A bar takes room only along a way that the sea pans."""
        bar = BAR_ROOM * self._has_bars
        down = room.h < whole or (room.w < whole and room.h - bar < whole)
        across = room.w - bar * down < whole
        return Area(room.x, room.y, room.w - bar * down, room.h - bar * across)

    def reveal(self, cell: Cell) -> None:
        self._revealed = cell
        self.across.reveal(cell.x, 2)
        self.down.reveal(cell.y, 2)

    def point_to(self, cell: Cell) -> None:
        self.cursor = self._aimed = cell
        if not self.shows(cell):
            self.reveal(cell)

    @property
    def pans(self) -> bool:
        return self.across.needed or self.down.needed

    @property
    def cells_in_focus(self) -> list[Cell]:
        """The one under the mouse, and then the one under the cursor."""
        return [cell for cell in (self.cell_at(self.pointer), self.cursor) if cell]

    def shows(self, cell: Cell) -> bool:
        return cell.x in self.across.visible and cell.y in self.down.visible

    def cell_area(self, cell: Cell) -> Area:
        x = self.cells_area.x + (cell.x - self.across.first) * self.pitch
        y = self.cells_area.y + (cell.y - self.down.first) * self.pitch
        return Area(x, y, self.pitch, self.pitch)

    def cell_at(self, at: Point | None) -> Cell | None:
        if at is None:
            return None
        x, y = ((at[axis] - self.cells_area[axis]) // self.pitch for axis in (0, 1))
        cell = Cell(self.across.first + int(x), self.down.first + int(y))
        return cell if self.shows(cell) else None

    def describe(self) -> Node:
        def cell_node(cell: Cell) -> Node:
            name, focused = (
                f"{cell}, {in_words(self.look(cell))}",
                self.focused and cell == self.cursor,
            )
            return Node("gridcell", name, self.cell_area(cell), focused=focused)

        rows = (
            tuple(cell_node(Cell(x, y)) for x in self.across.visible) for y in self.down.visible
        )
        nodes = (Node("row", "", row[0].area._replace(w=self.cells_area.w), row) for row in rows)
        return self.node("grid", self.name, nodes)._replace(
            focused=self.focused and not self.cursor
        )

    def focus_on(self, at: Point) -> None:
        self.cursor = self.cursor and (self.cell_at(at) or self.cursor)

    def on_key(self, key: Key) -> bool:
        if self.cursor and key.name in ("enter", "space"):
            self.point_to(self.cursor)
            self._on_pick(self.cursor, False)
            return True
        if key.name not in ARROWS:
            return False
        x, y = (step * (5 if key.shift else 1) for step in ARROWS[key.name])
        if self.cursor:
            last = self.size - 1
            self.cursor = Cell(
                max(0, min(last, self.cursor.x + x)), max(0, min(last, self.cursor.y + y))
            )
            self.reveal(self.cursor)
        else:
            self.on_wheel(Wheel(x, y))
        return True

    def on_press(self, press: Press) -> None:
        self._pressed_at = at = press.at
        self._pressed_on = self.cell_at(at)
        self._dragged = next((bar for bar in (self.across, self.down) if bar.grabs(at)), None)
        self._touch = (self.across.first, self.down.first) if press.touch else None
        self.on_drag(at)

    def on_drag(self, at: Point) -> None:
        if self._dragged:
            self._dragged.drag(at)
        elif self._touch and self.pans and math.dist(at, self._pressed_at) > self.pitch / 2:
            (x, y), (column, row) = self._pressed_at, self._touch
            self.across.move(column + round((x - at[0]) / self.pitch) - self.across.first)
            self.down.move(row + round((y - at[1]) / self.pitch) - self.down.first)
            self._pressed_on = None

    def on_release(self, at: Point) -> None:
        first = self._pressed_on
        if self._dragged or not first or not (cell := self.cell_at(at)):
            return
        if cell == first or math.dist(at, self._pressed_at) < SLIP:
            if self._touch:
                self._touched(first)
            else:
                self._on_pick(first, True)
        elif self.on_drop and not self._touch:
            self._on_pick(first, True)
            self.on_drop(cell)

    def _touched(self, cell: Cell) -> None:
        """A finger hides a small cell, so the first touch only aims."""
        if self._points < _SURE_TO_TOUCH and self.cursor and not self.cursor == cell == self._aimed:
            self.cursor = self._aimed = cell
            self.on_aim(cell)
        else:
            self._on_pick(cell, True)

    def on_wheel(self, wheel: Wheel) -> None:
        self.across.move(3 * wheel.across)
        self.down.move(3 * wheel.down)

    def light(
        self, canvas: Canvas, cells: Iterable[Cell], color: Color, opacity: float = 1
    ) -> None:
        for cell in cells:
            if self.shows(cell):
                draw_ring_cell(canvas, self.cell_area(cell), color, opacity)

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        viewport = _Viewport(self.size, self.across.visible, self.down.visible, self.cells_area)
        _draw_cells(canvas, viewport, self.look, self._rim)
        if self._has_bars:
            self.across.draw(canvas)
            self.down.draw(canvas)
        _draw_more_signs(canvas, viewport)
        if self.axes:
            _draw_axes(canvas, viewport)
        if self.focused and not self.cursor:
            canvas.box(self.cells_area.inset(-_RIM), theme.text, 2 * _RIM, 2)

    def draw_cursor(self, canvas: Canvas) -> None:
        """It is drawn last, over whatever has lit the cells."""
        theme = canvas.theme
        if hovered := self.cell_at(self.pointer):
            canvas.box(
                self.cell_area(hovered), theme.text, self.pitch * 0.12, 3 if self.pressed else 1.5
            )
        if (
            self.cursor
            and self.shows(self.cursor)
            and (canvas.keyboard or self.cursor == self._aimed)
        ):
            width = max(6, 250 / self.pitch) * (1 if self.focused else 0.6)
            pen = f'd="{_BRACKETS}" fill="none" stroke-linecap="round" stroke-linejoin="round"'
            # The wider line keeps the cursor visible on a fill of its own colour.
            canvas.vector(
                f'<g transform="translate(8 8)"><path {pen} stroke="{theme.ink}" '
                f'stroke-width="{width + 5:.0f}"/>'
                f'<path {pen} stroke="{theme.action}" stroke-width="{width:.0f}"/></g>',
                self.cell_area(self.cursor).inset(-self.pitch * 0.08),
                (116, 116),
            )


class _Viewport(NamedTuple):
    """The part of a sea that is in view, and where."""

    size: int
    columns: range
    rows: range
    area: Area

    @property
    def pitch(self) -> float:
        return self.area.w / len(self.columns)


@kept
def _draw_cells(
    canvas: Canvas, viewport: _Viewport, look_at: Callable[[Cell], Look], rim: int
) -> None:
    size, columns, rows, area = viewport
    theme, side, cells = canvas.theme, canvas.pixels(viewport.pitch), grid_of(size).cells
    left, top, _, _ = canvas.pixel_rect(area)
    canvas.box(area.inset(-rim), theme.slot, 2 * rim, rim + 1)  # the cells cover the rest
    if theme.edge:
        canvas.box(area.inset(-rim), theme.edge, 2 * rim, 1)
    picture = cache(lambda look, depth: cell_picture(canvas, look, side, depth))
    places = [(column * side, 0, side, side) for column in range(len(columns))]
    for row, y in enumerate(rows):
        looks = map(look_at, cells[y * size + columns.start : y * size + columns.stop])
        depth = y * DEPTHS // size if len(columns) == len(rows) == size else DEPTHS // 2
        rect = (left, top + row * side, len(columns) * side, side)
        # A group to a row, so that a large sea is dozens of marks to compare, not thousands.
        pictures = (picture(look, depth) for look in looks)
        canvas.marks.append(Mark(Group(map(Mark, pictures, places)), rect))


@kept
def _draw_axes(canvas: Canvas, viewport: _Viewport) -> None:
    area, pitch = viewport.area, viewport.pitch
    style, color = Style(min(Type.CAPTION.size, pitch * 0.56)), canvas.theme.quiet
    for column, x in enumerate(viewport.columns):
        above = Area(area.x + column * pitch, area.y - _AXIS - _RIM, pitch, _AXIS)
        canvas.text(str(x), above, style, color, "center")
    for row, y in enumerate(viewport.rows):
        beside = Area(area.x - _AXIS - _RIM, area.y + row * pitch, _AXIS - _RIM, pitch)
        canvas.text(str(y), beside, style, color, "right")


@kept
def _draw_more_signs(canvas: Canvas, viewport: _Viewport) -> None:
    """An arrow on each edge that the sea goes on beyond. It lies between two cells."""
    size, columns, rows, area = viewport
    x = area.x + len(columns) // 2 * viewport.pitch
    y = area.y + len(rows) // 2 * viewport.pitch
    edges = (
        (rows.start > 0, (x, area.y), 0),
        (columns.stop < size, (area.x2, y), 90),
        (rows.stop < size, (x, area.y2), 180),
        (columns.start > 0, (area.x, y), 270),
    )
    for goes_on, middle, turn in edges:
        if goes_on:
            canvas.vector(
                f'<path d="M8 72L50 24L92 72Z" transform="rotate({turn} 50 50)" '
                f'fill="{canvas.theme.action}" stroke="{canvas.theme.ink}" stroke-width="8" '
                'stroke-linejoin="round"/>',
                Area(0, 0, Space.LINE, Space.LINE).at(middle),
            )
