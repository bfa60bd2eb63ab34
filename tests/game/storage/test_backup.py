"""Progress that goes from one device to another, and back."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from config.flags import Flags
from config.options import Options
from game import RNG, BadInputError
from game.battleship import charts
from game.catalog import MODES
from game.sessions import progress
from game.spec import Flaw
from game.storage import backup, migrations, queries
from game.storage.database import FILE_NAME
from game.storage.tables import tables_of
from game.work import finish
from scenes.terminal import commands
from tests.support.databases import DATABASE, install, locked, opened, sql
from tests.support.games import FIXTURES, begin, play, read, resume, saved_games, short_game

CHARTS, CLASSIC = "battleship/charts", "256/classic"
OLD_FILES = sorted(path.name for path in FIXTURES.glob("database-*.db"))
NOTHING_NEW = "Everything in that backup is here already."


@pytest.fixture
def phone():
    with opened(Path("phone")) as store:
        yield store


def backed_up(store, name="backup.json"):
    Path(name).write_text(finish(backup.back_up(store))[1])
    return Path(name)


def send(source, target):
    return finish(backup.restore(target, backed_up(source)))


def everything(store):
    return read(store, tables_of)


def lines_of_play(store):
    sessions = (resume(store, listing) for listing in saved_games(store, CHARTS))
    return sorted(session.history.moves for session in sessions)


def as_the_player_sees_it(store):
    return (
        [
            (
                [resume(store, each).record.to_json() for each in saved_games(store, spec.key)],
                read(store, queries.results, spec.key),
                spec.puzzles and read(store, progress.stars, spec.key),
            )
            for spec in MODES
        ],
        read(store, progress.streak_days),
    )


@pytest.mark.parametrize("fixture", OLD_FILES)
@pytest.mark.parametrize("from_the_old_file", [False, True])
def test_all_progress_arrives_once_and_going_back_changes_nothing(
    phone, fixture, from_the_old_file
):
    install(fixture)
    with opened() as desktop:
        before = everything(desktop)
        path = FIXTURES / fixture if from_the_old_file else backed_up(desktop)
        assert "new or further on" in finish(backup.restore(phone, path))
        assert as_the_player_sees_it(phone) == as_the_player_sees_it(desktop)
        arrived = everything(phone)
        assert {name: len(rows) for name, rows in arrived.items() if name != "options"} == {
            name: len(rows) for name, rows in before.items() if name != "options"
        }
        assert [finish(backup.restore(phone, path)), send(phone, desktop)] == [NOTHING_NEW] * 2
        assert (everything(phone), everything(desktop)) == (arrived, before)


def test_games_that_two_devices_numbered_alike_stay_apart(phone):
    install("database-1.db")
    finish(backup.restore(phone, FIXTURES / "database-1-streak.db"))
    with opened() as desktop:
        results = len(everything(desktop)["results"]) + len(everything(phone)["results"])
        finish(backup.restore(desktop, FIXTURES / "database-1-streak.db"))
        send(desktop, phone)
        for tables in map(everything, (desktop, phone)):
            assert len({row["identity"] for row in tables["games"]}) == 15
            assert len(tables["results"]) == results
        assert send(phone, desktop) == NOTHING_NEW


def test_a_backup_written_at_an_older_schema_is_migrated(phone):
    install("database-3-full.db")
    with closing(sqlite3.connect(DATABASE)) as old, pytest.MonkeyPatch.context() as patch:
        patch.setattr(migrations, "STEPS", migrations.STEPS[:3])
        Path("old.json").write_text(backup._text_of(old))
    finish(backup.restore(phone, Path("old.json")))
    with opened() as desktop:
        assert as_the_player_sees_it(phone) == as_the_player_sees_it(desktop)


def test_a_game_played_on_elsewhere_stays_one_save_and_counts_once(store, phone):
    begin(short_game(), store).play("SL")
    send(store, phone)
    resume(phone).play("ML")
    assert send(phone, store) == "The backup is restored: 1 game is new or further on."
    assert [listing.status for listing in saved_games(store, CLASSIC)] == ["won"]
    assert len(read(store, queries.results, CLASSIC)) == 1


def test_a_game_played_on_in_two_ways_keeps_both(store, phone):
    begin(charts.puzzle(20), store).play("water 0,0")
    send(store, phone)
    resume(store).play("water 1,0")
    resume(phone).play("water 2,0")
    send(phone, store)
    send(store, phone)
    both = [["water 0,0", "water 1,0"], ["water 0,0", "water 2,0"]]
    assert (lines_of_play(store), lines_of_play(phone)) == (both, both)
    assert [send(phone, store), send(store, phone)] == [NOTHING_NEW] * 2


@pytest.mark.parametrize("sits_down_again", [False, True])
def test_an_older_state_takes_nothing_away_and_brings_nothing_back(store, sits_down_again):
    session = play(begin(short_game(), store), "SR")
    older = backed_up(store)
    session = resume(store) if sits_down_again else session
    session.undo()
    play(session, "SL ML")
    before = everything(store)
    assert (finish(backup.restore(store, older)), everything(store)) == (NOTHING_NEW, before)


def test_a_hint_taken_on_one_device_counts_on_the_other(store, phone):
    begin(short_game(), store).play("SL")
    send(store, phone)
    resume(phone).note_hint()
    send(phone, store)
    assert Flaw.HINTED in finish(play(resume(store), "ML").verdict()).flaws


def test_a_save_that_was_set_aside_as_damaged_is_mended(store):
    begin(charts.puzzle(20), store).play("water 0,0")
    sound = backed_up(store)
    sql("UPDATE progress SET json = '{'")
    with pytest.raises(BadInputError, match="damaged"):
        resume(store)
    finish(backup.restore(store, sound))
    assert lines_of_play(store) == [["water 0,0"]]


def test_games_and_results_fall_into_the_order_in_which_they_were_played(store, phone):
    for device in (store, phone, store):
        play(begin(short_game(), device), "SL ML")
    send(phone, store)
    ends = [row["ended"] for row in everything(store)["results"]]
    updates = [listing.updated for listing in saved_games(store, CLASSIC)]
    assert (len(ends), ends, updates) == (3, sorted(ends), sorted(updates))


def test_answers_travel_but_the_window_and_the_sound_do_not(store, phone):
    ours, theirs = Options(store), Options(phone)
    ours.player, ours.volume, ours.window_width = "Ada", 5, 900
    ours.remember("charts.level", "hard")
    theirs.remember("charts.level", "easy")
    assert send(store, phone) == "The backup is restored. It had no new games."
    assert read(phone, queries.options) == {"256.name": '"Ada"', "charts.level": '"easy"'}


@pytest.mark.parametrize("seed", range(20))
def test_any_play_and_exchange_loses_no_line_and_comes_to_rest(store, phone, seed):
    rng, devices = RNG(str(seed)), [store, phone]
    begin(charts.puzzle(20), store)
    send(store, phone)
    undone_there = {store: [], phone: []}
    for turn in range(15):
        device = rng.pick(devices)
        if rng.between(0, 2):
            session = resume(device, rng.pick(saved_games(device, CHARTS)))
            if session.history.can_undo and rng.between(0, 1):
                undone_there[device].append(list(session.history.moves))
                session.undo()
            session.play(f"water {turn % 4},{turn // 4}")
            continue
        other = devices[device is store]
        sent = [moves for moves in lines_of_play(device) if moves not in undone_there[other]]
        held = sent + lines_of_play(other)
        send(device, other)
        after = lines_of_play(other)
        assert all(any(line[: len(moves)] == moves for line in after) for moves in held)
        assert send(device, other) == NOTHING_NEW


@pytest.mark.parametrize("column", ["identity", "line", "revision", "seconds", "setup", "updated"])
@pytest.mark.parametrize("value", [b"\xff", "x", 1e999])
def test_a_wrong_value_in_one_row_keeps_no_other_from_travelling(store, phone, column, value):
    for _ in range(2):
        play(begin(short_game(), store), "SL ML")
    sql(f"UPDATE games SET {column} = ? WHERE id = 1", value)
    send(store, phone)
    assert len(read(phone, queries.results, CLASSIC)) == 2
    assert saved_games(phone, CLASSIC)
    assert send(store, phone) == NOTHING_NEW


def resealed(text, change):
    data = json.loads(text)
    change(data["tables"])
    data["sha256"] = backup._digest({"schema": data["schema"], "tables": data["tables"]})
    return json.dumps(data)


def database(version):
    data = (FIXTURES / "database-3.db").read_bytes()
    return data[:60] + version.to_bytes(4) + data[64:]


SPOILINGS = {
    "empty": (lambda text: "", "not a backup"),
    "a record": (lambda text: (FIXTURES / "record-2-charts.json").read_text(), "not a backup"),
    "cut short": (lambda text: text[: len(text) // 2], "damaged"),
    "one move changed": (lambda text: text.replace("SL", "SR"), "damaged"),
    "a table gone": (lambda text: resealed(text, lambda t: t.pop("results")), "damaged"),
    "a short row": (lambda text: resealed(text, lambda t: t["games"][1].pop()), "damaged"),
    "a row twice": (lambda text: resealed(text, lambda t: t["games"].extend(t["games"][1:])),
                    "damaged"),
    "nested": (lambda text: text[:40] + "[" * 100_000, "damaged"),
    "a newer file": (lambda text: text.replace('backup":1', 'backup":2'), "newer version"),
    "a newer schema": (lambda text: text.replace('"schema":', '"schema":9'), "newer version"),
    "oversized": (lambda text: text.ljust(backup.MAX_BYTES + 1), "limit of 64 MiB"),
    "a newer database": (lambda text: database(99), "newer version"),
    "another database": (lambda text: database(0), "not a backup"),
    "half a database": (lambda text: database(3)[:20_000], "damaged"),
}  # fmt: skip


@pytest.mark.parametrize(("spoil", "cause"), SPOILINGS.values(), ids=SPOILINGS)
def test_a_bad_file_is_refused_by_its_cause_and_changes_nothing(store, phone, spoil, cause):
    play(begin(short_game(), store), "SL ML")
    begin(charts.puzzle(20), phone)
    before, data = everything(phone), spoil(backed_up(store).read_text())
    Path("bad").write_bytes(data if isinstance(data, bytes) else data.encode())
    with pytest.raises(BadInputError, match=f"^bad: .*{cause}"):
        finish(backup.restore(phone, Path("bad")))
    assert everything(phone) == before


def test_a_restore_that_the_file_will_not_take_whole_is_refused(store, phone):
    play(begin(short_game(), phone), "SL ML")
    before = everything(store)
    with locked(), pytest.raises(BadInputError, match=r"left as it was.*locked"):
        send(phone, store)
    sql("CREATE TRIGGER full BEFORE INSERT ON results BEGIN SELECT RAISE(ABORT, 'no room'); END")
    with pytest.raises(BadInputError, match=r"left as it was.*no room"):
        send(phone, store)
    assert everything(store) == before


def test_games_that_cannot_be_saved_can_still_be_backed_up(phone):
    Path("data").touch()
    with opened() as store:
        begin(charts.puzzle(20), store).play("water 0,0")
        send(store, phone)
    assert lines_of_play(phone) == [["water 0,0"]]


def test_a_newer_versions_database_is_neither_backed_up_as_empty_nor_restored_into(phone):
    install("database-3.db")
    sql("PRAGMA user_version = 99")
    with opened() as store:
        for source, target in ((store, phone), (phone, store)):
            with pytest.raises(BadInputError, match="saved by a newer version"):
                send(source, target)


def command(name, file, folder="data"):
    commands.run(Flags(name, Path(file), data_dir=Path(folder)))


def test_the_commands_move_progress_and_replace_no_other_file(capsys):
    install("database-3.db")
    for file in ("all.json", "all.json", "."):
        command("backup", file)
    command("restore", "all.json", "phone")
    assert "5 games are new" in capsys.readouterr().out
    assert len(list(Path().glob("split-and-sink-backup-*.json"))) == 1
    for name, file, cause in (
        ("backup", DATABASE, "not a backup, so it is left"),
        ("backup", "all.json/inside", "cannot be written"),
        ("restore", "absent", "absent: cannot be read"),
    ):
        with pytest.raises(BadInputError, match=cause):
            command(name, file)
    assert sql("SELECT count(*) FROM games", path=Path("phone", FILE_NAME)) == [(5,)]
