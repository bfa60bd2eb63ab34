"""What releases up to 1.2 stored, as facts. One row gives the same fact on every device.

A row with a wrong value gives none. It stays in the copy that the migration leaves.
"""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from hashlib import sha256
from sqlite3 import Connection
from typing import Any, TypeAlias

from game.catalog import ranked_modes
from game.ideas import Stage
from game.progress import days, queries
from game.progress.facts import (
    Fact,
    Helped,
    Hinted,
    Miss,
    Moved,
    Opening,
    Option,
    Ranked,
    Rated,
    Result,
    Save,
    Solved,
    Spent,
    Token,
    Withdrawal,
)
from game.progress.scoring import dealt_name
from game.progress.spelling import checked
from game.ranks import PLAIN, Rank
from game.state import Status
from game.storage.old_ranks import HELPED, HINTED, SLIPPED, stars_of, used_undo, voyage_rank

Row: TypeAlias = dict[str, Any]
_Reader: TypeAlias = Callable[[Row], list[Fact]]

_NUMBERED = re.compile(r"old-\d+")
"""Schema 1 had no identities. Its games were numbered, and alike on every device."""
_GAMES = """SELECT games.*, CAST(openings.json AS TEXT) AS opening,
    CAST(progress.json AS TEXT) AS progress
    FROM games JOIN openings USING (id) JOIN progress USING (id) ORDER BY serial"""


