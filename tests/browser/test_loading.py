"""The loading screen, offline play, and updates."""

import re
import shutil
import struct
from urllib.parse import urljoin

import pytest

from tests.support.site import SUB_PATH
from tests.support.xserver import eventually


def offline_ready(visitor):
    visitor.page.wait_for_function("navigator.serviceWorker.controller")
    return visitor


def version_of(visitor):
    return re.search(r"game-\w{12}", visitor.page.content())[0]


@pytest.fixture
def next_version(site, tmp_path):
    """The same site, as if it had been built from other source."""
    folder = shutil.copytree(site, tmp_path / "next")
    old, new = next(folder.glob("game-*")), folder / "game-000000000000"
    old.rename(new)
    for name in ("index.html", "worker.js", "manifest.json"):
        text = (folder / name).read_text("utf-8")
        (folder / name).write_text(text.replace(old.name, new.name), "utf-8")
    return folder


def look_for_an_update(visitor):
    """Returns how its installing ends."""
    return visitor.page.evaluate(
        """async () => {
            const registration = await navigator.serviceWorker.ready;
            await registration.update();
            const worker = registration.installing;
            return new Promise((resolve) => (worker.onstatechange = () => resolve(worker.state)));
        }"""
    )


def test_nothing_is_asked_of_another_host_or_path(phone, server):
    asked = []
    phone.page.on("request", lambda request: asked.append(request.url))
    phone.open("stacks-1").tap("Park left")
    assert [url for url in asked if not url.startswith(server.address)] == []
    assert sum(url.endswith(".wasm") for url in asked) == 1


def test_a_page_that_is_hidden_as_it_starts_still_gets_its_work_done(phone):
    phone.page.add_init_script("window.requestAnimationFrame = () => 0")
    phone.page.goto(phone.address)
    eventually(lambda: phone.page.evaluate("document.getElementById('loading').hidden"))
    phone.python("done = []; tab.app.scheduler.run(tab.store.read(bool), done.append); 0")
    phone.page.evaluate(
        """Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"))"""
    )
    eventually(lambda: phone.python("len(done)"))
    phone.python("tab.app.scheduler.run(tab.store.read(bool), done.append); tab.host.wake()")
    assert eventually(lambda: phone.python("len(done) == 2"), seconds=5)


def test_the_bar_follows_the_bytes(phone):
    phone.page.add_init_script(
        """window.shares = [];
        new MutationObserver((changes) => shares.push(changes[0].target.value))
            .observe(document, { subtree: true, attributeFilter: ["value"] });"""
    )
    shares = phone.open().page.evaluate("shares")
    assert shares == sorted(shares)
    assert shares[0] < 0.9
    assert shares[-1] == 1


@pytest.mark.parametrize("name", [".wasm", "library.bin", "game.bin", "painter.js", "pyodide.js"])
def test_a_failed_download_offers_another_try(phone, server, name):
    server.withheld = [name]
    phone.page.goto(f"{server.address}#stacks-1")
    phone.find("alert").filter(has_text="could not be downloaded").wait_for()
    assert phone.violations() == []
    server.withheld = []
    with phone.page.expect_navigation():
        phone.tap("Reload")
    phone.started().sees("button", "Park left").errors.clear()


@pytest.mark.parametrize(
    "lack",
    [
        "delete window.WebAssembly",
        "delete window.DecompressionStream",
        "delete TextMetrics.prototype.fontBoundingBoxAscent",
        "WebAssembly.compileStreaming = async () => { throw new WebAssembly.CompileError() }",
    ],
    ids=["turned-off", "safari-16.3", "firefox-115", "cannot-compile"],
)
def test_an_old_browser_is_told_in_its_language_which_versions_work(new_visitor, lack):
    visitor = new_visitor(locale="de-AT")
    visitor.page.add_init_script(lack)
    visitor.page.goto(visitor.address)
    visitor.find("alert").filter(has_text=re.compile("zu alt.*16.4.*112.*116")).wait_for()
    assert visitor.find("button").count() == 0
    visitor.errors.clear()


def test_a_lack_of_memory_at_the_start_is_named(phone):
    phone.page.add_init_script(
        """const { instantiate } = WebAssembly;
        WebAssembly.instantiate = async (module, imports) => {
            if (!imports?.env) return instantiate(module, imports);
            throw new RangeError("WebAssembly.instantiate(): Out of memory");
        }"""
    )
    phone.page.goto(phone.address)
    phone.find("alert").filter(has_text="not enough memory").wait_for()
    phone.sees("button", "Reload").errors.clear()


def test_a_lack_of_memory_in_play_is_named(phone):
    phone.open("stacks-1").python("tab.app.scenes.top.draw = lambda canvas: bytes(2**31 - 99)")
    phone.page.evaluate("WebAssembly.Memory.prototype.grow = () => { throw new RangeError() }; 0")
    phone.press("a").find("alert").filter(has_text="not enough memory").wait_for()
    phone.errors.clear()


