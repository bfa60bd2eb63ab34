"""A room's guests: what a glance is told, and a room that all have left."""

import json

import pytest

from game.rooms.gathering import Gathering
from game.rooms.keys import glance_key
from game.rooms.refusals import NoRoomError, StorageError
from game.rooms.requests import Free, Leave
from game.work import finish
from tests.game.rooms.playing import Table


class Listener:
    def __init__(self, holder):
        self.holder, self.name, self.heard = holder, "Cy", []

    def send(self, text):
        self.heard.append(json.loads(text))


def gathered(table, *holders, keep=lambda room, text: iter(())):
    gathering = Gathering(table.room, lambda: table.now_ms, keep, most_watchers=5)
    guests = [Listener(holder) for holder in holders]
    for guest in guests:
        finish(gathering.enter(guest))
    return gathering, guests


def test_a_glance_learns_whose_turn_it_is_and_nothing_of_the_game():
    gathering, _guests = gathered(Table().place().fire("3,3"))
    assert json.loads(gathering.outlook_for(glance_key("holder 1"))) == {
        "type": "outlook",
        "game": 1,
        "rivals": ["Ada"],
        "my_turn": True,
        "over": False,
        "winner": None,
        "asked": False,
        "offered": False,
    }
    with pytest.raises(NoRoomError):
        gathering.outlook_for(glance_key("a stranger"))


def test_a_room_that_all_have_left_is_no_room():
    gathering, (ada, ben, watcher) = gathered(Table().place(), "holder 0", "holder 1", "another")
    for player in (ada, ben):
        finish(gathering.act(player, Leave(1), 0))
    assert watcher.heard[-1]["cause"] == "no-room"
    for work in (gathering.enter(Listener("holder 0")), gathering.act(ada, Leave(1), 0)):
        with pytest.raises(NoRoomError):
            finish(work)


def test_a_removal_that_cannot_be_kept_is_undone_and_told_to_nobody():
    def keep(room, text):
        yield
        raise StorageError

    gathering, (ada, ben) = gathered(Table(), "holder 0", "holder 1", keep=keep)
    with pytest.raises(StorageError):
        finish(gathering.act(ada, Free(1, 1), 0))
    assert (gathering.room.seat_of("holder 1"), len(ben.heard)) == (1, 1)
