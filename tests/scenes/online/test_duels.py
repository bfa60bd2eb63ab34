"""A duel in the window, against the real rooms on a line that the test can spoil."""

import json

import pytest

from game.battleship import Cell
from game.storage import backup
from game.work import finish
from tests.support.driver import driving
from tests.support.rooms import LINK, ROOM, Switchboard
from tests.support.screens import BENS_FLEET, FRIENDS, SONAR_ROOM, invite, online_duel, rooms_line


def shots(board):
    return [message["move"] for message in board.sent if message["type"] == "move"]


def win(window, ben):
    for number, cell in enumerate(BENS_FLEET):
        if ben.state["to_move"] == 1:
            ben.move(f"{number},7")
        window.wait(0.3).fire(cell).wait(0.3)
    return window.wait(2)


def test_four_presses_lead_from_the_menu_to_the_first_shot(window):
    board = Switchboard(window)
    window.press(FRIENDS, "i", "enter").wait(0.3)
    assert "Scan to join" in window.text
    assert f"http://192.168.1.20:8256/#room-{next(iter(board.rooms))}" in window.text
    ben = board.friend().act("place", ships=BENS_FLEET)
    window.wait(0.3).press("enter").wait(0.3).fire("1,6").wait()
    assert (ben.state["moves"], ben.state["scores"]) == (["1,6"], [10, 0])
    assert window.message.endswith("Ben's turn.")


def test_a_win_a_review_and_a_rematch_in_which_the_other_starts(window):
    _board, ben = online_duel(window)
    assert "You win!" in win(window, ben).text
    assert "Games won: Ada (1) – Ben (0)" in window.text
    assert "of 4 shots went to one of the likeliest cells" in window.press("v").wait().text
    assert "Waiting for Ben to agree." in window.press("esc").wait().press("enter").wait().text
    ben.act("rematch").act("place", ships=BENS_FLEET)
    window.wait().press("enter").wait()
    assert window.fire("0,0").message == "It is the other player's turn."
    ben.move("4,4")
    assert window.wait().fire("1,6").wait().message.startswith("Ada destroyed")
    assert (ben.state["game"], ben.state["scores"][0]) == (2, 10)


def test_resigning_is_asked_about_first(window):
    _board, ben = online_duel(window)
    window.press("esc", "q", "enter").wait()
    assert ben.state["phase"] == "playing"
    window.press("q", "y").wait(2)
    assert (ben.state["winner"], "Ada resigned." in window.text) == (1, True)


def test_a_second_press_while_a_shot_is_on_its_way_sends_nothing(window):
    board, _ben = online_duel(window)
    board.deaf = True
    assert window.fire("3,3", "4,4").message == "Firing at 3,3…"
    assert shots(board) == ["3,3"]


def test_a_shot_that_was_lost_is_said_to_be_and_is_not_sent_again(window):
    board, ben = online_duel(window)
    board.deaf = True
    assert "Reconnecting…" in window.fire("3,3").wait(9).text
    assert window.fire("4,4").message != "Firing at 4,4…"
    board.deaf = False
    assert window.wait(12).message == "Your shot did not arrive; fire again."
    assert (shots(board), ben.state["moves"]) == (["3,3"], [])


def test_it_is_back_within_five_seconds_of_the_server_and_sees_what_it_missed(window):
    board, ben = online_duel(window)
    window.fire("3,3").wait()
    board.down = True
    board.cut_all()
    tries = len(board.urls)
    ben.move("6,6")
    assert "Reconnecting…" in window.wait(60).text
    assert 15 < len(board.urls) - tries < 35
    assert window.fire("2,2").message == "It is the other player's turn."
    board.down = False
    assert "at 6,6" in window.wait(5).message or "missed 6,6" in window.message
    assert "Reconnecting…" not in window.text


def test_on_waking_a_dead_line_is_found_at_once(window):
    board, _ben = online_duel(window)
    board.deaf = True
    window.post_shown(in_sight=False)
    window.step()
    window.post_shown()
    assert "Reconnecting…" in [node.name for node in window.wait(3).nodes("status")]


def test_opening_screens_does_not_put_off_finding_a_dead_line(window):
    board, _ben = online_duel(window)
    board.deaf = True
    for _ in range(4):
        window.press("esc", "esc").wait(1)
    assert "Reconnecting…" in window.text


