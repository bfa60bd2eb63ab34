"""Split & Sink: reads the command line, then starts the window, the terminal or a command."""

import argparse
import io
import os
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import NoReturn

from config import VERSION
from config.flags import Flags
from game.checks import checked_seed, printable
from game.errors import BadInputError
from scenes.failure import FatalError, report_crash

__all__ = ["main"]

_GAME_MODES = {"256": ("classic", "stacks"), "battleship": ("classic", "sonar")}
_PRINTING_COMMANDS = ("check", "replay", "hint", "odds", "deal", "simulate")
_RECORD_COMMANDS = ("open", "replay", "hint")
_COMMANDS_HELP = """\
commands:
  (none)           the window, at the menu
  256, battleship  the window at that game's set-up; with --text, the terminal
  open RECORD      open a game record in the window
  check            read --multiples FILE or --settings FILE and print what it holds
  replay RECORD    print the position that a record reaches
  hint RECORD      print the best move in a record's position
  odds             the chance of winning Classic 256 with --set, --target, --buffers
  deal             a Stacks record for --target and --seed
  simulate         measure a Battleship --level against random fleets
"""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInputError(f"{message} (see --help)")


def _parser() -> _Parser:
    parser = _Parser(
        prog="split-and-sink",
        usage="%(prog)s [COMMAND [RECORD]] [options]",
        description=f"Two small games: 256 and Battleship.\n\n{_COMMANDS_HELP}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        # An abbreviation that scripts came to rely on would break when a flag is added.
        allow_abbrev=False,
    )
    add = parser.add_argument
    commands = [*_GAME_MODES, "open", *_PRINTING_COMMANDS]
    add("command", nargs="?", choices=commands, metavar="COMMAND", help=argparse.SUPPRESS)
    add("record", nargs="?", type=Path, help=argparse.SUPPRESS)
    add("--version", action="version", version=f"%(prog)s {VERSION}")
    add("--text", action="store_true", help="play in the terminal")
    add("--continue", dest="resume", action="store_true", help="resume the latest unfinished game")
    add("--seed", metavar="TEXT", help="the same seed and set-up give the same game")
    add("--mode", choices=("classic", "stacks", "sonar"), help="classic, or the game's skill mode")
    add("--json", action="store_true", help="print one JSON object")

    add = parser.add_argument_group("files").add_argument
    add("--multiples", type=Path, metavar="FILE", help="the sets for 256")
    add("--settings", type=Path, metavar="FILE", help="the settings for Battleship")
    add("--out-dir", type=Path, default=Path(), metavar="DIR", help="for outcome files and exports")
    add("--data-dir", type=Path, metavar="DIR", help="for saves, statistics and options")

    add = parser.add_argument_group("256").add_argument
    add("--name", help="3 to 10 characters")
    add("--set", metavar="A,B,C", help="the three numbers that are drawn")
    add("--target", metavar="N", help="above 32 and a multiple of 8")
    add("--buffers", type=int, choices=(1, 2))
    add("--daily", action="store_true", help="play today's puzzle")

    add = parser.add_argument_group("Battleship").add_argument
    add("--level", choices=("easy", "normal", "hard"), help="how well the computer aims")
    add("--random-fleet", action="store_true", help="place your ships at random")
    add("--size", metavar="N", help="simulate: the grid's width and height")
    add("--ships", metavar="N", help="simulate: the ships in a fleet")
    add("--games", metavar="N", help="simulate: how many fleets to hunt")
    return parser


def _read_flags(arguments: Sequence[str] | None) -> Flags:
    flags = Flags(**vars(_parser().parse_intermixed_args(arguments)))
    if flags.command in _RECORD_COMMANDS and flags.record is None:
        raise BadInputError(f"{flags.command} needs the path of a game record")
    if flags.command not in _RECORD_COMMANDS and flags.record is not None:
        raise BadInputError(f"unexpected argument: {flags.record} (see --help)")
    if flags.seed is not None:
        checked_seed(flags.seed)
    if flags.command is None and flags.mode != "classic":
        # A skill mode, like the daily puzzle, belongs to one game and so names it.
        mode = "stacks" if flags.daily else flags.mode
        flags.command = next((game for game, modes in _GAME_MODES.items() if mode in modes), None)
    if flags.daily and flags.command != "256":
        raise BadInputError("--daily is a puzzle of 256")
    if flags.command != "simulate" and any((flags.size, flags.ships, flags.games)):
        raise BadInputError("--size, --ships and --games are for simulate; a game takes --settings")
    return flags


def _front_end(flags: Flags) -> Callable[[Flags], None]:
    """Load only the part that was asked for: the window alone needs pygame."""
    if flags.command in _PRINTING_COMMANDS:
        module = "scenes.terminal.commands"
    elif flags.text:
        module = "scenes.terminal.start"
    else:
        _require_pygame_ce()
        module = "scenes.start"
    run: Callable[[Flags], None] = import_module(module).run
    return run


def _require_pygame_ce() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if not find_spec("pygame") or not getattr(import_module("pygame"), "IS_CE", False):
        pip = f"{sys.executable} -m pip"
        raise FatalError(
            "the window needs pygame-ce, which cannot share an environment with pygame. "
            f"Run: {pip} uninstall -y pygame pygame-ce && {pip} install pygame-ce"
        )


def _complain(message: object) -> None:
    print(f"split-and-sink: {printable(str(message))}", file=sys.stderr)


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the program and return its exit status."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper) and stream.errors != "replace":
            stream.reconfigure(errors="replace")
    flags = Flags()
    try:
        flags = _read_flags(arguments)
        _front_end(flags)(flags)
        if sys.stdout:
            sys.stdout.flush()
    except BadInputError as error:
        _complain(error)
        return 2
    except KeyboardInterrupt:
        return 130
    except FatalError as error:
        _complain(error)
        return 1
    except BrokenPipeError:
        # The reader has gone; without this, Python complains again as it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except Exception as error:  # noqa: BLE001 - the last resort: it reports and stops
        _complain(report_crash(error, flags.data_folder))
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
