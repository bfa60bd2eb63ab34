"""The new rules of Stacks, tries, the daily, the open sea and Squall, from the command line."""

import io
import json
from datetime import date
from functools import partial
from pathlib import Path

import pytest

from game.sessions.rivals import with_result
from game.twofiftysix.ladder import puzzle
from game.twofiftysix.solver import search
from game.work import finish
from main import main
from tests.support.games import losing_moves, par_moves, perfect_moves, read_code


@pytest.fixture
def command(capsys, monkeypatch):
    def run(line, *typed, status=0):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{each}\n" for each in typed)))
        assert main([*line.split(), "--data-dir", "data"]) == status
        return "".join(capsys.readouterr())

    monkeypatch.setattr("game.sessions.voyage.new_seed", lambda: "k7m2")
    monkeypatch.setattr("game.clock.today", lambda: date(2027, 1, 4))
    return run


@pytest.fixture
def ask(command):
    def answer(line, record=None):
        Path("game.json").write_text(json.dumps(record))
        return json.loads(command(f"{line} --json"))

    return answer


def win_of(code):
    return par_moves(finish(read_code(code).deal()))


def test_stats_counts_the_numbered_puzzles_as_progress_does(command, ask):
    for code in ("stacks-1", "stacks-2"):
        command(f"--text --code {code}", *win_of(code))
    assert "Stacks: 2 puzzles solved, 6 stars\n" in command("stats")
    assert ask("stats")["puzzles"]["stacks"] == {"solved": 2, "stars": 6}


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
    assert [text for text in [*shown, "Stars: "] if text not in output] == []


@pytest.mark.parametrize(
    "code",
    ["stacks-49", "stacks-61", "stacks-84", "stacks-r13-a", "charts-r3-a", "stacks-day-2027-01-04",
     "charts-day-2031-05-06", "stacks-d369", "charts-d370", "squall-k7m2"],
)  # fmt: skip
def test_deal_takes_every_code_and_replay_and_hint_take_its_record(ask, code):
    record = ask(f"deal --code {code}")
    assert ask("replay game.json", record)["code"] == code
    assert ask("hint game.json", record)["move"]


def test_the_daily_keeps_its_tries_between_runs_and_ends_with_the_card(command, ask):
    moves = win_of("stacks-d369")
    assert ask("stats")["today"]["stacks"] == {"tries": 0, "stars": 0}
    output = command("--text --daily --name Ada", *moves[:2], "undo", "undo", "quit")
    assert f"Daily No. 369. Par is {len(moves)}." in output
    assert "Try 1. Going back now begins try 2." in output
    output = command("--text --daily", *moves)
    today = ask("stats")["today"]
    assert output.endswith(f"\n{today['card']}\n")
    assert today["card"].startswith("Split & Sink #369\nStacks ★★\n🟦")
    assert (today["number"], today["stacks"]) == (369, {"tries": 2, "stars": 2})


def test_a_days_link_opens_the_puzzle_that_waits_and_brings_the_friends_result(command):
    link = with_result("day-369", "2034t2s95x304t1s221")
    output = command(f"--text --name Ada --code {link}", *win_of("stacks-d369"))
    assert "A friend's result to beat: Stacks ★★\n" in output
    assert "Stacks: 1 try to their 2." in output
    assert "to beat: Charts ★★★ 3:41" in command("--text --code day-369")


@pytest.mark.parametrize("back", [["restart"], ["undo", "restart"]])
def test_a_lost_puzzle_can_be_tried_again_at_once(command, back):
    output = command("--text --puzzle 4", *losing_moves(puzzle(4)), *back, *par_moves(puzzle(4)))
    assert "Going back now begins try 2." in output
    assert "Stars: 2 of 3." in output


@pytest.mark.parametrize("mode", ["stacks", "charts"])
def test_solution_plays_it_out_and_ends_the_puzzle_as_missed(command, ask, mode):
    output = command(f"--text --mode {mode} --puzzle 3", "solution")
    assert ("  1. " in output, "That was the solution.\nStars: 0 of 3." in output) == (True, True)
    assert ask("stats")["unfinished"] == [f"{mode}-3"]
    assert ask(f"puzzles --mode {mode}")["puzzles"][2]["stars"] == 0


@pytest.mark.parametrize("code", ["stacks-14", "charts-20"])
@pytest.mark.parametrize(("hints", "stars"), [(1, 2), (2, 1), (4, 1)])
def test_each_hint_gives_the_next_stage(command, ask, code, hints, stars):
    stages = ask("hint game.json", ask(f"deal --code {code}"))["stages"]
    moves = perfect_moves(finish(read_code(code).deal()))
    output = command(f"--text --code {code}", *["hint"] * hints, *moves)
    assert [stage in output for stage in stages] == [stage < hints for stage in range(3)]
    assert output.count("Another hint tells more, and costs 1 star.") == 1
    assert (f"Stars: {stars} of 3." in output, "Key idea: " in output) == (True, True)


def test_a_hint_that_knows_nothing_costs_nothing(command, monkeypatch):
    moves = win_of("stacks-17")
    monkeypatch.setattr("game.twofiftysix.coach.search", partial(search, limit=2))
    output = command("--text --code stacks-17", "hint", *moves)
    assert ("reached its limit" in output, "Stars: 3 of 3." in output) == (True, True)


def test_classic_has_no_solution_to_show(command):
    assert "no solution to show" in command("--text --name Ada --code 256-2.4.8-64-2-a", "solution")


def test_the_open_sea_goes_from_puzzle_to_puzzle_and_waits_when_it_is_left(command, ask):
    output = command("--text --voyage", *win_of("stacks-plain-r1-k7m2"), "SL", "quit")
    assert (output.count("Open sea · Difficulty"), "Up to rank 4!" in output) == (2, True)
    assert ask("stats")["voyages"] == {
        "stacks": {"rank": 4, "points": 0},
        "charts": {"rank": 1, "points": 0},
    }
    left = ask("replay game.json", ask("deal --voyage"))["code"]
    assert "no move to undo" not in command("--text --voyage", "undo", "give up")
    assert ask("stats")["unfinished"] == [left]


def test_a_voyages_code_is_no_way_to_try_its_puzzle_for_nothing(command, ask):
    command("--text --voyage --mode charts")
    command("--text --code charts-plain-r1-k7m2", "give up")
    assert ask("stats")["unfinished"] == ["charts-plain-r1-k7m2"]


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
        ("--code day-371 --text", "too far ahead"),
        ("--voyage --seed a --text", "--voyage does not take --seed"),
        ("--voyage --daily --text", "--voyage does not take --daily"),
    ],
)
def test_what_cannot_be_played_is_refused_with_its_cause(command, ask, line, cause):
    Path("game.json").write_text(json.dumps(ask("deal --code squall-a")))
    assert cause in command(line, status=2)
