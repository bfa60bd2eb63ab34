"""Voyage: each puzzle scores once, on any number of copies; and the unfinished business."""

from pathlib import Path

import pytest

from game.catalog import mode_at
from game.ranks import Rank
from game.sessions import opening, progress
from game.sessions.activities import LadderPuzzle
from game.sessions.codes import read_code
from game.sessions.voyage import Voyage, next_leg, second_try
from game.storage import backup, queries
from game.storage.changes import Leg
from game.work import finish
from tests.support.databases import locked, opened, sql
from tests.support.games import ace, empty_cells, lose, play, read, resume, slow_win

STACKS, CHARTS = mode_at("256/stacks"), mode_at("battleship/charts")
either_mode = pytest.mark.parametrize("spec", [STACKS, CHARTS], ids=["stacks", "charts"])


@pytest.fixture(autouse=True)
def _seeded(monkeypatch):
    monkeypatch.setattr("game.sessions.voyage.new_seed", lambda: "k7m2")


def started(store, activity):
    return finish(opening.begin_or_resume(activity, store))


def sail(store, spec=STACKS):
    return started(store, read(store, next_leg, spec.key))


def at_rank_4(store, spec=STACKS, seed="a"):
    return started(store, Voyage(spec, Rank(4), seed))


def standing(store, spec=STACKS):
    return read(store, progress.course, spec.key)[-1]


def unfinished(store):
    return [second_try(miss).code for miss in read(store, progress.unfinished_business)]


def news(session):
    return " ".join(finish(session.verdict()).prizes.news)


def send(source, target):
    Path("backup.json").write_text(finish(backup.back_up(source))[1])
    return finish(backup.restore(target, Path("backup.json")))


def moved(session):
    game = session.state
    chart = session.spec is CHARTS
    return play(session, [f"water {empty_cells(game)[0]}" if chart else game.legal_moves()[0]])


def undone(session):
    moved(session).undo()
    return ace(session)


def hinted(session):
    session.note_hint()
    return ace(session)


def restarted(session):
    moved(session).restart()
    return ace(session)


def slipped(session):
    wrong, other, *_ = empty_cells(session.state)
    return ace(play(session, [f"ship {wrong}", f"water {other}", f"clear {wrong}"]))


def given_up(session):
    session.give_up()


GAINED, HELD, LOST = (4, 1), (4, 0), (3, 2)


@pytest.mark.parametrize(
    ("spec", "outcome", "then"),
    [
        *((spec, ace, GAINED) for spec in (STACKS, CHARTS)),
        (STACKS, undone, HELD),
        (CHARTS, undone, GAINED),
        (CHARTS, slipped, HELD),
        (STACKS, lose, LOST),
        *((s, how, LOST) for s in (STACKS, CHARTS) for how in (hinted, restarted, given_up)),
    ],
    ids=lambda value: getattr(value, "__name__", getattr(value, "name", "")),
)
def test_what_a_puzzle_scores(store, spec, outcome, then):
    outcome(at_rank_4(store, spec))
    assert read(store, progress.course, spec.key) == [(4, 0), then]
    assert standing(store, CHARTS if spec is STACKS else STACKS) == (1, 0)
    assert read(store, next_leg, spec.key).setup == Rank(then[0])
    assert (read(store, queries.results, spec.key), list(Path().glob("*.txt"))) == ([], [])


def test_a_win_over_par_holds(store):
    seed = next(
        s for s in map(str, range(99)) if slow_win(finish(Voyage(STACKS, Rank(4), s).deal()))
    )
    session = at_rank_4(store, seed=seed)
    assert news(play(session, slow_win(session.state))) == "Your rank holds. Rank 4 ○○○"
    assert (standing(store), unfinished(store)) == (HELD, [])


@either_mode
def test_three_points_make_a_rank_and_every_puzzle_is_new(store, spec):
    sessions = [ace(sail(store, spec)) for _ in range(4)]
    assert [session.state.rank for session in sessions] == [1, 1, 1, 2]
    assert len({session.state.seed for session in sessions}) == 4
    assert [news(session) for session in sessions[1:3]] == [
        "A point gained. Rank 1 ●●○",
        "Up to rank 2!",
    ]


