"""The page from `serve` in headless Chromium, on a phone's screen, beside the last release.

ROUNDS in the environment says how often each visit is made.
"""

import os
import re
from collections import defaultdict
from contextlib import contextmanager
from statistics import median
from tempfile import TemporaryDirectory

import pytest

from game.storage import backup
from tests.support import decade
from tests.support.games import ROOT
from tests.support.measuring import p99
from tests.support.release import RELEASE, checked_out, served_from
from tests.support.site import LAUNCH, require_tools
from tests.support.visitor import CLASSIC_NAMES, MOVE_NAMES, PHONE, Visitor

ROUNDS = int(os.getenv("ROUNDS", "1"))
NOW = "now"
SLOWED = 4
LINE = {"offline": False, "latency": 60, "downloadThroughput": 9e6 / 8, "uploadThroughput": 9e6 / 8}
STAY_MS = 1500
"""After a visit, in which the browser writes the offline copy and its caches of compiled code."""
FINGER_DOWN_MS = 80
# A seed keeps its game, so both versions play the same.
CHART, STACKS, SONAR = "charts-hard-k7m2", "stacks-128-k7m2", "sonar-normal-8x4-s-k7m2"
BYTES_SO_FAR = """watched.started.then((started) => performance.getEntries()
    .filter((entry) => entry.responseEnd <= started)
    .reduce((sum, entry) => sum + entry.transferSize, 0))"""
STACKS_MOVES = """
from game.twofiftysix import solve
[str(move) for move in solve(tab.app.scenes.top.session.state)]
"""
RESTORE = """
from pathlib import Path
from game.storage import backup
from game.work import finish
Path("/decade.json").write_text({text!r})
finish(backup.restore(tab.store, Path("/decade.json")))
tab.host.wake()
"""
TIME_A_SAVE = """
import asyncio, time
start = time.perf_counter()
tab.app.scenes.top.session.play("suppose" if (supposed := not supposed) else "drop")
tab._bridge.saves.save()
while not tab.store.all_kept:
    await asyncio.sleep(0.001)
1000 * (time.perf_counter() - start)
"""
TIME_THE_MENU = """
import asyncio, time
tab.app.router.options()
tab.turn('[["shown", true]]')
await asyncio.sleep(0.2)
start = time.perf_counter()
tab.turn('[["back"]]')
while tab.loop.has_work:
    tab.turn("[]")
1000 * (time.perf_counter() - start)
"""
PLAY_GAMES = """
from game.twofiftysix import solve
for _ in range(20):
    driver.start(f"stacks-64-{(played := played + 1)}")
    driver.play(solve(driver.game)).wait(2)
    assert driver.game.status.over
    await asyncio.sleep(0.01)
driver.app.scenes.go_home()
driver.redraw().wait()
gc.collect()
pyodide_js._module.HEAP8.length
"""


@pytest.fixture(scope="module")
def addresses(tmp_path_factory):
    require_tools()
    folder = tmp_path_factory.mktemp
    with (
        served_from(checked_out(folder("release")), folder("data")) as release,
        served_from(ROOT, folder("data")) as now,
    ):
        yield {RELEASE: release, NOW: now}


@pytest.fixture(scope="module")
def new_profile(addresses):
    """On disk, as a player's is. A private one keeps no compiled code between visits."""
    from playwright.sync_api import sync_playwright

    @contextmanager
    def make():
        with (
            TemporaryDirectory() as folder,
            playwright.chromium.launch_persistent_context(
                folder, locale="en-GB", color_scheme="dark", **LAUNCH, **PHONE
            ) as profile,
        ):
            yield profile

    with sync_playwright() as playwright:
        yield make


@pytest.fixture(scope="module")
def regulars(new_profile, addresses):
    """The profile of a player who has been to both versions before."""
    with new_profile() as profile:
        for version, address in addresses.items():
            visit(profile, address, snapshot=version == NOW)
        yield profile


