import json

import pytest

from game.rooms.protocol import MAX_RACERS
from game.rooms.race import COUNTDOWN_MS, GRACE_MS
from game.rooms.refusals import LimitError
from game.squall import puzzles
from game.squall.spec import MAX_MOVES
from game.squall.view import MISS_MS, RUN_MS, SOLVE_MS
from tests.game.rooms.playing import SQUALL, Table, run_in


def solve(table, seat):
    return table.move(seat, *puzzles.answer(run_in(table.state(seat)).puzzle))


def test_the_host_starts_a_race_of_at_least_two():
    assert Table(SQUALL, ["Ada"]).refuses(0, "start") == "illegal"
    table = Table(SQUALL).shows(phase="waiting", starts_in_ms=None, setup=SQUALL)
    assert table.refuses(1, "start") == "illegal"
    assert table.send(0, "start").refuses(0, "start") == "stale"


def test_nothing_of_the_puzzles_is_known_before_the_countdown_ends():
    tables = [Table(SQUALL, secret=secret).send(0, "start") for secret in "ab"]
    for table in tables:
        table.wait(COUNTDOWN_MS - 1).restart().shows(phase="playing", starts_in_ms=1)
        assert table.refuses(0, "move", at=0, move="skip") == "illegal"
    for seat in (0, 1, None):
        assert tables[0].state(seat) == tables[1].state(seat)
    assert len({table.wait(1).state(None)["code"] for table in tables}) == 2


def test_seats_are_given_until_they_run_out_or_the_race_starts():
    names = Table(SQUALL, ["Ada"] * (MAX_RACERS + 1)).each("name")
    assert names == ["Ada", *(f"Ada {n}" for n in range(2, 9))]
    table = Table(SQUALL).race()
    table.room.admit("late", "Cy")
    assert table.room.seat_of("late") is None


def test_those_after_a_freed_seat_move_up():
    table = Table(SQUALL, ["Ada", "Ben", "Cy"])
    table.present = {0, 2}
    assert table.send(0, "free", seat=1).each("name") == ["Ada", "Cy"]


def test_the_server_times_each_move_and_each_seat_counts_its_own():
    table = Table(SQUALL).race().wait(1500).move(0, "skip").wait(500)
    table.shows(0, at=1, moves=["1500 skip"], left_ms=RUN_MS - MISS_MS - 2000)
    table.shows(1, at=0, moves=[], left_ms=RUN_MS - 2000).shows(None, moves=[], left_ms=None)
    assert table.refuses(0, "move", at=0, move="skip") == "stale"
    assert table.refuses(1, "move", at=0, move="0 skip") == "illegal"
    assert table.each("missed") == [1, 0]


def test_each_run_ends_at_its_own_deadline():
    table = solve(Table(SQUALL).race(), 1)
    assert table.room.alarm_ms == table.now_ms + RUN_MS
    assert table.wait(RUN_MS - 1).each("done") == [False, False]
    assert table.wait(500).shows(moves=[f"{RUN_MS} end"], left_ms=0).each("done") == [True, False]
    assert table.refuses(0, "move", at=1, move="skip") == "stale"
    table.wait(SOLVE_MS).shows(phase="over", winner=1, ended_by="time")
    assert table.wait(1000).each("wins") == [0, 1]
    assert table.room.alarm_ms is None


def test_a_miss_that_takes_the_last_seconds_ends_the_run():
    table = Table(SQUALL).race().wait(RUN_MS - 1).move(0, "skip")
    assert run_in(table.state()).status.over


def test_most_solved_wins_then_fewest_misses_then_the_first_there():
    def winner(play):
        table = Table(SQUALL).race()
        play(table)
        return table.wait(2 * RUN_MS).state()["winner"]

    assert winner(lambda table: solve(table.move(1, "skip"), 1)) == 1
    assert winner(lambda table: solve(solve(table, 0).move(0, "skip").wait(9), 1)) == 1
    assert winner(lambda table: solve(solve(table, 1).wait(9), 0).send(0, "resign")) == 1
    assert winner(lambda table: None) is None