@pytest.mark.parametrize(
    ("start", "wins", "end"), [(1, [0, 0, 0, 1], (1, 1)), (20, [1] * 9 + [0], (20, 1))]
)
def test_the_rank_keeps_within_1_to_20_and_banks_nothing_beyond(store, start, wins, end):
    legs = [Leg("256", "stacks", start, str(n), won, won, 0, n) for n, won in enumerate(wins)]
    store.write(*reversed(legs))
    assert standing(store) == end


def test_the_ladder_suggests_the_start_but_moves_no_voyage_that_has_begun(store):
    def climb(numbers):
        for number in numbers:
            ace(started(store, LadderPuzzle(STACKS, number)))

    climb(range(1, 9))
    session = sail(store)
    climb(range(9, 17))
    assert standing(store) == (session.state.rank, 0) == (3, 0)
    ace(session)
    assert standing(store) == (3, 1)


@either_mode
def test_leaving_only_suspends_it_whichever_way_one_comes_back(spec):
    with opened() as store:
        session = moved(sail(store, spec))
    with opened() as store:
        assert len(read(store, progress.course, spec.key)) == 1
        assert read(store, progress.place_in, spec.key).voyage_rank == 1
        for again in (sail(store, spec), started(store, read_code(session.activity.code))):
            assert (again.state, again.point_at_stake) == (session.state, True)


def test_a_hint_is_not_forgotten_by_leaving(store):
    sail(store).note_hint()
    assert finish(ace(sail(store)).verdict()).prizes.stars == 1
    assert len(unfinished(store)) == 1


@pytest.mark.parametrize(("first", "then"), [(lose, LOST), (ace, GAINED)])
@pytest.mark.parametrize("second", [lose, ace])
@pytest.mark.parametrize("back", [lambda s: s.restart(), lambda s: s.go_back_to(0)])
def test_a_puzzle_scores_once_and_a_second_ending_says_so(store, first, then, second, back):
    session = first(at_rank_4(store))
    back(session)
    assert not session.point_at_stake
    assert (news(second(session)), standing(store)) == ("A puzzle scores only once.", then)


def test_a_puzzle_that_is_open_in_two_copies_scores_by_its_first_ending(store):
    session = at_rank_4(store)
    store.flush()
    with opened() as other:
        lose(resume(other))
    assert news(ace(session)) == "A puzzle scores only once."
    assert read(store, progress.course, STACKS.key) == [(4, 0), LOST]


def test_a_point_that_was_won_under_a_lock_is_kept():
    with opened() as store:
        session = at_rank_4(store)
        store.flush()
        with locked():
            assert news(ace(session)).startswith("A point gained.")
    with opened() as store:
        assert standing(store) == GAINED


def test_a_chain_of_seeds_that_comes_round_still_finds_a_new_puzzle(store, monkeypatch):
    def few_seeds(seed, *purpose):
        asked.append(seed)
        assert len(asked) < 200
        return str(sum(part for part in purpose if isinstance(part, int)))

    asked = []
    monkeypatch.setattr("game.sessions.voyage.seed_from", few_seeds)
    assert len({ace(sail(store)).state.seed for _ in range(4)}) == 4


def test_every_puzzle_that_may_come_next_is_dealt_ahead(store):
    session = at_rank_4(store, seed="ahead")
    finish(opening.deal_ahead(session))
    lose(session)
    assert list(read(store, next_leg, STACKS.key).deal()) == []


# Two devices


def test_two_devices_agree_on_the_order_of_time_whichever_way_a_backup_goes(store):
    with opened(Path("phone")) as phone:
        ace(at_rank_4(store))
        send(store, phone)
        lose(sail(phone))
        ace(sail(store))  # the same puzzle, later
        ace(sail(store))
        moved(sail(store))
        send(store, phone)
        send(phone, store)
        for device in (store, phone):
            assert read(device, progress.course, STACKS.key) == [(4, 0), (4, 1), (4, 0), (4, 1)]
            assert (unfinished(device), sail(device).history.position) == ([], 1)
        assert (
            send(store, phone) == send(phone, store) == "Everything in that backup is here already."
        )


