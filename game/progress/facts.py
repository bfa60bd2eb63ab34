"""Everything that is stored. A fact never changes, and means the same on every device.

Facts of one kind with one `key` speak of the same thing, and the one with the higher `precedence`
stands. A released kind keeps its fields: a new need is a new kind.
"""

from enum import IntEnum
from typing import Annotated, NamedTuple, TypeAlias

from game.ideas import Stage
from game.ranks import TOP_RANK

LAST_MOMENT = 7 * 10**15
FULL_REACH = 4
"""How far a try got is kept in quarters."""
MOST_ROWS = 4
"""Of a card, for one puzzle."""

# Each with its least and its greatest value, or for text its length.
Name: TypeAlias = Annotated[str, 0, 1000]
Json: TypeAlias = Annotated[str, 0, 16 * 1024 * 1024]
Day: TypeAlias = Annotated[str, 10, 10]
Count: TypeAlias = Annotated[int, 0, 10**9]
RankNumber: TypeAlias = Annotated[int, 1, TOP_RANK]
HintStage: TypeAlias = Annotated[int, 0, int(Stage.MOVE)]
Seconds: TypeAlias = Annotated[float, 0, 10**9]
Switch: TypeAlias = Annotated[bool, 0, 1]
Moment: TypeAlias = Annotated[int, 0, LAST_MOMENT]
"""Microseconds since 1970, by some device's clock. It is for showing."""
Serial: TypeAlias = Moment
"""For ordering: the time, but later than every fact that its device held. The store sets it."""


class Opening(NamedTuple):
    """The part of a game's record that no move changes."""

    identity: Name
    """The game itself. Its help and its one result hold in every copy and line of play."""
    fields: Json
    serial: Serial = 0

    @property
    def key(self) -> object:
        return self.identity

    @property
    def precedence(self) -> tuple[float, ...]:
        return (-self.serial,)


class Save(NamedTuple):
    """A stretch of play: a game as one sitting left it. A later one holds all that this one did."""

    sitting: Name
    revision: Count
    """How many saves the sitting has made."""
    origin: Name | None
    origin_revision: Count
    """The same of the save that it was resumed from."""
    identity: Name
    mode: Name
    setup: Name
    seed: Name | None
    daily: Day | None
    puzzle: Count | None
    voyage: Switch
    imported: Switch
    status: Name
    settled: Switch
    """Whether an ending no longer counts: there was one already, or the game was imported."""
    moves: Count
    seconds: Seconds
    updated: Moment
    progress: Json
    """With the opening, it is the game's record."""
    serial: Serial = 0

    @property
    def key(self) -> object:
        return self.sitting

    @property
    def precedence(self) -> tuple[float, ...]:
        return self.revision, self.serial

    @property
    def subject(self) -> str:
        """What has one result. A daily is its day, wherever it was dealt."""
        return f"{self.mode} {self.daily}" if self.daily else self.identity


class Spent(NamedTuple):
    """A save's clock, once more time has passed with no move."""

    sitting: Name
    seconds: Seconds
    serial: Serial = 0

    @property
    def key(self) -> object:
        return self.sitting

    @property
    def precedence(self) -> tuple[float, ...]:
        return self.seconds, -self.serial


class Withdrawal(NamedTuple):
    """Takes a save out of the lists, unless it is played on from."""

    identity: Name
    sitting: Name
    revision: Count
    serial: Serial = 0

    @property
    def key(self) -> object:
        return self.sitting

    @property
    def precedence(self) -> tuple[float, ...]:
        return self.revision, -self.serial


class Helped(NamedTuple):
    """A game has had help, and can set no best. Undo does not take that back."""

    identity: Name
    serial: Serial = 0

    @property
    def key(self) -> object:
        return self.identity

    @property
    def precedence(self) -> tuple[float, ...]:
        return (-self.serial,)


class Result(NamedTuple):
    """A game's first ending."""

    subject: Name
    identity: Name
    sitting: Name
    mode: Name
    setup: Name
    won: Switch
    helped: Switch
    repeated: Switch
    """Whether the player had met this seed's game before."""
    seconds: Seconds
    score: Count
    moves: Count
    hits: Count | None
    ended: Moment
    weight: Count = 0
    """Of two endings the weightier counts, and then the earlier."""
    serial: Serial = 0

    @property
    def key(self) -> object:
        return self.subject

    @property
    def precedence(self) -> tuple[float, ...]:
        return self.weight, -self.serial


class Try(NamedTuple):
    """One try at a puzzle. It is stored once it has a move, or was begun by going back.

    It keeps that first serial as it gets further.
    """

    mode: Name
    name: Name
    """The puzzle's own: its number, its day, or its set-up and seed."""
    round: Count
    """How often the puzzle had been solved before."""
    token: Name
    identity: Name
    """The game in which it is played."""
    number: Count
    """As far as its device knew."""
    reach: Annotated[int, 0, FULL_REACH]
    """How far it got. It is 0 until its first new move or ship."""
    serial: Serial = 0

    @property
    def key(self) -> object:
        return self.mode, self.name, self.token

    @property
    def precedence(self) -> tuple[float, ...]:
        return self.reach, -self.serial


