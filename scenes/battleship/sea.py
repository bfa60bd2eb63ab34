"""One seat's sea on screen, and the motion of shots at it."""

from collections.abc import Callable
from functools import partial
from itertools import islice
from typing import NamedTuple

from game.battleship import Cell, Chances, Ping, Shot, ShotResult, View
from game.battleship.position import POINTS_PER_HIT
from game.battleship.seat_view import KnownSea
from game.messages import percent
from sprites.battleship.board import Board
from sprites.battleship.cells import RULED_OUT, SEA, SPLASH, Kind, Look
from sprites.battleship.ships import DESIGNS, TILTS, design_at, ship_art
from sprites.harbour import effects
from sprites.render.canvas import Canvas
from sprites.render.motion import Motion, ease_out
from sprites.render.theme import mix

_HEAT_LEVELS = 5
_SHOT_SECONDS = 0.46
_LANDING = 0.1
"""How far into a shot the sea changes. It spreads the new pictures and words over two frames."""


class Sight(NamedTuple):
    """How much of a sea is shown."""

    fleet: bool
    shading: bool


class _Looks(dict[Cell, Look]):
    """Each is worked out when it is first asked for."""

    def __init__(self, known: dict[Cell, Look], work_out: Callable[[Cell], Look]) -> None:
        super().__init__(known)
        self._work_out = work_out

    def __missing__(self, cell: Cell) -> Look:
        look = self[cell] = self._work_out(cell)
        return look


