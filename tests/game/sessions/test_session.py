import json
from pathlib import Path

import pytest

from game import BadInputError, battleship, twofiftysix
from game.progress import queries
from game.sessions import opening
from game.storage.files import write
from game.storage.records import MAX_BYTES, read_record
from game.work import finish
from tests.support.databases import opened
from tests.support.games import (
    HERE,
    RECORD_256,
    battle,
    begin,
    duel,
    play,
    read,
    resume,
    saved_games,
    short_game,
)

OUTCOME = Path("outcome.txt")


def imported(store, record):
    Path("in.json").write_text(record if isinstance(record, str) else json.dumps(record), "utf-8")
    return finish(opening.import_record(Path("in.json"), store))


def test_only_the_first_ending_writes_and_counts_even_across_a_restart(store):
    session = play(begin(short_game(), store), "SL")
    store.flush()
    assert not OUTCOME.exists()
    assert finish(play(session, "ML").verdict()).counted
    assert OUTCOME.read_bytes() == b"Ada has won the game, with the highest achieved score of 54\n"
    OUTCOME.unlink()
    session.undo()
    assert not finish(play(resume(store), "ML").verdict()).counted
    assert not OUTCOME.exists()
    results = read(store, queries.results, "256/classic")
    assert [(r.won, r.helped, r.score, r.moves) for r in results] == [(1, 0, 54, 2)]


def test_an_imported_record_never_counts_and_gets_a_seed(store):
    changes = {"set": [3, 9, 27], "target": 40, "draws": [27, 27], "moves": [], "seed": None}
    session = imported(store, RECORD_256 | changes)
    session.start_clock()
    session.stop_clock()
    assert saved_games(store, "256/classic") == []
    assert play(session, "SL ML").state.seed
    assert (read(store, queries.results, "256/classic"), OUTCOME.exists()) == ([], False)


def test_undo_repeats_the_draw_across_a_restart(store):
    session = begin(twofiftysix.new_game(twofiftysix.Setup(), "again"), store)
    draws = [session.play("SL")[0].draw for _ in range(3)]
    session.go_back_to(0)
    session = resume(store)
    assert session.history.can_redo
    assert [session.play("SR")[0].draw for _ in range(3)] == draws


@pytest.mark.parametrize(("mode", "level"), [("classic", "easy"), ("sonar", "hard")])
def test_undo_takes_back_a_round_and_repeats_the_reply(store, mode, level):
    setup = battleship.Setup(battleship.Settings(9, ships=6), mode, level)
    session = begin(battleship.Game.start(setup, "again"), store)

    def replies(session, cell):
        return [finish(play(session, cell).play_reply())[0] for _ in range(4)]

    first = replies(session, "0,0")
    assert finish(session.play_reply()) == ()
    for _ in range(4):
        session.undo()
    assert session.history.position == 0
    assert replies(resume(store), "5,5") == first


@pytest.mark.parametrize("action", ["undo", "redo"])
def test_with_no_move_to_undo_or_redo_it_is_refused_and_is_no_help(store, action):
    session = begin(short_game(), store)
    with pytest.raises(BadInputError, match=f"no move to {action}"):
        getattr(session, action)()
    session.go_back_to(0)
    assert not session.record.helped


def test_an_unwritable_folder_sends_the_outcome_to_the_data_folder():
    Path("file").touch()
    with opened(out_dir=Path("file")) as store:
        delivery = str(finish(play(begin(short_game(), store), "SL ML").verdict()).delivery)
    assert "cannot be written" in delivery
    assert str(store.folder.absolute() / "outcome.txt") in delivery
    assert (store.folder / "outcome.txt").exists()


@pytest.mark.parametrize(
    "text",
    ["my notes", "Ben has won the game, with the highest achieved score of 64\nand my notes", "\0"],
)
def test_an_outcome_keeps_a_file_of_its_name_that_is_no_outcome(store, text):
    Path("outcome-2.txt").write_text("taken")
    OUTCOME.write_text(text)
    told = [str(finish(play(begin(short_game(), store), "SL ML").verdict()).delivery) for _ in "ab"]
    assert ["is now outcome-3.txt" in each for each in told] == [True, False]
    assert [path.read_text()[:11] for path in sorted(HERE.glob("outcome*"))] == [
        "taken",
        text[:11],
        "Ada has won",
    ]


