"""The rules of Charts: marking cells until the ship marks are the fleet."""

from dataclasses import dataclass, field, replace
from typing import TypeAlias

from game.battleship.charts.clues import Chart
from game.battleship.charts.marks import Mark, Marked, Marks, Move, SeatView, Trial, read_move
from game.battleship.charts.search import only_fleet
from game.battleship.setup import Level
from game.errors import IllegalMoveError
from game.language import later
from game.state import Status
from game.work import finish

Event: TypeAlias = Move | Trial | Status


@dataclass(frozen=True, slots=True)
class Game(Marked):
    """One position. `ships` and `water` are the player's marks, and `fleet` is the solution."""

    chart: Chart
    fleet: int = field(repr=False)
    seed: str | None = None
    level: Level | None = None
    ships: int = 0
    water: int = 0
    before_trial: Marks | None = None
    rank: int | None = None
    rule: str | None = None

    @classmethod
    def start(cls, chart: Chart, seed: str | None = None, level: Level | None = None) -> "Game":
        """Begin a chart. It is refused unless exactly one fleet fits."""
        return cls(chart, finish(only_fleet(chart)), seed, level)

    @property
    def mode_key(self) -> str:
        return "battleship/charts"

    @property
    def status(self) -> Status:
        return Status.WON if self.real.ships == self.fleet else Status.PLAYING

    @property
    def names(self) -> None:
        return None

    @property
    def players_turn(self) -> bool:
        return True

    @property
    def outcome(self) -> str | None:
        """Always None: Charts writes no outcome file."""
        return None

    @property
    def wrong_ships(self) -> int:
        """The cells of water that are really marked as ships."""
        return self.real.ships & ~self.fleet

    @property
    def misplaced(self) -> bool:
        """Whether a ship is really marked on a wrong cell."""
        return bool(self.wrong_ships)

    def legal_moves(self) -> tuple[Move, ...]:
        """The marks of one cell; like ones may be made as one move. `Trial` has the other moves."""
        if self.status.over:
            return ()
        grid = self.chart.grid
        return tuple(
            Move(mark, (cell,))
            for mark in Mark
            for cell in grid.cells
            if not (mark is Mark.SHIP and grid.bit(cell) & ~self.chart.markable)
        )

    def seen(self, event: Move | Trial | None = None) -> SeatView:
        marks = self.ships, self.water
        return SeatView(self.chart, self.level, *marks, self.status, event, self.before_trial)

    def spelling(self, text: str) -> str:
        """A move as records write it."""
        return str(read_move(text, self.chart.size))

    def play(self, move: Move | Trial | str) -> tuple["Game", tuple[Event, ...]]:
        """The next position and what happened. A refused move raises, and says why."""
        if self.status.over:
            raise IllegalMoveError(later("the game is over"))
        if isinstance(move, str):
            move = read_move(move, self.chart.size)
        if isinstance(move, Trial):
            after = self._tried(move)
        else:
            ships, water = self.marked(move)
            after = replace(self, ships=ships, water=water)
        return after, (move, after.status) if after.status.over else (move,)

    def _tried(self, move: Trial) -> "Game":
        if move is Trial.SUPPOSE:
            if self.supposing:
                raise IllegalMoveError(later("a trial is open already: keep it or drop it first"))
            return replace(self, before_trial=self.real)
        if not self.supposing:
            raise IllegalMoveError(later("no trial is open: suppose begins one"))
        ships, water = self.real if move is Trial.DROP else (self.ships, self.water)
        return replace(self, ships=ships, water=water, before_trial=None)
