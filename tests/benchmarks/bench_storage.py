"""Saving, replaying, and a long history."""

import gc
import json
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import compress, count, cycle, islice, repeat
from operator import not_
from pathlib import Path
from statistics import median

import pytest

from game import History, battleship, twofiftysix
from game.battleship import Settings, Ship, computer_shot
from game.storage.records import Record, parse_record
from tests.support.databases import opened
from tests.support.desktop import in_pygame
from tests.support.games import RECORD_256, begin, fill_with_finished_games, play
from tests.support.measuring import cost_of, p99
from tests.support.program import MAIN

LARGE = battleship.Setup(Settings(50, ships=500))
STARTS = {
    "256": lambda seed: twofiftysix.new_game(twofiftysix.Setup(), seed),
    "Sonar": lambda seed: battleship.Game.start(
        battleship.Setup(Settings(10, ships=5), "sonar"), seed
    ),
    "50×50": lambda seed: battleship.Game.start(LARGE, seed),
}


@pytest.fixture
def store():
    with ThreadPoolExecutor(1) as saver, opened(executor=saver) as threaded:
        yield threaded


def a_move(game):
    return computer_shot(game) if isinstance(game, battleship.Game) else game.legal_moves()[0]


def turns(start, store):
    for seed in map(str, count()):
        session = begin(start(seed), store)
        while not session.state.status.over:
            yield session, a_move(session.state)


@pytest.mark.parametrize(
    ("game", "skipped", "moves", "goal"),
    [("256", 0, 5000, 2), ("Sonar", 0, 5000, 2), ("50×50", 2000, 500, 8)],
)
def bench_autosave(timings, report, store, game, skipped, moves, goal):
    line = turns(STARTS[game], store)
    for session, move in islice(line, skipped):
        play(session, [move])
    store.flush()
    ended, in_the_loop = [], []

    def move_and_save(turn):
        session, move = turn
        start = time.perf_counter()
        play(session, [move])
        in_the_loop.append(1000 * (time.perf_counter() - start))
        store.flush()
        ended.append(session.state.status.over)

    times = timings(move_and_save, line, moves)
    where = f" from move {skipped:,}" * bool(skipped)
    saving = list(compress(times, map(not_, ended)))
    report(f"A move and its autosave, {game}{where}, p99", p99(saving), "ms", goal)
    report(f"The same, {game}{where}, slowest", max(saving), "ms")
    report(f"The window's share of that, {game}{where}, p99", p99(in_the_loop), "ms")
    if last_moves := list(compress(times, ended)):
        report(f"A last move, with the outcome file, {game}, median", median(last_moves), "ms")


@pytest.mark.parametrize("moves", [500, 2000, 6000])
def bench_replay(timings, report, moves):
    history = History(battleship.Game.start(battleship.Setup(Settings(50), level="easy"), "s"))
    while history.position < moves:
        history.play(a_move(history.state))
    times = timings(parse_record, repeat(Record(history).to_json()), 9)
    report(f"Replay of {moves:,} moves on 50×50, for each", 1000 * median(times) / moves, "µs")


def sonar_record(size, pings, repeats):
    """Misses all over a sea whose one ship is in a corner, and then the same misses again."""
    ships = [Ship("Otter", (0, 0))]
    history = History(
        battleship.Game.start(battleship.Setup(Settings(size, ships=1), "sonar"), "s", ships, ships)
    )
    water = history.state.legal_moves()[1 : pings + 1]
    for cell in islice(cycle(water), pings + repeats):
        history.play(cell)
        history.play(cell)
    return Record(history).to_json(), history.position


@pytest.mark.parametrize(("pings", "repeats"), [(250, 0), (2499, 0), (250, 2000), (2499, 20_000)])
def bench_sonar_replay(timings, report, pings, repeats):
    text, moves = sonar_record(50, pings, repeats)
    times = timings(parse_record, repeat(text), 3)
    what = f"Replay of 50×50 Sonar, {pings:,} pings and {repeats:,} repeats a side, for each"
    report(what, 1000 * median(times) / moves, "µs")


@pytest.mark.parametrize(
    ("what", "changes"),
    [
        ("a name of 160,000 combining marks", {"player": "a" + "\u0301\u0316" * 80_000}),
        ("1.4 million moves", {"moves": ["SL"] * 1_400_000}),
        ("a deal of 4 million draws", {"mode": "stacks", "draws": [2] * 4_000_000}),
        ("2 million empty lists", {"moves": [[]] * 2_000_000}),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def bench_refusal(report, what, changes):
    Path("big.json").write_text(json.dumps(RECORD_256 | changes, separators=(",", ":")))
    seconds, megabytes = cost_of([*MAIN, "replay", "big.json"], expected_status=2)
    report(f"Refusing {what}, whole run", seconds, "s", 1)
    report(f"Refusing {what}, peak memory", megabytes, "MB", 100)


def bench_statistics(timings, report, tmp_path):
    fill_with_finished_games(tmp_path / "data", 10_000)
    with ThreadPoolExecutor(1) as saver, in_pygame(tmp_path, saver=saver) as window:
        gc.freeze()  # as the program does
        menus = (window.wait(0).press("esc") for _ in count())
        times = timings(lambda _: window.press("s"), menus, 20)
    report("Statistics with 10,000 games, key to frame, slowest of 20", max(times), "ms", 100)
