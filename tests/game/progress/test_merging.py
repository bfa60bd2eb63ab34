"""Any two copies can be joined, in any order, and then agree."""

import json
from contextlib import ExitStack, closing
from datetime import date, timedelta
from itertools import permutations, product
from pathlib import Path
from types import SimpleNamespace

import pytest

from config.options import Options
from game import RNG, BadInputError
from game.battleship import charts
from game.catalog import MODES, mode_at
from game.errors import NewerFormatError
from game.progress import ledger, overview, queries
from game.progress.estimate import Estimate
from game.progress.facts import Moved, Option, Rated, Save, Solved, travels
from game.progress.spelling import fact_from, spelled
from game.progress.tally import tally_of
from game.sessions import opening
from game.sessions.daily import Daily
from game.sessions.voyage import open_sea
from game.storage import migrations
from game.storage.backup import restore
from game.work import finish
from tests.support.databases import opened
from tests.support.devices import (
    NOTHING_NEW,
    as_told,
    backed_up,
    both_ways,
    facts,
    lines_of_play,
    send,
)
from tests.support.games import (
    ace,
    begin,
    lose,
    perfect_moves,
    play,
    read,
    read_code,
    resume,
    saved_games,
    short_game,
)

STACKS, CHARTS, CLASSIC, SQUALL = "256/stacks", "battleship/charts", "256/classic", "squall/squall"
MONDAY = date(2026, 12, 21)


@pytest.fixture
def phone():
    with opened(Path("phone")) as store:
        yield store


@pytest.fixture(autouse=True)
def now(monkeypatch):
    """Each look at the clock takes a millisecond. `offset` is how wrong the clock is."""
    now = SimpleNamespace(day=MONDAY, seconds=1_797_800_000, offset=0)

    def time_ns():
        now.seconds += 0.001
        return int((now.seconds + now.offset) * 1e9)

    monkeypatch.setattr("game.clock.today", lambda: now.day)
    monkeypatch.setattr("game.clock.time", SimpleNamespace(time_ns=time_ns, perf_counter=lambda: 0))
    return now


def started(store, what):
    return finish(opening.begin_or_resume(read_code(what) if type(what) is str else what, store))


def totals(store, key):
    results = read(store, queries.results, key)
    return len(results), sum(result.won for result in results)


def test_an_idle_squall_that_runs_out_first_does_not_keep_its_score(store, phone, now):
    def solve(run, puzzles):
        for _ in range(puzzles):
            for move in perfect_moves(run.state.puzzle):
                run.play(move)
        return run

    idle = solve(started(store, "squall-a"), 1)
    send(store, phone)
    played = solve(resume(phone), 7)
    now.seconds += 185
    idle.play("end")
    now.seconds += 60
    played.play("end")
    both_ways(store, phone)
    for device in (store, phone):
        assert [result.score for result in read(device, queries.results, SQUALL)] == [8]


def test_a_daily_that_is_won_on_two_devices_counts_once_by_its_first_solve(store, phone):
    daily = Daily(mode_at(STACKS), str(MONDAY))
    hinted = started(store, daily)
    hinted.note_hint()
    ace(hinted)
    ace(started(phone, daily))
    both_ways(store, phone)
    for device in (store, phone):
        prizes = finish(started(device, daily).verdict()).prizes
        assert (totals(device, STACKS), prizes.stars, prizes.streak) == ((1, 1), 1, 1)


@pytest.mark.parametrize("beginner_first", [True, False])
def test_a_device_that_once_played_at_rank_1_leaves_a_high_rank_alone(store, phone, beginner_first):
    def begin_low():
        for seed in "abcde":
            ace(started(phone, f"stacks-r1-{seed}"))

    if beginner_first:
        begin_low()
    store.write(*(Rated(STACKS, str(n), 13, "plain", n % 3 > 0) for n in range(1, 21)))
    if not beginner_first:
        begin_low()
    both_ways(store, phone)
    assert {read(each, overview.standing, STACKS).rank for each in (store, phone)} <= {12, 13}


@pytest.mark.parametrize("sits_down_again", [False, True])
def test_an_attempt_that_was_restarted_and_won_is_offered_nowhere(store, phone, sits_down_again):
    session = play(started(store, "stacks-4"), "SL")
    send(store, phone)
    if sits_down_again:
        session = play(resume(store), "SR")
    session.restart()
    ace(session)
    both_ways(phone, store)
    for device in (store, phone):
        assert [line.status for line in saved_games(device, STACKS)] == ["won"]


