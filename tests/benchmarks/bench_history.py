"""Ten years of play against none."""

import gc
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from game.battleship import charts
from game.storage import backup
from game.work import finish
from tests.support import decade
from tests.support.databases import opened
from tests.support.desktop import in_pygame
from tests.support.games import begin


def seconds_for(action):
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def bench_a_save(report):
    decade.fill(Path("long"))
    with ExitStack() as stack:
        stores = [stack.enter_context(opened(Path(name))) for name in ("none", "long")]
        times = [[], []]
        for turn in range(1000):
            if turn % 20 == 0:
                sessions = [begin(charts.puzzle(48), store) for store in stores]
            for session, taken in zip(sessions, times, strict=True):
                move = "drop" if turn % 2 else "suppose"
                taken.append(seconds_for(lambda: session.play(move)))  # noqa: B023
    none, long = map(median, times)
    report("A move and its save with no history, median", 1000 * none, "ms")
    report("The same with 29,000 games", long / none, "×", 1.5)


def bench_the_menu(report, tmp_path):
    decade.fill(tmp_path / "long" / "data")
    times = {"none": [], "long": []}
    for name in [*times] * 3:
        with ThreadPoolExecutor(1) as saver, in_pygame(tmp_path / name, saver=saver) as window:
            gc.freeze()  # as the program does
            for _ in range(30):
                window.press("o").wait(1)
                times[name].append(seconds_for(lambda: window.press("esc").wait(0)))
    none, long = map(median, times.values())
    report("Back to the menu, with its figures, with no history, median", 1000 * none, "ms")
    report("The same with 29,000 games", long / none, "×", 1.5)


def bench_merging(report):
    for days in (decade.DAYS // 10, decade.DAYS):
        facts, file = decade.facts_of(days), Path(f"{days}.json")
        file.write_text(backup.text_of(facts))
        with opened(Path(str(days))) as store:
            taken = seconds_for(lambda: finish(backup.restore(store, file)))  # noqa: B023
        what = f"Restoring {len(facts):,} facts ({file.stat().st_size / 1e6:.1f} MB)"
        report(f"{what}, for each", 1e6 * taken / len(facts), "µs")
