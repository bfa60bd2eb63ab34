"""Draws on a chart what a hint points at, and the ring of the ping that the player is reading."""

import math
from collections.abc import Iterator, Mapping
from itertools import pairwise

from game.battleship import Cell
from game.battleship.charts import Line
from game.battleship.charts.clues import Clue, Ping
from game.battleship.charts.marks import SeatView
from game.battleship.charts.pointing import LETTERS, Pointing
from scenes.charts.counts import Count
from sprites.battleship import signs
from sprites.battleship.board import Board
from sprites.render.canvas import Canvas
from sprites.render.layout import Area
from sprites.render.scales import Style


class Pointer:
    """Good for one frame."""

    def __init__(
        self, canvas: Canvas, view: SeatView, board: Board, counts: Mapping[Line, Count]
    ) -> None:
        self._canvas, self._view, self._board, self._counts = canvas, view, board, counts

    def read(self, ping: Ping) -> None:
        """Where land bends the ring, the steps to it are counted out."""
        canvas, chart = self._canvas, self._view.chart
        ring = chart.cells_of(ping) & chart.markable & ~self._view.water
        self._board.light(canvas, chart.grid.cells_in(ring), canvas.theme.ping)
        style = Style(self._board.pitch * 0.26, "bold")
        for steps in range(1, ping.distance) if chart.land else ():
            reached = chart.cells_of(ping._replace(distance=steps)) & chart.markable
            for cell in self._areas(reached & self._view.water):
                with canvas.told_as("text", "", cell):
                    canvas.text(str(steps), cell, style, canvas.theme.ping, "center")

    def point(self, pointing: Pointing) -> None:
        canvas, chart = self._canvas, self._view.chart
        color = canvas.theme.bad if pointing.broken else canvas.theme.ping
        self._board.light(canvas, chart.grid.cells_in(pointing.faint), color, 0.3)
        self._board.light(canvas, chart.grid.cells_in(pointing.lit), color)
        for clue in pointing.clues:
            self._circle(clue, pointing)
        for cell in self._areas(pointing.crossed):
            signs.draw_crossed(canvas, cell)
        for cell in self._areas(pointing.dotted):
            signs.draw_dotted(canvas, cell)
        self._count_out(pointing.route)
        if pointing.arrow:
            self._draw_arrow(*pointing.arrow)
        for letter, ghost in zip(LETTERS, pointing.ghosts, strict=False):
            if self._board.shows(ghost):
                signs.draw_ghost(canvas, self._board.cell_area(ghost), letter)
        for place, clue in reversed(list(enumerate(pointing.lettered))):
            self._letter(clue, place)
        for mark, cells in pointing.marks:
            for cell in self._areas(cells):
                signs.draw_advice(canvas, cell, mark)

    def _areas(self, cells: int) -> Iterator[Area]:
        shown = filter(self._board.shows, self._view.chart.grid.cells_in(cells))
        return map(self._board.cell_area, shown)

    def _area_of(self, thing: Cell | Clue) -> Area | None:
        """None if it has been panned out of view."""
        if isinstance(thing, Line):
            count = self._counts[thing]
            return count.plate if count.in_view else None
        cell = thing if isinstance(thing, Cell) else thing.cell
        return self._board.cell_area(cell) if self._board.shows(cell) else None

    def _circle(self, clue: Clue, pointing: Pointing) -> None:
        theme = self._canvas.theme
        color = theme.bad if clue == pointing.broken else theme.accent
        if area := self._area_of(clue):
            around, radius = (
                (area.inset(-5), area.w / 3) if isinstance(clue, Line) else (area.inset(-4), area.w)
            )
            self._canvas.box(around, color, radius, 3)

    def _letter(self, clue: Clue, place: int) -> None:
        letter, tint = LETTERS[place], signs.tint(place)
        for cell in self._areas(self._view.chart.cells_of(clue) & self._view.open):
            signs.draw_lettered(self._canvas, cell, letter, tint)
        if area := self._area_of(clue):
            signs.draw_tag(
                self._canvas, area.inset(-5 if isinstance(clue, Line) else -2), letter, tint
            )

    def _count_out(self, route: tuple[Cell, ...]) -> None:
        canvas, board = self._canvas, self._board
        for steps, (before, cell) in enumerate(pairwise(route), 1):
            if board.shows(before) and board.shows(cell):
                start, end = board.cell_area(before), board.cell_area(cell)
                ends = [start.toward(end, share).centre for share in (0.35, 0.65)]
                signs.draw_trail(canvas, ends, canvas.theme.accent)
            if board.shows(cell) and self._view.chart.grid.bit(cell) & self._view.chart.markable:
                signs.draw_lettered(canvas, board.cell_area(cell), str(steps), canvas.theme.action)

    def _draw_arrow(self, source: Cell, goal: Cell | Clue) -> None:
        start, end = self._area_of(source), self._area_of(goal)
        if start and end and math.dist(start.centre, end.centre) > 1.5 * start.w:
            gap = min(0.3, 0.55 * start.w / math.dist(start.centre, end.centre))
            ends = [start.toward(end, share).centre for share in (gap, 1 - gap)]
            signs.draw_trail(self._canvas, ends, self._canvas.theme.accent, head=True)
