"""256: park tiles in two small buffers and merge twins until the total reaches a target."""

from game.twofiftysix.buffer import Buffer
from game.twofiftysix.dealer import deal, new_game
from game.twofiftysix.game import Game
from game.twofiftysix.moves import Merged, Move, Side, Split
from game.twofiftysix.odds import win_chance
from game.twofiftysix.setup import Mode, Multiple, Setup
from game.twofiftysix.solver import solve

__all__ = [
    "Buffer",
    "Game",
    "Merged",
    "Mode",
    "Move",
    "Multiple",
    "Setup",
    "Side",
    "Split",
    "deal",
    "new_game",
    "solve",
    "win_chance",
]
