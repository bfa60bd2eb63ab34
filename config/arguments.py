"""Reads the command line."""

import argparse
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import NoReturn

from config import VERSION
from config.commands import refuse_stray_flags
from config.flags import FOR_TWO, Flags
from config.languages import LANGUAGES
from config.limits import DEFAULT_HOST, DEFAULT_PORT, LIMIT_FLAGS, Limits
from game.catalog import GAMES, MODES, mode_names
from game.checks import checked_seed, whole_number
from game.errors import BadInputError
from game.language import _, later

PRINTING_COMMANDS = {
    "check": later("read --multiples FILE or --settings FILE and print what it holds"),
    "replay": later("print the position that a RECORD reaches"),
    "hint": later("print the best move in the position of a RECORD"),
    "deal": later("print the record of a new puzzle, or of --code"),
    "puzzles": later("list the numbered puzzles of --mode, with your stars"),
    "stats": later("print your totals and your daily streak"),
    "odds": later("the chance of winning Classic 256 with --set, --target, --buffers"),
    "simulate": later("measure a Battleship --level against random fleets"),
    "backup": later("write all your progress to a FILE"),
    "restore": later("add the progress in a backup FILE to yours"),
    "sync": later("exchange progress with a server: join by --server or a LINK, and then alone"),
}
_RECORD_COMMANDS = ("open", "replay", "hint")
_BACKUP_COMMANDS = ("backup", "restore")
_FLAG_OF = {"resume": "--continue", **LIMIT_FLAGS}
"""Where a flag is not spelled like the field that it fills."""
_LAST_PORT = 65_535
_HIGHEST_LIMIT = 1_000_000_000


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInputError(_("{problem} (see --help)", problem=message))


def language_in(arguments: Sequence[str]) -> str | None:
    """Found before the rest is read, so that help and complaints come in that language."""
    words = [part for word in arguments for part in word.split("=", 1)]
    wishes = [code for flag, code in pairwise(words) if flag == "--language"]
    return wishes[-1] if wishes and wishes[-1] in LANGUAGES else None


def read_flags(arguments: Sequence[str]) -> Flags:
    values = vars(_parser().parse_intermixed_args(arguments))
    command, record = values.pop("command"), values.pop("record")
    given = [_FLAG_OF.get(name, f"--{name.replace('_', '-')}") for name in values]
    limits = Limits(**{name: values.pop(name) for name in LIMIT_FLAGS if name in values})
    if command == "sync":
        values["link"], record = record, None
    flags = Flags(command, None if record is None else Path(record), **values, limits=limits)
    if flags.command in _RECORD_COMMANDS and flags.record is None:
        raise BadInputError(_("{command} needs the path of a game record", command=flags.command))
    if flags.command in _BACKUP_COMMANDS and flags.record is None:
        raise BadInputError(_("{command} needs the path of a backup", command=flags.command))
    if flags.command == "web" and flags.record is None:
        raise BadInputError(_("web needs the folder to write the site in"))
    if flags.command not in (*_RECORD_COMMANDS, *_BACKUP_COMMANDS, "web") and flags.record:
        raise BadInputError(_("unexpected argument: {text} (see --help)", text=flags.record))
    if flags.seed is not None:
        checked_seed(flags.seed)
    flags = flags._replace(command=flags.command or _implied_game(flags))
    refuse_stray_flags(flags, given)
    return flags


