"""One fleet under fire."""

from dataclasses import dataclass, replace
from enum import StrEnum

from game.battleship.grid import Cell, grid_of
from game.battleship.pings import Ping, PingLog
from game.battleship.setup import Mode, Setup
from game.battleship.ship import Condition, Ship, ShipList
from game.battleship.view import View
from game.errors import BadInputError
from game.language import _


class ShotResult(StrEnum):
    MISS = "miss"
    HIT = "hit"
    DESTROYED = "destroyed"
    WRECK = "wreck"


@dataclass(frozen=True, slots=True)
class Waters:
    """The fleet as it was placed, and the attacker's view, which holds all the damage.

    The fleet is shared by every state of a game, so a shot costs the same at any fleet size.
    """

    fleet: ShipList
    occupied: int
    view: View

    @classmethod
    def holding(cls, fleet: ShipList, setup: Setup) -> "Waters":
        settings, grid = setup.settings, grid_of(setup.settings.size)
        if len(fleet) != settings.ships:
            raise BadInputError(
                _(
                    "a fleet of {needed} is needed, not {count}",
                    needed=settings.ships,
                    count=len(fleet),
                )
            )
        if any(ship.hits for ship in fleet):
            raise BadInputError(_("ships start undamaged"))
        if not settings.multiple_hits and any(ship.hull > 1 for ship in fleet):
            raise BadInputError(_("with multiple hits off, every hull is 1"))
        occupied = sum(grid.bit(grid.checked(ship.cell)) for ship in fleet)
        view = View(
            settings.size, len(fleet), setup.mode is Mode.SONAR, PingLog.empty(settings.size)
        )
        return cls(fleet, occupied, view)

    @property
    def ships(self) -> tuple[Ship, ...]:
        return tuple(filter(None, (self.ship_at(ship.cell) for ship in self.fleet)))

    def ship_at(self, cell: Cell) -> Ship | None:
        """The ship on `cell`, with the hits that it has taken."""
        ship = self.fleet.at(cell)
        hits = self.view.hits_at(cell) if ship else 0
        return replace(ship, hits=hits) if ship and hits else ship

    def rows(self, *, visible: bool = True) -> list[str]:
        """The grid in the ~ O D X notation; undamaged ships show only if `visible`."""
        return self.view.rows(self.occupied if visible else 0)

    def fire(self, cell: Cell) -> tuple["Waters", ShotResult, int | None]:
        """The waters after a shot, its result, and its ping."""
        ship = self.ship_at(cell)
        if ship is None:
            earlier = self.view.ping_at(cell)
            if earlier and not earlier.explained:  # its ship is still the nearest
                return self, ShotResult.MISS, earlier.distance
            ping, inside = self._sound(cell)
            view = self.view.after_miss(cell, ping, inside)
            return self._seen_as(view), ShotResult.MISS, ping.distance if ping else None
        if ship.condition is Condition.DESTROYED:
            return self, ShotResult.WRECK, None
        destroyed = ship.hit().condition is Condition.DESTROYED
        view = self.view.after_hit(cell, destroyed=destroyed)
        return self._seen_as(view), ShotResult.DESTROYED if destroyed else ShotResult.HIT, None

    def _seen_as(self, view: View) -> "Waters":
        return self if view is self.view else Waters(self.fleet, self.occupied, view)

    def _sound(self, cell: Cell) -> tuple[Ping | None, int]:
        """The ping from `cell`, and the cells inside its ring."""
        hidden = self.occupied & ~self.view.found
        if self.view.sonar and hidden:
            inside = 0
            for distance, disc in enumerate(self.view.grid.discs(cell)):
                if disc & hidden:
                    return Ping(cell, distance, disc & ~inside), inside
                inside = disc
        return None, 0
