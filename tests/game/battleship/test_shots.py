"""What a shot counts for, which shots are pointless, and the shots that a seed gives."""

import pytest

from game import History, IllegalMoveError
from game.battleship import Cell, Game, Seat, Settings, Setup, computer_shot
from tests.support.games import after, battle


def test_only_a_hit_scores_and_every_other_shot_is_a_miss():
    game, results, scored = battle([(4, 4, 1)], [(0, 0, 2)]), [], []
    for move in ("1,1", "3,3", "0,0", "3,3", "0,0"):
        game, events = game.play(move)
        results.append(events[0].result)
        scored.append(events[0].scored)
    assert results == ["miss", "miss", "hit", "miss", "destroyed"]
    assert (scored, game.player_misses) == ([False, False, True, False, True], 1)
    assert events[1:] == ("won",)


def test_a_cell_may_have_spaces_around_it():
    assert Cell.parse(" (1, 2) ", 5) == Cell(1, 2)


def test_after_the_end_even_nonsense_is_told_that_the_game_is_over():
    history = History(after(battle([(0, 0, 1)], [(0, 0, 1)]), "0,0"))
    with pytest.raises(IllegalMoveError, match="the game is over"):
        history.play("nonsense")


@pytest.mark.parametrize(
    ("moves", "cell", "why"),
    [
        ("", Cell(0, 0), None),
        ("0,0 3,3", Cell(0, 0), "you have already missed at 0,0"),
        ("0,0 3,3 1,0 3,3", Cell(0, 0), None),
        ("0,0 3,3 1,0 3,3 4,4 3,3", Cell(0, 0), "you have already missed at 0,0"),
        ("1,0 3,3", Cell(1, 0), "the ship at 1,0 is already destroyed"),
    ],
)
def test_a_second_miss_is_pointless_unless_it_would_ping_afresh(moves, cell, why):
    fleet = [(1, 0, 1), (4, 4, 2)]
    assert after(battle(fleet, fleet, "sonar"), moves).view.pointless(cell) == why


def test_pings_are_kept_oldest_first_and_a_fresh_one_replaces_its_cells_last():
    fleet = [(1, 0, 1), (4, 4, 1)]
    game = after(battle(fleet, fleet, "sonar"), "0,0 3,3 4,3 3,3 1,0 3,3 0,0")
    pings = game.view_of(Seat.FIRST).pings
    assert [(str(ping.cell), ping.distance) for ping in pings] == [("4,3", 1), ("0,0", 8)]


def test_no_cell_is_possible_once_every_ship_is_found():
    assert after(battle([(0, 0, 2)], [(0, 0, 2)]), "0,0 1,1").view.possible == 0


def test_a_reply_on_record_is_not_offered_to_the_player():
    start = Game.start(Setup(), "a")
    fixed = Game.start(Setup(), "a", replies=[Cell(0, 0)])
    assert computer_shot(fixed) == computer_shot(start) != Cell(0, 0)


@pytest.mark.parametrize(
    ("size", "ships", "shots"),
    [
        (6, 3, "0,5 5,0 0,2 0,5 0,0 0,0 1,2 1,0 5,0 5,5 5,2 4,0 4,1"),
        (
            14,
            14,
            "13,13 13,1 13,6 13,4 6,13 0,0 1,13 13,8 13,3 0,11 9,10 3,13 11,8 3,9 "
            "7,9 5,11 0,1 5,10 12,3 12,7 13,0 11,8 11,2 11,2 10,1 11,0 9,0 7,0 "
            "6,0 9,2 7,1 9,5 0,3 13,13 4,1 13,11 1,4 12,12 8,3 12,10",
        ),
    ],
)
def test_a_seed_keeps_the_hard_computers_shots(size, ships, shots):
    game = Game.start(Setup(Settings(size, False, False, ships), "sonar", "hard"), "aim")
    fired = []
    while not game.status.over and len(fired) < 40:
        fired.append(computer_shot(game))
        game = after(game, fired[-1:])
    assert " ".join(map(str, fired)) == shots


def test_there_is_no_ping_off_the_grid():
    view = after(battle([(0, 0, 1)], [(0, 0, 1)], "sonar"), "4,4 4,4").view
    assert [view.ping_at(cell) for cell in (Cell(5, 4), Cell(-1, -1))] == [None, None]
