"""A server that cannot save says so, says what to do, and fails its check of health."""

import json
import os

import pytest

from tests.server.mishaps import change_the_file, full_disk
from tests.support.program import run
from tests.support.server import server_on_a_thread
from tests.support.xserver import eventually

PAGE = 4096
ADVICE = "Put back a copy of it, or move it away"


def zero(path, page):
    with path.open("r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(bytes(PAGE))


def health(server):
    status, _headers, body = server.get("/health")
    return status, json.loads(body).get("problem")


@pytest.fixture
def stored(tmp_path):
    """A file with a duel in it, and that duel's first player."""
    with server_on_a_thread(tmp_path / "data") as server:
        ada, _ben = server.duel()
    return tmp_path / "data" / "rooms.db", ada


HARMS = {
    **{f"page {page}": lambda path, page=page: zero(path, page) for page in range(1, 6)},
    "cut at a page": lambda path: os.truncate(path, 3 * PAGE),
    "cut within one": lambda path: os.truncate(path, 2 * PAGE + 100),
    "no rooms": lambda path: change_the_file(path.parent, "DROP TABLE rooms"),
}


@pytest.mark.parametrize("harm", HARMS)
def test_a_damaged_file_is_named_at_the_start_and_left_alone(stored, harm):
    path, _ada = stored
    HARMS[harm](path)
    before = path.read_bytes()
    with pytest.raises(ValueError, match=f"rooms.db is damaged .*{ADVICE}"):
        server_on_a_thread(path.parent).__enter__()
    assert path.read_bytes() == before
    path.rename(path.with_name("damaged.db"))
    with server_on_a_thread(path.parent) as server:
        assert (server.client().open()["seat"], health(server)) == (0, (200, None))


def test_the_command_says_it_in_one_line(stored):
    path, _ada = stored
    os.truncate(path, 3 * PAGE)
    status, _output, errors = run("serve", "--no-site", "--port", 0, "--data-dir", path.parent)
    assert (status, len(errors.splitlines()), ADVICE in errors) == (2, 1, True)


@pytest.mark.skipif(os.name != "posix", reason="Windows lets nobody change a file that is in use")
@pytest.mark.parametrize(
    "harm",
    [lambda path: zero(path, 4), HARMS["cut at a page"], os.unlink],
    ids=["zeroed", "cut", "deleted"],
)
def test_damage_under_a_running_server_fails_health_and_confirms_nothing(
    stored, harm, monkeypatch, caplog
):
    path, ada = stored
    monkeypatch.setattr("scenes.server.serving._SWEEP_SECONDS", 0.05, raising=False)
    with server_on_a_thread(path.parent) as server:
        ada = server.again(ada)
        assert health(server) == (200, None)
        harm(path)
        eventually(lambda: health(server)[0] == 503)
        assert ada.move("3,3")["cause"] == "storage"
        assert ADVICE in health(server)[1]
    assert caplog.text.count(ADVICE) == 1


def test_health_fails_while_the_disk_is_full_though_nobody_plays(program):
    program.duel()
    with full_disk(program):
        status, problem = health(program)
        assert (status, "Make space" in (problem or "")) == (503, True)
    assert health(program) == (200, None)


def test_health_fails_once_a_chore_has_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr("scenes.server.admission.Admission.forget_the_rested", None)
    with server_on_a_thread(tmp_path) as server:
        assert health(server) == (503, "a part of the server has stopped; restart it")


@pytest.mark.parametrize("text", [b"{}", b"\xff\xfe"])
def test_a_damaged_room_spoils_no_other(tmp_path, caplog, text):
    with server_on_a_thread(tmp_path) as server:
        (ada, _ben), (cy, _di) = server.duel(), server.duel()
    spoil = "UPDATE rooms SET saved = CAST(? AS TEXT) WHERE name = ?"
    change_the_file(tmp_path, spoil, text, ada.room)
    with server_on_a_thread(tmp_path) as server:
        assert server.client(ada.room, ada.token).join()["cause"] == "no-room"
        assert server.again(cy).move("3,3")["at"] == 1
    assert f"room {ada.room[:3]}* is damaged" in caplog.text
