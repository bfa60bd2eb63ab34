"""One scale of difficulty, from 1 to 20, for Stacks and for Charts."""

import json
from datetime import date
from functools import cache
from itertools import pairwise
from statistics import mean

import pytest

from game import History
from game.battleship.charts.dealer import solves
from game.battleship.charts.ideas.step import Kind
from game.battleship.charts.position import Problem
from game.battleship.charts.search import only_fleet
from game.links.codes import code_of
from game.storage.records import Record, parse_record, read_record
from game.twofiftysix import messages
from game.work import finish
from tests.ladders import measures
from tests.support import pins
from tests.support.games import FIXTURES, read_code, without_twists

SEEDS = range(8)
# By first rank: par, careless chance, the sea's sizes and the hardest steps.
BANDS = {
    1: ((4, 8), (0.25, 0.75), {4, 5}, {"single"}),
    5: ((7, 14), (0.1, 0.35), {5, 6}, {"single", "overlap"}),
    9: ((12, 22), (0, 0.1499), {6, 7}, {"overlap"}),
    13: ((16, 32), (0, 0.0499), {7, 8}, {"overlap", "what-if"}),
    17: ((22, 45), (0, 0.01499), {9, 10}, {"what-if"}),
}
STEPS = ["single", "overlap", "what-if"]
every_band = pytest.mark.parametrize("band", BANDS)


def dealt(code):
    return finish(read_code(code).deal())


@cache
def deals(mode, band):
    return [dealt(f"{mode}-r{rank}-{rank}x{n}") for rank in range(band, band + 4) for n in SEEDS]


careless_chance, chart_steps = cache(measures.careless_chance), cache(measures.chart_steps)


def hardest_step(game):
    """By the steps that these ranks were dealt by. Hints know more."""
    problem = Problem.of(game.chart)
    return next(
        (at for at, step in enumerate(STEPS[:-1]) if finish(solves(problem, Kind(step)))), 2
    )


def rises(values):
    return all(a < b for a, b in pairwise(values))


@every_band
def test_every_deal_of_stacks_is_in_its_band_and_knows_its_par(band):
    (least, most), (lowest, highest), *_ = BANDS[band]
    for game in deals("stacks", band):
        assert least <= game.par == measures.par(game) <= most
        assert lowest <= careless_chance(game) <= highest


@every_band
def test_every_chart_is_in_its_band_and_has_one_solution(band):
    *_, sizes, steps = BANDS[band]
    charts = deals("charts", band)
    assert {game.chart.size for game in charts} <= sizes
    assert {STEPS[hardest_step(game)] for game in charts} == steps
    assert all(finish(only_fleet(game.chart)) == game.fleet for game in charts)


def test_stacks_gets_longer_and_less_forgiving_with_every_band():
    assert rises([mean(game.par for game in deals("stacks", band)) for band in BANDS])
    assert rises([-mean(map(careless_chance, deals("stacks", band))) for band in BANDS])


def test_charts_need_more_and_harder_steps_with_every_band():
    for measure in (hardest_step, lambda game: len(chart_steps(game))):
        assert rises([mean(map(measure, deals("charts", band))) for band in BANDS])


def test_from_rank_11_about_half_have_a_new_rule_which_decides_the_play():
    games = [game for band in BANDS for game in deals("stacks", band)]
    later = [game for game in games if game.rank >= 11]
    twisted = [game for game in games if game.setup.twisted]
    assert min(game.rank for game in twisted) >= 11
    assert 0.33 < len(twisted) / len(later) < 0.67
    assert {tuple(messages.twists(game.setup)) for game in twisted} == {
        ("ferry",), ("trim",), ("salvage",),
    }  # fmt: skip
    for game in twisted:
        plain = without_twists(game)
        assert measures.par(plain) != game.par or careless_chance(plain) >= 2 * careless_chance(
            game
        )


@pytest.mark.parametrize("mode", pins.MODES)
def test_seeds_give_different_puzzles(mode):
    games = deals(mode, 5)
    assert len({game.draws if mode == "stacks" else game.chart for game in games}) > 0.9 * len(
        games
    )


@pytest.mark.parametrize("code", ["stacks-r7-k7m2", "charts-r7-k7m2", "stacks-day-2027-01-04"])
def test_a_record_keeps_the_code_unless_it_lies_about_its_deal(code):
    record = Record(History(dealt(code))).fields()
    for changes, named in (({}, code), ({"rank": 2}, None), ({"seed": "other"}, None)):
        start = parse_record(json.dumps(record | changes)).history.state
        assert finish(code_of(start, None)) == named


@pytest.mark.parametrize("mode", pins.MODES)
def test_a_deal_pauses_and_one_that_was_dealt_ahead_is_there_at_once(mode):
    puzzle = read_code(f"{mode}-r12-ahead")
    assert [bool(list(puzzle.deal())) for _ in range(2)] == [True, False]


def test_a_code_names_its_puzzle_for_good():
    assert pins.pins() == json.loads((FIXTURES / "ranked-deals.json").read_text("utf-8"))


@pytest.mark.parametrize("kind", pins.RULED_CODES)
def test_a_code_with_a_rule_a_daily_and_a_night_keep_their_game_for_good(kind, monkeypatch):
    monkeypatch.setattr("game.clock.today", lambda: date(2026, 2, 1))
    pinned = json.loads((FIXTURES / "ruled-deals.json").read_text("utf-8"))
    assert pins.pins_of(pins.RULED_CODES[kind]) == pinned[kind]


@pytest.mark.parametrize("name", ["stacks-trim", "charts-berth", "charts-islands", "charts-echoes"])
def test_a_stored_win_of_format_4_is_still_a_win_of_its_code(name):
    history = read_record(FIXTURES / f"record-4-{name}.json").history
    assert history.state.status == "won"
    assert finish(code_of(history.states[0], None)) == f"{name}-r6-k7m2"


def test_a_stored_night_keeps_its_score():
    night = read_record(FIXTURES / "record-4-night.json").history.state
    assert (night.status, night.shipped, night.hour) == ("lost", 13, 4)
