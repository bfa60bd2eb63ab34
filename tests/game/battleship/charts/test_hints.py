"""Whatever a hint says is true, brief, and enough to solve the chart."""

import re
from collections import Counter
from dataclasses import replace
from statistics import mean

import pytest

from game import History, Status
from game.battleship.charts import Game, Mark, new_game, puzzle
from game.battleship.charts.coach import hint_for
from game.battleship.charts.dealer import deal_ranked
from game.battleship.charts.ideas.step import Kind
from game.battleship.charts.ladder_data import PUZZLES
from game.battleship.charts.solving import METHODS, solution
from game.battleship.charts.spec import CHARTS
from game.ideas import Stage, Trouble
from game.ranks import CHARTS_RULES
from game.rng import RNG
from game.work import finish
from tests.game.battleship.charts.brute_force import fleets, terms
from tests.game.battleship.charts.playing import after, chart, random_chart, walk

COACH = CHARTS.coach


@pytest.fixture(scope="module")
def ladder_steps():
    return [step for number in range(len(PUZZLES)) for step in walk(puzzle(number + 1))]


@pytest.fixture(scope="module")
def steps(ladder_steps):
    """Each position and hint on the way through the ladder and some deals."""
    games = [new_game("hard", f"hint {n}") for n in range(10)] + [
        finish(deal_ranked(number, "hint", rule))
        for rule in CHARTS_RULES
        for number in range(5, 18)
    ]
    return ladder_steps + [step for game in games for step in walk(game)]


def report(game):
    return finish(CHARTS.narrator.hint(History(game))).data


def can_differ(game, clues, cell, mark):
    """Whether these clues and the marks allow the opposite of `mark` on this cell."""
    ships, water = map(game.chart.grid.cells_in, (game.ships, game.water))
    (water if mark is Mark.SHIP else ships).append(cell)
    return next(fleets(game.chart, clues, ships, water), None) is not None


def test_the_lit_clues_force_the_marks_and_without_them_nothing_does(steps):
    for game, advice in steps:
        clues, (mark, cells) = [need.clue for need in advice.step.needs], advice.move
        assert not any(can_differ(game, clues, cell, mark) for cell in cells)
        assert game.chart.apart or all(can_differ(game, [], cell, mark) for cell in cells)
    assert {advice.method for _game, advice in steps} == set(METHODS)


def test_no_hint_has_several_clues_where_one_would_do(steps):
    for game, advice in steps:
        if len(advice.step.needs) > 1:
            for clue in game.chart.clues:
                inside, counted, _least, _most = terms(game.chart, clue)
                cells = (inside | counted) & set(game.chart.grid.cells_in(game.open))
                marks = (Mark.SHIP, Mark.WATER)
                assert all(can_differ(game, [clue], c, mark) for c in cells for mark in marks)


def test_a_hint_lights_few_clues(ladder_steps):
    assert mean(len(advice.step.needs) for _game, advice in ladder_steps) <= 2.5


def test_stages_are_brief_and_only_the_spoken_ones_have_coordinates(steps):
    for game, advice in steps:
        hint = hint_for(game, advice)
        for stage in Stage:
            shown = " ".join(slide.words for slide in hint.slides(stage))
            assert not re.search(r"\d,\d|(row|column) \d", shown, re.IGNORECASE)
            assert len(hint.told(stage).split()) <= 40
            assert len(shown.split()) <= 40
        assert re.search(r"\d|fleet", hint.told(Stage.LOOK))
        assert str(advice.move.cells[0]) in hint.told(Stage.MOVE)
        assert hint.look.pointing.marks == hint.look.pointing.ghosts == ()


def test_a_what_if_adds_one_ghost_a_slide_and_ends_on_the_broken_clue(steps):
    lengths = Counter()
    for game, advice in steps:
        if advice.kind is Kind.WHAT_IF:
            *links, end = (slide.pointing for slide in hint_for(game, advice).why)
            assert [len(link.ghosts) for link in links] == list(range(1, len(links) + 1))
            assert (end.ghosts, end.ghosts[0]) == (links[-1].ghosts, *advice.move.cells)
            assert end.broken or end.fleet
            assert end.crossed & game.open == end.crossed != 0
            lengths[len(links)] += 1
    assert len(lengths) > 1


def test_hints_solve_a_chart_from_any_marks():
    for seed in range(150):
        rng = RNG("marks", seed)
        game = puzzle(rng.between(1, len(PUZZLES)))
        grid = game.chart.grid
        some, wrong = (
            sum(grid.bit(cell) for cell in grid.cells if rng.between(1, 100) <= percent)
            for percent in (rng.between(0, 60), 3)
        )
        some, believed = some & game.chart.markable, game.fleet ^ wrong
        game = replace(game, ships=some & believed, water=some & ~believed)
        for before, advice in walk(game):
            astray = before.ships & ~game.fleet or before.water & game.fleet
            assert (advice.kind is Kind.MISTAKE) == bool(astray) == (advice.method is None)


