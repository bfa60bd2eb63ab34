"""Starts the real program on a virtual screen."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest

from tests.support.program import MAIN
from tests.support.xserver import RealWindow, running, virtual_screen


def window_starter():
    if not all(map(shutil.which, ("Xvfb", "xdotool", "setxkbmap"))):
        give_up = pytest.fail if os.getenv("REQUIRE_REAL_WINDOW") else pytest.skip
        give_up("needs Xvfb, xdotool and setxkbmap")
    # CI points this at the installed wheel's command too.
    program = [os.environ["INSTALLED_PROGRAM"]] if "INSTALLED_PROGRAM" in os.environ else MAIN

    @contextmanager
    def start(*arguments, layout="us"):
        seed = () if "--code" in arguments else ("--seed", "k7m2")
        command = [*program, *arguments, *seed, "--data-dir", "data"]
        with virtual_screen("1280x720", "-nocursor", "-fbdir", ".") as env:
            env["LC_ALL"] = "C.UTF-8"
            subprocess.run(["setxkbmap", layout], env=env, check=True)
            with running(command, env=env) as process:
                yield RealWindow(process, env)
                process.terminate()
                assert process.wait(30) == 0

    return start
