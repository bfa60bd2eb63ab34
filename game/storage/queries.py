"""Everything that is read from the database.

Each query passes over a row that is not sound, and leaves it where it is. So nothing further on has
to doubt a stored value.
"""

import heapq
from collections.abc import Iterator
from itertools import chain, islice
from sqlite3 import Connection
from typing import NamedTuple

from game.catalog import ModeSpec
from game.ranks import TOP_RANK
from game.spec import Flaw
from game.storage.changes import Leg, Miss, Save, Solved


def _whole(*columns: str, most: float = 1e9) -> str:
    return " AND ".join(f"typeof({c}) = 'integer' AND {c} BETWEEN 0 AND {most}" for c in columns)


def _text(*columns: str) -> str:
    return " AND ".join(f"typeof({column}) = 'text'" for column in columns)


def _date(column: str) -> str:
    return f"date({column}, '+0 days') = {column} AND {column} BETWEEN '1970' AND '9999'"


_COMMON = f"""{_text("setup")} AND {_whole("moves")} AND seconds BETWEEN 0 AND 1e9
    AND (daily IS NULL OR {_date("daily")})"""
_GAMES = f"""(SELECT * FROM games WHERE {_COMMON} AND {_text("identity", "line", "writer")}
    AND {_whole("revision", "serial", most=1e15)} AND {_whole("updated", most=7e18)}
    AND {_whole("settled", most=1)}
    AND imported IN (0, 1) AND voyage IN (0, 1)
    AND (puzzle IS NULL OR {_whole("puzzle")}) AND status IN ('playing', 'won', 'lost'))"""
_RESULTS = f"""(SELECT * FROM results WHERE {_COMMON} AND {_whole("score")}
    AND won IN (0, 1) AND helped IN (0, 1) AND repeated IN (0, 1) AND late IN (0, 1)
    AND (hits IS NULL OR {_whole("hits")} AND hits <= moves))"""
_RANKED = f"""{_text("seed")} AND {_whole("rank", most=TOP_RANK)} AND rank > 0
    AND {_whole("ended", most=7e18)}"""
_LEGS = f"""(SELECT * FROM legs WHERE {_RANKED} AND {_whole("flaws")}
    AND won IN (0, 1) AND at_par IN (0, 1))"""
_ALL_FLAWS = int(~Flaw.NONE)
_OF_MODE = "game = :game AND mode = :mode"
_LISTED = f"{_OF_MODE} AND (puzzle IS NULL OR puzzle BETWEEN 1 AND :puzzles)"


class Listing(NamedTuple):
    """A saved game's entry in a list."""

    line: str
    setup: str
    daily: str | None
    puzzle: int | None
    status: str
    moves: int
    updated: int
    """Nanoseconds since the epoch. It is for showing; `serial` is for ordering."""
    serial: int
    voyage: bool


class Stored(NamedTuple):
    line: str
    identity: str
    writer: str
    revision: int
    seconds: float
    settled: bool
    imported: bool
    daily: str | None
    voyage: bool
    updated: int
    flaws: int
    opening: str
    progress: str


class Result(NamedTuple):
    """A game's first ending."""

    setup: str
    won: bool
    helped: bool
    repeated: bool
    """Whether the player had met this seed's game before."""
    seconds: float
    score: int
    moves: int
    hits: int | None


class OtherLine(NamedTuple):
    """Another line of play with a save's seed."""

    identity: str
    mode: str
    setup: str
    moves: int
    settled: bool
    seconds: float
    flaws: int
    older: bool


_RESULT = f"SELECT {', '.join(Result._fields)} FROM {_RESULTS}"


def _of(spec: ModeSpec, **values: object) -> dict[str, object]:
    return {"game": spec.game, "mode": spec.name, "puzzles": spec.puzzles, **values}


def _listings(db: Connection, spec: ModeSpec, rest: str, **values: object) -> Iterator[Listing]:
    query = f"SELECT {', '.join(Listing._fields)} FROM {_GAMES} WHERE {_LISTED} {rest}"
    return map(Listing._make, db.execute(query, _of(spec, **values)))


def _newest(db: Connection, spec: ModeSpec, where: str, **values: object) -> Listing | None:
    rest = f"AND {where} ORDER BY serial DESC LIMIT 1"
    return next(_listings(db, spec, rest, **values), None)


