"""A later start begins from a snapshot of Python's memory, or plainly if that will not do."""

from datetime import UTC, datetime

import pytest

from tests.support.visitor import SNAPSHOT

FROM_SNAPSHOT = "import sys; 'scenes.hosts.browser.preloading' in sys.modules"
CHANCES = """
import random, tempfile
from game.rng import new_seed
from game.rooms.protocol import new_room, new_token
from game.work import finish
sql = tab.store.read(lambda db: str(db.execute("SELECT random()").fetchone()[0]))
sitting = tab.app.scenes.top.bookmark
[new_seed(), new_room(), new_token(), random.random(), tempfile.mktemp(), finish(sql), sitting]
"""


def spoiled(change):
    """A script that makes this change to the kept snapshot's `memory` and `headers`."""
    return f"""async () => {{
        const kept = await {SNAPSHOT};
        let memory = new Uint8Array(await kept.arrayBuffer());
        const headers = new Headers(kept.headers);
        {change};
        const cache = await caches.open((await caches.keys())[0]);
        const address = (await cache.keys()).find(({{ url }}) => url.endsWith("/snapshot"));
        await cache.put(address, new Response(memory, {{ headers }}));
    }}"""


@pytest.fixture
def regular(new_visitor):
    return new_visitor(service_workers="allow").open().until_snapshot()


def test_a_later_start_is_from_the_snapshot_even_with_no_network(regular, new_visitor, server):
    assert not regular.python(FROM_SNAPSHOT)
    server.withheld = [""]
    later = new_visitor(beside=regular).open("stacks-2")
    assert later.python(FROM_SNAPSHOT)
    later.tap("Park left").saved().reload()
    assert later.find("button", "Undo").is_enabled()


def test_one_that_will_not_do_is_passed_over_and_made_again(regular):
    digest = "new Uint32Array(await crypto.subtle.digest('SHA-256', memory)).join()"
    faults = {
        "damaged": "memory[memory.length >> 1] ^= 1",
        "of another browser": "headers.set('Browser', 'an earlier one')",
        "refused by Pyodide": f"memory[16] ^= 1; headers.set('Digest', {digest})",
        "fatal to Python": f"memory.fill(0, 2 ** 20); headers.set('Digest', {digest})",
    }
    for fault, change in faults.items():
        regular.page.evaluate(spoiled(change))
        assert not regular.reload().python(FROM_SNAPSHOT), fault
        regular.sees("button", "Options").until_snapshot()
    assert regular.reload().python(FROM_SNAPSHOT)
    regular.errors.clear()  # Pyodide reports its own death


def test_after_a_crash_the_next_start_is_plain(regular):
    regular.reload().python("tab.app.scenes.top.draw = None")
    regular.press("a").find("alert").filter(has_text="Something unforeseen").wait_for()
    regular.errors.clear()
    while regular.has_snapshot():
        regular.page.wait_for_timeout(50)
    assert not regular.reload().python(FROM_SNAPSHOT)


def test_a_browser_with_no_room_for_it_plays_on(new_visitor):
    visitor = new_visitor(service_workers="allow")
    visitor.page.add_init_script(
        "Cache.prototype.put = async () => { throw new DOMException('', 'QuotaExceededError') }"
    )
    with visitor.page.expect_console_message(lambda said: "No snapshot" in said.text):
        visitor.open()
    visitor.open("stacks-2").tap("Park left").sees("button", "Undo")


def test_none_is_made_during_play(new_visitor):
    visitor = new_visitor(service_workers="allow").open("stacks-2")
    visitor.page.wait_for_function("navigator.serviceWorker.controller")
    visitor.page.wait_for_timeout(2000)
    assert (visitor.page.workers, visitor.has_snapshot()) == ([], False)
    with visitor.page.expect_worker() as maker:
        visitor.tap("Pause")
    with maker.value.expect_event("close"):
        visitor.press("Escape")
    assert not visitor.has_snapshot()


def test_two_starts_never_share_their_random_numbers(regular, new_visitor):
    starts = [new_visitor(beside=regular).open(code) for code in ("stacks-2", "stacks-3")]
    assert all(start.python(FROM_SNAPSHOT) for start in starts)
    first, second = (start.python(CHANCES) for start in starts)
    assert [one for one, other in zip(first, second, strict=True) if one == other] == []


def test_each_snapshot_has_a_hash_seed_of_its_own(regular, new_visitor):
    other = new_visitor(service_workers="allow").open().until_snapshot()
    visitors = [regular.reload(), other.reload()]
    assert all(visitor.python(FROM_SNAPSHOT) for visitor in visitors)
    assert len({visitor.python("str((hash('crate'), hash('ship')))") for visitor in visitors}) == 2


def test_it_holds_nothing_of_the_visit_that_made_it(new_visitor):
    first = new_visitor(service_workers="allow", locale="de-AT")
    first.devtools.send("Emulation.setTimezoneOverride", {"timezoneId": "Pacific/Honolulu"})
    sitting = first.open("stacks-2").python("tab.app.scenes.top.bookmark")[-16:]
    first.tap("Pause").until_snapshot()
    traces = [sitting, "de-AT", "UTC-1000", first.address, "split-and-sink"]
    found = first.page.evaluate(
        f"""async (traces) => {{
            const memory = new TextDecoder("latin1").decode(await (await {SNAPSHOT}).arrayBuffer());
            return traces.filter((trace) => memory.includes(trace));
        }}""",
        traces,
    )
    assert found == ["split-and-sink"]  # which shows that the search can find
    later = new_visitor(beside=first)
    first.page.close()
    later.devtools.send("Emulation.setTimezoneOverride", {"timezoneId": "Asia/Tokyo"})
    later.page.clock.set_system_time(datetime(2031, 3, 4, 20, tzinfo=UTC))
    later.page.add_init_script("Object.defineProperty(navigator, 'languages', { value: ['es'] })")
    assert later.open().python(FROM_SNAPSHOT)
    now = later.python("from game import clock; [str(clock.today()), tab.app.language]")
    assert now == ["2031-03-05", "es"]


def test_an_ipad_is_given_no_wasm_gc_by_the_maker_either(new_visitor):
    """A worker cannot tell it from a Mac. A snapshot with wasm-gc would not start without it."""
    visitor = new_visitor(service_workers="allow")
    agent = {"userAgent": "Mozilla/5.0 (Macintosh)", "platform": "MacIntel"}
    visitor.page.add_init_script(
        """Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
        const { postMessage } = Worker.prototype;
        Worker.prototype.postMessage = function (order) {
            window.release = () => postMessage.call(this, order);
        };"""
    )
    visitor.devtools.send("Emulation.setUserAgentOverride", agent)
    with visitor.page.expect_worker() as maker:
        visitor.open()
    maker.value.evaluate("Object.defineProperty(navigator, 'platform', { value: 'MacIntel' }); 0")
    visitor.page.evaluate("release()")
    assert visitor.until_snapshot().reload().python(FROM_SNAPSHOT)