def test_two_exports_in_one_second_are_two_files(store, monkeypatch):
    monkeypatch.setattr("time.strftime", lambda form: "noon")
    session = begin(short_game(), store)
    paths = [finish(play(session, move).export()).path for move in ("SL", "ML")]
    assert [read_record(path).history.position for path in paths] == [1, 2]


def test_a_failed_write_leaves_the_old_file_whole(monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    OUTCOME.write_text("old")
    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(OSError, match="No space"):
        write(OUTCOME, "new", replaces=bool)
    assert [path.read_text() for path in HERE.iterdir()] == ["old"]


@pytest.mark.parametrize("name", ["a/b", "who?", "CON", "O'Neil", '";--', "李小龍", "{a} %s"])
def test_names_are_saved_and_exported_as_typed(store, name):
    begin(twofiftysix.new_game(twofiftysix.Setup(name), "s"), store)
    assert read_record(finish(resume(store).export()).path).history.state.setup.player == name


def test_a_record_just_under_the_size_limit_is_exported_as_one_that_opens(store):
    text = json.dumps(RECORD_256 | {"moves": [], "draws": []}, separators=(",", ":"))
    draws = ",".join("2" * ((MAX_BYTES - len(text)) // 2))
    session = play(imported(store, text.replace('"draws":[]', f'"draws":[{draws}]')), "SL")
    assert read_record(finish(session.export()).path).history.moves == ["SL"]


def test_a_game_too_long_for_a_file_still_resumes_but_is_not_exported(store, monkeypatch):
    monkeypatch.setattr("game.storage.records.MAX_MOVES", 3)
    play(begin(battle([(0, 0, 1)], [(0, 0, 1)]), store), ["1,1"] * 4)
    session = resume(store)
    with pytest.raises(BadInputError, match="at most 3 moves"):
        session.export()
    assert (session.history.position, session.record.helped) == (4, False)


def test_playing_on_after_the_ending_leaves_the_finished_game_as_it_was(store):
    session = play(begin(short_game(), store), "SL ML")
    session.go_back_to(0)
    session.play("SR")
    saved = [resume(store, listing).history.moves for listing in saved_games(store, "256/classic")]
    assert saved == [["SL", "ML"], ["SR"]]


def test_the_clock_runs_only_at_the_table_and_is_saved_on_leaving(store, monkeypatch):
    clock = [0.0]
    monkeypatch.setattr("time.perf_counter", lambda: clock[0])
    session = begin(short_game(), store)
    steps = (
        (1, session.start_clock),
        (3, session.start_clock),
        (6, session.stop_clock),
        (60, session.start_clock),
        (62, session.stop_clock),
    )
    for clock[0], action in steps:
        action()
    session = resume(store)
    session.start_clock()
    clock[0] = 63
    play(session, "SL ML")
    clock[0] = 99
    assert session.clock.seconds == read(store, queries.results, "256/classic")[0].seconds == 8


def test_a_withdrawn_game_leaves_the_lists(store):
    begin(short_game(), store).attempt.withdraw()
    begin(short_game(), store)
    resume(store).attempt.withdraw()
    assert saved_games(store, "256/classic") == []


@pytest.mark.parametrize("action", ["undo", "redo", "note_hint", "export"])
def test_two_players_get_no_help_and_no_record_before_the_end(store, action):
    session = play(begin(duel([(0, 0, 1)], [(1, 1, 1)]), store), "2,2")
    with pytest.raises(BadInputError, match=r"no undo and no hints|waits for the end"):
        getattr(session, action)()
    assert finish(session.play_reply()) == ()
    assert read_record(finish(play(session, "0,0").export()).path).history.position == 2
