"""Makes the kind of room that a set-up, or a saved text, calls for."""

import json

from game.fields import Fields
from game.rooms.duel import Duel
from game.rooms.race import Race
from game.rooms.room import Room
from game.rooms.setups import RaceSetup, RoomSetup, read_setup
from game.work import Work


def empty_room(setup: RoomSetup, secret: str) -> Room:
    return Race(secret) if isinstance(setup, RaceSetup) else Duel(setup, secret)


def room_from(text: str) -> Work[Room]:
    """The room whose `to_text` this is."""
    saved = json.loads(text)
    room = empty_room(read_setup(Fields(saved["setup"])), saved["secret"])
    yield from room.restore(saved)
    return room
