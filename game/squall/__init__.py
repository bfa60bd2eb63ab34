"""Squall: as many small puzzles as you can in three minutes."""

from game.squall.game import Game, new_game

__all__ = ["Game", "new_game"]
