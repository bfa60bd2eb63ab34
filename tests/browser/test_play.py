"""Whole games, by roles and names. Each solution is worked out here, from the same code."""

import re

import pytest

from game.squall.puzzles import answer
from tests.support.games import best_moves
from tests.support.visitor import CLASSIC_NAMES, MOVE_NAMES, dealt, stacks_solution

by_either_hand = pytest.mark.parametrize("hand", ["tap", "activate"])
"""A finger, or a screen reader."""


def cell_at(cell):
    return re.compile(rf"^{cell}, ")


def ending(visitor):
    return visitor.sees("dialog").find("dialog").get_attribute("aria-label")


def fire(visitor, hand, grid, cell):
    """A small cell is aimed at by one touch, and fired at by a second."""
    target = grid.get_by_role("gridcell", name=cell_at(cell))
    target.tap() if hand == "tap" else target.dispatch_event("click")
    if visitor.at_rest().find("status").filter(has_text=f"Aiming at {cell}").count():
        target.tap()
        visitor.at_rest()


@by_either_hand
def test_a_stacks_puzzle_is_won(phone, hand):
    getattr(phone.open("stacks-5"), hand)(*stacks_solution("stacks-5"))
    assert "solved" in ending(phone).lower()


@by_either_hand
def test_a_chart_is_won(phone, hand):
    chart = dealt("charts-3")
    ships = map(cell_at, chart.chart.grid.cells_in(chart.fleet))
    getattr(phone.open("charts-3"), hand)(*ships, role="gridcell")
    assert "solved" in ending(phone).lower()


@pytest.mark.parametrize(
    ("code", "hand"),
    [
        ("sonar-easy-8x3-s-k7m2", "tap"),
        ("sonar-easy-8x3-s-k7m2", "activate"),
        ("battle-easy-5x2-s-k7m2", "tap"),
    ],
)
def test_a_battle_is_won_with_no_hidden_ship_in_the_page(phone, code, hand):
    phone.open(code)
    grid = phone.find("grid").first
    sea = {name.split(", ")[1] for name in grid.get_by_role("gridcell").all_text_contents()}
    assert sea == {"open sea"}
    for ship in dealt(code).computer_ships:
        fire(phone, hand, grid, ship.cell)
    assert re.search("win|won", ending(phone), re.IGNORECASE)


def test_classic_256_is_won_and_its_outcome_is_offered(phone):
    code, downloads = "256-2.4.8-64-2-k7m2", []
    phone.page.on("download", lambda download: downloads.append(download))
    phone.open(code).tap(*(CLASSIC_NAMES[move] for move in best_moves(dealt(code)))).sees("dialog")
    assert downloads == []
    if not phone.at_rest().find("button", "Download").count():
        phone.choose("More")
    with phone.page.expect_download() as giving:
        phone.choose("Download")
    assert giving.value.suggested_filename == "outcome.txt"
    assert "64" in giving.value.path().read_text()


def test_the_focus_is_the_same_in_the_game_and_the_page(phone):
    phone.open("charts-3").find("gridcell", cell_at("1,2")).focus()
    phone.press("ArrowRight")
    assert phone.page.evaluate("document.activeElement.textContent").startswith("2,2, ")


def test_two_players_play_to_an_ending(phone):
    phone.open().choose("More games").choose("With a friend").choose("On this screen").choose(
        "Start"
    )
    fleets = []
    for _ in range(2):
        phone.choose("Place my fleet").choose("Random fleet").at_rest()
        ships = phone.find("gridcell", re.compile(", ship$")).all_text_contents()
        fleets.append([name.split(", ")[0] for name in ships])
        phone.choose("Done")
    phone.choose("Start the battle").sees("grid").at_rest()
    assert phone.find("gridcell", re.compile(", ship$")).count() == 0
    shots = [shot for round_ in zip(*fleets[::-1], strict=True) for shot in enumerate(round_, 1)]
    for player, cell in shots[:-1]:
        # The turn passes a while after the shot has come to rest. No touch counts until then.
        phone.hears(f"Player {player}'s turn")
        fire(phone, "tap", phone.page.locator("[role=grid]:focus-within"), cell)
    assert ending(phone) == "Player 1 wins!"


def test_a_classic_settings_file_is_picked_from_disk(phone, tmp_path):
    (tmp_path / "multiples.txt").write_text("3,9,27\n")
    phone.open().choose("Classic 256").sees("button", "Start").at_rest()
    phone.touch(1, (4, 700)).slide({1: (4, 100)}).lift(1)
    with phone.page.expect_file_chooser() as asking:
        phone.choose("Open a settings file")
    asking.value.set_files(tmp_path / "multiples.txt")
    phone.page.get_by_text(re.compile(r"3\D+9\D+27")).first.wait_for()


def test_a_reader_reaches_what_has_scrolled_under_a_pinned_button(phone):
    phone.page.set_viewport_size({"width": 320, "height": 568})
    phone.open().activate("Classic Battleship").sees("button", "Start").at_rest()
    covered, cover = phone.find("radio", "Visible"), phone.find("button", "Start")
    assert abs(covered.bounding_box()["y"] - cover.bounding_box()["y"]) < 22
    phone.unhurried().activate("Visible", role="radio")
    assert covered.is_checked()


@by_either_hand
def test_a_squall_is_played_and_a_miss_is_tried_again(phone, hand):
    run = dealt("squall-k7m2")
    press = getattr(phone.open("squall-k7m2"), hand)
    press(*(MOVE_NAMES[move] for move in answer(run.puzzle)))
    phone.sees("grid").unhurried()
    press("Skip")
    phone.sees("button", "Park left").saved().reload().sees("button", "Park left")
    assert phone.page.get_by_text(re.compile(r"Time left: 2:[0-5]\d")).count() == 1
    phone.choose("More").choose("Quit the run").sees("dialog", "1 puzzle solved")
    phone.choose("2. Charts").sees("button", "Hint")
