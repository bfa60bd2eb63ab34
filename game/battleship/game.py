"""The rules of Battleship, in both modes."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import TypeAlias

from game.battleship.fleet import Shipyard, computer_fleet
from game.battleship.grid import Cell
from game.battleship.setup import Mode, Setup
from game.battleship.ship import Ship, ShipList
from game.battleship.view import View
from game.battleship.waters import ShotResult, Waters
from game.errors import BadInputError, IllegalMoveError
from game.state import Status

POINTS_PER_HIT = 10


class Side(StrEnum):
    PLAYER = "player"
    COMPUTER = "computer"


@dataclass(frozen=True, slots=True)
class Shot:
    """A shot and what it did. `ship` is the name of the ship on the cell, if any."""

    by: Side
    cell: Cell
    result: ShotResult
    ship: str | None
    ping: int | None

    @property
    def scored(self) -> bool:
        return self.result in (ShotResult.HIT, ShotResult.DESTROYED)


Event: TypeAlias = Shot | Status


@dataclass(frozen=True, slots=True)
class Game:
    """One position. `play` fires one shot, for whichever side is to move."""

    setup: Setup
    seed: str | None
    player: Waters = field(repr=False)
    """The player's fleet, which the computer fires at."""
    computer: Waters = field(repr=False)
    replies: tuple[Cell, ...] = field(default=(), repr=False, hash=False)
    """The computer's shots that a record has already fixed, one a round."""
    shots: int = 0

    @classmethod
    def start(
        cls,
        setup: Setup,
        seed: str | None = None,
        player_ships: Iterable[Ship] | None = None,
        computer_ships: Iterable[Ship] | None = None,
        replies: Sequence[Cell] = (),
    ) -> "Game":
        """Begin a battle. A fleet that is not given is placed at random, from `seed`."""
        if seed is None and (player_ships is None or computer_ships is None):
            raise BadInputError("a random fleet needs a seed")
        if player_ships is None:
            yard = Shipyard(setup, seed or "")
            yard.scatter()
            player_ships = yard.fleet()
        ours = ShipList(player_ships)
        hulls = [ship.hull for ship in ours]
        player = Waters.holding(ours, setup)
        if computer_ships is None:
            computer_ships = computer_fleet(setup, seed or "", hulls)
        theirs = ShipList(computer_ships)
        computer = Waters.holding(theirs, setup)
        if setup.mode is Mode.SONAR and sorted(hulls) != sorted(ship.hull for ship in theirs):
            raise BadInputError("in Sonar both fleets have the same hull strengths")
        return cls(setup, seed, player, computer, tuple(replies))

    @property
    def players_turn(self) -> bool:
        return self.shots % 2 == 0

    @property
    def view(self) -> View:
        """All that the side to move may know."""
        return self.computer.view if self.players_turn else self.player.view

    @property
    def status(self) -> Status:
        if self.computer.view.sunk == self.computer.occupied:
            return Status.WON
        return Status.LOST if self.player.view.sunk == self.player.occupied else Status.PLAYING

    @property
    def round(self) -> int:
        """The round being played, or the one in which the game ended."""
        return (self.shots + 1) // 2 if self.status.over else self.shots // 2 + 1

    @property
    def player_score(self) -> int:
        return self.computer.view.hits * POINTS_PER_HIT

    @property
    def computer_score(self) -> int:
        return self.player.view.hits * POINTS_PER_HIT

    @property
    def player_shots(self) -> int:
        return (self.shots + 1) // 2

    @property
    def player_misses(self) -> int:
        """The player's shots that scored nothing."""
        return self.player_shots - self.computer.view.hits

    @property
    def player_ships(self) -> tuple[Ship, ...]:
        """The player's fleet, with the hits that it has taken."""
        return self.player.ships

    @property
    def computer_ships(self) -> tuple[Ship, ...]:
        """The enemy fleet, hidden ships too. Code that plays fair reads `view` instead."""
        return self.computer.ships

    @property
    def player_grid(self) -> list[str]:
        return self.player.rows()

    @property
    def computer_grid(self) -> list[str]:
        """The enemy waters as the settings let the player see them."""
        return self.computer.rows(visible=self.setup.settings.visible)

    @property
    def outcome(self) -> str | None:
        if not self.status.over:
            return None
        winner = "Player" if self.status is Status.WON else "Computer"
        return (
            f"{winner} wins. Final Score Player ({self.player_score}) "
            f"and Computer ({self.computer_score})"
        )

    def legal_moves(self) -> tuple[Cell, ...]:
        """Every cell: a wasted shot is legal, and costs the turn."""
        return () if self.status.over else self.view.grid.cells

    def play(self, move: Cell | str) -> tuple["Game", tuple[Event, ...]]:
        """The next position and what happened. A refused shot raises, and costs no turn."""
        if self.status.over:
            raise IllegalMoveError("the game is over")
        grid = self.view.grid
        cell = Cell.parse(move, grid.size) if isinstance(move, str) else grid.checked(Cell(*move))
        if self.players_turn:
            waters, result, ping = self.computer.fire(cell)
            after = replace(self, computer=waters, shots=self.shots + 1)
        else:
            waters, result, ping = self.player.fire(cell)
            after = replace(self, player=waters, shots=self.shots + 1)
        ship = waters.fleet.at(cell)
        side = Side.PLAYER if self.players_turn else Side.COMPUTER
        shot = Shot(side, cell, result, ship.name if ship else None, ping)
        return after, (shot, after.status) if after.status.over else (shot,)
