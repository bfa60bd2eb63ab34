"""Reads the code that names a game, and finds the code of a game that is under way."""

import re
from itertools import islice, takewhile
from operator import itemgetter
from typing import NamedTuple

from game.catalog import MODES, ModeSpec, mode_at, ranked_modes
from game.checks import MAX_SEED_LENGTH, checked_seed, whole_number
from game.errors import BadInputError, located
from game.language import _
from game.links import spotting
from game.messages import either, quoted
from game.progress import days
from game.progress.facts import Rival
from game.ranks import RULE_NAMES, Rank
from game.sessions import rivals
from game.sessions.activities import (
    PLAIN_SEED,
    SPELLED_OUT,
    Activity,
    LadderPuzzle,
)
from game.sessions.cards import DAY, code_of_day, read_card
from game.sessions.daily import Daily
from game.sessions.kinds import dealt
from game.state import State
from game.work import Work

_LONGEST_CODE = 8 * MAX_SEED_LENGTH + 100
_MOST_PARTS = MAX_SEED_LENGTH
_MOST_CODES = 100
LONGEST_TEXT = 20_000
_AROUND_A_CODE = " .`*\"'“”„‘’«»()"
_SCRAP_OF_A_SEED = re.compile(r" +(?=\w*\d)(?=\w*[a-z])\w{2,4}", re.ASCII)
_DAILY = re.compile(r"d\d+")
_MOST_DIGITS = 9
_RESULT = re.compile(rf"{rivals.SIGN}([a-z0-9]{{1,60}})")
_SPACED_DAY = re.compile(rf"{DAY}\s+#?(\d+)")


class Link(NamedTuple):
    """What a code names."""

    code: str
    activity: Activity
    """For a day's page, the first of its puzzles."""
    page: str | None = None
    """The day, where the code names its page."""
    facts: tuple[Rival, ...] = ()
    """The result that came with it, for whoever opens it to store."""


def read_link(text: str) -> Link:
    """Of the one code in `text`."""
    first, *others = find_links(text)
    if others:
        codes = either(link.code for link in (first, *others))
        raise BadInputError(_("there are several codes in that; give one: {codes}", codes=codes))
    return first


def find_links(text: str) -> list[Link]:
    """Of the codes in `text`, each once. If there is none, a refusal says why."""
    if len(text) > LONGEST_TEXT:
        raise _too_long()
    text = spotting.plain(text).strip()
    specs = {spec.code: spec for spec in MODES if spec.code}
    found: dict[str, Link] = {}
    refusals: list[tuple[int, BadInputError]] = []
    read_to = 0
    for word in islice(spotting.beginnings(text, [*specs, DAY]), _MOST_CODES):
        if word.start() < read_to:
            continue
        parts = list(islice(spotting.parts_from(text, word.end()), _MOST_PARTS))
        if not parts or (word[0] == DAY and not parts[0].text[0].isdecimal()):
            continue
        try:
            if word[0] == DAY:
                link, read_to = _page(parts[0].text), parts[0].end
            else:
                activity, read_to = _read_in(text, word.start(), specs[word[0]], parts)
                link = Link(activity.code, activity)
            found.setdefault(link.code, _with_result(link, _RESULT.match(text, read_to)))
        except BadInputError as error:
            refusals.append((len(parts), error))
            # The seed of a mistyped code may look like a code, but names no game of its own.
            joined = takewhile(lambda part: not part.aside, parts)
            read_to = max((part.end for part in joined), default=read_to)
    if found:
        return list(found.values())
    if day := _SPACED_DAY.fullmatch(text.strip(_AROUND_A_CODE)):
        return [_page(day[1])]
    if spaced := _spaced(text, specs):
        return [Link(spaced.code, spaced)]
    if refusals:  # prose such as "stacks-based" has fewer parts than a mistyped code
        raise max(refusals, key=itemgetter(0))[1]
    raise _no_code(text, either([*specs, DAY]))


def _page(number: str) -> Link:
    if not number.isdecimal():
        raise BadInputError(_("it should look like {example}", example=f"{DAY}-365"))
    day = _day_numbered(number)
    return Link(code_of_day(day), Daily(ranked_modes()[0], day), day)


