"""A build whose npm never ends holds up nobody, and leaves no process behind."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from config.flags import Flags
from scenes.failure import FatalError
from scenes.hosts.browser.site import runtime
from scenes.hosts.desktop.network import DesktopNetwork
from tests.support.driver import driving
from tests.support.program import MAIN
from tests.support.server import PATIENCE_SECONDS
from tests.support.xserver import eventually

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it looks for processes in /proc")


class HungNpm:
    """It gives up by itself after a minute, in case nothing ends it."""

    def __init__(self, folder):
        self._pid = folder / "pid"
        (folder / "npm").write_text(f"#!/bin/sh\necho $$ > {self._pid}\nexec sleep 60\n")
        (folder / "npm").chmod(0o755)

    def has_started(self):
        return self._pid.exists() and self._pid.read_text().endswith("\n")

    def has_ended(self):
        try:
            return "zombie" in Path(f"/proc/{int(self._pid.read_text())}/status").read_text()
        except OSError:
            return True


@pytest.fixture
def npm(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return HungNpm(tmp_path)


def test_npm_is_given_up_and_ended(npm, tmp_path, monkeypatch):
    monkeypatch.setitem(runtime._PATIENCE_SECONDS, "npm", 1)
    with pytest.raises(FatalError, match=r"npm failed .* not done after 1 seconds"):
        runtime.pyodide_folder()
    assert (npm.has_started(), npm.has_ended()) == (True, True)
    assert list((tmp_path / "cache").rglob("node_modules")) == []


def test_quitting_during_the_first_invitation_ends_the_build(npm, tmp_path):
    with driving(tmp_path / "data") as window:
        flags = Flags(host="127.0.0.1", port=0, data_dir=tmp_path / "data")
        network = DesktopNetwork(flags, window.app.options)
        next(network.host("en"))
        eventually(npm.has_started)
        network.close()
    eventually(npm.has_ended)


def test_stopping_serve_during_its_build_ends_the_build(npm, tmp_path):
    with subprocess.Popen([*MAIN, "serve", "--port", "0", "--data-dir", tmp_path]) as server:
        eventually(npm.has_started)
        server.terminate()
        assert server.wait(PATIENCE_SECONDS) == 0
    eventually(npm.has_ended)
