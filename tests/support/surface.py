"""Describes what a release's manual promises, so that later releases can be held to it.

Run in a release's checkout, it prints that release's fixture: python -m tests.support.surface
"""

import inspect
import io
import json
import re
from contextlib import chdir, redirect_stdout, suppress
from hashlib import sha256
from itertools import product
from pathlib import Path
from pkgutil import resolve_name
from tempfile import TemporaryDirectory

import main
from game import History, battleship, twofiftysix
from game.storage.records import Record

ROOT = Path(main.__file__).parent
FIXTURES = Path(__file__).parents[1] / "fixtures"

# What the manual shows in its prose. Its examples are pinned whole.
MEMBERS = {
    "game:Status": "PLAYING WON LOST",
    "game.twofiftysix:Game": """status outcome play(move) legal_moves start(setup,seed,draws)
        total left right highest upcoming""",
    "game.battleship:Game": """status outcome play(move) legal_moves view to_move winner
        view_of(seat) score(seat) grid(seat) between(setup,names,fleets) player_score player_shots
        player_misses player_ships player_grid computer_score computer_ships computer_grid""",
    "game.battleship.charts:Game": """status outcome play(move) legal_moves start(chart)
        ships water marks supposing tentative supposed unmet""",
    "game.battleship.charts:Trial": "SUPPOSE KEEP DROP",
    "game.squall:Game": "status outcome play(move) solved missed left_ms puzzle",
}
CONSTRUCTORS = ("game.twofiftysix:Setup", "game.battleship:Setup", "game.battleship:Settings")
SEEDS = ("k7m2", "", " Spaced ", "日本", "2026-12-25")
CODES = (
    "stacks-1", "stacks-48", "stacks-49", "stacks-61", "stacks-84", "charts-1", "charts-48",
    "stacks-r7-k7m2", "stacks-r20-k7m2", "charts-r7-k7m2", "charts-r1-_4b20c3a9",
    "stacks-day-2026-12-25", "charts-day-2027-01-04", "squall-k7m2",
    "stacks-64-k7m2", "stacks-256-a-b", "stacks-64-_", "stacks-128-2026-12-25",
    "charts-easy-k7m2", "charts-hard-_4b20c3a9", "charts-normal-2026-12-25",
    "256-2.4.8-256-2-k7m2", "256-27.3.9-128-1-k7m2",
    "sonar-easy-8x4-s-k7m2", "sonar-normal-6x3-sv-k7m2", "sonar-hard-5x2-m-k7m2",
    "battle-easy-5x3-m-k7m2", "battle-normal-5x3-sv-k7m2", "battle-normal-4x2-mv-k7m2",
)  # fmt: skip
RECORDS = sorted(f"FIXTURES/{path.name}" for path in FIXTURES.glob("record-*.json"))
FIXED_ANSWERS = [
    "check",
    "odds --set 3,9,27 --target 128 --buffers 1",
    "deal --seed k7m2",
    "deal --seed k7m2 --target 64 --name Zoë --mode classic",
    "deal --mode charts --level easy --seed k7m2",
    "simulate --games 5 --seed s",
    "simulate --level hard --size 6 --ships 2 --games 5 --seed s",
    *(f"replay {record}" for record in RECORDS),
    *(f"deal --code {code}" for code in CODES),
]
FIXED_KEYS = [
    *(f"hint {record}" for record in RECORDS),
    "puzzles --mode stacks --data-dir data",
    "puzzles --mode charts --data-dir data",
    "stats --data-dir data",
    "backup kept --data-dir data",
    "restore kept --data-dir data",
]
"""In this order: the last restores what the one before wrote."""


def _page(name):
    return (ROOT / name).read_text("utf-8")


def _rows(page, heading):
    """For each row of the table under `heading`, the spans of code in it."""
    section = _page(page).split(f"# {heading}\n")[1].split("\n#")[0]
    rows = [line for line in section.splitlines() if line.startswith("|")][2:]
    return [re.findall("`(.*?)`", row) for row in rows]


def parameters(value):
    return [name for name in inspect.signature(value).parameters if name != "self"]


def names():
    """Each name and member, with the parameters that it must begin with."""
    found = {}
    for module, *listed in _rows("docs/engines.md", "What stays stable"):
        for path in (f"{module}:{name}" for name in listed):
            value = resolve_name(path)
            called = inspect.isfunction(value) or path in CONSTRUCTORS
            found[path] = parameters(value) if called else []
    for owner, members in MEMBERS.items():
        for member, *taken in (re.findall(r"\w+", each) for each in members.split()):
            found[f"{owner}.{member}"] = taken
    return found


def examples():
    """The manual's programs, each with what it prints."""
    text = _page("README.md") + _page("docs/engines.md")
    found = re.findall(r"```python\n(.*?)```\s*```text\n(.*?)```", text, re.DOTALL)
    for module, name in (("twofiftysix", "Buffer"), ("battleship", "Ship")):
        rows = [row for row in _rows("docs/testing.md", name) if "Error" not in row[1]]
        calls = "".join(f"print(repr({data}))\n" for data, *_results in rows)
        results = "".join(f"{actual}\n" for *_others, actual in rows)
        found.append((f"from game.{module} import {name}\n{calls}", results))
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
        main.main(arguments)
    return output.getvalue()


def flags_in(text):
    return sorted(set(re.findall(r"--[a-z][a-z-]+", text)))


def answer(command):
    words = (word.replace("FIXTURES", str(FIXTURES)) for word in command.split())
    return json.loads(printed(*words, "--json"))


def keys(data):
    """At any depth, as paths."""
    if isinstance(data, list):
        return {path for each in data for path in keys(each)}
    if isinstance(data, dict):
        return {*data, *(f"{key}/{path}" for key in data for path in keys(data[key]))}
    return set()


if __name__ == "__main__":
    with TemporaryDirectory() as folder, chdir(folder):
        surface = {
            "names": names(),
            "examples": examples(),
            "games": games(),
            "flags": flags_in(_page("docs/commands.md")),
            "answers": {command: answer(command) for command in FIXED_ANSWERS},
            "keys": {command: sorted(keys(answer(command))) for command in FIXED_KEYS},
        }
    print(json.dumps(surface))
