"""Processes that save or migrate, for the tests that kill one or run two."""

import os

from game.storage import migrations
from game.storage.store import Store
from tests.support.games import battle, begin, play


def save_until_killed(folder, finished_moves):
    store = Store(folder)
    session = begin(battle([(0, 0, 1)], [(0, 0, 1)]), store)
    while True:
        store.flush()
        finished_moves.value = session.history.position
        play(session, "1,1")


def win_games(folder, games, start):
    start.wait()
    store = Store(folder)
    for _ in range(games):
        session = begin(battle([(0, 0, 1)], [(0, 0, 1)]), store)
        play(session, "1,1 1,1 0,0")
    store.close()


def die_while_migrating(folder, statements):
    """Stop dead, with no clean-up, on reaching this many statements of the migration."""
    seen, migrate = [], migrations.migrate

    def count(statement):
        seen.append(statement)
        if len(seen) == statements:
            os._exit(9)

    def watched(db, path=None):
        db.set_trace_callback(count)
        migrate(db, path)
        db.set_trace_callback(None)

    migrations.migrate = watched
    Store(folder).close()
