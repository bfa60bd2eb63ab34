from hashlib import sha256

import pytest

from game import BadInputError
from game.battleship import Level
from game.battleship.charts import Chart, new_game, puzzle
from game.battleship.charts.position import needs_of
from game.battleship.charts.reasoning import Kind, solves
from game.work import finish
from tests.game.battleship.charts.brute_force import fleets
from tests.game.battleship.charts.playing import kinds


def digest(games):
    facts = [
        (g.chart.size, g.fleet, [(*c, d) for c, d in g.chart.pings], g.chart.rows, g.chart.columns)
        for g in games
    ]
    return sha256(repr(facts).encode()).hexdigest()[:16]


def hardest(steps):
    return max(steps, key=list(Kind).index)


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
        steps = kinds(game)
        assert hardest(steps) is step
        assert steps.count(Kind.WHAT_IF) <= 2
    assert digest(games) == pinned, "a released code would open another chart"


def test_an_unknown_level_is_refused():
    with pytest.raises(BadInputError, match="easy or normal or hard"):
        new_game("brutal", "a")


@pytest.mark.parametrize("number", range(1, 49))
def test_a_puzzle_has_one_fleet_and_needs_its_chapters_idea(number):
    game, chapter = puzzle(number), (number - 1) // 12
    assert list(fleets(game.chart)) == [game.fleet]
    steps = kinds(game)
    assert hardest(steps) is (Kind.SINGLE, Kind.SINGLE, Kind.OVERLAP, Kind.WHAT_IF)[chapter]
    assert steps.count(Kind.WHAT_IF) <= 2
    assert (game.chart.clues == game.chart.pings) == (chapter == 0)
    if chapter == 1:
        pings_alone = Chart.of(game.chart.size, game.chart.ships, game.chart.pings)
        assert not finish(solves(needs_of(pings_alone), Kind.SINGLE))


def test_each_chapter_starts_smallest_and_grows():
    sizes = [puzzle(number).chart.size for number in range(1, 49)]
    for start in range(0, 48, 12):
        assert sizes[start] == 4
        assert sizes[start : start + 12] == sorted(sizes[start : start + 12])
    assert sizes[-1] == 10


def test_the_ladder_never_changes():
    assert digest(map(puzzle, range(1, 49))) == "8c372bf92b68a34c"


@pytest.mark.parametrize("number", [-1, 0, 49])
def test_there_are_48_puzzles(number):
    with pytest.raises(BadInputError, match="1 to 48"):
        puzzle(number)
