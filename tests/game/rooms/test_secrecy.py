"""Duels that differ only in what is hidden look the same, until a shot tells them apart."""

import json
from random import Random

import pytest

from tests.game.rooms.playing import SECRET, SONAR, Table

SIZE = 6
CELLS = [f"{x},{y}" for x in range(SIZE) for y in range(SIZE)]


def result_of_the_last_shot(table):
    return [table.state(None)[key] for key in ("pings", "grids", "scores")]


@pytest.mark.parametrize("mode", ["sonar", "classic"])
@pytest.mark.parametrize("owner", [0, 1])
@pytest.mark.parametrize("rematch", [False, True])
def test_a_ship_that_lies_elsewhere(mode, owner, rematch):
    game = SONAR | {"mode": mode, "size": SIZE, "ships": 4, "multiple_hits": True}
    compared = 0
    for seed in range(8):
        random = Random(seed)
        *shared, here, there = random.sample(CELLS, 5)
        others, tables = random.sample(CELLS, 4), [Table(game), Table(game)]
        for table, cell in zip(tables, (here, there), strict=True):
            if rematch:
                table.place(others, others).send(0, "resign").send(0, "rematch").send(1, "rematch")
            table.send(owner, "place", ships=[*shared, cell])
        assert tables[0].state(1 - owner) == tables[1].state(1 - owner)
        for table in tables:
            table.send(1 - owner, "place", ships=others)
        while result_of_the_last_shot(tables[0]) == result_of_the_last_shot(tables[1]):
            if tables[0].room.ended_by or tables[0].state()["at"] > 30:
                break
            for seat in (1 - owner, None):
                assert tables[0].state(seat) == tables[1].state(seat)
            compared += 1
            shot = random.choice(random.choice([shared, CELLS]))
            tables = [table.fire(shot) for table in tables]
    assert compared > 25


def test_a_watcher_learns_no_hull_and_nobody_the_name_of_a_damaged_ship():
    game = SONAR | {"multiple_hits": True}
    tables = [Table(game, secret=secret) for secret in "abcdefgh"]
    tables = [table for table in tables if min(table.state()["hulls"]) > 1]
    assert len({tuple(table.state()["hulls"]) for table in tables}) > 1
    assert len({json.dumps(table.state(None)) for table in tables}) == 1
    assert len({json.dumps(table.place().fire("3,3").state(None)) for table in tables}) == 1
    swapped = Table(game, secret="a").place(["0,0", "1,0"], ["2,3", "3,3"]).fire("3,3")
    assert swapped.state(None) == tables[0].state(None)


def test_no_state_holds_the_secret_or_a_holder():
    table = Table().place().send(0, "resign")
    told = json.dumps([table.state(seat) for seat in (0, 1, None)])
    assert [word for word in (SECRET, "holder", "seed") if word in told] == []
