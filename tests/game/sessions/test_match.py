"""Seats, their views, and refusals."""

import json
import pickle
from concurrent.futures import Future

import pytest

from config import languages
from game import RNG, History, IllegalMoveError
from game.battleship import Cell
from game.battleship.seat_view import SeatView
from game.errors import MoveError
from game.sessions.match import Match, Turn
from game.work import finish, result_of
from tests.support.games import battle, duel, history_of, read_code, tiles

STARTS = {
    **{
        code: lambda code=code: finish(read_code(code).deal())
        for code in (
            "256-2.4.8-40-1-a",
            "stacks-14",
            "stacks-64-a",
            "charts-easy-a",
            "sonar-hard-4x2-m-a",
            "battle-easy-3x2-mv-a",
        )
    },
    "two players": lambda: duel([(0, 0, 2)], [(2, 1, 2)], size=3),
}


@pytest.mark.parametrize("start", STARTS)
def test_views_follow_random_play_and_a_battles_survives_its_text(start):
    match, rng = Match(History(STARTS[start]())), RNG(start)
    while not match.history.state.status.over and match.history.position < 60:
        move = rng.pick(match.history.state.legal_moves())
        match.play(Turn(match.to_move, move, match.history.position))
        for view in map(match.view, (0, 1, None)):
            if isinstance(view, SeatView):
                assert SeatView.from_text(view.to_text()) == view
            assert view.status is match.history.state.status


def views(game, moves, seat):
    match = Match(history_of(game, moves))
    return [match.view(seat, at) for at in range(match.history.position + 1)]


@pytest.mark.parametrize("seat", [0, None])
def test_battles_that_differ_in_hidden_ships_hulls_and_names_look_alike(seat):
    def seen(hidden, hulls):
        ours = [(0, 0, 3), (0, 2, 5)]
        theirs = sorted([(1, 1, hulls[0]), (*hidden, hulls[1])], reverse=hulls[0] == 5)
        return views(duel(ours, theirs, size=8), "1,2 4,4 1,1 0,0 1,1", seat)

    assert seen((7, 7), (3, 5)) != seen((1, 2), (3, 5))
    assert seen((7, 7), (3, 5)) == seen((7, 6), (5, 3))


def test_the_computer_never_sees_the_players_ships_even_when_its_own_are_visible():
    one, other = (battle([ship], [(1, 1, 1)], visible=True) for ship in ((0, 0, 1), (4, 4, 5)))
    assert views(one, "2,2", 1) == views(other, "2,2", 1)
    assert views(one, "2,2", 0) != views(other, "2,2", 0)


def test_both_fleets_are_in_the_view_once_the_game_is_over():
    view = Match(history_of(duel([(3, 3, 1)], [(0, 0, 1)]), "0,0")).view(None)
    assert [sea.fleet.cells for sea in view.seas] == [((3, 3),), ((0, 0),)]


def test_classic_256_shows_no_draw_to_come_and_a_chart_no_fleet():
    assert views(tiles([2, 4, 8]), "SL", 0) == views(tiles([2, 4, 2]), "SL", 0)
    chart = repr(Match(History(finish(read_code("charts-easy-secret").deal()))).view(0))
    assert ("fleet" in chart, "secret" in chart) == (False, False)


@pytest.mark.parametrize(
    ("turn", "cause", "fields"),
    [
        (Turn(0, "1,1", 1), "not-your-turn", {}),
        (Turn(1, "1,1", 0), "stale", {}),
        (Turn(1, "9,9", 1), "illegal", {"last": 4}),
        (Turn(1, "north", 1), "unreadable", {"last": 4}),
    ],
)
def test_a_refusal_has_a_cause_and_fields_and_changes_nothing(turn, cause, fields):
    match = Match(history_of(duel([(0, 0, 1)], [(1, 1, 1)]), "2,2"))
    with pytest.raises(MoveError) as refused:
        match.play(turn)
    assert (refused.value.cause, refused.value.fields, match.history.moves) == (
        cause,
        fields,
        ["2,2"],
    )


def test_a_refusal_is_worded_where_it_is_shown():
    with pytest.raises(IllegalMoveError) as refused:
        tiles([2, 4]).play("ML")
    sent = json.dumps([refused.value.reason, refused.value.fields])
    languages.use("de")
    try:
        reason, fields = json.loads(sent)
        assert (
            str(IllegalMoveError(reason, **fields)) == str(refused.value) != refused.value.args[0]
        )
    finally:
        languages.use("en")
    assert (
        str(pickle.loads(pickle.dumps(refused.value))) == "the left buffer holds no 2 to merge with"
    )
    assert str(IllegalMoveError("a program's {own} words")) == "a program's {own} words"


def test_a_reply_to_a_position_that_has_passed_is_stale():
    answer = Future()
    match = Match(
        history_of(battle([(0, 0, 1)], [(1, 1, 1)]), "2,2"), {1: lambda view: result_of(answer)}
    )
    asking = match.ask()
    next(asking)
    match.history.undo()
    answer.set_result(Cell(0, 0))
    with pytest.raises(MoveError, match="too late"):
        match.play(finish(asking))
