"""The chances where rings cross, counted exactly or estimated."""

from itertools import combinations

import pytest

from game.battleship import Cell, Ping, View, ship_chances
from game.battleship.pings import PingLog


def chances_with(ships, *rings):
    """On a sea of 4×4. A ring is a set of cells, numbered in reading order."""
    log = PingLog.empty(4)
    for x, ring in enumerate(rings):
        log = log.with_ping(Ping(Cell(x, 0), 1, sum(1 << n for n in ring)), found=0)
    view = View(4, ships, True, log)
    chances = ship_chances(view)
    return chances.exact, [chances.at(cell) for cell in view.grid.cells]


def test_three_rings_that_cross_in_pairs_and_a_fourth():
    rings = [{0, 1}, {1, 2}, {0, 2}, {2, 3, 4}]
    fleets = [f for f in combinations(range(16), 3) if all(ring & set(f) for ring in rings)]
    shares = [sum(cell in fleet for fleet in fleets) / len(fleets) for cell in range(16)]
    assert chances_with(3, *rings) == (True, pytest.approx(shares))


@pytest.mark.parametrize(("terms", "exact"), [(5, False), (6, True)])
def test_past_the_limit_on_its_terms_the_count_is_an_estimate(monkeypatch, terms, exact):
    monkeypatch.setattr("game.battleship.aiming.chances._MAX_TERMS", terms)
    assert chances_with(3, {0, 1}, {1, 2}, {5, 6, 7, 8})[0] is exact


def test_a_ring_after_one_that_is_too_costly_still_counts(monkeypatch):
    monkeypatch.setattr("game.battleship.aiming.chances._MAX_TERMS", 6)
    exact, chances = chances_with(3, {0, 1}, {1, 2}, {2, 3, 4}, {5, 6, 7, 8})
    assert not exact
    assert (chances[5], chances[15]) == pytest.approx((0.219, 0.058), abs=1e-3)


def test_an_estimate_gives_no_chance_to_a_cell_that_the_count_ruled_out(monkeypatch):
    monkeypatch.setattr("game.battleship.aiming.chances._MAX_RINGS", 1)
    assert chances_with(1, {0, 1}, {1, 2, 3})[1][2:] == [0] * 14
