"""Progress lasts through reloads and other tabs, and play goes on when it cannot."""

import json
from pathlib import Path

import pytest

from game.sessions import opening
from game.storage import backup
from game.work import finish
from tests.support.devices import as_told, assert_nothing_is_lost
from tests.support.games import FIXTURES
from tests.support.site import PLAIN_HOST
from tests.support.visitor import dealt, stacks_solution
from tests.support.xserver import eventually

NO_SOCKETS = "window.WebSocket = class { close() {} }"
_MOVES = "tab.store.ask(lambda db: [n for n, in db.execute('SELECT moves FROM Line')]).result()"
REMEMBER_600 = (
    "for n in range(600): tab.app.options.remember(f'met.{}.{{n}}', True)\ntab.host.wake()"
)
COUNT_SNAPSHOTS = """() => {
    const { put } = IDBObjectStore.prototype;
    window.snapshots = 0;
    IDBObjectStore.prototype.put = function (value, key) {
        snapshots += key === "snapshot";
        return put.call(this, value, key);
    };
}"""
_WITH_THE_SNAPSHOT = """async () => {{
    const answer = (asked) => new Promise((then) => (asked.onsuccess = () => then(asked.result)));
    const database = await answer(indexedDB.open("split-and-sink"));
    const saves = database.transaction("saves", "readwrite").objectStore("saves");
    const snapshot = await answer(saves.get("snapshot"));
    {};
}}"""
SNAPSHOT_AT = _WITH_THE_SNAPSHOT.format("return snapshot?.arrival")
SPOILINGS = {
    "no database": "snapshot.database = new Uint8Array(999)",
    "one bit, which SQLite would not see": "snapshot.database[snapshot.database.length - 9] ^= 1",
}


def moves_saved(visitor):
    return sorted(filter(None, visitor.python(_MOVES)))


def choose_option(visitor, name):
    visitor.find("button", name).focus()  # which scrolls it into view
    return visitor.choose(name)


def restore(visitor, path):
    with visitor.page.expect_file_chooser() as asking:
        choose_option(visitor, "Restore")
    asking.value.set_files(path)
    return visitor


def test_a_reload_comes_back_to_the_game(phone):
    phone.open("stacks-3").tap("Park left", "Park right").saved().reload()
    assert phone.find("button", "Undo").is_enabled()
    assert moves_saved(phone) == [2]


def test_a_move_outlives_its_tab(phone, new_visitor):
    phone.open("stacks-3").tap("Park left").saved()
    later = new_visitor(beside=phone)
    phone.page.close()
    assert moves_saved(later.open()) == [1]


@pytest.mark.parametrize("host", ["127.0.0.1", PLAIN_HOST])
def test_two_tabs_keep_each_others_games(phone, new_visitor, host):
    other = new_visitor(beside=phone)
    phone.address = other.address = phone.address.replace("127.0.0.1", host)
    phone.open("stacks-3")
    other.open("stacks-4")
    assert phone.page.evaluate("isSecureContext") == (host != PLAIN_HOST)
    for tab in (phone, other, phone):
        tab.activate("Park left")
    phone.saved()
    other.saved()
    assert moves_saved(phone.reload()) == [1, 2]


def test_a_game_is_live_in_one_tab_and_the_other_shows_how_it_goes(phone, new_visitor):
    first, second, *others = stacks_solution("stacks-1")
    phone.open("stacks-1").tap(first).saved()
    other = new_visitor(beside=phone).open("stacks-1").activate(second)
    assert "2 moves" in phone.sees("button", "Play here").reading()
    phone.unhurried().activate("Play here").sees("button", "Undo").unhurried().activate(others[0])
    other.sees("button", "Play here")
    phone.activate(*others[1:])
    other.sees("heading", "Puzzle 1 solved")
    assert moves_saved(other) == moves_saved(phone.saved().reload()) == [6]


def test_an_idle_tab_neither_ends_nor_scores_a_squall(phone, new_visitor):
    phone.open("squall-a").activate("Park left").saved()
    new_visitor(beside=phone).open("squall-a").activate("Skip").saved()
    phone.sees("button", "Play here")
    assert not phone.python("any(hasattr(scene, 'session') for scene in tab.app.scenes.stack)")


def test_a_room_that_is_joined_in_a_new_tab_is_listed_in_an_older_one(phone, new_visitor):
    keep = (
        "from config import tickets\n"
        "ticket = tickets.Ticket('k7m2k7m2', '', '{}', rivals='Ben', unfinished=True)\n"
        "tickets.keep(tab.app.options, ticket._replace(my_turn=True)); tab.turn('[]')"
    )
    phone.page.add_init_script(NO_SOCKETS)
    phone.open()
    new_visitor(beside=phone).open().python(keep.format("first"))
    eventually(lambda: "Your turn against Ben" in phone.page.title())
    phone.python(keep.format("second"))
    assert phone.saved().reload().python("tab.app.options.token_for('k7m2k7m2')") == "first"


FAIL_TO_OPEN = """{ const open = IDBFactory.prototype.open;
    IDBFactory.prototype.open = function (...all) {
        if (sessionStorage.failures-- > 0) throw new DOMException("", "UnknownError");
        return open.apply(this, all) } }"""


