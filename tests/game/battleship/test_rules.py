import pytest

from game import BadInputError, IllegalMoveError, Status
from game.battleship import Cell, Game, Ping, Seat, Settings, Setup, Ship, Shot, ShotResult
from game.battleship.fleet import Shipyard
from tests.support.games import after, battle, duel


def pings(game, moves):
    """The pings of the player's shots; the computer keeps missing at 4,4."""
    found = []
    for move in moves.split():
        game, events = game.play(move)
        found.append(events[0].ping)
        game = after(game, "4,4")
    return game, found


def test_a_round_is_the_player_then_the_computer():
    game, events = battle([(0, 0, 2)], [(3, 1, 2)]).play(Cell(3, 1))
    assert events == (Shot(Seat.FIRST, Cell(3, 1), ShotResult.HIT, "Ship 1", None),)
    assert (game.round, game.players_turn, game.player_score) == (1, False, 10)
    game, events = game.play("1,1")
    assert events == (Shot(Seat.SECOND, Cell(1, 1), ShotResult.MISS, None, None),)
    assert (game.round, game.players_turn, game.computer_score) == (2, True, 0)


def test_a_destroyed_fleet_does_not_fire_back():
    game = after(battle([(0, 0, 2)], [(0, 0, 2)]), "0,0 0,0 0,0")
    assert (game.status, game.round, game.legal_moves()) == (Status.WON, 2, ())
    assert game.outcome == "Player wins. Final Score Player (20) and Computer (10)"
    with pytest.raises(IllegalMoveError, match="over"):
        game.play("0,0")


def test_the_computer_can_win():
    game = after(battle([(0, 0, 1)], [(1, 1, 3)]), "1,1 0,0")
    assert (game.status, game.round) == (Status.LOST, 1)
    assert game.outcome == "Computer wins. Final Score Player (10) and Computer (10)"


@pytest.mark.parametrize(("cell", "result"), [("1,0", ShotResult.WRECK), ("2,2", ShotResult.MISS)])
def test_a_wasted_shot_is_legal_costs_the_turn_and_scores_nothing(cell, result):
    game = after(battle([(0, 0, 1), (0, 1, 1)], [(1, 0, 1), (2, 0, 1)]), "1,0 4,4 2,2 4,4")
    assert game.view.pointless(Cell.parse(cell, 5))
    game, events = game.play(cell)
    assert (events[0].result, game.player_score, game.players_turn) == (result, 10, False)


@pytest.mark.parametrize(("visible", "enemy"), [(False, "~DX"), (True, "ODX")])
def test_notation(visible, enemy):
    fleet = [(0, 0, 1), (1, 0, 2), (2, 0, 1)]
    game = after(battle(fleet, fleet, size=3, visible=visible), "1,0 2,0 2,0 0,2")
    assert game.computer_grid == [enemy, "~~~", "~~~"]
    assert game.player_grid == ["OOX", "~~~", "~~~"]


@pytest.mark.parametrize("text", ["3,4", "3 4", "(3, 4)", " 3 , 4 ", "３，４", "03,4"])
def test_spellings_of_a_cell(text):
    assert Cell.parse(text, 5) == Cell(x=3, y=4)


@pytest.mark.parametrize(
    "text", ["", "a", "7", "-1,0", "5,0", "2,²", "1.5,2", "1,2,3", "9" * 5000, "9" * 5000 + ",1"]
)
def test_a_wrong_cell_gets_the_range(text):
    with pytest.raises(BadInputError, match="0 to 4"):
        battle([(0, 0, 1)], [(0, 0, 1)]).play(text)


