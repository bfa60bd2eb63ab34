"""Schemas 1 to 5, as the steps that led to each. They are released, and never change."""

import json
import re
import sqlite3
from collections.abc import Callable, Sequence


def _run(db: sqlite3.Connection, script: str) -> None:
    # Not executescript, which would end the step's transaction.
    for statement in script.split(";"):
        db.execute(statement)


def _create(db: sqlite3.Connection) -> None:
    """A record is stored in two parts, so that a move rewrites only what a move can change."""
    _run(
        db,
        """CREATE TABLE games (id INTEGER PRIMARY KEY, game TEXT NOT NULL, mode TEXT NOT NULL,
            setup TEXT NOT NULL, daily TEXT, status TEXT NOT NULL, moves INTEGER NOT NULL,
            seconds REAL NOT NULL, settled INTEGER NOT NULL, updated INTEGER NOT NULL);
        CREATE TABLE openings (id INTEGER PRIMARY KEY, json TEXT NOT NULL);
        CREATE TABLE progress (id INTEGER PRIMARY KEY, json TEXT NOT NULL);
        CREATE TABLE results (id INTEGER PRIMARY KEY, game_id INTEGER NOT NULL UNIQUE,
            ended INTEGER NOT NULL, game TEXT NOT NULL, mode TEXT NOT NULL,
            setup TEXT NOT NULL, daily TEXT, won INTEGER NOT NULL, helped INTEGER NOT NULL,
            seconds REAL NOT NULL, score INTEGER NOT NULL, moves INTEGER NOT NULL, hits INTEGER);
        CREATE TABLE options (name TEXT PRIMARY KEY, value TEXT NOT NULL);
        CREATE INDEX daily_games ON games (daily) WHERE daily IS NOT NULL;
        CREATE INDEX results_by_setup ON results (game, mode, setup);
        CREATE INDEX daily_results ON results (daily) WHERE daily IS NOT NULL""",
    )


def _key_for_label(label: bytes) -> str | None:
    """Schema 1 filed set-ups under their English labels."""
    text = label.decode(errors="replace")
    if found := re.fullmatch(r"Target (\d+)", text):
        return found[1]
    if found := re.fullmatch(r"(\d+),(\d+),(\d+) to (\d+), (\d) buffers?", text):
        return "{}.{}.{}-{}-{}".format(*found.groups())
    if found := re.fullmatch(r"(\d+)×\d+, ([\d,]+) ships?, (\w+)(, one hit)?", text):
        size, ships, level, single = found.groups()
        return f"{level}-{size}x{ships.replace(',', '')}-{'s' if single else 'm'}"
    return None


def _seed_in(opening: bytes | None) -> str | None:
    try:
        seed = json.loads(opening or b"")["seed"]
        return seed.encode().decode() if isinstance(seed, str) else None
    except (ValueError, RecursionError, LookupError, TypeError):
        return None


def _add_identities(db: sqlite3.Connection) -> None:
    """Keys in place of labels, a counter in place of the clock, and an identity for each game."""
    db.create_function("key_for_label", 1, _key_for_label)
    db.create_function("seed_in", 1, _seed_in)
    _run(
        db,
        """UPDATE games SET setup = coalesce(key_for_label(CAST(setup AS BLOB)), setup);
        UPDATE results SET setup = coalesce(key_for_label(CAST(setup AS BLOB)), setup);
        ALTER TABLE games ADD COLUMN identity TEXT;
        ALTER TABLE games ADD COLUMN line TEXT;
        ALTER TABLE games ADD COLUMN writer TEXT;
        ALTER TABLE games ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE games ADD COLUMN serial INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE games ADD COLUMN seed TEXT;
        UPDATE games SET identity = 'old-' || id, line = 'old-' || id, writer = 'old-' || id,
            seed = seed_in((SELECT CAST(json AS BLOB) FROM openings WHERE id = games.id));
        CREATE TEMP TABLE ranks (id INTEGER PRIMARY KEY, serial INTEGER);
        INSERT INTO ranks SELECT id, row_number() OVER (ORDER BY updated, id) FROM games;
        UPDATE games SET serial = (SELECT serial FROM ranks WHERE id = games.id);
        DROP TABLE ranks;
        ALTER TABLE results ADD COLUMN identity TEXT;
        ALTER TABLE results ADD COLUMN repeated INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE results ADD COLUMN late INTEGER NOT NULL DEFAULT 0;
        UPDATE results SET identity = 'old-' || game_id, repeated = daily IS NOT NULL
            AND id NOT IN (SELECT min(id) FROM results WHERE daily IS NOT NULL GROUP BY daily);
        CREATE TABLE flaws (identity TEXT PRIMARY KEY, flaws INTEGER NOT NULL);
        DROP INDEX IF EXISTS games_by_status;
        DROP INDEX IF EXISTS games_by_mode;
        CREATE INDEX games_by_serial ON games (serial);
        CREATE INDEX games_by_mode ON games (game, mode, status, serial);
        CREATE INDEX games_by_line ON games (line);
        CREATE INDEX games_by_writer ON games (writer);
        CREATE INDEX games_by_seed ON games (seed);
        CREATE UNIQUE INDEX results_by_identity ON results (identity)""",
    )


