"""The backup file: what it holds, and which files are refused."""

import json
import shutil
import sys
from hashlib import sha256
from pathlib import Path

import pytest

from config.flags import Flags
from game import BadInputError
from game.battleship import charts
from game.progress import queries
from game.storage import backup
from game.storage.database import FILE_NAME
from game.work import finish
from scenes.terminal import commands
from tests.support.databases import DATABASE, install, locked, opened, sql
from tests.support.devices import NOTHING_NEW, as_told, backed_up, facts, lines_of_play, send
from tests.support.games import FIXTURES, begin, play, read, resume, saved_games, short_game
from tests.support.measuring import cost_of
from tests.support.program import MAIN

CHARTS, CLASSIC = "battleship/charts", "256/classic"
OLD_FILES = sorted(path.name for path in FIXTURES.glob("database-*.db"))
OLD_BACKUP = (FIXTURES / "backup-1.json").read_text()


@pytest.fixture
def phone():
    with opened(Path("phone")) as store:
        yield store


@pytest.mark.parametrize("fixture", OLD_FILES)
@pytest.mark.parametrize("from_the_old_file", [False, True])
def test_all_progress_arrives_once_and_going_back_changes_nothing(
    phone, fixture, from_the_old_file
):
    install(fixture)
    with opened() as desktop:
        before = facts(desktop)
        path = FIXTURES / fixture if from_the_old_file else backed_up(desktop)
        assert "new or further on" in finish(backup.restore(phone, path))
        assert as_told(phone) == as_told(desktop)
        arrived = facts(phone)
        assert [finish(backup.restore(phone, path)), send(phone, desktop)] == [NOTHING_NEW] * 2
        assert (facts(phone), facts(desktop)) == (arrived, before)


def test_a_database_of_today_is_a_backup_too(phone):
    install("database-5-full.db")
    with opened() as desktop:
        told = as_told(desktop)
    finish(backup.restore(phone, DATABASE))
    assert as_told(phone) == told


def test_games_that_two_devices_numbered_alike_stay_apart(phone):
    install("database-1.db")
    finish(backup.restore(phone, FIXTURES / "database-1-streak.db"))
    with opened() as desktop:
        finish(backup.restore(desktop, FIXTURES / "database-1-streak.db"))
        send(desktop, phone)
        for device in (desktop, phone):
            assert sum(len(mode["games"]) for mode in as_told(device)["modes"].values()) == 15
        assert send(phone, desktop) == NOTHING_NEW


def test_an_old_backup_does_not_bring_back_a_game_that_an_old_release_played_on():
    install("database-5-full.db")
    Path("later.db").write_bytes(DATABASE.read_bytes())
    for change in (
        'progress SET json = replace(json, \'"SL","SL"]\', \'"SL","SL","SL"]\')',
        "games SET writer = 'another', updated = updated + 1000000",
    ):
        row = "SELECT id FROM games WHERE seed = 'heron' AND game = '256'"
        sql(f"UPDATE {change} WHERE id = ({row})", path="later.db")
    with opened(Path("phone")) as phone:
        for file in (Path("later.db"), FIXTURES / "backup-1.json"):
            finish(backup.restore(phone, file))
        lines = [line for line in saved_games(phone, CLASSIC) if line.seed == "heron"]
        assert [resume(phone, line).history.position for line in lines] == [3]


@pytest.mark.parametrize("old", [False, True])
@pytest.mark.parametrize(
    "resave",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: json.dumps(json.loads(text), indent=2),
        lambda text: json.dumps(json.loads(text), ensure_ascii=False),
    ],
    ids=["notepad", "indented", "unescaped"],
)
def test_a_backup_that_an_editor_has_saved_again_is_the_same(store, phone, old, resave):
    finish(backup.restore(store, FIXTURES / "backup-1.json"))
    Path("again").write_bytes(resave(OLD_BACKUP if old else backed_up(store).read_text()).encode())
    finish(backup.restore(phone, Path("again")))
    assert facts(phone) == facts(store)


