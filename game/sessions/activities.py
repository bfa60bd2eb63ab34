"""What surrounds a game: how it is dealt and filed, its clock, its prizes, and what comes next."""

import re
from abc import ABC, abstractmethod
from dataclasses import dataclass
from datetime import date
from enum import Enum, auto
from sqlite3 import Connection
from typing import Any, ClassVar, NamedTuple

from game.catalog import ModeSpec
from game.errors import BadInputError
from game.language import _
from game.sessions import progress, scoring
from game.state import State, Status
from game.storage import queries
from game.storage.changes import Save, Solved
from game.storage.records import Record
from game.work import Work

FIRST_DAY = date(2000, 1, 1)
PLAIN_SEED = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
SPELLED_OUT = "_"
"""Begins a seed that is written in hexadecimal, since codes ignore case and spaces."""


class Step(Enum):
    """What an ending may lead to."""

    NEXT_PUZZLE = auto()
    FREE_PLAY = auto()
    TRY_AGAIN = auto()
    ANOTHER = auto()
    SHARE = auto()


class Home(Enum):
    """Where leaving a game leads."""

    MENU = auto()
    LADDER = auto()
    CALENDAR = auto()


class Filed(NamedTuple):
    """The columns of a save that say which activity it belongs to."""

    daily: str | None = None
    puzzle: int | None = None


class Prizes(NamedTuple):
    solve: Solved | None = None
    streak: int | None = None
    onward: "Activity | None" = None

    @property
    def stars(self) -> int | None:
        return scoring.stars_of(self.solve) if self.solve else None


@dataclass(frozen=True)
class Activity(ABC):
    spec: ModeSpec
    home: ClassVar[Home]
    counts: ClassVar[bool] = True
    """Whether its first ending is a result, with an outcome file. If not, it has attempts."""
    gives_stars: ClassVar[bool] = True
    """Then its clock runs again after an ending, since they can still be won."""

    @abstractmethod
    def deal(self, player: str | None = None) -> Work[State]: ...

    @property
    @abstractmethod
    def code(self) -> str: ...

    @abstractmethod
    def steps(self, status: Status, prizes: Prizes) -> list[Step]:
        """The main one first."""

    @property
    def filed(self) -> Filed:
        return Filed()

    @property
    def title(self) -> str:
        return ""

    @property
    def lesson(self) -> str:
        """What a player is to be told before the first move."""
        return ""

    @property
    def par(self) -> int | None:
        return None

    @abstractmethod
    def under_way(self, db: Connection) -> list[queries.Listing]:
        """The saves that may be opened in place of dealing, the best first."""

    def began_at(self, start: State) -> bool:
        """Whether such a save is indeed its game."""
        return True

    def as_of(self, today: str) -> "Activity":
        return self

    def solved(self, db: Connection, win: Save) -> Solved | None:
        """What is to be kept of a win, beyond its result."""
        return None

    def prizes(self, db: Connection, solved: Solved | None) -> Prizes:
        return Prizes()

    def _solved_as(self, name: object, db: Connection, win: Save) -> Solved:
        at_par = self.par is None or win.moves <= self.par
        flaws = win.flaws | int(queries.flaws_of(db, win.identity))
        return Solved(
            win.identity,
            win.game,
            win.mode,
            str(name),
            at_par,
            flaws,
            win.moves,
            win.seconds,
            win.updated,
        )


@dataclass(frozen=True)
class FreePlay(Activity):
    setup: Any = None
    """None for a game that was not dealt from one."""
    seed: str = ""
    home = Home.MENU
    gives_stars = False

    def as_of(self, today: str) -> Activity:
        """A day's deal is that day's daily from then on, even if it was begun sooner."""
        if not (is_a_day(self.seed) and self.seed <= today and self.setup is not None):
            return self
        as_the_daily = self.spec.rules.dealer.setup_code(self.setup) == self.spec.daily
        return Daily(self.spec, self.seed) if as_the_daily else self

    def saves(self, db: Connection) -> list[queries.Listing]:
        key = self.spec.rules.dealer.setup_key(self.setup)
        return queries.games_dealt(db, self.spec, key, self.seed)

    def under_way(self, db: Connection) -> list[queries.Listing]:
        return [each for each in self.saves(db) if each.status == Status.PLAYING]

    def began_at(self, start: State) -> bool:
        dealer = self.spec.rules.dealer  # set-ups that share a best may still deal differently
        return dealer.setup_code(dealer.setup_of(start)) == dealer.setup_code(self.setup)

    def deal(self, player: str | None = None) -> Work[State]:
        return self.spec.rules.dealer.deal(self.setup, self.seed, player)

    @property
    def code(self) -> str:
        plain = PLAIN_SEED.fullmatch(self.seed)
        seed = self.seed if plain else SPELLED_OUT + self.seed.encode(errors="replace").hex()
        return f"{self.spec.code}-{self.spec.rules.dealer.setup_code(self.setup)}-{seed}"

    def steps(self, status: Status, prizes: Prizes) -> list[Step]:
        stuck = status is Status.LOST and self.spec.is_puzzle
        return [Step.TRY_AGAIN, Step.ANOTHER] if stuck else [Step.ANOTHER]


