"""Whatever a release stored opens whole."""

import json
import shutil
from itertools import count

import pytest

from config import tickets
from config.options import Options
from game.catalog import MODES, mode_at, ranked_modes
from game.progress import overview, queries
from game.progress.statistics import MEASURES, summarise
from game.storage import backup, schema
from game.storage.store import Store
from game.work import finish
from tests.support import saver
from tests.support.databases import DATABASE, install, locked, opened, sql
from tests.support.devices import as_told, assert_nothing_is_lost
from tests.support.games import FIXTURES, play, read, resume, saved_games

LATEST = schema.VERSION


def games_in(store):
    found = [(listing, spec) for spec in MODES for listing in saved_games(store, spec.key)]
    games = []
    for listing, spec in sorted(found, key=lambda each: each[0].serial):
        session = resume(store, listing)
        games.append(
            (
                spec.key,
                spec.setup_label(listing.setup),
                session.state.status,
                session.history.position,
            )
        )
        # Bests are filed under this key, so today's must match what was stored.
        dealer = spec.rules.dealer
        if spec.best and not listing.puzzle:
            assert (
                dealer.setup_key(dealer.setup_of(session.history.states[0])).rstrip("v")
                == listing.setup
            )
    return games


def assert_the_streak_file_is_whole(store):
    assert games_in(store) == [
        *[("256/stacks", "Target 128", "won", moves) for moves in (62, 67, 51, 50, 56)],
        ("256/classic", "3,9,27 to 128, 1 buffer", "lost", 15),
        ("256/classic", "2,4,8 to 256, 2 buffers", "playing", 8),
        ("battleship/sonar", "5×5, 3 ships, Hard", "won", 17),
        ("battleship/classic", "4×4, 1 ship, Easy, one hit", "won", 45),
        ("battleship/classic", "32×32, 1,000 ships, Normal, one hit", "playing", 3),
    ]
    assert read(store, overview.streak_days) == {f"2026-12-{day}" for day in range(20, 25)}
    assert len(read(store, overview.days_played, "256/stacks")) == 5
    sonar = summarise(
        read(store, queries.results, "battleship/sonar"), MEASURES[mode_at("battleship/sonar").best]
    )
    assert sonar.bests == {"hard-5x3-m": 3}
    options = Options(store)
    assert (options.theme, options.volume, options.window_width, options.shading) == (
        "contrast",
        30,
        1000,
        False,
    )
    assert options.recall("battleship.names", [""], list) == ["Nemo", "Heron"]
    assert store.take_notices() == []


def test_schema_1_opens_whole():
    install("database-1.db")
    with opened() as store:
        assert games_in(store) == [
            ("256/classic", "2,4,8 to 64, 2 buffers", "won", 24),
            ("256/stacks", "Target 128", "won", 58),
            ("256/stacks", "Target 64", "playing", 4),
            ("battleship/classic", "4×4, 2 ships, Normal, one hit", "won", 23),
            ("battleship/sonar", "5×5, 3 ships, Hard", "playing", 6),
        ]
        assert read(store, queries.results, "256/classic")[0].score == 64
        assert read(store, overview.streak_days) == {"2026-12-25"}
        assert (Options(store).theme, Options(store).recall("256.name", "", str)) == (
            "light",
            "Zoë",
        )


def test_schema_1_with_a_streak_opens_whole_after_a_backup():
    install("database-1-streak.db")
    before = sql("SELECT * FROM games")
    with opened() as store:
        assert_the_streak_file_is_whole(store)
    copy = DATABASE.with_name("backup-schema-1.db")
    assert (sql("SELECT * FROM games", path=copy), sql("PRAGMA user_version", path=copy)) == (
        before,
        [(1,)],
    )
    assert sql("PRAGMA user_version") == [(LATEST,)]
    assert sql("SELECT seed FROM Line WHERE mode = 'battleship/sonar'") == [("c",)]


def test_schema_3_opens_whole():
    install("database-3.db")
    with opened() as store:
        assert games_in(store) == [
            ("256/stacks", "From a record", "won", 6),
            ("battleship/charts", "From a record", "won", 1),
            ("battleship/charts", "Normal", "won", 6),
            ("battleship/duel", "From a record", "won", 1),
            ("battleship/sonar", "8×8, 4 ships, Normal, one hit", "playing", 1),
        ]
        assert read(store, overview.stars, "256/stacks")[:2] == [3, 0]
        assert read(store, overview.stars, "battleship/charts")[:2] == [1, 0]
        assert read(store, overview.streak_days) == {"2026-12-25"}
        assert (Options(store).language, resume(store).record.helped) == ("de", True)


