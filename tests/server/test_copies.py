"""The copies of players' progress, as any client sees them."""

import json
from itertools import permutations
from time import monotonic

import pytest

from game.progress.facts import Option, Spent, Token
from game.progress.spelling import spelled
from game.rooms.protocol import new_token
from game.sync.protocol import LARGEST_REQUEST, LINK_SECONDS, shelf_of
from tests.support.copies import ask, held_for
from tests.support.server import server_on_a_thread

KEY, OTHER = "a" * 32, "b" * 32
FACT = spelled(Spent("marmalade", 1.0, 1))


def bulk(name):
    return spelled(Option(f"256.{name}", json.dumps("x" * 400_000), 1))


def limit_met(answer):
    assert (answer["status"], answer["cause"]) == (429, "limit")
    return answer["fields"]["name"]


def on_disk(folder):
    return b"".join(path.read_bytes() for path in folder.iterdir())


def test_of_two_facts_with_one_key_the_same_one_stands_in_any_order(server):
    rivals = [spelled(Spent("sitting", seconds, 1)) for seconds in (1.0, 9.0, 4.0)]
    for order in permutations(rivals):
        key = new_token()
        for line in order:
            ask(server, "exchange", line, key=key)
        assert ask(server, "exchange", key=key)["lines"] == [rivals[1]]


def test_a_cursor_brings_only_what_others_have_sent_since(server):
    first = ask(server, "exchange", FACT, key=KEY)
    place = {"key": KEY, "birth": first["birth"], "cursor": first["cursor"]}
    assert first["lines"] == ask(server, "exchange", FACT, **place)["lines"] == []
    ask(server, "exchange", later := spelled(Spent("sitting", 1.0, 1)), key=KEY)
    assert ask(server, "exchange", **place)["lines"] == [later]


def test_one_key_reads_and_changes_nothing_of_anothers(server, tmp_path):
    mine = ask(server, "exchange", FACT, key=KEY)
    assert ask(server, "exchange", key=OTHER, birth=mine["birth"])["lines"] == []
    ask(server, "exchange", spelled(Spent("marmalade", 2.0, 1)), key=OTHER)
    assert ask(server, "exchange", key=OTHER, shelf=shelf_of(KEY))["cause"] == "bad-message"
    ask(server, "forward", key=OTHER, heir=KEY)
    assert ask(server, "exchange", key=KEY)["lines"] == [FACT]
    assert ask(server, "exchange", key=OTHER)["fields"] == {"key": KEY}
    assert not any(key.encode() in on_disk(tmp_path / "rooms") for key in (KEY, OTHER))


def test_a_deleted_copy_leaves_nothing_on_the_disk_and_cannot_be_filled_again(server, tmp_path):
    ask(server, "exchange", FACT, key=KEY)
    assert b"marmalade" in on_disk(tmp_path / "rooms")
    assert ask(server, "delete", key=KEY)["status"] == 200
    assert ask(server, "exchange", FACT, key=KEY)["cause"] == "deleted"
    assert b"marmalade" not in on_disk(tmp_path / "rooms")


def test_a_link_works_once_and_for_ten_minutes(server, monkeypatch):
    code, late = (ask(server, "invite", key=KEY)["code"] for _link in range(2))
    assert KEY[:8] not in code
    assert ask(server, "peek", code=code)["spent"] is False
    assert ask(server, "claim", code=code)["key"] == KEY
    assert ask(server, "claim", code=code)["cause"] == "spent-link"
    assert ask(server, "claim", code=code[:4] + "0" * 16)["cause"] == "no-link"
    monkeypatch.setattr("scenes.server.copies.links.monotonic", lambda: monotonic() + LINK_SECONDS)
    assert ask(server, "claim", code=late)["cause"] == "no-link"


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("not json", "not a kind and its fields"),
        ("[" * 100_000, "not a kind and its fields"),
        ('["Spent","sitting",-1,1]', "Spent.seconds"),
        ('["Spent","\\ud800",1,1]', "Spent.sitting"),
        ('["Future",1]', "newer version"),
        (spelled(Token("k7m29xqa", KEY, 1)), "not progress"),
        (spelled(Option("theme", '"dark"', 1)), "not progress"),
    ],
    ids=range(7),
)
def test_one_bad_fact_refuses_the_request_and_names_the_cause(server, line, words):
    answer = ask(server, "exchange", FACT, line, key=KEY)
    assert (answer["status"], answer["cause"]) == (400, "bad-message")
    assert words in answer["message"]
    assert ask(server, "exchange", key=KEY)["lines"] == []


