"""Split & Sink: reads the command line, then starts the window, the terminal or a command."""

import io
import sys
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from pathlib import Path

from config import languages
from config.arguments import PRINTING_COMMANDS, language_in, read_flags
from config.flags import Flags
from game.errors import BadInputError
from game.language import _
from game.storage.files import shown
from scenes.failure import FatalError, report_crash
from scenes.terminal.console import say, warn

__all__ = ["main"]


def _language_for(arguments: Sequence[str]) -> str:
    """Of what is printed. Scripts get English unless they ask, and in JSON always."""
    if "--json" in arguments:
        return "en"
    to_a_person = all(stream and stream.isatty() for stream in (sys.stdout, sys.stderr))
    return language_in(arguments) or (languages.system_language() if to_a_person else "en")


def _write_site(flags: Flags) -> None:
    from scenes.hosts.browser.site.build import write_site

    folder = flags.record or Path()
    write_site(folder)
    say(_("The site is in {folder}", folder=shown(folder)))


def _front_end(flags: Flags) -> Callable[[Flags], None]:
    """Load only the part that was asked for: the window alone needs pygame."""
    if flags.command == "sync":
        from scenes.terminal.sync import run
    elif flags.command in PRINTING_COMMANDS:
        from scenes.terminal.commands import run
    elif flags.command == "web":
        return _write_site
    elif flags.command == "serve":
        from scenes.server.command import run
    elif flags.text:
        from scenes.terminal.start import run
    else:
        from scenes.hosts.desktop.launch import run
    return run


def _complain(problem: object) -> None:
    if sys.stderr is None and find_spec("pygame"):  # started from an icon, on Windows
        from scenes.hosts.desktop.alert import alert

        alert(str(problem))
    warn(problem)


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the program and return its exit status."""
    arguments = sys.argv[1:] if arguments is None else arguments
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper) and stream.errors != "replace":
            stream.reconfigure(errors="replace")
    flags = Flags()
    try:
        languages.use(_language_for(arguments))
        try:
            flags = read_flags(arguments)
        finally:
            say(end="")  # --help and --version print for themselves, and may find the disk full
        _front_end(flags)(flags)
    except BadInputError as error:
        _complain(error)
        return 2
    except KeyboardInterrupt:
        return 130
    except FatalError as error:
        _complain(error)
        return 1
    except BrokenPipeError:
        return 1
    except Exception as error:  # noqa: BLE001 - the last resort: it reports and stops
        _complain(report_crash(error, flags.data_folder))
        return 1
    finally:
        languages.use("en")
    return 0


if __name__ == "__main__":
    sys.exit(main())