@pytest.mark.parametrize(("first", "second", "won"), [(ace, lose, 1), (lose, ace, 0)])
def test_a_game_won_here_and_lost_there_has_one_result_and_both_lines(
    store, phone, first, second, won
):
    started(store, "stacks-64-a")
    send(store, phone)
    first(resume(store))
    second(resume(phone))
    both_ways(store, phone)
    for device in (store, phone):
        assert totals(device, STACKS) == (1, won)
        assert sorted(line.status for line in saved_games(device, STACKS)) == ["lost", "won"]


def test_help_on_either_device_holds(store, phone):
    begin(short_game(), store).play("SL")
    send(store, phone)
    resume(phone).note_hint()
    resume(store).play("SR")
    both_ways(store, phone)
    assert [resume(device).attempt.helped for device in (store, phone)] == [True, True]


def test_the_ending_that_counted_stays_though_it_is_played_on_from_elsewhere(store, phone):
    play(begin(short_game(), store), "SL ML")
    send(store, phone)
    again = resume(phone, saved_games(phone, CLASSIC)[0])
    again.go_back_to(0)
    again.play("SR")
    send(phone, store)
    assert lines_of_play(store, CLASSIC) == [["SL", "ML"], ["SR"]]


def test_a_game_played_on_elsewhere_stays_one_save_and_counts_once(store, phone):
    begin(short_game(), store).play("SL")
    send(store, phone)
    resume(phone).play("ML")
    assert send(phone, store) == "The backup is restored: 1 game is new or further on."
    assert [line.status for line in saved_games(store, CLASSIC)] == ["won"]
    assert totals(store, CLASSIC) == (1, 1)


def test_a_game_played_on_in_two_ways_keeps_both(store, phone):
    begin(charts.puzzle(20), store).play("water 0,0")
    send(store, phone)
    resume(store).play("water 1,0")
    resume(phone).play("water 2,0")
    both_ways(phone, store)
    both = [["water 0,0", "water 1,0"], ["water 0,0", "water 2,0"]]
    assert (lines_of_play(store, CHARTS), lines_of_play(phone, CHARTS)) == (both, both)
    assert [send(phone, store), send(store, phone)] == [NOTHING_NEW] * 2


def test_a_game_that_has_been_won_since_is_not_offered_as_unfinished(store, phone):
    begin(short_game(), store)
    send(store, phone)
    resume(phone).play("SR")
    play(resume(store), "SL ML")
    send(store, phone)
    assert [line.status for line in saved_games(phone, CLASSIC)] == ["won"]


@pytest.mark.parametrize("sits_down_again", [False, True])
def test_an_older_state_takes_nothing_away_and_brings_nothing_back(store, sits_down_again):
    session = play(begin(short_game(), store), "SR")
    older = backed_up(store)
    session = resume(store) if sits_down_again else session
    session.undo()
    play(session, "SL")
    before = facts(store)
    assert (finish(restore(store, older)), facts(store)) == (NOTHING_NEW, before)
    assert lines_of_play(store, CLASSIC) == [["SL"]]


def test_what_is_played_after_an_exchange_comes_after_it_whatever_the_clock(store, phone, now):
    play(begin(short_game(), store), "SL")
    send(store, phone)
    now.offset = -86_400
    begin(charts.puzzle(20), phone)
    send(phone, store)
    assert read(store, queries.latest_unfinished, None, MODES).mode == CHARTS


def test_a_day_that_arrives_late_joins_the_streaks_on_both_sides(store, phone, now):
    def solved(days):
        named = [str(MONDAY + timedelta(day)) for day in days]
        return [
            *(Moved(CHARTS, day) for day in named),
            *(Solved(CHARTS, day, 3, daily=day) for day in named),
        ]

    now.day += timedelta(4)
    store.write(*solved([0, 1, 3, 4]))
    phone.write(*solved([2]))
    assert read(store, overview.streak) == 2
    send(phone, store)
    assert read(store, overview.streak) == 5


