"""A reload at an ending returns to it, and loses nothing that it offered."""

import pytest

from tests.support import screens
from tests.support.driver import driving
from tests.support.games import best_moves, worst_moves


def bookmark_of(window):
    return next(filter(None, (scene.bookmark for scene in window.app.scenes.stack)), "")


def with_downloads(window):
    files = []
    window.host.download = lambda name, text: files.append((name, text))
    return files


def lose_a_puzzle(window):
    window.start("stacks-48")
    window.play(worst_moves(window.game))


def end_classic_256(window):
    screens.classic(window, multiples=(3, 9, 27), target=256)
    window.play(best_moves(window.game))


ENDINGS = {
    "lost puzzle": lose_a_puzzle,
    "256": end_classic_256,
    **{name: screens.SCREENS[name] for name in ("battle-end", "daily-won", "duel-end")},
    **{name: screens.SCREENS[name] for name in ("stacks-solved", "squall-end")},
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_reload_returns_to_an_ending(tmp_path, ending):
    with driving(tmp_path) as window:
        ENDINGS[ending](window)
        card, moves = window.wait(2).scene.ending, window.history.moves
        bookmark = bookmark_of(window)
    with driving(tmp_path) as window:
        window.app.router.reopen(bookmark)
        assert (window.wait().screen, window.history.moves) == ("ending", moves)
        assert (window.scene.ending.title, window.scene.ending.stars) == (card.title, card.stars)


@pytest.mark.parametrize(
    ("ending", "name"), [("256", "outcome.txt"), ("battle-end", "gameoutcome.txt")]
)
def test_a_classic_game_s_outcome_is_offered_whenever_it_is_opened(tmp_path, ending, name):
    with driving(tmp_path) as window:
        ENDINGS[ending](window)
        bookmark = bookmark_of(window.wait(2))
    with driving(tmp_path) as window:
        files = with_downloads(window)
        window.app.router.reopen(bookmark)
        window.wait().click("Download").wait()
        assert files == [(name, (tmp_path / name).read_text("utf-8"))]


def test_after_an_undo_the_outcome_is_still_that_of_the_first_ending(window, tmp_path):
    files = with_downloads(window)
    screens.classic(window)
    window.play(worst_moves(window.game)).wait(2).press(*"u" * window.history.position)
    assert window.play(best_moves(window.game)).wait(2).scene.ending.title == "You win!"
    window.click("Download").wait()
    assert files == [("outcome.txt", (tmp_path / "outcome.txt").read_text("utf-8"))]
    assert "has lost" in files[0][1]
