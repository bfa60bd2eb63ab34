"""The rules of Squall. It reads no clock: each move begins with its time in milliseconds."""

import re
from dataclasses import dataclass, replace
from typing import Any

from game.errors import IllegalMoveError, UnreadableMoveError
from game.language import later
from game.squall import puzzles
from game.squall.puzzles import Puzzle
from game.squall.view import Closed, Tally
from game.state import Status
from game.work import Work, finish

SKIP, END = "skip", "end"
_STAMPED_MOVE = re.compile(r"\s*([0-9]{1,15})\s+(\S.*)", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Game(Tally):
    """One moment of a run. `play` returns the next and leaves this one as it is."""

    seed: str
    dealt: Puzzle
    """The puzzle in play, as it was dealt."""
    puzzle_moves: tuple[str, ...]
    puzzle: Puzzle
    """The same, after those moves."""
    outcomes: tuple[bool, ...] = ()
    at_ms: int = 0
    status: Status = Status.PLAYING

    @property
    def mode_key(self) -> str:
        return "squall/squall"

    @property
    def names(self) -> None:
        return None

    @property
    def players_turn(self) -> bool:
        return True

    @property
    def outcome(self) -> None:
        """Squall writes no outcome file."""
        return None

    def spelling(self, move: str) -> str:
        return "{} {}".format(*self._read(move))

    def play(self, move: str) -> tuple["Game", tuple[object, ...]]:
        """The next moment and what happened. A refused move raises, and says why."""
        at_ms, action = self._read(move)
        if at_ms < self.at_ms:
            raise IllegalMoveError(later("its time is before that of the move before it"))
        if action == END:
            return replace(self, at_ms=at_ms, status=Status.WON), (END, Status.WON)
        if self.is_due_to_end(at_ms):
            raise IllegalMoveError(later("the time is up"))
        if action != SKIP:
            after, events = self.puzzle.play(action)
            event: Any = events[0]
            if after.status is Status.WON:
                return self._close(at_ms, Closed(True, after.seen(event), action))
            if not puzzles.is_spoiled(after):
                moves = (*self.puzzle_moves, action)
                return replace(self, puzzle=after, puzzle_moves=moves, at_ms=at_ms), (action, event)
        return self._close(
            at_ms, Closed(False, self.puzzle.seen(), action, puzzles.answer(self.puzzle))
        )

    def _close(self, at_ms: int, closed: Closed) -> tuple["Game", tuple[Closed]]:
        return finish(_at_puzzle(self.seed, (*self.outcomes, closed.solved), at_ms)), (closed,)

    def _read(self, move: str) -> tuple[int, str]:
        if self.status.over:
            raise IllegalMoveError(later("the game is over"))
        if not (found := _STAMPED_MOVE.fullmatch(move)):
            raise UnreadableMoveError(later("a move begins with its time in milliseconds"))
        word = found[2].strip().lower()
        return int(found[1]), word if word in (SKIP, END) else self.puzzle.spelling(found[2])


def unstamped(move: str) -> str:
    return move.partition(" ")[2]


def new_game(seed: str) -> Game:
    """The start of the run that `seed` names."""
    return finish(prepare(seed))


def prepare(seed: str) -> Work[Game]:
    """`new_game` in slices."""
    return _at_puzzle(seed, (), 0)


def _at_puzzle(seed: str, outcomes: tuple[bool, ...], at_ms: int) -> Work[Game]:
    puzzle = dealt = yield from puzzles.deal(seed, len(outcomes))
    moves = puzzles.head_start(dealt)
    for move in moves:
        puzzle = puzzle.play(move)[0]
    return Game(seed, dealt, moves, puzzle, outcomes, at_ms)