def test_a_failed_reading_is_tried_again_and_never_taken_for_no_saves(phone):
    phone.page.add_init_script(FAIL_TO_OPEN)
    phone.open().python("tab.app.options.keep_token('room', 'first'); tab.turn('[]')")
    phone.saved().page.evaluate("sessionStorage.failures = 1")
    assert phone.reload().python("tab.app.options.token_for('room')") == "first"
    phone.page.evaluate("sessionStorage.failures = 99")
    phone.page.reload()
    phone.page.get_by_text("did not hand over your saved games").wait_for()
    phone.errors.clear()


def test_a_move_writes_its_own_fact_and_nothing_else(phone):
    phone.open("stacks-9").activate("Park left").saved().page.evaluate(
        """() => { const put = IDBObjectStore.prototype.put; window.written = [];
        IDBObjectStore.prototype.put = function (...all) {
            written.push(JSON.parse(all[1])[0]); return put.apply(this, all) } }"""
    )
    assert phone.activate("Park right").saved().page.evaluate("written") == ["Save"]


def test_storage_that_is_erased_under_an_open_tab_is_filled_again(phone):
    phone.open("stacks-9").activate("Park left").saved().page.evaluate(
        "new Promise((done) => indexedDB.deleteDatabase('split-and-sink').onsuccess = done)"
    )
    assert moves_saved(phone.activate("Park right").saved().reload()) == [2]


def put(visitor, shelf, key, value, version=None):
    """As another release would. `value` is JavaScript."""
    visitor.page.evaluate(
        f"""() => new Promise((resolve) => {{
            const request = indexedDB.open("split-and-sink", {version or "undefined"});
            request.onupgradeneeded = () => request.result.createObjectStore("saves");
            request.onsuccess = () => {{
                const change = request.result.transaction({shelf!r}, "readwrite");
                change.objectStore({shelf!r}).put({value}, {key!r});
                change.oncomplete = () => resolve(request.result.close());
            }};
        }})"""
    )


def stored_by_release_1_2(visitor, database):
    visitor.page.goto(f"{visitor.address}manifest.json")
    put(visitor, "saves", "database", f"Uint8Array.fromHex('{database.hex()}')", version=1)
    put(visitor, "saves", "revision", "'3832586599,591131837,2187395091,174502174'")
    visitor.errors.clear()  # that page has no icon
    visitor.page.add_init_script(NO_SOCKETS)  # it holds a room, and this site has no server
    return visitor


def test_the_store_of_release_1_2_opens_whole_though_its_first_opening_is_cut_short(phone, store):
    stored_by_release_1_2(phone, (FIXTURES / "browser-store-1.db").read_bytes())
    phone.page.add_init_script(
        "if (!sessionStorage.cut) IDBTransaction.prototype.commit = function () { this.abort() };"
        "sessionStorage.cut = 1"
    )
    phone.open().hears("not saved").reload().saved().reload()
    text = "from game.storage import backup; from game.work import finish\n"
    Path("backup").write_text(phone.python(f"{text}finish(backup.back_up(tab.store))[1]"))
    finish(backup.restore(store, Path("backup")))
    now, then = as_told(store), json.loads((FIXTURES / "database-5-full.json").read_text())
    assert '"puzzle": 30' in now["modes"]["256/stacks"]["games"].pop()[0]
    assert_nothing_is_lost(now, then)
    device = "[tab.app.options.theme, tab.app.options.token_for('k7m2k7m2')]"
    assert phone.python(device) == ["contrast", "0123456789abcdef" * 2]


def until_snapshot_of_saves(phone):
    eventually(lambda: phone.page.evaluate(SNAPSHOT_AT))
    return phone


@pytest.mark.parametrize("spoilt", ["", *SPOILINGS])
def test_a_snapshot_spares_reading_every_fact_and_loses_none(phone, spoilt):
    phone.open("stacks-9").activate("Park left").python(REMEMBER_600.format(0))
    phone.saved().tap("Pause").choose("Menu")
    until_snapshot_of_saves(phone).open("stacks-9").activate("Park right")
    if spoilt:
        change = f"{SPOILINGS[spoilt]}; await answer(saves.put(snapshot, 'snapshot'))"
        phone.saved().page.evaluate(_WITH_THE_SNAPSHOT.format(change))
    phone.saved().reload()
    assert phone.python("[tab.store.has_snapshot, len(tab.app.options.names)]") == [not spoilt, 600]
    assert moves_saved(phone) == [2]


def test_a_start_that_had_much_to_read_spares_the_next_one(phone):
    phone.open("stacks-9").activate("Park left").python(REMEMBER_600.format(0))
    assert not phone.saved().page.evaluate(SNAPSHOT_AT)  # none is made during play
    assert phone.reload().page.evaluate(SNAPSHOT_AT) >= 600
    assert phone.reload().python("[tab.store.has_snapshot, len(tab.app.options.names)]") == [
        True,
        600,
    ]


