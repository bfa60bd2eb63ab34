"""Games that are opened again: by a bookmark, in a second copy, or on another day."""

from game import clock, twofiftysix
from game.catalog import mode_at
from game.progress import queries
from game.sessions import opening
from game.sessions.activities import LadderPuzzle
from game.sessions.daily import Daily
from game.work import finish
from tests.support.games import play, worst_moves

STACKS = mode_at("256/stacks")


def bookmark_in(window):
    return next(filter(None, (scene.bookmark for scene in window.app.scenes.stack)), "")


def test_a_bookmark_follows_play_that_goes_on_from_a_reopened_ending(window):
    daily = Daily(STACKS, str(clock.today()))
    window.start(daily.code)
    win = twofiftysix.solve(window.game)
    window.play(worst_moves(window.game)).wait().press("esc").wait()
    window.app.router.start(daily)
    window.wait(2).press("t").wait().play(win[:3]).wait()

    window.app.router.reopen(bookmark_in(window))
    assert (window.wait().screen, window.history.position) == ("table", 3)


def test_an_imported_game_has_no_bookmark_even_under_the_options(window, tmp_path):
    window.start("stacks-3")
    (path := tmp_path / "record.json").write_text(window.frame.session.record.to_json())
    window.post_drop(path)
    assert window.wait().press("esc").nodes()[0].role == "dialog"
    assert window.press("o").screen == "options"
    assert bookmark_in(window) == ""


def test_restart_leaves_alone_what_another_copy_has_played_since(store):
    first = finish(opening.begin_anew(LadderPuzzle(STACKS, 14), store))
    win = twofiftysix.solve(first.state)
    second = finish(opening.resume(play(first, win[:1]).attempt.bookmark, store))
    play(first, win[1:5])
    second.restart()
    saves = finish(store.read(queries.listings, STACKS, 0, 9))
    assert sorted(save.moves for save in saves) == [0, 5]
