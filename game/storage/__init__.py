"""Records, saves, statistics and outcome files: the engine's only I/O.

This file imports nothing, so that the menu can read the saves without loading a game.
The public names are those in `game.storage.records`.
"""

__all__: list[str] = []
