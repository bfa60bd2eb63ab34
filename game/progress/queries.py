"""The facts and lines that the game asks for. Whatever the menu asks is answered by an index."""

import heapq
from collections.abc import Iterable, Iterator
from itertools import chain, filterfalse, islice
from sqlite3 import Connection
from typing import Any, NamedTuple, TypeVar

from game.catalog import ModeSpec
from game.progress.columns import select, sound
from game.progress.facts import (
    LAST_MOMENT,
    Helped,
    Miss,
    Moved,
    Opening,
    Option,
    Rated,
    Result,
    Rival,
    Save,
    Solved,
    Spent,
    Token,
    Try,
)
from game.progress.ledger import key_of
from game.progress.lines import CLOSED, Line
from game.progress.scoring import OtherLine, dealt_name
from game.state import Status

RowT = TypeVar("RowT", bound=tuple[Any, ...])

_ALL = (*Status, CLOSED)
OF_PUZZLE = "mode = :mode AND name = :name"
_LISTED = "mode = :mode AND (puzzle IS NULL OR +puzzle BETWEEN 1 AND :puzzles)"


class Stored(NamedTuple):
    """All that resuming a game needs."""

    opening: Opening
    save: Save
    seconds: float
    helped: bool


def rows(db: Connection, row: type[RowT], where: str, **values: object) -> Iterator[RowT]:
    return (row(*each) for each in db.execute(f"{select(row)} WHERE {where}", values))


def first(db: Connection, row: type[RowT], where: str, **values: object) -> RowT | None:
    return next(rows(db, row, f"{where} LIMIT 1", **values), None)


def _by_key(db: Connection, kind: type[RowT], key: object) -> RowT | None:
    return first(db, kind, "key = :key", key=key_of(kind, key))


def _place_in_time(line: Line) -> tuple[int, str]:
    """Two devices can give the same serial, and must still list their games alike."""
    return line.serial, line.sitting


def _lines(
    db: Connection, spec: ModeSpec, statuses: Iterable[str], where: str = "1", **values: object
) -> Iterator[Line]:
    """The newest first. One status at a time, which an index answers without sorting."""
    where = f"{_LISTED} AND {where} ORDER BY serial DESC, sitting DESC"
    values |= {"mode": spec.key, "puzzles": spec.puzzles}
    # In the text, since a statement that is still being read would be compiled again.
    found = (rows(db, Line, f"status = '{status}' AND {where}", **values) for status in statuses)
    return heapq.merge(*found, key=_place_in_time, reverse=True)


def _newest(lines: Iterable[Line | None]) -> Line | None:
    return max(filter(None, lines), key=_place_in_time, default=None)


def _is_untouched(line: Line) -> bool:
    return line.status == Status.PLAYING and not line.moves


def _begun_first(newest_first: Iterable[Line]) -> Iterator[Line]:
    """A game that is under way goes before those that have only been opened since."""
    lines = iter(newest_first)
    opened: list[Line] = []
    for line in lines:
        if not _is_untouched(line):
            in_order = [line, *opened] if line.status == Status.PLAYING else [*opened, line]
            return chain(in_order, lines)
        opened.append(line)
    return iter(opened)


def latest_unfinished(db: Connection, specs: list[ModeSpec]) -> Line | None:
    def of_mode(spec: ModeSpec) -> Line | None:
        line = next(_lines(db, spec, [Status.PLAYING]), None)
        if not line or line.moves or not spec.is_puzzle:
            return line
        if line.puzzle:
            begun = latest_try(db, spec, line.puzzle)
        else:
            begun = next(games_dealt(db, spec, line.seed or "", line.setup), None)
        return begun if begun and begun.status == Status.PLAYING else line

    return _newest(map(of_mode, specs))


def latest(db: Connection, spec: ModeSpec) -> Line | None:
    """The game to carry on from. Neither a daily nor a puzzle that was only looked at is one."""
    where = "daily IS NULL" + " AND moves > 0" * bool(spec.puzzles)
    return next(_lines(db, spec, Status, where), None)


def latest_on_the_voyage(db: Connection, spec: ModeSpec) -> Line | None:
    """Of the numbered puzzles and the open sea. It is closed if the puzzle was given up."""
    kinds = "puzzle IS NOT NULL", "voyage"
    return _newest(next(_lines(db, spec, _ALL, f"{kind} AND moves > 0"), None) for kind in kinds)


