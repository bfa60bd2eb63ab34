"""Programs, seeds and codes written against a release keep working."""

import json

import pytest

from tests.support import surface
from tests.support.games import FIXTURES

RELEASES = {
    version: json.loads((FIXTURES / f"surface-{version}.json").read_text("utf-8"))
    for version in ("1.0", "1.1")
}
# Their fields are internal: games are made by `start`.
BUILT_BY_START = "game.battleship.Game"

every_release = pytest.mark.parametrize("released", RELEASES.values(), ids=RELEASES)


@every_release
def test_every_name_remains_and_takes_its_arguments_in_order(released):
    now = surface.names()
    assert released["names"].keys() - now.keys() == set()
    for name, parameters in released["names"].items():
        if name != BUILT_BY_START:
            assert now[name][: len(parameters)] == parameters, name


def test_every_seed_keeps_its_game():
    now = surface.games()
    assert [released["games"] for released in RELEASES.values()] == [now] * len(RELEASES)


@every_release
def test_every_flag_remains(released):
    assert set(released["flags"]) <= set(surface.flags())


@pytest.mark.parametrize(
    ("version", "command"),
    [(version, command) for version in RELEASES for command in RELEASES[version]["answers"]],
)
def test_a_command_keeps_its_keys_and_values(version, command):
    then, now = RELEASES[version]["answers"][command], surface.answer(command)
    assert {key: now[key] for key in then} == then
