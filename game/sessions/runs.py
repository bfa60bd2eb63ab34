"""A run against the clock."""

from dataclasses import dataclass
from sqlite3 import Connection
from typing import Any

from game.catalog import ModeSpec
from game.history import History
from game.language import _
from game.sessions import clock, progress
from game.sessions.activities import FreePlay, Prizes
from game.storage.changes import Change, Miss, Save, Solved


@dataclass(frozen=True)
class Run(FreePlay):
    def after_move(self, history: History[Any]) -> list[Change]:
        missed = self.spec.rules.just_missed(history)
        return [Miss(*missed, clock.now_ns())] if missed else []

    def prizes(self, db: Connection, save: Save, solved: Solved | None) -> Prizes:
        today, ever = progress.bests(db, self.spec)
        if ever is None:
            return Prizes()
        return Prizes(
            news=(_("Best today: {today}. Best of all: {ever}.", today=today or 0, ever=ever),)
        )


def new_run(spec: ModeSpec, seed: str) -> Run:
    return Run(spec, spec.rules.dealer.read_setup(""), seed)
