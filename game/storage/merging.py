"""Adds another database's progress to this one's. Nothing that is here is lost by it."""

import heapq
import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from hashlib import sha256
from sqlite3 import Connection
from typing import NamedTuple

from game.storage.tables import Row, Tables, insert, rows_of, tables_of

_MIGRATED = re.compile(r"(old-\d+)(-[0-9a-f]{12})?")
"""Schema 1 had no identities. Its games were numbered, and alike on every device."""
_NAMING_COLUMNS = ("identity", "line", "writer")
_FORK = "+"
"""Joins a line's name to what sets apart a second way in which it was played on."""
_OF_GAMES = ("games", "openings", "progress")


class Merged(NamedTuple):
    games: int
    """Those that are new here, or further on than they were."""
    changed: bool


class _Line(NamedTuple):
    row: Row
    opening: str
    progress: str

    @property
    def family(self) -> tuple[str, str]:
        return self.row["identity"], self.row["line"].partition(_FORK)[0]

    @property
    def moves(self) -> list[object] | None:
        """With the undone ones. None where they cannot be read."""
        try:
            progress = json.loads(self.progress)
            return [*progress["moves"], *progress.get("undone", ())]
        except (ValueError, TypeError, LookupError, RecursionError):
            return None


def merge(db: Connection, incoming: Tables) -> Merged:
    """Both are at the latest schema. Merging the same again changes nothing."""
    before, here = db.total_changes, tables_of(db)
    incoming = _renamed(incoming, _names_here(incoming, here))
    row_ids, arrived = _merge_games(db, here, incoming)
    _merge_results(db, here["results"], incoming["results"], row_ids)
    for row in incoming["flaws"]:
        db.execute(
            """INSERT INTO flaws VALUES (:identity, :flaws) ON CONFLICT (identity)
            DO UPDATE SET flaws = flaws | excluded.flaws WHERE excluded.flaws & ~flaws""",
            row,
        )
    # The rest are sets of facts. Where both have an option, this device's stands.
    for table in incoming.keys() - {*_OF_GAMES, "results", "flaws"}:
        known = {tuple(row.values()) for row in here[table]}
        for row in incoming[table]:
            if tuple(row.values()) not in known:
                insert(db, table, row, "IGNORE")
    return Merged(arrived, db.total_changes > before)


def _digest(*values: object) -> str:
    return sha256(ascii(values).encode()).hexdigest()[:12]


def _full_names(tables: Tables) -> dict[str, str]:
    """For each migrated game, a name that holds on every device: its number and its opening."""
    openings = {row["id"]: row["json"] for row in tables["openings"]}
    marks = {row["identity"]: row["ended"] for row in tables["results"]}
    marks |= {row["identity"]: openings.get(row["id"]) for row in reversed(tables["games"])}
    return {
        name: name if found[2] else f"{name}-{_digest(mark)}"
        for name, mark in marks.items()
        if (found := _MIGRATED.fullmatch(str(name)))
    }


def _names_here(incoming: Tables, here: Tables) -> dict[str, str]:
    known = {full: name for name, full in _full_names(here).items()}
    return {name: known.get(full, full) for name, full in _full_names(incoming).items()}


def _renamed(tables: Tables, names: dict[str, str]) -> Tables:
    def renamed(value: str) -> str:
        name, fork, rest = value.partition(_FORK)
        return names.get(name, name) + fork + rest

    return {
        table: [
            row | {key: renamed(row[key]) for key in _NAMING_COLUMNS if type(row.get(key)) is str}
            for row in rows
        ]
        for table, rows in tables.items()
    }


def _lines(tables: Tables) -> list[_Line]:
    """Without those too damaged to be compared, which no list shows either."""
    openings, progress = ({row["id"]: row["json"] for row in tables[t]} for t in _OF_GAMES[1:])
    return [
        _Line(row, openings.get(row["id"], ""), progress.get(row["id"], ""))
        for row in tables["games"]
        if all(type(row[key]) is str for key in _NAMING_COLUMNS)
        and all(type(row[key]) is int for key in ("revision", "serial", "updated"))
        and type(row["seconds"]) is float
    ]


