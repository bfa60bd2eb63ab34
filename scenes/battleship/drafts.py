"""Fleets that are being placed, spelled out as a bookmark, since no game holds them yet."""

import json
from base64 import b64decode, b64encode
from collections.abc import Sequence
from typing import NamedTuple

from game.battleship import Cell, Level, Mode, Seat, Settings, Setup
from game.battleship.fleet import Shipyard
from game.checks import checked_seed, choice
from game.fields import Fields

_PREFIX = "fleet-"


class Draft(NamedTuple):
    yards: Sequence[Shipyard]
    """One for each person who places."""
    players: Sequence[str] = ()
    """Their names, if there are two."""
    done: int = 0
    """How many of them have finished."""
    replaces: str = ""
    """The bookmark of a game that gives way to this one."""

    def bookmark(self) -> str:
        setup, seed = self.yards[0].setup, self.yards[0].seed
        settings = setup.settings
        yards = [
            {
                "names": yard.names,
                "cells": [str(yard.cells.get(ship, "")) for ship in range(settings.ships)],
            }
            for yard in self.yards
        ]
        text = json.dumps(
            self._asdict()
            | {"yards": yards, "seed": seed, "mode": setup.mode, "level": setup.level}
            | {"size": settings.size, "hulls": settings.multiple_hits, "visible": settings.visible}
        )
        return _PREFIX + b64encode(text.encode()).decode()  # or a ship's name could pass for a link


def read_draft(bookmark: str) -> Draft:
    fields = Fields(json.loads(b64decode(bookmark.removeprefix(_PREFIX))))
    yards = zip(Seat, map(Fields, fields.list_of("yards", dict)), strict=False)
    return Draft(
        [_read_yard(fields, seat, yard) for seat, yard in yards],
        fields.list_of("players", str),
        fields.get("done", int),
        fields.get("replaces", str),
    )


def _read_yard(draft: Fields, seat: Seat, ships: Fields) -> Shipyard:
    size, names = draft.get("size", int), ships.list_of("names", str)
    setup = Setup(
        Settings(size, draft.get("hulls", bool), draft.get("visible", bool), len(names)),
        choice(Mode, draft.get("mode", str)),
        choice(Level, draft.get("level", str)),
    )
    yard = Shipyard(setup, checked_seed(draft.get("seed", str)), seat)
    for ship, (name, cell) in enumerate(zip(names, ships.list_of("cells", str), strict=True)):
        yard.rename(ship, name)
        if cell:
            yard.place(ship, Cell.parse(cell, size))
    return yard
