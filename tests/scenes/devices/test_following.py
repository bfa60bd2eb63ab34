"""Devices and their copy, over loopback."""

import json
import shutil
from contextlib import closing
from random import Random

import pytest

from config.limits import Limits
from config.membership import Membership
from game.progress import ledger
from game.progress.facts import Opening, Option, Save, Token
from game.progress.spelling import spelled
from game.storage import migrations, schema
from game.storage.database import FILE_NAME
from game.sync.remote import ServerError
from game.work import finish
from scenes.hosts.browser.saves import TabStore
from tests.support import decade
from tests.support.copies import Device, ask, progress_in
from tests.support.devices import backed_up, send
from tests.support.games import perfect_moves, play, resume
from tests.support.server import running_server, server_on_a_thread


def test_a_game_begun_on_one_goes_on_on_the_other(device):
    desk, phone = device("desk"), device("phone").win("stacks-1")
    session = desk.begin("stacks-20")
    first, *rest = perfect_moves(session.state)
    play(session, [first])
    phone.join(desk)
    assert play(resume(phone.store), rest).state.status == "won"
    assert phone.sync().progress == desk.sync().progress


def test_after_offline_play_they_hold_just_what_backups_would_have_given(device):
    desk, phone, by_files = device("desk"), device("phone"), device("files")
    phone.join(desk)
    for each in (desk.win("stacks-3", "charts-1"), phone.win("stacks-3", "stacks-4")):
        send(each.store, by_files.store)
    desk.sync()
    assert phone.sync().progress == desk.sync().progress == by_files.progress


def test_only_what_is_new_and_travels_is_sent_even_after_a_restart(device):
    desk = device("desk")
    desk.store.write(*decade.facts_of(80), Token("k7m29xqa", "secret"), Option("theme", '"day"'))
    phone = device("phone").win("stacks-1")
    own = phone.progress
    phone.join(desk)
    assert sorted(phone.facts_sent) == own
    assert len(desk.sent) > 4
    assert not any("secret" in line or "theme" in line for line in desk.facts_sent)
    assert desk.copy.membership.key not in backed_up(desk.store).read_text()
    before = phone.progress
    assert before == desk.sync().progress
    again = device("phone").win("stacks-2").sync()
    assert set(again.facts_sent) == set(again.progress) - set(before)
    assert (again.copy.exchange.news, again.sync().facts_sent) == (0, [])


def test_the_next_page_is_asked_for_before_this_one_is_taken_in(device):
    desk, phone = device("desk"), device("phone")
    desk.store.write(*decade.facts_of(140))
    finish(phone.copy.join(desk.address, desk.sync().invite()))
    phone.sent = []
    for _step in phone.copy.bring_level():
        assert len(phone.sent) > 1 or not phone.copy.exchange.news
    assert phone.progress == desk.progress


def test_play_during_a_long_exchange_is_sent_and_nothing_is_echoed(device):
    desk, phone = device("desk"), device("phone")
    desk.store.write(*decade.facts_of(140))
    theirs = set(desk.progress)
    finish(phone.copy.join(desk.address, desk.sync().invite()))
    puzzles = ["charts-1", "stacks-1"]

    def play_meanwhile(answer):
        if puzzles:
            phone.win(puzzles.pop())
        return answer

    phone.meddle = play_meanwhile
    assert phone.sync().progress == desk.sync().progress
    assert theirs.isdisjoint(phone.facts_sent)


def test_joining_two_copies_brings_along_every_device_and_every_fact(device, server):
    one, two, three, four = (device(f"d{n}").win(f"stacks-{n}") for n in range(1, 5))
    two.join(one)
    four.join(three).win("charts-1").sync()
    old, only_there = three.copy.membership.key, set(four.progress)
    three.join(one)
    assert only_there < set(one.sync().progress)
    four.win("charts-2").sync()
    assert four.progress == one.sync().progress == two.sync().progress == three.sync().progress
    assert ask(server, "exchange", key=old)["cause"] == "moved"


def test_two_who_join_each_other_end_in_one_copy(device):
    one, two = device("one").win("stacks-1").sync(), device("two").win("stacks-2").sync()
    codes = one.invite(), two.invite()
    finish(one.copy.join(one.address, codes[1]))
    finish(two.copy.join(two.address, codes[0]))
    for each in (one, two, one, two):
        each.sync()
    assert one.copy.membership == two.copy.membership
    assert one.progress == two.progress


def test_deleting_stops_the_others_and_takes_nothing_from_them(device):
    desk = device("desk").win("stacks-1")
    phone = device("phone").join(desk)
    finish(desk.copy.delete())
    with pytest.raises(ServerError, match="has been deleted"):
        phone.sync()
    assert phone.copy.membership == desk.copy.membership == Membership()
    assert phone.progress == desk.progress != []


