"""A best, a streak or a star is always earned."""

from datetime import date, timedelta
from pathlib import Path

import pytest

from game.catalog import mode_at
from game.progress import overview, queries
from game.progress.facts import Result
from game.progress.statistics import MEASURES, summarise
from game.sessions import opening, sharing
from game.sessions.daily import Daily
from game.work import finish
from tests.support.databases import locked, opened, sql
from tests.support.games import (
    HERE,
    battle,
    begin,
    duel,
    lose,
    play,
    read,
    read_code,
    resume,
    short_game,
    tiles,
)
from tests.support.screens import solve

TODAY = date(2026, 12, 25)
STACKS, CHARTS = mode_at("256/stacks"), mode_at("battleship/charts")


@pytest.fixture(autouse=True)
def day(monkeypatch):
    today = [TODAY]
    monkeypatch.setattr("game.clock.today", lambda: today[0])
    return today


def started(store, start):
    start = read_code(start) if isinstance(start, str) else start
    return finish(opening.begin_or_resume(start, store))


def bests(store, key):
    return summarise(read(store, queries.results, key), MEASURES[mode_at(key).best]).bests


def hunt(store, misses, seed, before=lambda session: None, **options):
    session = begin(battle([(4, 4, 5)], [(0, 0, 1)], seed=seed, **options), store)
    before(session)
    for x in range(misses):
        play(session, f"{x},1 {x},1")  # the computer misses too
    return play(session, "0,0")


def remarks(session):
    return " ".join(sharing.remarks(session, finish(session.verdict())))


def restart(session):
    play(session, "3,3 3,3").restart()


def undo(session):
    play(session, "3,3 3,3").undo()


@pytest.mark.parametrize("help_", [undo, restart, lambda s: s.note_hint(), lambda s: s.export()])
def test_a_helped_game_counts_but_sets_no_best(store, help_):
    assert remarks(hunt(store, 0, "a", help_)) == "With help, so it sets no best."
    assert [(r.won, r.helped) for r in read(store, queries.results, "battleship/classic")] == [
        (1, 1)
    ]
    assert bests(store, "battleship/classic") == {}


def test_seeing_the_enemy_ships_is_help(store):
    assert finish(hunt(store, 0, "a", visible=True).verdict()).helped
    assert Path("gameoutcome.txt").read_bytes().endswith(b"Player (10) and Computer (0)\n")


def test_exporting_what_hides_nothing_or_is_over_is_no_help(store):
    stacks, won = started(store, "stacks-64-a"), hunt(store, 0, "a")
    for session in (stacks, won):
        session.export()
    assert (stacks.record.helped, won.record.helped) == (False, False)


def test_a_new_best_beats_every_earlier_unhelped_win_and_the_first_is_not_announced(store):
    hunt(store, 0, "helped", lambda session: session.note_hint())
    news = [remarks(hunt(store, misses, str(n))) for n, misses in enumerate((2, 3, 2, 1, 2, 0))]
    assert news == ["", "", "", "That is a personal best.", "", "That is a personal best."]
    assert bests(store, "battleship/classic") == {"normal-5x1-m": 0}


def test_the_best_in_256_is_the_highest_score_even_in_a_loss(store):
    for draws in ([3, 9] * 5, [27] + [3, 9] * 5, [9, 3] * 5):
        game = tiles(draws, multiples=(3, 9, 27), target=40)
        play(begin(game, store), ["SL"] * 5 + ["SR"] * 3)
    begin(tiles([27, 3, 3, 3, 3, 3, 9], multiples=(27, 3, 9), target=40, buffers=1), store)
    play(resume(store), ["SL"] * 5 + ["ML", "SL"])
    assert bests(store, "256/classic") == {"3.9.27-40-1": 27}


def test_the_best_in_stacks_is_the_time_whatever_the_moves(store, monkeypatch):
    clock = [0.0]
    monkeypatch.setattr("time.perf_counter", lambda: clock[0])
    for seed, seconds in (("a", 50), ("b", 20), ("c", 30)):
        session = started(store, f"stacks-64-{seed}")
        session.start_clock()
        clock[0] += seconds
        solve(session)
    assert bests(store, "256/stacks") == {"64": 20}


@pytest.mark.parametrize(
    ("first", "mode", "repeated"),
    [
        (lambda session: play(session, "0,0"), "classic", True),
        (lambda session: play(session, "0,0"), "sonar", True),
        (lambda session: play(session, "3,3"), "classic", True),
        (lambda session: session.export(), "classic", True),
        (lambda session: None, "classic", False),
    ],
)
def test_a_seed_that_was_met_before_sets_no_best(store, first, mode, repeated):
    first(begin(battle([(4, 4, 1)], [(0, 0, 1)], mode, "easy", seed="s"), store))
    session = hunt(store, 0, "s")
    assert ("normal-5x1-m" not in bests(store, "battleship/classic")) is repeated
    assert ("met this game before" in remarks(session)) is repeated


def test_a_seed_that_gives_another_deal_is_no_repeat(store):
    for code in ("stacks-64-a", "stacks-128-a", "charts-easy-a"):
        solve(started(store, code))
    assert bests(store, "256/stacks").keys() == {"64", "128"}
    assert bests(store, "battleship/charts").keys() == {"easy"}


