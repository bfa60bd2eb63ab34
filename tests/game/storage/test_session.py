import json
from datetime import date, timedelta
from pathlib import Path

import pytest
from game.storage.session import Session
from game.storage.statistics import MEASURES, daily_streak, summarise

from game import battleship, twofiftysix
from game.battleship import computer_shot
from game.storage.files import write_atomically
from game.storage.records import read_record
from game.storage.store import Result
from game.twofiftysix.dealer import daily_seed
from tests.support.games import RECORD_256, battle, tiles

HERE = Path()
OUTCOME = Path("outcome.txt")


def short_game(store, out_dir=HERE):
    return Session.begin(tiles([27, 27, 3], multiples=(3, 9, 27), target=40), store, out_dir)


def play(session, moves):
    for move in moves.split() if isinstance(moves, str) else moves:
        session.play(move)
    return session


def resumed(store):
    return Session.resume(store.latest_unfinished().id, store, HERE)


def test_only_the_first_ending_writes_and_counts_even_across_a_restart(store):
    session = play(short_game(store), "SL")
    assert not OUTCOME.exists()
    session.play("ML")
    assert OUTCOME.read_bytes() == b"Ada has won the game, with the highest achieved score of 54\n"
    assert session.new_best
    OUTCOME.unlink()
    session.undo()
    play(resumed(store), "ML")
    assert not OUTCOME.exists()
    assert [(r.won, r.helped, r.score) for r in store.results("256", "classic")] == [(1, 0, 54)]


def test_a_helped_game_counts_but_sets_no_best(store):
    session = play(short_game(store), "SR")
    session.undo()
    assert not play(session, "SL ML").new_best
    totals = summarise(store.results("256", "classic"), MEASURES["256", "classic"])
    assert (totals.won, totals.bests) == (1, {})


def test_a_new_best_beats_every_earlier_unhelped_win(store):
    def win(misses, *, helped=False):
        session = Session.begin(battle([(4, 4, 5)], [(0, 0, 1)]), store, HERE)
        if helped:
            session.note_help()
        for x in range(misses):
            play(session, f"{x},1 {x},1")  # the computer misses too
        return play(session, "0,0").new_best

    assert not win(0, helped=True)
    assert [win(misses) for misses in (2, 3, 2, 1, 2, 0)] == [True, False, False, True, False, True]


def test_seeing_the_enemy_ships_is_help(store):
    play(Session.begin(battle([(0, 0, 1)], [(0, 0, 1)], visible=True), store, HERE), "0,0")
    assert store.results("battleship", "classic")[0].helped
    assert Path("gameoutcome.txt").read_bytes().endswith(b"Player (10) and Computer (0)\n")


def test_an_imported_record_never_counts_and_gets_a_seed(store):
    changes = {"set": [3, 9, 27], "target": 40, "draws": [27, 27], "moves": [], "seed": None}
    Path("in.json").write_text(json.dumps(RECORD_256 | changes))
    session = play(Session.imported(Path("in.json"), store, HERE), "SL ML")
    assert session.state.seed
    assert not OUTCOME.exists()
    assert store.results("256", "classic") == []


def test_undo_repeats_the_draw_across_a_restart(store):
    session = Session.begin(twofiftysix.new_game(twofiftysix.Setup(), "again"), store, HERE)
    draws = [session.play("SL")[0].draw for _ in range(3)]
    session.go_back_to(0)
    session = resumed(store)
    assert session.history.can_redo
    assert [session.play("SR")[0].draw for _ in range(3)] == draws


@pytest.mark.parametrize(("mode", "level"), [("classic", "easy"), ("sonar", "hard")])
def test_undo_takes_back_a_round_and_repeats_the_reply(store, mode, level):
    setup = battleship.Setup(battleship.Settings(9, ships=6), mode, level)
    session = Session.begin(battleship.Game.start(setup, "again"), store, HERE)

    def replies(session, cell):
        return [play(session, cell).play(computer_shot(session.state))[0] for _ in range(4)]

    first = replies(session, "0,0")
    for _ in range(4):
        session.undo()
    assert session.history.position == 0
    assert replies(resumed(store), "5,5") == first