def test_an_empty_backup_restores_nothing(store, phone):
    assert send(store, phone) == NOTHING_NEW


def test_a_save_that_was_set_aside_as_damaged_is_mended(store):
    begin(charts.puzzle(20), store).play("water 0,0")
    sound = backed_up(store)
    sql("UPDATE Save SET progress = '{'")
    with pytest.raises(BadInputError, match="damaged"):
        resume(store)
    finish(backup.restore(store, sound))
    assert lines_of_play(store, CHARTS) == [["water 0,0"]]


@pytest.mark.parametrize("column", ["revision", "seconds", "daily", "updated"])
@pytest.mark.parametrize("value", [b"\xff", "x", 1e999])
def test_a_wrong_value_in_one_row_keeps_no_other_from_travelling(store, phone, column, value):
    for _ in range(2):
        play(begin(short_game(), store), "SL ML")
    sql(f"UPDATE Save SET {column} = ? WHERE serial = (SELECT min(serial) FROM Save)", value)
    send(store, phone)
    assert (len(read(phone, queries.results, CLASSIC)), len(saved_games(phone, CLASSIC))) == (2, 1)
    assert send(store, phone) == NOTHING_NEW


def resealed(text, key, change):
    data = json.loads(text)
    change(data[key])
    contents = {name: data[name] for name in list(data)[2:]}
    data["sha256"] = sha256(json.dumps(contents, separators=(",", ":")).encode()).hexdigest()
    return json.dumps(data)


def with_facts(change):
    return lambda text: resealed(text, "facts", change)


def with_tables(change):
    return lambda text: resealed(OLD_BACKUP, "tables", change)


def database(version):
    data = (FIXTURES / "database-3.db").read_bytes()
    return data[:60] + version.to_bytes(4) + data[64:]