def _number_from(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        with suppress(BadInputError):
            if least <= (number := whole_number(text)) <= most:
                return number
        problem = _("give a whole number from {least} to {most}", least=least, most=most)
        raise argparse.ArgumentTypeError(problem)

    return read


def _implied_game(flags: Flags) -> str | None:
    """The game, if only one has the mode that was asked for."""
    if flags.two_players:
        return FOR_TWO.game
    games = {spec.game for spec in MODES if spec.name == flags.mode}
    return games.pop() if len(games) == 1 else None


def _commands_help() -> str:
    commands = {
        ", ".join(GAMES): _("that game's set-up in the window; with --text, in the terminal"),
        "squall": _("as many small puzzles as you can in three minutes"),
        "open": _("open a RECORD of a game"),
        "web": _("write the game into a FOLDER, as a site for browsers and phones"),
        "serve": _("host rooms for online play, and the site, with no window"),
        **{name: _(meaning) for name, meaning in PRINTING_COMMANDS.items()},
    }
    lines = (f"  {name:16} {meaning}" for name, meaning in commands.items())
    return "\n".join([_("With no command, the window opens at the menu. The commands:"), *lines])


def _add_server_flags(parser: _Parser) -> None:
    def usually(value: object) -> str:
        return _("by default {value}", value=value)

    group = parser.add_argument_group("serve")
    add = group.add_argument
    add("--host", metavar="ADDRESS", help=usually(DEFAULT_HOST))
    add("--port", type=_number_from(0, _LAST_PORT), metavar="N", help=usually(DEFAULT_PORT))
    add("--behind-proxy", action="store_true", help=_("believe X-Forwarded-For"))
    count = _number_from(1, _HIGHEST_LIMIT)
    for name, flag in LIMIT_FLAGS.items():
        add(flag, dest=name, type=count, metavar="N", help=usually(getattr(Limits(), name)))
    add = group.add_mutually_exclusive_group().add_argument
    add("--site", type=Path, metavar="DIR", help=_("serve a site that web has built"))
    add("--no-site", action="store_true", help=_("serve rooms and copies, but no site"))


def _parser() -> _Parser:
    parser = _Parser(
        prog="split-and-sink",
        usage="%(prog)s [COMMAND [RECORD | FILE | FOLDER | LINK]] [options]",
        description=_commands_help(),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        add_help=False,
        argument_default=argparse.SUPPRESS,
        # An abbreviation that scripts came to rely on would break when a flag is added.
        allow_abbrev=False,
    )
    commands = [*GAMES, "squall", "open", "web", "serve", *PRINTING_COMMANDS]
    add = parser.add_argument_group(_("Playing")).add_argument
    add(
        "command",
        nargs="?",
        default=None,
        choices=commands,
        metavar="COMMAND",
        help=argparse.SUPPRESS,
    )
    add("record", nargs="?", default=None, help=argparse.SUPPRESS)
    add("--text", action="store_true", help=_("play in the terminal"))
    add("--mode", choices=mode_names(), help=_("classic, or a skill mode"))
    add(
        "--continue",
        dest="resume",
        action="store_true",
        help=_("resume the latest unfinished game"),
    )
    add("--puzzle", metavar="N", help=_("play a numbered puzzle"))
    add("--daily", action="store_true", help=_("play today's puzzle"))
    add("--voyage", action="store_true", help=_("play the next puzzle at your rank"))
    add("--code", metavar="TEXT", help=_("play the game that a code names"))
    add("--seed", metavar="TEXT", help=_("the same seed and set-up give the same game"))

    add = parser.add_argument_group("256").add_argument
    add("--name", help=_("3 to 10 characters"))
    add("--set", metavar="A,B,C", help=_("the three numbers that are drawn"))
    add("--target", metavar="N", help=_("above 32 and a multiple of 8"))
    add("--buffers", type=int, choices=(1, 2))

    add = parser.add_argument_group(_("Battleship")).add_argument
    add("--level", choices=("easy", "normal", "hard"), help=_("of the computer, or of a chart"))
    add("--two-players", action="store_true", help=_("two people at one screen"))
    add("--random-fleet", action="store_true", help=_("place your ships at random"))
    add("--size", metavar="N", help=_("simulate: the grid's width and height"))
    add("--ships", metavar="N", help=_("simulate: the ships in a fleet"))
    add("--games", metavar="N", help=_("simulate: how many fleets to hunt"))

    _add_server_flags(parser)

    add = parser.add_argument_group(_("Files and output")).add_argument
    add("--multiples", type=Path, metavar="FILE", help=_("the sets for 256"))
    add("--settings", type=Path, metavar="FILE", help=_("the settings for Battleship"))
    add("--out-dir", type=Path, metavar="DIR", help=_("for outcome files and exports"))
    add("--data-dir", type=Path, metavar="DIR", help=_("for saves, statistics and options"))
    add("--server", metavar="URL", help=_("sync: the server that is to keep a copy"))
    add("--language", choices=LANGUAGES, help=_("the language for this run"))
    add("--json", action="store_true", help=_("print one JSON object"))
    add("--version", action="version", version=f"%(prog)s {VERSION}", help=_("print the version"))
    add("-h", "--help", action="help", help=_("print this help"))
    return parser