@pytest.mark.parametrize("spec", [s for s in MODES if s.format < 3], ids=lambda spec: spec.key)
def test_all_that_release_1_1_stored_is_as_it_told_it(spec):
    told = json.loads((FIXTURES / "database-3-full.json").read_text("utf-8"))
    then = told["modes"][spec.key]
    install("database-3-full.db")
    with opened() as store:
        sessions = [(resume(store, each), each.daily) for each in saved_games(store, spec.key)]
        assert [[s.record.to_json(), s.clock.seconds, day] for s, day in sessions] == then["games"]
        if spec.best:
            results = read(store, queries.results, spec.key)
            assert list(summarise(results, MEASURES[spec.best])) == then["totals"]
        if spec.puzzles:
            assert read(store, overview.stars, spec.key) == [
                *then["stars"],
                *[0] * (spec.puzzles - 48),
            ]
            assert sorted(read(store, overview.days_played, spec.key)) == then["days"]
        assert read(store, overview.streak_days) >= set(told["streak_days"])
        assert store.take_notices() == []


def test_the_tally_of_release_1_1_goes_on():
    install("database-3-full.db")
    with opened() as store:
        session = resume(store, saved_games(store, "battleship/duel")[-1])
        assert finish(play(session, "3,3 1,1").verdict()).tally == (2, 2)


def test_changes_that_release_1_1_could_not_save_are_taken_in():
    install("database-3-full.db")
    shutil.copy(FIXTURES / "unsaved-3.json", DATABASE.with_name("unsaved-3.json"))
    with opened() as store:
        assert read(store, overview.stars, "battleship/charts")[3] == 3
        assert "2026-12-25" in read(store, overview.streak_days)
        assert read(store, queries.results, "battleship/charts")[-1].seconds == 58
        assert Options(store).volume == 70
    assert list(DATABASE.parent.glob("unsaved-*")) == []


def test_a_daily_that_was_lost_under_schema_1_is_not_solved():
    install("database-1-lost-daily.db")
    with opened() as store:
        assert read(store, overview.days_played, "256/stacks").keys() == {"2026-12-24"}
        assert read(store, overview.streak_days) == {"2026-12-24"}


def assert_as_release_1_2_told_it(store, name="database-5-full.json", *, on_its_device=True):
    told = json.loads((FIXTURES / name).read_text("utf-8"))
    assert_nothing_is_lost(as_told(store), told)
    options = Options(store)
    assert (options.player, options.recall("charts.level", "", str)) == ("Zoë", "hard")
    ticket = tickets.ticket_for(options, "k7m2k7m2")
    if on_its_device:
        assert str(options.volume) == told["options"]["volume"]
        assert ticket._asdict().items() >= json.loads(told["options"]["room.k7m2k7m2"]).items()
    else:
        assert (ticket, tickets.chosen_server(options), options.theme) == (None, "", "dark")
    assert store.take_notices() == []


def test_all_that_release_1_2_stored_is_as_it_told_it():
    install("database-5-full.db")
    with opened() as store:
        assert_as_release_1_2_told_it(store)


@pytest.mark.parametrize("name", ["backup-1.json", "database-5-full.db"])
def test_a_backup_of_release_1_2_is_restored_whole(store, name):
    finish(backup.restore(store, FIXTURES / name))
    assert_as_release_1_2_told_it(store, on_its_device=False)


def test_changes_that_release_1_2_could_not_save_are_taken_in():
    install("database-5-full.db")
    shutil.copy(FIXTURES / "unsaved-5.json", DATABASE.parent)
    with opened() as store:
        assert_as_release_1_2_told_it(store, "unsaved-5-told.json")
    assert list(DATABASE.parent.glob("unsaved-*")) == []


@pytest.mark.parametrize(
    ("fixture", "first", "stride", "assert_whole"),
    [
        ("database-1-streak.db", 1, 5, assert_the_streak_file_is_whole),
        ("database-5-full.db", 5, 97, assert_as_release_1_2_told_it),
    ],
    ids=["1", "5"],
)
def test_a_kill_at_any_point_of_the_migration_loses_nothing(
    processes, tmp_path, fixture, first, stride, assert_whole
):
    versions = set()
    for statements in count(1, stride):
        for file in tmp_path.glob("data/*"):
            file.unlink()
        install(fixture)
        victim = processes.Process(
            target=saver.die_while_migrating, args=(tmp_path / "data", statements)
        )
        victim.start()
        victim.join()
        versions.add(sql("PRAGMA user_version")[0][0])
        with opened() as store:
            assert_whole(store)
        if victim.exitcode == 0:
            break
    assert versions == set(range(first, LATEST + 1))


