"""Describes what a release promises, so that later ones can be held to it.

Run in a release's checkout, it prints that release's fixture: python -m tests.support.surface
"""

import dataclasses
import inspect
import io
import json
import re
from contextlib import redirect_stdout, suppress
from enum import Enum
from hashlib import sha256
from importlib import import_module
from itertools import chain, product
from pathlib import Path

from game import History, battleship, twofiftysix
from game.storage.records import Record
from main import main

MODULES = (
    "game", "game.twofiftysix", "game.battleship", "game.storage.records", "config",
    "config.multiples", "config.settings", "main", "game.battleship.charts", "game.squall",
)  # fmt: skip
SEEDS = ("k7m2", "", " Spaced ", "日本", "2026-12-25")
CODES = (
    "stacks-1", "stacks-48", "charts-1", "charts-48",
    "stacks-64-k7m2", "stacks-256-a-b", "stacks-64-_", "stacks-128-2026-12-25",
    "charts-easy-k7m2", "charts-hard-_4b20c3a9", "charts-normal-2026-12-25",
    "256-2.4.8-256-2-k7m2", "256-27.3.9-128-1-k7m2",
    "sonar-easy-8x4-s-k7m2", "sonar-normal-6x3-sv-k7m2", "sonar-hard-5x2-m-k7m2",
    "battle-easy-5x3-m-k7m2", "battle-normal-5x3-sv-k7m2", "battle-normal-4x2-mv-k7m2",
)  # fmt: skip
COMMANDS = [
    "check",
    "odds --set 3,9,27 --target 128 --buffers 1",
    "deal --seed k7m2",
    "deal --seed k7m2 --target 64 --name Zoë --mode classic",
    "simulate --games 5 --seed s",
    "simulate --level hard --size 6 --ships 2 --games 5 --seed s",
    *(
        f"{command} FIXTURES/record-1-{record}.json"
        for command in ("replay", "hint")
        for record in ("classic-256", "stacks", "classic-battleship", "sonar")
    ),
    *(
        f"{command} FIXTURES/record-2-{record}.json"
        for command in ("replay", "hint")
        for record in ("charts", "stacks-puzzle", "two-players")
    ),
    "deal --mode charts --level easy --seed k7m2",
    *(f"deal --code {code}" for code in CODES),
]
_INTERNAL = {
    "Record.codec", "Record.opening", "Record.progress", "Game.player", "Game.computer",
    "Game.seas", "View.log",
}  # fmt: skip


def _parameters(function):
    return [name for name in inspect.signature(function).parameters if name != "self"]


def names():
    """Every public name and member, with its parameters if it can be called."""
    found = {}
    for module in map(import_module, MODULES):
        for name in module.__all__:
            value, path = getattr(module, name), f"{module.__name__}.{name}"
            found[path] = _parameters(value) if inspect.isfunction(value) else []
            if not inspect.isclass(value):
                continue
            if not issubclass(value, Enum | Exception):
                found[path] = _parameters(value)
            fields = dataclasses.fields(value) if dataclasses.is_dataclass(value) else ()
            own = (vars(base) for base in value.__mro__ if base.__module__.startswith("game."))
            for member in {*chain(*own), *(field.name for field in fields)}:
                if member[0] != "_" and f"{name}.{member}" not in _INTERNAL:
                    part = getattr(value, member, None)
                    method = inspect.isroutine(part) and callable(part)
                    found[f"{path}.{member}"] = _parameters(part) if method else []
    return found


def _played(game, choose):
    history = History(game)
    while not history.state.status.over:
        history.play(choose(history.state))
    record = json.dumps(json.loads(Record(history).to_json()), sort_keys=True)
    return sha256(f"{record}{history.state.outcome}".encode()).hexdigest()[:16]


def games():
    """A digest of each seed's whole game, in every mode and at every level."""
    tiles = [
        twofiftysix.Setup(multiples=(27, 3, 9), target=128),
        twofiftysix.Setup(buffers=1),
        *(twofiftysix.Setup(target=target, mode="stacks") for target in (64, 128, 256)),
    ]
    levels = [*product(["classic", "sonar"], ["easy", "normal"]), ("sonar", "hard")]
    digests = {}
    for seed in SEEDS:
        for number, setup in enumerate(tiles):
            game = twofiftysix.new_game(setup, seed)
            digests[f"256 {number} {seed}"] = _played(game, lambda g: g.legal_moves()[0])
        for (mode, level), size in product(levels, (5, 9)):
            setup = battleship.Setup(battleship.Settings(size, ships=size - 2), mode, level)
            game = battleship.Game.start(setup, seed)
            digests[f"{mode} {level} {size} {seed}"] = _played(game, battleship.computer_shot)
    return digests


def printed(*arguments):
    with redirect_stdout(io.StringIO()) as output, suppress(SystemExit):
        main(arguments)
    return output.getvalue()


def flags():
    return sorted(set(re.findall(r"--[a-z-]+", printed("--help"))))


def answer(command):
    fixtures = str(Path(__file__).parents[1] / "fixtures")
    return json.loads(
        printed(*(w.replace("FIXTURES", fixtures) for w in command.split()), "--json")
    )


if __name__ == "__main__":
    answers = {command: answer(command) for command in COMMANDS}
    surface = {"names": names(), "games": games(), "flags": flags(), "answers": answers}
    print(json.dumps(surface, sort_keys=True))
