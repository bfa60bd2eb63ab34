"""The manual says what the code does."""

import re
from importlib import import_module

import pytest

import main
from game.battleship import Ship
from game.links.codes import read_link
from game.storage.records import parse_record
from game.twofiftysix import Buffer
from tests.support.games import ROOT

PAGES = {path: path.read_text("utf-8") for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]}
MANUAL = "\n".join(PAGES.values())
CLASSES = {"Buffer": Buffer, "Ship": Ship}


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", MANUAL, re.DOTALL)


def table(heading):
    """For each row of the table under `heading`, the spans of code in it."""
    section = MANUAL.split(f"# {heading}\n")[1].split("\n#")[0]
    rows = [line for line in section.splitlines() if line.startswith("|")][2:]
    assert rows
    return [re.findall("`(.*?)`", row) for row in rows]


@pytest.mark.parametrize(
    ("example", "output"),
    list(zip(blocks("python"), blocks("text"), strict=True)),
    ids=lambda _: "",
)
def test_an_example_prints_what_is_shown(example, output, capsys):
    exec(example, {})
    assert capsys.readouterr().out == output


def test_the_example_records_open():
    assert [parse_record(text).history.position for text in blocks("json")] == [3] * 10


@pytest.mark.parametrize(("data", "expected", "actual"), [*table("Buffer"), *table("Ship")])
def test_a_row_of_the_strategy(data, expected, actual):
    try:
        result = repr(eval(data, dict(CLASSES)))
    except (ValueError, AttributeError) as error:
        result = f"{type(error).__name__}: {error}"
    assert result == actual
    assert result.split(":")[0] == expected


@pytest.mark.parametrize("name", CLASSES)
def test_the_strategy_covers_every_method(name):
    data = " ".join(row[0] for row in table(name))
    members = vars(CLASSES[name]).keys() - CLASSES[name].__slots__
    assert [each for each in members if each[0] != "_" and f".{each}" not in data] == []


def test_the_public_names_are_those_listed():
    for module, *names in table("What stays stable"):
        assert import_module(module).__all__ == names


def test_every_flag_is_in_the_manual(capsys):
    with pytest.raises(SystemExit):
        main.main(["--help"])
    offered = set(re.findall(r"--[a-z-]+", capsys.readouterr().out))
    assert set(re.findall(r"--[a-z][a-z-]+", PAGES[ROOT / "docs" / "commands.md"])) == offered


def test_the_files_that_are_named_exist():
    named = re.findall(r"`((?:game|config|sprites|scenes|tests|\.ci)/[\w/.]+)`", MANUAL)
    assert len(named) > 20
    assert [path for path in named if not (ROOT / path).exists()] == []


def test_the_example_codes_open():
    codes = [code for row in table("Codes") for code in row if "-" in code]
    assert [read_link(code).code for code in codes] == codes


def test_links_lead_somewhere():
    for path, text in PAGES.items():
        for target in re.findall(r"\]\((?!https:)([^)#]+)", text):
            assert (path.parent / target).exists(), f"{path.name} links to {target}"
