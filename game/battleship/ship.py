"""A ship, and one side's fleet."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum

from game.battleship.grid import Cell
from game.checks import checked_name
from game.errors import BadInputError, IllegalMoveError
from game.language import _, later

MAX_HULL = 5
WATER = "~"


class Condition(StrEnum):
    """A ship's state, with its letter in the grid notation."""

    UNDAMAGED = "O"
    DAMAGED = "D"
    DESTROYED = "X"

    @classmethod
    def of(cls, hull: int, hits: int) -> "Condition":
        return cls.DESTROYED if hits == hull else cls.DAMAGED if hits else cls.UNDAMAGED


def checked_ship_name(text: str) -> str:
    return checked_name(text, 3, 15)


@dataclass(frozen=True, slots=True)
class Ship:
    """A ship on one cell, destroyed by `hull` hits."""

    name: str
    cell: Cell
    hull: int = 1
    hits: int = 0

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", checked_ship_name(self.name))
        object.__setattr__(self, "cell", Cell(*self.cell))
        if not 1 <= self.hull <= MAX_HULL:
            raise BadInputError(_("a hull's strength is from 1 to {most}", most=MAX_HULL))
        if not 0 <= self.hits <= self.hull:
            raise BadInputError(_("a hull of {hull} takes from 0 to {hull} hits", hull=self.hull))

    @property
    def condition(self) -> Condition:
        return Condition.of(self.hull, self.hits)

    def hit(self) -> "Ship":
        if self.condition is Condition.DESTROYED:
            raise IllegalMoveError(later("{ship} is already destroyed"), ship=self.name)
        return replace(self, hits=self.hits + 1)


class ShipList:
    """An immutable fleet in which no two ships share a cell."""

    def __init__(self, ships: Iterable[Ship] = ()) -> None:
        self._by_cell: dict[Cell, Ship] = {}
        for ship in ships:
            if other := self._by_cell.get(ship.cell):
                raise BadInputError(
                    _(
                        "two ships cannot share {cell}: {ship} is there",
                        cell=ship.cell,
                        ship=other.name,
                    )
                )
            self._by_cell[ship.cell] = ship

    @property
    def cells(self) -> tuple[Cell, ...]:
        return tuple(self._by_cell)

    def at(self, cell: Cell) -> Ship | None:
        return self._by_cell.get(cell)

    def __iter__(self) -> Iterator[Ship]:
        return iter(self._by_cell.values())

    def __len__(self) -> int:
        return len(self._by_cell)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ShipList) and self._by_cell == other._by_cell

    def __hash__(self) -> int:
        return hash(frozenset(self._by_cell))

    def __repr__(self) -> str:
        return f"ShipList({list(self)!r})"