@dataclass(frozen=True)
class LadderPuzzle(Activity):
    number: int
    home = Home.LADDER
    counts = False

    def __post_init__(self) -> None:
        self.spec.require_puzzle(self.number)

    def deal(self, player: str | None = None) -> Work[State]:
        yield None
        state: State = self.spec.ladder.puzzle(self.number, player)
        return state

    @property
    def code(self) -> str:
        return f"{self.spec.code}-{self.number}"

    @property
    def filed(self) -> Filed:
        return Filed(puzzle=self.number)

    @property
    def title(self) -> str:
        chapter = self.spec.chapter_of(self.number)[0]
        return f"{_('Puzzle {number}', number=self.number)} · {_(chapter.name)}"

    @property
    def lesson(self) -> str:
        return self.spec.chapter_of(self.number)[1]

    @property
    def par(self) -> int | None:
        par = self.spec.ladder.par
        return par(self.number) if par else None

    def under_way(self, db: Connection) -> list[queries.Listing]:
        tried = queries.latest_try(db, self.spec, self.number)
        return [tried] if tried and tried.status == Status.PLAYING else []

    def solved(self, db: Connection, win: Save) -> Solved:
        return self._solved_as(self.number, db, win)

    def prizes(self, db: Connection, solved: Solved | None) -> Prizes:
        unsolved = scoring.next_puzzle(progress.stars(db, self.spec), self.number)
        return Prizes(solved, onward=LadderPuzzle(self.spec, unsolved) if unsolved else None)

    def steps(self, status: Status, prizes: Prizes) -> list[Step]:
        if status is Status.LOST:
            return [Step.TRY_AGAIN]
        onward = Step.NEXT_PUZZLE if prizes.onward else Step.FREE_PLAY
        return [onward] if prizes.stars == 3 else [onward, Step.TRY_AGAIN]


@dataclass(frozen=True)
class Daily(Activity):
    day: str
    home = Home.CALENDAR

    def __post_init__(self) -> None:
        if not self.spec.daily:
            raise BadInputError(_("{mode} has no daily puzzle", mode=_(self.spec.title)))

    @property
    def _as_free_play(self) -> FreePlay:
        return FreePlay(
            self.spec, self.spec.rules.dealer.read_setup(self.spec.daily or ""), self.day
        )

    def deal(self, player: str | None = None) -> Work[State]:
        return self._as_free_play.deal(player)

    @property
    def code(self) -> str:
        return self._as_free_play.code

    @property
    def filed(self) -> Filed:
        return Filed(daily=self.day)

    @property
    def title(self) -> str:
        return _("Daily {date}", date=self.day)

    def under_way(self, db: Connection) -> list[queries.Listing]:
        """Its win, if it has one. It is one game however often it is opened."""
        saves = self._as_free_play.saves(db)
        tries = [each for each in saves if each.daily or each.status == Status.PLAYING]
        return sorted(tries, key=lambda each: each.status != Status.WON)

    def solved(self, db: Connection, win: Save) -> Solved:
        same = (
            o for o in queries.other_lines(db, win) if (o.mode, o.setup) == (win.mode, win.setup)
        )
        return scoring.with_other_attempts(self._solved_as(self.day, db, win), same)

    def prizes(self, db: Connection, solved: Solved | None) -> Prizes:
        done = {spec: days.get(self.day) for spec, days in progress.dailies_solved(db).items()}
        others = (Daily(spec, self.day) for spec in done if spec != self.spec and not done[spec])
        return Prizes(done[self.spec], progress.streak(db), next(others, None))

    def steps(self, status: Status, prizes: Prizes) -> list[Step]:
        if status is Status.LOST or not prizes.solve:  # it may have been won before its day
            return [Step.TRY_AGAIN]
        return [Step.SHARE, Step.NEXT_PUZZLE] if prizes.onward else [Step.SHARE]


def is_a_day(text: str) -> bool:
    """Whether it is a date that has a daily pair, or will have."""
    try:
        return text >= FIRST_DAY.isoformat() and date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


def activity_of(record: Record[Any]) -> Activity:
    """Of a game that has begun. One with a day's seed becomes a daily by `as_of`."""
    spec, start = record.spec, record.history.states[0]
    if record.puzzle:
        return LadderPuzzle(spec, record.puzzle)
    return FreePlay(spec, spec.rules.dealer.setup_of(start), start.seed or "")
