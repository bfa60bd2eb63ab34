"""The rules of Battleship, in both modes, between two seats."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from game.battleship.fleet import Shipyard, computer_fleet
from game.battleship.grid import Cell
from game.battleship.position import Position, Shot
from game.battleship.setup import Mode, Seat, Setup, checked_rival, checked_seat_name
from game.battleship.ship import Ship, ShipList
from game.battleship.view import View
from game.battleship.waters import Waters
from game.errors import BadInputError, IllegalMoveError
from game.language import _, later
from game.state import Status

Event: TypeAlias = Shot | Status


@dataclass(frozen=True, slots=True)
class Game(Position):
    """One position. `play` fires one shot, for whichever seat is to move."""

    setup: Setup
    seed: str | None
    seas: tuple[Waters, Waters] = field(repr=False)
    """Each seat's own fleet, which the other fires at."""
    replies: tuple[Cell, ...] = field(default=(), repr=False, hash=False)
    """The computer's shots that a record has already fixed, one a round."""
    shots: int = 0
    names: tuple[str, str] | None = None
    """Who sits in each seat, when both are people."""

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
            raise BadInputError(_("a random fleet needs a seed"))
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
        if setup.mode is Mode.SONAR and not _same_hulls(ours, theirs):
            raise BadInputError(_("in Sonar both fleets have the same hull strengths"))
        return cls(setup, seed, (player, computer), tuple(replies))

    @classmethod
    def between(
        cls,
        setup: Setup,
        names: Sequence[str],
        fleets: Sequence[Iterable[Ship]],
        seed: str | None = None,
    ) -> "Game":
        """Begin a battle between two people. The first name fires first."""
        first = checked_seat_name(names[0])
        pair = (first, checked_rival(names[1], first))
        setup = replace(setup, settings=replace(setup.settings, visible=False))
        one, other = (Waters.holding(ShipList(fleet), setup) for fleet in fleets)
        if not _same_hulls(one.fleet, other.fleet):
            raise BadInputError(_("two players' fleets have the same hull strengths"))
        return cls(setup, seed, (one, other), names=pair)

    @property
    def mode_key(self) -> str:
        return "battleship/duel" if self.names else f"battleship/{self.setup.mode}"

    def view_of(self, seat: Seat) -> View:
        return self.seas[1 - seat].view

    def in_sight(self, seat: Seat) -> bool:
        """Whether the screen may show this seat's undamaged ships."""
        return not self.names and (seat is Seat.FIRST or self.setup.settings.visible)

    def grid(self, seat: Seat) -> list[str]:
        """This seat's sea in the ~ O D X notation, as the screen may show it."""
        return self.seas[seat].rows(visible=self.in_sight(seat))

    @property
    def player(self) -> Waters:
        return self.seas[Seat.FIRST]

    @property
    def computer(self) -> Waters:
        return self.seas[Seat.SECOND]

    @property
    def players_turn(self) -> bool:
        return self.to_move is Seat.FIRST

    @property
    def player_score(self) -> int:
        return self.score(Seat.FIRST)

    @property
    def computer_score(self) -> int:
        return self.score(Seat.SECOND)

    @property
    def player_shots(self) -> int:
        return self.shots_by(Seat.FIRST)

    @property
    def player_misses(self) -> int:
        """The player's shots that scored nothing."""
        return self.misses_by(Seat.FIRST)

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
        return self.grid(Seat.FIRST)

    @property
    def computer_grid(self) -> list[str]:
        """The enemy waters as the settings let the player see them."""
        return self.grid(Seat.SECOND)

    @property
    def outcome(self) -> str | None:
        if self.names or not self.status.over:
            return None
        winner = "Player" if self.status is Status.WON else "Computer"
        return (
            f"{winner} wins. Final Score Player ({self.player_score}) "
            f"and Computer ({self.computer_score})"
        )

    def legal_moves(self) -> tuple[Cell, ...]:
        """Every cell: a wasted shot is legal, and costs the turn."""
        return () if self.status.over else self.view.grid.cells

    def spelling(self, move: str) -> str:
        return move if self.status.over else str(Cell.parse(move, self.setup.settings.size))

    def play(self, move: Cell | str) -> tuple["Game", tuple[Event, ...]]:
        """The next position and what happened. A refused shot raises, and costs no turn."""
        if self.status.over:
            raise IllegalMoveError(later("the game is over"))
        grid = self.view.grid
        cell = Cell.parse(move, grid.size) if isinstance(move, str) else grid.checked(Cell(*move))
        first, second = self.seas
        waters, result, ping = (second if self.players_turn else first).fire(cell)
        seas = (first, waters) if self.players_turn else (waters, second)
        after = Game(self.setup, self.seed, seas, self.replies, self.shots + 1, self.names)
        ship = waters.fleet.at(cell)
        shot = Shot(self.to_move, cell, result, ship.name if ship else None, ping)
        return after, (shot, after.status) if after.status.over else (shot,)


def _same_hulls(one: ShipList, other: ShipList) -> bool:
    return sorted(ship.hull for ship in one) == sorted(ship.hull for ship in other)
