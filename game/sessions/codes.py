"""Reads the code that names a game, and finds the code of a game that is under way."""

from datetime import date

from game.catalog import MODES, mode_at
from game.checks import MAX_SEED_LENGTH, checked_seed, plain_width, whole_number
from game.errors import BadInputError, located
from game.language import _
from game.messages import either, quoted
from game.sessions.activities import (
    PLAIN_SEED,
    SPELLED_OUT,
    Activity,
    Daily,
    FreePlay,
    LadderPuzzle,
)
from game.state import State
from game.work import Work

FIRST_DAY = date(2000, 1, 1)


_LONGEST_CODE = 8 * MAX_SEED_LENGTH + 100


def read_code(text: str, today: str = "") -> Activity:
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
            return LadderPuzzle(spec, whole_number(parts[0]))
    setup_code, seed = "-".join(parts[: dealer.code_parts]), "-".join(parts[dealer.code_parts :])
    with located(_("the set-up {text}", text=quoted(setup_code))):
        setup = dealer.read_setup(setup_code)
    if spec.daily == setup_code and _is_a_date(seed) and seed <= today:
        return Daily(spec, seed)
    return FreePlay(spec, setup, _read_seed(seed))


def code_of(start: State, puzzle: int | None) -> Work[str | None]:
    """The code of the game that began at `start`, if one deals just that game."""
    spec = mode_at(start.mode_key)
    if puzzle:
        return LadderPuzzle(spec, puzzle).code
    dealer = spec.rules.dealer
    if not spec.code or start.seed is None or (setup := dealer.setup_of(start)) is None:
        return None
    named = FreePlay(spec, setup, start.seed)
    return named.code if dealer.same_game(start, (yield from named.deal())) else None


def _is_a_date(text: str) -> bool:
    try:
        return text >= FIRST_DAY.isoformat() and date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


def _read_seed(text: str) -> str:
    if not text:
        raise BadInputError(_("the code ends before its seed"))
    if PLAIN_SEED.fullmatch(text):
        return checked_seed(text)
    try:
        seed = bytes.fromhex(text[1:]).decode() if text[0] == SPELLED_OUT else None
    except ValueError:
        seed = None
    if seed is None:
        raise BadInputError(_("the code's seed, {text}, is mistyped", text=quoted(text)))
    return checked_seed(seed)
