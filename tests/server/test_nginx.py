"""The manual's configuration, run by nginx: TLS, a sub-path and two servers."""

import json
import os
import re
import shutil
import socket
import subprocess
from contextlib import ExitStack, closing, suppress
from http.client import HTTPSConnection

import aiohttp
import pytest

from game.rooms.protocol import PROTOCOL
from game.sync.protocol import shelf_of
from tests.support.copies import held_for
from tests.support.games import ROOT
from tests.support.server import Reachable, make_certificate, running_server
from tests.support.xserver import eventually

NGINX = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
ROOMS = [f"r{number:02}harbo" for number in range(30)]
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


def write_configuration(folder, port, servers, left_out):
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
    lines = [line for line in text.splitlines() if not any(each in line for each in left_out)]
    (folder / "site.conf").write_text("\n".join(lines))
    (folder / "nginx.conf").write_text(AROUND_IT)


@pytest.fixture
def hosted(tmp_path, small_site, request):
    if not (NGINX and shutil.which("openssl")):
        (pytest.fail if os.getenv("REQUIRE_NGINX") else pytest.skip)("it needs nginx and openssl")
    with ExitStack() as stack:
        servers = [
            stack.enter_context(running_server(tmp_path / name, "--behind-proxy", site=small_site))
            for name in ("one", "two")
        ]
        port, tls = free_port(), make_certificate(tmp_path)
        write_configuration(tmp_path, port, servers, getattr(request, "param", ()))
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
    on_one, on_two = (
        [host for host in hosts if f"room {host.room[:3]}*" in each.log] for each in (one, two)
    )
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


def test_a_key_and_its_link_lead_to_one_server_and_the_cookie_to_any(hosted):
    front, tls, servers = hosted

    def post(shelf, *lines, cookie="", **head):
        headers = {"Origin": f"https://127.0.0.1:{front.port}", "Cookie": cookie}
        body = "\n".join([json.dumps(head | {"protocol": PROTOCOL}), *lines])
        with closing(HTTPSConnection("127.0.0.1", front.port, context=tls)) as line:
            line.request("POST", f"/harbour/copies/{shelf}", body, headers)
            answer = line.getresponse()
            return json.loads(answer.readline()), answer.headers

    # Nearly as large as a request may be.
    facts = [f'["Option","256.{name}","{"1" * 500_000}",1]' for name in "ab"]
    homes = []
    for key in (f"{number:032x}" for number in range(24)):
        sent = facts if not homes else ['["Option","256.a","1",1]']
        post(shelf_of(key), *sent, type="exchange", key=key, birth="", cursor=0)
        code = post(shelf_of(key), type="invite", key=key)[0]["code"]
        assert post(code[:4], type="claim", code=code)[0]["key"] == key
        (home,) = (each for each in servers if held_for(each, key) == sent)
        homes.append(home)
    assert set(homes) == set(servers)

    cookie = post("cookie", type="remember", note="on")[1]["Set-Cookie"]
    assert "Secure" in cookie.split("; ")
    assert post("cookie", type="recall", cookie=cookie.partition(";")[0])[0]["note"] == "on"


def test_only_its_own_page_may_open_a_socket(hosted):
    front, tls, _servers = hosted
    assert front.client(ssl=tls, origin=f"https://127.0.0.1:{front.port}").open()["seat"] == 0
    for origin in ("https://other.test", "https://127.0.0.1:1"):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            front.client(ssl=tls, origin=origin, headers={"X-Forwarded-Host": origin[8:]})


@pytest.mark.parametrize("hosted", [("X-Forwarded-Host", "X-Forwarded-Prefix")], indirect=True)
def test_a_proxy_that_does_not_name_the_host_still_serves_its_page(hosted):
    front, tls, _servers = hosted
    assert front.client(ssl=tls, origin=f"https://127.0.0.1:{front.port}").open()["seat"] == 0
