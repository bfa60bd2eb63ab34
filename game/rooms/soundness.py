"""Bounds on what a server sends, so that whatever passes can be drawn."""

import json
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from game.battleship.seat_view import SeatView
from game.battleship.setup import Setup, checked_seat_name
from game.battleship.ship import MAX_HULL
from game.checks import printable
from game.errors import BadInputError
from game.rooms.protocol import LONGEST_TEXT

LARGEST_NUMBER = 10**9


def require(condition: object) -> None:
    if not condition:
        raise BadInputError


def require_within(numbers: Iterable[object], most: int, least: int = 0) -> None:
    require(all(type(number) is int and least <= number <= most for number in numbers))


def checked_view(text: str, setup: Setup) -> SeatView:
    data: dict[str, Any] = json.loads(text)
    size, ships = setup.settings.size, setup.settings.ships
    cells, far = [shot["cell"] for shot in data["latest"]], 2 * size
    for sea in data["seas"]:
        *shape, _sonar, missed, struck, sunk, cleared = sea["masks"]
        require_within([*shape, sea["heard"]], LARGEST_NUMBER)
        require(shape == [size, ships] and len(struck) == MAX_HULL)
        require(len(sea["fleet"]) in (0, ships) and not sunk & ~struck[0])
        masks = [mask for ping in sea["pings"] for mask in ping[4:]]
        require_within([missed, *struck, sunk, cleared, *masks], (1 << size * size) - 1)
        require_within([struck[0].bit_count()], ships)
        require_within((ping[0] for ping in sea["pings"]), LARGEST_NUMBER)
        require_within((ping[3] for ping in sea["pings"]), far, 1)
        cells += [*sea["in_sight"], *(p[1:3] for p in sea["pings"]), *(s[1] for s in sea["fleet"])]
        require([ship[1] for ship in sea["fleet"]] == sea["in_sight"] or not sea["in_sight"])
    require_within((number for cell in cells for number in cell), size - 1)
    require_within([data["shots"]], LARGEST_NUMBER)
    require_within((shot["ping"] for shot in data["latest"] if shot["ping"] is not None), far, 1)
    require(
        all(printable(s["ship"] or "")[:LONGEST_TEXT] == (s["ship"] or "") for s in data["latest"])
    )
    view = SeatView.from_text(text)
    first, second = map(checked_seat_name, view.names or ())
    require(view.setup == setup and view.names == (first, second))
    require(view.seat is None or len(view.seas[view.seat].fleet) == ships)
    return replace(view, setup=setup)