class Sea:
    def __init__(
        self, known: KnownSea, on_pick: Callable[[Cell, bool], object], *, own: bool
    ) -> None:
        self.board = Board(known.under_fire.size, on_pick)
        self.known = known
        self.lettered = True
        self._numbers = {ship.cell: index for index, ship in enumerate(known.fleet)} if own else {}
        self._sight: Sight | None = None
        self._heat: Chances | None = None
        self._heat_looks: dict[Cell, Look] | None = None
        self._ruled_out = 0
        self._looks: dict[Cell, Look] = {}
        self._last_sunk = 0
        self._sinking = 0
        """The cell of a ship that is going down, which its animation draws in place of the sea."""

    @property
    def ships_shown(self) -> tuple[Cell, ...]:
        """The cells of the whole fleet, or none."""
        return self.known.fleet.cells if self._sight and self._sight.fleet else self.known.in_sight

    def design_at(self, cell: Cell) -> int:
        return self._numbers[cell] % DESIGNS if cell in self._numbers else design_at(cell)

    def show(self, known: KnownSea, sight: Sight, heat: Chances | None, motion: Motion) -> None:
        sinking = self._last_sunk if motion.is_under_way(f"{id(self)} shot") else 0
        if motion.is_under_way(f"{id(self)} fall") and not sinking:
            known = self.known
        # By identity, since comparing two large seas for every frame would be slow.
        if sight != self._sight or heat is not self._heat:
            self._sight, self._heat, self._looks = sight, heat, {}
            self._heat_looks = _heat_looks(heat) if heat else None
        elif known is self.known and sinking == self._sinking:
            return
        view = known.under_fire
        ruled_out = view.grid.everywhere & ~view.possible if view.sonar and sight.shading else 0
        changed = _differences(self.known.under_fire, view)
        changed |= (ruled_out ^ self._ruled_out) | (sinking ^ self._sinking)
        self.known, self._ruled_out, self._sinking = known, ruled_out, sinking
        # A copy, because the board looks again only when it is given a new function.
        self._looks = _Looks(self._looks, partial(self._look, sight, set(self.ships_shown)))
        for cell in view.grid.cells_in(changed):
            self._looks.pop(cell, None)
        self.board.look = self._looks.__getitem__

    def ping_in_focus(self) -> Ping | None:
        return next(
            filter(None, map(self.known.under_fire.ping_at, self.board.cells_in_focus)), None
        )

    def draw_ring(self, canvas: Canvas, ping: Ping) -> None:
        grid = self.known.under_fire.grid
        live = 0 if ping.explained else ping.ring & ~self._ruled_out
        self.board.light(canvas, grid.cells_in(ping.ring & ~live), canvas.theme.quiet, 0.2)
        self.board.light(canvas, grid.cells_in(live), canvas.theme.ping)

    def animate(self, motion: Motion, shot: Shot) -> None:
        sunk = shot.result is ShotResult.DESTROYED
        self._last_sunk = self.known.under_fire.grid.bit(shot.cell) if sunk else 0
        if not self.board.shows(shot.cell):
            self.board.reveal(shot.cell)
        motion.start(f"{id(self)} shot", _SHOT_SECONDS, partial(self._draw_shot, shot))
        motion.start(f"{id(self)} fall", _SHOT_SECONDS * _LANDING)
        if shot.ping:
            motion.start(
                f"{id(self)} ping", _SHOT_SECONDS, partial(self._draw_ripple, shot.cell, shot.ping)
            )

    def rippling(self, motion: Motion) -> bool:
        return motion.is_under_way(f"{id(self)} ping")

    def _look(self, sight: Sight, ships: set[Cell], cell: Cell) -> Look:
        view = self.known.under_fire
        place = cell.y * view.size + cell.x
        if self._sinking >> place & 1:
            return RULED_OUT
        if cell in ships or view.found >> place & 1:
            ship = self.known.fleet.at(cell) if sight.fleet else None
            letter, hits = view.condition_at(cell), view.hits_at(cell)
            return Look(
                Kind.SHIP,
                letter,
                ship.hull if ship else 0,
                hits,
                self.design_at(cell),
                lettered=self.lettered,
            )
        if view.missed >> place & 1:
            if ping := view.ping_at(cell):
                return Look(
                    Kind.EXPLAINED_PING if ping.explained else Kind.PING, str(ping.distance)
                )
            return SPLASH
        if self._heat_looks is not None:
            return self._heat_looks.get(cell, RULED_OUT)
        return RULED_OUT if self._ruled_out >> place & 1 else SEA

    def _draw_shot(self, shot: Shot, canvas: Canvas, progress: float) -> None:
        if not self.board.shows(shot.cell):
            return
        theme, cell = canvas.theme, self.board.cell_area(shot.cell)
        if not shot.scored:
            effects.splash(canvas, cell, progress)
            return
        if shot.result is ShotResult.DESTROYED:
            settled = round(ease_out(progress), 1)
            color = mix(theme.accent, theme.bad, settled)
            ship = ship_art(theme, self.design_at(shot.cell), color, TILTS["X"] * settled)
            canvas.vector(f'<g transform="translate(2 {10 * settled}) scale(.88)">{ship}</g>', cell)
        effects.smoke(canvas, cell, progress)
        effects.burst(canvas, cell, progress, theme.action)
        effects.floating(canvas, f"+{POINTS_PER_HIT}", cell, progress, theme.text)

    def _draw_ripple(self, centre: Cell, distance: int, canvas: Canvas, progress: float) -> None:
        """It spreads a step at a time, in the diamond shape that the distance is counted in."""
        grid, steps = self.known.under_fire.grid, min(distance, int(progress * distance) + 1)
        inside, disc = islice(grid.discs(centre), steps - 1, steps + 1)
        self.board.light(canvas, grid.cells_in(disc & ~inside), canvas.theme.ping, 0.7)


def _differences(before: View, after: View) -> int:
    """The cells that were shot at in between, and those whose ping may have changed."""
    cells = before.missed ^ after.missed
    for earlier, later in zip(before.struck, after.struck, strict=True):
        cells |= earlier ^ later
    same_pings = before.log is after.log and before.found == after.found
    return cells if same_pings or not after.sonar else cells | after.missed


def _heat_looks(heat: Chances) -> dict[Cell, Look]:
    chances = set(heat.by_cell.values())
    # Where every cell is as likely as the next, none is hot unless it is certain.
    hottest = max(chances) if len(chances) > 1 else 1
    looks = {
        chance: Look(Kind.HEAT, percent(chance), heat=int((_HEAT_LEVELS - 1) * (chance / hottest)))
        for chance in chances
    }
    return {cell: looks[chance] for cell, chance in heat.by_cell.items() if chance}
