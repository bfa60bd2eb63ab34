"""Progress follows the player between a real Chromium, a real window and a real server."""

import re

import pytest

from game import clock
from game.catalog import mode_at
from game.sessions.daily import Daily
from game.twofiftysix import solve
from tests.browser.test_online import KEYS
from tests.support.copies import ask
from tests.support.databases import opened, sql
from tests.support.games import read
from tests.support.server import server_on_a_thread
from tests.support.visitor import dealt, stacks_solution
from tests.support.xserver import eventually

# The day's card, with its streak, and both ranks.
TOLD = """
from game import clock
from game.catalog import MODES
from game.progress import overview
from game.sessions.daily import day_report
def told(db):
    ranks = [overview.estimate(db, spec) for spec in MODES if spec.ranked]
    return repr((day_report(db, str(clock.today())).card, overview.streak(db), ranks))
"""


@pytest.fixture
def served(site, tmp_path):
    with server_on_a_thread(tmp_path / "server", site=site) as server:
        yield server


def at(server, visitor):
    visitor.address = server.address
    return visitor


def asked(visitor, query):
    return visitor.python(f"tab.store.ask(lambda db: db.execute({query!r}).fetchall()).result()")


def wins_in(visitor):
    return asked(visitor, "SELECT count(*) FROM Save WHERE status = 'won'")[0][0]


def win(visitor, code):
    visitor.open(code).unhurried().activate(*stacks_solution(code))
    return visitor.sees("dialog")


def devices(visitor):
    visitor.page.goto("about:blank")
    return visitor.open().choose("Options").choose("Devices")


def link_from(visitor):
    devices(visitor).choose("Add a device").hears("Scan to join")
    return visitor.page.get_by_text(re.compile("#device-")).first.text_content()


def erase(visitor):
    """As Safari does after a week: all but the cookies that a server has set."""
    visitor.page.goto("about:blank")
    what = {"origin": visitor.address.rstrip("/"), "storageTypes": "indexeddb,local_storage"}
    visitor.devtools.send("Storage.clearDataForOrigin", what)
    return visitor


def test_a_daily_begun_in_a_window_is_finished_on_a_phone(real_window, phone, served):
    daily = Daily(mode_at("256/stacks"), str(clock.today())).code
    with real_window("--code", link_from(at(served, phone))) as window:
        window.press("Return")
        phone.hears("Device added").choose("Menu")
    with real_window("--code", daily) as window:
        window.press(KEYS[str(solve(dealt(daily))[0])])
        eventually(lambda: sql("SELECT 1 FROM Save WHERE moves = 1"))
    eventually(lambda: asked(phone, "SELECT 1 FROM Save WHERE moves = 1"))
    phone.page.context.set_offline(True)
    phone.open(daily).unhurried().activate(*stacks_solution(daily)[1:]).sees("dialog")
    phone.page.context.set_offline(False)
    with real_window():
        eventually(lambda: sql("SELECT 1 FROM Save WHERE status = 'won'"), 60)
    names = {}
    exec(TOLD, names)
    with opened() as store:
        here = read(store, names["told"])
    assert phone.python(f"{TOLD}tab.store.ask(told).result()") == here
    assert ", 1, [" in here
    phone.errors[:] = [error for error in phone.errors if "DISCONNECTED" not in str(error)]


def test_an_erased_browser_gets_back_its_progress_and_its_seat(phone, new_visitor, served, server):
    win(at(served, phone), "stacks-1").python("tab.app.scenes.go_home(); tab.host.wake()")
    phone.hears("now keeps a copy")
    (ada,) = served.room(names=["Ada"])
    phone.open(f"room-{ada.room}").choose("Join").sees("heading", "Place your fleet").at_rest()
    (cookie,) = eventually(
        lambda: [each for each in phone.page.context.cookies() if ada.room in each["value"]]
    )
    assert (cookie["httpOnly"], cookie["sameSite"]) == (True, "Strict")

    erase(phone).open().hears("coming back")
    eventually(lambda: wins_in(phone) == 1)
    tablet = at(served, new_visitor())
    tablet.open(link_from(phone).partition("#")[2]).choose("Join the two").hears("Joined")
    eventually(lambda: wins_in(tablet) == 1)
    assert asked(tablet, "SELECT * FROM Token") == []
    phone.open(f"room-{ada.room}").sees("heading", "Place your fleet")

    phone.page.goto(f"{server.address}manifest.json")  # another port, so the cookie is sent
    attempt = """async (url) => {
        const body = '{"type": "remember", "protocol": 1, "note": ""}';
        await fetch(url, { method: "POST", body, credentials: "include", mode: "no-cors" });
        const recall = { method: "POST", body: body.replace("remember", "recall") };
        return fetch(url, { ...recall, credentials: "include" }).then((r) => r.text(), () => null);
    }"""
    assert phone.page.evaluate(attempt, f"{served.address}copies/cookie") is None
    assert [each["value"] for each in phone.page.context.cookies()] == [cookie["value"]]
    phone.errors.clear()

    devices(phone).choose("Delete the copy").choose("Delete for good").hears("is deleted")
    eventually(lambda: phone.page.context.cookies()[0]["value"].startswith("off"))
    assert ask(served, "exchange", key=cookie["value"][3:35])["cause"] == "deleted"
    tablet.page.goto("about:blank")
    tablet.errors.clear()


def test_an_erased_browser_whose_copy_is_off_is_told_how_to_get_it(phone, served):
    win(at(served, phone), "stacks-1").python("tab.app.scenes.go_home(); tab.host.wake()")
    devices(phone.hears("now keeps a copy")).hears("Up to date").choose("Turn off")
    eventually(lambda: phone.page.context.cookies()[0]["value"].startswith("off"))
    erase(phone).open().hears("still has your progress")
    assert wins_in(phone) == 0
    devices(phone).choose("Turn on")
    eventually(lambda: wins_in(phone) == 1)


def test_a_friends_browser_keeps_no_copy_on_a_desktop(phone, site, tmp_path):
    with server_on_a_thread(tmp_path / "desktop", site=site, personal=True) as desktop:
        sent = []
        phone.page.on("request", lambda request: sent.append(request.post_data or ""))
        win(at(desktop, phone), "stacks-1").unhurried()
        devices(phone).sees("heading", "Keep it safe")
        assert any("recall" in text for text in sent)
        assert not any("exchange" in text for text in sent)


def test_a_file_server_is_asked_nothing_and_the_page_offers_a_backup_once(phone, server):
    posts = []
    phone.page.on("request", lambda request: request.method != "GET" and posts.append(request))
    for code in ("stacks-1", "stacks-2", "stacks-3"):
        win(phone, code)
    phone.page.evaluate(
        """dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {
            prompt: () => { window.prompted = true; } }))"""
    )
    phone.python("tab.app.scenes.go_home(); tab.host.wake()")
    phone.sees("heading", "Keep it safe").choose("Install")
    with phone.page.expect_download():
        phone.choose("Back up")
    assert (phone.page.evaluate("window.prompted"), posts) == (True, [])
    win(phone, "stacks-4").python("tab.app.scenes.go_home(); tab.host.wake()")
    assert phone.unhurried().find("heading", "Keep it safe").count() == 0