@pytest.fixture
def phone(regulars, addresses):
    with regulars.new_page() as page:
        yield Visitor(page, addresses[NOW]).watched()


def slow_down(phone, rate=SLOWED):
    phone.devtools.send("Emulation.setCPUThrottlingRate", {"rate": rate})
    return phone


def visit(profile, address, rate=1, *, snapshot=True):
    """Follows a link to a chart, and pauses. Gives the seconds and megabytes until play."""
    with profile.new_page() as page:
        phone = slow_down(Visitor(page, address).watched(), rate)
        phone.devtools.send("Network.enable")
        phone.devtools.send("Network.emulateNetworkConditions", LINE)
        page.goto(f"{address}#{CHART}", wait_until="domcontentloaded")
        figures = page.evaluate("watched.started") / 1000, page.evaluate(BYTES_SO_FAR) / 1e6
        slow_down(phone, 1).sees("gridcell").tap("Pause")
        if snapshot:
            phone.until_snapshot()
        page.wait_for_timeout(STAY_MS)
        return figures


def compare(report, what, figures, unit, goal):
    then, now = median(figures[RELEASE]), median(figures[NOW])
    report(f"Browser: {what}", now, unit)
    report(f"  {RELEASE}", then, unit)
    report("  the one over the other", now / then, "×", goal)


def bench_visits(new_profile, addresses, report):
    series = {1: ["a first visit"]}
    series[SLOWED] = [f"a {nth} visit, {SLOWED}× slower" for nth in ("first", "second", "third")]
    seconds, megabytes = defaultdict(lambda: defaultdict(list)), {}
    for rate in [*series] * ROUNDS:
        for version, address in addresses.items():
            with new_profile() as profile:
                for name in series[rate]:
                    taken, size = visit(profile, address, rate, snapshot=version == NOW)
                    seconds[name][version].append(taken)
                    megabytes.setdefault(version, size)
    for name, figures in seconds.items():
        compare(report, f"{name}, to a chart", figures, "s", 0.75 if "first" in name else 0.5)
    report("Browser: bytes before the first move", megabytes[NOW], "MB", 5)
    report(f"  {RELEASE}", megabytes[RELEASE], "MB")


def play_stacks(phone):
    for move in phone.python(STACKS_MOVES)[:-1][:10]:
        name = re.compile(f"^({MOVE_NAMES[move]}|{CLASSIC_NAMES[move]})$")  # in either version
        phone.touch(0, phone.middle(name)).page.wait_for_timeout(FINGER_DOWN_MS)
        phone.lift(0).page.wait_for_timeout(500)


def play_sonar(phone):
    phone.python("from game.battleship import computer_shot")
    for _ in range(4):
        cell = phone.python("str(computer_shot(tab.app.scenes.top.session.state))")
        phone.find("gridcell", re.compile(f"^{cell}, ")).first.tap()
        phone.page.wait_for_timeout(2000)


def watched_play(profile, address, code, play, rate=1):
    with profile.new_page() as page:
        phone = Visitor(page, address).watched().open(code).unhurried()
        page.evaluate("watched.frames = []")
        play(slow_down(phone, rate))
        return page.evaluate("watched")


@pytest.mark.parametrize(("code", "play"), [(STACKS, play_stacks), (SONAR, play_sonar)])
def bench_frames(regulars, addresses, report, code, play):
    then, now = (watched_play(regulars, address, code, play) for address in addresses.values())
    script, whole = zip(*now["frames"], strict=True)
    mode = code.partition("-")[0].title()
    what = f"the game's own share of {len(whole)} animated frames of {mode}, median"
    report(f"Browser: {what}", median(script), "ms", 2.5)
    report(f"  {RELEASE}", median(script for script, _ in then["frames"]), "ms")
    report("  with the browser's painting, median", median(whole), "ms", 4)
    report("  p99", p99(whole), "ms", 16)


