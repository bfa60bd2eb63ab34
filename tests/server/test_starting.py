"""Starting and stopping: as a command, and inside another program."""

import json
import os
import sqlite3
from contextlib import closing

import pytest

from config.arguments import read_flags
from config.limits import Limits
from game.errors import BadInputError
from game.rooms.protocol import new_room
from scenes.server.serving import serving
from scenes.server.settings import ServerSettings
from tests.support.program import run
from tests.support.server import SQUALL, Client, running_server, server_on_a_thread, wait_for


def start(folder, port=0, **settings):
    async def start_and_stop():
        async with serving(ServerSettings("127.0.0.1", port, folder, **settings)):
            pass

    wait_for(start_and_stop())


def test_it_never_imports_pygame_and_stops_cleanly(tmp_path, small_site):
    env = os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}
    with running_server(tmp_path / "rooms", site=small_site, env=env) as server:
        ada, _ben = server.duel()
        ada.move("3,3")
        server.room(SQUALL)[0].act("start")
        assert json.loads(server.get("/health")[2])["protocol"] == 1
        status = server.stop()
    lines = server.log.splitlines()
    imported = {line.rpartition("|")[2].strip().partition(".")[0] for line in lines}
    assert "aiohttp" in imported
    assert imported.isdisjoint({"pygame", "sprites"})
    if os.name == "posix":
        assert (status, "Traceback" in server.log) == (0, False)
        assert {path.name for path in server.folder.iterdir()} == {"rooms.db", "copies.db"}


def test_inside_a_program_it_prints_nothing_and_tells_its_guests_when_it_stops(tmp_path, capfd):
    with server_on_a_thread(tmp_path) as server:
        ada = Client(server.address, new_room())
        ada.open()
    with closing(ada):
        assert ada.receive() == {"type": "closed", "code": 1001}
    assert capfd.readouterr() == ("", "")


def test_a_port_in_use_is_named_and_the_database_is_let_go(server, tmp_path):
    with pytest.raises(BadInputError, match=f"cannot listen on 127.0.0.1:{server.port}"):
        start(tmp_path / "other", server.port)
    start(tmp_path / "other")


def test_two_servers_cannot_share_a_folder(tmp_path):
    start(tmp_path / "data")
    with server_on_a_thread(tmp_path / "data"):
        with pytest.raises(BadInputError, match="another server is using"):
            start(tmp_path / "data")
        status, _output, errors = run("serve", "--no-site", "--port", 0)
    assert (status, len(errors.splitlines())) == (2, 1)
    assert "another server is using" in errors


def test_a_database_that_cannot_be_used_is_named_and_left_alone(tmp_path):
    path = tmp_path / "rooms.db"
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 3")
    with pytest.raises(BadInputError, match="newer version"):
        start(tmp_path)
    path.write_text("not a database" * 100)
    for folder in (tmp_path, path):
        with pytest.raises(BadInputError, match=r"rooms\.db"):
            start(folder)
    assert path.read_text() == "not a database" * 100


def test_a_site_that_is_not_there_is_named(tmp_path):
    with pytest.raises(BadInputError, match=r"index\.html"):
        start(tmp_path, site=tmp_path / "nowhere")


def test_the_flags_of_the_limits():
    flags = read_flags(["serve", "--max-watchers", "3", "--max-new-rooms-per-minute=9"])
    assert flags.limits == Limits(watchers=3, new_rooms_per_minute=9)


@pytest.mark.parametrize(
    "words",
    [
        "serve --port 65536",
        "serve --port x",
        "serve --max-rooms 0",
        "serve --site here --no-site",
        "serve folder",
        "--text --port 8256",
        "--no-site",
        "stats --max-rooms 5",
    ],
)
def test_flags_that_are_refused(words):
    with pytest.raises(BadInputError):
        read_flags(words.split())