def test_facts_that_come_in_bulk_get_one_snapshot_once_they_stop(phone):
    phone.open().page.evaluate(COUNT_SNAPSHOTS)
    phone.python(
        "from concurrent.futures import Future\n"
        "from game.work import result_of\n"
        "tab.app.scheduler.run(result_of(last_page := Future())); 0"
    )
    for page in range(4):
        phone.python(REMEMBER_600.format(page))
        phone.saved().at_rest()
    phone.python("last_page.set_result(None)")
    assert until_snapshot_of_saves(phone).page.evaluate("snapshots") == 1
    phone.reload().python(REMEMBER_600.format(4))  # the next is made from the last one's file
    eventually(lambda: phone.page.evaluate(SNAPSHOT_AT) >= 3000)
    phone.reload()
    assert phone.python("[tab.store.has_snapshot, len(tab.app.options.names)]") == [True, 3000]


def test_a_backup_moves_progress_to_another_browser_unless_it_is_damaged(new_visitor, tmp_path):
    old = new_visitor().open("stacks-3").tap("Park left", "Park right", "Pause")
    with old.choose("Menu").choose("Options").page.expect_download() as giving:
        choose_option(old, "Back up")
    whole, damaged = giving.value.path(), tmp_path / giving.value.suggested_filename
    damaged.write_bytes(whole.read_bytes()[:-20])

    new = new_visitor().open().tap("Options")
    restore(new, damaged).hears(f"{damaged.name}: this backup is damaged")
    assert moves_saved(new) == []
    restore(new, whole).hears("The backup is restored").saved().reload()
    assert moves_saved(new) == [2]
    restore(new.tap("Options"), whole).hears("here already")
    assert moves_saved(new) == [2]


def test_a_backup_from_the_desktop_is_restored_though_another_tab_has_saved(
    phone, new_visitor, store
):
    opening.begin(dealt("stacks-9"), store).play("SL")
    _, text = finish(backup.back_up(store))
    phone.open().saved()
    new_visitor(beside=phone).open("stacks-3").tap("Park left", "Park right").saved()
    phone.python(
        "from pathlib import Path; from game.storage import backup; from game.work import finish\n"
        f"Path('/backup').write_text({text!r})\n"
        "finish(backup.restore(tab.store, Path('/backup'))); tab.turn('[]')"
    )
    assert moves_saved(phone.saved().reload()) == [1, 2]


def test_damaged_saves_are_offered_as_a_download_and_what_can_be_read_is_kept(phone):
    damaged = (FIXTURES / "browser-store-1.db").read_bytes()[:-4096]
    stored_by_release_1_2(phone, damaged).open().hears("were damaged").saved().reload()
    assert len(moves_saved(phone)) > 30
    with phone.tap("Options").page.expect_download() as giving:
        choose_option(phone, "Damaged saves")
    assert giving.value.path().read_bytes() == damaged


def test_a_fact_of_a_newer_version_or_a_damaged_one_is_passed_over(phone):
    phone.open("stacks-3").tap("Park left").saved()
    put(phone, "facts", "new", """{lines: '["Treasure"]', arrival: 90}""")
    put(phone, "facts", "odd", "{lines: '[', arrival: 91}")
    phone.tap("Park right").hears("newer version").saved()
    assert moves_saved(phone.reload().hears("newer version")) == [2]


@pytest.mark.parametrize(
    ("fault", "notice"),
    [
        ("IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }",
         "refuses storage"),
        ("IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError')}",
         "storage is full"),
    ],
    ids=["refused", "full"],
)  # fmt: skip
def test_without_storage_play_goes_on_and_the_player_is_told_once(phone, fault, notice):
    phone.page.add_init_script(fault)
    phone.open("stacks-9").hears(notice).python("tab.app.toast.hide()")
    phone.tap("Park left", "Park right").page.wait_for_timeout(500)
    assert notice not in phone.reading()
    assert moves_saved(phone) == [2]


def test_a_lost_connection_is_mended_with_no_further_move_and_each_outage_is_told(phone):
    def fail(times):
        phone.page.evaluate(
            """(times) => { window.real ||= IDBDatabase.prototype.transaction;
            IDBDatabase.prototype.transaction = function (...all) {
                if (times-- > 0) throw new DOMException("", "InvalidStateError");
                return real.apply(this, all) } }""",
            times,
        )

    phone.open("stacks-9").saved()
    fail(1)
    assert "not saved" not in phone.activate("Park left").saved().reading()
    for move in ("Park right", "Park left"):
        fail(99)
        phone.activate(move).hears("not saved")
        fail(0)
        phone.saved().python("tab.app.toast.hide(); tab.turn('[[\"shown\", true]]')")
    assert moves_saved(phone.reload()) == [3]


def test_the_browser_is_asked_to_keep_the_storage_but_not_in_mid_game(phone):
    phone.page.add_init_script("window.asked = 0; navigator.storage.persist = () => asked++")
    first, *others = stacks_solution("stacks-1")
    assert phone.open("stacks-1").tap(first).saved().page.evaluate("asked") == 0
    phone.tap(*others).sees("dialog")
    assert phone.page.evaluate("asked") == 1