@pytest.mark.parametrize("rule", CHARTS_RULES)
def test_a_step_holds_for_every_fleet_that_fits(rule):
    """On charts with several solutions, where knowing one of them could not hide a lucky guess."""
    seen = Counter()
    for seed in range(150):
        rng = RNG("sound", seed)
        made = random_chart(rng, 5, rng.between(3, 5), 12, 60, rule)
        fitting = list(fleets(made))
        for _game, advice in walk(Game(made, rng.pick(fitting))):
            cells = advice.step.cells
            agreeing = [fleet for fleet in fitting if fleet & cells == cells * advice.step.ships]
            if advice.method:
                assert agreeing == fitting
                seen[advice.kind] += len(fitting) > 1
            fitting = agreeing
    assert min(seen[kind] for kind in (Kind.SINGLE, Kind.OVERLAP, Kind.WHAT_IF)) >= 3


def test_a_wrong_mark_or_a_finished_chart_is_said_first():
    game = Game.start(chart(3, 1, [(0, 0, 3)], {1: 1}))
    assert report(after(game, "water 2,1", "ship 2,2"))["stages"] == [
        "One of your ships is in the wrong place.",
        "The ship marked at 2,2 is wrong.",
        "Clear 2,2.",
    ]
    wrong = finish(COACH.hint(History(after(game, "water 2,1 2,2"))))
    assert (wrong.trouble, wrong.moves) == (Trouble.WRONG_MARK, ("clear 2,1",))
    solved = finish(COACH.hint(History(after(game, "ship 2,1"))))
    assert (solved.trouble, solved.look.words) == (Trouble.FINISHED, "The chart is solved.")


def test_the_json_of_a_hint():
    game = Game(chart(4, 3, [(1, 0, 1)], {0: 1}), fleet=0b11 << 14 | 1)
    data = report(after(game, "water 1,1"))
    assert data.pop("reason") == " ".join(data["stages"][:2])
    assert data == {
        "move": "water 3,0",
        "moves": ["water 3,0"],
        "step": "overlap",
        "solution": ["0,0", "2,3", "3,3"],
        "idea": "ring-in-a-line",
        "clues": ["row 0", "ping 1,0"],
        "stages": [
            "Look at: row 0; ping 1,0 (A).",
            "Ring in a line: This row needs 1 more ship. The clue marked A needs 1 too, "
            "and all its open cells are there. So the rest is water.",
            "Mark water: 3,0.",
        ],
    }


def test_counts_are_added_with_this_chart_s_numbers():
    game = Game(chart(4, 3, rows={0: 1, 2: 2}), fleet=0b11 << 8 | 1)
    data = report(game)
    assert (data["idea"], data["clues"]) == ("add-the-counts", ["fleet", "row 0", "row 2"])
    assert "1 + 2 = 3" in data["stages"][1]


def test_a_chart_beyond_the_ideas_gets_hints_that_invent_no_reason():
    data = report(Game(chart(4, 2, rows={0: 1}), fleet=0b100010))
    assert (data["idea"], data["step"], data["clues"]) == (None, "what-if", [])
    assert data["stages"][0] == "None of the named ideas finds a step here."


@pytest.mark.parametrize("idea", COACH.ideas, ids=lambda idea: idea.name)
def test_an_idea_has_three_tiny_exercises_and_a_deal_that_needs_it(idea):
    exercises = idea.lesson()
    assert len({each.start for each in exercises}) == 3
    for start, _task, moves in exercises:
        hint = finish(COACH.hint(History(start)))
        assert (hint.idea, hint.moves) == (idea, moves)
        assert start.chart.size <= 5
        assert list(fleets(start.chart)) == [start.fleet]
    game = finish(CHARTS.dealer.deal(*finish(COACH.practice(idea, 10, "k7m2"))))
    assert idea.name in [method.name for method, _step in finish(solution(game.chart))]


def test_every_idea_is_taught():
    assert sorted(idea.name for idea in COACH.ideas) == sorted(method.name for method in METHODS)


@pytest.mark.parametrize(
    ("moves", "status"),
    [
        ([], Status.PLAYING),
        (["water 1,0"], Status.PLAYING),
        (["water 1,1", "water 1,0"], Status.WON),
        (["water 1,0 1,1 3,3"], Status.WON),
        (["water 1,0 1,1 2,0"], Status.LOST),
        (["ship 1,0"], Status.LOST),
        (["water 3,3"], Status.LOST),
        (["suppose", "ship 1,0"], Status.PLAYING),
    ],
)
def test_a_step_can_be_followed_by_hand_in_any_order(moves, status):
    start = puzzle(1)
    assert COACH.followed(start, ["water 1,0 1,1"], after(start, *moves)) is status


@pytest.mark.parametrize(
    ("number", "name"),
    [
        (1, "last-place"),
        (13, "full-line"),
        (25, "ring-in-a-line"),
        (37, "what-if"),
        (49, "clear-the-berth"),
        (61, "hidden-bay"),
        (73, "full-ring"),
    ],
)
def test_the_key_idea_of_a_port_s_first_chart_is_the_port_s(number, name):
    assert finish(COACH.key_idea(puzzle(number))).name == name
