import json
from datetime import date
from pathlib import Path

import pytest

from config import VERSION
from main import main
from tests.support.databases import install
from tests.support.games import RECORD_256, RECORD_CHART, RECORD_DUEL, RECORD_SONAR


@pytest.fixture
def ask(capsys):
    def answer(command, record=None):
        if record:
            Path("game.json").write_text(json.dumps(record))
        assert main(command.split()) == 0
        assert capsys.readouterr().out.strip()
        assert main([*command.split(), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return answer


def test_check(ask):
    Path("a.txt").write_text("1;2;3")
    Path("b.txt").write_text("6 no yes 2")
    assert ask("check --multiples a.txt") == {"sets": [[1, 2, 3]]}
    expected = {"size": 6, "multiple_hits": False, "visible": True, "ships": 2}
    assert ask("--settings b.txt check") == expected


def test_replay_256_writes_nothing(ask):
    assert ask("replay game.json", RECORD_256) == {
        "status": "playing", "total": 16, "left": [], "right": [2], "highest": 16, "outcome": None,
        "code": None,
    }  # fmt: skip
    assert [path.name for path in Path().iterdir()] == ["game.json"]


def test_replay_battleship(ask):
    assert ask("replay game.json", RECORD_SONAR) == {
        "status": "playing", "round": 2, "player_score": 10, "computer_score": 0,
        "player_grid": ["~~~~~"] * 4 + ["O~~~~"],
        "computer_grid": ["~~~~~", "~~~D~", *["~~~~~"] * 3],
        "pings": [2, 4, None], "outcome": None, "code": None,
    }  # fmt: skip


def test_hint_classic_256_needs_no_seed(ask):
    hint = ask("hint game.json", RECORD_256 | {"seed": None})
    assert (hint["move"], hint["win_chance"]) == ("SL", 1)


def test_hint_sonar_is_for_the_side_to_move(ask):
    hint = ask("hint game.json", RECORD_SONAR)
    assert [hint["chances"][4][0], hint["chances"][1][3]] == pytest.approx([1 / 5, 0])
    x, y = map(int, hint["move"].split(","))
    assert hint["chances"][y][x] == pytest.approx(1 / 5)
    over = RECORD_SONAR | {"moves": ["3,1", "0,0", "3,1"]}
    assert ask("hint game.json", over)["move"] is None


def test_a_deal_is_a_record_that_its_hint_wins(ask):
    record = ask("deal --target 128 --seed k7m2")
    assert (record["player"], record["moves"], record["mode"]) == ("Player", [], "stacks")
    solution = ask("hint game.json", record)["solution"]
    assert ask("replay game.json", record | {"moves": solution})["status"] == "won"
    lost = ask("hint game.json", record | {"draws": [2, 4, 8]})
    assert (lost["move"], lost["winnable"], lost["solution"]) == (None, False, None)


def test_replay_two_players_shows_each_grid_as_the_other_sees_it(ask):
    assert ask("replay game.json", RECORD_DUEL) == {
        "winner": None, "scores": [10, 0], "pings": [2, 4, None], "code": None,
        "grids": [["~~~~~"] * 5, ["~~~~~", "~~~D~", *["~~~~~"] * 3]],
    }  # fmt: skip
    won = RECORD_DUEL | {"moves": ["0,0", "0,4", "0,0", "0,4"]}
    assert ask("replay game.json", won)["winner"] == "Ben"


def test_replay_and_hint_of_a_chart(ask):
    assert ask("replay game.json", RECORD_CHART) == {
        "status": "won",
        "marks": ["...", ".~O", "..."],
        "code": None,
    }
    assert ask("hint game.json")["move"] is None
    hint = ask("hint game.json", RECORD_CHART | {"moves": ["2,2"]})
    assert (hint["step"], hint["moves"], hint["solution"]) == ("mistake", ["clear 2,2"], ["2,1"])


def test_a_dealt_chart_has_a_code_and_its_hints_solve_it(ask):
    record = ask("deal --mode charts --level hard --seed k7m2")
    assert ask("replay game.json", record)["code"] == "charts-hard-k7m2"
    assert ask("deal --code Charts-Hard-K7M2") == record
    steps = set()
    while (hint := ask("hint game.json", record))["move"]:
        assert hint["move"] == hint["moves"][0]
        steps.add(hint["step"])
        record["moves"] += hint["moves"]
    assert ({"single", "what-if"} <= steps, ask("replay game.json")["status"]) == (True, "won")


@pytest.mark.parametrize(
    ("mode", "first", "last"),
    [("stacks", {"stars": 3, "par": 6}, 84), ("charts", {"stars": 1}, 84)],
)
def test_puzzles_lists_the_ladder_with_its_stars(ask, mode, first, last):
    install("database-3.db")
    puzzles = ask(f"puzzles --mode {mode} --data-dir data")["puzzles"]
    assert [puzzle["number"] for puzzle in puzzles] == list(range(1, last + 1))
    assert {puzzle.pop("difficulty") for puzzle in puzzles} <= set(range(1, 21))
    assert puzzles[0] == {"number": 1, "record": ask(f"deal --code {mode}-1"), **first}
    assert ask("replay game.json", puzzles[-1]["record"])["code"] == f"{mode}-{last}"


def test_stats(ask, monkeypatch):
    install("database-1-streak.db")
    monkeypatch.setattr("game.clock.today", lambda: date(2026, 12, 25))
    stats = ask("stats --data-dir data")
    assert {tuple(mode.values()) for mode in stats["modes"]} == {
        ("256", "classic", 1, 0), ("256", "stacks", 5, 5), ("battleship", "classic", 1, 1),
        ("battleship", "sonar", 1, 1), ("battleship", "charts", 0, 0), ("squall", "squall", 0, 0),
        ("256", "night", 0, 0),
    }  # fmt: skip
    assert (list(stats["modes"][0]), stats["daily_streak"]) == (
        ["game", "mode", "played", "won"],
        5,
    )


def test_odds(ask):
    answer = ask("odds --set 2,4,8 --target 256 --buffers 1")
    assert answer == {"win_chance": pytest.approx(0.013590607, abs=1e-9)}


def test_simulate_repeats_with_a_seed(ask):
    command = "simulate --mode sonar --level hard --size 2 --ships 4 --games 20 --seed s"
    answer = ask(command)
    assert answer == ask(command)
    assert (answer["games"], answer["mean_misses"]) == (20, 0)
    assert 4 < answer["mean_shots"] < 20


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("chess", "invalid choice"),
        ("--nonsense", "--nonsense"),
        ("replay", "needs the path"),
        ("replay absent.json", "absent.json: cannot be read"),
        ("open absent.json", "absent.json: cannot be read"),
        ("check --settings .", "cannot be read"),
        ("odds --target 33", "--target: the target must be above 32"),
        ("odds --set 1,2", "--set: a set has three numbers"),
        ("deal --target 512", "64, 128 or 256"),
        ("deal --mode night", "stacks or charts"),
        ("simulate --games 0", "--games"),
        ("simulate --size 51", "at most 50"),
        ("256 --name Al", "--name"),
        ("256 --text --mode sonar", "--mode"),
        ("256 --text --mode stacks --buffers 1", "two buffers"),
        ("battleship --text --size 8", "battleship does not take --size"),
        ("--daily --text --seed mine", "--daily does not take --seed"),
        ("--puzzle 85 --mode charts --text", "--puzzle: the puzzles run from 1 to 84"),
        ("--puzzle 1 --mode sonar", "Sonar has no numbered puzzles"),
        ("--daily --mode sonar", "Sonar has no daily puzzle"),
        ("--puzzle 1 --daily", "--puzzle does not take --daily"),
        ("--code nonsense", "--code: a code begins with"),
        ("battleship --code stacks-1", "that code is for Stacks"),
        ("squall --code stacks-1", "that code is for Stacks"),
        ("odds --continue --multiples nope", "odds does not take --continue, --multiples"),
        ("odds --daily", "odds does not take --daily"),
        ("puzzles --mode sonar", "no numbered puzzles"),
        ("256 --two-players --text", "256 does not take --two-players"),
        ("--two-players --mode charts --text", "charts does not take --two-players"),
        ("--two-players --level easy", "--level is for the computer"),
        ("simulate --mode charts", "classic or sonar"),
        ("--language fr", "invalid choice"),
        ("deal --set 3,9,27", "the set 2,4,8"),
        ("simulate --settings absent.txt", "absent.txt: cannot be read"),
        ("battleship --text --mode classic --level hard", "easy or normal"),
        ("battleship --text --settings absent.txt", "absent.txt"),
    ],
)
def test_bad_input_is_one_line_and_status_2(capsys, command, cause):
    assert main([*command.split(), "--data-dir", "data"]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


def test_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["256", "--version"])
    assert capsys.readouterr().out == f"split-and-sink {VERSION}\n"
