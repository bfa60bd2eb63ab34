"""A Squall at a table. Its clock starts at the first move, and never waits."""

from dataclasses import dataclass
from sqlite3 import Connection
from typing import Any

from game import clock
from game.catalog import ModeSpec
from game.history import History
from game.language import _
from game.progress import overview
from game.progress.facts import Fact, Miss, Save, Solved
from game.progress.queries import Stored
from game.sessions.activities import Chase, Prizes
from game.sessions.session import Session
from game.sessions.voyage import second_try
from game.squall import puzzles
from game.squall.game import Game
from game.squall.view import Closed


def misses_in(history: History[Game]) -> list[Fact]:
    """The puzzle that the last move failed, if it failed one."""
    game, event = history.state, history.event_before(history.position)
    if not isinstance(event, Closed) or event.solved:
        return []
    missed = puzzles.name_of(game.seed, len(game.outcomes) - 1)
    return [Miss(missed.mode, second_try(missed).name, clock.moment())]


@dataclass(frozen=True)
class AgainstTheClock(Chase):
    runs_unattended = True

    def after_move(self, history: History[Any]) -> list[Fact]:
        return misses_in(history)

    def weight_of(self, ending: Save) -> int:
        """A copy that nobody was playing ends too, when its time is up."""
        return ending.moves

    def prizes(self, db: Connection, solved: Solved | None) -> Prizes:
        today, ever = overview.bests(db, self.spec)
        if ever is None:
            return Prizes()
        return Prizes(
            news=(_("Best today: {today}. Best of all: {ever}.", today=today or 0, ever=ever),)
        )


def new_squall(spec: ModeSpec, seed: str) -> AgainstTheClock:
    return AgainstTheClock(spec, spec.rules.dealer.read_setup(""), seed)


class SquallSession(Session[Game]):
    def _clock_from(self, stored: Stored | None) -> clock.Clock:
        seconds = max(stored.seconds if stored else 0, self.state.at_ms / 1000)
        running = stored and self.history.position and not self.state.status.over
        return clock.WallClock(seconds, stored.save.updated if stored and running else None)

    def play(self, move: object) -> tuple[object, ...]:
        events = super().play(self.state.stamped(move, int(1000 * self.clock.seconds)))
        if not self.state.status.over:
            self.clock.start()
        return events

    def _moment_of_change(self) -> int:
        """A run that was left ended when its time ran out, however much later it is opened."""
        overdue = self.clock.seconds - self.state.at_ms / 1000 if self.state.status.over else 0
        return max(0, clock.moment() - int(1e6 * overdue))

    def start_clock(self) -> None:
        return

    def stop_clock(self) -> None:
        return
