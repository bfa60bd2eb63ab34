"""What surrounds a game: how it is dealt and filed, its clock, its prizes, and what comes next."""

import re
from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import Enum, auto
from sqlite3 import Connection
from typing import Any, ClassVar, NamedTuple

from game.catalog import ModeSpec
from game.history import History
from game.language import _
from game.progress import days, overview, queries
from game.progress.facts import Fact, Save, Solved
from game.progress.lines import Line
from game.ranks import PLAIN, Rank
from game.sessions import rivals
from game.sessions.cards import DAY, Card
from game.state import State, Status
from game.work import Work

PLAIN_SEED = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
SPELLED_OUT = "_"
"""Begins a seed that is written in hexadecimal, since codes ignore case and spaces."""


class Step(Enum):
    """What an ending may lead to."""

    NEXT_PUZZLE = auto()
    OPEN_SEA = auto()
    TRY_AGAIN = auto()
    ANOTHER = auto()
    SHARE = auto()


class Home(Enum):
    """Where leaving a game leads."""

    MENU = auto()
    MAP = auto()
    DAY = auto()


class Filed(NamedTuple):
    """The columns of a save that say which activity it belongs to."""

    daily: str | None = None
    puzzle: int | None = None
    voyage: bool = False


class Prizes(NamedTuple):
    solve: Solved | None = None
    streak: int | None = None
    onward: "Activity | None" = None
    card: Card | None = None
    """Of a daily's day."""
    news: tuple[str, ...] = ()
    """What else its ending says."""

    @property
    def stars(self) -> int | None:
        return self.solve.stars if self.solve else None


@dataclass(frozen=True)
class Activity(ABC):
    spec: ModeSpec
    home: ClassVar[Home]
    runs_unattended: ClassVar[bool] = False
    """Whether it can end with nobody at the table."""

    @abstractmethod
    def deal(self, player: str | None = None) -> Work[State]: ...

    @property
    @abstractmethod
    def code(self) -> str: ...

    @abstractmethod
    def steps(self, status: Status, prizes: Prizes) -> list[Step]:
        """The main one first."""

    @property
    def counts(self) -> bool:
        """Whether its first ending is a result, with an outcome file."""
        return True

    @property
    def name(self) -> str:
        """What facts call it, if it is a puzzle with tries and stars."""
        return ""

    @property
    def gives_stars(self) -> bool:
        return bool(self.name)

    @property
    def difficulty(self) -> int:
        return 1

    @property
    def rule(self) -> str:
        return PLAIN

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
    def under_way(self, db: Connection) -> list[Line]:
        """The saves that may be opened in place of dealing, the best first."""

    def began_at(self, start: State) -> bool:
        """Whether such a save is indeed its game."""
        return True

    def after_move(self, history: History[Any]) -> list[Fact]:
        """What is to be kept of the last move, beyond the save."""
        return []

    def seconds_of(self, db: Connection, win: Save) -> float:
        """How long a puzzle took."""
        return win.seconds

    def weight_of(self, ending: Save) -> int:
        """See `Result.weight`."""
        return 0

    def challenge(self, db: Connection) -> str:
        """Announces a friend's result, if a link has brought one."""
        return ""

    def score_in(self, result: str) -> int | None:
        """Of what a link carries, if it is a score that this game could have given."""
        return None

    def score_to_beat(self, db: Connection) -> int | None:
        return None

    def ahead(self, db: Connection) -> list["Activity"]:
        """What may come next, and is worth dealing while this is played."""
        return []

    def prizes(self, db: Connection, solved: Solved | None) -> Prizes:
        return Prizes()


@dataclass(frozen=True)
class Dealt(Activity):
    """A game that a set-up and a seed name."""

    setup: Any = None
    """None for a game that was not dealt from one."""
    seed: str = ""

    def under_way(self, db: Connection) -> list[Line]:
        """Among them a daily that had this code, even once it is won."""
        key = self.spec.rules.dealer.setup_key(self.setup)
        saves = queries.games_dealt(db, self.spec, self.seed, key)
        tries = [each for each in saves if each.daily or each.status == Status.PLAYING]
        return sorted(tries, key=lambda each: each.status != Status.WON)

    def began_at(self, start: State) -> bool:
        dealer = self.spec.rules.dealer  # set-ups that share a best may still deal differently
        return dealer.setup_code(dealer.setup_of(start)) == dealer.setup_code(self.setup)

    def deal(self, player: str | None = None) -> Work[State]:
        return self.spec.rules.dealer.deal(self.setup, self.seed, player)

    @property
    def code(self) -> str:
        if days.is_a_day(self.seed) and self.setup == Rank(days.difficulty_of(self.seed)):
            return f"{self.spec.code}-{DAY}-{self.seed}"
        plain = PLAIN_SEED.fullmatch(self.seed)
        seed = self.seed if plain else SPELLED_OUT + self.seed.encode(errors="replace").hex()
        parts = self.spec.code, self.spec.rules.dealer.setup_code(self.setup), seed
        return "-".join(filter(None, parts))


@dataclass(frozen=True)
class FreePlay(Dealt):
    home = Home.MENU

    def steps(self, status: Status, prizes: Prizes) -> list[Step]:
        stuck = status is Status.LOST and self.spec.is_puzzle
        return [Step.TRY_AGAIN, Step.ANOTHER] if stuck else [Step.ANOTHER]


@dataclass(frozen=True)
class Chase(FreePlay):
    """A game for a score, which its link carries to a friend."""

    def score_in(self, result: str) -> int | None:
        return rivals.read_score(result)

    def score_to_beat(self, db: Connection) -> int | None:
        return self.score_in(queries.rival(db, self.code))

    def challenge(self, db: Connection) -> str:
        score = self.score_to_beat(db)
        return "" if score is None else _("A friend's result to beat: {results}", results=score)


@dataclass(frozen=True)
class LadderPuzzle(Activity):
    number: int
    home = Home.MAP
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
    def name(self) -> str:
        return str(self.number)

    @property
    def difficulty(self) -> int:
        return self.spec.ladder.difficulty(self.number)

    @property
    def rule(self) -> str:
        return self.spec.rule_of(self.number)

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

    def under_way(self, db: Connection) -> list[Line]:
        tried = queries.latest_try(db, self.spec, self.number)
        return [tried] if tried and tried.status == Status.PLAYING else []

    def prizes(self, db: Connection, solved: Solved | None) -> Prizes:
        waiting = overview.next_puzzle(db, self.spec, self.number)
        return Prizes(solved, onward=LadderPuzzle(self.spec, waiting) if waiting else None)

    def steps(self, status: Status, prizes: Prizes) -> list[Step]:
        if status is Status.LOST:
            return [Step.TRY_AGAIN]
        onward = Step.NEXT_PUZZLE if prizes.onward else Step.OPEN_SEA
        return [onward] if prizes.stars == 3 else [onward, Step.TRY_AGAIN]
