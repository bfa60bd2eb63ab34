"""Saving, replaying, and a long history."""

from itertools import compress, count, islice, repeat
from operator import not_
from pathlib import Path
from statistics import median

import pytest
from game.storage.session import Session

from game import History, battleship, twofiftysix
from game.battleship import Settings, computer_shot
from game.storage.records import Record, parse_record
from tests.support.driver import driving
from tests.support.games import fill_with_finished_games
from tests.support.measuring import p99

LARGE = battleship.Setup(Settings(50, ships=500))
STARTS = {
    "256": lambda seed: twofiftysix.new_game(twofiftysix.Setup(), seed),
    "Sonar": lambda seed: battleship.Game.start(
        battleship.Setup(Settings(10, ships=5), "sonar"), seed
    ),
    "50×50": lambda seed: battleship.Game.start(LARGE, seed),
}


def a_move(game):
    return computer_shot(game) if isinstance(game, battleship.Game) else game.legal_moves()[0]


def turns(start, store):
    for seed in map(str, count()):
        session = Session.begin(start(seed), store, Path())
        while not session.state.status.over:
            yield session, a_move(session.state)


@pytest.mark.parametrize(
    ("game", "skipped", "moves", "goal"),
    [("256", 0, 5000, 2), ("Sonar", 0, 5000, 2), ("50×50", 2000, 500, 8)],
)
def bench_autosave(timings, report, store, game, skipped, moves, goal):
    line = turns(STARTS[game], store)
    for session, move in islice(line, skipped):
        session.play(move)
    ended = []

    def play(turn):
        session, move = turn
        session.play(move)
        ended.append(session.state.status.over)

    times = timings(play, line, moves)
    where = f" from move {skipped:,}" * bool(skipped)
    saving = compress(times, map(not_, ended))
    report(f"A move and its autosave, {game}{where}, p99", p99(saving), "ms", goal)
    if last_moves := list(compress(times, ended)):
        report(f"A last move, with the outcome file, {game}, median", median(last_moves), "ms")


@pytest.mark.parametrize("moves", [500, 2000, 6000])
def bench_replay(timings, report, moves):
    history = History(battleship.Game.start(battleship.Setup(Settings(50), level="easy"), "s"))
    while history.position < moves:
        history.play(a_move(history.state))
    times = timings(parse_record, repeat(Record(history).to_json()), 9)
    report(f"Replay of {moves:,} moves on 50×50, for each", 1000 * median(times) / moves, "µs")


def bench_statistics(timings, report, tmp_path):
    fill_with_finished_games(tmp_path / "data", 10_000)
    with driving(tmp_path) as window:
        times = timings(lambda _: window.press("s"), (window.press("esc") for _ in count()), 20)
    report("Statistics with 10,000 games, key to frame, slowest of 20", max(times), "ms", 100)