def test_a_locked_old_file_is_read_now_and_migrated_later():
    install("database-1-streak.db")
    with locked():
        store = Store(DATABASE.parent)
        session = resume(store)
        play(session, "0,0 1,0")
        assert sql("PRAGMA user_version") == [(1,)]
    assert store.close()
    assert sql("SELECT moves FROM Line ORDER BY serial")[-1] == (3,)


def test_the_fixtures_are_at_their_versions():
    for name, version in (("database-1.db", 1), ("database-3.db", 3), ("database-5-full.db", 5)):
        assert (FIXTURES / name).read_bytes()[60:64] == version.to_bytes(4)


@pytest.mark.parametrize("opening", ["{", "[]", '{"seed": 7}', '{"seed": "\\ud800"}', b"\xff"])
def test_a_damaged_row_does_not_stop_the_migration(opening):
    install("database-1-streak.db")
    sql("UPDATE openings SET json = ? WHERE id = 6", opening)
    sql("UPDATE games SET setup = ?, updated = 'x' WHERE id = 6", b"\xff")
    with opened() as store:
        assert [listing.moves for listing in saved_games(store, "256/classic")] == [8]
        assert store.take_notices() == []
    assert sql("SELECT count(*) FROM games", path=DATABASE.with_name("backup-schema-1.db")) == [
        (10,)
    ]


def rank_after(ladder=(), legs=()):
    """Of Stacks. A win is whether it was at par, and its flaws; a leg has its rank too."""
    install("database-5-full.db")
    for table in ("solves", "legs"):
        sql(f"DELETE FROM {table}")
    for number, solve in enumerate(ladder, 1):
        row = f"'g{number}', '256', 'stacks', '{number}', ?, ?, 9, 9, {number}000, NULL"
        sql(f"INSERT INTO solves VALUES ({row})", *solve)
    for number, leg in enumerate(legs, 100):
        sql(
            f"INSERT INTO legs VALUES ('256', 'stacks', ?, 's{number}', 1, ?, ?, {number}000)", *leg
        )
    with opened() as store:
        hardest = read(store, overview.totals, "256/stacks").hardest
        return read(store, overview.standing, "256/stacks").rank, hardest


UNDONE, HINTED = 8, 3


@pytest.mark.parametrize(
    ("ladder", "legs", "rank", "hardest"),
    [
        ([(True, UNDONE)] * 3, [], 4, 1),
        ([(False, UNDONE)] * 3, [], 1, 0),
        ([(False, 0)] * 3, [], 4, 1),
        ([(True, UNDONE)] * 48, [], 15, 20),  # 1.2 gave 13
        ([(False, UNDONE)] * 48, [], 11, 0),
        ([(True, HINTED)] * 48, [], 11, 0),
        ([], [(13, False, UNDONE)] * 20, 11, 0),
        ([], [(5, False, 0)] * 20, 7, 5),  # 1.2 held at 5
        ([], [(rank, True, 0) for rank in range(9, 13) for _ in range(3)], 15, 12),
    ],
)
def test_stored_results_feed_a_rank_that_is_near_the_voyages(ladder, legs, rank, hardest):
    assert rank_after(ladder, legs) == (rank, hardest)


def test_a_win_of_release_1_2_earns_no_more_by_being_undone_and_redone():
    install("database-5-full.db")
    sql("UPDATE OR IGNORE solves SET flaws = ?", HINTED)
    with opened() as store:
        won = [line for line in saved_games(store, "256/stacks") if line.status == "won"]
        session = resume(store, next(line for line in won if line.puzzle))
        session.undo()
        resume(store).redo()
        assert read(store, overview.stars, "256/stacks")[session.record.puzzle - 1] == 1


def test_a_hint_in_a_puzzle_that_was_left_unsolved_still_counts():
    install("database-5-full.db")
    sql("REPLACE INTO flaws (identity, flaws) SELECT identity, 3 FROM games")
    with opened() as store:
        lines = [line for spec in ranked_modes() for line in saved_games(store, spec.key)]
        unsolved = [resume(store, line) for line in lines if line.status == "playing"]
        assert {session.tries.stars for session in unsolved if session.tries} == {1}
