"""A game between seats. It takes moves by seat and number, and gives each seat its own view."""

from collections.abc import Mapping
from typing import Any, Generic, NamedTuple

from game.catalog import mode_at
from game.errors import OutOfTurnError, StaleMoveError
from game.history import History
from game.language import later
from game.spec import Player
from game.state import StateT
from game.work import Work


class Turn(NamedTuple):
    seat: int
    move: object
    """Typed, or as text."""
    number: int
    """How many moves had been made in the position that it answers."""


class Match(Generic[StateT]):
    def __init__(
        self, history: History[StateT], players: Mapping[int, Player] | None = None
    ) -> None:
        """`players` fill the seats that nobody at this screen does; by default, the computer's."""
        start = history.states[0]
        self.history = history
        self._rules = rules = mode_at(start.mode_key).rules
        if players is None:
            players = {1: rules.computer(start)} if rules.computer else {}
        self._players = players
        here = {0, 1} - players.keys() if start.names or rules.computer else {0}
        self.seat_here = min(here) if len(here) == 1 else None
        """None where people share the screen, which then shows only what all of them may know."""

    @property
    def to_move(self) -> int:
        return 0 if self.history.state.players_turn else 1

    @property
    def awaits_reply(self) -> bool:
        return self.to_move in self._players and not self.history.state.status.over

    def view(self, seat: int | None, position: int | None = None) -> Any:
        """Of the present position, unless an earlier one is given."""
        at = self.history.position if position is None else position
        return self._rules.view(self.history, at, seat)

    def turn_here(self, move: object) -> Turn:
        """A move by whoever is at this screen."""
        seat = self.to_move if self.seat_here is None else self.seat_here
        return Turn(seat, move, self.history.position)

    def ask(self) -> Work[Turn]:
        """The awaited reply. It may take any time, and be stale when it comes."""
        seat, number = self.to_move, self.history.position
        return Turn(seat, (yield from self._players[seat](self.view(seat))), number)

    def play(self, turn: Turn) -> tuple[object, ...]:
        if turn.number != self.history.position:
            raise StaleMoveError(later("that move came too late"))
        if turn.seat != self.to_move and not self.history.state.status.over:
            raise OutOfTurnError(later("it is the other player's turn"))
        return self.history.play(turn.move)