@pytest.mark.parametrize("interrupted", [False, True])
def test_fire_until_sunk_goes_on_with_each_turn(window, interrupted):
    board = Switchboard(window)
    ben = board.friend("Ben", SONAR_ROOM | {"multiple_hits": True})
    window.app.router.open_code(LINK)
    window.wait().press("enter").wait().press("enter").wait()
    hull, cell = max(zip(ben.state["hulls"], BENS_FLEET, strict=True))
    assert hull > 2
    ben.act("place", ships=BENS_FLEET).move("0,0")
    window.wait().fire(cell).wait()
    ben.move("0,1")
    window.wait().press("f").wait()
    if interrupted:
        window.press("esc", "esc")
    for number in range(2, 7):
        ben.move(f"0,{number}")
        window.wait(2)
    assert shots(board) == [cell] * (2 if interrupted else hull)
    assert window.message.endswith("Your turn.")


def test_the_other_player_is_shown_to_be_away(window):
    _board, ben = online_duel(window)
    ben.leave()
    assert "Ben is away" in window.wait().message


def test_a_seat_outlasts_the_program_and_the_menu_says_whose_turn_it_is(tmp_path):
    with driving(tmp_path) as first:
        board, ben = online_duel(first)
        assert rooms_line(first.fire("3,3").wait().press("esc", "m").wait()) == "Ben's turn"
        assert not ben.state["players"][0]["present"]
    ben.move("2,2")
    with driving(tmp_path) as second:
        board.serve(second)
        assert "Your turn against Ben" in second.press(FRIENDS, "esc").wait().text
        second.press(FRIENDS).wait().press("enter").wait().fire("1,6").wait()
    assert ben.state["moves"] == ["3,3", "2,2", "1,6"]


def test_the_token_is_stored_before_it_is_sent_and_is_in_no_backup_or_link(window):
    board, stored = Switchboard(window), []
    connect = board.connect

    def connect_once_stored(url):
        stored.append(window.read(lambda db: db.execute("SELECT * FROM Token").fetchall()))
        return connect(url)

    board.connect = connect_once_stored
    window.press(FRIENDS, "i", "enter").wait().press("c")
    token = board.sent[0]["token"]
    assert token in str(stored[0])
    assert token not in finish(backup.back_up(window.app.store))[1] + window.host.clipboard.text
    assert "#room-" in window.host.clipboard.text


@pytest.mark.parametrize(
    "text", [LINK, f"Play me! <{LINK}>.", LINK.upper(), LINK.replace("#", "index.html#")]
)
def test_a_link_takes_no_seat_until_join_is_pressed(window, text):
    board = Switchboard(window)
    ben = board.friend("Ben", SONAR_ROOM)
    window.press("c").type(text).press("enter").wait()
    assert ben.state["phase"] == "waiting"
    window.type("<b>Zoë</b>").press("enter").wait()
    assert set(board.urls) == {f"ws://192.168.1.20:8256/rooms/{ROOM}"}
    assert [player["name"] for player in ben.state["players"]] == ["Ben", "<b>Zoë</b>"]


def test_ones_own_link_leads_to_ones_own_seat(window):
    board = invite(window)
    link = window.press("c").host.clipboard.text
    window.press("esc", "c").type(link).press("enter").wait()
    assert "Ada (you)" in window.text
    assert len(next(iter(board.rooms.values())).room.players) == 1


def test_the_host_frees_the_seat_of_someone_who_has_gone(window):
    board = invite(window)
    board.friend("Me again").leave()
    window.wait().press("esc").wait().click("Free a seat").press("1").wait()
    assert "Scan to join" in window.text
    assert board.friend("Ben").state["seat"] == 1


def test_a_third_watches_and_sees_no_ship(window):
    board = Switchboard(window)
    players = [board.friend("Ben", SONAR_ROOM), board.friend("Cleo")]
    for player in players:
        player.act("place", ships=BENS_FLEET)
    window.app.router.open_code(LINK)
    window.wait().press("enter").wait()
    players[0].move("2,2")
    assert window.wait().fire("1,6").message == "You are watching."
    assert not [node for node in window.nodes("gridcell") if "ship" in node.name]
    assert rooms_line(window.press("esc", "m").wait()) == "Here, or online"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (LINK, "That room has expired"),
        (f"room-{ROOM}", "whole link"),
        (LINK[:-1], "eight letters and digits"),
    ],
)
def test_a_room_that_cannot_be_opened_says_why(window, text, words):
    Switchboard(window)
    window.press("c").type(text).press("enter").wait()
    if "You are invited" in window.text:
        window.press("enter").wait()
    assert words in window.text


def test_another_protocol_says_what_to_do(window):
    board = invite(window)
    board.deaf = True
    sockets, connect = [], board.connect
    board.connect = lambda url: sockets.append(connect(url)) or sockets[-1]
    board.cut_all()
    window.wait(1)
    sockets[-1].arrived(json.dumps({"type": "refused", "cause": "protocol", "message": "no"}))
    assert "Update the older one." in window.wait().text


