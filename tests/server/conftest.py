from contextlib import ExitStack

import pytest

from config.limits import Limits
from tests.support.server import running_server, server_on_a_thread


@pytest.fixture
def server_with(tmp_path):
    """Starts a server in this process, with any of its limits changed."""
    with ExitStack() as stack:

        def start(site=None, behind_proxy=False, **limits):
            settings = {"site": site, "behind_proxy": behind_proxy, "limits": Limits(**limits)}
            return stack.enter_context(server_on_a_thread(tmp_path / "rooms", **settings))

        yield start


@pytest.fixture
def server(server_with):
    return server_with()


@pytest.fixture
def program(tmp_path):
    """`main.py serve`, in a process of its own."""
    with running_server(tmp_path / "rooms") as running:
        yield running


@pytest.fixture
def small_site(tmp_path):
    """Laid out as a built one, among files that are not its own."""
    files = {
        "index.html": "<script>start()</script>",
        "worker.js": "work()",
        "game-0123456789ab/main.js": "main()",
        "pyodide-1.2/pyodide.asm.wasm": "wasm",
        "notes.txt": "private",
        "../beside.txt": "private",
    }
    for name, text in files.items():
        (tmp_path / "site" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "site" / name).write_text(text)
    return tmp_path / "site"
