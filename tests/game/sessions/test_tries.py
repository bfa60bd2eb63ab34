"""Going back begins a new try, and tries and help add up until a puzzle's first solve."""

from datetime import date
from pathlib import Path

import pytest

from game import BadInputError
from game.ideas import Stage
from game.progress import days, overview, queries
from game.progress.facts import Moved, Solved
from game.sessions import opening
from game.sessions.cards import card_of
from game.sessions.voyage import open_sea
from game.work import finish
from tests.support.databases import opened
from tests.support.devices import both_ways, missed, send
from tests.support.games import ace, empty_cells, lose, perfect_moves, play, read, read_code, resume

STACKS = "256/stacks"
every_kind = pytest.mark.parametrize(
    "code", ["stacks-4", "charts-20", "stacks-r4-a", "charts-easy-a", "stacks-64-a", "charts-d5"]
)


def started(store, code):
    return finish(opening.begin_or_resume(read_code(code), store))


def started_anew(store, code):
    """As the terminal does."""
    return finish(opening.begin_anew(read_code(code), store))


def solve_of(session):
    return finish(session.verdict()).prizes.solve


def step(session):
    return play(session, perfect_moves(session.state)[:1])


def act(session, actions):
    """Each action that begins a try must have been announced, and no other."""
    cells = empty_cells(session.state) if session.spec.name == "charts" else ()
    for action in actions.split(", "):
        before, move = session.tries.number, action.format(*cells)
        if action in ("undo", "restart", "redo"):
            warned = getattr(session, f"{action}_begins_a_try", False)
            getattr(session, action)()
        elif action in ("step", "lose"):
            warned = False
            (step if action == "step" else lose)(session)
        else:
            warned = session.begins_a_try(move)
            session.play(move)
        assert session.tries.number == before + warned
    return session


@pytest.mark.parametrize(
    ("actions", "tries"),
    [
        ("restart", 1),
        ("step, undo", 1),
        ("step, restart", 2),
        ("step, step, undo, step, undo, redo, undo", 1),
        ("step, step, undo, undo", 2),
        ("step, step, undo, restart", 2),
        ("step, step, step, step, undo, undo, undo, restart", 2),
        ("step, step, step, undo, undo, redo, redo, restart", 2),
        ("step, step, step, undo, undo, step, undo", 2),
        ("step, step, step, undo, undo, step, undo, undo", 3),
        ("lose, undo", 2),
        ("lose, undo, undo, restart", 2),
        ("lose, restart, lose, restart", 3),
    ],
)
def test_what_begins_a_try_in_stacks(store, actions, tries):
    assert act(started(store, "stacks-4"), actions).tries.number == tries


@pytest.mark.parametrize(
    ("actions", "tries"),
    [
        ("ship {0}, clear {0}", 1),
        ("ship {0}, water {0}", 1),
        ("ship {0}, undo", 1),
        ("ship {0}, restart", 2),
        ("water {0}, water {1}, undo, undo, water {0}, restart", 1),
        ("ship {0}, water {1}, clear {1}", 1),
        ("ship {0}, water {1}, clear {0}", 2),
        ("ship {0}, water {1}, undo, undo", 2),
        ("ship {0}, water {1}, undo, clear {0}", 2),
        ("ship {0}, ship {1}, clear {1}, clear {0}", 2),
        ("ship {0}, ship {1}, ship {2}, clear {0}, water {3}, clear {1}, restart", 2),
        ("ship {0}, ship {1}, clear {0}, ship {2}, clear {1}", 3),
        ("suppose, ship {0}, ship {1}, clear {0}, undo, undo, drop, restart", 1),
        ("suppose, ship {0}, keep, water {1}, clear {0}", 2),
        ("ship {0}, suppose, clear {0}, drop", 1),
        ("ship {0}, suppose, clear {0}, keep", 2),
    ],
)
def test_what_begins_a_try_in_charts(store, actions, tries):
    assert act(started(store, "charts-20"), actions).tries.number == tries


def test_taking_back_a_right_ship_costs_the_same_so_the_count_gives_nothing_away(store):
    session = step(step(started(store, "charts-20")))
    assert session.begins_a_try(session.history.moves[0].replace("ship", "clear"))


@pytest.mark.parametrize(
    ("tries", "hint", "stars"),
    [(1, 0, 3), (2, 0, 2), (3, 0, 2), (4, 0, 1), (1, 1, 2), (3, 1, 2), (1, 2, 1), (1, 3, 1)],
)
def test_the_stars(store, tries, hint, stars):
    session = started(store, "stacks-4")
    for _ in range(tries - 1):
        step(session).restart()
    cost, before = session.hint_cost(hint), session.tries.stars
    if hint:
        session.note_hint(hint)
    assert (session.tries.stars, before - cost, solve_of(ace(session)).stars) == (stars,) * 3


def test_par_earns_no_star(store):
    assert solve_of(play(started(store, "stacks-1"), "SL SR SR SR MR MR MR")).stars == 3


