"""All that one seat may know of a battle: what a table shows, or a player elsewhere is sent."""

import json
from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from functools import lru_cache
from typing import Any, NamedTuple

from game.battleship.game import Game
from game.battleship.grid import Cell
from game.battleship.pings import PingLog
from game.battleship.position import Position, Shot
from game.battleship.setup import Seat, Settings, Setup
from game.battleship.ship import Ship, ShipList
from game.battleship.view import View
from game.battleship.waters import ShotResult
from game.history import History

_LATEST_SHOTS = 24
_UNKNOWN = ShipList()


class Side(StrEnum):
    """The seats, in their order, as a view's text calls them."""

    PLAYER = "player"
    COMPUTER = "computer"


_SIDES = tuple(Side)


class KnownSea(NamedTuple):
    under_fire: View
    """What the shots at it have shown."""
    in_sight: tuple[Cell, ...]
    """Where its ships lie, if the rules show that during play."""
    fleet: ShipList
    """With names and hulls. It is empty unless it is the seat's own, or the game is over."""

    @property
    def rows(self) -> list[str]:
        return self.under_fire.rows(sum(map(self.under_fire.grid.bit, self.in_sight)))


@dataclass(frozen=True, slots=True)
class SeatView(Position):
    setup: Setup
    names: tuple[str, str] | None
    seat: Seat | None
    """None for what both seats may know, as when they share a screen."""
    shots: int
    seas: tuple[KnownSea, KnownSea]
    """Each seat's own."""
    latest: tuple[Shot, ...]
    """Enough shots for a log, oldest first."""

    @property
    def event(self) -> Shot | None:
        return self.latest[-1] if self.latest else None

    def view_of(self, seat: Seat) -> View:
        return self.seas[seat.other].under_fire

    def to_text(self) -> str:
        return json.dumps(
            {
                "setup": _setup_fields(self.setup),
                "names": self.names,
                "seat": self.seat,
                "shots": self.shots,
                "seas": [_sea_fields(sea) for sea in self.seas],
                "latest": [_shot_fields(shot) for shot in self.latest],
            }
        )

    @classmethod
    def from_text(cls, text: str) -> "SeatView":
        data = json.loads(text)
        setup = Setup(**data["setup"] | {"settings": Settings(**data["setup"]["settings"])})
        first, second = map(_sea_from, data["seas"])
        return cls(
            setup,
            data["names"] and tuple(data["names"]),
            None if data["seat"] is None else Seat(data["seat"]),
            data["shots"],
            (first, second),
            tuple(map(_shot_from, data["latest"])),
        )


def seat_view(history: History[Game], position: int, seat: int | None) -> SeatView:
    game, over = history.states[position], history.state.status.over

    def known(owner: Seat) -> KnownSea:
        sea, own = game.seas[owner], owner == seat
        visible = own or (seat == Seat.FIRST and game.setup.settings.visible)
        fleet = sea.fleet if own or over else _UNKNOWN
        return KnownSea(sea.view, sea.fleet.cells if visible else (), fleet)

    def told(shot: Shot) -> Shot:
        """A ship's name is learned only by sinking it."""
        secret = shot.result is ShotResult.HIT and shot.seat.other != seat
        return replace(shot, ship=None) if secret else shot

    moves = history.events[max(0, position - _LATEST_SHOTS) : position]
    return SeatView(
        game.setup,
        game.names,
        None if seat is None else Seat(seat),
        game.shots,
        (known(Seat.FIRST), known(Seat.SECOND)),
        tuple(told(shot) for shot, *_ending in moves if isinstance(shot, Shot)),
    )


@lru_cache(maxsize=64)
def _setup_fields(setup: Setup) -> dict[str, object]:
    """Kept, since `asdict` copies deeply and a server writes a view for every seat and move."""
    return asdict(setup)


def _shot_fields(shot: Shot) -> dict[str, object]:
    return {
        "by": _SIDES[shot.seat],
        "cell": shot.cell,
        "result": shot.result,
        "ship": shot.ship,
        "ping": shot.ping,
    }


def _shot_from(data: dict[str, Any]) -> Shot:
    seat, cell = Seat(_SIDES.index(data["by"])), Cell(*data["cell"])
    return Shot(seat, cell, ShotResult(data["result"]), data["ship"], data["ping"])


def _sea_fields(sea: KnownSea) -> dict[str, object]:
    view = sea.under_fire
    masks = [view.size, view.ships, view.sonar, view.missed, view.struck, view.sunk, view.cleared]
    return {
        "masks": masks,
        "pings": view.log.entries(),
        "heard": view.log.heard,
        "in_sight": sea.in_sight,
        "fleet": [[ship.name, ship.cell, ship.hull] for ship in sea.fleet],
    }


def _sea_from(data: dict[str, Any]) -> KnownSea:
    size, ships, sonar, missed, struck, sunk, cleared = data["masks"]
    log = PingLog.of(size, data["pings"], data["heard"])
    return KnownSea(
        View(size, ships, sonar, log, missed, tuple(struck), sunk, cleared),
        tuple(Cell(*cell) for cell in data["in_sight"]),
        ShipList(Ship(*ship) for ship in data["fleet"]),
    )
