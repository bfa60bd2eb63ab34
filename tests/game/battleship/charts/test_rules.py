"""Wide berth, Islands and Echoes: in play, in the terminal and in records."""

import json

import pytest

from game import BadInputError, History, IllegalMoveError
from game.battleship import Cell
from game.battleship.charts import Game, Mark, Move, puzzle
from game.battleship.charts.dealer import deal_ranked
from game.battleship.charts.marks import Standing
from game.battleship.charts.remarks import trial_news, trouble
from game.battleship.charts.spec import CHARTS
from game.storage.records import Record, parse_record
from game.work import finish
from tests.game.battleship.charts.playing import after, chart

BERTH, ISLANDS, ECHOES = map(puzzle, (49, 61, 73))


def record_of(game):
    return json.loads(Record(History(game)).to_json())


def cells(*pairs):
    return [{"x": x, "y": y} for x, y in pairs]


def test_a_ring_goes_round_land_and_a_count_across_it():
    made = chart(3, 1, [(0, 0, 4)], columns={0: 1}, islands=[(0, 1), (1, 1)])
    ping, column = made.clues
    assert made.grid.cells_in(made.cells_of(ping)) == [(2, 2)]
    assert made.route(ping, Cell(2, 2)) == [(1, 0), (2, 0), (2, 1), (2, 2)]
    assert made.grid.cells_in(made.cells_of(column)) == [(0, 0), (0, 2)]


def test_land_takes_no_mark():
    with pytest.raises(IllegalMoveError, match="1,2 is land"):
        ISLANDS.play("ship 3,3 1,2")
    assert after(ISLANDS, "water 1,2 2,2").marks[2] == "..~."
    assert Move(Mark.SHIP, (Cell(1, 2),)) not in ISLANDS.legal_moves()


def test_ships_that_touch_are_told_only_where_they_must_not():
    assert trouble(after(BERTH, "ship 0,0 1,1")).spoken == "The ship at 0,0 touches another."
    assert not after(BERTH, "ship 0,0 0,2").touching
    assert not after(ECHOES, "ship 1,1 0,2").touching


def test_a_trial_that_meets_every_clue_but_touches_is_not_called_right():
    game = Game(chart(3, 2, rows={0: 2}, apart=True), fleet=0b101)
    assert trial_news(after(game, "suppose", "ship 0,0 2,0"))
    assert not trial_news(after(game, "suppose", "ship 0,0 1,0"))


@pytest.mark.parametrize(
    ("move", "standing"),
    [
        ("ship 1,1", Standing.OPEN),
        ("ship 1,1 2,2", Standing.MET),
        ("ship 1,1 2,2 3,1", Standing.BROKEN),
        ("water 1,1 2,2", Standing.BROKEN),
        ("ship 2,1", Standing.BROKEN),
    ],
)
def test_an_echo_is_met_by_exactly_its_ships(move, standing):
    assert after(ECHOES, move).standing(ECHOES.chart.pings[1]) is standing


def test_the_terminal_shows_land_and_echoes_and_names_the_rule():
    islands, echoes = (CHARTS.narrator.picture(g.seen()).splitlines() for g in (ISLANDS, ECHOES))
    assert (islands[0], islands[4]) == ("Ships: 0 of 2 · Islands", " 2   #  #  .  .")
    assert echoes[2] == " 0  2:2   . 2:2   ."
    assert CHARTS.narrator.twists(BERTH.seen()) == {
        "berth": "Wide berth: No two ships touch, even at a corner."
    }


@pytest.mark.parametrize("rule", ["plain", "berth", "islands", "echoes"])
def test_a_stricter_deal_comes_back_from_a_record_of_format_4(rule):
    game = finish(deal_ranked(8, "k7m2", rule))
    data = record_of(game)
    assert (data["format"], data["rule"]) == (4, rule)
    assert parse_record(json.dumps(data)).history.state == game


def test_a_record_has_a_rule_s_fields_only_if_its_chart_has():
    assert (record_of(BERTH)["apart"], record_of(BERTH)["format"]) == (True, 4)
    assert record_of(ISLANDS)["islands"] == cells((0, 2), (1, 2))
    assert record_of(ECHOES)["pings"][0] == {"x": 0, "y": 0, "distance": 2, "echo": 2}
    plain = record_of(puzzle(1))
    assert (plain["format"], {"apart", "islands", "rule"} & plain.keys()) == (2, set())


def test_rules_may_be_combined():
    made = chart(3, 2, [(1, 2, 2, 2)], apart=True, islands=[(1, 1)])
    game = parse_record(json.dumps(record_of(Game.start(made)))).history.state
    assert game.chart.grid.cells_in(game.fleet) == [(0, 1), (2, 1)]


def test_a_chart_with_other_land_is_not_the_one_that_was_dealt():
    other = Game(chart(4, 2, [(0, 0, 3), (0, 1, 4), (2, 3, 2)], columns={3: 1}), ISLANDS.fleet)
    assert other.chart.clues == ISLANDS.chart.clues
    assert not CHARTS.dealer.same_game(other, ISLANDS)


@pytest.mark.parametrize(
    ("game", "changes", "refusal"),
    [
        (ISLANDS, {"islands": cells((4, 0))}, "'islands' has one off the grid"),
        (ISLANDS, {"islands": cells((0, -1))}, "'islands' has one off the grid"),
        (ISLANDS, {"islands": cells((0, 2), (0, 2))}, "'islands' has two at 0,2"),
        (ISLANDS, {"islands": cells((0, 1))}, "'islands' has land under the ping at 0,1"),
        (ISLANDS, {"islands": cells((0, 2), (1, 3))}, "'islands' must leave one sea"),
        (ISLANDS, {"islands": cells(*((n % 4, n // 4) for n in range(16)))}, "'islands' must"),
        (ISLANDS, {"islands": cells((0, 2)) * 145}, "'islands' lists more than a chart has"),
        (ISLANDS, {"islands": [{"x": 1}]}, "'islands': entry 1: 'y' is missing"),
        (ISLANDS, {"islands": True}, "'islands' must be a list"),
        (ISLANDS, {"islands": []}, "no fleet fits its 'pings'"),
        (BERTH, {"apart": 1}, "'apart' must be true or false"),
        (BERTH, {"apart": False}, "several fleets fit its 'pings'"),
        (ECHOES, {"pings": [{"x": 0, "y": 0, "distance": 2, "echo": 4}]}, "'echo' at 0,0 .* 3,"),
        (ECHOES, {"pings": [{"x": 0, "y": 0, "distance": 2, "echo": 0}]}, "'echo' at 0,0"),
        (ECHOES, {"pings": [{"x": 0, "y": 0, "distance": 2, "echo": "2"}]}, "'echo' must be"),
    ],
)
def test_a_record_that_makes_no_sense_is_refused_by_its_field(game, changes, refusal):
    with pytest.raises(BadInputError, match=refusal):
        parse_record(json.dumps(record_of(game) | changes))
