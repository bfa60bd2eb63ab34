"""One Squall for all, timed by the server."""

from collections.abc import Mapping
from typing import Any

from game.catalog import mode_at
from game.rooms.protocol import MAX_RACERS
from game.rooms.refusals import not_now, too_late
from game.rooms.requests import Action, Move, Resign, Start
from game.rooms.room import HOST, EndedBy, Phase, Room
from game.rooms.run import Run
from game.sessions.kinds import dealt
from game.squall.game import Game, prepare
from game.squall.spec import SQUALL
from game.squall.view import RUN_MS
from game.work import Work

COUNTDOWN_MS = 3000


class Race(Room):
    capacity = MAX_RACERS
    setup = None

    def __init__(self, secret: str) -> None:
        super().__init__(secret)
        self._runs: list[Run] = []
        self._starts_at_ms = 0
        self._under_way = False
        """Whether the countdown has ended, so that the puzzles may be known."""
        self._code = ""

    @property
    def phase(self) -> Phase:
        if self.ending:
            return Phase.OVER
        return Phase.PLAYING if self._runs else Phase.WAITING

    @property
    def alarm_ms(self) -> int | None:
        if self.phase is not Phase.PLAYING:
            return None
        if not self._under_way:
            return self._starts_at_ms
        return self._starts_at_ms + min(run.game.deadline_ms for run in self._runs if not run.done)

    def advance(self, now_ms: int) -> None:
        if self.phase is not Phase.PLAYING:
            return
        elapsed_ms = now_ms - self._starts_at_ms
        self._under_way |= elapsed_ms >= 0
        for run in self._runs:
            if not run.done and not run.left_ms(elapsed_ms):
                run.end(elapsed_ms)
        if all(run.done for run in self._runs):
            self._judge()

    def _judge(self) -> None:
        ranks = [run.rank for run in self._runs]
        best = min(ranks)
        all_gave_up = all(run.game.left_ms for run in self._runs)
        self._end(
            EndedBy.RESIGNATION if all_gave_up else EndedBy.TIME,
            ranks.index(best) if ranks.count(best) == 1 else None,
        )

    def _act(self, seat: int, action: Action, now_ms: int) -> Work[None]:
        if isinstance(action, Start) and seat == HOST and len(self.players) > 1:
            yield from self._start(now_ms)
            return
        if not (isinstance(action, Move | Resign) and self._under_way):
            raise not_now()
        run, elapsed_ms = self._runs[seat], now_ms - self._starts_at_ms
        if run.done:
            raise too_late()
        if isinstance(action, Move):
            yield from run.play(action.at, action.move, elapsed_ms)
        else:
            run.end(elapsed_ms)
        self.advance(now_ms)

    def _start(self, now_ms: int) -> Work[None]:
        if self.phase is Phase.PLAYING:
            raise too_late()
        game = self.game + 1 if self.ending else self.game
        start = yield from prepare(self._seed_of(game))
        self.game, self.ending = game, None
        self._runs, self._code = [Run(start) for _player in self.players], _code_of(start)
        self._starts_at_ms, self._under_way = now_ms + COUNTDOWN_MS, False

    def _standing(self, seat: int) -> dict[str, object]:
        if not self._runs:
            return {"solved": 0, "missed": 0, "done": False}
        run = self._runs[seat]
        return {"solved": run.game.solved, "missed": run.game.missed, "done": run.done}

    def _seen_from(self, seat: int | None, now_ms: int) -> dict[str, object]:
        run = self._runs[seat] if self._under_way and seat is not None else None
        left_ms = run.left_ms(now_ms - self._starts_at_ms) if run else RUN_MS
        return {
            "first": None,
            "to_move": None,
            "starts_in_ms": self._starts_in_ms(now_ms),
            "code": self._code if self._under_way else None,
            "left_ms": None if seat is None else left_ms,
            "at": len(run.moves) if run else 0,
            "moves": list(run.moves) if run else [],
        }

    def _starts_in_ms(self, now_ms: int) -> int | None:
        """It is 0 only in a state that has the code."""
        if not self._runs:
            return None
        return 0 if self._under_way else max(1, self._starts_at_ms - now_ms)

    def _progress(self) -> dict[str, object]:
        return {
            "starts_at_ms": self._starts_at_ms,
            "under_way": self._under_way,
            "runs": [run.moves for run in self._runs],
        }

    def _resume(self, saved: Mapping[str, Any]) -> Work[None]:
        self._starts_at_ms, self._under_way = saved["starts_at_ms"], saved["under_way"]
        for moves in saved["runs"]:
            self._runs.append((yield from Run.after(self._seed_of(self.game), moves)))
        if self._runs:
            self._code = _code_of(self._runs[HOST].game)


def _code_of(game: Game) -> str:
    return dealt(mode_at(game.mode_key), SQUALL.dealer.setup_of(game), game.seed).code