def unfinished(db: Connection, spec: ModeSpec) -> Listing | None:
    return _newest(db, spec, "status = 'playing'")


def latest_unfinished(db: Connection, specs: list[ModeSpec]) -> Listing | None:
    found = filter(None, (unfinished(db, spec) for spec in specs))
    return max(found, key=lambda listing: listing.serial, default=None)


def latest(db: Connection, spec: ModeSpec, *, numbered: bool = False) -> Listing | None:
    """The game to carry on from. Neither a daily nor a puzzle that was only looked at is one."""
    where = "status = :status AND daily IS NULL"
    where += " AND moves > 0" * bool(spec.puzzles) + " AND puzzle IS NOT NULL" * numbered
    # One status at a time, which the index answers without sorting.
    found = (_newest(db, spec, where, status=status) for status in ("playing", "won", "lost"))
    return max(filter(None, found), key=lambda listing: listing.serial, default=None)


def last_mode(db: Connection, specs: list[ModeSpec]) -> ModeSpec | None:
    played = {listing.serial: spec for spec in specs if (listing := latest(db, spec))}
    return played[max(played)] if played else None


def leg_in_play(db: Connection, spec: ModeSpec) -> tuple[int, str] | None:
    """The rank and seed of a Voyage's puzzle that has been opened, and has not yet scored."""
    query = f"""SELECT CAST(substr(setup, 2) AS INTEGER) AS rank, seed FROM {_GAMES}
        WHERE {_OF_MODE} AND status = 'playing' AND voyage AND {_text("seed")}
        AND rank BETWEEN 1 AND {TOP_RANK}
        AND (rank, seed) NOT IN (SELECT rank, seed FROM {_LEGS} WHERE {_OF_MODE})
        ORDER BY serial DESC"""
    return next(db.execute(query, _of(spec)), None)


def latest_try(db: Connection, spec: ModeSpec, puzzle: int) -> Listing | None:
    return _newest(db, spec, "puzzle = :puzzle", puzzle=puzzle)


def puzzles_begun(db: Connection, spec: ModeSpec) -> set[int]:
    """The numbered puzzles whose latest attempt is half played."""
    tries = {each.puzzle: each for each in _listings(db, spec, "AND puzzle ORDER BY serial")}
    return {
        number
        for number, each in tries.items()
        if number and each.status == "playing" and each.moves
    }


def games_dealt(db: Connection, spec: ModeSpec, seed: str) -> list[Listing]:
    """The player's own games with this seed, newest first."""
    query = f"""SELECT {", ".join(Listing._fields)} FROM {_GAMES} WHERE seed = :seed
        AND +game = :game AND +mode = :mode AND NOT imported ORDER BY +serial DESC"""
    return list(map(Listing._make, db.execute(query, _of(spec, seed=seed))))


def unranked_days(db: Connection, spec: ModeSpec) -> set[str]:
    query = f"""SELECT daily FROM {_GAMES} WHERE daily IS NOT NULL AND +game = :game
        AND +mode = :mode AND setup NOT GLOB 'r*'"""
    return {day for (day,) in db.execute(query, _of(spec))}


def listings(db: Connection, spec: ModeSpec, offset: int, count: int) -> list[Listing]:
    """A page of one mode's games: the unfinished first, and then the newest first."""
    playing, won, lost = (
        _listings(db, spec, "AND status = :status ORDER BY serial DESC", status=status)
        for status in ("playing", "won", "lost")
    )
    ended = heapq.merge(won, lost, key=lambda listing: -listing.serial)
    return list(islice(chain(playing, ended), offset, offset + count))


def count_games(db: Connection, spec: ModeSpec) -> int:
    query = f"SELECT count(*) FROM {_GAMES} WHERE {_LISTED}"
    return int(db.execute(query, _of(spec)).fetchone()[0])


def stored(db: Connection, line: str) -> Stored | None:
    query = f"""SELECT line, identity, writer, revision, seconds, settled, imported,
        daily, voyage, updated,
        coalesce((SELECT flaws & {_ALL_FLAWS} FROM flaws WHERE identity = game.identity), 0),
        coalesce(CAST(openings.json AS TEXT), ''), coalesce(CAST(progress.json AS TEXT), '')
        FROM {_GAMES} AS game LEFT JOIN openings USING (id) LEFT JOIN progress USING (id)
        WHERE line = ?"""
    return next(map(Stored._make, db.execute(query, (line,))), None)


