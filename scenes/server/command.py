"""The `serve` command: a server that logs what it does, until a signal stops it."""

import asyncio
import gc
import logging
import signal
import sys
from contextlib import suppress
from pathlib import Path

from config import languages
from config.flags import Flags
from config.limits import DEFAULT_HOST, DEFAULT_PORT
from game.errors import BadInputError
from scenes.server.log import log
from scenes.server.serving import serving
from scenes.server.settings import ServerSettings
from scenes.server.site_cache import built_site

_COLLECTIONS_BETWEEN_FULL_ONES = 200


def run(flags: Flags) -> None:
    languages.use("en")  # of the log, and of the details in a refusal
    logging.basicConfig(format="%(asctime)s %(message)s", level=logging.INFO)
    _allow_many_sockets()
    _collect_in_full_less_often()
    asyncio.run(_serve_until_stopped(flags))


def _allow_many_sockets() -> None:
    """A process usually starts with leave for only 1,024 files, and may raise that itself."""
    if sys.platform != "win32":
        import resource

        most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        with suppress(ValueError, OSError):  # macOS refuses its own "unlimited"
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


def _collect_in_full_less_often() -> None:
    """With 1,000 duels, Python would stop every few seconds, for up to half of one."""
    gc.set_threshold(*gc.get_threshold()[:2], _COLLECTIONS_BETWEEN_FULL_ONES)


async def _site_for(flags: Flags) -> Path | None:
    if flags.no_site:
        return None
    try:
        return flags.site or await built_site()
    except BadInputError as error:
        log.warning("serving the rooms alone, as the site cannot be built: %s", error)
        return None


async def _serve_until_stopped(flags: Flags) -> None:
    server = asyncio.create_task(_serve(flags))
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # on Windows, Ctrl+C cancels this task instead
            asyncio.get_running_loop().add_signal_handler(number, server.cancel)
    with suppress(asyncio.CancelledError):
        await server
    log.info("stopped")


async def _serve(flags: Flags) -> None:
    settings = ServerSettings(
        flags.host or DEFAULT_HOST,
        DEFAULT_PORT if flags.port is None else flags.port,
        flags.data_folder,
        await _site_for(flags),
        flags.limits,
        flags.behind_proxy,
    )
    async with serving(settings) as port:
        host = f"[{settings.host}]" if ":" in settings.host else settings.host
        print(f"Serving on http://{host}:{port}/", flush=True)
        await asyncio.Event().wait()
