"""The new rules of Stacks, ranked deals, Voyage and Squall, from the command line."""

import io
import json
from datetime import date
from pathlib import Path

import pytest

from game.sessions.codes import read_code
from game.twofiftysix.ladder import puzzle
from game.work import finish
from main import main
from tests.support.games import par_moves


@pytest.fixture
def command(capsys, monkeypatch):
    def run(line, *typed, status=0):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{each}\n" for each in typed)))
        assert main([*line.split(), "--data-dir", "data"]) == status
        return "".join(capsys.readouterr())

    monkeypatch.setattr("game.sessions.voyage.new_seed", lambda: "k7m2")
    monkeypatch.setattr("game.sessions.clock.today", lambda: date(2027, 1, 4))
    return run


@pytest.fixture
def ask(command):
    def answer(line, record=None):
        Path("game.json").write_text(json.dumps(record))
        return json.loads(command(f"{line} --json"))

    return answer


def win_of(code):
    return par_moves(finish(read_code(code).deal()))


@pytest.mark.parametrize(
    ("number", "astray", "shown"),
    [
        (50, ["MR"], ["Ferry: ", "<_ _ _]", "ferry's lowest crate is not a 2"]),
        (62, ["SL", "SL", "undo"], ["more than 1 crate ahead", "too far ahead of the right"]),
        (74, [], ["Salvage: ", "[3 12 _]", "[6 3 _]"]),
    ],
)
def test_a_new_rule_is_told_shown_and_kept_to(command, number, astray, shown):
    output = command(f"--text --puzzle {number}", *astray, *par_moves(puzzle(number)))
    assert [text for text in [*shown, "that is par"] if text not in output] == []


@pytest.mark.parametrize(
    "code",
    ["stacks-49", "stacks-61", "stacks-84", "stacks-r13-a", "charts-r3-a", "stacks-day-2027-01-04",
     "charts-day-2031-05-06", "squall-k7m2"],
)  # fmt: skip
def test_deal_takes_every_code_and_replay_and_hint_take_its_record(ask, code):
    record = ask(f"deal --code {code}")
    assert ask("replay game.json", record)["code"] == code
    assert ask("hint game.json", record)["move"]


def test_the_daily_tells_its_par_and_ends_with_the_card(command):
    moves = win_of("stacks-day-2027-01-04")
    output = command("--text --daily --name Ada", *moves)
    assert f"Par is {len(moves)}." in output
    assert output.endswith("Streak: 1 day.\nstacks-day-2027-01-04\ncharts-day-2027-01-04\n")


def test_a_voyage_goes_from_puzzle_to_puzzle_and_waits_when_it_is_left(command, ask):
    output = command("--text --voyage", *win_of("stacks-r1-k7m2"), "SL", "quit")
    assert (output.count("Voyage, rank 1."), "A point gained." in output) == (2, True)
    assert ask("stats")["voyages"] == {
        "stacks": {"rank": 1, "points": 1},
        "charts": {"rank": 1, "points": 0},
    }
    left = ask("replay game.json", ask("deal --voyage"))["code"]
    assert "no move to undo" not in command("--text --voyage", "undo", "give up")
    stats = ask("stats")
    assert (stats["voyages"]["stacks"]["points"], stats["unfinished"]) == (0, [left])


def test_a_voyages_code_is_no_way_to_try_its_puzzle_for_nothing(command, ask):
    command("--text --voyage --mode charts")
    command("--text --code charts-r1-k7m2", "give up")
    assert ask("stats")["unfinished"] == ["charts-r1-k7m2"]


def test_a_squall_is_played_to_its_end_by_replay_and_hint(ask):
    record = ask("deal --code squall-k7m2")
    assert record == {"format": 3, "game": "squall", "seed": "k7m2", "moves": []}
    while (told := ask("replay game.json", record))["solved"] < 3:
        assert ask("replay game.json", told["puzzle"])["status"] == "playing"
        record["moves"].append(f"500 {ask('hint game.json', record)['move']}")
    record["moves"].append("9000 skip")
    told = ask("replay game.json", record)
    assert told.pop("puzzle")["rank"] == 3
    assert told == {
        "status": "playing", "solved": 3, "missed": 1, "left_ms": 170_000, "code": "squall-k7m2",
    }  # fmt: skip
    record["moves"].append("178999 skip")
    assert ask("hint game.json", record)["move"] == "end"
    record["moves"].append("179000 end")
    assert ask("replay game.json", record)["status"] == "won"
    assert ask("hint game.json", record)["move"] is None


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("squall --text", "cannot be played in the terminal"),
        ("--code squall-a --text", "cannot be played in the terminal"),
        ("open game.json --text", "cannot be played in the terminal"),
        ("--voyage --mode sonar --text", "Sonar has no Voyage"),
        ("--voyage --seed a --text", "its own set-up and seed"),
        ("--voyage --daily --text", "its own set-up and seed"),
    ],
)
def test_what_cannot_be_played_is_refused_with_its_cause(command, ask, line, cause):
    Path("game.json").write_text(json.dumps(ask("deal --code squall-a")))
    assert cause in command(line, status=2)
