"""Suppose, keep and drop, and the slip that is forgiven."""

import json

import pytest

from game import History, IllegalMoveError, Status
from game.battleship.charts import Game, Trial, puzzle
from game.battleship.charts.marks import Standing
from game.battleship.charts.spec import CHARTS
from game.sessions import opening
from game.storage.records import Record
from game.work import finish
from tests.game.battleship.charts.playing import after, chart, walk

START = Game.start(chart(3, 1, [(0, 0, 3)], {1: 1}, {2: 1}))
"""Its ship is at 2,1."""


def played(*moves, start=START):
    history = History(start)
    for move in moves:
        history.undo() if move == "undo" else history.play(move)
    return history


def view_of(history):
    return CHARTS.view(history, history.position, 0)


def test_supposed_marks_move_the_clues_but_solve_nothing_until_they_are_kept():
    game = after(START, "water 1,1", " SUPPOSE ", "ship 2,1")
    assert {game.standing(clue) for clue in game.chart.clues} == {Standing.MET}
    assert (game.status, game.tentative) == (Status.PLAYING, game.fleet)
    kept, events = game.play(Trial.KEEP)
    assert events == (Trial.KEEP, Status.WON)
    assert (kept.marks, kept.supposing, kept.tentative) == (["...", ".~O", "..."], False, 0)


def test_drop_brings_back_the_real_marks_that_a_trial_changed():
    game = after(START, "water 1,1 1,0", "ship 2,2")
    assert after(game, "suppose", "ship 1,1", "clear 2,2", "water 0,1", "drop") == game


@pytest.mark.parametrize(
    ("moves", "cause"),
    [(["keep"], "no trial"), (["drop"], "no trial"), (["suppose"] * 2, "open already")],
)
def test_trials_do_not_nest_and_end_only_once(moves, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        after(START, *moves)


def test_replay_and_the_picture_tell_real_marks_from_supposed():
    history = played("water 1,0 2,0", "suppose", "ship 2,1", "water 1,1 1,0", "clear 2,0")
    assert CHARTS.narrator.summary(history) == {
        "status": "playing",
        "marks": [".~~", "...", "..."],
        "supposed": ["..x", ".~O", "..."],
    }
    view = view_of(history)
    lines = CHARTS.narrator.picture(view).splitlines()
    assert lines[2:4] == [" 0   3  ~ ?.", " 1   . ?~ ?O  | 1"]
    assert lines[-1] == "The supposed marks fit every clue. Keep them."
    assert "keep / drop" in CHARTS.narrator.prompt(view)
    assert "supposed" not in CHARTS.narrator.summary(played("suppose", "drop"))


@pytest.mark.parametrize(("mark", "advice"), [("ship 2,1", "keep"), ("ship 1,2", "drop")])
def test_a_hint_ends_a_trial_that_is_decided(mark, advice):
    data = finish(CHARTS.narrator.hint(played("suppose", mark))).data
    assert (data["move"], data["moves"]) == (advice, [advice])


@pytest.mark.parametrize("moves", [["suppose"], ["0,0", "suppose", "water 3,2"]])
def test_hints_solve_a_chart_from_inside_a_trial(moves):
    assert Trial.KEEP in [hint.move for _game, hint in walk(after(puzzle(3), *moves))]


@pytest.mark.parametrize(
    ("moves", "version"),
    [(["1,1"], 2), (["suppose"], 3), (["suppose", "undo"], 3), (["suppose", "undo", "1,1"], 2)],
)
def test_format_3_is_written_only_while_the_moves_need_it(moves, version):
    record = Record(played(*moves))
    assert json.loads(record.to_json())["format"] == version


def test_a_save_that_began_in_format_2_resumes_in_its_trial(store):
    session = opening.begin(START, store)
    session.play("suppose")
    session.play("1,1")
    assert finish(opening.resume(session.attempt.bookmark, store)).state == session.state


def test_the_unmet_clues_show_once_every_ship_is_placed():
    assert after(puzzle(3), "0,0", "1,0").unmet() == ()
    assert after(puzzle(3), "0,0", "1,0", "2,0").unmet()
    assert after(START, "1,2").unmet() == START.chart.clues[1:]
    assert after(START, "2,1").unmet() == ()