def latest_at_sea(db: Connection, spec: ModeSpec) -> Line | None:
    def was_ended_elsewhere(line: Line) -> bool:
        name = dealt_name(line.setup, line.seed or "")
        return line.status == Status.PLAYING and is_over(db, line.mode, name)

    lines = filterfalse(was_ended_elsewhere, _lines(db, spec, _ALL, "voyage"))
    return next(_begun_first(lines), None)


def last_mode(db: Connection, specs: list[ModeSpec]) -> ModeSpec | None:
    line = _newest(latest(db, spec) for spec in specs)
    return next((spec for spec in specs if line and spec.key == line.mode), None)


def latest_try(db: Connection, spec: ModeSpec, puzzle: int) -> Line | None:
    return next(_begun_first(_lines(db, spec, Status, "puzzle = :puzzle", puzzle=puzzle)), None)


def puzzles_begun(db: Connection, spec: ModeSpec) -> set[int]:
    """The numbered puzzles whose latest attempt is half played."""
    touched = filterfalse(_is_untouched, _lines(db, spec, Status, "puzzle IS NOT NULL"))
    tries = {each.puzzle: each for each in [*touched][::-1]}
    return {number for number, each in tries.items() if number and each.status == Status.PLAYING}


def games_dealt(
    db: Connection, spec: ModeSpec, seed: str, setup: str | None = None
) -> Iterator[Line]:
    """The player's own games with this seed, in this set-up or in any."""
    where = "seed = :seed AND +mode = :mode AND status != :closed AND NOT imported"
    lines = rows(
        db,
        Line,
        f"{where} ORDER BY +serial DESC, sitting DESC",
        seed=seed,
        mode=spec.key,
        closed=CLOSED,
    )
    return _begun_first([line for line in lines if setup in (None, line.setup)])


def was_dealt(db: Connection, seed: str) -> bool:
    return bool(first(db, Line, "seed = :seed", seed=seed))


def listings(db: Connection, spec: ModeSpec, offset: int, count: int) -> list[Line]:
    """A page of one mode's games: the unfinished first, and then the newest first."""
    lines = chain(_lines(db, spec, [Status.PLAYING]), _lines(db, spec, [Status.WON, Status.LOST]))
    return list(islice(lines, offset, offset + count))


def count_games(db: Connection, spec: ModeSpec) -> int:
    query = f"SELECT count(*) FROM {sound(Line)} WHERE status = :status AND {_LISTED}"
    of_mode = {"mode": spec.key, "puzzles": spec.puzzles}
    return sum(db.execute(query, of_mode | {"status": s.value}).fetchone()[0] for s in Status)


def count_games_since(db: Connection, arrival: int) -> int:
    query = """SELECT count(*) FROM Save JOIN Line USING (identity, sitting)
        WHERE arrival > ? AND Line.status != ?"""
    return int(db.execute(query, (arrival, CLOSED)).fetchone()[0])


def gone_on_from(db: Connection, sitting: str, revision: int) -> Line | None:
    """The line that has taken this save's place, since it was played on in another sitting."""
    if not (save := _by_key(db, Save, sitting)):
        return None
    lines = list(rows(db, Line, "identity = :identity", identity=save.identity))
    own = next((line for line in lines if line.sitting == sitting), None)
    if own and own.status != CLOSED:
        return own if own.revision > revision else None
    return _newest(line for line in lines if line.status != CLOSED and line.serial > save.serial)


def stored(db: Connection, sitting: str) -> Stored | None:
    save = _by_key(db, Save, sitting)
    if not (save and (opening := _by_key(db, Opening, save.identity))):
        return None
    spent = _by_key(db, Spent, sitting)
    seconds = max(save.seconds, spent.seconds if spent else 0)
    return Stored(opening, save, seconds, was_helped(db, save.identity))


def was_helped(db: Connection, identity: str) -> bool:
    return bool(_by_key(db, Helped, identity))


def other_lines(db: Connection, save: Save) -> list[OtherLine]:
    """Those with its seed, but for the one that it goes on from."""
    own = _by_key(db, Opening, save.identity)
    return [
        OtherLine(
            *(line.identity, line.mode, line.setup, line.moves, line.settled),
            other.seconds,
            other.helped,
            older=not own or other.opening.serial < own.serial,
        )
        for line in rows(db, Line, "seed = :seed", seed=save.seed)
        if line.sitting != save.sitting
        and (line.sitting, line.revision) != (save.origin, save.origin_revision)
        and (other := stored(db, line.sitting))
    ]


