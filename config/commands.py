"""Which flags go with which command. Any other is refused, so that none is silently ignored."""

from collections.abc import Sequence

from config.flags import Flags
from config.limits import LIMIT_FLAGS
from game.catalog import GAMES
from game.errors import BadInputError
from game.language import _

_ALWAYS = "--data-dir --language"
_INVITING = "--host --port --site"
_WINDOW = f"{_INVITING} --multiples --settings"
"""From a window, every game and an invitation can be reached."""
_PLAYING = "--text --out-dir"
_NAMING = "--puzzle --daily --voyage --code"
_CHOOSING = f"{_PLAYING} {_NAMING} --continue --mode --seed"
_TILES = "--name --set --target --buffers"
_FLEETS = "--level --random-fleet --two-players"
_NAMED = f"{_PLAYING} --continue --mode --name --json"

_TAKES = {
    None: f"{_CHOOSING} {_TILES} {_FLEETS} --multiples --settings",
    "256": f"{_CHOOSING} {_TILES} --multiples",
    "256 --mode stacks": f"{_CHOOSING} {_TILES}",
    "battleship": f"{_CHOOSING} {_FLEETS} --settings",
    "battleship --mode charts": f"{_CHOOSING} --level",
    "squall": f"{_PLAYING} --code --seed",
    "open": f"{_PLAYING} --random-fleet",
    "web": "",
    "serve": f"{_INVITING} --no-site --behind-proxy {' '.join(LIMIT_FLAGS.values())}",
    "check": "--json --multiples --settings",
    "replay": "--json",
    "hint": "--json",
    "deal": f"--json {_NAMING} --mode --seed {_TILES}",
    "deal --mode charts": f"--json {_NAMING} --mode --seed --level",
    "puzzles": "--json --mode --name",
    "stats": "--json",
    "odds": "--json --set --target --buffers",
    "simulate": "--json --mode --level --size --ships --games --seed --settings",
    "backup": "--json",
    "restore": "--json",
    "sync": "--json --server",
    # Each of these sets its own set-up and seed, so it narrows what its command takes.
    "--puzzle": f"--puzzle {_NAMED}",
    "--daily": f"--daily {_NAMED}",
    "--voyage": f"--voyage {_NAMED}",
    "--code": f"--code {_NAMED} --random-fleet",
}


def refuse_stray_flags(flags: Flags, given: Sequence[str]) -> None:
    """`given` has the flags that were typed, since a value may equal its default."""
    in_window = flags.command in (None, *GAMES, "squall", "open") and not flags.text
    free = f"{_ALWAYS} {_WINDOW if in_window else ''}".split()
    with_mode = f"{flags.command} --mode {flags.mode}"
    rows = [with_mode if with_mode in _TAKES else flags.command]
    rows += [flag for flag in given if flag in _TAKES]
    for row in rows:
        if stray := [flag for flag in given if flag not in (*_TAKES[row].split(), *free)]:
            names = ", ".join(stray)
            if row is None:
                raise BadInputError(_("this way of playing does not take {flags}", flags=names))
            raise BadInputError(_("{command} does not take {flags}", command=row, flags=names))
