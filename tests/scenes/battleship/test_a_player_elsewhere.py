"""The other seat answers when it likes, and nothing but text passes either way."""

from concurrent.futures import Future

import pytest

from game import RNG, History
from game.battleship import Cell, Level, choose_shot
from game.battleship.seat_view import SeatView
from game.sessions.session import Session
from game.storage.records import Record
from game.work import result_of
from tests.support.games import duel

FLEETS = [(0, 0, 2), (4, 4, 1)], [(1, 3, 2), (3, 0, 1)]


class Post:
    def __init__(self):
        self.letters = []

    def __call__(self, view):
        self.letters.append((view.to_text(), answer := Future()))
        return result_of(answer)

    def answer(self, move=None):
        text, answer = self.letters[-1]
        known = SeatView.from_text(text).view
        answer.set_result(move or str(choose_shot(known, Level.HARD, RNG(text))))


def seat_them(window, elsewhere):
    post = Post()
    record = Record(History(duel(*FLEETS)))
    window.app.router.show(Session(record, window.app.store, players={elsewhere: post}))
    window.wait()
    return post


@pytest.mark.parametrize("elsewhere", [0, 1])
def test_a_whole_battle_in_which_every_reply_takes_ten_seconds(window, elsewhere):
    post = seat_them(window, elsewhere)
    cells = iter(window.game.view.grid.cells)
    while not window.game.status.over:
        if window.game.to_move == elsewhere:
            before = window.wait(10).history.position
            assert (window.loop.work(1), window.step()) == (False, False)  # it rests meanwhile
            post.answer()
            assert window.wait().game.shots == before + 1
        else:
            window.fire(next(cells)).wait()
    assert f"{window.game.names[elsewhere]} wins!" in window.text
    ours = ("Heron", "Otter")[elsewhere]
    assert not any(f'["{ours} 1"' in text for text, _ in post.letters)
    assert len(post.letters) == window.game.shots_by(elsewhere)


def test_while_it_waits_the_table_shows_our_fleet_and_takes_keys_but_no_shot(window):
    post = seat_them(window, elsewhere=1)
    assert window.fire("2,2", "2,3").message == "It is the other player's turn."
    table = window.table
    assert [
        sea.board.look(Cell(*at)).label
        for sea, at in zip(table.seas, ((0, 0), (1, 3)), strict=True)
    ] == ["O", ""]
    assert "Paused" in window.press("esc").text
    post.answer("4,4")
    assert "Ben destroyed Otter 2 at 4,4." in window.press("esc").wait().message
    assert (window.history.moves, len(post.letters)) == (["2,2", "4,4"], 1)


def test_an_answer_that_is_no_move_changes_nothing_and_is_asked_for_again(window):
    post = seat_them(window, elsewhere=0)
    post.answer("9,9")
    assert ("off the grid" in window.wait().message, window.history.moves) == (True, [])
    window.press("enter")
    post.answer("0,1")
    assert window.wait().history.moves == ["0,1"]