def results(db: Connection, spec: ModeSpec) -> list[Result]:
    """Oldest first."""
    return list(rows(db, Result, "mode = :mode ORDER BY serial, +key", mode=spec.key))


def result_of(db: Connection, save: Save) -> Result | None:
    return _by_key(db, Result, save.subject)


def other_results(db: Connection, spec: ModeSpec, setup: str, subject: str) -> Iterator[Result]:
    """Those of one set-up, read only as far as they are wanted."""
    where = "mode = :mode AND setup = :setup AND subject != :subject"
    return rows(db, Result, where, mode=spec.key, setup=setup, subject=subject)


def results_since(db: Connection, spec: ModeSpec, moment: int) -> Iterator[Result]:
    return rows(db, Result, "mode = :mode AND ended >= :moment", mode=spec.key, moment=moment)


def results_by_score(db: Connection, spec: ModeSpec) -> Iterator[Result]:
    return rows(db, Result, "mode = :mode ORDER BY score DESC", mode=spec.key)


def moved_on(db: Connection, spec: ModeSpec, day: str) -> bool:
    """Whether that day's daily had a move, no later than on that day."""
    return bool(_by_key(db, Moved, (spec.key, day)))


def undated_solves(db: Connection, spec: ModeSpec) -> list[Solved]:
    """Of all puzzles but the dailies, oldest first."""
    where = "mode = :mode AND +daily IS NULL ORDER BY +serial, +key"
    return list(rows(db, Solved, where, mode=spec.key))


def try_as_stored(db: Connection, each: Try) -> Try | None:
    return _by_key(db, Try, each.key)


def latest_ratings(db: Connection, spec: ModeSpec, count: int) -> list[tuple[int, int, bool]]:
    """Each one's serial, difficulty and whether it was aced, the newest first."""
    query = f"""SELECT serial, difficulty, aced FROM {sound(Rated)}
        WHERE mode = ? ORDER BY serial DESC, key DESC LIMIT ?"""
    return db.execute(query, (spec.key, count)).fetchall()


def hardest_aced(db: Connection, spec: ModeSpec, before: int = LAST_MOMENT) -> int:
    where = "mode = :mode AND aced AND +serial < :before ORDER BY difficulty DESC"
    found = first(db, Rated, where, mode=spec.key, before=before)
    return found.difficulty if found else 0


def numbered_stars(db: Connection, spec: ModeSpec) -> dict[int, int]:
    """The best of each numbered puzzle that has been solved or shown."""
    query = """SELECT puzzle, max(stars) FROM Solved
        WHERE mode = ? AND puzzle IS NOT NULL AND stars IN (0, 1, 2, 3) GROUP BY puzzle"""
    return dict(db.execute(query, (spec.key,)))


def is_over(db: Connection, mode: str, name: str) -> bool:
    """Whether a puzzle has been solved or missed."""
    return bool(first(db, Solved, OF_PUZZLE, mode=mode, name=name) or miss(db, mode, name))


def rated(db: Connection, mode: str, name: str) -> Rated | None:
    return _by_key(db, Rated, (mode, name))


def miss(db: Connection, mode: str, name: str) -> Miss | None:
    return _by_key(db, Miss, (mode, name))


def open_misses(db: Connection, spec: ModeSpec, count: int) -> list[Miss]:
    """The latest that have not been solved since."""

    def is_open(each: Miss) -> bool:
        where = f"{OF_PUZZLE} AND stars AND serial > :serial"
        return not first(db, Solved, where, mode=each.mode, name=each.name, serial=each.serial)

    misses = rows(db, Miss, "mode = :mode ORDER BY serial DESC, key", mode=spec.key)
    return list(islice(filter(is_open, misses), count))


def rival(db: Connection, code: str) -> str:
    """The result that a link with this code has brought, if one has."""
    found = _by_key(db, Rival, code)
    return found.result if found else ""


def options(db: Connection) -> dict[str, str]:
    return {option.name: option.value for option in rows(db, Option, "1")}


def tokens(db: Connection) -> dict[str, str]:
    return {token.room: token.token for token in rows(db, Token, "1")}
