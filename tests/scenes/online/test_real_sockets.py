"""The desktop's own network, over loopback."""

import json
import socket
import subprocess
import sys
from contextlib import closing
from threading import Event

import pytest

from config.flags import Flags
from game.errors import BadInputError
from game.work import finish
from scenes.hosts.desktop import addresses
from scenes.hosts.desktop.network import DesktopNetwork
from tests.support.driver import driving
from tests.support.games import ROOT
from tests.support.screens import BENS_FLEET, FRIENDS, SONAR_ROOM
from tests.support.server import Reachable, running_server
from tests.support.xserver import eventually


def wire(window, **flags):
    network = DesktopNetwork(
        Flags(host="127.0.0.1", data_dir=window.app.store.folder, **flags), window.app.options
    )

    def load():
        yield
        return network

    window.host.network = load
    return closing(network)


def sees(window, words):
    """The driver's clock keeps pace with the real one."""
    eventually(lambda: words in window.wait(0).text, interval=1 / 60)
    return window


@pytest.fixture
def no_site(monkeypatch):
    def refuse(language):
        raise BadInputError("npm is missing")

    monkeypatch.setattr("scenes.hosts.desktop.network.built_site", refuse)


def test_a_killed_server_loses_no_seat_and_no_move(window, tmp_path):
    with running_server(tmp_path / "server") as server, wire(window):
        ben = server.client()
        ben.open("Ben", SONAR_ROOM)
        window.app.router.open_code(f"{server.address}#room-{ben.room}")
        sees(sees(window, "You are invited").press("enter"), "Place your fleet").press("enter")
        ben.until(phase="placing")
        ben.act("place", ships=BENS_FLEET)
        ben.until(phase="playing")
        ben.move("0,0")
        sees(sees(window, "Your turn").fire("1,6"), "Ben's turn")
        server.kill()
        sees(window, "Reconnecting…")
        server.start()
        ben = server.again(ben)
        ben.move("0,1")
        sees(sees(window, "Your turn").fire("5,5"), "Ben's turn")
        assert ben.until(at=4)["moves"] == ["0,0", "1,6", "0,1", "5,5"]


def test_its_own_server_stops_with_the_game_and_has_its_rooms_next_time(tmp_path, no_site):
    friends = Reachable()
    with friends.clients:
        with driving(tmp_path) as window, wire(window, port=0):
            sees(window.press(FRIENDS, "i", "enter"), "npm is missing").press("c")
            friends.address, room = window.host.clipboard.text.split("#room-")
            ben = friends.client(room)
            assert ben.join()["seat"] == 1
        port = int(friends.address.rstrip("/").rpartition(":")[2])
        with pytest.raises(ConnectionRefusedError):
            socket.create_connection(("127.0.0.1", port))
        with driving(tmp_path) as window, wire(window) as network:
            assert (window.press(FRIENDS).wait().screen, network.hosting) == (None, None)
            window.scene.give_focus(window.scene.widgets[3])
            sees(window.press("enter"), "Place your fleet")
            assert friends.again(ben).state["seat"] == 1


def test_a_port_that_is_taken_gives_way_to_another_unless_it_was_asked_for(window, no_site):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with wire(window, port=port):
            sees(window.press(FRIENDS, "i", "enter"), f"Cannot listen on 127.0.0.1:{port}")
        window.app.options.remember("online.port", port)
        with wire(window) as network:
            sees(window.press("esc", FRIENDS, "i", "enter"), "Send the link")
            assert f":{port}/" not in network.hosting.here


def test_a_socket_closed_before_it_is_open_takes_no_seat(window, tmp_path):
    with running_server(tmp_path / "server") as server, wire(window) as network:
        ben = server.client()
        ben.open("Ben", SONAR_ROOM)
        held = Event()
        network._loop.call_soon_threadsafe(held.wait)
        line = network.connect(f"ws{server.address[4:]}rooms/{ben.room}")
        line.send(json.dumps({"type": "join", "protocol": 1, "token": "a" * 32, "name": "Ada"}))
        line.close()
        held.set()
        while finish(line.receive()) is not None:
            pass
        assert server.client(ben.room).join("Cleo")["seat"] == 1


def test_a_home_network_comes_before_a_tunnel_and_loopback_is_left_out(monkeypatch):
    from ifaddr import IP, Adapter

    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "10.0.0.5", "eth1": "169.254.3.3"}
    adapters = [Adapter(name, name, [IP(ip, 24, name)]) for name, ip in found.items()]
    adapters.append(
        Adapter("w", "Wi-Fi", [IP(("fe80::1", 0, 0), 64, "w"), IP("192.168.1.2", 24, "w")])
    )
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert addresses.own_addresses() == ["192.168.1.2", "10.0.0.5", "172.17.0.1"]


def test_local_play_loads_no_network_code(tmp_path):
    script = f"""
import sys
from concurrent.futures import ThreadPoolExecutor
from config.flags import Flags
from game.storage.store import Store
from pathlib import Path
from scenes.framework.loop import Loop
from scenes.hosts.desktop.host import Desktop
from scenes.start import open_app
from sprites.widgets.inputs import Key
store = Store(Path({str(tmp_path)!r}))
app = open_app(Flags(), store, lambda options: Desktop(options, ThreadPoolExecutor(), Flags()))
loop = Loop(app)
for now, key in enumerate("1 left esc m 4 left esc m 3 enter".split()):
    loop.step(now, [Key(key)])
    app.opening.finish()
    loop.work(1)
print(type(app.scenes.top).__name__, [name for name in sys.modules if name.startswith(
    ("aiohttp", "asyncio", "ssl", "segno", "ifaddr", "scenes.online", "scenes.server", "game.rooms")
)])"""
    # Its errors are not piped: under Wine, the desktop that it starts would hold that pipe open.
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
    assert printed.strip().endswith("GameScene []")