def test_with_no_server_behind_it_a_page_says_so_and_lists_no_room(window):
    board = Switchboard(window)
    board.home, board.down = "https://example.org/play/", True
    assert "Online play needs a server" in window.press(FRIENDS, "i", "enter").wait(3).text
    assert board.urls[0].startswith("wss://example.org/play/rooms/")
    assert rooms_line(window.press("enter").wait()) == "Here, or online"


def test_a_server_from_the_options_is_used_in_place_of_this_computer(window):
    board = Switchboard(window)
    window.press("o")
    window.scene.give_focus(next(w for w in window.scene.widgets if w.name == "Server"))
    assert "An address looks like" in window.type("ftp://").text
    window.press("ctrl+a").type("harbour.example:8000").press("esc", FRIENDS, "i", "enter").wait()
    assert (board.hosting, board.urls[0][:33]) == (None, "wss://harbour.example:8000/rooms/")


def test_the_invitation_offers_each_address_and_in_time_the_likely_causes(window):
    invite(window, addresses=("192.168.1.20", "10.8.0.3"))
    window.scene.give_focus(window.scene.widgets[0])
    assert window.press("right", "c").host.clipboard.text.startswith("http://10.8.0.3:8256/#room-")
    assert "firewall" not in window.wait(10).text
    assert "firewall" in window.wait(40).text


def test_with_no_site_there_is_a_reason_and_a_link_but_no_qr_code(window):
    invite(window, no_page="npm is missing.")
    assert ("npm is missing." in window.text, "#room-" in window.text) == (True, True)
    assert "QR code of the link" not in [node.name for node in window.nodes()]


def test_local_play_asks_for_no_network(window):
    board = Switchboard(window)
    window.host.network = None
    window.press("1", "left", "esc", "m", "m", "2", "left", "esc", "m", FRIENDS, "h").wait()
    assert (board.urls, "First player" in window.text) == ([], True)


def test_the_menu_takes_back_no_seat_that_was_freed_and_is_not_seen_to_look(window):
    board = Switchboard(window)
    ben = board.friend("Ben", SONAR_ROOM)
    window.app.router.open_code(LINK)
    window.wait().press("enter").wait().press("enter").wait().press("esc").wait()
    seen = ben.state
    assert rooms_line(window.press(FRIENDS, "esc").wait()) == "Ben's turn"
    assert ben.state is seen
    ben.act("free", seat=1)
    assert rooms_line(window.press(FRIENDS, "esc").wait()) == "Here, or online"
    assert len(ben.state["players"]) == 1


def test_a_lost_shot_is_said_until_the_next_though_the_rival_comes_and_goes(window):
    board, ben = online_duel(window)
    board.deaf = True
    window.fire("3,3")
    board.deaf = False
    board.cut_all()
    window.wait(2)
    ben.leave()
    assert window.wait().message == "Your shot did not arrive; fire again."
    assert "did not arrive" not in window.fire("3,3").wait().message


def test_no_connection_is_said_no_longer_than_it_is_so(window):
    board, _ben = online_duel(window)
    board.down = True
    board.cut_all()
    assert "no connection" in window.wait().fire("3,3").message
    board.down = False
    assert window.wait(4).message == "Your turn."


@pytest.mark.parametrize(
    ("game", "others", "words"),
    [
        (SONAR_ROOM, 0, "Ben invites you to a duel. Sonar · 8×8"),
        (SONAR_ROOM, 1, "Ben's room is full, but you can watch."),
        ({"mode": "squall"}, 1, "Ben invites you to a race."),
    ],
)
def test_an_invitation_says_who_invites_and_to_what(window, game, others, words):
    board = Switchboard(window)
    board.friend("Ben", game)
    for _ in range(others):
        board.friend("Cleo")
    window.app.router.open_code(LINK)
    assert words in window.wait().text
    assert window.scene.bookmark == f"room-{ROOM}"
    window.press("enter").wait()
    assert (board.sent[0]["token"] == board.token, "name" in board.sent[0]) == (False, False)


@pytest.mark.parametrize("watching", [True, False])
def test_a_touch_offers_no_shot_to_one_who_cannot_fire(window, watching):
    board = Switchboard(window)
    players = [board.friend("Ben", SONAR_ROOM), *([board.friend("Cleo")] if watching else [])]
    window.app.router.open_code(LINK)
    window.wait().press("enter").wait()
    for player in players:
        player.act("place", ships=BENS_FLEET)
    if not watching:
        window.press("enter")
    window.resize(320, 568).wait()
    window.tap(window.table.target.board.cell_area(Cell(2, 2)))
    assert window.message == ("You are watching." if watching else "It is the other player's turn.")
