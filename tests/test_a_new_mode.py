"""One more entry in the list of modes is all that the shared code needs."""

import io
import json
from pathlib import Path

import pytest

from game import catalog
from main import main
from tests.support.countdown import SPEC
from tests.support.driver import driving


@pytest.fixture(autouse=True)
def countdown():
    catalog.MODES.append(SPEC)
    yield
    catalog.MODES.remove(SPEC)


@pytest.fixture
def command(capsys, monkeypatch):
    def run(line, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        assert main([*line.split(), "--data-dir", "data"]) == 0
        return capsys.readouterr().out

    return run


def test_it_is_played_saved_resumed_replayed_and_counted(command):
    assert "Take 1 or 2." in command("--mode countdown --text --target 6 --seed s", "2\n3\n")
    assert "4 left" in command("--text --continue", " +1\nexport\n")
    (record,) = Path().glob("*.json")
    assert json.loads(record.read_text())["moves"] == ["2", "1"]
    assert json.loads(command(f"replay {record} --json")) == {"left": 3, "code": "countdown-6-s"}
    assert command(f"hint {record}") == "Take 1.\n"
    assert json.loads(command("deal --code countdown-6-s"))["from"] == 6
    assert "Lift-off." in command("--text --continue", "2\n1\n")
    totals = {"game": "256", "mode": "countdown", "played": 1, "won": 1}
    assert totals in json.loads(command("stats --json"))["modes"]


def test_it_is_on_the_menu_and_in_the_statistics(command, tmp_path):
    command("--mode countdown --text --target 2", "2\n")
    with driving(tmp_path) as window:
        assert window.press("m").button("Countdown").detail == "Land on nothing"
        assert "plays in the terminal only" in window.click("Countdown").wait(0).text
        assert "From 2" in window.press("esc", "s", "g").wait().text
        assert "plays in the terminal only" in window.press("tab", "enter").text