def test_a_server_that_is_killed_or_loses_its_file_is_filled_again(device, tmp_path):
    with running_server(tmp_path / "real") as server:
        desk, phone = device("desk", server), device("phone", server)
        desk.store.write(*decade.facts_of(60))
        phone.join(desk)
        server.stop()
        shutil.copytree(server.folder, tmp_path / "older")
        server.start()

        desk.store.write(*decade.facts_of(120))
        desk.meddle = lambda answer: server.kill() and (0, "")  # stored, but never confirmed
        with pytest.raises(ServerError, match="no server answers"):
            desk.sync()
        desk.meddle = lambda answer: answer
        server.start()
        whole = desk.progress
        assert desk.sync().progress == phone.sync().progress == whole

        for number, put_back in enumerate([None, tmp_path / "older"]):
            shutil.rmtree(server.kill().folder)
            if put_back:
                shutil.copytree(put_back, server.folder)
            server.start()
            assert device(f"new{number}", server).join(phone).progress == whole


def test_a_full_copy_says_so_and_still_gives_what_it_has(device, tmp_path):
    with server_on_a_thread(tmp_path / "small", limits=Limits(mib_per_copy=1)) as server:
        desk, phone = device("desk", server), device("phone", server)
        phone.join(desk).store.write(*decade.facts_of(120))
        with pytest.raises(ServerError, match="mib-per-copy"):
            phone.sync()
        desk.store.write(Option("256.name", '"Eve"', 1))
        desk.sync()
        with pytest.raises(ServerError, match="mib-per-copy"):
            phone.sync()
        assert GOOD in phone.progress


PAGE = {"type": "exchange", "birth": "c" * 32, "cursor": 1, "more": False, "shared": False}
GOOD = spelled(Option("256.name", '"Eve"', 1))


@pytest.mark.parametrize(
    ("status", "text"),
    [
        (200, ""),
        (200, "<html>"),
        (404, "[]"),
        (502, "Bad gateway"),
        (200, "[" * 100_000),
        (200, json.dumps(PAGE | {"cursor": -1})),
        (200, json.dumps(PAGE | {"birth": 5})),
        (200, json.dumps(PAGE | {"more": True})),
        (200, f'{json.dumps(PAGE)}\n{GOOD}\n["Spent",1,2,3]'),
        (200, f'{json.dumps(PAGE)}\n{GOOD}\n["Future"]'),
        (409, '{"type":"refused","cause":"moved","message":"","fields":{"key":"../x"}}'),
        (429, '{"type":"refused","cause":"limit","message":5}'),
    ],
    ids=range(12),
)
def test_nonsense_changes_nothing_and_the_next_exchange_works(device, status, text):
    desk = device("desk").win("stacks-1").sync()
    before = desk.progress, desk.copy.membership
    desk.meddle = lambda answer: (status, text)
    with pytest.raises(ServerError):
        desk.sync()
    assert (desk.progress, desk.copy.membership) == before
    desk.meddle = lambda answer: answer
    assert device("phone").join(desk).progress == before[0]


def test_a_server_cannot_set_a_devices_options_or_seats(device):
    desk = device("desk").sync()
    lines = map(spelled, [Option("online.server", '"http://x/"', 1), Token("k7m29xqa", "t", 1)])
    desk.meddle = lambda answer: (200, "\n".join([json.dumps(PAGE), *lines, GOOD]))
    assert desk.sync().progress == [GOOD]
    finish(desk.options.read_again())
    assert "online.server" not in desk.options.names
    assert desk.options.token_for("k7m29xqa") is None


class Tab(Device):
    """As `saves.js` drives it. `storage` is the browser's: each key's line, in order of arrival."""

    def __init__(self, folder, server, storage):
        self.storage, self.seen = storage, set()
        store = TabStore(folder, None)
        store.settled = lambda: iter(())
        super().__init__(folder, server, store)
        self.save()
        finish(self.options.read_again())

    def save(self):
        theirs = [line for line in self.storage.values() if line not in self.seen]
        if theirs:
            self.store.take_in("\n".join(theirs))
        offered, more = json.loads(self.store.offer(afresh=True))
        while more:
            further, more = json.loads(self.store.offer(afresh=False))
            offered += further
        for key, line in offered:
            self.storage.pop(key, None)
            self.storage[key or len(self.storage)] = line
        self.store.on_kept()
        self.seen = set(self.storage.values())


def test_a_tab_stores_much_progress_in_few_entries_and_keeps_no_replaced_secret(server, tmp_path):
    storage = {}
    with closing(Tab(tmp_path / "first", server, storage)) as tab:
        progress = [Option(f"256.{number}", "1") for number in range(350)]
        for facts in ([*progress[:99], Option("key", "old"), *progress[99:]], [Option("key", "")]):
            tab.store.write(*facts)
            tab.save()
        with closing(Tab(tmp_path / "next", server, storage)) as later:
            assert later.progress == tab.progress
    assert len(storage) == 4
    assert "old" not in "".join(storage.values())


