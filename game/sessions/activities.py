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
from game.sessions import progress, scoring
from game.state import State, Status
from game.storage import queries
from game.storage.changes import Change, Save, Solved
from game.work import Work

PLAIN_SEED = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
SPELLED_OUT = "_"
"""Begins a seed that is written in hexadecimal, since codes ignore case and spaces."""


class Step(Enum):
    """What an ending may lead to."""

    NEXT_PUZZLE = auto()
    VOYAGE = auto()
    TRY_AGAIN = auto()
    ANOTHER = auto()
    SHARE = auto()


class Home(Enum):
    """Where leaving a game leads."""

    MENU = auto()
    LADDER = auto()
    CALENDAR = auto()
    VOYAGE = auto()


class Filed(NamedTuple):
    """The columns of a save that say which activity it belongs to."""

    daily: str | None = None
    puzzle: int | None = None
    voyage: bool = False


class Prizes(NamedTuple):
    solve: Solved | None = None
    streak: int | None = None
    onward: "Activity | None" = None
    pair: tuple[tuple["Activity", Solved | None], ...] = ()
    """Both puzzles of a daily's day."""
    news: tuple[str, ...] = ()
    """What else its ending says."""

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

    def after_move(self, history: History[Any]) -> list[Change]:
        """What is to be kept of the last move, beyond the save."""
        return []

    def solved(self, db: Connection, win: Save) -> Solved | None:
        """What is to be kept of a win, beyond its result."""
        return None

    def attempt_over(self, save: Save, solved: Solved | None) -> list[Change]:
        """What is to be kept of how the first attempt ended: won, lost, restarted or given up."""
        return []

    def ahead(self, db: Connection) -> list["Activity"]:
        """What may come next, and is worth dealing while this is played."""
        return []

    def prizes(self, db: Connection, save: Save, solved: Solved | None) -> Prizes:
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
            self.par,
        )


@dataclass(frozen=True)
class Dealt(Activity):
    """A game that a set-up and a seed name."""

    setup: Any = None
    """None for a game that was not dealt from one."""
    seed: str = ""

    def under_way(self, db: Connection) -> list[queries.Listing]:
        """Among them a daily that had this code, even once it is won."""
        key = self.spec.rules.dealer.setup_key(self.setup)
        saves = (
            each for each in queries.games_dealt(db, self.spec, self.seed) if each.setup == key
        )
        tries = [each for each in saves if each.daily or each.status == Status.PLAYING]
        return sorted(tries, key=lambda each: each.status != Status.WON)

    def began_at(self, start: State) -> bool:
        dealer = self.spec.rules.dealer  # set-ups that share a best may still deal differently
        return dealer.setup_code(dealer.setup_of(start)) == dealer.setup_code(self.setup)

    def deal(self, player: str | None = None) -> Work[State]:
        return self.spec.rules.dealer.deal(self.setup, self.seed, player)

    @property
    def code(self) -> str:
        plain = PLAIN_SEED.fullmatch(self.seed)
        seed = self.seed if plain else SPELLED_OUT + self.seed.encode(errors="replace").hex()
        parts = self.spec.code, self.spec.rules.dealer.setup_code(self.setup), seed
        return "-".join(filter(None, parts))


@dataclass(frozen=True)
class FreePlay(Dealt):
    home = Home.MENU
    gives_stars = False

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

    def prizes(self, db: Connection, save: Save, solved: Solved | None) -> Prizes:
        unsolved = scoring.next_puzzle(progress.stars(db, self.spec), self.number)
        return Prizes(solved, onward=LadderPuzzle(self.spec, unsolved) if unsolved else None)

    def steps(self, status: Status, prizes: Prizes) -> list[Step]:
        if status is Status.LOST:
            return [Step.TRY_AGAIN]
        onward = Step.NEXT_PUZZLE if prizes.onward else Step.VOYAGE
        return [onward] if prizes.stars == 3 else [onward, Step.TRY_AGAIN]