@pytest.mark.parametrize(("multiple_hits", "hulls"), [(True, {1, 2, 3, 4, 5}), (False, {1})])
def test_random_fleets_fill_a_whole_grid_with_legal_hulls(multiple_hits, hulls):
    game = Game.start(Setup(Settings(50, multiple_hits, False, 2500)), "full")
    for waters in (game.player, game.computer):
        assert len({ship.cell for ship in waters.fleet}) == 2500
        assert {ship.hull for ship in waters.fleet} == hulls


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: Settings(size=0), "at least 1"),
        (lambda: Settings(size=51), "at most 50"),
        (lambda: Settings(size=2, ships=5), "do not fit"),
        (lambda: Settings(ships=0), "at least 1"),
        (lambda: Setup(level="hard"), "easy or normal"),
        (lambda: Ship("x" * 16, Cell(0, 0)), "3 to 15"),
        (lambda: battle([(0, 0, 1), (0, 0, 1)], []), "cannot share 0,0"),
        (lambda: battle([(5, 0, 1)], [(0, 0, 1)]), "0 to 4"),
        (lambda: battle([(0, 0, 1)], [(0, 0, 2)], "sonar"), "same hull"),
    ],
)
def test_wrong_setups(make, reason):
    with pytest.raises(BadInputError, match=reason):
        make()


def test_placing_moves_a_ship_and_keeps_cells_distinct():
    yard = Shipyard(Setup(), "seed")
    yard.place(0, Cell(1, 1))
    with pytest.raises(BadInputError, match="Otter is already at 1,1"):
        yard.place(1, Cell(1, 1))
    yard.place(0, Cell(2, 2))
    yard.place(1, Cell(1, 1))
    assert ([ship.cell for ship in yard.fleet()], yard.next_unplaced) == ([(2, 2), (1, 1)], 2)


def test_sonar_fleets_share_their_hulls():
    game = Game.start(Setup(Settings(8, ships=9), "sonar"), "hulls")
    assert [s.hull for s in game.player.fleet] == [s.hull for s in game.computer.fleet]


def test_pings_measure_to_the_nearest_ship_not_yet_hit():
    fleet = [(1, 0, 1), (3, 3, 2)]
    game, found = pings(battle(fleet, fleet, "sonar"), "0,0 1,0 1,0 0,0 2,2 3,3 0,4")
    assert found == [1, None, None, 6, 2, None, None]
    assert [(p.cell, p.distance, p.explained) for p in game.view.pings] == [
        ((0, 0), 6, True),
        ((2, 2), 2, True),
    ]


def test_only_a_ship_found_after_a_ping_explains_it():
    fleet = [(1, 0, 2), (0, 1, 2), (4, 0, 1)]
    game, _ = pings(battle(fleet, fleet, "sonar"), "1,0 0,0 1,0")
    assert game.view.unexplained == [Ping(Cell(0, 0), 1, ring=0b100010)]
    assert game.view.pointless(Cell(0, 0))
    game, _ = pings(game, "0,1")
    assert not game.view.unexplained
    assert not game.view.pointless(Cell(0, 0)), "it would ping afresh"


def test_seats_are_alike_and_neither_of_two_players_sees_an_undamaged_ship():
    game = after(duel([(0, 0, 2), (1, 0, 1)], [(4, 4, 1), (3, 3, 2)]), "3,3 1,0 2,2")
    assert (game.to_move, game.winner, game.view) == (Seat.SECOND, None, game.view_of(Seat.SECOND))
    assert ["".join(game.grid(seat)).strip("~") for seat in Seat] == ["X", "D"]
    game = after(game, "0,0 2,1 0,0")
    assert (game.winner, [game.score(seat) for seat in Seat], game.outcome) == (
        Seat.SECOND,
        [10, 30],
        None,
    )


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"names": ("Ada", " ADA ")}, "different names"),
        ({"names": ("Ada", " ")}, "1 to 16"),
        ({"names": ("A" * 17, "Bob")}, "1 to 16"),
        ({"second": [(0, 0, 2)], "mode": "classic"}, "same hull"),
    ],
)
def test_a_game_for_two_refuses(changes, cause):
    with pytest.raises(BadInputError, match=cause):
        duel(**{"first": [(0, 0, 1)], "second": [(0, 0, 1)]} | changes)