def test_one_game_finished_in_three_copies_counts_once(store):
    begin(short_game(), store)
    store.flush()
    with opened() as second, opened() as third:
        sessions = [resume(copy) for copy in (store, second, third)]
        verdicts = [finish(play(session, "SL ML").verdict()) for session in sessions]
    assert [(v.counted, v.delivery is not None) for v in verdicts] == [
        (True, True),
        (False, False),
        (False, False),
    ]
    assert len(read(store, queries.results, "256/classic")) == 1


def test_help_taken_in_one_copy_counts_in_all(store):
    session = started(store, Daily(STACKS, str(TODAY)))
    store.flush()
    with opened() as other:
        resume(other).note_hint()
    prizes = finish(solve(session).verdict()).prizes
    assert (prizes.stars, prizes.streak) == (1, 1)
    assert read(store, queries.results, "256/stacks")[0].helped


@pytest.mark.parametrize("spec", [STACKS, CHARTS], ids=["stacks", "charts"])
def test_either_daily_puzzle_keeps_the_streak(store, day, spec):
    for streak in (1, 2):
        session = solve(started(store, Daily(spec, str(day[0]))))
        assert finish(session.verdict()).prizes.streak == streak
        day[0] += timedelta(1)
    assert read(store, overview.streak) == 2
    day[0] += timedelta(1)
    assert read(store, overview.streak) == 0


def test_a_daily_that_was_lost_is_marked_and_keeps_the_streak_once_it_is_solved(store):
    def standing():
        return set(read(store, overview.days_played, STACKS.key)), read(store, overview.streak_days)

    session = started(store, Daily(STACKS, str(TODAY)))
    lose(session)
    assert standing() == (set(), set())
    session = started(store, Daily(STACKS, str(TODAY)))
    session.restart()
    solve(session)
    assert standing() == ({str(TODAY)}, {str(TODAY)})


def test_a_past_day_is_marked_but_mends_no_streak(store, day):
    before_midnight = play(started(store, Daily(CHARTS, "2026-12-25")), ["suppose", "drop"])
    started(store, Daily(STACKS, "2026-12-24"))
    day[0] += timedelta(1)
    for session in (before_midnight, started(store, Daily(STACKS, "2026-12-24"))):
        solve(session)
    assert read(store, overview.streak_days) == {"2026-12-25"}
    assert read(store, overview.days_played, STACKS.key).keys() == {"2026-12-24"}


def test_neither_an_idle_copy_nor_a_later_look_spoils_a_daily_win(store):
    session = started(store, Daily(STACKS, str(TODAY)))
    started(store, "stacks-d359").play("SL")
    idle = started(store, Daily(STACKS, str(TODAY)))
    idle.start_clock()
    assert finish(solve(session).verdict()).prizes.streak == 1
    idle.stop_clock()
    assert read(store, queries.count_games, STACKS.key) == 1


def test_a_hint_after_a_win_takes_no_star_back_even_under_a_lock(store):
    session = started(store, "stacks-1")
    store.flush()
    with locked():
        play(session, AT_PAR).go_back_to(0)
        session.note_hint()
        store.flush()
    assert (store.close(), sql("SELECT stars, hint FROM Solved")) == (True, [(3, 0)])


AT_PAR = "SL SR SR ML MR MR"


def test_an_imported_puzzle_earns_no_star_even_after_a_restart(store):
    with opened(Path("theirs")) as theirs:
        Path("in.json").write_text(started(theirs, "stacks-1").record.to_json())
    play(finish(opening.import_record(Path("in.json"), store)), "SL")
    assert finish(solve(resume(store)).verdict()).prizes.stars is None
    assert not any(read(store, overview.stars, STACKS.key))
    play(finish(opening.import_record(Path("in.json"), store)), "SR")
    assert started(store, "stacks-1").history.moves == []


def test_the_tally_follows_the_pair_whoever_starts_and_stays_out_of_the_statistics(store):
    def match(names, moves):
        return remarks(play(begin(duel([(0, 0, 1)], [(1, 1, 1)], names=names), store), moves))

    assert match(("Ben", "Ada"), "1,1") == "Games won: Ben (1) – Ada (0)"
    assert match(("Ada", "Ben"), "2,2 0,0") == "Games won: Ada (0) – Ben (2)"
    assert match(("Ada", "Ben"), "1,1") == "Games won: Ada (1) – Ben (2)"
    assert match(("Ada", "Cyd"), "1,1") == "Games won: Ada (1) – Cyd (0)"
    assert (read(store, queries.results, "battleship/sonar"), list(HERE.glob("*.txt"))) == ([], [])


def test_totals_streaks_accuracy_and_bests():
    games = [("a", True, 9), ("a", True, 7), ("a", False, 5), ("b", True, 19)]
    results = [
        Result("", "", "", "", setup, won, False, False, 1.0, 50, shots, 5, 0)
        for setup, won, shots in games
    ]
    totals = summarise(results, MEASURES[mode_at("battleship/sonar").best])
    assert totals == (4, 3, 1, 2, 0.5, {"a": 2, "b": 14})