def test_an_unwritable_folder_sends_the_outcome_to_the_data_folder(store):
    Path("file").touch()
    session = play(short_game(store, Path("file")), "SL ML")
    assert "cannot be written" in session.delivery
    assert str(store.folder / "outcome.txt") in session.delivery
    assert (store.folder / "outcome.txt").exists()


def test_a_failed_write_leaves_the_old_file_whole(monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    OUTCOME.write_text("old")
    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(OSError, match="No space"):
        write_atomically(OUTCOME, "new")
    assert [path.read_text() for path in HERE.iterdir()] == ["old"]


@pytest.mark.parametrize("name", ["a/b", "who?", "CON", "O'Neil", '";--', "李小龍"])
def test_names_are_saved_and_exported_as_typed(store, name):
    Session.begin(twofiftysix.new_game(twofiftysix.Setup(name), "s"), store, HERE)
    resumed(store).export()
    (exported,) = HERE.glob("*.json")
    assert read_record(exported).history.state.setup.player == name


def test_the_daily_streak_counts_first_wins_without_help(store):
    daily = twofiftysix.new_game(twofiftysix.Setup(target=128, mode="stacks"), daily_seed())
    session = play(Session.begin(daily, store, HERE), twofiftysix.solve(daily))
    assert session.daily_result().endswith("Streak 1.")
    today = date.today()
    wins = {(today - timedelta(days)).isoformat() for days in (1, 2, 4)}
    assert [daily_streak(wins, today + timedelta(days)) for days in (0, 1)] == [2, 0]


def test_a_helped_daily_win_keeps_no_streak_and_a_second_try_cannot_mend_it(store):
    daily = twofiftysix.new_game(twofiftysix.Setup(target=128, mode="stacks"), daily_seed())
    helped = Session.begin(daily, store, HERE)
    helped.note_help()
    for session in (helped, Session.begin(daily, store, HERE)):
        play(session, twofiftysix.solve(daily))
    assert store.daily_wins() == set()


def test_totals_streaks_accuracy_and_bests():
    games = [("a", True, 9), ("a", True, 7), ("a", False, 5), ("b", True, 19)]
    results = [Result(setup, won, False, 1.0, 50, shots, 5) for setup, won, shots in games]
    totals = summarise(results, MEASURES["battleship", "sonar"])
    assert totals == (4, 3, 1, 2, 0.5, {"a": 2, "b": 14})


def test_a_second_game_with_todays_seed_is_not_the_daily_puzzle(store):
    daily = twofiftysix.new_game(twofiftysix.Setup(target=128, mode="stacks"), daily_seed())
    Session.begin(daily, store, HERE).note_help()
    play(Session.begin(daily, store, HERE), twofiftysix.solve(daily))
    assert store.daily_wins() == set()


def test_playing_on_after_the_ending_leaves_the_finished_game_as_it_was(store):
    session = play(short_game(store), "SL ML")
    session.go_back_to(0)
    session.play("SR")
    saved = [Session.resume(game_id, store, HERE).history.moves for game_id in (1, 2)]
    assert (saved, store.count("256", "classic")) == ([["SL", "ML"], ["SR"]], 2)


def test_the_clock_runs_only_at_the_table_and_is_saved_on_leaving(store, monkeypatch):
    clock = [0.0]
    monkeypatch.setattr("time.monotonic", lambda: clock[0])
    session = short_game(store)
    for clock[0], action in ((5, session.stop_clock), (60, session.start_clock)):
        action()
    clock[0] = 62
    session.stop_clock()
    assert resumed(store).seconds == 7


def test_the_order_of_a_set_does_not_split_its_bests(store):
    for multiples in ((3, 9, 27), (27, 3, 9)):
        play(Session.begin(tiles([27, 27], multiples=multiples, target=40), store, HERE), "SL ML")
    assert len({result.setup for result in store.results("256", "classic")}) == 1
