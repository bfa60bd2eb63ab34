"""Who sits where, and who is told what, over real sockets."""

import json

from game.rooms.protocol import new_token
from game.rooms.race import COUNTDOWN_MS
from tests.support.server import FLEETS, SONAR, SQUALL


def present(state):
    return [player["present"] for player in state["players"]]


def test_a_duel_to_its_end_and_a_rematch_before_a_watcher(server):
    ada, ben = server.duel()
    watcher = server.client(ada.room)
    assert (watcher.join("Cy")["seat"], ada.unread()) == (None, [])
    for player, shot in ((ada, "7,7"), (ben, "3,3"), (ada, "6,7")):
        player.move(shot)
    assert [state["at"] for state in watcher.unread()] == [1, 2, 3]
    assert ben.until(phase="over")["record"] == watcher.state["record"] is not None
    ada.act("rematch")
    ben.act("rematch")
    assert watcher.until(game=2)["first"] == 1


def test_open_is_a_join_for_its_own_token_and_refused_for_another(server):
    (ada,) = server.room(names=["Ada"])
    assert (
        ada.open() == ada.join() == server.client(ada.room, ada.token.upper()).open("Eve", SQUALL)
    )
    assert server.client(ada.room).open()["cause"] == "room-taken"
    assert server.client().join()["cause"] == "no-room"
    assert ada.unread() == []


def test_a_wrong_token_only_watches_even_while_the_player_is_away(server):
    ada, ben = server.duel()
    ada.close()
    ben.until(lambda state: present(state) == [False, True])
    stranger = server.client(ada.room)
    assert (stranger.join("Ada")["seat"], stranger.state["fleet"]) == (None, None)
    assert stranger.move("7,7")["cause"] == stranger.act("resign")["cause"] == "illegal"
    assert stranger.ask("join", protocol=1, token=new_token(), name="A")["cause"] == "bad-message"
    assert ben.unread() == []
    assert server.again(ada).state["seat"] == 0
    ben.until(lambda state: present(state) == [True, True], at=0)


def test_a_seat_may_have_two_sockets_and_a_move_from_both_is_made_once(server):
    ada, ben = server.duel()
    second = server.again(ada)
    ada.move("3,3")
    assert second.ask("move", at=0, move="3,3")["cause"] == "stale"
    ada.close()
    assert present(ben.move("3,3")) == [True, True]


def test_a_freed_seat_goes_to_whoever_was_watching(server):
    ada, by_mistake = server.room()
    friend = server.client(ada.room)
    friend.join("Cy")
    by_mistake.close()
    ada.until(lambda state: present(state) == [True, False])
    assert ada.act("free", seat=1)["players"][1]["name"] == "Cy"
    friend.until(seat=1, phase="placing")
    assert server.again(by_mistake).state["seat"] is None


def test_duels_that_differ_in_a_hidden_ship_send_the_same_until_a_shot_tells(server):
    def heard(fleet):
        ada, ben, watcher = server.room(SONAR, ["Ada", "Ben", "Cy"])
        listeners, said = (ada, watcher), []
        ben.act("place", ships=fleet)
        ada.send("place", ships=FLEETS[0])
        said.append([each.unread() for each in listeners])
        for at, shot in enumerate(["6,6", "4,4", "7,7", "0,0", "3,3"]):
            if at % 2:
                ben.move(shot)
            else:
                ada.send("move", at=at, move=shot)
            said.append([each.unread() for each in listeners])
        return said

    one, other = heard(["7,7", "0,5"]), heard(["7,7", "7,0"])
    assert one[:-1] == other[:-1]
    assert one[-1] != other[-1]


def test_a_race_of_three_begins_by_itself_after_the_countdown(server, monkeypatch):
    monkeypatch.setattr("game.rooms.race.COUNTDOWN_MS", COUNTDOWN_MS // 10)
    racers = server.room(SQUALL, ["Ada", "Ben", "Cy"])
    racers[0].send("start")
    assert racers[2].until(phase="playing")["code"] is None
    assert len({racer.until(starts_in_ms=0)["code"] for racer in racers}) == 1
    for racer in racers[:2]:
        racer.move("skip")
    for racer in racers:
        racer.act("resign")
    assert racers[0].until(phase="over")["winner"] == 2


def test_no_token_is_relayed_logged_or_stored_and_a_name_stays_text(program):
    ada, ben = program.room(names=["%s{0}\n\x1b[2J<b>", "Ben"])
    told = json.dumps([ada.unread(), ben.state])
    program.kill()
    kept = b"".join(path.read_bytes() for path in program.folder.iterdir()).decode("latin-1")
    for token in (ada.token, ben.token):
        assert token not in told + kept + program.log
    assert ada.room in kept
    assert "'%s{0} [2J<b>' opened" in program.log.splitlines()[0]
