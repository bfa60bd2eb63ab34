"""Progress lasts through reloads and other tabs, and play goes on when it cannot."""

import pytest

from game.sessions import opening
from game.storage import backup
from game.work import finish
from tests.support.site import PLAIN_HOST
from tests.support.visitor import dealt, stacks_solution

_MOVES = "tab.store.ask(lambda db: [n for n, in db.execute('SELECT moves FROM games')]).result()"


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
    phone.open("stacks-3").tap("Split left", "Split right").saved().reload()
    assert phone.find("button", "Undo").is_enabled()
    assert moves_saved(phone) == [2]


def test_a_move_outlives_its_tab(phone, new_visitor):
    phone.open("stacks-3").tap("Split left").saved()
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
        tab.activate("Split left")
    phone.saved()
    other.saved()
    assert moves_saved(phone.reload()) == [1, 2]


def test_one_game_in_two_tabs_keeps_both_lines(phone, new_visitor):
    phone.open("stacks-9").tap("Split left").saved()
    other = new_visitor(beside=phone).open("stacks-9")
    phone.activate("Split right").saved()
    other.activate("Split right", "Split left").saved()
    assert moves_saved(phone.reload()) == [2, 3]


def test_a_backup_moves_progress_to_another_browser_unless_it_is_damaged(new_visitor, tmp_path):
    old = new_visitor().open("stacks-3").tap("Split left", "Split right", "Pause")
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
    new_visitor(beside=phone).open("stacks-3").tap("Split left", "Split right").saved()
    phone.python(
        "from pathlib import Path; from game.storage import backup; from game.work import finish\n"
        f"Path('/backup').write_text({text!r})\n"
        "finish(backup.restore(tab.store, Path('/backup'))); tab.turn('[]')"
    )
    assert moves_saved(phone.saved().reload()) == [1, 2]


def test_damaged_saves_are_set_aside_and_not_lost(phone):
    shelf = """(edit) => new Promise((resolve) => {
        indexedDB.open("split-and-sink").onsuccess = ({ target }) => {
            const saves = target.result.transaction("saves", "readwrite").objectStore("saves");
            if (edit) saves.put(new TextEncoder().encode(edit), "database");
            const kept = saves.get("damaged");
            saves.transaction.oncomplete = () => resolve(new TextDecoder().decode(kept.result));
        };
    })"""
    rubbish = "not a database" * 99
    phone.open().saved().page.evaluate(shelf, rubbish)
    phone.reload().hears("set aside in this browser").open("stacks-9").activate("Split left")
    assert phone.saved().page.evaluate(shelf) == rubbish
    assert moves_saved(phone.reload()) == [1]


def test_the_saves_of_a_newer_version_are_left_alone(phone, new_visitor):
    older = new_visitor(beside=phone).open("stacks-3").saved()
    phone.open("stacks-4").tap("Split left").saved().python(
        "tab.store.ask(lambda db: db.execute('PRAGMA user_version = 999')).result()\n"
        "tab.store.ask(lambda db: db.execute('UPDATE games SET moves = moves')).result()\n"
        "tab.turn('[]')"
    )
    phone.saved()
    older.tap("Split left").hears("newer version").tap("Split right").saved()
    phone.reload().hears("newer version")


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
    phone.tap("Split left", "Split right").page.wait_for_timeout(500)
    assert notice not in phone.reading()
    assert moves_saved(phone) == [2]


def test_storage_that_comes_back_takes_what_it_missed(phone):
    phone.open("stacks-9").saved().page.evaluate(
        "() => { window.put = IDBObjectStore.prototype.put; IDBObjectStore.prototype.put = null }"
    )
    phone.tap("Split left").hears("not saved")
    phone.page.evaluate("() => { IDBObjectStore.prototype.put = put }")
    phone.press("ArrowRight").saved()
    assert moves_saved(phone.reload()) == [2]


def test_the_browser_is_asked_to_keep_the_storage_but_not_in_mid_game(phone):
    phone.page.add_init_script("window.asked = 0; navigator.storage.persist = () => asked++")
    first, *others = stacks_solution("stacks-1")
    assert phone.open("stacks-1").tap(first).saved().page.evaluate("asked") == 0
    phone.tap(*others).sees("dialog")
    assert phone.page.evaluate("asked") == 1
