"""What a release's manual shows keeps working, and its seeds and codes keep their games."""

import json
from pkgutil import resolve_name

import pytest

from tests.support import surface

RELEASED = json.loads((surface.FIXTURES / "surface-1.2.json").read_text("utf-8"))


def test_every_name_remains_and_takes_its_arguments_in_order():
    for name, parameters in RELEASED["names"].items():
        value = resolve_name(name)
        if parameters:
            assert surface.parameters(value)[: len(parameters)] == parameters, name


@pytest.mark.parametrize(("program", "output"), RELEASED["examples"], ids=lambda _: "")
def test_an_example_still_prints_the_same(program, output, capsys):
    exec(program, {})
    assert capsys.readouterr().out == output


def test_every_seed_keeps_its_game():
    assert surface.games() == RELEASED["games"]


def test_every_flag_remains():
    assert set(RELEASED["flags"]) <= set(surface.flags_in(surface.printed("--help")))


@pytest.mark.parametrize("command", RELEASED["answers"])
def test_a_command_keeps_its_keys_and_values(command):
    then, now = RELEASED["answers"][command], surface.answer(command)
    assert {key: now[key] for key in then} == then


def test_the_other_commands_keep_their_keys():
    for command, keys in RELEASED["keys"].items():
        assert set(keys) <= surface.keys(surface.answer(command)), command
