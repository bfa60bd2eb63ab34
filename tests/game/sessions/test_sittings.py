"""What carries over from one sitting at a game to the next."""

import json
from pathlib import Path

import pytest

from game import BadInputError
from game.clock import Clock
from game.progress import queries
from game.sessions import opening
from game.work import finish
from tests.support.games import (
    RECORD_256,
    RECORD_CHART,
    RECORD_DUEL,
    battle,
    begin,
    duel,
    play,
    read,
    read_code,
    resume,
    saved_games,
    short_game,
)
from tests.support.screens import solve


@pytest.fixture
def now(monkeypatch):
    seconds = [0.0]
    monkeypatch.setattr("time.perf_counter", lambda: seconds[0])
    return seconds


def imported(store, record):
    Path("in.json").write_text(json.dumps(record))
    return finish(opening.import_record(Path("in.json"), store))


def first_puzzle(store):
    return finish(opening.begin_anew(read_code("stacks-1"), store))


def runs(session):
    session.start_clock()
    return session.clock.running


def test_redo_brings_the_move_back_and_is_saved(store):
    session = play(begin(short_game(), store), "SL")
    session.undo()
    session.redo()
    assert resume(store).history.position == 1


def test_help_is_in_the_record_and_outlasts_the_sitting(store):
    begin(short_game(), store).note_hint()
    assert json.loads(play(resume(store), "SL").record.to_json())["helped"]


def test_an_imported_record_that_was_helped_stays_helped(store):
    session = imported(store, RECORD_CHART | {"moves": [], "helped": True})
    assert finish(solve(session).verdict()).helped


def test_two_players_cannot_restart(store):
    with pytest.raises(BadInputError, match="no undo"):
        play(begin(duel([(0, 0, 1)], [(1, 1, 1)]), store), "2,2").go_back_to(0)


def test_the_computer_moves_neither_for_a_second_player_nor_after_the_end(store):
    for_two = play(begin(duel([(0, 0, 1)], [(1, 1, 1)]), store), "2,2")
    won = play(begin(battle([(0, 0, 1)], [(1, 1, 1)]), store), "1,1")
    assert (for_two.match.awaits_reply, won.match.awaits_reply) == (False, False)


def test_a_new_clock_stands_at_nothing():
    assert Clock().seconds == 0


def test_time_spent_only_looking_at_a_resumed_game_is_saved(store, now):
    begin(short_game(), store)
    session = resume(store)
    session.start_clock()
    now[0] += 7
    session.stop_clock()
    assert resume(store).clock.seconds == 7


def test_the_clock_stays_stopped_once_a_game_has_its_result(store):
    session = play(begin(short_game(), store), "SL ML")
    session.undo()
    assert (runs(session), runs(resume(store))) == (False, False)


def test_a_puzzles_clock_stops_at_its_end_and_runs_again_after_a_restart(store):
    session = solve(first_puzzle(store))
    assert not runs(session)
    session.go_back_to(0)
    assert runs(session)


def test_a_puzzle_that_is_restarted_stays_one_save(store):
    solve(first_puzzle(store)).go_back_to(0)
    assert [listing.status for listing in saved_games(store, "256/stacks")] == ["playing"]


def test_endings_after_the_first_share_one_save(store):
    session = play(begin(short_game(), store), "SL ML")
    for _ in range(3):
        session.undo()
        session.play("ML")
    assert len(saved_games(store, "256/classic")) == 2


def test_leaving_the_table_does_not_bring_back_a_withdrawn_game(store):
    session = begin(short_game(), store)
    session.start_clock()
    session.attempt.withdraw()
    session.stop_clock()
    assert saved_games(store, "256/classic") == []


def test_a_record_that_is_only_looked_at_joins_no_list(store):
    session = imported(store, RECORD_CHART | {"moves": []})
    session.start_clock()
    session.stop_clock()
    assert read(store, queries.count_games, "battleship/charts") == 0


@pytest.mark.parametrize(
    ("record", "seed"), [(RECORD_256, "k7m2"), (RECORD_CHART, None), (RECORD_DUEL, None)]
)
def test_an_import_gets_no_new_seed_if_it_has_one_or_needs_none(store, record, seed):
    assert imported(store, record).state.seed == seed


def test_a_save_that_has_gone_is_refused_in_words(store):
    with pytest.raises(BadInputError, match="no longer among the saves"):
        finish(opening.resume("gone", store))


@pytest.mark.parametrize(
    ("code", "file"), [("stacks-64-a", "outcome.txt"), ("sonar-normal-1x1-s-a", "gameoutcome.txt")]
)
def test_the_skill_modes_write_their_games_outcome_file(store, code, file):
    session = finish(opening.begin_anew(read_code(code), store))
    ended = solve(session) if session.spec.game == "256" else play(session, "0,0")
    assert finish(ended.verdict()).delivery.path.name == file
    assert Path(file).read_text("utf-8") == f"{ended.state.outcome}\n"
