"""Placing a fleet: naming it by touch, and finding it again after a reload."""

import pytest

from game.battleship import Cell
from game.links.room_links import find_room
from tests.support.driver import driving
from tests.support.screens import CLASSIC, FRIENDS, SONAR


@pytest.fixture
def phone(tmp_path):
    with driving(tmp_path, (390, 664)) as driver:
        yield driver


def put(phone, x, y):
    return phone.tap(phone.scene.board.cell_area(Cell(x, y)))


def call(phone, name):
    phone.tap(phone.scene.name).scene.name.select_all()
    return phone.type(name)


def ships(fleet):
    return [(ship.name, str(ship.cell)) for ship in fleet]


def reload(window):
    """As the page does: all that is left is the store, and the topmost bookmark."""
    bookmark = next(filter(None, (scene.bookmark for scene in window.app.scenes.stack[::-1])), "")
    window.app.scenes.go_home()
    window.app.router.reopen(bookmark)
    return window.wait()


def test_on_a_phone_the_name_is_for_the_ship_that_was_just_placed(phone):
    phone.press(CLASSIC, "enter")
    for x, name in enumerate(("First", "Second", "Third")):
        call(put(phone, x, 0), name)
    fleet = phone.tap("Start").wait().game.player.fleet
    assert ships(fleet) == [("First", "0,0"), ("Second", "1,0"), ("Third", "2,0")]


def test_on_a_phone_an_earlier_ship_is_named_by_touching_it(phone):
    put(put(phone.press(CLASSIC, "enter"), 0, 0), 1, 0)
    put(call(put(phone, 0, 0), "First"), 2, 0)
    assert ships(phone.scene.yard.fleet()) == [
        ("First", "0,0"),
        ("Heron", "1,0"),
        ("Marlin", "2,0"),
    ]


def test_a_half_placed_fleet_survives_a_reload(phone):
    call(put(put(phone.press(CLASSIC, "left", "enter"), 4, 1), 2, 3), "Søby")
    before = phone.scene.yard
    game = put(reload(phone), 0, 0).tap("Start").wait().game
    assert ships(game.player.fleet) == [("Otter", "4,1"), ("Søby", "2,3"), ("Marlin", "0,0")]
    assert (game.setup, game.seed) == (before.setup, before.seed)


def test_no_name_of_a_ship_passes_for_a_link_to_a_room(phone):
    call(phone.press(CLASSIC, "enter"), "room-k7m2k7m2")
    assert find_room(phone.scene.bookmark) is None
    assert reload(phone).scene.yard.names[0] == "room-k7m2k7m2"


def test_a_random_fleet_after_a_reload_is_another_one(window):
    before = window.press(CLASSIC, "enter", "r").scene.yard.cells
    assert reload(window).scene.yard.cells == before
    assert window.press("r").scene.yard.cells != before


def test_two_players_come_back_to_a_cover_with_both_fleets(window):
    first = window.press(FRIENDS, "h", "enter").wait().press("enter", "r").scene.yard.fleet()
    window.press("s").wait().press("enter", "right", "enter")
    assert reload(window).screen == "cover"
    assert window.press("enter").scene.yard.cells == {0: Cell(1, 0)}
    second = window.press("r").scene.yard.fleet()
    game = reload(window.press("s")).press("enter").wait().game
    assert [ships(sea.fleet) for sea in game.seas] == [ships(first), ships(second)]


def test_a_rearranged_fleet_survives_a_reload_and_still_replaces_its_game(window):
    window.press(SONAR).wait().table.playback.rearrange()
    moved = window.wait().press("r").scene.yard.fleet()
    assert ships(reload(window).press("s").wait().game.player.fleet) == ships(moved)
    window.press("esc", "m", "s", "g").wait()
    assert len([node for node in window.nodes("button") if node.name.startswith("Open")]) == 1