def _holds(line: _Line, other: _Line) -> bool:
    """Whether `line` has all the play that `other` has."""
    ours, theirs = line.row, other.row
    if (ours["status"] == "damaged") != (theirs["status"] == "damaged"):
        return bool(theirs["status"] == "damaged")
    if ours["writer"] == theirs["writer"] and ours["revision"] != theirs["revision"]:
        return bool(ours["revision"] > theirs["revision"])
    if line.progress == other.progress:
        return True
    moves, others = line.moves, other.moves
    if moves is None or others is None:
        return others is None
    if moves == others:
        return bool(ours["updated"] >= theirs["updated"])
    return moves[: len(others)] == others


def _outplays(line: _Line, other: _Line) -> bool:
    """An old backup must not bring back, as unfinished, a game that has since been won."""
    statuses = line.row["status"], other.row["status"]
    return statuses == ("won", "playing") and line.row["updated"] > other.row["updated"]


def _merge_games(db: Connection, here: Tables, incoming: Tables) -> tuple[dict[int, int], int]:
    """Each incoming row's id here, and how many rows were written."""
    families = defaultdict(list)
    for line in _lines(here):
        families[line.family].append(line)
    with_result = {row["game_id"] for row in here["results"]}
    row_ids, written = {}, []
    for line in sorted(_lines(incoming), key=lambda line: line.row["serial"]):
        family = families[line.family]
        fork = f"{line.family[1]}{_FORK}{_digest(line.row['writer'], line.progress)}"
        if held := next(
            (
                member
                for member in family
                if member.row["line"] == fork or _holds(member, line) or _outplays(member, line)
            ),
            None,
        ):
            row_ids[line.row["id"]] = held.row["id"]
            if held.row["status"] == line.row["status"] == "playing":
                query = "UPDATE games SET seconds = ?1 WHERE id = ?2 AND seconds < ?1"
                db.execute(query, (line.row["seconds"], held.row["id"]))
            continue
        passed = (
            member
            for member in family
            if _holds(line, member)
            and (member.row["id"] not in with_result or member.row["status"] == "damaged")
        )
        if behind := next(passed, None):
            family.remove(behind)
            own = {key: behind.row[key] for key in ("id", "line")}
            own["seconds"] = max(behind.row["seconds"], line.row["seconds"])
        else:
            taken = any(member.row["line"] == line.row["line"] for member in family)
            own = {"id": None, "line": fork if taken else line.row["line"]}
        family.append(_written(db, line._replace(row=line.row | own)))
        row_ids[line.row["id"]] = family[-1].row["id"]
        written.append(family[-1].row)
    if written:
        _order_games(db, written)
    return row_ids, len(written)


def _written(db: Connection, line: _Line) -> _Line:
    row_id = insert(db, "games", line.row, "REPLACE").lastrowid
    insert(db, "openings", {"id": row_id, "json": line.opening}, "REPLACE")
    insert(db, "progress", {"id": row_id, "json": line.progress}, "REPLACE")
    return line._replace(row=line.row | {"id": row_id})


def _by_time(column: str) -> Callable[[Row], int]:
    return lambda row: row[column] if type(row[column]) is int else 0


def _interleaved(ours: Iterable[Row], theirs: Iterable[Row], column: str) -> list[Row]:
    """Each device's rows keep their order, whatever its clock did."""
    return list(heapq.merge(ours, theirs, key=_by_time(column)))


def _order_games(db: Connection, written: list[Row]) -> None:
    new = {row["id"] for row in written}
    rows = rows_of(db, "SELECT id, updated FROM games ORDER BY serial")
    in_order = _interleaved((row for row in rows if row["id"] not in new), written, "updated")
    db.executemany(
        "UPDATE games SET serial = ? WHERE id = ?", enumerate((row["id"] for row in in_order), 1)
    )


def _merge_results(
    db: Connection, here: list[Row], incoming: list[Row], row_ids: dict[int, int]
) -> None:
    """A game counts once: if it ended on both devices, by its ending here."""
    identities = {row["identity"] for row in here} | {None}
    taken = {row["game_id"] for row in here}
    new, spare = [], 0
    for row in incoming:
        if row["identity"] not in identities:
            game_id = row_ids.get(row["game_id"])
            while game_id is None or game_id in taken:  # its game is gone: no row has such an id
                game_id = spare = spare - 1
            taken.add(game_id)
            new.append(row | {"game_id": game_id})
    if new:
        db.execute("DELETE FROM results")
        for row in _interleaved(here, new, "ended"):
            insert(db, "results", row | {"id": None})
