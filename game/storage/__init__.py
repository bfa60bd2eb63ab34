"""Records, saves, statistics and outcome files: the engine's only I/O. It imports no game.

The public names are those in `game.storage.records`.
"""

__all__: list[str] = []
