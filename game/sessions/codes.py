"""Reads the code that names a game, and finds the code of a game that is under way."""

import re
from itertools import islice, takewhile
from operator import itemgetter

from game.catalog import MODES, ModeSpec, mode_at
from game.checks import MAX_SEED_LENGTH, checked_seed, whole_number
from game.errors import BadInputError, located
from game.language import _
from game.messages import either, quoted
from game.sessions import daily, spotting
from game.sessions.activities import (
    PLAIN_SEED,
    SPELLED_OUT,
    Activity,
    LadderPuzzle,
)
from game.sessions.kinds import dealt
from game.state import State
from game.work import Work

_LONGEST_CODE = 8 * MAX_SEED_LENGTH + 100
_MOST_PARTS = MAX_SEED_LENGTH
_MOST_CODES = 100
LONGEST_TEXT = 20_000
_SCRAP_OF_A_SEED = re.compile(r" +(?=\w*\d)(?=\w*[a-z])\w{2,4}", re.ASCII)


def read_code(text: str, today: str = "") -> Activity:
    """The game that the one code in `text` names."""
    first, *others = find_codes(text, today)
    if others:
        codes = either(activity.code for activity in (first, *others))
        raise BadInputError(_("there are several codes in that; give one: {codes}", codes=codes))
    return first


def find_codes(text: str, today: str = "") -> list[Activity]:
    """The games that the codes in `text` name, each once. If there is none, a refusal says why.

    Given `today`, daily puzzles up to then are known as such.
    """
    if len(text) > LONGEST_TEXT:
        raise _too_long()
    text = spotting.plain(text).strip()
    specs = {spec.code: spec for spec in MODES if spec.code}
    found: dict[str, Activity] = {}
    refusals: list[tuple[int, BadInputError]] = []
    read_to = 0
    for word in islice(spotting.beginnings(text, specs), _MOST_CODES):
        if word.start() < read_to:
            continue
        parts = list(islice(spotting.parts_from(text, word.end()), _MOST_PARTS))
        if not parts:
            continue
        try:
            activity, read_to = _read_in(text, word.start(), specs[word[0]], parts, today)
            found.setdefault(activity.code, activity)
        except BadInputError as error:
            refusals.append((len(parts), error))
            # The seed of a mistyped code may look like a code, but names no game of its own.
            joined = takewhile(lambda part: not part.aside, parts)
            read_to = max((part.end for part in joined), default=read_to)
    if found:
        return list(found.values())
    if refusals:  # prose such as "stacks-based" has fewer parts than a mistyped code
        raise max(refusals, key=itemgetter(0))[1]
    raise _no_code(text, either(specs))


def _read_in(
    text: str, start: int, spec: ModeSpec, parts: list[spotting.Part], today: str
) -> tuple[Activity, int]:
    """The code at `start` and where it ends, which may be before the last of `parts`."""
    whole = spec.rules.dealer.code_parts + 1
    parts = parts[:whole] + list(takewhile(lambda part: not part.aside, parts[whole:]))
    words, end = [part.text for part in parts], parts[-1].end
    if end - start > _LONGEST_CODE:
        raise _too_long()
    if len(words) < whole and (rest := spotting.dangling(text, end)) is not None:
        words.append(rest)
    elif len(words) >= whole and start == 0 and _SCRAP_OF_A_SEED.fullmatch(text, end):
        words[-1] += text[end:]  # without it the code would open some other game
    try:
        return _named(spec, words, today), end
    except BadInputError:
        if len(parts) > 1 and parts[1].aside and spec.puzzles and words[0].isdecimal():
            return _named(spec, words[:1], today), parts[0].end
        raise


def _no_code(text: str, words: str) -> BadInputError:
    if len(text) > _LONGEST_CODE and len(text.split()) == 1:
        return _too_long()
    if word := spotting.stray_beginning(text):
        return BadInputError(
            _("a code begins with {words}, not {text}", words=words, text=quoted(word))
        )
    return BadInputError(_("a code begins with {words}, and there is no code in that", words=words))


def _too_long() -> BadInputError:
    return BadInputError(_("that is too long to be a code"))


def _named(spec: ModeSpec, parts: list[str], today: str) -> Activity:
    dealer = spec.rules.dealer
    if spec.puzzles and len(parts) == 1 and parts[0].isdecimal():
        with located(_("the puzzle's number")):
            return LadderPuzzle(spec, whole_number(parts[0]))
    if spec.ranked and parts[0] == daily.DAY:
        if not daily.is_a_day(day := "-".join(parts[1:])):
            raise BadInputError(
                _("a daily's code ends in a date such as 2027-01-04, not {text}", text=quoted(day))
            )
        return dealt(spec, daily.rank_of(day), day).as_of(today)
    setup_code, seed = "-".join(parts[: dealer.code_parts]), "-".join(parts[dealer.code_parts :])
    with located(_("the set-up {text}", text=quoted(setup_code))):
        setup = dealer.read_setup(setup_code)
    return dealt(spec, setup, _read_seed(seed)).as_of(today)


def code_of(start: State, puzzle: int | None) -> Work[str | None]:
    """The code of the game that began at `start`, if one deals just that game."""
    spec = mode_at(start.mode_key)
    if puzzle:
        return LadderPuzzle(spec, puzzle).code
    dealer = spec.rules.dealer
    if not spec.code or start.seed is None or (setup := dealer.setup_of(start)) is None:
        return None
    named = dealt(spec, setup, start.seed)
    return named.code if dealer.same_game(start, (yield from named.deal())) else None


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