def _add_stars(db: sqlite3.Connection) -> None:
    """`puzzle` in `stars` is a ladder's number or a day's date."""
    _run(
        db,
        """ALTER TABLE games ADD COLUMN puzzle INTEGER;
        ALTER TABLE games ADD COLUMN imported INTEGER NOT NULL DEFAULT 0;
        CREATE TABLE stars (game TEXT NOT NULL, mode TEXT NOT NULL, puzzle TEXT NOT NULL,
            stars INTEGER NOT NULL, PRIMARY KEY (game, mode, puzzle));
        INSERT OR IGNORE INTO stars SELECT game, mode, daily, 1 FROM results
            WHERE daily IS NOT NULL AND won = 1""",
    )


def _keep_solves(db: sqlite3.Connection) -> None:
    """Facts in place of stars. Each old award becomes a solve that earns as much.

    Schema 3 gave one star to every daily of schema 1, with a hint or without, and left their help
    in their records alone.
    """
    _run(
        db,
        """CREATE TABLE solves (identity TEXT NOT NULL, game TEXT NOT NULL, mode TEXT NOT NULL,
            puzzle TEXT NOT NULL, at_par INTEGER NOT NULL, flaws INTEGER NOT NULL,
            moves INTEGER NOT NULL, seconds REAL NOT NULL, ended INTEGER NOT NULL,
            PRIMARY KEY (game, mode, puzzle, identity, at_par, flaws));
        INSERT OR IGNORE INTO solves SELECT coalesce(win.identity, 'award'),
            stars.game, stars.mode, stars.puzzle, stars != 2 OR stars.mode = 'charts',
            CASE WHEN stars = 1 AND coalesce(result.helped, 1) THEN 3
                WHEN stars = 2 AND stars.mode = 'charts' THEN 4 ELSE 0 END,
            coalesce(win.moves, 0), coalesce(win.seconds, 0), coalesce(win.updated, 0)
        FROM stars LEFT JOIN games AS win ON win.id = (SELECT min(id) FROM games
                WHERE daily = stars.puzzle AND mode = stars.mode AND status = 'won'
                AND typeof(moves) = 'integer' AND moves BETWEEN 0 AND 1e9
                AND seconds BETWEEN 0 AND 1e9)
            LEFT JOIN results AS result ON result.game_id = win.id
        WHERE stars IN (1, 2, 3);
        DROP TABLE stars;
        CREATE TABLE moved_days (game TEXT NOT NULL, mode TEXT NOT NULL, day TEXT NOT NULL,
            PRIMARY KEY (game, mode, day));
        INSERT OR IGNORE INTO moved_days SELECT game, mode, daily FROM games
            WHERE moves > 0 AND daily = date(updated / 1e9, 'unixepoch', 'localtime');
        INSERT OR IGNORE INTO flaws SELECT identity, 1 FROM games JOIN progress USING (id)
            WHERE identity IS NOT NULL AND instr(json, '"helped":true')""",
    )


def _add_voyages(db: sqlite3.Connection) -> None:
    _run(
        db,
        """ALTER TABLE games ADD COLUMN voyage INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE solves ADD COLUMN par INTEGER;
        CREATE TABLE legs (game TEXT NOT NULL, mode TEXT NOT NULL, rank INTEGER NOT NULL,
            seed TEXT NOT NULL, won INTEGER NOT NULL, at_par INTEGER NOT NULL,
            flaws INTEGER NOT NULL, ended INTEGER NOT NULL, PRIMARY KEY (game, mode, seed, ended));
        CREATE TABLE misses (game TEXT NOT NULL, mode TEXT NOT NULL, rank INTEGER NOT NULL,
            seed TEXT NOT NULL, ended INTEGER NOT NULL, PRIMARY KEY (game, mode, seed, ended))""",
    )


STEPS: Sequence[Callable[[sqlite3.Connection], None]] = (
    _create, _add_identities, _add_stars, _keep_solves, _add_voyages,
)  # fmt: skip
