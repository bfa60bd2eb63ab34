"""Progress that follows the player, over loopback. DAYS, PLAYERS and DUELS set the loads' sizes."""

import asyncio
import gc
import os
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random
from statistics import median

import pytest

from config.flags import Flags
from config.limits import LIMIT_FLAGS
from game.progress.facts import Save
from game.progress.spelling import spelled
from game.rooms.protocol import PROTOCOL, new_token
from game.sync.protocol import message_text, read_message, shelf_of
from scenes.hosts.desktop.network import DesktopNetwork
from tests.benchmarks.bench_server import Pair, load
from tests.browser.conftest import chromium, site  # noqa: F401 - fixtures
from tests.support import decade
from tests.support.copies import Device
from tests.support.driver import driving
from tests.support.measuring import p99
from tests.support.server import running_server
from tests.support.visitor import PHONE, Visitor

DAYS = int(os.getenv("DAYS", decade.DAYS))
PLAYERS = int(os.getenv("PLAYERS", "10000"))
DUELS = int(os.getenv("DUELS", "100"))
SECONDS = 60 * PLAYERS / 10_000
LONGEST_SECONDS = 300
NO_LIMITS = [f"{flag}=1000000" for flag in LIMIT_FLAGS.values()]

# Until the copy is level: the milliseconds that it took, and between each two frames.
WATCH_FRAMES = """async (longest) => {
    const site = JSON.parse(document.getElementById("site").textContent);
    const { running } = await import(site.script);
    const isLevel = running.python.runPython(
        "lambda tab: tab.app.router._keeper.copy._level_with and tab.store.all_kept"
    );
    const [start, gaps] = [performance.now(), []];
    for (let last = start; !isLevel(running.tab) && last < start + longest; ) {
        await new Promise(requestAnimationFrame);
        gaps.push(performance.now() - last);
        last += gaps.at(-1);
    }
    return [performance.now() - start, gaps];
}"""


@pytest.fixture(scope="module")
def veteran(tmp_path_factory, site):  # noqa: F811
    """A device with years of play, all of it on a server with the usual limits."""
    folder = tmp_path_factory.mktemp("copies")
    decade.fill(folder / "veteran", DAYS)
    with (
        running_server(folder / "server", site=site) as server,
        closing(Device(folder / "veteran", server)) as device,
    ):
        start = time.perf_counter()
        device.sync()
        device.first_upload = time.perf_counter() - start
        device.megabytes = sum(path.stat().st_size for path in server.folder.iterdir()) / 1e6
        yield device


def bench_an_exchange_after_one_game(veteran, tmp_path, report):
    def milliseconds(device, puzzle):
        device.win(f"stacks-{puzzle}")
        start = time.perf_counter()
        device.sync()
        return 1000 * (time.perf_counter() - start)

    with closing(Device(tmp_path / "new", veteran)) as new:
        new.sync()
        pairs = [(milliseconds(new, n), milliseconds(veteran, n)) for n in range(1, 22)]
    none, years = map(median, zip(*pairs, strict=True))
    report(f"{DAYS:,} days: sent for the first time", veteran.first_upload, "s")
    report(f"{DAYS:,} days: on the server's disk", veteran.megabytes, "MB")
    report("An exchange after one game, with no history", none, "ms")
    report(f"The same with {DAYS:,} days, as a multiple", years / none, "×", 1.5)


def bench_the_years_reach_a_desktop(veteran, tmp_path, report):
    with ThreadPoolExecutor(1) as saver, driving(tmp_path, saver=saver) as window:
        network = DesktopNetwork(Flags(), window.app.options)

        def loaded():
            yield
            return network

        window.host.network = loaded
        window.app.router.open_code(f"{veteran.address}#device-{veteran.invite()}")
        window.app.opening.finish()
        window.wait(0.5).press("enter")
        gc.freeze()  # as the program does, once its window is open
        keeper, turns, start = window.app.router._keeper, [], time.perf_counter()
        while not keeper.copy._level_with and time.perf_counter() < start + LONGEST_SECONDS:
            began = time.perf_counter()
            window.loop.step(window.now + began - start)
            worked = window.loop.work(0.002)
            turns.append(1000 * (time.perf_counter() - began))
            time.sleep(0 if worked else 0.001)
        network.close()
        report(f"{DAYS:,} days reach a desktop", time.perf_counter() - start, "s", 10)
        report("Meanwhile, the longest turn of its loop", max(turns), "ms", 16.7)


def bench_a_morning_of_dailies(tmp_path, report):
    """Each player comes as a page does: sets the cookie, asks for news, and sends two dailies."""
    facts = decade.facts_of(1)
    games = {fact.identity for fact in facts if type(fact) is Save and fact.daily}
    lines = [
        spelled(fact)
        for fact in facts
        if getattr(fact, "daily", None) or getattr(fact, "identity", None) in games
    ]
    random = Random(0)

    async def visit(web, address, at):
        async def post(shelf, lines=(), **head):
            text = message_text(head | {"protocol": PROTOCOL}, lines)
            async with web.post(f"{address}copies/{shelf}", data=text) as answer:
                assert answer.status == 200
                return read_message(await answer.text())[0]

        await asyncio.sleep(at - time.monotonic())
        key = new_token()
        await post("cookie", type="remember", note=f"on-{key}")
        page = await post(shelf_of(key), type="exchange", key=key, birth="", cursor=0)
        await post(
            shelf_of(key), lines, type="exchange", key=key, birth=page.get("birth", str), cursor=0
        )
        return time.monotonic() - at

    async def duel(pair, start):
        delays = []
        for at in range(max(1, int(SECONDS / 2))):
            await asyncio.sleep(start + 2 * at - time.monotonic())
            delays.append(await pair.fire(at))
        return delays

    async def measure(address):
        async with load() as web:
            pairs = [await Pair(web, address).begin() for _duel in range(DUELS)]
            now = time.monotonic() + 1
            visits = (visit(web, address, now + random.uniform(0, SECONDS)) for _ in range(PLAYERS))
            duels = (duel(pair, now + random.uniform(0, 2)) for pair in pairs)
            waits, played = await asyncio.gather(asyncio.gather(*visits), asyncio.gather(*duels))
        what = f"{PLAYERS:,} players in {SECONDS:g} s"
        report(f"{what}: the longest that one's three requests took", max(waits), "s", 1)
        delays = [delay for each in played for delay in each]
        report(f"{what}: {DUELS} duels' move to opponent, p99", p99(delays), "ms", 50)

    with running_server(tmp_path / "server", *NO_LIMITS) as server:
        asyncio.run(measure(server.address))


# Last, since Playwright keeps an event loop running in this thread.
def bench_the_years_reach_a_page(veteran, chromium, report):  # noqa: F811
    with chromium.new_context(locale="en-GB", service_workers="block", **PHONE) as profile:
        phone = Visitor(profile.new_page(), veteran.address)
        phone.open(f"device-{veteran.invite()}").choose("Join the two")
        milliseconds, gaps = phone.page.evaluate(WATCH_FRAMES, 1000 * LONGEST_SECONDS)
    report(f"{DAYS:,} days reach a page, and its storage", milliseconds / 1000, "s", 10)
    report("Meanwhile, between its frames, median", median(gaps), "ms")
    report("Meanwhile, between its frames, p99", p99(gaps), "ms", 34)
