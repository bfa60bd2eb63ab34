"""Several fingers at once, as Chromium's own gestures meet them."""

import re
import time

import pytest

from game.squall.puzzles import answer
from tests.support.games import after, best_moves, worst_moves
from tests.support.visitor import CLASSIC_NAMES, MOVE_NAMES, dealt, stacks_solution

SONAR, BATTLE, CLASSIC = "sonar-easy-8x3-s-k7m2", "battle-easy-5x2-s-k7m2", "256-2.4.8-64-2-k7m2"
EDGE = (2, 420)
"""Where a thumb holds the phone."""


def moves(visitor):
    return visitor.at_rest().python(
        "[*map(str, next(s for s in tab.app.scenes.stack if hasattr(s, 'table'))"
        ".session.history.moves)]"
    )


def cell(visitor, name):
    return visitor.middle(re.compile(f"^{name}, "), "gridcell")


def zoom(visitor):
    return visitor.page.evaluate("visualViewport.scale")


def drum(visitor, places):
    """With two thumbs, each of which lands before the other has lifted, and trembles."""
    for number, (x, y) in enumerate(places):
        visitor.touch(number % 2, (x, y)).slide({number % 2: (x + 2, y + 2)}, steps=1)
        if number:
            visitor.lift((number - 1) % 2)
    return visitor.lift((len(places) - 1) % 2)


def by_turns(visitor, names):
    """For controls that move. One thumb presses while the other is still on the glass."""
    for number, name in enumerate(names):
        visitor.sees("button", name).at_rest().touch(number % 2, EDGE)
        visitor.touch(1 - number % 2, visitor.middle(name)).lift(1 - number % 2, number % 2)
    return visitor


def ending(visitor):
    return visitor.sees("dialog").find("dialog").get_attribute("aria-label")


def pinch(visitor, centre, spread=(20, 110)):
    (x, y), (near, far) = centre, spread
    visitor.touch(1, (x - near, y)).touch(2, (x + near, y))
    return visitor.slide({1: (x - far, y), 2: (x + far, y)}).lift(1, 2)


def at_squalls_chart(visitor):
    first = answer(dealt("squall-k7m2").puzzle)
    by_turns(visitor.open("squall-k7m2"), [MOVE_NAMES[move] for move in first])
    return visitor.sees("grid").unhurried()


def test_two_thumbs_win_a_stacks_puzzle(phone):
    by_turns(phone.open("stacks-9"), stacks_solution("stacks-9"))
    assert "solved" in ending(phone).lower()


def test_two_thumbs_win_classic_256(phone):
    phone.open(CLASSIC)
    drum(phone, [phone.middle(CLASSIC_NAMES[move]) for move in best_moves(dealt(CLASSIC))])
    assert ending(phone) == "You win!"


def test_two_thumbs_play_a_night_to_its_end(phone):
    played = list(worst_moves(dealt("night-k7m2")))
    by_turns(phone.open("night-k7m2"), [MOVE_NAMES[move] for move in played])
    assert (bool(ending(phone)), moves(phone)) == (True, played)


def test_two_thumbs_play_a_squall_to_its_end(phone):
    run = after(dealt("squall-k7m2"), [f"0 {move}" for move in answer(dealt("squall-k7m2").puzzle)])
    at_squalls_chart(phone)
    drum(phone, [cell(phone, ship) for ship in run.puzzle.chart.grid.cells_in(run.puzzle.fleet)])
    phone.sees("button", "Park left").unhurried().choose("More").choose("Quit the run")
    assert ending(phone.sees("dialog", re.compile("solved"))) == "2 puzzles solved"


def test_two_thumbs_win_a_chart(phone):
    chart = dealt("charts-20")
    phone.open("charts-20")
    drum(phone, [cell(phone, ship) for ship in chart.chart.grid.cells_in(chart.fleet)])
    assert "solved" in ending(phone).lower()


@pytest.mark.parametrize("code", [SONAR, BATTLE])
def test_two_thumbs_win_a_battle(phone, code):
    phone.open(code)
    drum(phone, [cell(phone, ship.cell) for ship in dealt(code).computer_ships])
    assert re.search("win|won", ending(phone))


@pytest.mark.parametrize("code", ["stacks-9", CLASSIC, "squall-k7m2"])
def test_a_button_is_pressed_while_a_thumb_holds_the_phone(phone, code):
    first = answer(dealt(code).puzzle)[0] if "squall" in code else "SL"
    names = CLASSIC_NAMES if code == CLASSIC else MOVE_NAMES
    phone.open(code).touch(1, EDGE).touch(2, phone.middle(names[first])).lift(2)
    assert len(moves(phone)) == 1