SPOILINGS = {
    "empty": (lambda text: "", "not a backup"),
    "a record": (lambda text: (FIXTURES / "record-2-charts.json").read_text(), "not a backup"),
    "cut short": (lambda text: text[: len(text) // 2], "damaged"),
    "one move changed": (lambda text: text.replace("SL", "SR"), "damaged"),
    "a short fact": (with_facts(lambda facts: facts[-1].pop()), "damaged"),
    "a wrong value": (with_facts(lambda facts: facts.append(["Spent", 1, 1, 1])), "Spent.sitting"),
    "a newer fact": (with_facts(lambda facts: facts.append(["Treasure"])), "newer version"),
    "an old one changed": (lambda text: OLD_BACKUP.replace("SL", "SR"), "damaged"),
    "a table gone": (with_tables(lambda t: t.pop("results")), "damaged"),
    "a short row": (with_tables(lambda t: t["games"][1].pop()), "damaged"),
    "a row twice": (with_tables(lambda t: t["games"].extend(t["games"][1:])), "damaged"),
    "no contents": (lambda text: text.partition(',"sha')[0] + "}", "damaged"),
    "nested": (lambda text: text[:40] + "[" * 100_000, "damaged"),
    "a newer file": (lambda text: text.replace('backup":2', 'backup":3'), "newer version"),
    "a newer schema": (lambda text: OLD_BACKUP.replace('"schema":', '"schema":9'), "newer version"),
    "oversized": (lambda text: text.ljust(backup.MAX_BYTES + 1), "limit of 128 MiB"),
    "a newer database": (lambda text: database(99), "newer version"),
    "another database": (lambda text: database(0), "not a backup"),
    "half a database": (lambda text: database(3)[:20_000], "damaged"),
}  # fmt: skip


@pytest.mark.parametrize(("spoil", "cause"), SPOILINGS.values(), ids=SPOILINGS)
def test_a_bad_file_is_refused_by_its_cause_and_changes_nothing(store, phone, spoil, cause):
    play(begin(short_game(), store), "SL ML")
    begin(charts.puzzle(20), phone)
    before, data = facts(phone), spoil(backed_up(store).read_text())
    Path("bad").write_bytes(data if isinstance(data, bytes) else data.encode())
    with pytest.raises(BadInputError, match=f"^bad: .*{cause}"):
        finish(backup.restore(phone, Path("bad")))
    assert facts(phone) == before


def test_a_restore_that_the_file_will_not_take_whole_is_refused(store, phone):
    play(begin(short_game(), phone), "SL ML")
    before = facts(store)
    with locked(), pytest.raises(BadInputError, match=r"left as it was.*locked"):
        send(phone, store)
    sql("CREATE TRIGGER full BEFORE INSERT ON Result BEGIN SELECT RAISE(ABORT, 'no room'); END")
    with pytest.raises(BadInputError, match=r"left as it was.*no room"):
        send(phone, store)
    assert facts(store) == before


def test_games_that_cannot_be_saved_can_still_be_backed_up(phone):
    Path("data").touch()
    with opened() as store:
        begin(charts.puzzle(20), store).play("water 0,0")
        send(store, phone)
    assert lines_of_play(phone, CHARTS) == [["water 0,0"]]


def test_a_newer_versions_database_is_neither_backed_up_as_empty_nor_restored_into(phone):
    install("database-3.db")
    sql("PRAGMA user_version = 99")
    with opened() as store:
        for source, target in ((store, phone), (phone, store)):
            with pytest.raises(BadInputError, match="saved by a newer version"):
                send(source, target)


def test_a_killed_games_database_is_restored_with_its_log(store, phone):
    for _ in range(8):
        play(begin(short_game(), store), "SL ML")
    for file in DATABASE.parent.iterdir():  # as a kill leaves them
        shutil.copy(file, file.name)
    finish(backup.restore(phone, Path(FILE_NAME)))
    assert len(read(phone, queries.results, CLASSIC)) == 8


@pytest.mark.skipif(sys.platform != "linux", reason="reads a child's peak memory as Linux gives it")
@pytest.mark.parametrize(
    "head", ['2,"sha256":"","facts":[', '1,"sha256":"","schema":5,"tables":{"games":[']
)
@pytest.mark.parametrize("filling", ['"ab",', "[1],", '["ab","cd"],'])
def test_a_bad_file_of_60_mb_is_refused_within_300(head, filling):
    Path("big").write_text(f'{{"{backup.SIGNATURE}":{head}{filling * (60_000_000 // len(filling))}')
    _seconds, megabytes = cost_of([*MAIN, "restore", "big", "--data-dir", "d"], expected_status=2)
    assert megabytes < 300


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
    assert sql("SELECT count(*) FROM Line", path=Path("phone", FILE_NAME)) == [(5,)]


def test_a_backup_over_another_keeps_all_that_the_old_one_held(store, phone):
    Path("all.json").write_text(OLD_BACKUP)
    finish(backup.restore(phone, Path("all.json")))
    command("backup", "all.json", "new machine")
    finish(backup.restore(store, Path("all.json")))
    assert (facts(store), Path("new machine").exists()) == (facts(phone), False)


@pytest.mark.parametrize("text", [OLD_BACKUP[:-99], OLD_BACKUP.replace('backup":1', 'backup":9')])
def test_a_backup_that_cannot_be_read_is_not_written_over(text):
    Path("all.json").write_text(text)
    with pytest.raises(BadInputError, match="left as it is"):
        command("backup", "all.json")
    assert Path("all.json").read_text() == text


@pytest.mark.parametrize("name", ["stats", "puzzles"])
def test_asking_neither_creates_nor_migrates_the_database(name, capsys):
    command(name, "", "absent")
    install("database-3-full.db")
    command(name, "")
    assert DATABASE.read_bytes() == (FIXTURES / "database-3-full.db").read_bytes()
    assert (Path("absent").exists(), list(DATABASE.parent.glob("backup*"))) == (False, [])
    assert {"stats": "Stacks: 0 puzzles", "puzzles": " 1  ---"}[name] in capsys.readouterr().out
