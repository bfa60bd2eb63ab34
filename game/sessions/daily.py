"""The pair of puzzles that each day has. Their rank rises through the week."""

from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from sqlite3 import Connection
from typing import Any

from game.errors import BadInputError
from game.history import History
from game.language import _
from game.ranks import Rank
from game.sessions import clock, progress, scoring
from game.sessions.activities import Activity, Filed, FreePlay, Home, Prizes, Step
from game.state import State, Status
from game.storage import queries
from game.storage.changes import Change, MovedOnTheDay, Save, Solved
from game.work import Work

FIRST_DAY = date(2000, 1, 1)
DAY = "day"
"""In a code, where the set-up would be."""
_RANKS_FROM_MONDAY = (6, 8, 10, 12, 14, 16, 18)


def rank_of(day: str) -> Rank:
    return Rank(_RANKS_FROM_MONDAY[date.fromisoformat(day).weekday()])


def is_a_day(text: str) -> bool:
    """Whether it is a date that has a daily pair, or will have."""
    try:
        return text >= FIRST_DAY.isoformat() and date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


@dataclass(frozen=True)
class Daily(Activity):
    day: str
    setup: Any = None
    """Of one that has begun. Those begun in version 1.1 or before have no rank."""
    dealt_par: int | None = field(default=None, compare=False)
    home = Home.CALENDAR

    def __post_init__(self) -> None:
        if not self.spec.ranked:
            raise BadInputError(_("{mode} has no daily puzzle", mode=_(self.spec.title)))
        object.__setattr__(self, "setup", self.setup or rank_of(self.day))

    @property
    def _as_free_play(self) -> FreePlay:
        return FreePlay(self.spec, self.setup, self.day)

    def deal(self, player: str | None = None) -> Work[State]:
        return self._as_free_play.deal(player)

    @property
    def code(self) -> str:
        ranked = isinstance(self.setup, Rank)
        return f"{self.spec.code}-{DAY}-{self.day}" if ranked else self._as_free_play.code

    @property
    def filed(self) -> Filed:
        return Filed(daily=self.day)

    @property
    def title(self) -> str:
        return _("Daily {date}", date=self.day)

    @property
    def par(self) -> int | None:
        return self.dealt_par

    def as_begun(self, db: Connection) -> "Daily":
        """One that has been begun keeps the deal that it had."""
        dealer = self.spec.rules.dealer
        for save in queries.games_dealt(db, self.spec, self.day):
            if save.daily == self.day:
                with suppress(BadInputError):
                    return Daily(self.spec, self.day, dealer.read_setup(save.setup))
        return self

    def under_way(self, db: Connection) -> list[queries.Listing]:
        """Its win, if it has one. It is one game however often it is opened."""
        return self.as_begun(db)._as_free_play.under_way(db)

    def after_move(self, history: History[Any]) -> list[Change]:
        on_the_day = clock.today().isoformat() == self.day
        return [MovedOnTheDay(self.spec.game, self.spec.name, self.day)] if on_the_day else []

    def solved(self, db: Connection, win: Save) -> Solved:
        same = (
            o for o in queries.other_lines(db, win) if (o.mode, o.setup) == (win.mode, win.setup)
        )
        return scoring.with_other_attempts(self._solved_as(self.day, db, win), same)

    def prizes(self, db: Connection, save: Save, solved: Solved | None) -> Prizes:
        pair = pair_of(db, self.day)
        own = next(solve for daily, solve in pair if daily.spec == self.spec)
        others = (daily for daily, solve in pair if daily.spec != self.spec and not solve)
        return Prizes(own, progress.streak(db), next(others, None), pair)

    def steps(self, status: Status, prizes: Prizes) -> list[Step]:
        if status is Status.LOST or not prizes.solve:  # it may have been won before its day
            return [Step.TRY_AGAIN]
        # One card holds both puzzles, so it is best shared once both are solved.
        return [Step.NEXT_PUZZLE, Step.SHARE] if prizes.onward else [Step.SHARE]


def pair_of(db: Connection, day: str) -> tuple[tuple[Daily, Solved | None], ...]:
    solved = progress.dailies_solved(db)
    return tuple((Daily(spec, day).as_begun(db), solved[spec].get(day)) for spec in solved)
