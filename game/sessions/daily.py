"""The pair of puzzles that each day has, and all that its page shows."""

from contextlib import suppress
from dataclasses import dataclass, field
from itertools import starmap
from sqlite3 import Connection
from typing import Any, NamedTuple

from game.catalog import ranked_modes
from game.errors import BadInputError
from game.history import History
from game.language import _
from game.progress import days, overview, queries
from game.progress.facts import Fact, Moved, Save, Solved
from game.progress.lines import Line
from game.progress.tally import daily_end, daily_ends
from game.ranks import PLAIN, Rank
from game.sessions import cards
from game.sessions.activities import Activity, Filed, FreePlay, Home, Prizes, Step
from game.state import State, Status
from game.work import Work


@dataclass(frozen=True)
class Daily(Activity):
    day: str
    setup: Any = None
    """Of one that has begun, which an earlier version may have dealt."""
    dealt_par: int | None = field(default=None, compare=False)
    home = Home.DAY

    def __post_init__(self) -> None:
        if not self.spec.ranked:
            raise BadInputError(_("{mode} has no daily puzzle", mode=_(self.spec.title)))
        object.__setattr__(self, "setup", self.setup or days.rank_of(self.spec, self.day))

    @property
    def _as_free_play(self) -> FreePlay:
        return FreePlay(self.spec, self.setup, self.day)

    def deal(self, player: str | None = None) -> Work[State]:
        return self._as_free_play.deal(player)

    @property
    def code(self) -> str:
        if self.setup == days.rank_of(self.spec, self.day):
            return f"{self.spec.code}-d{days.number_of(self.day)}"
        return self._as_free_play.code

    @property
    def name(self) -> str:
        return self.day

    @property
    def difficulty(self) -> int:
        return days.difficulty_of(self.day)

    @property
    def rule(self) -> str:
        return (isinstance(self.setup, Rank) and self.setup.rule) or PLAIN

    @property
    def filed(self) -> Filed:
        return Filed(daily=self.day)

    @property
    def title(self) -> str:
        number = days.number_of(self.day)
        if self.day > days.today():
            return _("Tomorrow's daily, No. {number}", number=number)
        return _("Daily No. {number}", number=number)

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

    def under_way(self, db: Connection) -> list[Line]:
        """Its win, if it has one. It is one game however often it is opened."""
        return [line for line in self.as_begun(db)._as_free_play.under_way(db) if line.daily]

    def after_move(self, history: History[Any]) -> list[Fact]:
        return [Moved(self.spec.key, self.day)] if days.today() <= self.day else []

    def seconds_of(self, db: Connection, win: Save) -> float:
        """It adds up over the devices on which the puzzle was begun."""
        seconds = {win.identity: win.seconds}
        for other in queries.other_lines(db, win):
            if (other.mode, other.setup) == (win.mode, win.setup):
                seconds[other.identity] = max(seconds.get(other.identity, 0), other.seconds)
        return sum(seconds.values())

    def challenge(self, db: Connection) -> str:
        friend = cards.friends_card(db, self.day)
        return cards.challenge([s for s in friend.scores if s.spec == self.spec] if friend else [])

    def prizes(self, db: Connection, solved: Solved | None) -> Prizes:
        card, friend = cards.card_of(db, self.day), _friend(db, self.day)
        waiting = (s.spec for s in card.scores if s.spec != self.spec and not s.over)
        onward = next((Daily(spec, self.day).as_begun(db) for spec in waiting), None)
        news: tuple[str, ...] = ()
        for own, theirs in zip(card.scores, friend.scores if friend else (), strict=False):
            if own.spec == self.spec and (how := cards.comparison(own, theirs)):
                news = cards.side_by_side(own.brief or "–", theirs.brief or "–"), how
        return Prizes(solved, overview.streak(db), onward, card, news)

    def steps(self, status: Status, prizes: Prizes) -> list[Step]:
        if not prizes.solve:
            return [Step.TRY_AGAIN]
        # One card holds both puzzles, so it is best shared once both are over.
        return [Step.NEXT_PUZZLE, Step.SHARE] if prizes.onward else [Step.SHARE]


class DayReport(NamedTuple):
    card: cards.Card
    friend: cards.Card | None
    challenge: str
    """Announces the friend's results in the puzzles that the player has yet to finish."""
    comparison: list[str]
    puzzles: tuple[Daily, ...]
    histogram: list[int]
    """Of every daily."""
    streak: int


def day_report(db: Connection, day: str) -> DayReport:
    card, friend = cards.card_of(db, day), _friend(db, day)
    pairs = list(zip(card.scores, friend.scores if friend else (), strict=False))
    return DayReport(
        card,
        friend,
        cards.challenge([theirs for own, theirs in pairs if not own.over]),
        list(filter(None, starmap(cards.comparison, pairs))),
        tuple(Daily(spec, day).as_begun(db) for spec in ranked_modes()),
        overview.histogram(end for spec in ranked_modes() for end in daily_ends(db, spec.key)),
        overview.streak(db),
    )


def waiting_on(db: Connection, day: str) -> Daily | None:
    """The first of that day's puzzles that is not over."""
    specs = (spec for spec in ranked_modes() if not daily_end(db, spec.key, day))
    return next((Daily(spec, day).as_begun(db) for spec in specs), None)


def _friend(db: Connection, day: str) -> cards.Card | None:
    """The player may have opened their own link."""
    friend = cards.friends_card(db, day)
    return friend if friend and friend.packed != cards.card_of(db, day).packed else None