def bench_touch(regulars, addresses, report):
    then, now = (
        median(watched_play(regulars, address, f"{STACKS}t", play_stacks, SLOWED)["touches"])
        for address in addresses.values()
    )
    report(f"Browser: a lifted finger to the picture, {SLOWED}× slower, median", now, "ms", 50)
    report(f"  {RELEASE}", then, "ms")


def bench_ten_years(new_profile, addresses, report):
    def figures(profile):
        start = median(visit(profile, addresses[NOW], SLOWED)[0] for _ in range(ROUNDS))
        with profile.new_page() as page:
            phone = Visitor(page, addresses[NOW]).open().at_rest()
            menu = median(phone.python(TIME_THE_MENU) for _ in range(15))
            phone.open(CHART).sees("gridcell").saved().python("supposed = False")
            return start, menu, median(phone.python(TIME_A_SAVE) for _ in range(40))

    with new_profile() as profile:
        for _ in range(2):  # until the browser keeps the compiled code
            visit(profile, addresses[NOW])
        none = figures(profile)
        with profile.new_page() as page:
            phone = Visitor(page, addresses[NOW]).open()
            phone.python(RESTORE.format(text=backup.text_of(decade.facts_of())))
            phone.saved().python("tab.app.router._keeper.nudge(); tab.host.wake()")
            phone.page.wait_for_timeout(STAY_MS)
            while phone.python("tab.app.router._keeper._round.pending"):  # sending the years
                phone.page.wait_for_timeout(200)
            phone.saved().at_rest().page.wait_for_timeout(STAY_MS)
        long = figures(profile)
    rows = [
        (f"a later visit, {SLOWED}× slower", "s", None),
        ("back to the menu", "ms", 1.5),
        ("a move and its save", "ms", 1.5),
    ]
    for (what, unit, goal), short, lengthy in zip(rows, none, long, strict=True):
        report(f"Browser: {what}, with no history", short, unit)
        report("  the same with 29,000 games", lengthy / short, "×", goal)


def bench_rest(phone, report):
    page = phone.open().page
    page.wait_for_timeout(2000)
    before = page.evaluate("watched.wakings")
    page.wait_for_timeout(5000)
    wakings, timers = page.evaluate("[watched.wakings, watched.timers.size]")
    report("Browser: frames and timers in 5 s of rest", wakings - before + timers, "", 0)


def bench_memory(phone, report):
    phone.devtools.send("Page.enable")
    phone.devtools.send("Page.setBypassCSP", {"enabled": True})  # the driver needs eval
    phone.open().load_test_support().python(
        "import asyncio, gc, pyodide_js\n"
        "from tests.support.in_page import page_driver\n"
        "driver, played = await page_driver(tab), 0"
    )
    megabytes = []
    for _ in range(10):
        python_heap = phone.python(PLAY_GAMES)
        phone.devtools.send("HeapProfiler.collectGarbage")
        heap = phone.devtools.send("Runtime.getHeapUsage")
        megabytes.append((python_heap + heap["usedSize"] + heap["backingStorageSize"]) / 1e6)
    report("Browser: Python's and JavaScript's memory after 20 games", megabytes[0], "MB")
    report("  growth by 200 games", 100 * (megabytes[-1] / megabytes[0] - 1), "%", 10)


SOLVE_A_SQUALL = """
import asyncio, time
from game.squall.puzzles import answer
table, times = tab.app.scenes.top.table, []
for _ in range(40):
    puzzle = table.puzzle
    for move in answer(tab.app.scenes.top.session.state.puzzle):
        await asyncio.sleep(0.12)
        tab.app.now = start = time.perf_counter()
        table.playback.move(move)
        tab.host.wake()
    while table.puzzle is puzzle:
        assert not table.view.status.over
        await asyncio.sleep(0.002)
    times.append(1000 * (time.perf_counter() - start))
times
"""


def bench_squall(report, phone):
    times = phone.open("squall-k7m2").python(SOLVE_A_SQUALL)
    report("Squall, from a solve to the next puzzle, median", median(times), "ms")
    report("Squall, from a solve to the next puzzle, slowest of 40", max(times), "ms", 300)