@pytest.mark.parametrize(
    ("agent", "expected"), [("iPhone; CPU iPhone OS 18_3 like Mac OS X", 0), ("Android 14", 2)]
)
def test_an_iphone_is_given_no_wasm_gc_which_crashes_its_safari(new_visitor, agent, expected):
    """Pyodide's issues 5428 and 5670. Elsewhere it makes two small modules that use it."""
    visitor = new_visitor(user_agent=f"Mozilla/5.0 ({agent})")
    visitor.page.add_init_script(
        """window.modules = 0;
        const { compile, Module } = WebAssembly;
        WebAssembly.compile = (bytes) => (modules++, compile(bytes));
        WebAssembly.Module = new Proxy(Module, {
            construct(_, [bytes]) {
                modules += new TextDecoder().decode(bytes).includes("trampoline_call");
                return new Module(bytes);
            },
        });"""
    )
    assert visitor.open("stacks-9").tap("Park left").page.evaluate("modules") == expected


def test_a_fault_in_the_game_is_owned_up_to(phone):
    phone.open("stacks-1").python("tab.app.scenes.top.draw = None")
    phone.press("a").find("alert").filter(has_text="Something unforeseen").wait_for()
    assert "TypeError" in phone.errors.pop()


def test_after_one_visit_it_plays_with_no_network(new_visitor, server):
    first = offline_ready(new_visitor(service_workers="allow").open())
    server.withheld = [""]
    later = new_visitor(beside=first)
    first.page.close()
    later.page.goto(f"{server.address}index.html?from=chat#stacks-2")
    later.started().tap("Park left").sees("button", "Undo")


def test_it_can_be_installed(new_visitor):
    page = offline_ready(new_visitor(service_workers="allow").open()).page
    tools = page.context.new_cdp_session(page)
    errors = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
    assert tools.send("Page.getAppManifest")["manifest"]["startUrl"].endswith(SUB_PATH)


def test_it_can_be_installed_from_behind_a_login_cookie(phone, server):
    server.cookie = "login=ada"
    phone.page.context.add_cookies([{"name": "login", "value": "ada", "url": server.address}])
    assert "Split & Sink" in phone.open().devtools.send("Page.getAppManifest")["data"]


def test_a_link_has_a_preview_with_no_script_run(new_visitor):
    visitor = new_visitor(java_script_enabled=False)
    visitor.page.goto(visitor.address)
    title, words, image = (
        visitor.page.locator(f"meta[property='og:{name}']").get_attribute("content")
        for name in ("title", "description", "image")
    )
    picture = visitor.page.request.get(urljoin(visitor.address, image)).body()
    assert (title, "crates and ships" in words) == ("Split & Sink", True)
    assert struct.unpack(">x3s12xII", picture[:24]) == (b"PNG", 1200, 630)


def test_an_update_waits_for_the_menu_and_keeps_the_game(new_visitor, server, next_version):
    visitor = offline_ready(new_visitor(service_workers="allow").open("stacks-3"))
    old = version_of(visitor)
    server.folder = next_version
    assert look_for_an_update(visitor) == "installed"
    visitor.tap("Park left", "Pause").sees("button", "Menu")
    assert version_of(visitor) == old
    with visitor.page.expect_event("load"):
        visitor.choose("Menu")
    assert version_of(visitor.started()) == "game-000000000000"
    assert visitor.open("stacks-3").find("button", "Undo").is_enabled()
    assert len(visitor.page.evaluate("caches.keys()")) == 1


def test_an_update_waits_for_the_step_back_that_would_cancel_its_reload(phone):
    phone.open("stacks-3").tap("Pause").sees("button", "Menu")
    phone.page.evaluate(
        """() => {
            window.reloads = 0;
            navigation.onnavigate = (event) => {
                if (event.navigationType !== "reload") return;
                reloads++;
                event.preventDefault();
            };
            history.go = () => (window.held = true);
        }"""
    )
    phone.python("""tab.turn('[["update"]]')""")
    phone.choose("Menu").saved().at_rest()
    assert phone.page.evaluate("[held, reloads]") == [True, 0]
    phone.page.evaluate("History.prototype.go.call(history, -history.state.depth)")
    phone.page.wait_for_function("reloads === 1")


def test_an_update_that_is_cut_short_leaves_the_old_version(new_visitor, server, next_version):
    visitor = offline_ready(new_visitor(service_workers="allow").open())
    old = version_of(visitor)
    server.folder, server.withheld = next_version, ["game.bin"]
    assert look_for_an_update(visitor) == "redundant"
    assert version_of(visitor.reload()) == old
