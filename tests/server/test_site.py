"""Only the site's own files are served, and the real site runs under their policy."""

import gzip
import os
import shutil

import pytest

from game.errors import BadInputError
from scenes.hosts.browser.site.runtime import PYODIDE_VERSION
from scenes.server import site_cache
from scenes.server.site_cache import built_site
from tests.support.server import running_server, wait_for
from tests.support.site import LAUNCH, NODE_MODULES, require_tools
from tests.support.visitor import PHONE, Visitor, stacks_solution

ODD_PATHS = [
    "/notes.txt",
    "/../beside.txt",
    "/%2e%2e/beside.txt",
    "/game-0123456789ab/../notes.txt",
    "/game-0123456789ab/..%2f..%2fbeside.txt",
    "/game-0123456789ab/..\\notes.txt",
    "/game-0123456789ab/link.txt",
    "/game-0123456789ab/",
    "/../rooms/rooms.db",
    "/index.html%00",
    "/%ff",
    "/" + "a" * 5000,
]
SOCKET_ANSWER = """() => new Promise((resolve, reject) => {
    const socket = new WebSocket(new URL("rooms/k7m29xqa", location.href.replace("http", "ws")));
    socket.onopen = () => socket.send('{"type": "ping"}');
    socket.onmessage = (event) => resolve(JSON.parse(event.data).type);
    socket.onerror = reject;
})"""
REFUSED_BY_THE_POLICY = """(address) => new Promise((resolve) => {
    addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
    fetch(address, { mode: "no-cors" }).then(() => resolve("nothing"), () => {});
})"""


def test_files_have_their_type_and_their_time_in_a_cache(server_with, small_site):
    server = server_with(site=small_site)
    _status, page, body = server.get("/?from=chat")
    assert (body, page["Cache-Control"]) == (b"<script>start()</script>", "no-cache")
    _status, wasm, _body = server.get("/pyodide-1.2/pyodide.asm.wasm")
    assert (wasm["Content-Type"], "immutable" in wasm["Cache-Control"]) == (
        "application/wasm",
        True,
    )


def test_a_site_that_is_given_is_packed_for_those_who_can_unpack_it(server_with, small_site):
    wasm = b"wasm" * 100_000
    (small_site / "pyodide-1.2" / "pyodide.asm.wasm").write_bytes(wasm)
    server = server_with(site=small_site)
    for path in ("/", "/worker.js", "/pyodide-1.2/pyodide.asm.wasm"):
        _status, headers, packed = server.get(path, headers={"Accept-Encoding": "br, gzip"})
        assert (headers["Content-Encoding"], headers["Vary"]) == ("gzip", "Accept-Encoding")
        assert gzip.decompress(packed) == server.get(path)[2]
    assert (gzip.decompress(packed), len(packed) < 1000) == (wasm, True)
    _status, headers, body = server.get(path, "HEAD")
    assert (headers["Content-Length"], body) == (str(len(wasm)), b"")


def test_a_site_is_served_whole_though_its_folder_changes(server_with, small_site):
    server = server_with(site=small_site)
    shutil.rmtree(small_site)
    assert server.get("/game-0123456789ab/main.js")[2] == b"main()"


@pytest.mark.parametrize(
    ("behind_proxy", "headers", "address"),
    [
        (False, {"Host": "localhost:1", "X-Forwarded-Host": "a.test"}, "http://localhost:1/"),
        (True, {"X-Forwarded-Host": "a.test", "X-Forwarded-Prefix": "/b"}, "https://a.test/b/"),
        (True, {"X-Forwarded-Host": '"><b>'}, "https://&quot;&gt;&lt;b&gt;/"),
        (True, {}, ""),
    ],
)
def test_a_links_preview_gets_the_whole_address_of_its_picture(
    server_with, small_site, behind_proxy, headers, address
):
    tag = '<meta property="og:image" content="{}game-0123456789ab/preview.png">'
    (small_site / "index.html").write_text(tag.format(""))
    server = server_with(site=small_site, behind_proxy=behind_proxy)
    assert server.get("/", headers=headers)[2].decode() == tag.format(address)


def test_odd_paths_find_nothing(server_with, small_site):
    if os.name == "posix":
        (small_site / "game-0123456789ab" / "link.txt").symlink_to(small_site / "notes.txt")
    server = server_with(site=small_site)
    paths = [*ODD_PATHS, f"/{(small_site / 'notes.txt').as_posix()}"]
    assert {path: server.get(path)[0] for path in paths} == dict.fromkeys(paths, 404)


@pytest.mark.skipif(os.name != "posix", reason="it moves the cache by XDG_CACHE_HOME")
def test_without_node_it_says_so_and_serves_the_rooms_alone(tmp_path):
    env = os.environ | {"PATH": "", "XDG_CACHE_HOME": str(tmp_path / "cache")}
    with running_server(tmp_path / "rooms", site=True, env=env) as server:
        assert "the site cannot be built: building the site needs npm" in server.log
        assert (server.get("/")[0], server.client().open()["seat"]) == (404, 0)
    assert list((tmp_path / "cache").rglob("site*/*")) == []


@pytest.fixture
def builds(tmp_path, monkeypatch):
    """Of a program that is one file, into a cache of this test's own."""
    made = []

    async def build(folder, language):
        made.append(folder)
        folder.mkdir()

    (tmp_path / "game").mkdir()
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path / "cache")
    monkeypatch.setattr(site_cache, "_ROOT", tmp_path)
    monkeypatch.setattr(site_cache, "_run_web_command", build)
    return made


def test_the_site_is_built_again_only_when_the_program_changes(tmp_path, builds):
    for version in range(1, 6):
        (tmp_path / "game" / "rules.py").write_text("#" * version)
        assert wait_for(built_site()) == wait_for(built_site())
        assert len(builds) == version
    assert len(list(wait_for(built_site()).parent.iterdir())) == 3


def test_a_cache_that_cannot_be_written_is_named(tmp_path, builds):
    (tmp_path / "cache").touch()
    with pytest.raises(BadInputError, match="cache"):
        wait_for(built_site())


def test_the_site_that_it_builds_runs_in_chromium_and_reaches_no_other_host(tmp_path, server):
    require_tools()
    from playwright.sync_api import sync_playwright

    pyodide = tmp_path / "cache" / "split-and-sink" / f"pyodide-{PYODIDE_VERSION}"
    pyodide.mkdir(parents=True)
    (pyodide / "node_modules").symlink_to(NODE_MODULES)
    env = os.environ | {"XDG_CACHE_HOME": str(tmp_path / "cache"), "PYTHONPROFILEIMPORTTIME": "1"}
    with (
        running_server(tmp_path / "hosted", site=True, env=env) as hosted,
        sync_playwright() as playwright,
        playwright.chromium.launch(**LAUNCH) as browser,
    ):
        assert "pygame" not in hosted.log
        packed = hosted.get("/", headers={"Accept-Encoding": "gzip"})[2]
        assert gzip.decompress(packed) == hosted.get("/")[2]
        visitor = Visitor(browser.new_page(locale="en-GB", **PHONE), hosted.address)
        visitor.open("stacks-1").tap(*stacks_solution("stacks-1")).sees("dialog")
        assert visitor.page.evaluate(SOCKET_ANSWER) == "pong"
        visitor.page.evaluate("navigator.serviceWorker.ready.then(() => true)")
        visitor.reload()  # from the worker's own copy
        assert visitor.errors == []
        assert visitor.page.evaluate(REFUSED_BY_THE_POLICY, server.address) == "connect-src"
