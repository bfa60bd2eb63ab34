"""Programs and seeds written against a release keep working."""

import json

import pytest

from tests.support import surface
from tests.support.games import FIXTURES

RELEASED = json.loads((FIXTURES / "surface-1.0.json").read_text("utf-8"))
# Their fields are internal: games are made by `start`.
BUILT_BY_START = "game.battleship.Game"


def test_every_name_remains_and_takes_its_arguments_in_order():
    now = surface.names()
    assert RELEASED["names"].keys() - now.keys() == set()
    for name, parameters in RELEASED["names"].items():
        if name != BUILT_BY_START:
            assert now[name][: len(parameters)] == parameters, name


def test_every_seed_keeps_its_game():
    assert surface.games() == RELEASED["games"]


def test_every_flag_remains():
    assert set(RELEASED["flags"]) <= set(surface.flags())


@pytest.mark.parametrize("command", RELEASED["answers"])
def test_a_command_keeps_its_keys_and_values(command):
    then, now = RELEASED["answers"][command], surface.answer(command)
    assert {key: now[key] for key in then} == then
