"""Stacks as a toy: the barges are the controls, the rack shows the deal, and a ship takes it."""

from itertools import pairwise

import pytest

from game.twofiftysix import Move, Side, solve
from game.twofiftysix.ideas.pointing import Pointing
from sprites.render.layout import Area
from sprites.render.marks import Group, Text
from sprites.widgets.controls import Button
from tests.support.games import tiles
from tests.support.geometry import contains

any_form = pytest.mark.parametrize(
    "size", [(1280, 720), (390, 844), (320, 568), (750, 300)], ids=str
)


def begin(window, draws, moves="", **setup):
    table = window.begin(tiles(draws, **{"mode": "stacks", "target": 64} | setup))
    window.play(moves.split()).wait(0.8)
    return table


def crates(window, within):
    """The number and colour of each that is drawn there, in reading order."""
    scale = window.app.new_canvas().scale
    found = [
        (rect[1], rect[0], int(shape.marks[-1].shape.text), shape.marks[2].shape.color)
        for shape, rect, _opacity in window.host.marks
        if isinstance(shape, Group)
        and isinstance(shape.marks[-1].shape, Text)
        and contains(within, Area(*(n / scale for n in rect)))
    ]
    return [crate[2:] for crate in sorted(found)]


def numbers(window, within):
    return [value for value, _color in crates(window, within)]


def swipe(window, start, across, down):
    x, y = window.pixel(start)
    return window.drag((x, y), (x + across, y + down))


@any_form
@pytest.mark.parametrize("code", ["stacks-44", "stacks-55", "stacks-71", "stacks-84"])
def test_a_puzzle_is_won_by_the_buttons_that_a_screen_reader_is_told_of(window, size, code):
    window.resize(*size).start(code)
    for move in (moves := solve(window.game)):
        window.tap(move.stacks_label, pause=0.02)
    assert window.history.moves == list(moves)


@any_form
@pytest.mark.parametrize("slots", [(5, 1), (2, 5)])
def test_every_move_has_a_button_and_one_that_is_disabled_makes_no_move(window, size, slots):
    begin(window.resize(*size), [2] * 12, slots=slots)
    for move in ["SL", "SR", "SL", "SR"]:
        buttons = {node.name: node for node in window.play([move]).nodes("button")}
        for each in Move:
            button, before = buttons[each.stacks_label], window.history.position
            assert min(button.area.w, button.area.h) >= 44
            assert button.disabled == (each not in window.game.legal_moves())
            if button.disabled:
                assert window.tap(button.area).history.position == before
    assert not [w for w in window.scene.widgets if isinstance(w, Button) and "left" in w.label]


def test_the_twin_merges_and_the_rest_of_its_barge_parks(window):
    left = begin(window, [8, 2, 2, 2, 2, 2], "SL SL").barges[Side.LEFT]
    assert {"Park", "Merge"} <= {label.text.split()[0] for label in window.labels()}
    for place in (left.slot(0), left.area.bottom(20), left.slot(3)):
        window.tap(place)
    assert window.history.moves[2:] == ["SL", "SL", "ML"]


def test_a_press_on_a_buried_twin_says_why_and_parks_nothing(window):
    left = begin(window, [4, 8, 4, 2], "SL SL").barges[Side.LEFT]
    assert window.tap(left.slot(0)).message == "The left barge has no 4 on top."
    assert window.history.position == 2


def test_swipes_park_sideways_and_merge_upwards(window):
    table = begin(window, [2, 2, 2, 4, 8])
    sea, right = table.berth.area, table.barges[Side.RIGHT]
    swipe(swipe(window, sea, 0, -60), sea, 20, 0)
    assert window.history.moves == []
    swipe(swipe(window, sea, -60, 10), table.crane.hook, 60, 0)
    swipe(window, sea, 0, -60)  # there is a twin on each side
    assert window.history.moves == ["SL", "SR"]
    swipe(swipe(window, right.area.bottom(20), 5, -60), right.slot(2), 0, 60)
    assert window.history.moves[2:] == ["MR", "SR"]