def test_one_seed_at_two_ranks_is_two_puzzles(store):
    with opened(Path("phone")) as phone:
        ace(at_rank_4(store))
        session = started(phone, Voyage(STACKS, Rank(5), "a"))
        send(store, phone)
        assert read(phone, next_leg, STACKS.key) == session.activity
        assert (news(ace(session)), standing(phone)) == ("A point gained. Rank 4 ●●○", (4, 2))


def test_unfinished_business_travels_and_is_finished_on_either_device(store):
    with opened(Path("phone")) as phone:
        started(store, read_code("squall-a")).play("skip")
        send(store, phone)
        (code,) = unfinished(phone)
        ace(started(phone, read_code(code)))
        send(store, phone)
        send(phone, store)
        assert unfinished(store) == unfinished(phone) == []


DAMAGE = ["rank = 0", "rank = 21", "rank = 'x'", "seed = x'00'", "ended = 'x'", "ended = 1e30"]


@pytest.mark.parametrize("damage", [*DAMAGE, "won = 2", "at_par = 'x'", "flaws = -1"])
def test_a_damaged_result_is_passed_over_and_the_voyage_goes_on(damage):
    with opened() as store:
        ace(at_rank_4(store))
        ace(sail(store))
    sql(f"UPDATE legs SET {damage} WHERE seed != 'a'")
    with opened() as store:
        assert standing(store) == GAINED
        ace(sail(store))
        assert standing(store) == (4, 2)


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_miss_is_passed_over(damage):
    with opened() as store:
        started(store, read_code("squall-a")).play("skip")
    sql(f"UPDATE misses SET {damage}")
    with opened() as store:
        assert unfinished(store) == []


# Unfinished business


@either_mode
def test_a_miss_waits_until_it_is_solved_with_no_hint_and_scores_nothing_there(store, spec):
    given_up(at_rank_4(store, spec))
    (code,) = unfinished(store)
    assert code == f"{spec.code}-r4-a"
    assert news(hinted(started(store, read_code(code)))) == "Unfinished business: 1 puzzle."
    assert news(undone(started(store, read_code(code)))) == "No unfinished business is left."
    assert (unfinished(store), standing(store, spec)) == ([], LOST)


def test_the_newest_miss_is_first_and_each_leads_to_another(store):
    hinted(at_rank_4(store, CHARTS))
    lose(at_rank_4(store, STACKS))
    assert unfinished(store) == ["stacks-r4-a", "charts-r4-a"]
    session = ace(started(store, read_code("stacks-r4-a")))
    assert finish(session.verdict()).prizes.onward.code == "charts-r4-a"


def test_a_puzzle_that_is_missed_again_comes_back_once(store):
    def miss():
        run = started(store, read_code("squall-a"))
        run.play("skip")
        run.play("end")

    miss()
    (code,) = unfinished(store)
    ace(started(store, read_code(code)))
    miss()
    miss()
    assert unfinished(store) == [code]


def test_a_ranked_code_has_stars_but_no_point(store):
    earned = finish(ace(started(store, read_code("stacks-r4-a"))).verdict()).prizes
    assert (earned.stars, earned.onward.setup, standing(store)) == (3, Rank(4), (1, 0))


def test_a_finished_ladder_leads_to_the_voyage(store, monkeypatch):
    monkeypatch.setattr("game.sessions.progress.stars", lambda db, spec: [3] * spec.puzzles)
    session = ace(started(store, LadderPuzzle(CHARTS, 1)))
    (step,) = session.activity.steps(session.state.status, finish(session.verdict()).prizes)
    assert (step.name, read(store, progress.place_in, CHARTS.key).voyage_rank > 1) == (
        "VOYAGE",
        True,
    )