def _with_result(link: Link, tail: re.Match[str] | None) -> Link:
    """A result that is mangled, or that no play could have given, is dropped."""
    result = rivals.result_in(link.code, tail[1]) if tail else ""
    if link.page:
        sound = read_card(link.page, result) is not None
    else:
        sound = link.activity.score_in(result) is not None
    return link._replace(facts=(Rival(link.code, result),)) if sound else link


def _read_in(
    text: str, start: int, spec: ModeSpec, parts: list[spotting.Part]
) -> tuple[Activity, int]:
    """The code at `start` and where it ends, which may be before the last of `parts`."""
    whole = _setup_parts(spec, [part.text for part in parts]) + 1
    parts = parts[:whole] + list(takewhile(lambda part: not part.aside, parts[whole:]))
    if spec.ranked and _DAILY.fullmatch(parts[0].text):
        return _named(spec, [parts[0].text]), parts[0].end
    words, end = [part.text for part in parts], parts[-1].end
    if end - start > _LONGEST_CODE:
        raise _too_long()
    if len(words) < whole and (rest := spotting.dangling(text, end)) is not None:
        words.append(rest)
    elif len(words) >= whole and start == 0 and _SCRAP_OF_A_SEED.fullmatch(text, end):
        words[-1] += text[end:]  # without it the code would open some other game
    try:
        return _named(spec, words), end
    except BadInputError:
        if len(parts) > 1 and parts[1].aside and spec.puzzles and words[0].isdecimal():
            return _named(spec, words[:1]), parts[0].end
        raise


def _spaced(text: str, specs: dict[str, ModeSpec]) -> Activity | None:
    """The game, if all of `text` is one code with spaces for hyphens.

    A seed may hold no space unless it is a date, or "charts easy to solve" would be a code.
    """
    text = text.strip(_AROUND_A_CODE)
    first, *parts = re.split(r"[\s–—-]+", text)
    if first not in specs or len(text.split()) < 2:
        return None
    seed = "-".join(parts[_setup_parts(specs[first], parts) :])
    is_code = text.endswith(seed) or days.is_a_day(seed)
    return _named(specs[first], parts) if is_code else None


def _setup_parts(spec: ModeSpec, parts: list[str]) -> int:
    """How many of a code's parts, after its first word, are the set-up."""
    names_a_rule = spec.ranked and parts and parts[0] in RULE_NAMES
    return 2 if names_a_rule else spec.rules.dealer.code_parts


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


def _named(spec: ModeSpec, parts: list[str]) -> Activity:
    dealer = spec.rules.dealer
    if spec.puzzles and len(parts) == 1 and parts[0].isdecimal():
        with located(_("the puzzle's number")):
            return LadderPuzzle(spec, whole_number(parts[0]))
    if spec.ranked and _DAILY.fullmatch(parts[0]):
        return Daily(spec, _day_numbered(parts[0][1:]))
    if spec.ranked and parts[0] == DAY:
        if not days.is_a_day(day := "-".join(parts[1:])):
            raise BadInputError(
                _("that code ends in a date such as 2027-01-04, not {text}", text=quoted(day))
            )
        return dealt(spec, Rank(days.difficulty_of(day)), day)
    cut = _setup_parts(spec, parts)
    setup_code, seed = "-".join(parts[:cut]), "-".join(parts[cut:])
    with located(_("the set-up {text}", text=quoted(setup_code))):
        setup = dealer.read_setup(setup_code)
    activity = dealt(spec, setup, _read_seed(seed))
    if activity.filed.daily:
        _day_numbered(str(days.number_of(activity.filed.daily)))
    return activity


def _day_numbered(digits: str) -> str:
    """Up to tomorrow, which may be today for the friend who sent it."""
    today = days.number_of(days.today())
    number = int(digits) if len(digits) <= _MOST_DIGITS else today + 2
    if number < 1:
        raise BadInputError(_("there is no day {number}: the first is 1", number=number))
    if number > today + 1:
        raise BadInputError(_("that day lies too far ahead: today is day {number}", number=today))
    return days.day_of(number)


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
