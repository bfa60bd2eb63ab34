"""One player's Squall in a race. Its times count from the end of the countdown."""

from collections.abc import Iterable

from game.history import History
from game.rooms.refusals import LimitError
from game.sessions.match import Match, Turn
from game.squall.game import END, Game, prepare
from game.squall.spec import MAX_MOVES, SQUALL
from game.work import Work

MAX_CHARACTERS = 60_000
"""Of all its moves. Every state repeats them, and one move may name a whole chart."""


class Lane:
    def __init__(self, start: Game) -> None:
        self.start = start
        self._match = Match(History(start))

    @classmethod
    def after(cls, seed: str, moves: Iterable[str] = ()) -> Work["Lane"]:
        """The run that `seed` names, once these stamped moves are made."""
        lane = cls((yield from prepare(seed)))
        for move in moves:
            yield from SQUALL.codec.prepare(lane.game)
            lane._match.history.play(move)
            yield None
        return lane

    @property
    def game(self) -> Game:
        return self._match.history.state

    @property
    def moves(self) -> list[str]:
        return self._match.history.moves

    @property
    def done(self) -> bool:
        return self.game.status.over

    @property
    def rank(self) -> tuple[int, int, int]:
        """The least wins: most solved, then fewest misses, then the first to get there."""
        solved = self.game.solved
        reached = next(state for state in self._match.history.states if state.solved == solved)
        return -solved, self.game.missed, reached.at_ms

    def play(self, at: int, move: str, elapsed_ms: int) -> Work[None]:
        if len(self.moves) + 1 >= MAX_MOVES:  # the last is kept for the ending
            raise LimitError("moves-in-a-run", MAX_MOVES)
        if sum(map(len, self.moves)) >= MAX_CHARACTERS:
            raise LimitError("characters-in-a-run", MAX_CHARACTERS)
        yield from SQUALL.codec.prepare(self.game)
        self._match.play(Turn(0, self.game.stamped(move, elapsed_ms), at))

    def end(self, elapsed_ms: int) -> None:
        self._match.history.play(self.game.stamped(END, elapsed_ms))
