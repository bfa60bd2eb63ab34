"""Ten years of play: a day that is really played, and then copied to every other day."""

from contextlib import closing
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from game import clock
from game.battleship import computer_shot
from game.catalog import mode_at
from game.progress import ledger
from game.progress.days import is_a_day
from game.progress.facts import Option
from game.ranks import Rank
from game.sessions import opening
from game.sessions.daily import Daily
from game.sessions.voyage import OpenSea
from game.storage.store import Store
from game.work import finish
from tests.support.games import ace, best_moves, perfect_moves, play, read, read_code

DAYS = 3625
"""Of eight games each, which makes 29,000."""
_DAY_MICROSECONDS = 86_400 * 10**6
_NAMES = ("identity", "sitting", "subject", "seed", "token")


def _one_day():
    with TemporaryDirectory() as folder, closing(Store(Path(folder))) as store:

        def begun(activity):
            return finish(opening.begin_anew(activity, store))

        for spec in map(mode_at, ("256/stacks", "battleship/charts")):
            ace(begun(Daily(spec, str(clock.today()))))
            ace(begun(OpenSea(spec, Rank(12), "k7m2")))
        ace(begun(read_code("stacks-40")))
        classic = begun(read_code("256-2.4.8-256-2-k7m2"))
        play(classic, best_moves(classic.state))
        sonar = begun(read_code("sonar-normal-8x4-s-k7m2"))
        while not sonar.state.status.over:
            play(sonar, [computer_shot(sonar.state)])
        squall = begun(read_code("squall-k7m2"))
        for _ in range(8):
            for move in perfect_moves(squall.state.puzzle):
                squall.play(move)
        squall.play("skip")
        squall.play("end")
        return [f for f in read(store, lambda db: list(ledger.since(db))) if type(f) is not Option]


def _renamed(puzzle, days):
    if is_a_day(puzzle):
        return str(clock.today() - timedelta(days))
    return str(1 + days % 84) if puzzle.isdecimal() else f"{puzzle}{days}"


def _moved_back(fact, days):
    fields, changes = fact._asdict(), {}
    for name, value in fields.items():
        if name in ("serial", "updated", "ended"):
            changes[name] = value - days * _DAY_MICROSECONDS
        elif name in _NAMES and value:
            changes[name] = f"{value}{days}"
        elif name == "daily" and value:
            changes[name] = str(clock.today() - timedelta(days))
        elif name == "puzzle" and value:
            changes[name] = 1 + days % 84
        elif name == "name":
            changes[name] = _renamed(value, days)
    return fact._replace(**changes)


def facts_of(days=DAYS):
    """Up to yesterday, with a streak that was never broken."""
    day = _one_day()
    return [_moved_back(fact, back) for back in range(days, 0, -1) for fact in day]


def fill(folder, days=DAYS):
    with closing(Store(folder)) as store:
        store.write(*facts_of(days))
