"""Naming and placing a fleet, and the fleets that a battle refuses."""

import json
from dataclasses import replace

import pytest

from game import BadInputError, IllegalMoveError
from game.battleship import Cell, Condition, Game, Seat, Settings, Setup, Ship, ShipList
from game.battleship.fleet import Shipyard, suggested_name
from game.battleship.spec import DUEL, SONAR
from game.links.codes import code_of
from game.spec import Answers
from game.storage.records import parse_record
from game.work import finish
from tests.support.games import RECORD_SONAR, battle

OTTER, HERON = Ship("Otter", Cell(0, 0)), Ship("Heron", Cell(1, 1))


@pytest.fixture
def yard():
    return Shipyard(Setup(), "yard")


def test_suggested_names_go_round_again_with_a_number():
    assert list(map(suggested_name, (0, 15, 16, 33))) == [
        "Otter",
        "Albatross",
        "Otter 2",
        "Heron 3",
    ]


def test_the_computers_ships_are_numbered_from_1():
    names = [ship.name for ship in Game.start(Setup(), "a").computer_ships]
    assert names == ["Ship 1", "Ship 2", "Ship 3"]


def test_a_fleet_keeps_its_order_however_it_is_placed_and_takes_new_names(yard):
    waiting = []
    for index in (2, 0, 1):
        yard.place(index, Cell(index, 0))
        waiting.append(yard.next_unplaced)
    yard.rename(1, " Nautilus ")
    assert waiting == [0, 1, None]
    assert [ship.name for ship in yard.fleet()] == ["Otter", "Nautilus", "Marlin"]


@pytest.mark.parametrize("cell", [Cell(5, 0), Cell(0, 5)])
def test_a_ship_cannot_be_placed_off_the_grid(yard, cell):
    with pytest.raises(IllegalMoveError, match="from 0 to 4"):
        yard.place(0, cell)


def test_a_scattered_ship_holds_its_cell(yard):
    yard.scatter()
    with pytest.raises(BadInputError, match="Heron is already at"):
        yard.place(0, yard.cells[1])


def test_a_seed_scatters_each_seat_and_each_try_differently():
    def scattered(seat):
        yard = Shipyard(Setup(), "yard", seat)
        for _ in range(2):
            yard.scatter()
            yield " ".join(map(str, yard.cells.values()))

    assert [*scattered(Seat.FIRST), *scattered(Seat.SECOND)] == [
        "3,3 4,3 2,3",
        "4,3 1,3 3,3",
        "0,3 3,2 1,2",
        "3,3 3,2 1,0",
    ]


@pytest.mark.parametrize(
    ("fleet", "reason"),
    [
        ([OTTER], "a fleet of 2 is needed, not 1"),
        ([OTTER, HERON.hit()], "ships start undamaged"),
        ([OTTER, Ship("Heron", Cell(1, 1), 2)], "every hull is 1"),
    ],
)
def test_a_wrong_fleet_is_refused(fleet, reason):
    with pytest.raises(BadInputError, match=reason):
        Game.start(Setup(Settings(5, False, False, 2)), "a", fleet)


@pytest.mark.parametrize("fleets", [(None, None), ([OTTER], None), (None, [OTTER])])
def test_a_random_fleet_needs_a_seed(fleets):
    with pytest.raises(BadInputError, match="needs a seed"):
        Game.start(Setup(Settings(ships=1)), None, *fleets)


def test_the_smallest_sea_is_one_cell():
    assert Settings(1, ships=1).size == 1
    with pytest.raises(BadInputError, match="the most is 9"):
        Settings(3, ships=10)


def test_the_usual_settings_are_those_of_the_bundled_file():
    assert Settings() == Settings(5, True, False, 3)


def test_a_ship_is_damaged_and_then_destroyed_and_takes_no_more():
    ship = Ship("Otter", Cell(0, 0), 2)
    assert [each.condition for each in (ship, ship.hit(), ship.hit().hit())] == list(Condition)
    with pytest.raises(IllegalMoveError, match="Otter is already destroyed"):
        ship.hit().hit().hit()
    with pytest.raises(BadInputError, match="from 0 to 2 hits"):
        Ship("Otter", Cell(0, 0), 2, 3)


def test_fleets_are_equal_only_with_the_same_ships():
    assert ShipList([OTTER]) == ShipList([OTTER]) != ShipList([HERON])


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"multiple_hits": False}, "^'player_ships': with multiple hits off"),
        ({"moves": ["0,0", "1,1", "0,0", "9,9"]}, "^move 4: that is off the grid"),
    ],
)
def test_a_records_refusal_names_the_side_or_the_reply(changes, reason):
    with pytest.raises(BadInputError, match=reason):
        parse_record(json.dumps(RECORD_SONAR | changes))


def test_the_order_of_the_players_own_ships_makes_no_other_game():
    theirs = [(0, 0, 1), (1, 0, 2)]
    games = [battle(ours, theirs, "sonar") for ours in (theirs, theirs[::-1])]
    assert SONAR.dealer.same_game(*games)


@pytest.mark.parametrize(("flag", "mode"), [(None, "classic"), ("sonar", "sonar")])
def test_two_players_are_dealt_whole_fleets_in_the_mode_they_ask_for(flag, mode):
    game = finish(DUEL.dealer.deal(DUEL.dealer.setup_from(Answers(mode=flag)), "a"))
    assert (game.setup.mode, len(game.player_ships), len(game.computer_ships)) == (mode, 3, 3)


def test_a_game_for_two_has_no_code_even_if_a_seed_placed_its_fleets():
    start = replace(finish(DUEL.dealer.deal(Setup(), "a")), seed="a")
    assert finish(code_of(start, None)) is None


def test_visible_ships_do_not_apply_to_two_players():
    game = Game.between(Setup(Settings(5, True, True, 1)), ("Ada", "Ben"), [[OTTER], [HERON]])
    assert not game.setup.settings.visible


def test_a_battle_between_given_fleets_needs_no_seed_and_a_ship_has_one_hull_by_default():
    game = Game.start(Setup(Settings(ships=1)), None, [OTTER], [Ship("Heron", (1, 1))])
    assert (str(game.computer_ships[0].cell), game.play("1,1")[0].status) == ("1,1", "won")


def test_an_unknown_level_is_refused_with_the_choices():
    with pytest.raises(BadInputError, match="easy or normal or hard, not 'brutal'"):
        Setup(level="brutal")
