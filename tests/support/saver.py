"""A process that saves as fast as it can, for the tests that kill it or run two."""

from pathlib import Path

from game.storage.session import Session

from game.storage.store import Store
from tests.support.games import battle


def save_until_killed(folder, finished_moves):
    session = Session.begin(battle([(0, 0, 1)], [(0, 0, 1)]), Store(folder), folder)
    while True:
        finished_moves.value = session.history.position
        session.play("1,1")


def win_games(folder, games, start):
    start.wait()
    store = Store(folder)
    for _ in range(games):
        session = Session.begin(battle([(0, 0, 1)], [(0, 0, 1)]), store, Path(folder))
        for move in ("1,1", "1,1", "0,0"):
            session.play(move)
    store.close()