class Hinted(NamedTuple):
    """A stage of a hint that went further than any before it in that round of a puzzle."""

    mode: Name
    name: Name
    round: Count
    stage: HintStage
    identity: Name
    serial: Serial = 0

    @property
    def key(self) -> object:
        return self.mode, self.name, self.identity, self.stage

    @property
    def precedence(self) -> tuple[float, ...]:
        return (-self.serial,)


class Solved(NamedTuple):
    """How a game of a puzzle ended, as far as its device knew. No stars means the solution."""

    mode: Name
    name: Name
    stars: Annotated[int, 0, 3]
    round: Count = 0
    identity: Name = ""
    tries: Count = 1
    hint: HintStage = 0
    reaches: Annotated[str, 0, MOST_ROWS] = ""
    """A digit for each try, without the middle ones. Versions up to 1.2 counted no tries."""
    moves: Count = 0
    seconds: Seconds = 0.0
    puzzle: Count | None = None
    daily: Day | None = None
    serial: Serial = 0

    @property
    def key(self) -> object:
        """A daily keeps its first solve, its first solution, and what 1.2 made of it."""
        if self.daily:
            return self.mode, self.daily, bool(self.stars), bool(self.reaches)
        return self.mode, self.name, self.round, self.identity

    @property
    def precedence(self) -> tuple[float, ...]:
        return 0 if self.daily else self.stars, -self.serial


class Rated(NamedTuple):
    """Whether a puzzle got three stars when it was first met. The rank is estimated from these."""

    mode: Name
    name: Name
    difficulty: RankNumber
    rule: Name
    aced: Switch
    serial: Serial = 0

    @property
    def key(self) -> object:
        return self.mode, self.name

    @property
    def precedence(self) -> tuple[float, ...]:
        return (-self.serial,)


class Ranked(NamedTuple):
    """The rank that version 1.2 had given, by its points. The estimate goes on from near it."""

    mode: Name
    rank: RankNumber
    serial: Serial = 0

    @property
    def key(self) -> object:
        return self.mode

    @property
    def precedence(self) -> tuple[float, ...]:
        return self.rank, self.serial


class Cost(IntEnum):
    NOTHING = 0
    TRY = 1
    HINT = 2


class Met(NamedTuple):
    """A puzzle turned on an idea, or one of its hints did."""

    mode: Name
    name: Name
    idea: Name
    cost: Annotated[int, 0, int(Cost.HINT)]
    serial: Serial = 0

    @property
    def key(self) -> object:
        return self.mode, self.name, self.idea, self.cost

    @property
    def precedence(self) -> tuple[float, ...]:
        return (-self.serial,)


class Moved(NamedTuple):
    """A daily puzzle has had a move, no later than on its own day."""

    mode: Name
    daily: Day
    serial: Serial = 0

    @property
    def key(self) -> object:
        return self.mode, self.daily

    @property
    def precedence(self) -> tuple[float, ...]:
        return (-self.serial,)


class Miss(NamedTuple):
    """A puzzle that was given up, or missed in a run against the clock."""

    mode: Name
    name: Name
    ended: Moment
    serial: Serial = 0

    @property
    def key(self) -> object:
        return self.mode, self.name

    @property
    def precedence(self) -> tuple[float, ...]:
        return (self.serial,)


class Rival(NamedTuple):
    """A friend's result, as their link carried it."""

    code: Name
    result: Name
    serial: Serial = 0

    @property
    def key(self) -> object:
        return self.code

    @property
    def precedence(self) -> tuple[float, ...]:
        return (self.serial,)


class Option(NamedTuple):
    """An option, or a remembered answer."""

    name: Name
    value: Json
    serial: Serial = 0

    @property
    def key(self) -> object:
        return self.name

    @property
    def precedence(self) -> tuple[float, ...]:
        return (self.serial,)


class Token(NamedTuple):
    """The secret that holds a seat. The first that is stored for a room is never replaced."""

    room: Name
    token: Name
    serial: Serial = 0

    @property
    def key(self) -> object:
        return self.room

    @property
    def precedence(self) -> tuple[float, ...]:
        return (-self.serial,)


Fact: TypeAlias = (
    Opening
    | Save
    | Spent
    | Withdrawal
    | Helped
    | Result
    | Try
    | Hinted
    | Solved
    | Rated
    | Ranked
    | Met
    | Moved
    | Miss
    | Rival
    | Option
    | Token
)

COPY_MARK = "copy.mark"
"""An option whose place is its meaning: the server's copy has all that arrived before it."""


def is_copy_mark(fact: Fact) -> bool:
    return isinstance(fact, Option) and fact.name == COPY_MARK


# Named one by one, so that a new option stays on its device until someone decides otherwise.
_ANSWERS = ("256.", "battleship.", "charts.", "coached.", "met.", "online.name", "shading")


def travels(fact: Fact) -> bool:
    """Whether it is progress, and may leave its device."""
    return fact.name.startswith(_ANSWERS) if isinstance(fact, Option) else type(fact) is not Token
