"""What a puzzle has cost so far, on every device, and the stars that this leaves."""

from sqlite3 import Connection
from typing import NamedTuple

from game.ideas import Stage
from game.progress import queries
from game.progress.columns import sound
from game.progress.facts import LAST_MOMENT, MOST_ROWS, Hinted, Solved, Try

_TRIES_FOR_TWO_STARS = 3
_BEFORE_IT = "mode = ending.mode AND name = ending.name AND +serial < ending.serial"
_DAILY_ENDINGS = f"""SELECT {", ".join(Solved._fields)},
    tries < (SELECT count(*) FROM Try WHERE {_BEFORE_IT})
        OR EXISTS (SELECT 1 FROM Hinted WHERE {_BEFORE_IT} AND stage > ending.hint)
    FROM {sound(Solved)} AS ending WHERE mode = :mode AND +daily = +name"""


def stars_for(tries: int, hint: int) -> int:
    if tries <= 1 and not hint:
        return 3
    return 2 if tries <= _TRIES_FOR_TWO_STARS and hint <= Stage.LOOK else 1


def first_and_last(reaches: list[int]) -> str:
    """For `Solved.reaches`."""
    half = MOST_ROWS // 2
    kept = reaches if len(reaches) <= MOST_ROWS else reaches[:half] + reaches[-half:]
    return "".join(map(str, kept))


class Tally(NamedTuple):
    round: int = 0
    """How often the puzzle had been solved before. Each round has its own tries and help."""
    tries: tuple[Try, ...] = ()
    """In order."""
    hint: int = 0
    ended: Solved | None = None
    """The solve or the solution after which nothing more counts in this game."""
    open_round: int = 0
    """The one that a fresh game enters."""


def tally_of(db: Connection, mode: str, name: str, identity: str, *, won: bool = False) -> Tally:
    """As the game with this identity finds it, which may stand at a win.

    A game stays in the round of its own tries and hints, whatever has been solved since.
    """
    puzzle = {"mode": mode, "name": name}
    ends = list(queries.rows(db, Solved, f"{queries.OF_PUZZLE} ORDER BY +serial, +key", **puzzle))
    if any(end.daily for end in ends):
        return tally_in(db, mode, name, 0)._replace(ended=daily_end(db, mode, name))
    # Its solution may have been shown in another line of play, while this one goes on.
    own = [end for end in ends if end.identity == identity and (end.stars or won)]
    ended = (own or ends)[-1] if own or (won and ends) else None
    where = f"{queries.OF_PUZZLE} AND identity = :identity"
    mark = (
        ended
        or queries.first(db, Try, where, identity=identity, **puzzle)
        or queries.first(db, Hinted, where, identity=identity, **puzzle)
    )
    open_round = max((end.round + 1 for end in ends if end.stars), default=0)
    tally = tally_in(db, mode, name, mark.round if mark else open_round)
    return tally._replace(ended=ended, open_round=open_round)


def tally_in(db: Connection, mode: str, name: str, round_: int, before: int = LAST_MOMENT) -> Tally:
    where = f"{queries.OF_PUZZLE} AND round = :round AND +serial < :before"
    values = {"mode": mode, "name": name, "round": round_, "before": before}
    tries = queries.rows(db, Try, f"{where} ORDER BY +serial, token", **values)
    hint = max((each.stage for each in queries.rows(db, Hinted, where, **values)), default=0)
    return Tally(round_, tuple(tries), hint)


def daily_end(db: Connection, mode: str, day: str) -> Solved | None:
    return next(iter(daily_ends(db, mode, day)), None)


def daily_ends(db: Connection, mode: str, day: str | None = None) -> list[Solved]:
    """Each day's first ending, with the tries and help that came before it on any device.

    One from version 1.2 has no tries to count, and keeps its stars.
    """
    query = f"{_DAILY_ENDINGS} {'AND name = :day' if day else ''} ORDER BY +serial, key"
    firsts: dict[str, Solved] = {}
    for *fields, more_came_before in db.execute(query, {"mode": mode, "day": day}).fetchall():
        end = Solved._make(fields)
        if end.reaches and more_came_before:
            end = _recounted(end, tally_in(db, mode, end.name, end.round, before=end.serial))
        if end.name not in firsts or (not end.reaches and end.stars > firsts[end.name].stars):
            firsts[end.name] = end
    return list(firsts.values())


def _recounted(end: Solved, before: Tally) -> Solved:
    """A try that had no move yet is the one that the ending went on with."""
    last = [each for each in before.tries if each.identity == end.identity][-1:]
    failed = [each.reach for each in before.tries if each.reach and each not in last]
    if len(failed) >= end.tries:
        reaches = first_and_last([*failed, 0])[:-1] + end.reaches[-1]
        end = end._replace(tries=len(failed) + 1, reaches=reaches)
    hint = max(end.hint, before.hint)
    return end._replace(hint=hint, stars=end.stars and stars_for(end.tries, hint))
