"""Battleship: one-cell ships with hidden hull strength, for one player or two."""

from game.battleship.aiming.chances import Chances, ship_chances
from game.battleship.aiming.opponents import choose_shot, computer_shot
from game.battleship.fleet import CoordinateGenerator
from game.battleship.game import Game
from game.battleship.grid import Cell
from game.battleship.pings import Ping
from game.battleship.position import Shot
from game.battleship.seat_view import Side
from game.battleship.setup import Level, Mode, Seat, Settings, Setup
from game.battleship.ship import Condition, Ship, ShipList
from game.battleship.view import View
from game.battleship.waters import ShotResult

__all__ = [
    "Cell",
    "Chances",
    "Condition",
    "CoordinateGenerator",
    "Game",
    "Level",
    "Mode",
    "Ping",
    "Seat",
    "Settings",
    "Setup",
    "Ship",
    "ShipList",
    "Shot",
    "ShotResult",
    "Side",
    "View",
    "choose_shot",
    "computer_shot",
    "ship_chances",
]
