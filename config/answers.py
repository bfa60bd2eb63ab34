"""Set-up answers given as flags, checked the same way for window and terminal."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from config.flags import Flags
from game import battleship, twofiftysix
from game.checks import choice
from game.errors import BadInputError, located
from game.twofiftysix.dealer import DAILY_TARGET, daily_seed
from game.twofiftysix.setup import DEFAULT_SET, checked_player, parse_set, parse_target

T = TypeVar("T")


class Answers256(NamedTuple):
    """None where no flag gave the answer."""

    mode: twofiftysix.Mode | None
    name: str | None
    target: int | None
    multiples: tuple[int, ...] | None
    buffers: int | None
    seed: str | None


class AnswersBattleship(NamedTuple):
    mode: battleship.Mode | None
    level: battleship.Level | None


def given(flag: str, text: str | None, read: Callable[[str], T]) -> T | None:
    """A flag's value, if it was given. A refusal names the flag."""
    with located(flag):
        return None if text is None else read(text)


def answers_256(flags: Flags) -> Answers256:
    name = given("--name", flags.name, checked_player)
    stacks = twofiftysix.Mode.STACKS
    if flags.daily:
        chosen = (flags.seed, flags.target, flags.set, flags.buffers)
        if flags.mode not in (None, stacks) or any(each is not None for each in chosen):
            raise BadInputError("--daily sets its own mode, set, target, buffers and seed")
        return Answers256(stacks, name, DAILY_TARGET, None, None, daily_seed())
    mode = given("--mode", flags.mode, lambda text: choice(twofiftysix.Mode, text))
    rules = mode or twofiftysix.Mode.CLASSIC
    target = given("--target", flags.target, lambda text: parse_target(text, rules))
    multiples = given("--set", flags.set, parse_set)
    # Making a set-up refuses the flags that Stacks does not allow.
    twofiftysix.Setup(multiples=multiples or DEFAULT_SET, buffers=flags.buffers or 2, mode=rules)
    return Answers256(mode, name, target, multiples, flags.buffers, flags.seed)


def answers_battleship(flags: Flags) -> AnswersBattleship:
    mode = given("--mode", flags.mode, lambda text: choice(battleship.Mode, text))
    level = given("--level", flags.level, lambda text: choice(battleship.Level, text))
    if level is battleship.Level.HARD:  # only Sonar has it
        mode = mode or battleship.Mode.SONAR
    if mode and level:
        battleship.Setup(mode=mode, level=level)
    return AnswersBattleship(mode, level)