@pytest.mark.parametrize("seed", range(5))
def test_days_in_any_order_give_the_streak_that_counting_them_does(store, now, seed):
    rng = RNG(str(seed))
    solved = [day for day in range(60) if rng.between(0, 6)]
    for day in (str(MONDAY + timedelta(day)) for day in rng.shuffled(solved)):
        store.write(Moved(CHARTS, day), Solved(CHARTS, day, 3, daily=day))
    length = longest = 0
    for day in range(63):
        now.day, length = MONDAY + timedelta(day), length + (day in solved)
        longest = max(longest, length)
        assert read(store, overview.streak) == length
        assert read(store, overview.longest_streak) == longest
        length *= day in solved or set(range(day - 6, day)) <= set(solved)


def test_the_work_of_joining_two_histories_grows_no_faster_than_they_do():
    def history(name, days):
        for day in days:
            daily = str(MONDAY + timedelta(day))
            yield Rated(STACKS, f"{name}{day}", 5, "plain", day % 3 > 0, 1 + day)
            yield from (Moved(STACKS, daily, 1), Solved(STACKS, daily, 3, daily=daily, serial=1))

    def steps(days):
        counted, theirs = [], list(history("b", range(1, days, 2)))
        with closing(migrations.empty()) as db:
            ledger.add(db, history("a", range(0, days, 2)))
            db.set_progress_handler(lambda: counted.append(1), 100)
            for first in range(0, len(theirs), 30):
                ledger.add(db, theirs[first : first + 30])
        return len(counted)

    assert steps(800) < 4.4 * steps(200)


def test_the_rank_of_a_long_history_is_that_of_all_its_results(store):
    rng, whole = RNG("long"), Estimate()
    results = [(20, True), *((rng.between(6, 14), rng.between(0, 2) > 0) for _ in range(500))]
    for difficulty, aced in results:
        whole = whole.after(difficulty, aced=aced)
    store.write(*(Rated(STACKS, str(n), d, "plain", aced) for n, (d, aced) in enumerate(results)))
    assert read(store, overview.estimate, STACKS) == pytest.approx(whole, abs=0.01)


def test_the_first_token_of_a_room_is_never_replaced_and_none_travels(store, phone):
    with opened() as other:
        late = Options(other)
        Options(store).keep_token("room", "first")
        late.keep_token("room", "second")
        finish(late.read_again())
    send(store, phone)
    assert (late.token_for("room"), Options(phone).token_for("room")) == ("first", None)


def test_answers_travel_but_what_belongs_to_the_device_does_not(store, phone):
    ours, theirs = Options(store), Options(phone)
    ours.player, ours.volume, ours.window_width = "Ada", 5, 900
    for name in ("charts.level", "online.server", "room.k7m2k7m2"):
        ours.remember(name, "hard")
    theirs.remember("charts.level", "easy")
    assert send(store, phone) == "The backup is restored. It had no new games."
    assert read(phone, queries.options) == {"256.name": '"Ada"', "charts.level": '"easy"'}


def test_a_cursor_gives_only_what_is_new_and_a_move_is_one_fact(store):
    session = play(begin(charts.puzzle(20), store), ["water 0,0"])
    cursor = read(store, ledger.cursor)
    play(session, ["water 1,0", "water 2,0"])
    (news,) = read(store, lambda db: list(ledger.since(db, cursor)))
    assert (type(news), news.moves) == (Save, 3)


@pytest.mark.parametrize("order", list(permutations("abc")))
def test_facts_that_tie_have_the_same_winner_in_any_order(store, order):
    for value in order:
        store.write(Option("name", value, serial=5))
    assert read(store, queries.options) == {"name": "c"}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('["Moved","256/stacks","2026-02-30",1]', "Moved.daily holds a wrong value"),
        ('["Moved","256/stacks","2026-02-03",-1]', "Moved.serial"),
        ('["Moved","256/stacks","2026-02-03",1.5]', "Moved.serial"),
        ('["Moved",null,"2026-02-03",1]', "Moved.mode"),
        ('["Moved","\\ud800","2026-02-03",1]', "Moved.mode"),
        ('["Spent","a",NaN,1]', "Spent.seconds"),
        ('["Rated","256/stacks","1",21,"plain",1,1]', "Rated.difficulty"),
        ('["Moved","256/stacks"]', "not a kind and its fields"),
        ('{"Moved":1}', "not a kind and its fields"),
        (f'["Spent","{"a" * 1001}",1,1]', "past the limit of 1,000 characters"),
        ('["Treasure",1]', "'Treasure' needs a newer version"),
    ],
    ids=lambda value: value[:30],
)
def test_a_fact_that_is_damaged_oversized_or_newer_is_refused_by_its_cause(line, cause):
    with pytest.raises(BadInputError, match=cause) as refusal:
        fact_from(json.loads(line))
    assert isinstance(refusal.value, NewerFormatError) == ("newer" in cause)