@every_kind
def test_neither_leaving_nor_dealing_it_again_resets_a_try_or_a_hint(code):
    with opened() as store:
        session = step(started(store, code))
        session.note_hint(Stage.LOOK)
        session.restart()
    with opened() as store:
        assert started(store, code).tries.number == 2
        assert step(started_anew(store, code)).tries.number == 2  # that one had no move yet
        solve = solve_of(ace(started_anew(store, code)))
        assert (solve.tries, solve.hint, solve.stars) == (3, 1, 2)


def test_a_reload_between_two_undos_does_not_make_the_second_free(store):
    act(started(store, "stacks-4"), "step, step, undo")
    assert act(started(store, "stacks-4"), "undo").tries.number == 2


@every_kind
def test_tries_and_help_add_up_over_devices(store, code):
    with opened(Path("phone")) as phone:
        here = step(started(store, code))
        here.restart()
        step(here)
        step(started(phone, code)).note_hint(Stage.LOOK)
        both_ways(store, phone)
        finish(here.catch_up())
        assert (here.tries.number, here.tries.hint) == (3, 1)
        assert solve_of(ace(here)).tries == 3


@pytest.mark.parametrize("stages", [(Stage.LOOK, Stage.IDEA), (Stage.IDEA, Stage.LOOK)])
def test_the_furthest_stage_of_a_hint_stands_whichever_came_first(store, stages):
    with opened(Path("phone")) as phone:
        for device, stage in zip((store, phone), stages, strict=True):
            started(device, "charts-5").note_hint(stage)
        both_ways(store, phone)
        assert [started(device, "charts-5").tries.stars for device in (store, phone)] == [1, 1]


def test_a_hint_in_another_copy_counts_though_this_table_never_heard_of_it(store):
    session = started(store, "charts-5")
    store.flush()
    with opened() as copy:
        started_anew(copy, "charts-5").note_hint()
    assert solve_of(ace(session)).stars == 1


@pytest.mark.parametrize("by_restart", [True, False])
def test_a_solved_puzzle_is_played_afresh_and_keeps_its_best_stars(store, by_restart):
    def again(session):
        session.restart() if by_restart else None
        return session if by_restart else started(store, "stacks-4")

    session = started(store, "stacks-4")
    session.note_hint()
    session = again(ace(session))
    assert (session.tries.number, session.tries.stars, bool(session.redo_refusal)) == (1, 3, True)
    session = again(ace(session))
    session.note_hint(Stage.LOOK)
    assert solve_of(ace(started(store, "stacks-4"))).stars == 2
    assert read(store, overview.stars, STACKS)[3] == 3
    assert read(store, overview.totals, STACKS)[:4] == (1, 3, [1, 0, 0, 0], 1)


@every_kind
def test_the_solution_is_played_from_the_start_and_wins_nothing(store, code):
    session = step(started(store, code))
    finish(session.show_solution())
    assert (session.state.status, solve_of(session).stars) == ("won", 0)
    assert read(store, queries.results, session.spec.key) == list(Path().glob("*.txt")) == []
    assert read(store, overview.totals, session.spec.key).solved == 0
    assert missed(store) == ([] if session.activity.filed.daily else [code])
    again = finish(opening.reopen(session.attempt.bookmark, store))
    assert (again.tries.shown, solve_of(again).stars) == (True, 0)
    with pytest.raises(BadInputError, match="this is the solution"):
        again.undo()


@pytest.mark.parametrize("by_restart", [True, False])
def test_after_its_solution_a_puzzle_is_worth_one_star_and_is_no_longer_missed(store, by_restart):
    session = step(started(store, "stacks-4"))
    finish(session.show_solution())
    session.restart() if by_restart else None
    session = session if by_restart else started(store, "stacks-4")
    assert session.redo_refusal
    assert (solve_of(ace(session))[2], solve_of(session).tries, missed(store)) == (1, 2, [])


def test_a_game_that_goes_on_while_another_device_shows_its_solution_is_worth_one_star(store):
    with opened(Path("phone")) as phone:
        here = step(started(store, "stacks-4"))
        send(store, phone)
        finish(started(phone, "stacks-4").show_solution())
        send(phone, store)
        finish(step(here).catch_up())
        assert (here.undo_refusal, solve_of(ace(here)).stars) == (None, 1)


@pytest.fixture
def phone():
    with opened(Path("phone")) as store:
        yield store


@every_kind
def test_opening_a_puzzle_on_another_device_hides_no_game_and_costs_nothing(store, phone, code):
    here = step(started(store, code))
    started(phone, code)
    both_ways(store, phone)
    for device in (store, phone):
        for session in (started(device, code), resume(device)):
            assert (session.history.moves, session.tries.number) == (here.history.moves, 1)
    begun = read(phone, queries.puzzles_begun, here.spec.key)
    assert begun == {here.record.puzzle} - {None}


def test_opening_the_open_sea_on_another_device_hides_no_game(store, phone):
    here = step(finish(opening.begin_anew(read(store, open_sea, STACKS), store)))
    finish(opening.begin_anew(read(phone, open_sea, STACKS), phone))
    both_ways(store, phone)
    assert read(phone, open_sea, STACKS) == here.activity


