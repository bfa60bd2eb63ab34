"""What a room is for, as the `game` object of `open` says it."""

from typing import TypeAlias

from game.battleship.setup import Mode, Settings, Setup
from game.checks import not_among
from game.fields import Fields
from game.rooms.protocol import MAX_SHIPS, MAX_SIZE, RACE
from game.rooms.refusals import BadMessageError

RoomSetup: TypeAlias = Setup | None
"""A duel's, or None for a race, which has nothing to choose."""

_MODES = (*Mode, RACE)


def read_setup(fields: Fields) -> RoomSetup:
    mode = fields.get("mode", str)
    if mode not in _MODES:
        raise not_among("mode", _MODES, mode)
    if mode == RACE:
        return None
    size, ships = fields.get("size", int), fields.get("ships", int)
    if size > MAX_SIZE or ships > MAX_SHIPS:
        raise BadMessageError(f"'size' is at most {MAX_SIZE}, and 'ships' at most {MAX_SHIPS}")
    return Setup(Settings(size, fields.get("multiple_hits", bool), False, ships), Mode(mode))


def setup_fields(setup: RoomSetup) -> dict[str, object]:
    if setup is None:
        return {"mode": RACE}
    settings = setup.settings
    return {
        "mode": setup.mode,
        "size": settings.size,
        "ships": settings.ships,
        "multiple_hits": settings.multiple_hits,
    }
