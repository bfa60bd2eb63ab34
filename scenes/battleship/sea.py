"""One side's waters on screen: a titled panel with a board, and the motion of shots at it."""

from collections.abc import Callable
from functools import partial
from itertools import islice
from typing import NamedTuple

from game.battleship import Cell, Chances, Condition, Shot, ShotResult, Side
from game.battleship.game import POINTS_PER_HIT
from game.battleship.waters import Waters
from game.messages import percent
from sprites.battleship.board import Board
from sprites.battleship.cells import RULED_OUT, SEA, SPLASH, Kind, Look
from sprites.harbour import effects
from sprites.render.canvas import Canvas
from sprites.render.layout import Area
from sprites.render.motion import Motion, ease_out

_HEAT_LEVELS = 5


class Sight(NamedTuple):
    """How much of some waters the player is shown."""

    ships: bool
    hulls: bool
    shading: bool


class WatersPanel:
    def __init__(self, title: str, board: Board) -> None:
        self.title = title
        self.board = board
        self.area = Area()
        self._shown: tuple[object, ...] = ()

    def show(self, waters: Waters, sight: Sight, heat: Chances | None = None) -> None:
        self._waters = waters
        if (waters, sight, heat) != self._shown:
            self._shown = (waters, sight, heat)
            view = waters.view
            self._ruled_out = ~view.possible if view.sonar and sight.shading else 0
            self.board.look = _looks(waters, sight, self._ruled_out, heat)

    def place(self, area: Area, canvas: Canvas) -> None:
        self.area = area
        inner = area.inset(14, 10)
        inner.take_top(36)
        self.board.place(inner, canvas)

    def draw(self, canvas: Canvas) -> None:
        view, heading = self._waters.view, self.area.inset(20, 12).take_top(32)
        canvas.panel(self.area)
        heading.take_left(canvas.text(self.title, heading, 18, bold=True), 10)
        canvas.text(
            f"{view.afloat} of {view.ships} afloat", heading, 14, canvas.theme.quiet, "right"
        )

    def draw_ring(self, canvas: Canvas) -> None:
        """The ring of the ping under the mouse, or else of the one under the cursor."""
        board, view = self.board, self._waters.view
        cells = filter(None, (board.cell_at(board.pointer), board.cursor))
        if ping := next(filter(None, map(view.ping_at, cells)), None):
            live = 0 if ping.explained else ping.ring & ~self._ruled_out
            board.outline(canvas, view.grid.cells_in(ping.ring & ~live), canvas.theme.quiet, 1)
            board.outline(canvas, view.grid.cells_in(live), canvas.theme.ping, 2.5)

    def animate(self, motion: Motion, shot: Shot) -> None:
        motion.start(f"{shot.by} shot", 0.45, partial(self._draw_shot, shot))
        if shot.scored:
            motion.start(f"{shot.by} points", 0.7, partial(self._draw_points, shot))
        if shot.ping:
            motion.start(f"{shot.by} ping", 0.48, partial(self._draw_ripple, shot.cell, shot.ping))

    def _draw_shot(self, shot: Shot, canvas: Canvas, progress: float) -> None:
        if not self.board.shows(shot.cell):
            return
        cell = self.board.cell_area(shot.cell)
        if shot.result is ShotResult.DESTROYED:
            effects.sinking(canvas, cell, progress)
        elif shot.result is ShotResult.HIT:
            effects.burst(canvas, cell, progress, canvas.theme.accent)
        else:
            effects.splash(canvas, cell, progress)

    def _draw_points(self, shot: Shot, canvas: Canvas, progress: float) -> None:
        if self.board.shows(shot.cell):
            color = canvas.theme.good if shot.by is Side.PLAYER else canvas.theme.bad
            cell = self.board.cell_area(shot.cell)
            effects.floating(canvas, f"+{POINTS_PER_HIT}", cell, progress, color)

    def _draw_ripple(self, centre: Cell, distance: int, canvas: Canvas, progress: float) -> None:
        """It spreads a step at a time, in the diamond shape that the distance is counted in."""
        grid, steps = self._waters.view.grid, min(distance, int(ease_out(progress) * distance) + 1)
        inside, disc = islice(grid.discs(centre), steps - 1, steps + 1)
        self.board.outline(
            canvas, grid.cells_in(disc & ~inside), canvas.theme.ping, 3.5 - 2 * progress
        )


def _looks(
    waters: Waters, sight: Sight, ruled_out: int, heat: Chances | None
) -> Callable[[Cell], Look]:
    """Built in layers, each over the last, which is far quicker than asking cell by cell."""
    view, grid = waters.view, waters.view.grid
    if heat:
        looks = dict.fromkeys(grid.cells, RULED_OUT) | _heat_looks(heat)
    else:
        looks = dict.fromkeys(grid.cells, SEA)
        looks |= dict.fromkeys(grid.cells_in(ruled_out & grid.everywhere), RULED_OUT)
    looks |= dict.fromkeys(grid.cells_in(view.missed), SPLASH)
    for ping in view.pings:
        kind = Kind.EXPLAINED_PING if ping.explained else Kind.PING
        looks[ping.cell] = Look(kind, str(ping.distance))
    hits = {cell: view.hits_at(cell) for cell in grid.cells_in(view.found)}
    for ship in waters.fleet:
        if sight.ships or ship.cell in hits:
            looks[ship.cell] = _ship_look(ship.hull, hits.get(ship.cell, 0), sight)
    return looks.__getitem__


def _heat_looks(heat: Chances) -> dict[Cell, Look]:
    chances = set(heat.by_cell.values())
    # Where every cell is as likely as the next, none is hot unless it is certain.
    hottest = max(chances) if len(chances) > 1 else 1
    looks = {
        chance: Look(
            Kind.HEAT, percent(chance), heat=int((_HEAT_LEVELS - 1) * chance / hottest + 0.2)
        )
        for chance in chances
    }
    return {cell: looks[chance] for cell, chance in heat.by_cell.items() if chance}


def _ship_look(hull: int, hits: int, sight: Sight) -> Look:
    condition = Condition.of(hull, hits)
    known = sight.hulls or condition is Condition.DESTROYED
    return Look(Kind.SHIP, condition, hull if known else 0, hits)
