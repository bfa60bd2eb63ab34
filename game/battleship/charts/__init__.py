"""Charts: a logic puzzle in which pings and counts fix a hidden fleet."""

from game.battleship.charts.clues import Buoy, Chart, Echo, Line
from game.battleship.charts.dealer import new_game
from game.battleship.charts.game import Game
from game.battleship.charts.ladder import puzzle
from game.battleship.charts.marks import Mark, Move, Trial

__all__ = ["Buoy", "Chart", "Echo", "Game", "Line", "Mark", "Move", "Trial", "new_game", "puzzle"]
