from hashlib import sha256

from game.rooms.protocol import PROTOCOL, new_token


def look(server, room, token):
    return server.client(room).ask("look", protocol=PROTOCOL, token=token)


def test_a_look_shows_ones_own_seat_and_tells_nobody(server):
    ada, ben = server.duel()
    ben.close()
    ada.until(lambda state: not state["players"][1]["present"])
    state = look(server, ben.room, ben.token)
    assert (state["seat"], state["fleet"], ada.unread()) == (1, ben.state["fleet"], [])


def test_a_stranger_who_looks_takes_no_seat_and_sees_no_fleet(server):
    (ada,) = server.room(names=["Ada"])
    state = look(server, ada.room, new_token())
    assert (state["seat"], state["fleet"], len(state["players"])) == (None, None, 1)
    assert server.client(ada.room).join()["seat"] == 1


def test_a_look_at_no_room_is_refused_and_allows_no_move(server):
    assert look(server, None, new_token())["cause"] == "no-room"
    ada, _ben = server.duel()
    looker = server.client(ada.room)
    looker.ask("look", protocol=PROTOCOL, token=ada.token)
    assert looker.ask("move", at=0, move="3,3")["cause"] == "bad-message"


def glance(server, room, token):
    """With a key that is made as the manual says."""
    key = sha256(f"glance {sha256(token.encode()).hexdigest()}".encode()).hexdigest()
    return server.client(room).ask("glance", protocol=PROTOCOL, key=key)


def test_a_glance_tells_whose_turn_it_is_and_wrong_ones_meet_no_limit(server_with):
    server = server_with(wrong_rooms_per_minute=1)
    ada, ben = server.duel()
    wrong = [glance(server, room, new_token()) for room in (None, None, ada.room)]
    assert (wrong, wrong[0]["cause"]) == ([wrong[0]] * 3, "no-room")
    assert [glance(server, ada.room, each.token)["my_turn"] for each in (ada, ben)] == [True, False]
    assert server.client(ada.room).join()["type"] == "state"


def test_a_room_that_all_have_left_is_gone_and_its_place_is_free(server_with):
    server = server_with(rooms=1, rooms_per_address=1)
    (ada,) = server.room(names=["Ada"])
    assert ada.act("leave")["cause"] == "no-room"
    ada.close()
    assert glance(server, ada.room, ada.token)["cause"] == "no-room"
    assert server.client().open()["seat"] == 0
