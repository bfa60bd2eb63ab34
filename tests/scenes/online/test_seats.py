"""A seat stays its holder's, and none is taken without a press."""

import pytest

from config import tickets
from config.options import Options
from config.tickets import Ticket
from tests.support.driver import driving
from tests.support.rooms import LINK, ROOM, Switchboard
from tests.support.screens import BENS_FLEET, FRIENDS, SONAR_ROOM, invite, online_duel, rooms_line


def join(window, link=LINK):
    window.app.router.open_code(link)
    return window.wait(0.3).press("enter").wait(0.3)


def test_the_menu_does_not_take_a_freed_seat_again(window):
    board = Switchboard(window)
    ben = board.friend("Ben", SONAR_ROOM)
    join(window).press("esc", "esc").wait()
    ben.act("free", seat=1)
    window.press(FRIENDS).wait()
    assert ben.state["phase"] == "waiting"


def test_the_menu_tells_a_guest_who_has_placed_that_the_turn_has_come(window):
    board = Switchboard(window)
    ben = board.friend("Ben", SONAR_ROOM)
    join(window).press("enter").wait().press("esc").wait()
    ben.act("place", ships=BENS_FLEET).move("0,0")
    assert "Your turn against Ben" in window.press(FRIENDS).wait().text


def test_a_stranger_who_stays_is_removed_and_the_friend_who_watched_gets_the_seat(window):
    board = invite(window)
    stranger, ben = board.friend("Mallory"), board.friend("Ben")
    assert "Against Mallory" in window.wait().text
    window.press("esc").wait().click("Free a seat").click("Mallory").wait()
    assert (stranger.state["seat"], ben.state["seat"]) == (None, 1)
    ben.act("leave")
    assert ("Ben has left." in window.wait().text, stranger.state["seat"]) == (True, None)


def test_one_who_is_removed_is_told_so(window):
    ben = Switchboard(window).friend("Ben", SONAR_ROOM)
    join(window)
    ben.act("free", seat=1)
    assert "Your seat has been freed." in window.wait(0.5).text
    assert "You are watching." in window.text
    assert tickets.listed_rooms(window.app.options) == []


def test_a_link_that_led_nowhere_is_not_listed_and_takes_no_seat_later(window):
    board = Switchboard(window)
    ben, board.down = board.friend("Ben", SONAR_ROOM), True
    join(window)
    board.down = False
    assert rooms_line(window.press("esc").wait()) == "Here, or online"
    assert ben.state["phase"] == "waiting"


def test_join_takes_the_seat_that_another_tab_has_taken_meanwhile(window):
    board = Switchboard(window)
    board.friend("Ben", SONAR_ROOM)
    window.app.router.open_code(LINK)
    theirs = Ticket(ROOM, LINK.partition("#")[0], "a" * 32)
    tickets.keep(Options(window.wait().app.store), theirs)
    window.press("enter").wait()
    assert board.token == theirs.token


def moved_to(window, address):
    board = Switchboard(window)
    board.friend("Ben", SONAR_ROOM)
    join(window).app.router.open_code(LINK.replace("192.168.1.20", address))
    window.wait()
    return board


def test_no_link_leads_a_token_to_a_public_server(window):
    board = moved_to(window, "harbour.example")
    assert (list(board.heard_at), window.screen) == (["192.168.1.20"], "placing")


@pytest.mark.parametrize("address", ["192.168.1.77", "10.0.0.1", "127.0.0.1", "attic.local"])
@pytest.mark.parametrize("keys", [["enter"], ["o"], ["esc"]])
def test_a_link_to_another_private_address_sends_nothing_there_unasked(window, address, keys):
    board = moved_to(window, address)
    assert f"this link leads to {address}:8256" in window.text
    window.press(*keys).wait(40)
    assert list(board.heard_at) == ["192.168.1.20"]


@pytest.mark.parametrize(("there", "kept"), [(True, "192.168.1.77"), (False, "192.168.1.20")])
def test_a_new_address_is_kept_only_once_the_seat_is_found_there(window, there, kept):
    board = moved_to(window, "192.168.1.77")
    if not there:
        board.rooms.clear()
    window.click("New address").wait()
    assert board.token in board.heard_at["192.168.1.77"]
    assert tickets.ticket_for(window.app.options, ROOM).server == f"http://{kept}:8256/"


def test_a_fleet_placed_while_the_line_is_down_is_asked_for_once(window):
    board = invite(window)
    ben = board.friend()
    window.wait(0.3)
    board.down = True
    board.cut_all()
    assert "Place my fleet" not in window.press("enter").wait().text
    board.down = False
    window.wait(4)
    assert ben.state["players"][0]["ready"]


def test_a_fleet_placed_in_another_tab_ends_the_placing_here(window):
    board = invite(window)
    board.friend()
    tab = board.other_tab()
    assert window.wait().screen == "placing"
    tab.act("place", ships=BENS_FLEET)
    assert "The battle starts when" in window.wait().text


def test_a_room_stays_listed_while_a_rematch_is_asked_for(window):
    _board, ben = online_duel(window)
    ben.act("resign").leave()
    assert "Ben is away." in window.wait(2).wait().text
    window.press("enter").wait().press("esc").wait()
    assert len(tickets.open_rooms(window.app.options)) == 1


def test_news_of_a_room_leaves_the_chosen_row_alone(window):
    board = invite(window)
    window.press("esc", FRIENDS, "i", "enter").wait().press("esc").wait()
    second = tickets.open_rooms(window.app.options)[1]
    window.press(FRIENDS, "right", "down").wait().press("enter").wait()
    assert board.urls[-1].endswith(second.room)


def test_a_game_taken_up_again_says_that_this_computer_listens(window):
    online_duel(window)
    assert "takes visitors" not in window.text
    window.press("esc", "m").wait().press(FRIENDS, "enter").wait(0.3)
    assert "takes visitors" in window.text


def test_a_watcher_is_told_so_on_every_screen(window):
    board = Switchboard(window)
    players = [board.friend("Ben", SONAR_ROOM), board.friend("Cleo")]
    assert "You are watching." in join(window).text
    for player in players:
        player.act("place", ships=BENS_FLEET)
    assert "You are watching." in window.wait().message
    assert "You are watching." in window.press("esc").text
    players[0].act("resign")
    assert "You are watching." in window.wait(2).wait().click("Rematch").text


def test_a_second_enter_at_an_ending_does_not_leave_but_the_button_for_it_does(window):
    _board, ben = online_duel(window)
    ben.act("resign")
    window.wait(2).wait().press("enter").wait().press("enter").wait()
    assert ben.state["players"][0]["rematch"]
    window.click("Leave the room").wait()
    assert (ben.state["players"][0]["left"], tickets.listed_rooms(window.app.options)) == (True, [])


def test_a_damaged_ticket_makes_no_room_and_no_crash(window):
    Switchboard(window)
    tickets.keep(window.app.options, Ticket(ROOM, "", "a" * 32, to_open={"mode": 7}))
    window.app.router.open_code(f"room-{ROOM}")
    assert "That room has expired" in window.wait().text


def test_a_fleet_that_is_being_placed_outlasts_the_program(tmp_path):
    with driving(tmp_path) as first:
        board = invite(first)
        board.friend()
        cells = first.wait().press("r").wait().scene.yard.cells
    with driving(tmp_path) as second:
        board.serve(second)
        assert second.press(FRIENDS).wait().press("enter").wait().scene.yard.cells == cells
