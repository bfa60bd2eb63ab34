"""What the player chooses before a game of 256, and its limits."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import chain
from operator import indexOf
from typing import NewType

from game.checks import checked_player, choice, plain_width, whole_number
from game.errors import BadInputError, located
from game.language import _
from game.messages import spelled

Multiple = NewType("Multiple", int)
"""A number of a set: one that has passed `checked_set`."""

LARGEST_NUMBER = 1_000_000
CAPACITIES = (5, 3)
DEFAULT_PLAYER = "Player"
DEFAULT_SET = (2, 4, 8)
DEFAULT_TARGET = 256
STACKS_TARGETS = (64, 128, 256)
MOST_SLOTS = 5
NO_CARGO = ((), ())


class Mode(StrEnum):
    CLASSIC = "classic"
    STACKS = "stacks"


def checked_set(numbers: Sequence[int]) -> tuple[Multiple, ...]:
    if len(numbers) != 3:
        raise BadInputError(_("a set has three numbers, not {count}", count=spelled(len(numbers))))
    return _checked_numbers(numbers)


def _checked_numbers(numbers: Sequence[int]) -> tuple[Multiple, ...]:
    if min(numbers) < 1:
        raise BadInputError(_("numbers start at 1"))
    if max(numbers) > LARGEST_NUMBER:
        raise BadInputError(_("numbers are at most {limit:,}", limit=LARGEST_NUMBER))
    return tuple(Multiple(number) for number in numbers)


def parse_set(text: str) -> tuple[Multiple, ...]:
    return checked_set([whole_number(part) for part in re.findall(r"[^\s,;]+", plain_width(text))])


def set_text(numbers: Sequence[int]) -> str:
    return ",".join(map(str, numbers))


def checked_target(target: int, mode: Mode = Mode.CLASSIC) -> int:
    if mode is Mode.STACKS and target not in STACKS_TARGETS:
        raise BadInputError(_("the target in Stacks is 64, 128 or 256"))
    if target > LARGEST_NUMBER:
        raise BadInputError(_("the target is at most {limit:,}", limit=LARGEST_NUMBER))
    if target <= 32 or target % 8:
        raise BadInputError(_("the target must be above 32 and a multiple of 8"))
    return target


def parse_target(text: str, mode: Mode = Mode.CLASSIC) -> int:
    return checked_target(whole_number(text), mode)


@dataclass(frozen=True, slots=True)
class Setup:
    """A valid set-up: making one that breaks the rules raises `BadInputError`."""

    player: str = DEFAULT_PLAYER
    multiples: tuple[int, ...] = DEFAULT_SET
    target: int = DEFAULT_TARGET
    buffers: int = 2
    mode: Mode = Mode.CLASSIC
    slots: tuple[int, ...] | None = None
    """The two stacks' sizes in a Stacks puzzle, which is then free in its set and target too."""
    ferry: bool = False
    """Whether the right barge gives up its oldest crate, and not its newest."""
    lean: int | None = None
    """The most crates that one barge may be ahead of the other."""
    cargo: tuple[tuple[int, ...], ...] = NO_CARGO
    """What each barge holds at the start, oldest first."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "player", checked_player(self.player))
        object.__setattr__(self, "mode", choice(Mode, self.mode))
        object.__setattr__(self, "cargo", tuple(map(tuple, self.cargo)))
        if self.slots is None:
            self._check_usual()
        else:
            self._check_puzzle(tuple(self.slots))
        if self.twisted:
            self._check_twists()

    @property
    def twisted(self) -> bool:
        """Whether it has Ferry, Trim or Salvage."""
        return self.ferry or self.lean is not None or self.cargo != NO_CARGO

    def _check_twists(self) -> None:
        if self.mode is not Mode.STACKS:
            raise BadInputError(_("only Stacks has 'ferry', 'lean' and 'cargo'"))
        object.__setattr__(self, "slots", self.capacities)
        with located("'cargo'"):
            if len(self.cargo) != 2:
                raise BadInputError(_("it is two lists of crates, one for each barge"))
            for crates, slots in zip(self.cargo, self.capacities, strict=True):
                if len(crates) > slots:
                    raise BadInputError(_("a barge holds more crates than it has slots"))
                if crates:
                    _checked_numbers(crates)
        with located("'lean'"):
            if self.lean is not None and not 1 <= self.lean <= MOST_SLOTS:
                raise BadInputError(_("it is from 1 to {most}", most=MOST_SLOTS))
            if not self.in_trim(*map(len, self.cargo)):
                raise BadInputError(_("the cargo breaks it before the first move"))

    def in_trim(self, left: int, right: int) -> bool:
        """Whether the barges may hold so many crates."""
        return self.lean is None or abs(left - right) <= self.lean

    def _check_usual(self) -> None:
        object.__setattr__(self, "multiples", checked_set(self.multiples))
        checked_target(self.target, self.mode)
        if self.buffers not in (1, 2):
            raise BadInputError(_("the number of buffers is 1 or 2"))
        if self.mode is Mode.STACKS and (self.multiples, self.buffers) != (DEFAULT_SET, 2):
            raise BadInputError(_("Stacks is played with the set 2,4,8 and two buffers"))

    def _check_puzzle(self, slots: tuple[int, ...]) -> None:
        if self.mode is not Mode.STACKS or self.buffers != 2:
            raise BadInputError(_("only Stacks, with two buffers, can choose its slots"))
        if len(slots) != 2 or not all(1 <= size <= MOST_SLOTS for size in slots):
            raise BadInputError(_("the slots are two numbers from 1 to {most}", most=MOST_SLOTS))
        if not 2 <= len(self.multiples) <= 4:
            raise BadInputError(_("a puzzle's set has two to four numbers"))
        if not 1 <= self.target <= LARGEST_NUMBER:
            raise BadInputError(_("a puzzle's target is from 1 to {limit:,}", limit=LARGEST_NUMBER))
        object.__setattr__(self, "multiples", _checked_numbers(self.multiples))
        usual = (slots, self.multiples) == (CAPACITIES, DEFAULT_SET)
        object.__setattr__(
            self, "slots", None if usual and self.target in STACKS_TARGETS else slots
        )

    @property
    def capacities(self) -> tuple[int, ...]:
        return self.slots or CAPACITIES[: self.buffers]

    @property
    def tile_values(self) -> list[int]:
        """Every value below the target that a tile can have, smallest first."""
        doublings = range(self.target.bit_length())
        numbers = chain(self.multiples, *self.cargo)
        values = {number << times for number in numbers for times in doublings}
        return sorted(value for value in values if value < self.target)


def checked_draws(draws: Sequence[int], setup: Setup) -> Sequence[int]:
    if not set(setup.multiples).issuperset(draws):
        number = indexOf(map(setup.multiples.__contains__, draws), False) + 1
        raise BadInputError(
            _("draw {number} is not in the set {set}", number=number, set=set_text(setup.multiples))
        )
    return draws
