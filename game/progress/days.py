"""The calendar of the daily: each day's number, difficulty and rules. A day is an ISO date."""

from datetime import date, timedelta

from game import clock
from game.catalog import ModeSpec
from game.ranks import PLAIN, Rank

FIRST_DAY = date(2026, 1, 1)
_DIFFICULTY_FROM_MONDAY = (6, 8, 10, 12, 14, 16, 18)
_SUNDAY = 6


def is_a_day(text: str) -> bool:
    try:
        return text >= "2000" and date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


def today() -> str:
    return str(clock.today())


def tomorrow() -> str:
    return str(clock.today() + timedelta(1))


def number_of(day: str) -> int:
    return (date.fromisoformat(day) - FIRST_DAY).days + 1


def day_of(number: int) -> str:
    return str(FIRST_DAY + timedelta(number - 1))


def difficulty_of(day: str) -> int:
    return _DIFFICULTY_FROM_MONDAY[date.fromisoformat(day).weekday()]


def rank_of(spec: ModeSpec, day: str) -> Rank:
    weekday = date.fromisoformat(day).weekday()
    if weekday == _SUNDAY:
        rule = spec.twists[number_of(day) // 7 % len(spec.twists)]
    else:
        rule = dict(spec.weekdays).get(weekday, PLAIN)
    return Rank(difficulty_of(day), rule)