def test_resigning_ends_one_run_and_the_next_race_has_other_puzzles():
    table = solve(Table(SQUALL).race(), 0).send(0, "resign").shows(phase="playing")
    code = table.send(1, "resign").shows(ended_by="resignation", winner=0).state()["code"]
    table.send(0, "start").shows(game=2, code=None, winner=None).wait(COUNTDOWN_MS)
    assert table.state()["code"] != code
    assert (table.each("wins"), table.each("solved")) == ([1, 0], [0, 0])


def test_a_clock_that_comes_back_a_little_behind_refuses_no_move():
    table = Table(SQUALL).race().wait(900).move(0, "skip").restart().wait(-1000)
    table.move(0, "skip").move(1, "skip").shows(0, moves=["900 skip"] * 2).shows(
        1, moves=["0 skip"]
    )


@pytest.mark.parametrize(
    ("cells", "limit"),
    [("0,0", "moves-in-a-run"), ("0,0 0,1 0,2 1,0 1,1 1,2 2,0 2,1", "characters-in-a-run")],
)
def test_a_run_is_of_limited_length(cells, limit):
    table = Table(SQUALL).race().move(0, "skip")

    def go_on_and_on():
        for at in range(1, MAX_MOVES):
            table.send(0, "move", at=at, move=f"clear {cells}")

    with pytest.raises(LimitError, match=limit):
        go_on_and_on()
    assert len(json.dumps(table.send(0, "resign").state())) < 100_000


def finished(names=("Ada", "Ben", "Cy"), winner=1):
    return solve(Table(SQUALL, names).race(), winner).wait(2 * RUN_MS)


def test_someone_who_comes_between_races_or_in_the_countdown_runs_in_the_next():
    table = finished()
    table.room.admit("late", "Di")
    assert table.restart().shows(3, phase="over", winner=1).refuses(3, "resign") == "illegal"
    table.send(0, "start").room.admit("later", "Ed")
    table.restart().wait(COUNTDOWN_MS).move(3, "skip").move(4, "skip")
    assert table.each("missed") == [0, 0, 0, 1, 1]


@pytest.mark.parametrize(("freed", "winner", "wins"), [(1, 1, [0, 1]), (2, None, [0, 0])])
def test_a_race_is_judged_again_without_one_whose_seat_is_freed(freed, winner, wins):
    table = finished(winner=2).send(0, "free", seat=freed).restart()
    assert table.shows(phase="over", winner=winner).each("wins") == wins


def test_a_seat_is_not_freed_in_a_race_or_once_another_has_moved_up_into_it():
    table = Table(SQUALL, ["Ada", "Ben", "Cy"]).send(0, "free", seat=1, name="Ben")
    assert table.refuses(0, "free", seat=1, name="Ben") == "stale"
    assert table.race().refuses(0, "free", seat=1) == "illegal"


def test_anyone_starts_while_the_maker_is_away_but_not_alone():
    table = Table(SQUALL, ["Ada", "Ben", "Cy"])
    table.present = {2}
    assert table.refuses(2, "start") == table.refuses(None, "start") == "illegal"
    table.present = {1, 2}
    table.send(2, "start").shows(phase="playing")


def test_those_who_have_finished_wait_only_a_moment_for_those_who_are_away():
    def there(*seats):
        table.present = set(seats)
        table.room.attend(table.moment)
        return table

    table = solve(Table(SQUALL).race(), 1)
    there(0).wait(2 * GRACE_MS).send(0, "resign")
    there().wait(2 * GRACE_MS).shows(phase="playing")
    there(0).wait(GRACE_MS - 1)
    there(0, 1).wait(GRACE_MS).shows(phase="playing")
    assert there(0).room.alarm_ms == table.now_ms + GRACE_MS
    table.wait(GRACE_MS).shows(phase="over", winner=1)


def test_one_who_leaves_keeps_their_result_and_is_not_in_the_next_race():
    table = solve(Table(SQUALL, ["Ada", "Ben", "Cy"]).race(), 0).send(0, "leave")
    table.present = {1, 2}
    table.send(1, "resign").send(2, "resign").restart().shows(phase="over", winner=0)
    assert table.send(2, "start").each("name") == ["Ben", "Cy"]
