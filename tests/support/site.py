"""The built site, a file server for it on loopback, and the browser that visits it."""

import os
import shutil
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib.util import find_spec
from threading import Thread
from unittest.mock import patch

import pytest

from scenes.hosts.browser.site.build import write_site
from tests.support.games import ROOT

NODE_MODULES = ROOT / "node_modules"
SUB_PATH = "/games/harbour/"
PLAIN_HOST = "harbour.test"
"""Chromium is told that it is 127.0.0.1, but gives it no secure context."""
LAUNCH = {
    "executable_path": shutil.which("chromium"),
    "args": [f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1"],
}


def require_tools():
    present = {
        "playwright (pip install playwright)": find_spec("playwright"),
        "chromium": LAUNCH["executable_path"],
        "node": shutil.which("node"),
        "node_modules (npm ci)": NODE_MODULES.is_dir(),
    }
    if missing := [name for name, found in present.items() if not found]:
        stop = pytest.fail if os.getenv("REQUIRE_BROWSER") else pytest.skip
        stop(f"the browser tests need {', '.join(missing)}")


def build(folder):
    """With the checkout's own Pyodide, so that it needs no network and leaves no cache.

    It has no Brotli, which takes most of a build's time, and which `Server` would not send.
    """
    with patch.multiple(
        "scenes.hosts.browser.site.build",
        pyodide_folder=lambda: NODE_MODULES / "pyodide",
        brotli_copies=lambda files: {},
        runtime_copies=lambda folder, files: {},
    ):
        write_site(folder)
    return folder


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        server, name = self.server, self.path.removeprefix(SUB_PATH)
        server.asked.append(name)
        if name == self.path or any(part in name for part in server.withheld):
            self.send_error(404)
        elif server.cookie and server.cookie != self.headers["Cookie"]:
            self.send_error(401)
        else:
            self.directory, self.path = str(server.folder), f"/{name}"
            super().do_GET()

    def log_message(self, *arguments):
        """A test reads `asked`."""


class Server(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder = folder
        self.asked = []
        self.withheld = []
        """Parts of names. A file that has one is not found."""
        self.cookie = ""
        """If there is one, a request that lacks it is refused."""
        self.address = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"

    def handle_error(self, request, client_address):
        """A page that is closed drops its connections."""


@contextmanager
def serving(folder):
    with Server(folder) as server:
        Thread(target=partial(server.serve_forever, 0.02), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
