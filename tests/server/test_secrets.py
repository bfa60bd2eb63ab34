"""Other sites' pages, other users of the machine and readers of the log are kept out."""

import os
import stat

import aiohttp
import pytest

from tests.support.server import running_server

PROXIED = {"X-Forwarded-For": "192.0.2.1"}
on_posix = pytest.mark.skipif(os.name != "posix", reason="Windows has other permissions")


def status_of_a_socket(server, origin, headers):
    try:
        server.client(origin=origin, headers=headers)
    except aiohttp.WSServerHandshakeError as error:
        return error.status
    return 101


def permissions(folder):
    return {path.name: stat.S_IMODE(path.stat().st_mode) for path in (folder, *folder.iterdir())}


@pytest.mark.parametrize("behind_proxy", [False, True])
def test_a_socket_is_for_the_servers_own_page_and_for_programs(server_with, behind_proxy):
    server = server_with(behind_proxy=behind_proxy)
    wanted = {
        None: 101,
        f"http://127.0.0.1:{server.port}": 101,
        "http://127.0.0.1:1": 403,
        f"http://other.test:{server.port}": 403,
        "null": 403,
        "http://[": 400,
        "http://127.0.0.1:x": 400,
    }
    assert {origin: status_of_a_socket(server, origin, {}) for origin in wanted} == wanted


@pytest.mark.parametrize("behind_proxy", [False, True])
def test_a_server_on_loopback_answers_to_no_foreign_name(server_with, small_site, behind_proxy):
    server = server_with(site=small_site, behind_proxy=behind_proxy)
    wanted = dict.fromkeys(["localhost", "LocalHost:80", "[::1]:1", "a.localhost"], 200)
    wanted |= dict.fromkeys(["other.test", "localhost.other.test", "127.0.0.1.other.test"], 403)
    for path in ("/", "/health"):
        assert {host: server.get(path, headers={"Host": host})[0] for host in wanted} == wanted
    assert status_of_a_socket(server, "http://other.test", {"Host": "other.test"}) == 403


@pytest.mark.parametrize(
    ("origin", "headers", "status"),
    [
        ("https://games.test", {"Host": "games.test"}, 101),
        ("https://games.test:8443", {"Host": "games.test"}, 101),
        ("https://other.test", {"Host": "games.test"}, 403),
        ("https://games.test", {"X-Forwarded-Host": "games.test:443"}, 101),
        ("https://games.test:1", {"X-Forwarded-Host": "games.test:443"}, 403),
        ("https://other.test", {"X-Forwarded-Host": "games"}, 403),
        ("https://games.test", {"Host": "upstream"}, 101),
        ("https://other.test", {"Host": "upstream", "Sec-Fetch-Site": "cross-site"}, 403),
        ("null", {"Host": "upstream"}, 403),
    ],
)
def test_behind_a_proxy_the_page_is_held_to_what_that_passes_on(
    server_with, origin, headers, status
):
    assert status_of_a_socket(server_with(behind_proxy=True), origin, PROXIED | headers) == status


def test_a_proxys_word_counts_for_nothing_without_the_flag(server):
    headers = PROXIED | {"X-Forwarded-Host": "other.test"}
    assert status_of_a_socket(server, "https://other.test", headers) == 403


@on_posix
def test_the_rooms_are_the_owners_alone_and_so_are_an_older_servers(tmp_path):
    private = {"rooms": 0o700, "rooms.db": 0o600, "rooms.db-wal": 0o600}
    private |= {"copies.db": 0o600, "copies.db-wal": 0o600}
    with running_server(tmp_path / "rooms", umask=0) as server:
        ada, _ben = server.duel()
        assert permissions(server.folder) == private
        server.kill()
        for path in server.folder.iterdir():
            path.chmod(0o644)
        server.folder.chmod(0o755)
        assert server.start().again(ada).state["seat"] == 0
        assert permissions(server.folder) == private


@on_posix
def test_a_folder_that_holds_other_things_keeps_its_permissions(tmp_path):
    (folder := tmp_path / "shared").mkdir()
    (folder / "notes.txt").touch()
    folder.chmod(0o755)
    with running_server(folder):
        assert (permissions(folder)["shared"], permissions(folder)["rooms.db"]) == (0o755, 0o600)


def test_the_log_holds_no_rooms_whole_name(tmp_path):
    with running_server(tmp_path / "rooms", "--max-watchers", 1) as server:
        ada, *_others = server.room(names=["Ada", "Ben", "Cy"])
        assert server.client(ada.room).join()["cause"] == "limit"
        assert (ada.room[:4] in server.log, server.log.count(f"room {ada.room[:3]}*")) == (False, 3)