def facts_in_tables(db: Connection) -> Iterator[Fact]:
    """Of schema 5."""
    identities: dict[str, str] = {}
    sittings: dict[int, str] = {}
    counted: set[str] = set()
    unsolved: dict[str, Row] = {}
    scored: list[tuple[Row, list[Fact]]] = []

    def game(row: Row) -> list[Fact]:
        identity = identities.setdefault(row["identity"], _unique(row["identity"], row["opening"]))
        # Schema 1 let two devices play on from one game under the same name.
        numbered = row["writer"].startswith("old-")
        sitting = f"{identity} {_digest(row['progress'])}" if numbered else row["writer"]
        sittings[row["id"]] = sitting
        if row["status"] == Status.PLAYING or row["daily"]:
            unsolved[row["identity"]] = row
        return _game(row | {"identity": identity, "writer": sitting})

    def result(row: Row) -> list[Fact]:
        identity = identities.get(row["identity"]) or _unique(row["identity"], row["ended"])
        # A day that was counted twice stays so, since either result may hold a best.
        day = row["daily"] and f"{_mode(row)} {row['daily']}"
        subject = day if day and day not in counted else identity
        counted.add(day)
        names = {"identity": identity, "writer": sittings.get(row["game_id"], "")}
        return _result(row | names, subject)

    def flaws(row: Row) -> list[Fact]:
        facts = _flaws(renamed(row)["identity"], row["flaws"], 1)
        game = unsolved.get(row["identity"])
        return facts + _hint(game | renamed(row) | {"serial": 1}) if game else facts

    def renamed(row: Row) -> Row:
        return row | {"identity": identities.get(row["identity"]) or row["identity"]}

    def solve(row: Row) -> list[Fact]:
        return _solve(renamed(row))

    last = db.execute("SELECT max(updated) FROM games WHERE updated BETWEEN 0 AND 7e18").fetchone()
    yield from _read(game, _in_order(_rows(db, _GAMES), "updated"))
    yield from _read(result, _in_order(_rows(db, "SELECT * FROM results ORDER BY id"), "ended"))
    yield from _read(flaws, _rows(db, "SELECT * FROM flaws"))
    for table, reader in {"solves": solve, "legs": _leg, "misses": _miss}.items():
        rows = _rows(db, f"SELECT * FROM {table} ORDER BY ended, rowid")
        scored += ((row, list(_read(reader, [row]))) for row in _in_order(rows, "ended"))
    yield from (fact for _row, facts in scored for fact in facts)
    yield from _ranks([row for row, facts in scored if facts and "at_par" in row])
    yield from _read(_moved, _rows(db, "SELECT * FROM moved_days"))
    serial = {"serial": 1 + (last[0] or 0) // 1000}
    yield from _read(_option, (row | serial for row in _rows(db, "SELECT * FROM options")))


def facts_in_changes(db: Connection, changes: list[tuple[str, Row]]) -> list[Fact]:
    """Of a file of unsaved changes. One that makes no sense raises."""
    saves = {row["writer"]: row for kind, row in changes if kind == "Save"}

    def ending(row: Row) -> list[Fact]:
        save = saves[row["writer"]]
        subject = f"{_mode(save)} {save['daily']}" if save["daily"] else save["identity"]
        helped = bool(save["flaws"] & HELPED)
        known = {"ended": save["updated"], "helped": helped, "repeated": False, "serial": 0}
        return _result(save | known | row, subject)

    def withdrawal(row: Row) -> list[Fact]:
        held = queries.stored(db, row["writer"])
        identity = held.save.identity if held else saves.get(row["writer"], {}).get("identity", "")
        return [Withdrawal(identity, row["writer"], row["revision"])]

    readers: dict[str, _Reader] = {
        "Save": lambda row: [*_game(row), *_flaws(row["identity"], row["flaws"], 0), *_hint(row)],
        "SpendTime": lambda row: [Spent(row["writer"], row["seconds"])],
        "Ending": ending,
        "Solved": _solve,
        "Leg": _leg,
        "Miss": _miss,
        "MovedOnTheDay": _moved,
        "Shelve": lambda row: [],  # the save is found to be damaged again
        "Withdraw": withdrawal,
        "SetOption": _option,
    }
    return [checked(fact) for kind, row in changes for fact in readers[kind](row | {"serial": 0})]


def _rows(db: Connection, query: str) -> Iterator[Row]:
    cursor = db.execute(query)
    columns = [column for column, *_rest in cursor.description]
    return (dict(zip(columns, row, strict=True)) for row in cursor)


def _in_order(rows: Iterable[Row], time: str) -> Iterator[Row]:
    """Each with a serial that keeps this order, whatever the clock did."""
    serial = 0
    for row in rows:
        known = type(row[time]) is int and row[time] < 7 * 10**18
        serial = max(serial + 1, row[time] // 1000 if known else 0)
        yield row | {"serial": serial}


def _read(reader: _Reader, rows: Iterable[Row]) -> Iterator[Fact]:
    for row in rows:
        with suppress(ValueError, TypeError, AttributeError):
            yield from list(map(checked, reader(row)))


def _digest(mark: object) -> str:
    """As a restore under 1.2 made it, so that a game has one name whichever way it came."""
    return sha256(ascii((mark,)).encode()).hexdigest()[:12]


def _unique(name: str, mark: object) -> str:
    return f"{name}-{_digest(mark)}" if _NUMBERED.fullmatch(name) else name


def _mode(row: Row) -> str:
    return f"{row['game']}/{row['mode']}"


def _game(row: Row) -> list[Fact]:
    withdrawn = row["status"] == "withdrawn"
    save = Save(
        sitting=row["writer"],
        origin=row.get("origin_writer"),
        origin_revision=row.get("origin_revision", 0),
        mode=_mode(row),
        voyage=row.get("voyage", False),
        status=Status.PLAYING if withdrawn else Status(row["status"]),
        updated=row["updated"] // 1000,
        **{name: row[name] for name in ("revision", "identity", "setup", "seed", "daily")},
        **{name: row[name] for name in ("puzzle", "imported", "settled", "moves", "seconds")},
        **{name: row[name] for name in ("progress", "serial")},
    )
    withdrawal = Withdrawal(save.identity, save.sitting, save.revision, save.serial)
    return [Opening(save.identity, row["opening"], save.serial), save, *[withdrawal] * withdrawn]


def _result(row: Row, subject: str) -> list[Fact]:
    kept = ("setup", "won", "helped", "repeated", "seconds", "score", "moves", "hits", "serial")
    result = Result(
        subject,
        row["identity"],
        row["writer"],
        _mode(row),
        ended=row["ended"] // 1000,
        **{name: row[name] for name in kept},
    )
    on_its_day = row["daily"] and not row["late"]
    return [result, Moved(result.mode, row["daily"], result.serial)] if on_its_day else [result]


def _flaws(identity: str, flaws: int, serial: int) -> list[Fact]:
    return [Helped(identity, serial)] if flaws & HELPED else []


def _hint(game: Row) -> list[Fact]:
    """A hint had one stage, which gave the move."""
    if not (game["flaws"] & HINTED and _mode(game) in {spec.key for spec in ranked_modes()}):
        return []
    name = game["daily"] or game["puzzle"] or dealt_name(game["setup"], game["seed"])
    return [Hinted(_mode(game), str(name), 0, int(Stage.MOVE), game["identity"], game["serial"])]


def _solve(row: Row) -> list[Fact]:
    """It keeps the stars that it had."""
    name, flaws, number, day = row["puzzle"], row.get("flaws", 0), None, None
    if name.isdecimal():
        number = int(name)
    elif name.startswith("r"):
        name = dealt_name(*name.split("-", 1))
    else:
        day = name
    solved = Solved(
        _mode(row),
        name,
        stars_of(row),
        hint=int(Stage.MOVE) if flaws & HINTED else 0,
        puzzle=number,
        daily=day,
        **{
            field: row[field]
            for field in ("identity", "moves", "seconds", "serial")
            if field in row
        },
    )
    return [solved, *_rating(row, name, won=True)]


def _leg(row: Row) -> list[Fact]:
    """A puzzle of a Voyage."""
    missed = not row["won"] or row["flaws"] & HINTED
    return _rating(row, _ranked_name(row), won=bool(row["won"])) + (_miss(row) if missed else [])


def _miss(row: Row) -> list[Fact]:
    return [Miss(_mode(row), _ranked_name(row), row["ended"] // 1000, row["serial"])]


def _ranked_name(row: Row) -> str:
    return dealt_name(Rank(row["rank"]).code, row["seed"])


def _rating(row: Row, name: str, *, won: bool) -> list[Fact]:
    """Undo was free, and may stand for any number of tries: such a win goes by its stars."""
    clean = won and not row.get("flaws", 0) & (HINTED | SLIPPED)
    aced = clean and (not used_undo(row) or stars_of(row) == 3)
    spec = next((spec for spec in ranked_modes() if spec.key == _mode(row)), None)
    if spec and name.isdecimal() and 1 <= int(name) <= spec.puzzles:
        difficulty, rule = spec.ladder.difficulty(int(name)), spec.rule_of(int(name))
    elif days.is_a_day(name):
        difficulty, rule = days.difficulty_of(name), PLAIN
    elif rank := Rank.named(name.partition(" ")[0]):
        difficulty, rule = rank.number, PLAIN
    else:
        return []
    return [Rated(_mode(row), name, difficulty, rule, aced, row["serial"])]


def _ranks(endings: list[Row]) -> Iterator[Fact]:
    """Of the sound rows of solves and legs."""
    for spec in ranked_modes():
        own = [row for row in endings if _mode(row) == spec.key]
        ladder = {row["puzzle"] for row in own if row.get("puzzle", "").isdecimal()}
        with suppress(ValueError, TypeError):
            if rank := voyage_rank(len(ladder), (row for row in own if "won" in row)):
                yield checked(Ranked(spec.key, rank, max(row["serial"] for row in own)))


def _moved(row: Row) -> list[Fact]:
    return [Moved(_mode(row), row["day"], 1)]


def _option(row: Row) -> list[Fact]:
    name, value, serial = row["name"], row["value"], row["serial"]
    if not name.startswith("room."):
        return [Option(name, value, serial)]
    ticket = json.loads(value)
    token = Token(name.removeprefix("room."), ticket.pop("token", None), serial)
    return [token, Option(name, json.dumps(ticket), serial)]
