"""Wording that all games and both front ends share. Each game adds its own `messages`."""

from collections.abc import Iterable
from datetime import date
from unicodedata import east_asian_width

from game.language import _, later, plural

# Translators: a count inside a refusal. Digits are fine where a word would need to agree.
_SMALL_NUMBERS = (
    later("no"), later("one"), later("two"), later("three"), later("four"),
    later("five"), later("six"), later("seven"), later("eight"), later("nine"),
)  # fmt: skip
WEEKDAYS = (
    later("Mon"), later("Tue"), later("Wed"), later("Thu"), later("Fri"), later("Sat"),
    later("Sun"),
)  # fmt: skip
_MONTHS = (
    later("January"), later("February"), later("March"), later("April"), later("May"),
    later("June"), later("July"), later("August"), later("September"), later("October"),
    later("November"), later("December"),
)  # fmt: skip
_QUOTE_LENGTH = 24


def quoted(text: str) -> str:
    """Someone's input, short and on one line, to be shown inside a message."""
    shown = "".join(c if c.isprintable() else "?" for c in text[:_QUOTE_LENGTH])
    return f"'{shown}...'" if len(text) > _QUOTE_LENGTH else f"'{shown}'"


def sentence(refusal: object) -> str:
    """A refusal as it stands alone: with a capital and a full stop."""
    text = str(refusal)
    return _("{refusal}.", refusal=text[:1].upper() + text[1:])


def columns_of(text: str) -> int:
    """How wide it is in a terminal, where a Chinese character takes two columns."""
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in text)


def padded(text: str, columns: int) -> str:
    return text + " " * (columns - columns_of(text))


def either(options: Iterable[str]) -> str:
    return _(" or ").join(options)


def spelled(number: int) -> str:
    return _(_SMALL_NUMBERS[number]) if number < len(_SMALL_NUMBERS) else str(number)


def move_count(moves: int) -> str:
    return plural("{n:,} move", "{n:,} moves", moves)


def day_name(day: date) -> str:
    return _("{day} {month}", day=day.day, month=_(_MONTHS[day.month - 1]))


def month_name(day: date) -> str:
    return _("{month} {year}", month=_(_MONTHS[day.month - 1]), year=day.year)


def duration(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes}:{rest:02}"


def percent(chance: float) -> str:
    """A whole percentage that shows 0% and 100% only when they are true."""
    if 0 < chance < 0.01:
        return "<1%"
    if 0.99 < chance < 1:
        return ">99%"
    return f"{chance:.0%}"


def chance_in_words(chance: float) -> str:
    if chance >= 1:
        return _("a sure win")
    if chance > 0.99:
        return _("almost a sure win")
    if chance >= 0.1:
        return _("about {wins} in 100", wins=round(chance * 100))
    if chance >= 1e-9:
        return _("about 1 in {games:,}", games=round(float(f"{1 / chance:.2g}")))
    return _("less than one in a billion")
