"""Where the player is in each mode and in the day, in a line. None of it loads a game."""

from collections.abc import Iterable
from datetime import timedelta
from sqlite3 import Connection

from game import clock
from game.catalog import MODES, ModeSpec, ranked_modes
from game.language import _, plural
from game.messages import move_count
from game.progress import days, overview, queries
from game.progress.statistics import MEASURES
from game.ranks import PLAIN, RULE_NAMES


def other_modes() -> list[ModeSpec]:
    """Those for one player that the menu has no button for. The chases of a score come first."""
    specs = (spec for spec in MODES if spec.best and not (spec.ranked or spec.is_classic))
    return sorted(specs, key=lambda spec: (not spec.chases_a_score, spec.key))


def voyage_line(db: Connection, spec: ModeSpec, rank: int) -> str:
    if rank == 1 and overview.is_newcomer(db, spec):
        return _(spec.tagline)
    _under_way, puzzle = overview.place_in(db, spec)
    place = _("Puzzle {number}", number=puzzle) if puzzle else _("Open sea")
    return f"{place} · {_('Rank {rank}', rank=rank)}"


def line_of(db: Connection, spec: ModeSpec) -> str:
    """Of a mode that has no voyage."""
    under_way, _puzzle = overview.place_in(db, spec)
    if spec.best and not MEASURES[spec.best].has_wins:
        if under_way and under_way.moves:
            return _("Continue")
        best = overview.bests(db, spec).ever
        return f"{_(spec.tagline)} · {_('best {score}', score=best)}" if best else _(spec.tagline)
    if under_way and under_way.moves:
        return f"{_('Continue')} · {move_count(under_way.moves)}"
    return _("Continue") if under_way else _(spec.tagline)


def day_number(day: str) -> str:
    return _("No. {number}", number=days.number_of(day))


def rules_of(day: str) -> str:
    """What its pair of puzzles brings."""
    rules = [days.rank_of(spec, day).rule or PLAIN for spec in ranked_modes()]
    if set(rules) == {PLAIN}:
        return _("Difficulty {number}", number=days.difficulty_of(day))
    first, second = (_(RULE_NAMES[rule]) for rule in rules)
    return _("{first} and {second}", first=first, second=second)


def today_line(db: Connection, waiting: list[ModeSpec]) -> str:
    today, streak = days.today(), overview.streak(db)
    if not waiting:
        line = _("See your card")
    elif queries.moved_on(db, waiting[0], today):
        line = _("Continue")
    elif len(waiting) > 1:
        line = rules_of(today)
    else:
        line = _("{mode} is waiting", mode=_(waiting[0].title))
    return joined([line, plural("{n} day in a row", "{n} days in a row", streak) * bool(streak)])


def latest_days(db: Connection, count: int) -> tuple[bool, ...]:
    """Whether each kept the streak, with today last."""
    latest = [clock.today() - timedelta(back) for back in reversed(range(count))]
    kept = overview.streak_days(db, latest[0])
    return tuple(str(day) in kept for day in latest)


def joined(parts: Iterable[str]) -> str:
    return " · ".join(filter(None, parts))
