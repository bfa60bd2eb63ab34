"""The sea maps, their ports, the open sea and the missed puzzles."""

import pytest

from game.catalog import mode_at, ranked_modes
from game.progress import overview
from scenes.screens.emblems import vessel_of
from tests.support.screens import a_voyage, a_week_of_play, along_a_win, sea_map
from tests.support.screens_of_the_harbour import miss


@pytest.mark.parametrize("spec", ranked_modes(), ids=lambda spec: spec.name)
def test_each_chapter_is_a_port_that_opens_its_twelve_puzzles(window, spec):
    for index, chapter in enumerate(spec.ladder.chapters):
        places = sea_map(window, spec.key).click(chapter.name).scene.picker.places
        assert list(places) == list(range(12 * index + 1, 12 * index + 13))
    assert window.click(places[spec.puzzles]).frame.session.record.puzzle == spec.puzzles
    assert window.back().screen == "map"


def test_a_port_shows_the_stars_and_opens_at_the_players_place(window):
    sea_map(a_week_of_play(window))
    assert window.button("First cargo").detail == "Stars: 34 / 36"
    spoken = window.press("2").wait(0).spoken
    assert "Puzzle 13 · 1 star · " in spoken
    assert "Puzzle 16 · half played · " in spoken
    assert window.press("enter").history.moves == ["SL"]


def test_pointing_at_a_puzzle_describes_it_in_the_same_frame(window):
    picker = sea_map(window).press("2").wait().scene.picker
    assert window.hover(picker.places[16]).picture_is_fresh()
    assert "Puzzle 16 · Difficulty" in window.text


def test_the_main_button_goes_on_where_the_player_was(window):
    along_a_win(window, "stacks-1", 99).start("stacks-37")
    assert sea_map(window).button("Sail on").detail == "Puzzle 2"
    at_sea = window.click("Open sea").wait(0).press("left").game
    assert sea_map(window).button("Sail on").detail == "Open sea"
    assert window.press("enter").game == at_sea


def test_it_stays_with_a_puzzle_that_was_lost(window):
    window.start("stacks-2")
    window.play(["SL", "SL", "SR", "SR", "SL"]).press("up").wait(3)
    assert window.game.status == "lost"
    assert sea_map(window).press("enter").frame.session.record.puzzle == 2


def test_the_rank_and_the_ship_are_read_out(window):
    rank, pips = a_voyage(window).read(overview.standing, mode_at("256/stacks"))
    assert f"Rank {rank}, with {pips} of 3 pips" in sea_map(window).spoken
    assert f"Your ship: {vessel_of('256', rank).name}" in window.spoken


def test_the_latest_ten_misses_are_told_apart_and_each_opens_its_puzzle(window):
    assert "Missed" not in sea_map(window).text
    sea_map(miss(window, 12)).click("Missed: 10")
    rows = [node for node in window.nodes("button") if "Difficulty 3" in node.name]
    assert len({row.name for row in rows}) == 10
    assert window.click(rows[1].area).wait(0).game.seed == "wreck10"


def test_a_result_from_another_device_shows_at_once(window):
    miss(sea_map(window), 1).app.on_news()
    assert "Missed: 1" in window.wait(0.2).text
