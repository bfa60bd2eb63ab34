"""Squall's rules, its records, and the clock of a sitting."""

import json
from datetime import date, datetime
from pathlib import Path
from types import SimpleNamespace

import pytest

from game import BadInputError, History, IllegalMoveError, Status, twofiftysix
from game.battleship import charts
from game.progress import overview, queries
from game.sessions import opening, sharing
from game.squall import new_game
from game.storage.records import Record, parse_record
from game.work import finish
from tests.support import devices
from tests.support.databases import opened
from tests.support.games import (
    after,
    empty_cells,
    losing_moves,
    perfect_moves,
    read,
    read_code,
    resume,
)

START = new_game("k7m2")


def solved(run, at_ms=0):
    return after(run, [f"{at_ms} {move}" for move in perfect_moves(run.puzzle)])


def tally(run):
    return run.solved, run.missed, run.left_ms


def test_stacks_and_charts_take_turns_and_rise_to_rank_10():
    run, met = START, []
    for _ in range(22):
        met.append((type(run.puzzle), run.puzzle.rank))
        run = solved(run)
    ranks = [*range(1, 11), 10]
    assert met == [(kind, rank) for rank in ranks for kind in (twofiftysix.Game, charts.Game)]


def test_a_solve_adds_3_seconds_and_a_skip_costs_10():
    assert (START.status, tally(START)) == (Status.PLAYING, (0, 0, 180_000))
    run = solved(START, 900)
    assert tally(run) == (1, 0, 182_100)
    assert tally(after(run, ["2000 skip"])) == (1, 1, 171_000)


def test_which_puzzle_comes_does_not_depend_on_the_play():
    assert solved(solved(START)).puzzle == after(START, ["5 skip", "9 skip"]).puzzle


@pytest.mark.parametrize("skipped", [0, 8, 12, 16])
def test_the_first_move_that_leaves_no_win_is_a_miss_and_shows_one(skipped):
    start = run = after(START, ["0 skip"] * skipped)
    moves = iter(losing_moves(start.puzzle))
    while run.missed == skipped:
        before, move = run.puzzle, next(moves)
        run, (event, *_) = run.play(f"0 {move}")
        assert run.missed - skipped == (twofiftysix.solve(before.play(move)[0]) is None)
    assert after(before, event.answer).status is Status.WON
    assert (run.left_ms, run.puzzle) == (start.left_ms - 10_000, solved(start).puzzle)


def test_in_a_chart_the_rings_are_water_already_and_a_wrong_ship_is_a_miss():
    run = after(START, ["0 skip"] * 7)
    chart = run.puzzle.chart
    assert set(chart.grid.cells_in(run.puzzle.water | chart.buoys)) == {
        cell
        for cell in chart.grid.cells
        for (x, y), distance in chart.pings
        if abs(cell.x - x) + abs(cell.y - y) < distance
    }
    right, wrong = perfect_moves(run.puzzle)[0], f"ship {empty_cells(run.puzzle)[0]}"
    run = after(run, [f"0 {right}"])
    missed, (event,) = run.play(f"0 {wrong}")
    assert (run.missed, missed.missed) == (7, 8)
    assert after(run.puzzle, event.answer).status is Status.WON


def test_the_time_stops_at_0_and_then_only_the_end_is_left():
    run = after(START, ["175000 skip"])
    assert (run.left_ms, run.status) == (0, Status.PLAYING)
    with pytest.raises(IllegalMoveError, match="time is up"):
        run.play("175000 skip")
    assert run.play("175000 end")[1][-1] is run.play("999999 end")[0].status is Status.WON


