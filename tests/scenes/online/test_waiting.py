"""The menu, the list of rooms and the tab's title, while a room goes on without the player."""

import json

import pytest

from config import tickets
from config.options import Options
from config.tickets import TICKET
from tests.support.rooms import LINK, ROOM, Switchboard
from tests.support.screens import FRIENDS, SONAR_ROOM, invite, online_duel, online_race, rooms_line


def title(window):
    return next(filter(None, (scene.headline for scene in window.app.scenes.stack[::-1])), "")


def hide(window, hidden=True):
    window.post_shown(in_sight=not hidden)
    return window.wait(0.1)


def rows(window):
    return [node.name for node in window.nodes("button") if " · " in node.name]


def at_the_menu(window):
    """On Ben's turn."""
    board, ben = online_duel(window)
    window.fire("3,3").wait().press("esc", "m").wait()
    return board, ben


def test_the_menu_sends_no_token_and_no_name(window):
    board, _ben = online_duel(window)
    token = board.token
    board.sent.clear()
    window.press("esc", "m").wait(10).press(FRIENDS).wait(10)
    asked = [each for each in board.sent if each["type"] != "ping"]
    assert {tuple(sorted(each)) for each in asked} == {("key", "protocol", "type")}
    assert token not in json.dumps(asked)


def test_the_menu_and_the_title_hear_of_the_rivals_move(window):
    _board, ben = at_the_menu(window)
    assert (rooms_line(window.wait(20)), title(window)) == ("Ben's turn", "")
    ben.move("0,0")
    assert "Your turn against Ben" in window.wait(5).text
    assert title(window) == "Your turn against Ben"


def test_a_hidden_tab_hears_of_it_on_any_screen_but_local_play_in_sight_asks_nothing(window):
    board, ben = at_the_menu(window)
    window.press("1").wait()
    asked = len(board.urls)
    ben.move("0,0")
    window.wait(10)
    assert len(board.urls) == asked
    assert title(hide(window).wait(5)) == "Your turn against Ben"


def test_the_title_follows_a_table_and_an_ending_out_of_sight_stays_news(window):
    _board, ben = online_duel(window)
    assert title(hide(window.fire("3,3").wait())) == "Ben's turn"
    ben.move("0,0")
    assert title(window.wait()) == "Your turn against Ben"
    ben.act("resign")
    assert title(window.wait(2)) == "You beat Ben"
    hide(window, hidden=False).press("esc")
    assert tickets.listed_rooms(window.app.options) == []


def test_who_won_is_said_until_it_has_been_seen(window):
    board, ben = at_the_menu(window)
    board.other_tab().act("resign")
    ben.act("rematch")
    assert "Ben wins!" in window.wait(5).press(FRIENDS, "esc").wait().text
    assert "Ben wants a rematch." in window.press(FRIENDS, "enter").wait().wait().text
    assert rooms_line(window.press("esc").wait(5)) == "Here, or online"


def test_a_rematch_that_is_asked_for_later_is_news_too(window):
    _board, ben = online_duel(window)
    ben.act("resign")
    assert rooms_line(window.wait(2).wait().press("esc").wait()) == "Here, or online"
    ben.act("rematch")
    assert "Ben wants a rematch" in window.wait(5).text


def test_the_winner_of_a_race_that_was_left_is_named(window):
    board, (ben, cleo) = online_race(window)
    window.press("n", "esc", "m").wait()
    ben.move("skip").act("resign")
    cleo.act("resign")
    window.wait(11)
    board.tick()
    assert "Cleo wins!" in window.wait(5).text


def test_a_room_that_one_server_denies_stays_listed_and_is_found_again(window):
    board, _ben = at_the_menu(window)
    rooms, board.rooms = board.rooms, {}
    assert rows(window.press(FRIENDS).wait())[0].startswith("Not found, with Ben")
    asked = len(board.urls)
    window.wait(40)
    assert len(board.urls) == asked
    board.rooms = rooms
    assert rooms_line(window.press("esc").wait()) == "Ben's turn"


def test_two_invitations_are_told_apart_and_one_is_cancelled(window):
    board = invite(window)
    window.press("esc", FRIENDS, "i", "enter").wait()
    kept, cancelled = board.rooms
    assert len(set(rows(window.press("esc", FRIENDS).wait()))) == 2
    window.app.router.open_code(f"room-{cancelled}")
    window.wait().click("Cancel the invitation").wait()
    assert [row[-8:] for row in rows(window.press(FRIENDS).wait())] == [kept]
    assert board.friend().state is None


@pytest.mark.parametrize("trouble", ["down", "expired"])
def test_a_room_that_cannot_be_reached_can_be_left(window, trouble):
    board, _ben = at_the_menu(window)
    (room,) = board.rooms
    board.down, board.rooms = trouble == "down", {}
    window.app.router.open_code(f"room-{room}")
    window.wait().click("Leave the room").wait()
    if trouble == "down":
        window.press("y")
    assert rows(window.press(FRIENDS).wait(5)) == []


def test_a_guest_who_leaves_frees_the_seat(window):
    board = Switchboard(window)
    ben = board.friend("Ben", SONAR_ROOM)
    window.app.router.open_code(LINK)
    window.wait().press("enter").wait().press("esc").wait().press("l", "y").wait()
    assert (ben.state["phase"], len(board.lines)) == ("waiting", 1)
    assert rooms_line(window) == "Here, or online"


def test_a_ticket_with_only_the_fields_of_a8130ee_is_listed(window):
    ticket = {"room": ROOM, "server": "", "to_open": None, "mode": "sonar"}
    ticket |= {"rivals": "Ben", "unfinished": True, "my_turn": True, "day": "2999-01-01"}
    window.app.options.keep_token(ROOM, "a" * 32)
    window.app.options.remember(TICKET + ROOM, ticket)
    assert rows(window.press(FRIENDS).wait()) == [f"Your turn against Ben, Sonar · {ROOM}"]


def test_a_room_that_another_tab_has_joined_comes_into_the_list(window):
    Switchboard(window)
    window.press(FRIENDS).wait()
    theirs = Options(window.app.store)
    tickets.keep(theirs, tickets.Ticket(ROOM, "", "a" * 32, mode="sonar", unfinished=True))
    window.app.on_news()
    assert rows(window.wait()) == [f"Waiting for a friend, Sonar · {ROOM}"]
