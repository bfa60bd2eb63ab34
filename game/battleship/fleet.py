"""Random fleets, and a fleet that is being placed."""

from game.battleship.grid import Cell, grid_of
from game.battleship.setup import Mode, Seat, Settings, Setup
from game.battleship.ship import MAX_HULL, Ship, ShipList, checked_ship_name
from game.errors import BadInputError
from game.language import _
from game.rng import RNG

_NAMES = (
    "Otter", "Heron", "Marlin", "Puffin", "Narwhal", "Osprey", "Walrus", "Petrel",
    "Dolphin", "Gannet", "Orca", "Curlew", "Manta", "Tern", "Beluga", "Albatross",
)  # fmt: skip


class CoordinateGenerator:
    """Draws a fleet's distinct cells and its hulls."""

    def __init__(self, settings: Settings, rng: RNG) -> None:
        self._settings = settings
        self._rng = rng

    def cells(self) -> list[Cell]:
        # A partial shuffle never retries, so a full grid is as quick as any other.
        cells = list(grid_of(self._settings.size).cells)
        for index in range(self._settings.ships):
            other = self._rng.between(index, len(cells) - 1)
            cells[index], cells[other] = cells[other], cells[index]
        return cells[: self._settings.ships]

    def hulls(self) -> list[int]:
        strongest = MAX_HULL if self._settings.multiple_hits else 1
        return [self._rng.between(1, strongest) for _ship in range(self._settings.ships)]


def suggested_name(index: int) -> str:
    lap, place = divmod(index, len(_NAMES))
    return f"{_NAMES[place]} {lap + 1}" if lap else _NAMES[place]


def computer_fleet(setup: Setup, seed: str, player_hulls: list[int]) -> ShipList:
    generator = CoordinateGenerator(setup.settings, RNG(seed, "computer fleet"))
    cells = generator.cells()
    hulls = player_hulls if setup.mode is Mode.SONAR else generator.hulls()
    return ShipList(Ship(f"Ship {i + 1}", cell, hulls[i]) for i, cell in enumerate(cells))


class Shipyard:
    """A person's fleet while it is being named and placed. Ships are known by their index.

    The seed gives both seats the same hulls.
    """

    def __init__(self, setup: Setup, seed: str, seat: Seat = Seat.FIRST) -> None:
        self.setup = setup
        self.seat = seat
        self.seed = seed
        self.hulls = CoordinateGenerator(setup.settings, RNG(seed, "player hulls")).hulls()
        self.names = [suggested_name(index) for index in range(len(self.hulls))]
        self.cells: dict[int, Cell] = {}
        self.occupants: dict[Cell, int] = {}
        self._scatterings = 0

    @property
    def next_unplaced(self) -> int | None:
        if len(self.cells) == len(self.names):
            return None
        return next(index for index in range(len(self.names)) if index not in self.cells)

    def rename(self, index: int, name: str) -> None:
        self.names[index] = checked_ship_name(name)

    def place(self, index: int, cell: Cell) -> None:
        """Put a ship on a free cell, or move it there."""
        grid_of(self.setup.settings.size).checked(cell)
        occupant = self.occupants.get(cell, index)
        if occupant != index:
            raise BadInputError(
                _("{ship} is already at {cell}", ship=self.names[occupant], cell=cell)
            )
        if index in self.cells:
            del self.occupants[self.cells[index]]
        self.cells[index], self.occupants[cell] = cell, index

    def scatter(self) -> None:
        """Place the whole fleet at random; each call gives another arrangement."""
        purpose = "player cells" if self.seat is Seat.FIRST else "second player cells"
        rng = RNG(self.seed, purpose, self._scatterings)
        self._scatterings += 1
        self._arrange(CoordinateGenerator(self.setup.settings, rng).cells())

    def copy(self, fleet: ShipList) -> None:
        """Take the names and cells of another fleet of the same size."""
        self.names = [ship.name for ship in fleet]
        self._arrange([ship.cell for ship in fleet])
        self._scatterings += 1  # the seed's first arrangement may be this very one

    def _arrange(self, cells: list[Cell]) -> None:
        self.cells = dict(enumerate(cells))
        self.occupants = {cell: index for index, cell in self.cells.items()}

    def fleet(self) -> ShipList:
        """The ships placed so far."""
        return ShipList(
            Ship(self.names[index], cell, self.hulls[index])
            for index, cell in sorted(self.cells.items())
        )