def test_the_crate_is_dragged_to_a_barge_or_its_twin_and_the_twin_to_the_hook(window):
    table = begin(window, [4, 2, 2, 8])
    hook, left = table.crane.hook, table.barges[Side.LEFT]
    window.touch(1, hook).slide(1, left.slot(3))
    assert numbers(window, left.area) == [4]
    assert window.slide(1, hook).lift(1).wait(0.5).history.moves == []
    window.drag(hook, left.slot(3)).drag(hook, left.slot(3)).drag(hook, left.slot(1))
    assert window.drag(left.slot(0), hook).history.moves == ["SL", "SL", "ML", "ML"]


@any_form
@pytest.mark.parametrize("length", [3, 26, 150])
@pytest.mark.parametrize("turning", ["key", "tap"])
def test_the_rack_reads_like_a_page_and_shows_every_crate(window, size, length, turning):
    draws = [(2, 4, 8)[n * n // 7 % 3] for n in range(length)]
    queue = begin(window.resize(*size), draws).queue
    seen = {}
    for _page in range(16):
        first = next(n for n in range(length) if contains(queue.area, queue.place_of(n)))
        seen |= dict(enumerate(numbers(window, queue.area), first))
        window.press("pagedown") if turning == "key" else window.tap(queue)
    assert [seen[place] for place in sorted(seen)] == draws[1:]
    assert numbers(window.play(["SL"]).wait(0.3), queue.area)[:1] == draws[2:3]


def test_neighbouring_sizes_differ_in_build_as_well_as_in_colour(window):
    table = window.start("stacks-44")
    for sizes in ([2 << n for n in range(16)], [2, 3, 4, 6, 8, 12, 16]):
        builds = [table.crate(size).build for size in sizes]
        assert all(one != other for one, other in pairwise(builds))


def test_a_routine_move_is_told_only_to_a_screen_reader(window):
    begin(window, [4, 2, 8], "SL")
    assert window.message == ""
    assert "Parked 4 on the left and drew 2." in [node.name for node in window.nodes("status")]


@pytest.mark.parametrize(("code", "horn"), [("stacks-1", "horn-0"), ("stacks-44", "horn-2")])
def test_the_ship_waits_for_the_target_and_sails_with_it(window, code, horn):
    table = window.start(code)
    target, heard = window.game.setup.target, []
    assert f"The ship waits for {target}" in [node.name for node in window.nodes()]
    window.host.speaker.heard = heard
    window.play(solve(window.game)).step(0.5)
    assert (numbers(window, table.berth.area.inset(-4)), heard[-1]) == ([target], horn)
    window.step(0.5)
    assert numbers(window, table.berth.area) == numbers(window, table.crane.hook) == []
    assert window.wait().screen == "ending"


def test_a_hint_lights_its_crates_dims_the_rest_and_scrolls_to_them(window):
    table = begin(window.resize(320, 568), [8, 4] + [2] * 100 + [8, 2], "SL SL")
    bright = {table.crate(value)[:2] for value in (2, 4, 8)}
    table.point_at(Pointing(frozenset({(Side.LEFT, 0)}), frozenset({102})))
    lit = [crate[0] for crate in crates(window.redraw(), Area(0, 0, 320, 568)) if crate in bright]
    assert lit == [8, 2, 8]  # on the rack, the hook and the barge
    table.point_at(None)
    assert set(crates(window.redraw(), Area(0, 0, 320, 568))) == bright


def test_a_hints_move_shows_the_crate_where_it_would_go(window):
    table = begin(window, [8, 4, 2], "SL")
    table.point_at(Pointing(move=Move.SPLIT_RIGHT))
    slot = table.barges[Side.RIGHT].slot(0)
    assert [label.text for label in window.labels() if contains(slot, label.area)] == ["4"]
