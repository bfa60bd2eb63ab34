"""A chart as the terminal prints it."""

import json
import re

import pytest

from game import History
from game.battleship.charts import Game, puzzle
from game.battleship.charts.clues import full_chart
from game.battleship.charts.remarks import trouble
from game.battleship.charts.spec import CHARTS
from game.spec import Answers
from game.storage.records import Record, parse_record
from game.work import finish
from tests.game.battleship.charts.playing import after, chart


def small_chart():
    return Game.start(chart(4, 2, [(0, 2, 3), (0, 3, 2)], {1: 1}, {2: 1}))


def test_the_picture_has_pings_marks_and_the_counts_that_are_given():
    assert CHARTS.narrator.picture(after(small_chart(), "ship 2,3", "water 0,0")).splitlines() == [
        "Ships: 1 of 2",
        "     0  1  2  3",
        " 0   ~  .  .  .",
        " 1   .  .  .  .  | 1",
        " 2   3  .  .  .",
        " 3   2  .  O  .",
        "           -",
        "           1",
    ]


@pytest.mark.parametrize(
    ("move", "told"),
    [
        ("ship 2,3", ""),
        ("ship 1,2", "The marks break the ping at 0,2."),
        ("water 0,1 1,1 2,1 3,1", "The marks break the count of row 1."),
        ("water 2,0 2,1 2,2 2,3", "The marks break the count of column 2."),
        ("ship 3,3 3,0", "Not solved: every ship is placed, but the ping at 0,2 is not met."),
        ("ship 2,3 3,0", "Not solved: every ship is placed, but the count of row 1 is not met."),
        ("ship 2,3 2,1", "Not solved: every ship is placed, but the count of column 2 is not met."),
        ("ship 2,3 3,0 3,3", "Too many ships: 3 are marked, and the chart holds 2."),
    ],
)
def test_marks_that_visibly_break_a_clue_are_told(move, told):
    remark = trouble(after(small_chart(), move))
    assert remark.spoken == told
    assert not re.search(r"\d,\d|(row|column) \d", remark.words)


def test_a_hint_gives_its_reason_and_then_the_move_to_type():
    report = finish(CHARTS.narrator.hint(History(after(small_chart(), "ship 3,3"))))
    assert report.text == "The ship marked at 3,3 is wrong.\n  clear 3,3"
    assert report.data["reason"] == "The ship marked at 3,3 is wrong."


def test_a_free_chart_is_normal_unless_a_level_is_asked_for():
    levels = [CHARTS.dealer.setup_from(Answers(level=level)) for level in (None, "hard")]
    assert levels == ["normal", "hard"]


def test_a_record_may_have_a_ping_on_every_empty_cell():
    text = Record(History(Game(full_chart(12, 1), 1))).to_json()
    assert len(json.loads(text)["pings"]) == 143
    assert parse_record(text).history.state.fleet == 1


def test_undo_takes_back_one_move_of_several():
    history = History(puzzle(1))
    for move in ("water 3,3", "water 3,2"):
        history.play(move)
    history.undo()
    assert history.position == 1


@pytest.mark.parametrize(("columns", "lines"), [({}, 4), ({0: 1, 1: 0}, 6)])
def test_the_lines_under_the_sea_are_there_if_any_column_has_a_count(columns, lines):
    picture = CHARTS.narrator.picture(Game(chart(2, 1, columns=columns), fleet=1))
    assert len(picture.splitlines()) == lines


def test_a_move_may_be_as_long_as_the_limit():
    assert after(small_chart(), "ship 2,3".ljust(1000)).ships.bit_count() == 1
