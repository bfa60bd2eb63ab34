"""Measuring a program from outside: what its screen shows, and what it costs."""

import ctypes
import mmap
import os
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory

from tests.support.xserver import eventually, virtual_screen

_HEADER_BYTES = 4096
_SAMPLE_STRIDE = 4 * 41  # one channel of every 41st pixel


def p99(values):
    return quantiles(values, n=100, method="inclusive")[-1]


def resident_megabytes(pid="self"):
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def held_megabytes():
    """What this process keeps resident once the C library has handed back what is free."""
    ctypes.CDLL(None).malloc_trim(0)
    return resident_megabytes()


def cost_of(command, expected_status):
    """A command's seconds and peak megabytes. A small process starts it, or ours would count."""
    starter = (
        "import resource, subprocess, sys, time; start = time.perf_counter(); "
        "status = subprocess.run(sys.argv[1:], capture_output=True).returncode; "
        "print(status, time.perf_counter() - start, "
        "resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1000)"
    )
    status, *cost = subprocess.check_output([sys.executable, "-c", starter, *command]).split()
    assert int(status) == expected_status
    return map(float, cost)


def _cpu_seconds(pid):
    clock = ctypes.c_int()
    ctypes.CDLL(None).clock_getcpuclockid(pid, ctypes.byref(clock))
    return time.clock_gettime(clock.value)


def cpu_percents(pids, seconds):
    """The share of one core that each process, with all its threads, uses in the next `seconds`."""
    before = {pid: _cpu_seconds(pid) for pid in pids}
    time.sleep(seconds)
    return [100 * (_cpu_seconds(pid) - before[pid]) / seconds for pid in pids]


class WatchedScreen:
    """A virtual screen whose pixels are read straight from the server's memory."""

    def __init__(self, env, pixels):
        self.env = env
        self._pixels = pixels
        # xdotool takes longer to start than the delays that are measured here.
        self._x11, self._xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self._x11.XOpenDisplay.restype = ctypes.c_void_p
        self._x11.XKeysymToKeycode.restype = ctypes.c_ubyte
        self._display = ctypes.c_void_p(self._x11.XOpenDisplay(env["DISPLAY"].encode()))

    def sample(self):
        return self._pixels[_HEADER_BYTES::_SAMPLE_STRIDE]

    def press(self, name):
        code = self._x11.XKeysymToKeycode(self._display, self._x11.XStringToKeysym(name.encode()))
        for down in (1, 0):
            self._xtest.XTestFakeKeyEvent(self._display, code, down, 0)
        self._x11.XFlush(self._display)

    def time_to_change(self, action, seconds=30):
        """The milliseconds from calling `action` to the first changed pixel."""
        before, start = self.sample(), time.perf_counter()
        action()
        eventually(lambda: self.sample() != before, seconds, interval=0.0003)
        return 1000 * (time.perf_counter() - start)

    def close(self):
        self._x11.XCloseDisplay(self._display)


@contextmanager
def watched_screen():
    with (
        TemporaryDirectory() as folder,
        virtual_screen("1280x720", "-nocursor", "-fbdir", folder) as env,
        Path(folder, "Xvfb_screen0").open("rb") as file,
        mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ) as pixels,
    ):
        screen = WatchedScreen(env, pixels)
        try:
            yield screen
        finally:
            screen.close()
