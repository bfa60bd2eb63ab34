from collections import Counter
from itertools import combinations
from statistics import mean

import pytest

from game import RNG, History, IllegalMoveError
from game.battleship import (
    Game,
    Seat,
    Settings,
    Setup,
    choose_shot,
    computer_shot,
    ship_chances,
)
from game.battleship.aiming.hints import advise
from game.battleship.aiming.review import shots_of
from game.battleship.aiming.simulation import hunts
from game.work import finish
from tests.support.games import after, battle

LEVELS = [
    ("classic", "easy"),
    ("classic", "normal"),
    *(("sonar", n) for n in ("easy", "normal", "hard")),
]


def by_brute_force(grid, ships, shots):
    """Each cell's share of the fleets that would have given the same answers."""
    counts, fleets = Counter(), 0
    for fleet in combinations(grid.cells, ships):
        hidden = set(fleet)
        for cell, hit, ping in shots:
            nearest = None if hit else min((cell.steps_to(ship) for ship in hidden), default=None)
            if (cell in fleet, nearest) != (hit, ping):
                break
            hidden.discard(cell)
        else:
            fleets += 1
            counts.update(hidden)
    return [counts[cell] / fleets for cell in grid.cells]


def random_views(size, ships, seed, count, misses_only=False):
    waters = Game.start(Setup(Settings(size, ships=ships), "sonar"), seed).computer
    grid, rng, shots = waters.view.grid, RNG(seed), []
    targets = [cell for cell in grid.cells if not (misses_only and waters.fleet.at(cell))]
    for _ in range(count):
        cell = rng.pick(targets)
        waters, result, ping = waters.fire(cell)
        shots.append((cell, result != "miss", ping))
        yield waters.view, shots


@pytest.mark.parametrize(("size", "ships"), [(2, 3), (3, 2), (4, 3), (4, 5), (5, 3), (6, 2)])
def test_chances_match_brute_force(size, ships):
    for seed in "abcd":
        for view, shots in random_views(size, ships, seed, 8):
            chances = ship_chances(view)
            assert chances.exact
            found = [chances.at(cell) for cell in view.grid.cells]
            assert found == pytest.approx(by_brute_force(view.grid, ships, shots), abs=1e-12)


def test_a_count_too_costly_is_an_estimate_that_says_so():
    *_, (view, _) = random_views(50, 120, "tangle", 200, misses_only=True)
    hint = finish(advise(view))
    assert not hint.chances.exact
    assert "estimate" in hint.reason
    assert all(0 < chance <= 1 for chance in hint.chances.by_cell.values())
    assert sum(hint.chances.by_cell.values()) == pytest.approx(120, rel=0.05)


def test_an_estimate_is_near_the_truth(monkeypatch):
    *_, (view, _) = random_views(14, 14, "near", 14, misses_only=True)
    exact = ship_chances(view)
    monkeypatch.setattr("game.battleship.aiming.chances._MAX_RINGS", 3)
    estimate = ship_chances(view)
    assert (exact.exact, estimate.exact) == (True, False)
    assert mean(abs(estimate.at(cell) - chance) for cell, chance in exact.by_cell.items()) < 0.03


@pytest.mark.parametrize(("mode", "level"), LEVELS)
def test_the_computer_cannot_peek(mode, level):
    """Two fleets that have given the same answers get the same next shot."""
    compared = 0
    shared = [(1, 1, 2), (6, 1, 2), (1, 6, 2), (6, 6, 2)]
    theirs = [(x, 0, 2) for x in range(5)]
    for x in range(8):
        games = [battle([*shared, far], theirs, mode, level, 8) for far in ((x, 0, 2), (x, 7, 2))]
        while games[0].player.view == games[1].player.view and not games[0].status.over:
            games = [after(game, "7,7") for game in games]
            first, second = map(computer_shot, games)
            assert first == second
            games = [after(game, [first]) for game in games]
            compared += 1
    assert compared >= 10


@pytest.mark.parametrize(("mode", "level"), LEVELS[1:])
def test_a_level_with_memory_finishes_damaged_ships_and_wastes_nothing(mode, level):
    game = Game.start(Setup(Settings(6, ships=5), mode, level), "memory")
    while not game.status.over:
        view, shot = game.view, computer_shot(game)
        assert view.grid.bit(shot) & (view.damaged or view.possible)
        game, _ = game.play(shot)


@pytest.mark.parametrize(
    ("mode", "level", "least", "most"),
    [
        ("classic", "easy", 100, 200),
        ("classic", "normal", 15.8, 17.2),
        ("sonar", "easy", 6.0, 6.8),
        ("sonar", "normal", 4.6, 5.2),
        ("sonar", "hard", 3.5, 4.4),
    ],
)
def test_mean_misses_on_the_default_board(mode, level, least, most):
    assert least < mean(h.misses for h in hunts(Setup(Settings(), mode, level), 300, "t")) < most


def test_hard_beats_firing_at_the_likeliest_cell():
    setup = Setup(Settings(10, False, False, 5), "sonar", "hard")
    assert mean(hunt.misses for hunt in hunts(setup, 150, "t")) < 8.8


def test_a_shot_is_judged_by_what_was_known():
    def judged(shot):
        history = History(battle([(4, 4, 2)], [(2, 0, 2)], "sonar"))
        for move in ("0,0", "3,3", shot):
            history.play(move)
        return finish(shots_of(history, Seat.FIRST)[1].judge())

    assert judged("1,0").ruled_out
    assert judged("1,1")[:2] == pytest.approx((1 / 3, 1 / 3))


@pytest.mark.parametrize("mode", ["classic", "sonar"])
@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_shot_at_a_sunk_fleet_is_refused_by_name(mode, level):
    won = after(battle([(0, 0, 1)], [(0, 0, 1)], mode), "0,0")
    with pytest.raises(IllegalMoveError, match="the game is over"):
        choose_shot(won.view_of(Seat.FIRST), level, RNG(""))
