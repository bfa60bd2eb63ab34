"""The site in headless Chromium, on a phone's screen, beside Pyodide as npm delivers it."""

import re
import shutil
from statistics import median
from time import perf_counter

import pytest

from tests.support.measuring import p99
from tests.support.site import LAUNCH, NODE_MODULES, build, gzipped_size, require_tools, serving
from tests.support.visitor import PHONE, Visitor, stacks_solution

VISITS = 7
FINGER_DOWN_MS = 80
SONAR = "sonar-normal-8x4-s-k7m2"
STOCK_PAGE = """<!doctype html><script type="module">
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
window.started = performance.now();
</script>"""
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
def site(tmp_path_factory):
    require_tools()
    return build(tmp_path_factory.mktemp("site"))


@pytest.fixture
def server(site):
    with serving(site) as server:
        yield server


@pytest.fixture
def profile(site, tmp_path):
    """On disk, as a player's is. A private one keeps no compiled code between visits."""
    from playwright.sync_api import sync_playwright

    with (
        sync_playwright() as playwright,
        playwright.chromium.launch_persistent_context(
            tmp_path / "profile", locale="en-GB", color_scheme="dark", **LAUNCH, **PHONE
        ) as profile,
    ):
        yield profile


@pytest.fixture
def phone(profile, server):
    return Visitor(profile.new_page(), server.address).watched()


def play_stacks(phone, code="stacks-20"):
    phone.open(code)
    for name in stacks_solution(code)[:-1]:
        box = phone.find("button", name).bounding_box()
        phone.touch("touchStart", (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))
        phone.page.wait_for_timeout(FINGER_DOWN_MS)
        phone.touch("touchEnd").page.wait_for_timeout(500)


def play_sonar(phone):
    phone.open(SONAR).python("from game.battleship import computer_shot")
    for _ in range(6):
        cell = phone.python("str(computer_shot(tab.app.scenes.top.session.state))")
        phone.find("gridcell", re.compile(f"^{cell}, ")).first.tap()
        phone.page.wait_for_timeout(2000)


def bench_bytes(phone, server, site, report):
    phone.open("stacks-1").tap("Split left")
    phone.page.wait_for_function("navigator.serviceWorker.controller")
    sizes = {name: gzipped_size(site / (name or "index.html")) for name in server.asked}
    later = ("sounds/", "licences.txt", "icon-512", "worker.js", "index.html")
    needed = [size for name, size in sizes.items() if not any(part in name for part in later)]
    stock = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
    report("Browser: bytes that the first move waits for, gzipped", sum(needed) / 1e6, "MB", 6.5)
    report("  with the sounds and the offline copy", sum(sizes.values()) / 1e6, "MB")
    report(
        "  stock Pyodide alone",
        sum(gzipped_size(NODE_MODULES / "pyodide" / name) for name in stock) / 1e6,
        "MB",
    )


def bench_visits(profile, server, tmp_path, report):
    stock = shutil.copytree(NODE_MODULES / "pyodide", tmp_path / "stock")
    (stock / "index.html").write_text(STOCK_PAGE)

    def visit(address, started):
        with Visitor(profile.new_page(), address).watched().page as page:
            page.goto(address)
            milliseconds = page.wait_for_function(started, polling=250).json_value()
            page.wait_for_timeout(1500)  # for the offline copy and the code cache to be written
            return milliseconds

    with serving(stock) as stock_server:
        visits = [
            (
                visit(server.address, "watched.started"),
                visit(stock_server.address, "window.started"),
            )
            for _ in range(2 + VISITS)
        ]
    game, bare = map(median, zip(*visits[2:], strict=True))
    report("Browser: a first visit, to the menu", visits[0][0], "ms")
    report("Browser: a later visit, to the menu", game, "ms")
    report("  stock Pyodide's bare start", bare, "ms")
    report("  the one over the other", game / bare, "×", 0.5)


@pytest.mark.parametrize(("mode", "play"), [("Stacks", play_stacks), ("Sonar", play_sonar)])
def bench_frames(phone, report, mode, play):
    play(phone)
    script, whole = zip(*phone.page.evaluate("watched.frames"), strict=True)
    report(f"Browser: {len(whole)} animated frames of {mode}, median", median(whole), "ms", 4)
    report("  p99", p99(whole), "ms", 16)
    report("  the game's own share, without the browser's painting, median", median(script), "ms")
    report("  p99", p99(script), "ms")


def bench_touch(phone, report):
    phone.open()
    phone.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    play_stacks(phone)
    touches = phone.page.evaluate("watched.touches")
    report("Browser: a lifted finger to the picture, 4× slower, median", median(touches), "ms", 50)


def bench_saving(phone, report):
    code, waits = "stacks-20", []
    phone.open(code).saved()
    for name in stacks_solution(code):
        began = perf_counter()
        phone.tap(name).saved()
        waits.append(1000 * (perf_counter() - began))
    report("Browser: a touch to its move being stored, the longest", max(waits), "ms", 1000)


def bench_rest(phone, report):
    page = phone.open().page
    page.wait_for_timeout(1000)
    before = page.evaluate("watched.wakings")
    page.wait_for_timeout(5000)
    wakings, timers = page.evaluate("[watched.wakings, watched.timers.size]")
    report("Browser: frames and timers in 5 s of rest", wakings - before + timers, "", 0)


def bench_memory(phone, report):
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
        await asyncio.sleep(0.002)
    times.append(1000 * (time.perf_counter() - start))
times
"""


def bench_squall(report, phone):
    times = phone.open("squall-k7m2").python(SOLVE_A_SQUALL)
    report("Squall, from a solve to the next puzzle, median", median(times), "ms")
    report("Squall, from a solve to the next puzzle, slowest of 40", max(times), "ms", 300)
