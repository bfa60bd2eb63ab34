"""How a game of Battleship is recorded and filed."""

from game.battleship.game import Game
from game.battleship.grid import Cell, grid_of
from game.battleship.messages import setup_label
from game.battleship.setup import Level, Mode, Settings, Setup, checked_size
from game.battleship.ship import Ship, ShipList
from game.battleship.waters import Waters
from game.checks import choice
from game.errors import located
from game.history import History
from game.storage.codec import Figures, Heading
from game.storage.fields import Fields


class CodecBattleship:
    name = "battleship"
    outcome_file = "gameoutcome.txt"

    def start(self, fields: Fields, seed: str | None, moves: list[str]) -> Game:
        size = checked_size(fields.get("size", int))
        ours, theirs = _fleet(fields, "player_ships", size), _fleet(fields, "computer_ships", size)
        switches = fields.get("multiple_hits", bool), fields.get("visible", bool)
        with located("'player_ships'"):
            settings = Settings(size, *switches, ships=len(ours))
        mode, level = fields.get("mode", str), fields.get("level", str)
        setup = Setup(settings, choice(Mode, mode), choice(Level, level))
        with located("'player_ships'"):
            Waters.holding(ours, setup)
        replies = []
        for index in range(1, len(moves), 2):
            with located(f"move {index + 1}"):
                replies.append(Cell.parse(moves[index], size))
        later = fields.list_of("replies", str) if "replies" in fields else []
        with located("'replies'"):
            replies += [Cell.parse(text, size) for text in later]
        with located("'computer_ships'"):
            return Game.start(setup, seed, ours, theirs, replies)

    def opening(self, start: Game) -> dict[str, object]:
        settings = start.setup.settings
        return {
            "mode": start.setup.mode,
            "level": start.setup.level,
            "size": settings.size,
            "multiple_hits": settings.multiple_hits,
            "visible": settings.visible,
            "player_ships": [_ship_fields(ship) for ship in start.player.fleet],
            "computer_ships": [_ship_fields(ship) for ship in start.computer.fleet],
        }

    def rolled(self, history: History[Game]) -> dict[str, object]:
        later = history.state.replies[len(history.moves) // 2 :]
        return {"replies": [str(cell) for cell in later]} if later else {}

    def heading(self, start: Game) -> Heading:
        return Heading(self.name, start.setup.mode, setup_label(start.setup))

    def figures(self, history: History[Game]) -> Figures:
        game = history.state
        return Figures(game.player_score, game.player_shots, game.computer.view.hits)

    def starts_helped(self, start: Game) -> bool:
        return start.setup.settings.visible


def _fleet(fields: Fields, key: str, size: int) -> ShipList:
    ships = []
    for number, data in enumerate(fields.list_of(key, dict), 1):
        with located(f"'{key}', ship {number}"):
            ship = Fields(data)
            cell = grid_of(size).checked(Cell(ship.get("x", int), ship.get("y", int)))
            ships.append(Ship(ship.get("name", str), cell, ship.get("hull", int)))
    with located(f"'{key}'"):
        return ShipList(ships)


def _ship_fields(ship: Ship) -> dict[str, object]:
    return {"name": ship.name, "x": ship.cell.x, "y": ship.cell.y, "hull": ship.hull}