def a_sitting(store, rng, now):
    """It opens something, and does a few things of any kind."""
    spec = mode_at(rng.pick([STACKS, CHARTS]))
    games = [line for key in (STACKS, CHARTS, CLASSIC) for line in saved_games(store, key)]
    ways = [
        lambda: started(store, f"{spec.code}-{rng.between(1, 3)}"),
        lambda: started(store, Daily(spec, str(now.day))),
        lambda: started(store, read(store, open_sea, spec.key)),
        lambda: started(store, "256-3.9.27-40-1-a"),
        *[lambda: resume(store, rng.pick(games))] * (3 * bool(games)),
    ]
    session = rng.pick(ways)()
    for _ in range(rng.between(0, 4)):
        state, doing = session.state, rng.between(0, 6)
        if doing == 0:
            session.restart()
        elif doing == 1 and session.history.can_undo:
            session.undo()
        elif doing == 2:
            session.note_hint(rng.between(1, 3))
        elif doing == 3 and session.spec.is_puzzle:
            session.go_back_to(0)
            ace(session)
        elif not state.status.over:
            session.play(rng.pick(state.legal_moves()))
    if not rng.between(0, 9):
        session.give_up()
    elif session.tries and not rng.between(0, 9):
        finish(session.show_solution())


def costs(store):
    """The tries and the hint of each numbered puzzle, and the solves before them."""
    found = {}
    for puzzle in product((STACKS, CHARTS), "123"):
        tally = read(store, tally_of, None, *puzzle, "")
        found[puzzle] = tally.round, {each.token for each in tally.tries}, tally.hint
    return found


@pytest.mark.parametrize("seed", range(12))
def test_three_devices_whose_clocks_disagree_end_up_alike(seed, now, monkeypatch):
    monkeypatch.setattr("game.sessions.voyage.new_seed", lambda: str(rng.between(0, 1)))
    rng, cursors = RNG(str(seed)), {}

    def pass_on(source, target):
        """What is new since they last met, as text, in any order and in two parts."""
        news = read(source, lambda db: list(ledger.since(db, cursors.get((source, target), 0))))
        cursors[source, target] = read(source, ledger.cursor)
        news = [
            fact_from(json.loads(spelled(fact))) for fact in rng.shuffled(news) if travels(fact)
        ]
        split = rng.between(0, len(news))
        target.write(*news[:split])
        target.write(*news[split:])

    with ExitStack() as stack:
        devices = [stack.enter_context(opened(Path(name))) for name in "abcd"]
        *devices, newcomer = devices
        offsets = dict(zip(devices, (0, 86_400, -3600), strict=True))
        for _ in range(40):
            device, other, _third = rng.shuffled(devices)
            now.offset, now.day = (
                offsets[device],
                now.day + timedelta(7 * (rng.between(0, 19) == 0)),
            )
            a_sitting(device, rng, now) if rng.between(0, 2) else pass_on(device, other)
        stars = [[read(each, overview.stars, key) for key in (STACKS, CHARTS)] for each in devices]
        apart = list(map(costs, devices))
        for pair in rng.shuffled(list(permutations(devices, 2))):
            pass_on(*pair)
        send(devices[0], newcomer)  # it works everything out at once, where they did so bit by bit
        told = as_told(newcomer)
        for device in devices:
            assert (facts(device), as_told(device)) == (facts(newcomer), told)
            assert send(newcomer, device) == NOTHING_NEW
            assert costs(device) == costs(newcomer)
        for puzzle, (solves, tries, hint) in costs(newcomer).items():
            latest = [each[puzzle] for each in apart if each[puzzle][0] == solves]
            assert tries == set().union(*(each[1] for each in latest))
            assert hint == max(each[2] for each in latest)
        for key, earned in zip((STACKS, CHARTS), zip(*stars, strict=True), strict=True):
            assert told["modes"][key]["stars"] == list(map(max, *earned))
