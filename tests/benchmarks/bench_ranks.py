"""Ranked deals, and Squall's way from one puzzle to the next. SEEDS=20 makes a short run."""

import os
import time
from statistics import mean, median

import pytest

from game.ranks import TOP_RANK
from game.work import finish
from tests.ladders import measures
from tests.support.games import perfect_moves, read_code
from tests.support.measuring import p99

SEEDS = int(os.environ.get("SEEDS", "500"))
RANKS = range(1, TOP_RANK + 1)
MEASURED = min(SEEDS, 100)


def slices(code):
    """The milliseconds of each slice of its deal."""
    puzzle, times = read_code(code), []
    start = time.perf_counter()
    for _pause in puzzle.deal():
        times.append(1000 * (time.perf_counter() - start))
        start = time.perf_counter()
    return [*times, 1000 * (time.perf_counter() - start)]


@pytest.mark.parametrize("mode", ["stacks", "charts"])
def bench_ranked_deals(report, mode):
    whole, longest_slices = {}, []
    for rank in RANKS:
        deals = [slices(f"{mode}-r{rank}-{seed}") for seed in range(SEEDS)]
        whole[rank] = p99(list(map(sum, deals)))
        longest_slices += map(max, deals)
    for last, goal in ((10, 100), (TOP_RANK, 1000)):
        rank = max(RANKS[:last], key=whole.get)
        what = f"{mode.title()} deal, p99 of {SEEDS} seeds, slowest of ranks 1 to {last} ({rank})"
        report(what, whole[rank], "ms", goal)
    what = f"{mode.title()} deal, its longest slice"
    report(f"{what}, p99 of {len(longest_slices):,} deals", p99(longest_slices), "ms", 16)
    report(f"{what}, worst", max(longest_slices), "ms")


def bench_what_each_rank_asks(note):
    note(f"Medians of {MEASURED} seeds:")
    note("Rank  Par  Careless chance  With a rule  Chart steps  Overlaps  What-ifs")
    for rank in RANKS:
        stacks, charts = (
            [finish(read_code(f"{mode}-r{rank}-{seed}").deal()) for seed in range(MEASURED)]
            for mode in ("stacks", "charts")
        )
        steps = list(map(measures.chart_steps, charts))
        note(
            f"{rank:4}{median(game.par for game in stacks):5g}"
            f"{median(map(measures.careless_chance, stacks)):17.2%}"
            f"{mean(game.setup.twisted for game in stacks):13.0%}"
            f"{median(map(len, steps)):13g}"
            f"{median(each.count('overlap') for each in steps):10g}"
            f"{median(each.count('what-if') for each in steps):10g}"
        )


def until_the_next_puzzle(window, move):
    """The milliseconds from a solving move to the frame with the next puzzle, on the real clock."""
    table, start, began = window.table, time.perf_counter(), window.now
    solved = table.puzzle
    table.playback.move(move)
    while table.puzzle is solved:
        if not window.loop.work(0.002):
            time.sleep(0.001)
        window.step(began + time.perf_counter() - start - window.now)
    return 1000 * (time.perf_counter() - start)


def bench_squall(desktop, report):
    times = []
    for seed in range(max(1, SEEDS // 20)):
        table = desktop.start(f"squall-{seed}")
        for _puzzle in range(20):
            *moves, last = perfect_moves(desktop.game.puzzle)
            for move in moves:
                table.playback.move(move)
                desktop.wait(0)
            times.append(until_the_next_puzzle(desktop, last))
    report(f"Squall, from a solve to the next puzzle, p99 of {len(times)}", p99(times), "ms", 300)
