from hashlib import sha256

import pytest

from game import BadInputError
from game.battleship import Level
from game.battleship.charts import Chart, new_game, puzzle
from game.battleship.charts.dealer import solves
from game.battleship.charts.ideas.step import Kind
from game.battleship.charts.position import Problem
from game.work import finish
from tests.game.battleship.charts.brute_force import fleets


def digest(games):
    def facts(game):
        chart = game.chart
        pings = [(*cell, *numbers) for cell, *numbers in chart.pings]
        added = [chart.apart, chart.land] * bool(chart.rules)
        return chart.size, game.fleet, pings, chart.rows, chart.columns, *added

    return sha256(repr(list(map(facts, games))).encode()).hexdigest()[:16]


def hardest(chart):
    """The first kind of step that solves it, with at most two what-ifs."""
    kinds = (Kind.SINGLE, Kind.OVERLAP, Kind.WHAT_IF)
    return next(kind for kind in kinds if finish(solves(Problem.of(chart), kind, 2)))


@pytest.mark.parametrize(
    ("level", "size", "ships", "step", "pings", "seeds", "pinned"),
    [
        ("easy", 6, 4, Kind.SINGLE, 3, 100, "2f80704b2114bfd4"),
        ("normal", 8, 6, Kind.OVERLAP, 4, 60, "bc4713c79d9f52d8"),
        ("hard", 9, 8, Kind.WHAT_IF, 4, 20, "4abf8989e5be3541"),
    ],
)
def test_a_level_deals_what_it_promises(level, size, ships, step, pings, seeds, pinned):
    games = [new_game(level, str(seed)) for seed in range(seeds)]
    for seed, game in enumerate(games):
        assert (game.chart.size, game.chart.ships, game.seed) == (size, ships, str(seed))
        assert game.level is Level(level)
        assert len(game.chart.pings) >= pings
        assert list(fleets(game.chart)) == [game.fleet]
        assert hardest(game.chart) is step
    assert digest(games) == pinned, "a released code would open another chart"


def test_an_unknown_level_is_refused():
    with pytest.raises(BadInputError, match="easy or normal or hard"):
        new_game("brutal", "a")


@pytest.mark.parametrize("number", range(1, 49))
def test_a_puzzle_has_one_fleet_and_needs_its_chapters_idea(number):
    game, chapter = puzzle(number), (number - 1) // 12
    assert list(fleets(game.chart)) == [game.fleet]
    assert hardest(game.chart) is (Kind.SINGLE, Kind.SINGLE, Kind.OVERLAP, Kind.WHAT_IF)[chapter]
    assert (game.chart.clues == game.chart.pings) == (chapter == 0)
    if chapter == 1:
        pings_alone = Chart.of(game.chart.size, game.chart.ships, game.chart.pings)
        assert not finish(solves(Problem.of(pings_alone), Kind.SINGLE))


def test_each_chapter_starts_smallest_and_grows():
    sizes = [puzzle(number).chart.size for number in range(1, 49)]
    for start in range(0, 48, 12):
        assert sizes[start] == 4
        assert sizes[start : start + 12] == sorted(sizes[start : start + 12])
    assert sizes[-1] == 10


def test_the_ladder_never_changes():
    assert digest(map(puzzle, range(1, 49))) == "8c372bf92b68a34c"
    assert digest(map(puzzle, range(49, 85))) == "85009ffb58759d5a"


@pytest.mark.parametrize("number", [-1, 0, 85])
def test_there_are_84_puzzles(number):
    with pytest.raises(BadInputError, match="1 to 84"):
        puzzle(number)