@pytest.mark.parametrize("first_try", ["is kept", "fails", "finds the storage erased"])
def test_a_tab_stores_a_copys_facts_and_its_own_between_them(server, tmp_path, first_try):
    def arrive(numbers):
        facts = [Option(f"256.{number}", "1", 1) for number in numbers]
        finish(tab.store.join(facts, [f" {spelled(fact)}" for fact in facts]))

    storage = {}
    with closing(Tab(tmp_path / "first", server, storage)) as tab:
        arrive(range(100))
        arrive(range(100, 200))
        tab.store.write(*(Option(f"met.{number}", "1") for number in range(250)))
        arrive(range(150, 300))  # some of these are no news
        arrive(range(300, 400))
        tab.store.write(Option("256.last", "1"))
        if first_try != "is kept":
            tab.store.offer(afresh=True)
        if first_try == "finds the storage erased":
            tab.store.on_erased()
        tab.save()
        assert tab.store.all_kept
        with closing(Tab(tmp_path / "next", server, storage)) as later:
            assert later.progress == tab.progress
    lines = "\n".join(storage.values()).split("\n")
    assert len(lines) == 651
    as_they_came = sum(line.startswith(" ") for line in lines)
    assert as_they_came == (300 if first_try == "is kept" else 100)


@pytest.mark.parametrize("version", [schema.VERSION, schema.VERSION - 1, None])
def test_a_tab_starts_from_a_snapshot_only_of_its_own_schema(tmp_path, version):
    if version:
        migrations.empty(version, str(tmp_path / FILE_NAME)).close()
    else:
        (tmp_path / FILE_NAME).write_bytes(bytes(999))
    with closing(TabStore(tmp_path, None)) as store:
        assert store.has_snapshot == (version == schema.VERSION)
        store.write(Option("256.own", "1"))
        assert len(progress_in(store)) == 1


def test_two_tabs_that_fetch_the_same_facts_store_them_once(server, tmp_path):
    storage, facts = {}, [Option(f"256.{number}", "1", 1) for number in range(400)]
    with (
        closing(Tab(tmp_path / "a", server, storage)) as one,
        closing(Tab(tmp_path / "b", server, storage)) as other,
    ):
        for tab in (one, other):
            finish(tab.store.join(facts, list(map(spelled, facts))))
        one.save()
        other.save()
    assert len("\n".join(storage.values()).split("\n")) == 400


def test_a_tab_with_a_move_of_its_own_does_not_store_anothers_bundles_again(server, tmp_path):
    storage = {}
    with (
        closing(Tab(tmp_path / "a", server, storage)) as one,
        closing(Tab(tmp_path / "b", server, storage)) as other,
    ):
        one.store.write(*(Option(f"256.{number}", "1") for number in range(350)))
        other.store.write(Option("256.own", "1"))
        one.save()
        other.save()
    assert len("\n".join(storage.values()).split("\n")) == 351


def test_in_a_tab_a_restored_save_replaces_the_one_that_was_set_aside(server, tmp_path):
    storage = {}
    with closing(Tab(tmp_path / "first", server, storage)) as tab:
        start = Opening("game", "{}", 1)
        sound = Save(
            "s",
            1,
            None,
            0,
            "game",
            "256/stacks",
            "",
            None,
            None,
            None,
            0,
            0,
            "playing",
            0,
            1,
            0.0,
            1,
            "{}",
            2,
        )
        damaged = sound._replace(progress="~")
        tab.store.write(start, damaged)
        tab.save()
        finish(tab.store.transact(lambda db: ledger.set_aside(db, damaged, start)))
        tab.store.write(start, sound, *(Option(f"256.{number}", "1") for number in range(50)))
        tab.save()
    with closing(Tab(tmp_path / "next", server, storage)) as later:
        assert spelled(sound) in later.progress


@pytest.mark.parametrize("seed", range(3))
def test_however_tabs_cross_each_and_the_next_start_send_all_that_the_copy_lacks(
    server, tmp_path, seed
):
    storage, random = {}, Random(seed)
    Tab(tmp_path / "first", server, storage).sync().save()
    tabs = [Tab(tmp_path / name, server, storage) for name in "ab"]
    for step in range(12):
        one, other = random.sample(tabs, 2)
        one.store.write(Option(f"256.{step}", "1"))
        for action in random.sample([one.save, other.sync, other.save], 3):
            action()
        with closing(Tab(tmp_path / f"new{step}", server, dict(storage))) as new:
            tab = random.choice([one, new]).sync()
            held = ask(server, "exchange", key=tab.copy.membership.key)["lines"]
            assert set(tab.progress) <= set(held)
