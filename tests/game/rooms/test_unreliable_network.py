"""Messages are dropped, doubled, late and out of turn, and a restart may come between any two."""

import json
from collections import Counter
from random import Random

import pytest

from game.errors import MoveError
from game.squall import puzzles
from game.storage.records import parse_record
from tests.game.rooms.playing import SONAR, SQUALL, Table, run_in

CELLS = [f"{x},{y}" for x in range(3) for y in range(3)]
STEPS = 400


def duellist(state, random):
    kinds = {
        "placing": ["place"],
        "playing": ["move"] * 30 + ["resign"],
        "over": ["rematch"],
    }[state["phase"]]
    return random.choice(kinds), {"ships": random.sample(CELLS, 2), "move": random.choice(CELLS)}


def racer(state, random):
    if state["phase"] != "playing" or not state["code"]:
        return "start", {"ships": [], "move": "skip"}
    moves = [*puzzles.answer(run_in(state).puzzle)[:1] * 6, "skip", "SL", "ship 1,1"]
    return random.choice(["move"] * 30 + ["resign"]), {"ships": [], "move": random.choice(moves)}


class TwinRooms:
    """Two rooms get the same messages, but only one is ever restarted."""

    def __init__(self, game, names, player, seed):
        self.steady, self.restarted = (Table(game, names, str(seed)) for _room in range(2))
        self.player, self.random = player, Random(seed)
        self.seats = [*range(len(names)), None]
        self.is_race = game == SQUALL
        self.in_flight = []
        self.confirmed = {}
        """The moves that were accepted, by game and, in a race, by seat."""
        self.winners = {}
        self.causes = Counter()

    def step(self):
        self.write()
        while self.in_flight and self.random.random() < 0.6:
            if self.random.random() < 0.3:
                self.restarted.restart()
            late = self.random.random() < 0.2
            self.deliver(*self.in_flight.pop(0 if late else -1))
            self.check()
        pause = self.random.choice([0, 10, 1000, 9000])
        self.steady.wait(pause)
        self.restarted.wait(pause)
        self.check()

    def write(self):
        seat = self.random.choice(self.seats)
        state = self.steady.state(seat)
        kind, fields = self.player(state, self.random)
        if self.random.random() < 0.05:
            kind = self.random.choice(["move", "place", "start", "rematch"])
        message = seat, kind, fields | {"game": state["game"], "at": state["at"]}
        self.in_flight += [message] * self.random.choice([0, 1, 1, 1, 2])

    def deliver(self, seat, kind, fields):
        before, saved = self.steady.state(seat), self.steady.room.to_text()
        try:
            self.steady.send(seat, kind, **fields)
        except MoveError as error:
            self.causes[error.cause] += 1
            assert self.steady.room.to_text() == saved
            self.restarted.refuses(seat, kind, **fields)
            return
        self.restarted.send(seat, kind, **fields)
        assert seat is not None
        assert fields["game"] == before["game"]
        if kind == "move":
            line = self.line_of(before)
            assert fields["at"] == len(line)
            assert self.is_race or seat == (before["first"] + len(line)) % 2
            line.append(fields["move"])

    def line_of(self, state):
        return self.confirmed.setdefault((state["game"], self.is_race and state["seat"]), [])

    def check(self):
        for seat in self.seats:
            state = self.steady.state(seat)
            assert self.restarted.state(seat) == state
            untimed = [move.split(" ", 1)[-1] for move in state["moves"]]
            assert [move for move in untimed if move != "end"] == self.line_of(state)
        if state["phase"] == "over":
            assert self.winners.setdefault(state["game"], state["winner"]) == state["winner"]
        if state.get("record"):
            assert parse_record(json.dumps(state["record"])).history.moves == state["moves"]
        wins = Counter(self.winners.values())
        assert self.steady.each("wins") == [wins[seat] for seat in self.seats[:-1]]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("game", "names", "player"),
    [
        (SONAR | {"size": 3, "multiple_hits": True}, ["Ada", "Ben"], duellist),
        (SONAR | {"size": 3, "mode": "classic"}, ["Ada", "Ada"], duellist),
        (SQUALL, ["Ada", "Ben", "Cy"], racer),
    ],
    ids=["sonar", "classic", "race"],
)
def test_each_accepted_move_is_made_once_and_no_other(game, names, player, seed):
    trial = TwinRooms(game, names, player, seed)
    for _step in range(STEPS):
        trial.step()
    assert len(trial.winners) > 1
    assert {"stale", "illegal"} <= trial.causes.keys()