def line_saved_by(db: Connection, writer: str) -> str | None:
    rows = db.execute(f"SELECT line FROM {_GAMES} WHERE writer = ?", (writer,))
    return next((line for (line,) in rows), None)


def results(db: Connection, spec: ModeSpec) -> list[Result]:
    """Oldest first."""
    rows = db.execute(f"{_RESULT} WHERE {_OF_MODE} ORDER BY id", _of(spec))
    return list(map(Result._make, rows))


def result_of(db: Connection, identity: str) -> Result | None:
    return next(map(Result._make, db.execute(f"{_RESULT} WHERE identity = ?", (identity,))), None)


def holds_result(db: Connection, writer: str) -> bool:
    """Whether this sitting's ending became the game's result."""
    query = "SELECT 1 FROM results WHERE game_id IN (SELECT id FROM games WHERE writer = ?)"
    return bool(db.execute(query, (writer,)).fetchall())


def other_results(db: Connection, spec: ModeSpec, setup: str, identity: str) -> Iterator[Result]:
    """Those of one set-up, read only as far as they are wanted."""
    query = f"{_RESULT} WHERE {_OF_MODE} AND setup = :setup AND identity IS NOT :identity"
    return map(Result._make, db.execute(query, _of(spec, setup=setup, identity=identity)))


def days_moved(db: Connection, spec: ModeSpec) -> set[str]:
    """The days whose daily had a move on that day. An ending is one."""
    query = f"""SELECT day FROM moved_days WHERE {_OF_MODE}
        UNION SELECT daily FROM {_RESULTS} WHERE daily IS NOT NULL AND {_OF_MODE} AND NOT late"""
    return {day for (day,) in db.execute(query, _of(spec))}


def solves(db: Connection, spec: ModeSpec, *, ranked: bool = False) -> list[Solved]:
    """Those of the ladder and the dailies, or else of ranked deals. Oldest first."""
    query = f"""SELECT * FROM solves WHERE {_OF_MODE} AND puzzle {">=" if ranked else "<"} 'r'
        AND {_text("identity", "puzzle")} AND at_par IN (0, 1) AND {_whole("flaws", "moves")}
        AND seconds BETWEEN 0 AND 1e9 AND (par IS NULL OR {_whole("par")})
        {f"AND {_whole('ended', most=7e18)}" if ranked else ""} ORDER BY ended, rowid"""
    return list(map(Solved._make, db.execute(query, _of(spec))))


def legs(db: Connection, spec: ModeSpec) -> list[Leg]:
    """The earliest of each puzzle, oldest first."""
    query = f"""SELECT game, mode, rank, seed, won, at_par, flaws, min(ended) AS first FROM {_LEGS}
        WHERE {_OF_MODE} GROUP BY seed, rank ORDER BY first, seed"""
    return list(map(Leg._make, db.execute(query, _of(spec))))


def misses(db: Connection, spec: ModeSpec) -> list[Miss]:
    query = f"SELECT * FROM misses WHERE {_OF_MODE} AND {_RANKED}"
    return list(map(Miss._make, db.execute(query, _of(spec))))


def results_since(db: Connection, spec: ModeSpec, moment: int) -> list[Result]:
    query = f"{_RESULT} WHERE {_OF_MODE} AND ended >= :moment"
    return list(map(Result._make, db.execute(query, _of(spec, moment=moment))))


def flaws_of(db: Connection, identity: str) -> Flaw:
    query = "SELECT flaws & ? FROM flaws WHERE identity = ?"
    return Flaw(sum(flaws for (flaws,) in db.execute(query, (_ALL_FLAWS, identity))))


def other_lines(db: Connection, save: Save) -> list[OtherLine]:
    query = f"""SELECT identity, mode, setup, moves, settled, seconds, coalesce(flaws & :all, 0),
        id < coalesce(:id, 1e18)
        FROM games INDEXED BY games_by_seed LEFT JOIN flaws USING (identity)
        WHERE seed = :seed AND game = :game AND id IS NOT :id AND {_COMMON}"""
    values = {"id": save.own_row(db), "seed": save.seed, "game": save.game, "all": _ALL_FLAWS}
    return list(map(OtherLine._make, db.execute(query, values)))


def options(db: Connection) -> dict[str, str]:
    return dict(db.execute(f"SELECT name, value FROM options WHERE {_text('name', 'value')}"))
