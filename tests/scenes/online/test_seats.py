"""A seat stays its holder's, and none is taken without a press."""

import json

import pytest

from config import tickets
from config.tickets import Ticket
from game.storage.changes import TICKET, SetOption
from tests.support.rooms import LINK, ROOM, Switchboard
from tests.support.screens import BENS_FLEET, FRIENDS, SONAR_ROOM, invite, online_duel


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


def test_the_seat_of_someone_who_is_there_is_not_offered_to_be_freed(window):
    invite(window, race=True).friend()
    assert "Free Ben's seat" not in window.wait().text


def test_a_link_that_led_nowhere_is_not_listed_and_takes_no_seat_later(window):
    board = Switchboard(window)
    ben, board.down = board.friend("Ben", SONAR_ROOM), True
    join(window)
    board.down = False
    assert "Here, or online" in window.press("esc").wait().text
    assert ben.state["phase"] == "waiting"


def test_join_takes_the_seat_that_another_tab_has_taken_meanwhile(window):
    board = Switchboard(window)
    board.friend("Ben", SONAR_ROOM)
    window.app.router.open_code(LINK)
    theirs = Ticket(ROOM, LINK.partition("#")[0], "a" * 32)
    window.wait().app.store.write(SetOption(TICKET + ROOM, json.dumps(theirs._asdict())))
    window.press("enter").wait()
    assert board.sent[0]["token"] == theirs.token


@pytest.mark.parametrize(
    ("named", "used"), [("192.168.1.77", "192.168.1.77"), ("harbour.example", "192.168.1.20")]
)
def test_a_token_follows_a_link_to_another_server_only_nearby(window, named, used):
    board = Switchboard(window)
    board.friend("Ben", SONAR_ROOM)
    join(window).app.router.open_code(LINK.replace("192.168.1.20", named))
    window.wait()
    assert board.urls[1:] == [f"ws://{used}:8256/rooms/{ROOM}"]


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
