"""The names of puzzles, which comes next, and what makes a game new."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from game.catalog import ModeSpec, modes_of
from game.progress.facts import Save


class OtherLine(NamedTuple):
    """Another line of play with a save's seed."""

    identity: str
    mode: str
    setup: str
    moves: int
    settled: bool
    seconds: float
    helped: bool
    older: bool


def dealt_name(setup: str, seed: str) -> str:
    """What facts call a puzzle that has neither a number nor a day."""
    return f"{setup} {seed}"


def next_puzzle(over: Collection[int], last: int, after: int = 0) -> int | None:
    """The first after this number that is not over, going round to the start if need be."""
    numbers = [*range(after + 1, last + 1), *range(1, after + 1)]
    return next((number for number in numbers if number not in over), None)


def _shares_secrets(one: ModeSpec, other: ModeSpec) -> bool:
    """A chase for a score has a dealer of its own."""
    return one.hides and other.hides and one.chases_a_score == other.chases_a_score


def met_before(spec: ModeSpec, save: Save, others: Iterable[OtherLine]) -> bool:
    """Whether another line of play with this seed, in any copy, has shown the player this game."""
    hiding = {each.key for each in modes_of(spec.game) if _shares_secrets(spec, each)}

    def shows_it(other: OtherLine) -> bool:
        # What a seed hides is much the same in every set-up, and in Classic and Sonar.
        alike = other.mode in hiding or (other.mode, other.setup) == (save.mode, save.setup)
        # A puzzle hides nothing, so to have been dealt it is to have seen it.
        seen = other.moves or other.settled or other.helped or (other.older and not spec.hides)
        return bool(alike and seen)

    return any(map(shows_it, others))
