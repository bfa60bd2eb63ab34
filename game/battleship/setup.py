"""What is chosen before a battle, and its limits."""

from dataclasses import dataclass, field
from enum import IntEnum, StrEnum

from game.checks import checked_name, choice
from game.errors import BadInputError
from game.language import _

MAX_SIZE = 50


class Mode(StrEnum):
    CLASSIC = "classic"
    SONAR = "sonar"


class Seat(IntEnum):
    """The first seat fires first. Who fills one, a person or the computer, is outside the rules."""

    FIRST = 0
    SECOND = 1

    @property
    def other(self) -> "Seat":
        return Seat(1 - self)


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


def levels_of(mode: Mode) -> tuple[Level, ...]:
    """Classic has no hard level: nothing beats normal against a random fleet."""
    return tuple(Level) if mode is Mode.SONAR else (Level.EASY, Level.NORMAL)


def checked_size(size: int) -> int:
    if size < 1:
        raise BadInputError(_("the grid size is at least 1"))
    if size > MAX_SIZE:
        raise BadInputError(_("the grid size is at most {limit}", limit=MAX_SIZE))
    return size


def checked_ship_count(ships: int, size: int) -> int:
    if ships < 1:
        raise BadInputError(_("the number of ships is at least 1"))
    if ships > size * size:
        raise BadInputError(
            _(
                "{ships} ships do not fit on a {size} by {size} grid; the most is {most}",
                ships=ships,
                size=size,
                most=size * size,
            )
        )
    return ships


@dataclass(frozen=True, slots=True)
class Settings:
    """The four values of `gamesettings.txt`."""

    size: int = 5
    multiple_hits: bool = True
    visible: bool = False
    ships: int = 3

    def __post_init__(self) -> None:
        checked_ship_count(self.ships, checked_size(self.size))


@dataclass(frozen=True, slots=True)
class Setup:
    """A valid set-up: making one that breaks the rules raises `BadInputError`."""

    settings: Settings = field(default_factory=Settings)
    mode: Mode = Mode.CLASSIC
    level: Level = Level.NORMAL

    def __post_init__(self) -> None:
        object.__setattr__(self, "mode", choice(Mode, self.mode))
        object.__setattr__(self, "level", choice(Level, self.level))
        if self.level not in levels_of(self.mode):
            raise BadInputError(_("the level in Classic is easy or normal; hard is for Sonar"))


def checked_seat_name(text: str) -> str:
    """The name of one of two players."""
    return checked_name(text, 1, 16)


def checked_rival(text: str, first: str) -> str:
    """The second player's name, which must tell them apart from the first."""
    name = checked_seat_name(text)
    if name.casefold() == first.casefold():
        raise BadInputError(_("the two players need different names"))
    return name
