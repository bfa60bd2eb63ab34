"""Each puzzle moves the rank once; the open sea; missed puzzles; and where the map goes on."""

from pathlib import Path

import pytest

from game.catalog import mode_at
from game.progress import overview, queries
from game.progress.facts import Rated, Solved
from game.ranks import Rank
from game.rng import seed_from
from game.sessions import opening, sharing
from game.sessions.activities import Step
from game.sessions.voyage import OpenSea, needing, open_sea, sail_on
from game.work import finish
from tests.support.databases import locked, opened, sql
from tests.support.devices import both_ways, missed, send
from tests.support.games import ace, lose, perfect_moves, play, read, read_code, resume

STACKS, CHARTS = mode_at("256/stacks"), mode_at("battleship/charts")
either_mode = pytest.mark.parametrize("spec", [STACKS, CHARTS], ids=["stacks", "charts"])


@pytest.fixture(autouse=True)
def _seeded(monkeypatch):
    monkeypatch.setattr("game.sessions.voyage.new_seed", lambda: "k7m2")


def started(store, what):
    return finish(opening.begin_or_resume(read_code(what) if type(what) is str else what, store))


def sail(store, spec=STACKS):
    return started(store, read(store, open_sea, spec.key))


def ratings(store):
    rated = read(store, lambda db: list(queries.rows(db, Rated, "1 ORDER BY serial")))
    return [(each.difficulty, each.aced) for each in rated]


def moved(session):
    return play(session, perfect_moves(session.state)[:1])


@pytest.mark.parametrize(
    ("doing", "aced"),
    [
        (ace, True),
        (lambda session: moved(session).undo(), None),
        (lambda session: moved(session).restart(), False),
        (lambda session: session.note_hint(1), False),
        (lambda session: finish(session.show_solution()), False),
        (lambda session: session.give_up(), False),
        (lose, False),
    ],
    ids=["solve", "undo", "restart", "look", "solution", "give up", "loss"],
)
@pytest.mark.parametrize("code", ["stacks-4", "stacks-r4-a", "stacks-d5", "stacks-64-a"])
def test_a_puzzle_moves_the_rank_once_as_soon_as_its_third_star_is_decided(
    store, code, doing, aced
):
    session, difficulty = started(store, code), read_code(code).difficulty
    doing(session)
    assert ratings(store) == ([] if aced is None else [(difficulty, aced)])
    for _ in range(2):
        session.restart()
        ace(session)
    assert ratings(store) == [(difficulty, aced is not False)]


def test_a_squalls_puzzles_never_move_it(store):
    run = started(store, "squall-a")
    for move in [*perfect_moves(run.state.puzzle), "skip", "end"]:
        run.play(move)
    ace(started(store, *missed(store)))
    assert (ratings(store), missed(store)) == ([], [])


@either_mode
def test_the_open_sea_deals_new_puzzles_at_the_rank_and_says_how_it_moved(store, spec):
    sessions = [ace(sail(store, spec)) for _ in range(3)]
    assert [session.state.rank for session in sessions] == [1, 4, 7]
    assert len({session.state.seed for session in sessions}) == 3
    assert sharing.remarks(sessions[-1], finish(sessions[-1].verdict()))[-1] == "Up to rank 10!"
    assert read(store, overview.course, spec.key) == [(1, 0), (4, 0), (7, 0), (10, 0)]


def test_the_open_sea_has_every_rule_that_the_player_has_met(store, monkeypatch):
    def rules():
        found = set()
        for number in range(20):
            monkeypatch.setattr("game.sessions.voyage.new_seed", lambda: str(number))  # noqa: B023
            found.add(read(store, open_sea, STACKS.key).setup.rule)
        return found

    started(store, "stacks-49").note_hint()
    assert rules() == {"plain"}  # no rule is dealt at rank 1
    store.write(*(Rated(STACKS.key, str(number), 12, "plain", True) for number in range(1, 9)))
    assert rules() == {"plain", "ferry"}
    store.write(Rated(STACKS.key, "2026-01-06", 8, "trim", True))
    assert rules() == {"plain", "ferry", "trim"}


@either_mode
def test_leaving_only_suspends_it_whichever_way_one_comes_back(spec):
    with opened() as store:
        session = moved(sail(store, spec))
    with opened() as store:
        for again in (sail(store, spec), started(store, session.activity.code)):
            assert (again.state, again.activity) == (session.state, session.activity)


def test_a_lost_puzzle_stays_until_it_is_solved_or_given_up(store):
    lost = lose(started(store, OpenSea(STACKS, Rank(4), "a")))
    again = sail(store)
    assert (again.activity, again.tries.number) == (lost.activity, 2)
    finish(again.show_solution())
    assert sail(store).state.seed != "a"


def test_a_puzzle_that_is_open_in_two_copies_is_rated_by_what_came_first(store):
    session = started(store, "stacks-r4-a")
    store.flush()
    with opened() as other:
        lose(resume(other))
    ace(session)
    assert ratings(store) == [(4, False)]