@pytest.mark.parametrize(("actions", "tries"), [("step, restart, step", 4), ("restart", 3)])
def test_a_solve_on_another_device_wipes_no_try_or_hint(store, phone, actions, tries):
    here = act(started(store, "stacks-4"), actions)
    here.note_hint()
    ace(act(started(phone, "stacks-4"), "step, restart"))
    send(phone, store)
    finish(here.catch_up())
    assert (here.tries.number, here.tries.hint) == (tries, Stage.MOVE)
    assert solve_of(ace(here)).stars == 1
    assert read(store, overview.stars, STACKS)[3] == 2


@pytest.mark.parametrize("code", ["stacks-4", "charts-20", "stacks-r4-a"])
def test_a_win_that_is_undone_reopened_and_redone_is_the_same_win(store, code):
    session = started(store, code)
    session.note_hint()
    ace(session).undo()
    session = started(store, code)
    session.redo()
    assert (solve_of(session).stars, read(store, overview.totals, session.spec.key).stars) == (1, 1)
    session.restart()
    assert solve_of(ace(session)).stars == 3


def test_restarting_an_old_win_enters_a_round_that_is_still_open(store):
    first = ace(started(store, "stacks-4"))
    second = started(store, "stacks-4")
    second.note_hint()
    ace(second)
    again = finish(opening.resume(first.attempt.bookmark, store))
    again.restart()
    assert solve_of(ace(again)).stars == 3


def scores(*devices):
    """The stars, hint, reaches and tries on each one's card, and its stars on other screens."""
    found = set()
    for device in devices:
        score = read(device, card_of, None, days.today()).scores[0]
        (stars,) = read(device, overview.days_played, STACKS).values()
        assert score.is_possible
        assert score.stars == stars == read(device, overview.totals, STACKS).stars
        assert read(device, overview.streak) == 1
        found.add((score.stars, score.hint, score.reaches, score.tries))
    return found


@pytest.fixture
def daily(monkeypatch):
    monkeypatch.setattr("game.clock.today", lambda: date(2026, 1, 5))
    return "stacks-d5"


def test_a_solution_before_a_solve_elsewhere_leaves_no_stars_but_the_streak(store, phone, daily):
    finish(step(started(store, daily)).show_solution())
    ace(started(phone, daily))
    both_ways(store, phone)
    assert scores(store, phone) == {(0, Stage.MOVE, "1", 1)}


@pytest.mark.parametrize(
    ("actions", "hint", "score"),
    [
        ("step, restart, step", 3, (1, 3, "114", 3)),
        ("step, restart", 0, (2, 0, "14", 2)),
        ("restart", 1, (2, 1, "4", 1)),
    ],
)
def test_a_daily_counts_what_came_before_its_solve_on_any_device(
    store, phone, daily, actions, hint, score
):
    act(started(store, daily), actions).note_hint(hint)
    ace(started(phone, daily))
    both_ways(store, phone)
    assert scores(store, phone) == {score}


def test_what_comes_after_a_dailys_solve_neither_adds_to_it_nor_hides_what_came_before(
    store, phone, daily
):
    here = step(started(store, daily))
    here.note_hint(Stage.LOOK)
    ace(started(phone, daily))
    act(here, "step, step, step, step, step, step, step, step, restart, step")
    finish(here.show_solution())
    both_ways(store, phone)
    ((stars, hint, _reaches, tries),) = scores(store, phone)
    assert (stars, hint, tries) == (2, Stage.LOOK, 2)


def test_a_daily_keeps_the_stars_that_it_had_in_release_1_2(store, phone, daily):
    finish(step(started(store, daily)).show_solution())
    day = days.today()
    phone.write(Moved(STACKS, day), Solved(STACKS, day, 3, daily=day))
    both_ways(store, phone)
    assert scores(store, phone) == {(3, 0, "", 1)}


@pytest.mark.parametrize("by_restart", [True, False])
def test_copying_a_dailys_solution_is_no_result(store, daily, by_restart):
    session = started(store, daily)
    finish(session.show_solution())
    session.restart() if by_restart else None
    session = ace(session if by_restart else started(store, daily))
    assert (solve_of(session).stars, read(store, overview.streak)) == (0, 0)
    assert read(store, queries.results, STACKS) == list(Path().glob("*.txt")) == []


def test_a_hint_that_this_table_never_heard_of_sets_no_best(store):
    session = started(store, "charts-easy-a")
    started_anew(store, "charts-easy-a").note_hint()
    assert finish(ace(session).verdict()).result.helped


def test_ideas_are_counted_by_the_puzzle_with_what_they_cost(store):
    hinted = started(store, "stacks-4")
    for stage in Stage:
        hinted.note_hint(stage, "hold-back")
    hinted.tries.note_key_idea("hold-back")
    act(started(store, "stacks-5"), "step, restart").tries.note_key_idea("hold-back")
    started(store, "stacks-6").tries.note_key_idea("hold-back")
    assert read(store, overview.ideas, STACKS) == {"hold-back": (3, 2, 1, 1)}
