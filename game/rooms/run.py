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


class Run:
    def __init__(self, start: Game) -> None:
        self._match = Match(History(start))

    @classmethod
    def after(cls, seed: str, moves: Iterable[str] = ()) -> Work["Run"]:
        """The run that `seed` names, once these timed moves are made."""
        run = cls((yield from prepare(seed)))
        for move in moves:
            yield from SQUALL.codec.prepare(run.game)
            run._match.history.play(move)
            yield None
        return run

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

    def left_ms(self, elapsed_ms: int) -> int:
        if self.done:
            return self.game.left_ms
        return max(0, self.game.deadline_ms - self._time_at(elapsed_ms))

    def play(self, at: int, move: str, elapsed_ms: int) -> Work[None]:
        if len(self.moves) + 1 >= MAX_MOVES:  # the last is kept for the ending
            raise LimitError("moves-in-a-run", MAX_MOVES)
        if sum(map(len, self.moves)) >= MAX_CHARACTERS:
            raise LimitError("characters-in-a-run", MAX_CHARACTERS)
        yield from SQUALL.codec.prepare(self.game)
        self._match.play(Turn(0, f"{self._time_at(elapsed_ms)} {move}", at))

    def end(self, elapsed_ms: int) -> None:
        at_ms = self._time_at(min(elapsed_ms, self.game.deadline_ms))
        self._match.history.play(f"{at_ms} {END}")

    def _time_at(self, elapsed_ms: int) -> int:
        """A server that was killed may come back with its clock a little behind."""
        return max(self.game.at_ms, elapsed_ms)