@pytest.mark.parametrize(
    "fields", [{"key": "short"}, {"cursor": "1"}, {"birth": None}, {"protocol": 2}, {"type": "x"}]
)
def test_a_bad_first_line_is_refused(server, fields):
    assert ask(server, "exchange", **{"key": KEY} | fields)["status"] == 400


def test_a_cursor_of_any_size_is_answered(server):
    birth = ask(server, "exchange", FACT, key=KEY)["birth"]
    assert ask(server, "exchange", key=KEY, birth=birth, cursor=10**30)["lines"] == [FACT]


def test_a_request_that_is_too_large_is_refused_unread(server):
    headers = {"Content-Length": str(LARGEST_REQUEST + 1)}
    assert limit_met(ask(server, "exchange", key=KEY, headers=headers)) == "request-bytes"


def test_size_is_limited_by_key_by_address_and_in_all(server_with):
    server = server_with(mib_per_copy=1, copies_mib_per_address=2, copies_mib=3)

    def send(key, source, *names):
        return ask(server, "exchange", *map(bulk, names), key=key * 32, source=source)

    send("a", "127.0.0.1", 1, 2)
    assert limit_met(send("a", "127.0.0.1", 3)) == "mib-per-copy"
    send("b", "127.0.0.1", 1, 2)
    assert limit_met(send("c", "127.0.0.1", 1, 2)) == "copies-mib-per-address"
    assert send("d", "127.0.0.2", 1, 2)["status"] == 200
    assert limit_met(send("e", "127.0.0.3", 1, 2)) == "copies-mib"
    assert len(held_for(server, "a" * 32)) == 2
    ask(server, "delete", key="a" * 32)
    assert send("e", "127.0.0.3", 1, 2)["status"] == 200


def test_rate_is_limited_by_key_and_by_address_while_others_go_on(server_with):
    server = server_with(
        copy_requests_per_minute=2, address_requests_per_minute=5, address_mib_per_minute=1
    )
    *_allowed, third = (ask(server, "exchange", key=KEY) for _request in range(3))
    assert limit_met(third) == "copy-requests-per-minute"
    assert [ask(server, "exchange", key=OTHER)["status"] for _request in range(2)] == [200, 200]
    assert limit_met(ask(server, "claim", code="0" * 20)) == "address-requests-per-minute"
    *allowed, last = (
        ask(server, "exchange", bulk(1), bulk(2), key=new_token(), source="127.0.0.2")
        for _request in range(3)
    )
    assert [answer["status"] for answer in allowed] == [200, 200]
    assert limit_met(last) == "address-mib-per-minute"
    assert server.duel()[0].move("7,7")["scores"] == [10, 0]


def test_a_copy_lives_400_days_from_its_last_use(tmp_path, monkeypatch):
    def lines_on(day, *keys):
        monkeypatch.setattr("scenes.server.copies.shelves.time", lambda: day * 86_400)
        with server_on_a_thread(tmp_path / "rooms") as server:
            server.get("/health")  # by now, the sweep is under way
            ask(server, "exchange", key=new_token())
            return [ask(server, "exchange", FACT, key=key)["lines"] for key in keys]

    lines_on(0, KEY, OTHER)
    assert lines_on(399, KEY) == [[FACT]]
    assert lines_on(798, KEY, OTHER) == [[FACT], []]


def test_the_cookie_is_hidden_from_scripts_and_from_other_origins(server):
    own = {"Origin": server.address.rstrip("/")}
    cookie = ask(server, "remember", note=f"on-{KEY}", headers=own)["headers"]["Set-Cookie"]
    assert {"HttpOnly", "SameSite=Strict", "Max-Age=34560000"} <= set(cookie.split("; "))
    held = {"Cookie": cookie.partition(";")[0]}
    assert ask(server, "recall", headers=own | held)["note"] == f"on-{KEY}"
    for other in (
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site"},
    ):
        for kind in ("recall", "remember"):
            answer = ask(server, kind, note="", headers=other | held)
            assert (answer["status"], answer["headers"]["Set-Cookie"]) == (403, None)
    assert ask(server, "remember", note="a; Domain=b", headers=own)["status"] == 400


def test_a_desktop_makes_copies_only_for_itself(tmp_path):
    with server_on_a_thread(tmp_path / "rooms", personal=True) as server:
        assert ask(server, "exchange", FACT, key=KEY, source="127.0.0.2")["cause"] == "illegal"
        code = ask(server, "invite", key=KEY)["code"]
        key = ask(server, "claim", code=code, source="127.0.0.2")["key"]
        assert ask(server, "exchange", FACT, key=key, source="127.0.0.2")["status"] == 200
