"""The twelve hours of a night, and the crates that each brings."""

from collections.abc import Sequence

from game.errors import BadInputError
from game.language import _
from game.rng import RNG
from game.twofiftysix.setup import Mode, Setup, set_text

HOURS, CRATES_AN_HOUR = 12, 24
CRATES = HOURS * CRATES_AN_HOUR
_BAG, _FIRST_ORDER, _SLOTS = (2, 2, 4, 4, 8, 8), 32, (5, 5)
_DUSK = 18


def hour_of(index: int) -> int:
    """Of the crate at this place in the night's draws. Both count from 0."""
    return index // CRATES_AN_HOUR


def clock_at(index: int) -> str:
    """The time at which the crate at this place comes."""
    hour, minute = divmod(index * 60 // CRATES_AN_HOUR, 60)
    return f"{(_DUSK + hour) % 24:02}:{minute:02}"


def sizes_in(hour: int) -> tuple[int, ...]:
    """Smallest first."""
    return tuple(size << hour for size in dict.fromkeys(_BAG))


def setup_in(hour: int, player: str) -> Setup:
    """Each hour is played as a puzzle of Stacks, whose target is the ship's order."""
    return Setup(player, sizes_in(hour), _FIRST_ORDER << hour, mode=Mode.STACKS, slots=_SLOTS)


def draws_for(seed: str) -> tuple[int, ...]:
    return tuple(
        size << hour_of(first)
        for first in range(0, CRATES, len(_BAG))
        for size in RNG(seed, "night", first).shuffled(_BAG)
    )


def checked_draws(draws: Sequence[int]) -> tuple[int, ...]:
    for index, draw in enumerate(draws):
        if draw not in (sizes := sizes_in(hour_of(index))):
            raise BadInputError(
                _("draw {number} is not in the set {set}", number=index + 1, set=set_text(sizes))
            )
    return tuple(draws)
