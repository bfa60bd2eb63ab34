"""What the player is told when the program cannot start or cannot go on."""

import platform
import tempfile
import time
import traceback
from pathlib import Path

from config import VERSION
from game.language import _
from game.storage.files import deliver


class FatalError(Exception):
    """The program must stop, through no fault in its input. The message says what to do."""


def report_crash(error: BaseException, data_dir: Path) -> str:
    """Write a log of an unforeseen error, and say where it is."""
    trace = "".join(traceback.format_exception(error))
    log = (
        f"Split & Sink {VERSION}, Python {platform.python_version()}, {platform.platform()}\n\n"
        + trace.encode(errors="replace").decode()
    )
    name = f"crash-{time.strftime('%Y%m%d-%H%M%S')}.log"
    where = deliver(name, log, (data_dir, Path(tempfile.gettempdir())), private=True)
    return _(
        "Something unforeseen went wrong ({error}). Games are saved after every move, so the menu "
        "will pick yours up. There is a log. {where}",
        error=type(error).__name__,
        where=where,
    )
