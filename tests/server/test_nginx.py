"""The manual's configuration, run by nginx: TLS, a sub-path and two servers."""

import os
import re
import shutil
import socket
import ssl
import subprocess
from contextlib import ExitStack, suppress
from http.client import HTTPSConnection

import aiohttp
import pytest

from tests.support.games import ROOT
from tests.support.server import Reachable, running_server
from tests.support.xserver import eventually

NGINX = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
ROOMS = [f"harbor{number:02}" for number in range(30)]
AROUND_IT = """
daemon off; master_process off; pid nginx.pid; events {}
http {
    access_log off;
    client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi; scgi_temp_path scgi;
    include site.conf;
}
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def is_listening(port):
    with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False


def make_certificate(folder):
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    files = "-addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out certificate.pem"
    command = ["openssl", *request.split(), *files.split()]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return ssl.create_default_context(cafile=folder / "certificate.pem")


def write_configuration(folder, port, servers):
    manual = (ROOT / "docs" / "hosting.md").read_text("utf-8")
    (text,) = re.findall("```nginx\n(.*?)```", manual, re.DOTALL)
    for there, here in {
        "listen 443": f"listen 127.0.0.1:{port}",
        "127.0.0.1:8256": f"127.0.0.1:{servers[0].port}",
        "127.0.0.1:8257": f"127.0.0.1:{servers[1].port}",
        "/etc/ssl/harbour/": f"{folder}/",
    }.items():
        assert there in text
        text = text.replace(there, here)
    (folder / "site.conf").write_text(text)
    (folder / "nginx.conf").write_text(AROUND_IT)


@pytest.fixture
def hosted(tmp_path, small_site):
    if not (NGINX and shutil.which("openssl")):
        (pytest.fail if os.getenv("REQUIRE_NGINX") else pytest.skip)("it needs nginx and openssl")
    with ExitStack() as stack:
        servers = [
            stack.enter_context(running_server(tmp_path / name, "--behind-proxy", site=small_site))
            for name in ("one", "two")
        ]
        port, tls = free_port(), make_certificate(tmp_path)
        write_configuration(tmp_path, port, servers)
        command = [NGINX, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]
        stack.callback(stack.enter_context(subprocess.Popen(command)).kill)
        eventually(lambda: is_listening(port))
        front = Reachable(f"https://127.0.0.1:{port}/harbour/")
        with front.clients:
            yield front, tls, servers


def test_rooms_are_spread_over_two_servers_and_never_fail_over(hosted):
    front, tls, (one, two) = hosted
    page = HTTPSConnection("127.0.0.1", front.port, context=tls)
    page.request("GET", "/harbour/")
    assert page.getresponse().read() == b"<script>start()</script>"
    page.close()

    ada, _ben = front.duel(ssl=tls)
    assert ada.move("7,7")["scores"] == [10, 0]

    hosts = [front.client(room, ssl=tls) for room in ROOMS]
    for host in hosts:
        host.open()
        assert front.client(host.room, ssl=tls).join()["seat"] == 1
    on_one, on_two = ([host for host in hosts if host.room in each.log] for each in (one, two))
    assert min(len(on_one), len(on_two)) > 0
    assert len(on_one) + len(on_two) == len(hosts)

    one.kill()
    for _try in range(3):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="502"):
            front.client(on_one[0].room, ssl=tls)
    assert front.again(on_two[0], ssl=tls).state["seat"] == 0
    one.start()
    assert front.again(on_one[0], ssl=tls).state["seat"] == 0

    front.client(ssl=tls, headers={"X-Forwarded-For": "192.0.2.1"}).open()
    assert "192.0.2.1" not in one.log + two.log
