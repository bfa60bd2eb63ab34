"""Long work pauses now and then, so that the window can draw."""

import json

import pytest

from game import History, battleship, twofiftysix
from game.battleship.charts import puzzle
from game.battleship.charts.search import only_fleet
from game.fields import Fields
from game.storage.records import Record, replay
from game.twofiftysix.odds import find_chance
from game.twofiftysix.solver import search
from tests.support.games import RECORD_SONAR, tiles


def pauses(work):
    return sum(1 for _ in work)


def test_a_long_record_pauses_every_25_moves_and_every_1000_replies():
    assert pauses(replay(Fields(RECORD_SONAR | {"moves": ["2,2"] * 100}))) == 4
    assert pauses(replay(Fields(RECORD_SONAR | {"moves": [], "replies": ["2,2"] * 2000}))) == 2


def test_a_large_fleet_pauses_every_50_ships():
    game = battleship.Game.start(battleship.Setup(battleship.Settings(10, ships=100)), "a")
    assert pauses(replay(Fields(json.loads(Record(History(game)).to_json())))) == 4


@pytest.mark.parametrize(
    ("work", "least", "most"),
    [
        (lambda: only_fleet(puzzle(48).chart), 1, 2),
        (lambda: find_chance(twofiftysix.Setup("Ada", (3, 9, 27), 256)), 2, 50),
        (
            lambda: search(tiles([2, 8, 4] * 100, mode="stacks", slots=(3, 3), target=512), 1000),
            2,
            4,
        ),
    ],
    ids=["chart", "odds", "stacks"],
)
def test_a_search_pauses_but_not_at_every_position(work, least, most):
    assert least <= pauses(work()) <= most