def test_water_is_painted_while_a_thumb_holds_the_phone(phone):
    phone.open("charts-48").touch(1, EDGE).unhurried()
    phone.touch(2, cell(phone, "0,0")).slide({2: cell(phone, "2,0")}).lift(2)
    assert (moves(phone), zoom(phone)) == (["water 0,0 1,0 2,0"], 1)


@pytest.mark.parametrize(
    "code", ["stacks-9", CLASSIC, "charts-48", SONAR, BATTLE, "sonar-easy-30x5-s-k7m2", "squall"]
)
def test_a_pinch_zooms_the_page_and_makes_no_move(phone, code):
    at_squalls_chart(phone) if code == "squall" else phone.open(code)
    before, grids = moves(phone), phone.find("grid").count()
    park = "Split left" if code == CLASSIC else "Park left"
    centre = phone.middle(None, "grid") if grids else (195, phone.middle(park)[1])
    assert moves(pinch(phone, centre, (110, 20))) == before
    assert moves(pinch(phone, centre)) == before
    assert zoom(phone) > 2


def test_a_pinch_whose_first_finger_has_begun_a_stroke_makes_no_move(phone):
    phone.open("charts-48").touch(1, cell(phone, "3,0")).slide({1: cell(phone, "2,0")})
    phone.touch(2, cell(phone, "4,0")).slide({1: cell(phone, "0,0"), 2: cell(phone, "6,0")})
    assert moves(phone.lift(1, 2)) == []


def test_a_zoomed_picture_is_sharp_and_a_touch_lands_where_it_looks(phone):
    place = cell(phone.open("charts-48"), "3,3")
    pinch(phone, place, (40, 100))
    phone.page.wait_for_function("document.querySelector('canvas').width > 780")
    assert phone.page.evaluate("visualViewport.offsetLeft * visualViewport.offsetTop")
    assert moves(phone.touch(1, cell(phone, "3,4")).lift(1)) == ["ship 3,4"]


def test_a_double_tap_on_suppose_is_one_tap_however_busy_the_game_is(phone):
    x, y = phone.open("charts-48").middle("Suppose")
    phone.page.evaluate(
        """addEventListener("pointerup", () => {
            for (const end = performance.now() + 500; performance.now() < end; );
        }, { once: true })"""
    )
    start = time.time()
    for kind, later in zip(["touchStart", "touchEnd"] * 2, (0, 0.05, 0.15, 0.2), strict=True):
        points = [{"x": x - 30 + 60 * later, "y": y}] * (kind == "touchStart")
        phone.devtools.send(
            "Input.dispatchTouchEvent",
            {"type": kind, "touchPoints": points, "timestamp": start + later},
        )
    assert moves(phone) == ["suppose"]


@pytest.mark.parametrize("end", ["slides off", "is cancelled"])
def test_a_touch_that_does_not_end_on_its_button_does_nothing(phone, end):
    phone.open("stacks-9").touch(1, phone.middle("Park left"))
    phone.slide({1: (200, 5)}).lift(1) if end == "slides off" else phone.cancel_touches()
    assert moves(phone) == []
    assert phone.page.evaluate("[scrollY, visualViewport.scale, `${getSelection()}`]") == [0, 1, ""]


def test_two_players_play_to_an_ending_while_a_thumb_holds_the_phone(phone):
    def press(name):
        at = phone.sees("button", name).unhurried().middle(name)
        phone.touch(1, EDGE).touch(2, at).lift(2, 1)

    def ships():
        cells = phone.at_rest().find("gridcell", re.compile(", ship$")).all_text_contents()
        return [name.split(", ")[0] for name in cells]

    phone.open()
    for name in ("More games", "With a friend", "On this screen", "Start"):
        press(name)
    fleets = []
    for _player in range(2):
        press("Place my fleet")
        press("Random fleet")
        fleets.append(fleet := ships())
        (x, y), other = cell(phone, fleet[0]), cell(phone, fleet[1])
        phone.touch(1, (x, y)).touch(2, other).slide({1: other, 2: (x, y + 60)}).lift(1, 2)
        assert ships() == fleet
        phone.devtools.send("Emulation.setPageScaleFactor", {"pageScaleFactor": 1})
        press("Done")
    press("Start the battle")
    shots = [shot for round_ in zip(*fleets[::-1], strict=True) for shot in enumerate(round_, 1)]
    for player, ship in shots[:-1]:
        sea = (
            phone.hears(f"Player {player}'s turn")
            .unhurried()
            .page.locator("[role=grid]:focus-within")
        )
        box = sea.get_by_role("gridcell", name=re.compile(f"^{ship}, ")).bounding_box()
        made = len(moves(phone))
        for _aim_and_then_fire in range(2):
            if len(moves(phone)) == made:
                phone.touch(1, EDGE).touch(2, (box["x"] + 9, box["y"] + 9)).lift(2, 1)
    assert ending(phone) == "Player 1 wins!"