def test_a_result_that_came_under_a_lock_is_kept():
    with opened() as store:
        session = sail(store)
        store.flush()
        with locked():
            assert finish(ace(session).verdict()).prizes.stars == 3
    with opened() as store:
        assert read(store, overview.standing, STACKS.key) == (4, 0)


def test_a_chain_of_seeds_that_comes_round_still_finds_a_new_puzzle(store, monkeypatch):
    monkeypatch.setattr("game.sessions.voyage.seed_from", lambda seed, purpose, n: str(n))
    assert len({ace(sail(store)).state.seed for _ in range(3)}) == 3


@pytest.mark.parametrize("ending", [ace, lambda session: finish(session.show_solution())])
def test_the_next_puzzle_is_dealt_while_this_one_is_played(store, ending):
    ace(started(store, OpenSea(STACKS, Rank(2, "plain"), "ahead")))
    session = sail(store)
    finish(opening.deal_ahead(session))
    ending(session)
    assert list(read(store, open_sea, STACKS.key).deal()) == []


@either_mode
def test_a_puzzle_that_needs_an_idea_is_dealt_as_any_other(store, spec):
    idea = spec.rules.coach.ideas[1]
    session = ace(started(store, finish(needing(spec, idea.name, 6))))
    key = finish(session.key_idea())
    assert read(store, overview.ideas, spec.key) == {key.name: (1, 0, 0, 0)}
    assert [aced for _difficulty, aced in ratings(store)] == [True]


@either_mode
def test_the_first_five_numbered_puzzles_give_at_most_rank_6(store, spec):
    for number in range(1, 6):
        ace(started(store, f"{spec.code}-{number}"))
    assert 1 < read(store, overview.standing, spec.key).rank <= 6


def test_two_devices_agree_on_the_rank_whichever_way_a_backup_goes(store):
    with opened(Path("phone")) as phone:
        ace(sail(store))
        send(store, phone)
        sail(phone).note_hint()
        ace(sail(store))  # the same puzzle, later
        moved(sail(store))
        both_ways(store, phone)
        for device in (store, phone):
            assert (ratings(device), sail(device).history.position) == ([(1, True), (4, False)], 1)
        assert read(store, overview.course, STACKS.key) == read(phone, overview.course, STACKS.key)


@pytest.mark.parametrize("damage", ["difficulty = 0", "difficulty = 'x'", "aced = 2"])
def test_a_damaged_result_is_passed_over_and_the_voyage_goes_on(damage):
    with opened() as store:
        ace(sail(store))
    sql(f"UPDATE Rated SET {damage}")
    with opened() as store:
        ace(sail(store))
        assert ratings(store) == [(1, True)]


@pytest.mark.parametrize("damage", ["name = 'r21 a'", "name = '85'", "name = ''", "ended = 1e30"])
def test_a_damaged_miss_is_passed_over(damage):
    with opened() as store:
        started(store, "squall-a").play("skip")
    sql(f"UPDATE Miss SET {damage}")
    with opened() as store:
        assert missed(store) == []


def test_the_latest_ten_misses_wait_and_each_leads_to_another(store):
    codes = [f"stacks-r1-{seed_from('a', number)}" for number in range(12)]
    for code in codes:
        started(store, code).give_up()
    assert missed(store) == codes[:1:-1]
    assert finish(ace(started(store, codes[-1])).verdict()).prizes.onward.code == codes[-2]
    assert missed(store) == codes[-2:0:-1]


def test_a_puzzle_that_is_missed_again_comes_back_once(store):
    def miss():
        run = started(store, "squall-a")
        run.play("skip")
        run.play("end")

    miss()
    (code,) = missed(store)
    ace(started(store, code))
    miss()
    miss()
    assert missed(store) == [code]


def test_the_map_goes_on_where_the_player_was(store):
    def onward():
        return read(store, sail_on, STACKS.key).code

    assert (onward(), read(store, overview.is_newcomer, STACKS.key)) == ("stacks-1", True)
    session = moved(started(store, "stacks-13"))
    moved(started(store, "stacks-d5"))
    moved(started(store, "stacks-r4-a"))
    assert (onward(), read(store, overview.is_newcomer, STACKS.key)) == ("stacks-13", False)
    ace(session)
    assert onward() == "stacks-14"
    finish(started(store, "stacks-14").show_solution())
    assert onward() == "stacks-15"
    at_sea = moved(sail(store))
    assert onward() == at_sea.activity.code


def test_the_last_numbered_puzzle_leads_to_the_open_sea(store):
    store.write(*(Solved(STACKS.key, str(n), 3, puzzle=n) for n in range(2, STACKS.puzzles + 1)))
    session = ace(started(store, "stacks-1"))
    assert session.activity.steps("won", finish(session.verdict()).prizes) == [Step.OPEN_SEA]
    assert read(store, sail_on, STACKS.key).filed.voyage
