"""The ways into a game: a deal, a numbered puzzle, a day's puzzle, and the code of each."""

import re
from datetime import date
from typing import Any, NamedTuple

from game.catalog import MODES, ModeSpec, mode_at
from game.checks import MAX_SEED_LENGTH, checked_seed, plain_width, whole_number
from game.errors import BadInputError, located
from game.language import _
from game.messages import either, quoted
from game.spec import Dealer
from game.state import State
from game.work import Work

FIRST_DAY = date(2000, 1, 1)

_PLAIN_SEED = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
_SPELLED_OUT = "_"
"""Begins a seed that is written in hexadecimal, since codes ignore case and spaces."""
_LONGEST_CODE = 8 * MAX_SEED_LENGTH + 100


class Start(NamedTuple):
    """A game that is yet to be dealt."""

    spec: ModeSpec
    setup: Any = None
    seed: str = ""
    puzzle: int | None = None
    daily: str | None = None
    """The date, if it is played as that day's puzzle."""

    def deal(self, player: str | None = None) -> Work[State]:
        if self.puzzle:
            state: State = self.spec.ladder.puzzle(self.puzzle, player)
            return state
        dealer: Dealer[State, Any] = self.spec.rules.dealer
        return (yield from dealer.deal(self.setup, self.seed, player))

    @property
    def code(self) -> str:
        if self.puzzle:
            return f"{self.spec.code}-{self.puzzle}"
        plain = _PLAIN_SEED.fullmatch(self.seed)
        seed = self.seed if plain else _SPELLED_OUT + self.seed.encode(errors="replace").hex()
        return f"{self.spec.code}-{self.spec.rules.dealer.setup_code(self.setup)}-{seed}"


def numbered(spec: ModeSpec, number: int) -> Start:
    spec.require_puzzles()
    if not 1 <= number <= spec.puzzles:
        raise BadInputError(_("the puzzles run from 1 to {last}", last=spec.puzzles))
    return Start(spec, puzzle=number)


def daily(spec: ModeSpec, day: str) -> Start:
    if not spec.daily:
        raise BadInputError(_("{mode} has no daily puzzle", mode=_(spec.title)))
    return Start(spec, spec.rules.dealer.read_setup(spec.daily), day, daily=day)


def read_code(text: str, today: str = "") -> Start:
    """The game that a code names. Given `today`, daily puzzles up to then are known as such."""
    if len(text := text.strip()) > _LONGEST_CODE:
        raise BadInputError(_("that is too long to be a code"))
    word, *parts = plain_width(text).lower().replace("×", "x").split("-")
    specs = {spec.code: spec for spec in MODES if spec.code}
    if word not in specs:
        raise BadInputError(
            _("a code begins with {words}, not {text}", words=either(specs), text=quoted(word))
        )
    spec, dealer = specs[word], specs[word].rules.dealer
    if spec.puzzles and len(parts) == 1 and parts[0].isdecimal():
        with located(_("the puzzle's number")):
            return numbered(spec, whole_number(parts[0]))
    setup_code, seed = "-".join(parts[: dealer.code_parts]), "-".join(parts[dealer.code_parts :])
    with located(_("the set-up {text}", text=quoted(setup_code))):
        setup = dealer.read_setup(setup_code)
    if spec.daily == setup_code and _is_a_date(seed) and seed <= today:
        return daily(spec, seed)
    return Start(spec, setup, _read_seed(seed))


def code_of(start: State, puzzle: int | None) -> Work[str | None]:
    """The code of the game that began at `start`, if one deals just that game."""
    spec = mode_at(start.mode_key)
    if puzzle:
        return Start(spec, puzzle=puzzle).code
    dealer = spec.rules.dealer
    if not spec.code or start.seed is None or (setup := dealer.setup_of(start)) is None:
        return None
    named = Start(spec, setup, start.seed)
    return named.code if dealer.same_game(start, (yield from named.deal())) else None


def _is_a_date(text: str) -> bool:
    try:
        return text >= FIRST_DAY.isoformat() and date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


def _read_seed(text: str) -> str:
    if not text:
        raise BadInputError(_("the code ends before its seed"))
    if _PLAIN_SEED.fullmatch(text):
        return checked_seed(text)
    try:
        seed = bytes.fromhex(text[1:]).decode() if text[0] == _SPELLED_OUT else None
    except ValueError:
        seed = None
    if seed is None:
        raise BadInputError(_("the code's seed, {text}, is mistyped", text=quoted(text)))
    return checked_seed(seed)
