"""Devices with their own data folders, and what a player can see of each."""

from pathlib import Path

from game.catalog import MODES, ranked_modes
from game.progress import ledger, overview, queries
from game.progress.spelling import spelled
from game.progress.statistics import MEASURES, summarise
from game.sessions.voyage import missed_puzzles
from game.storage import backup
from game.work import finish
from tests.support.games import read, resume, saved_games

NOTHING_NEW = "Everything in that backup is here already."


def backed_up(store, name="backup.json"):
    Path(name).write_text(finish(backup.back_up(store))[1])
    return Path(name)


def send(source, target):
    return finish(backup.restore(target, backed_up(source)))


def both_ways(one, other):
    send(one, other)
    send(other, one)


def facts(store):
    return read(store, lambda db: sorted(map(spelled, ledger.since(db))))


def lines_of_play(store, key):
    return sorted(resume(store, line).history.moves for line in saved_games(store, key))


def missed(store):
    """The codes of both games' missed puzzles, the newest first."""
    found = [each for spec in ranked_modes() for each in read(store, missed_puzzles, spec.key)]
    return [each.puzzle.code for each in sorted(found, key=lambda each: -each.moment)]


def as_told(store):
    """In the shape in which the fixtures hold what a release told of its own data."""
    modes = {spec.key: _of_mode(store, spec) for spec in MODES}
    return {
        "modes": modes,
        "streak_days": sorted(read(store, overview.streak_days)),
        "unfinished": missed(store),
    }


def _of_mode(store, spec):
    def game(line):
        seconds = read(store, queries.stored, None, line.sitting).seconds
        return [resume(store, line).record.to_json(), seconds, line.daily]

    told = {"games": list(map(game, saved_games(store, spec.key)))}
    if spec.best:
        told["totals"] = list(
            summarise(read(store, queries.results, spec.key), MEASURES[spec.best])
        )
    if spec.puzzles:
        told["stars"] = read(store, overview.stars, spec.key)
        told["days"] = sorted(read(store, overview.days_played, spec.key))
        told["course"] = list(map(list, read(store, overview.course, spec.key)))
        assert list(read(store, overview.standing, spec.key)) == told["course"][-1]
    return told


def assert_nothing_is_lost(now, then):
    """Of what a release told. Ranks are worked out anew, and ladders may have grown."""
    assert (now["streak_days"], now["unfinished"]) == (then["streak_days"], then["unfinished"])
    for key, mode in then["modes"].items():
        kept = now["modes"][key] | {"course": mode.get("course")}
        kept["stars"] = kept.get("stars", [])[: len(mode.get("stars", []))]
        assert {name: kept[name] for name in mode} == mode
