"""The desktop's own server and its sockets. Other loopback addresses stand in for its networks."""

import socket
import ssl
import sys
from contextlib import ExitStack, closing, contextmanager, suppress
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread
from urllib.parse import urlsplit

import pytest

from config.flags import Flags
from game.work import finish
from scenes.hosts.desktop.network import DesktopNetwork
from tests.support.driver import driving
from tests.support.server import Reachable, make_certificate
from tests.support.xserver import eventually

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it needs all of 127.0.0.0/8")

HERE, WIFI, VPN, FRIEND = "127.0.0.1", "127.0.0.2", "127.0.0.3", "127.0.0.9"


def listening(port):
    def answers(address):
        with suppress(ConnectionRefusedError), socket.create_connection((address, port)):
            return True
        return False

    return list(filter(answers, (HERE, WIFI, VPN)))


def port_of(hosting):
    return urlsplit(hosting.here).port


@pytest.fixture
def usual_port(monkeypatch):
    with socket.create_server((HERE, 0)) as free:
        port = free.getsockname()[1]
    monkeypatch.setattr("scenes.hosts.desktop.network.DEFAULT_PORT", port)
    return port


@pytest.fixture
def game(tmp_path, small_site, monkeypatch, usual_port):
    """Each `with` is one run of it, on the same data."""
    monkeypatch.setattr("scenes.hosts.desktop.network.own_addresses", lambda: [WIFI, VPN])
    # Even a game that wrongly listens everywhere must stay on loopback.
    monkeypatch.setattr("scenes.hosts.desktop.network._EVERYWHERE", "127.0.0.8")

    @contextmanager
    def run():
        flags = Flags(data_dir=tmp_path / "data", site=small_site)
        with (
            driving(tmp_path / "data") as window,
            closing(DesktopNetwork(flags, window.app.options)) as network,
        ):
            yield network

    return run


@pytest.fixture
def reach():
    with ExitStack() as stack:

        def at(address):
            stack.enter_context((server := Reachable(address)).clients)
            return server

        yield at


def test_it_listens_only_where_the_link_points_and_remembers_that_choice(game, usual_port):
    with game() as network:
        hosting = finish(network.host("en"))
        assert listening(usual_port) == [HERE, WIFI]
        hosting.listen_at(hosting.addresses[1])
        eventually(lambda: listening(usual_port) == [HERE, VPN])
    with game() as network:
        assert finish(network.host("en")).addresses[0] == f"http://{VPN}:{usual_port}/"
        assert listening(usual_port) == [HERE, VPN]


def test_it_follows_the_computer_to_another_network(game, usual_port, monkeypatch):
    with game() as network:
        finish(network.host("en"))
        monkeypatch.setattr("scenes.hosts.desktop.network.own_addresses", lambda: [VPN])
        assert finish(network.host("en")).addresses == [f"http://{VPN}:{usual_port}/"]
        assert listening(usual_port) == [HERE, VPN]


def test_a_visitor_may_join_a_room_but_make_none(game, reach):
    with game() as network:
        hosting = finish(network.host("en"))
        (ada,) = reach(hosting.here).room(names=["Ada"])
        wifi = reach(hosting.addresses[0])
        refused = wifi.client(source=FRIEND).open()
        assert "only the computer that runs this server" in refused["message"]
        assert wifi.client(ada.room, source=FRIEND).join()["seat"] == 1
        assert wifi.client(source=WIFI).open()["seat"] == 0
        assert reach(hosting.here).get("/", headers={"Host": "other.test"})[0] == 403


@pytest.mark.parametrize("busy_at", [HERE, WIFI])
def test_a_busy_port_is_named_and_returned_to_and_the_links_of_both_work(game, usual_port, busy_at):
    with socket.create_server((busy_at, usual_port)), game() as network:
        hosting = finish(network.host("en"))
        spare = port_of(hosting)
        assert (spare != usual_port, f"port {usual_port}" in hosting.notice) == (True, True)
        assert port_of(finish(network.host("en"))) == spare
    with game() as network:
        hosting = finish(network.host("en"))
        assert (port_of(hosting), hosting.notice) == (usual_port, "")
        assert listening(usual_port) == listening(spare) == [HERE, WIFI]


def test_it_returns_to_its_port_without_being_started_again(game, usual_port):
    with game() as network:
        with socket.create_server((HERE, usual_port)):
            assert port_of(finish(network.host("en"))) != usual_port
        assert port_of(finish(network.host("en"))) == usual_port


@contextmanager
def web_server(status, tls=None):
    """It gives every request that status."""

    class Handler(BaseHTTPRequestHandler):
        def handle(self):
            self.request.recv(4096)
            self.request.sendall(b"HTTP/1.1 %d No\r\nContent-Length: 0\r\n\r\n" % status)

    with HTTPServer((HERE, 0), Handler) as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"{HERE}:{server.server_port}"
        server.shutdown()


def problem_at(game, url):
    with game() as network:
        line = network.connect(f"{url}/rooms/k7m29xqa")
        assert finish(line.receive()) is None
        return line.problem


def test_a_certificate_that_is_not_trusted_is_named(game, tmp_path):
    make_certificate(tmp_path)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(tmp_path / "certificate.pem", tmp_path / "key.pem")
    with web_server(404, tls) as place:
        problem = problem_at(game, f"wss://{place}")
    assert problem.startswith(f"The certificate of {place} cannot be trusted (self")


@pytest.mark.parametrize(
    ("scheme", "status", "words"), [("wss", 400, "not speak HTTPS"), ("ws", 404, "(HTTP 404)")]
)
def test_something_else_that_answers_is_named(game, scheme, status, words):
    with web_server(status) as place:
        assert words in problem_at(game, f"{scheme}://{place}")


def test_a_name_that_is_not_known_is_named(game, monkeypatch):
    def unknown(*_arguments, **_options):
        raise socket.gaierror(socket.EAI_NONAME, "unknown")

    monkeypatch.setattr("socket.getaddrinfo", unknown)
    assert "The name localhost:1 was not found" in problem_at(game, "ws://localhost:1")


def test_a_server_that_is_down_has_no_other_cause(game, usual_port):
    with web_server(502) as proxy:
        assert problem_at(game, f"ws://{proxy}") == ""
    assert problem_at(game, f"ws://{HERE}:{usual_port}") == ""
