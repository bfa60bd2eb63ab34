"""What a room is for, as the `game` object of `open` says it."""

from dataclasses import dataclass
from typing import TypeAlias

from game.battleship.setup import Mode, Settings, Setup
from game.checks import not_among
from game.fields import Fields
from game.rooms.protocol import MAX_SHIPS, MAX_SIZE, RACE
from game.rooms.refusals import BadMessageError


@dataclass(frozen=True, slots=True)
class RaceSetup:
    """A race has nothing to choose."""

    mode = RACE


RoomSetup: TypeAlias = Setup | RaceSetup

_MODES = (*Mode, RACE)


def read_setup(fields: Fields) -> RoomSetup:
    mode = fields.get("mode", str)
    if mode not in _MODES:
        raise not_among("mode", _MODES, mode)
    if mode == RACE:
        return RaceSetup()
    size, ships = fields.get("size", int), fields.get("ships", int)
    if size > MAX_SIZE or ships > MAX_SHIPS:
        raise BadMessageError(f"'size' is at most {MAX_SIZE}, and 'ships' at most {MAX_SHIPS}")
    return Setup(Settings(size, fields.get("multiple_hits", bool), False, ships), Mode(mode))


def setup_fields(setup: RoomSetup) -> dict[str, object]:
    if isinstance(setup, RaceSetup):
        return {"mode": RACE}
    settings = setup.settings
    return {
        "mode": setup.mode,
        "size": settings.size,
        "ships": settings.ships,
        "multiple_hits": settings.multiple_hits,
    }
