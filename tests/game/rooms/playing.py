"""Rooms, played with no server."""

import json

import pytest

from game.errors import MoveError
from game.rooms.kinds import empty_room, room_from
from game.rooms.race import COUNTDOWN_MS
from game.rooms.refusals import refusal
from game.rooms.replies import state_text
from game.rooms.requests import read_request
from game.rooms.room import Moment
from game.squall import new_game
from game.work import finish

SONAR = {"mode": "sonar", "size": 4, "ships": 2, "multiple_hits": False}
SQUALL = {"mode": "squall"}
SECRET = "a secret"
OPEN = {"type": "open", "protocol": 1, "token": "a" * 32, "name": "Ada", "game": SONAR}


class Table:
    """A room, with the clock and the presence that a server would supply."""

    def __init__(self, game=SONAR, names=("Ada", "Ben"), secret=SECRET):
        self.room = empty_room(read_request(json.dumps(OPEN | {"game": game})).setup, secret)
        for seat, name in enumerate(names):
            self.room.admit(f"holder {seat}", name)
        self.now_ms, self.present = 50_000, set(range(len(names)))

    @property
    def moment(self):
        return Moment(self.now_ms, self.present)

    def state(self, seat=0):
        return json.loads(state_text(self.room.state(seat, self.moment)))

    def shows(self, from_seat=0, /, **wanted):
        state = self.state(from_seat)
        assert {key: state[key] for key in wanted} == wanted
        return self

    def each(self, key):
        return [player[key] for player in self.state()["players"]]

    def send(self, sender, kind, /, **fields):
        text = json.dumps({"type": kind, "game": self.room.game} | fields)
        finish(self.room.act(sender, read_request(text), self.moment))
        return self

    def move(self, seat, *moves):
        for move in moves:
            self.send(seat, "move", at=self.state(seat)["at"], move=move)
        return self

    def refuses(self, sender, kind, /, **fields):
        """The cause."""
        before = self.room.to_text()
        with pytest.raises(MoveError) as raised:
            self.send(sender, kind, **fields)
        assert self.room.to_text() == before
        return refusal(raised.value)["cause"]

    def wait(self, ms):
        self.now_ms += ms
        self.room.advance(self.now_ms)
        return self

    def restart(self):
        self.room = finish(room_from(self.room.to_text()))
        return self

    def place(self, *fleets):
        for seat, ships in enumerate(fleets or (["0,0", "1,0"], ["3,3", "2,3"])):
            self.send(seat, "place", ships=ships)
        return self

    def fire(self, *shots):
        for shot in shots:
            self.move(self.state()["to_move"], shot)
        return self

    def race(self):
        return self.send(0, "start").wait(COUNTDOWN_MS)


def run_in(state):
    """The Squall that a client makes of a state."""
    game = new_game(state["code"].removeprefix("squall-"))
    for move in state["moves"]:
        game = game.play(move)[0]
    return game


def known_part(state, older):
    """Without the keys that have been added since the `older` state was sent."""
    pairs = zip(state["players"], older["players"], strict=True)
    players = [{key: player[key] for key in before} for player, before in pairs]
    return {key: state[key] for key in older} | {"players": players}
