"""Each command takes the flags that the manual gives it, and refuses every other by name."""

import re

import pytest

from config.arguments import read_flags
from game import BadInputError
from tests.support.games import ROOT
from tests.support.surface import printed

_SECTION = (ROOT / "docs" / "commands.md").read_text("utf-8").split("takes which flag")[1]
LISTED = {
    command: re.findall("`(.*?)`", flags)
    for commands, flags in re.findall(r"^\| (`.*) \| (.*) \|$", _SECTION, re.MULTILINE)
    for command in re.findall("`(.*?)`", commands)
}
WINDOW = ["--multiples", "--settings", "--host", "--port", "--site"]


def every_flag():
    """As it may be typed: with its first choice, or with 1, if it takes a value."""
    found = re.findall(r"^  (--[a-z-]+)(?: \{(\w+)| ([A-Z]))?", printed("--help"), re.MULTILINE)
    typed = {flag: f"{flag} {choice or '1' * len(value)}" for flag, choice, value in found}
    del typed["--version"]
    return typed


@pytest.mark.parametrize("command", LISTED)
def test_a_command_takes_what_the_manual_lists_and_names_any_other(command):
    taken = {*LISTED[command], "--data-dir", "--language"}
    if command.split()[0] in ("256", "battleship", "squall", "open"):
        taken |= {*WINDOW, "--text"}
    flags = every_flag()
    assert taken < flags.keys()
    for flag, typed in flags.items():
        words = f"{command} {typed}".split()
        if flag in taken:
            read_flags(words)
        else:
            with pytest.raises(BadInputError, match=f"does not take {flag}$"):
                read_flags(words)


@pytest.mark.parametrize(
    ("line", "stray"),
    [
        ("--json", "--json"),
        ("--text --port 0", "--port"),
        ("stats --max-rooms 20000", "--max-rooms"),
        ("256 --text --settings file", "--settings"),
        ("--mode stacks --text --multiples file", "--multiples"),
        ("--mode sonar --target 64", "--target"),
        ("--mode charts --random-fleet", "--random-fleet"),
        ("--daily --level normal", "--level"),
        ("--daily --random-fleet", "--random-fleet"),
        ("--code stacks-1 --text --settings file", "--settings"),
        ("deal --puzzle 1 --seed a --target 64", "--seed, --target"),
    ],
)
def test_a_flag_that_would_be_ignored_is_refused(line, stray):
    with pytest.raises(BadInputError, match=f"does not take {stray}$"):
        read_flags(line.split())


def test_with_no_command_the_flags_of_both_games_are_taken():
    flags = read_flags(["--name", "Ada", "--level", "easy", "--text"])
    assert (flags.command, flags.name, flags.level) == (None, "Ada", "easy")
