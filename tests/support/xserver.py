"""A virtual screen, and the real program in a real window on it."""

import os
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(30)
            finally:
                process.kill()


@contextmanager
def virtual_screen(size="1280x720", *arguments):
    """Yields the environment for programs that should appear on it."""
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{size}x24", *arguments]
    with running(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        yield os.environ | {
            "DISPLAY": f":{server.stdout.readline().strip()}",
            "SDL_VIDEODRIVER": "x11",
        }


def eventually(condition, seconds=30, interval=0.02):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"still not true after {seconds} s")
        time.sleep(interval)
    return value


class RealWindow:
    def __init__(self, process, env):
        self._env = env
        search = ("search", "--onlyvisible", "--pid", process.pid)

        def lasting_window():  # SDL replaces its first one, and keys sent to that are lost
            first = self.xdotool(*search).split()
            time.sleep(0.4)
            return first == self.xdotool(*search).split() and first

        self.id = eventually(lasting_window)[-1]
        self.xdotool("windowfocus", "--sync", self.id)

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(
            command, env=self._env, capture_output=True, text=True, timeout=60, check=False
        ).stdout

    def press(self, *keys):
        self.xdotool("key", "--delay", 30, *keys)

    def picture(self):
        """It needs a server that was started with `-fbdir .`"""
        return Path("Xvfb_screen0").read_bytes()

    def picture_at_rest(self):
        def still():
            first = self.picture()
            time.sleep(1)
            return first == self.picture() and first

        return eventually(still)

    def click(self, x, y, times=1, pause=0.5):
        """The pause is longer than a double click."""
        self.xdotool("mousemove", "--window", self.id, x, y, "click", "--repeat", times, 1)
        time.sleep(pause)
