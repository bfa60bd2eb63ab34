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