def test_a_solve_in_the_last_millisecond_counts():
    assert tally(solved(START, 179_999)) == (1, 0, 3001)


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"moves": ["900 skip", "899 skip"]}, "move 2.*time is before"),
        ({"moves": ["900 skip", "899 end"]}, "move 2.*time is before"),
        ({"moves": ["180000 SL"]}, "move 1.*time is up"),
        ({"moves": ["0 skip", "170000 skip"]}, "move 2.*time is up"),
        ({"moves": ["5 end", "6 skip"]}, "move 2.*over"),
        *(({"moves": [m]}, "move 1.*its time") for m in ("SL", "-1 SL", "0.5 SL", "9" * 5000, "7")),
        *(({"moves": [f"0 {m}"]}, "move 1") for m in ("undo", "hint", "ML", "ship 1,1")),
        *(({"moves": ["0 skip", f"0 {m}"]}, "move 2") for m in ("SL", "suppose", "ship 9,9")),
        ({"moves": ["0 skip"] * 3001}, "at most 3,000 moves"),
        ({"seed": None}, "'seed'"),
        ({"format": 2}, "'format' of 3"),
        ({"puzzle": 1}, "no numbered puzzles"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_a_record_that_makes_no_sense_is_refused_by_its_move_or_field(changes, reason):
    record = {"format": 3, "game": "squall", "seed": "k7m2", "moves": []}
    with pytest.raises(BadInputError, match=reason):
        parse_record(json.dumps(record | changes))


def test_a_run_survives_its_record_and_each_view_its_text():
    history = History(START)
    for moves in ("solve", "solve", " SKIP ", "skip", "solve", "End"):
        for move in perfect_moves(history.state.puzzle) if moves == "solve" else [moves]:
            history.play(f"{100 * history.position} {move}")
    record = json.loads(Record(history).to_json())
    assert record == {"format": 3, "game": "squall", "seed": "k7m2", "moves": history.moves}
    assert parse_record(json.dumps(record)).history.states == history.states


# A sitting


@pytest.fixture
def now(monkeypatch):
    now = SimpleNamespace(seconds=datetime(2027, 1, 4, 12).timestamp())
    clocks = SimpleNamespace(time_ns=lambda: int(now.seconds) * 10**9, perf_counter=lambda: 0)
    monkeypatch.setattr("game.clock.time", clocks)
    monkeypatch.setattr("game.clock.today", lambda: date.fromtimestamp(now.seconds))
    return now


def started(store, seed="k7m2"):
    return finish(opening.begin_or_resume(read_code(f"squall-{seed}"), store))


def ran(store, seed, solves):
    session = started(store, seed)
    for _ in range(solves):
        for move in perfect_moves(session.state.puzzle):
            session.play(move)
    session.play("end")
    return sharing.remarks(session, finish(session.verdict()))


def test_a_run_that_is_left_overnight_counts_for_its_own_day(store, now):
    started(store).play("skip")
    began = now.seconds
    now.seconds += 86_400
    started(store).play("end")
    (result,) = read(store, queries.results, "squall/squall")
    assert result.ended / 1e6 == began + 170
    assert read(store, overview.bests, "squall/squall") == (None, 0)


def test_the_clock_waits_for_the_first_move_and_then_for_nothing(now):
    with opened() as store:
        session = started(store)
        session.start_clock()
        with pytest.raises(IllegalMoveError):
            session.play("ML")
    now.seconds += 500
    with opened() as store:
        session = started(store)
        session.play("skip")
        now.seconds += 7
        session.stop_clock()
        now.seconds += 1
        session.play("skip")
    now.seconds += 30
    with opened() as store:
        session = started(store)
        session.play("skip")
        assert session.history.moves == ["0 skip", "8000 skip", "38000 skip"]


def test_a_run_that_was_left_is_over_when_it_is_opened_again(store, now):
    started(store).play("skip")
    now.seconds += 86_400 * 400
    session = resume(store)
    with pytest.raises(IllegalMoveError, match="time is up"):
        session.play("skip")
    session.play("end")
    assert (session.state.status, session.state.left_ms) == (Status.WON, 0)


def test_a_clock_that_is_set_back_spoils_no_run(store, now):
    session = started(store)
    for seconds in (0, 9, -60):
        now.seconds += seconds
        session.play("skip")
    assert resume(store).history.moves == ["0 skip", "9000 skip", "9000 skip"]


def test_a_record_is_played_on_from_the_time_of_its_last_move(store, now):
    record = {"format": 3, "game": "squall", "seed": "k7m2", "moves": ["1001 skip"]}
    Path("run.json").write_text(json.dumps(record))
    session = finish(opening.import_record(Path("run.json"), store))
    session.play("skip")
    assert session.history.moves[-1] == "1001 skip"
    assert devices.missed(store) == []


@pytest.mark.parametrize("help_", ["undo", "restart", "note_hint"])
def test_there_is_no_help(store, help_):
    session = started(store)
    session.play("skip")
    with pytest.raises(BadInputError, match="no undo and no hints"):
        getattr(session, help_)()


def test_each_miss_and_no_solve_waits_on_the_map_with_the_same_puzzle(store, now):
    session, missed = started(store), []
    for solve in (False, True, True, False):
        now.seconds += 1
        missed += [] if solve else [session.state.dealt]
        for move in perfect_moves(session.state.puzzle) if solve else ["skip"]:
            session.play(move)
    assert [finish(read_code(code).deal()) for code in devices.missed(store)] == missed[::-1]


def test_the_ending_gives_the_best_of_the_day_and_of_all_time(store, now):
    assert ran(store, "a", 2) == ["Best today: 2. Best of all: 2."]
    assert ran(store, "b", 3) == ["That is a personal best.", "Best today: 3. Best of all: 3."]
    now.seconds += 86_400
    assert ran(store, "c", 1) == ["Best today: 1. Best of all: 3."]
    assert ran(store, "b", 4) == [
        "You have met this game before, so it sets no best.",
        "Best today: 1. Best of all: 3.",
    ]


def test_the_next_puzzle_is_dealt_while_this_one_is_played(store, monkeypatch):
    session = started(store, "ahead")
    finish(opening.deal_ahead(session))
    monkeypatch.delattr("game.battleship.charts.dealer.draft")
    session.play("skip")
    assert isinstance(session.state.puzzle, charts.Game)
