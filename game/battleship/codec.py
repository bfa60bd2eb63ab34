"""How a battle is recorded: against the computer, and between two people."""

from game.battleship.game import Game
from game.battleship.grid import Cell, grid_of
from game.battleship.setup import Level, Mode, Settings, Setup, checked_ship_count, checked_size
from game.battleship.ship import Ship, ShipList
from game.battleship.waters import Waters
from game.checks import choice
from game.errors import BadInputError, located
from game.fields import Fields
from game.history import History
from game.language import _
from game.spec import Codec
from game.work import Work

_SHIPS_PER_SLICE = 50
_SHOTS_PER_SLICE = 1000
_FORMAT_2_NAMES = range(3, 11)


class BattleCodec(Codec[Game]):
    def read(self, fields: Fields, seed: str | None, moves: list[str]) -> Work[Game]:
        size = checked_size(fields.get("size", int))
        ours = yield from _fleet(fields, "player_ships", size)
        theirs = yield from _fleet(fields, "computer_ships", size)
        switches = fields.get("multiple_hits", bool), fields.get("visible", bool)
        mode, level = fields.get("mode", str), fields.get("level", str)
        setup = Setup(
            Settings(size, *switches, len(ours)), choice(Mode, mode), choice(Level, level)
        )
        with located("'player_ships'"):
            Waters.holding(ours, setup)
        replies = yield from _replies(fields, moves, size)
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
            "player_ships": fleet_fields(start.player.fleet),
            "computer_ships": fleet_fields(start.computer.fleet),
        }

    def random_results(self, history: History[Game]) -> dict[str, object]:
        later = history.state.replies[len(history.moves) // 2 :]
        return {"replies": [str(cell) for cell in later]} if later else {}


class DuelCodec(Codec[Game]):
    def claims(self, fields: Fields) -> bool:
        return "players" in fields

    def read(self, fields: Fields, seed: str | None, moves: list[str]) -> Work[Game]:
        size = checked_size(fields.get("size", int))
        if fields.length("players") != 2:
            raise BadInputError(_("'players' must list two"))
        names, fleets = [], []
        for number, data in enumerate(fields.list_of("players", dict), 1):
            with located(_("'players', player {number}", number=number)):
                names.append(Fields(data).get("name", str))
                fleets.append((yield from _fleet(Fields(data), "ships", size)))
        settings = Settings(size, fields.get("multiple_hits", bool), False, len(fleets[0]))
        setup = Setup(settings, choice(Mode, fields.get("mode", str)))
        with located("'players'"):
            return Game.between(setup, names, fleets, seed)

    def opening(self, start: Game) -> dict[str, object]:
        players = zip(start.names or (), start.seas, strict=True)
        return {
            "mode": start.setup.mode,
            "size": start.setup.settings.size,
            "multiple_hits": start.setup.settings.multiple_hits,
            "players": [{"name": name, "ships": fleet_fields(sea.fleet)} for name, sea in players],
        }

    def least_format(self, history: History[Game]) -> int:
        return 2 if all(len(name) in _FORMAT_2_NAMES for name in history.state.names or ()) else 3


def _fleet(fields: Fields, key: str, size: int) -> Work[ShipList]:
    count = fields.length(key)
    with located(f"'{key}'"):
        checked_ship_count(count, size)
    ships = []
    for number, data in enumerate(fields.list_of(key, dict), 1):
        with located(_("'{key}', ship {number}", key=key, number=number)):
            ship = Fields(data)
            cell = grid_of(size).checked(Cell(ship.get("x", int), ship.get("y", int)))
            ships.append(Ship(ship.get("name", str), cell, ship.get("hull", int)))
        if number % _SHIPS_PER_SLICE == 0:
            yield None
    with located(f"'{key}'"):
        return ShipList(ships)


def _replies(fields: Fields, moves: list[str], size: int) -> Work[list[Cell]]:
    """The computer's shots on record, which it makes again after an undo."""
    played = moves[1::2]
    replies: list[Cell] = []
    for text in played + (fields.list_of("replies", str) if "replies" in fields else []):
        try:
            replies.append(Cell.parse(text, size))
        except BadInputError:
            place = _("move {number}", number=2 * len(replies) + 2)
            with located(place if len(replies) < len(played) else "'replies'"):
                raise
        if len(replies) % _SHOTS_PER_SLICE == 0:
            yield None
    return replies


def fleet_fields(fleet: ShipList) -> list[dict[str, object]]:
    return [
        {"name": ship.name, "x": ship.cell.x, "y": ship.cell.y, "hull": ship.hull} for ship in fleet
    ]
