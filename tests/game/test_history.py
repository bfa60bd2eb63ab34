"""What is left to redo after a move is made in place of undone ones."""

import pytest

from tests.support.games import battle, history_of, tiles


def test_redo_goes_one_turn_at_a_time():
    history = history_of(battle([(4, 4, 1)], [(4, 4, 1)]), "0,0 0,0 1,1 1,1")
    history.go_to(0)
    history.redo()
    assert history.position == 2


def test_the_players_own_move_drops_the_undone_ones_even_if_it_is_the_same():
    history = history_of(tiles([2, 4, 8]), "SL SR")
    history.go_to(0)
    history.play("SL")
    assert history.moves == ["SL"]


@pytest.mark.parametrize(("reply", "moves"), [("2,2", "0,0 2,2 1,1"), ("3,3", "0,0 3,3")])
def test_only_the_reply_on_record_keeps_the_undone_moves(reply, moves):
    history = history_of(battle([(4, 4, 1)], [(4, 4, 1)]), "0,0 2,2 1,1")
    history.go_to(1)
    (shot,) = history.play(reply)
    assert (str(shot.cell), history.moves) == (reply, moves.split())


@pytest.mark.parametrize("position", [-1, 2])
def test_a_position_off_the_line_is_refused(position):
    with pytest.raises(IndexError, match="from 0 to 1"):
        history_of(tiles([2, 4]), "SL").go_to(position)
