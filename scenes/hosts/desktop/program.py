"""The window's life, from opening to closing."""

import gc
import sys
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from typing import cast

from config.flags import Flags
from game.storage.files import into_folders
from game.storage.store import Store
from scenes.failure import FatalError, report_crash
from scenes.framework.app import App
from scenes.framework.loop import Loop
from scenes.hosts.desktop.alert import alert
from scenes.hosts.desktop.host import Desktop
from scenes.start import open_app

_WORK_SECONDS = 0.002
_PARTING_SECONDS = 2


def play(flags: Flags) -> None:
    outbox = into_folders(flags.out_folder, flags.data_folder)
    with (
        ThreadPoolExecutor() as waiters,
        ThreadPoolExecutor(1) as saver,
        closing(Store(flags.data_folder, outbox, saver)) as store,
    ):
        app = open_app(flags, store, lambda options: Desktop(options, waiters, flags))
        host = cast(Desktop, app.host)
        gc.freeze()  # keeps the collector's pauses, which scan every module, out of frames
        try:
            _run(app, host)
            host.window.native.hide()
            _send_the_last_moves(app)
        except Exception as error:
            # Someone who started the game from an icon has no terminal to read this in.
            report = report_crash(error, store.folder)
            if sys.stderr:  # with none, `main` shows the box
                alert(report)
            raise FatalError(report) from error
        finally:
            host.close()


def _run(app: App, host: Desktop) -> None:
    loop = Loop(app)
    try:
        while app.running and not host.asked_to_close:
            now = time.perf_counter()  # not `monotonic`, which on Windows ticks once a frame
            loop.step(now, host.events(now))
            if not loop.work(_WORK_SECONDS):
                host.rest_until(loop.next_turn)
    finally:
        app.scenes.top.on_leave()


def _send_the_last_moves(app: App) -> None:
    """To the server's copy, if there is one. What it has no time for goes at the next start."""
    app.in_sight = False
    job, deadline = app.router.keep_copy(), time.monotonic() + _PARTING_SECONDS
    while job.pending and (left := deadline - time.monotonic()) > 0:
        wait(filter(None, [job.awaited]), left)
        job.advance()
