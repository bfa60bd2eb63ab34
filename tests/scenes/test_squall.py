"""Squall in the window: it is quick, and no press strays from one puzzle to the next."""

import pytest

from game.battleship import charts
from game.progress import queries
from sprites.widgets.inputs import Key
from tests.support.databases import opened
from tests.support.devices import missed
from tests.support.driver import driving
from tests.support.games import empty_cells, losing_moves, par_moves, read, resume, saved_games
from tests.support.screens import SQUALL, squall

FRAME = 0.02
LABELS = {"SL": "Park left", "SR": "Park right", "ML": "Merge left", "MR": "Merge right"}
any_form = pytest.mark.parametrize("size", [(1280, 720), (390, 664), (664, 390)], ids=str)


def run_of(window):
    return window.history.state


def idle(window, seconds):
    for _ in range(round(seconds / FRAME)):
        window.loop.work(60)
        window.step(FRAME)
    return window


def cell_area(window, cell):
    return window.table.puzzle.board.cell_area(cell)


def ships_left(window):
    puzzle = run_of(window).puzzle
    return puzzle.chart.grid.cells_in(puzzle.fleet & ~puzzle.ships)


def node(window, role, name):
    return next(each for each in window.nodes(role) if each.name.startswith(name))


def solve(window):
    """By touch, on what a screen reader is told of. No time passes after the last touch."""
    puzzle = run_of(window).puzzle
    chart = isinstance(puzzle, charts.Game)
    for step in ships_left(window) if chart else par_moves(puzzle):
        role = ("gridcell", str(step)) if chart else ("button", LABELS[step])
        window.tap(place := node(window, *role).area, pause=FRAME)
    return place


@pytest.fixture
def sounds(window, monkeypatch):
    played = []
    monkeypatch.setattr(window.app.sounds, "play", lambda name, *rest: played.append(name))
    return played


@any_form
def test_a_run_is_played_by_roles_and_names_and_each_puzzle_is_there_within_300_ms(window, size):
    squall(window.resize(*size))
    for solved in range(1, 7):
        solve(window)
        assert (run_of(window).solved, run_of(window).missed) == (solved, 0)
        idle(window, 0.3 - 2 * FRAME)
        assert window.table.puzzle.view == run_of(window).puzzle.seen()
        idle(window, 0.3)
    assert node(window, "text", "Time left: 3:1")


@pytest.mark.parametrize("motion", ["full", "off"])
def test_the_next_puzzle_takes_a_key_within_300_ms(window, motion):
    window.app.options.motion = motion
    solve(squall(window, "+"))
    idle(window, 0.3 - 2 * FRAME).press("left")
    assert (run_of(window).solved, window.history.moves[-1].split()[1:]) == (2, ["SL"])


@pytest.mark.parametrize("delay", [0.04, 0.18, 0.3, 0.44])
@pytest.mark.parametrize("earlier", ["", "+"], ids=["stacks", "charts"])
def test_a_second_touch_on_the_spot_that_solved_a_puzzle_is_not_for_the_next(
    window, earlier, delay, monkeypatch
):
    place = solve(squall(window, earlier))
    moves = list(window.history.moves)
    idle(window, delay)
    monkeypatch.setattr(window.frame, "_press", lambda event: moves.append(event))
    window.tap(place, pause=FRAME)
    assert window.history.moves == moves


@pytest.mark.parametrize("key", ["left", "n"])
def test_keys_that_are_drummed_past_the_end_of_a_puzzle_are_all_for_that_one(window, key):
    solve(squall(window, "+"))
    moves = list(window.history.moves)
    for _ in range(8):
        idle(window, 0.1).press(key)
    assert window.history.moves == moves
    assert len(idle(window, 0.3).press(key).history.moves) == len(moves) + 1


@pytest.mark.parametrize("name", ["n", "left", "enter"])
def test_a_key_that_is_held_down_does_nothing_to_the_next_puzzle(window, name):
    solve(squall(window, "+"))
    moves = list(window.history.moves)
    idle(window, 0.5)._events.append(Key(name, repeat=True))
    assert idle(window, 0.1).history.moves == moves


def test_a_press_that_is_let_go_over_the_next_puzzle_makes_no_move(window):
    place = solve(squall(window))
    moves = list(window.history.moves)
    window.post_press(window.pixel(place))
    idle(window, 0.6)
    for post in (window.post_hover, window.post_release):
        post(window.pixel(cell_area(window, empty_cells(run_of(window).puzzle)[-1])))
    assert idle(window, 0.1).history.moves == moves


def test_the_rest_of_a_chain_of_moves_ends_with_its_puzzle(window):
    squall(window, "+").table.puzzle.playback.move("skip", "SL")
    assert (run_of(window).missed, run_of(window).puzzle_moves) == (1, ())


def test_a_wrong_ship_shows_the_right_ones_and_takes_no_press_meanwhile(window, sounds):
    squall(window, "+++++++")
    puzzle, ships = run_of(window).puzzle, ships_left(window)
    wrong = next(c for c in empty_cells(puzzle) if not puzzle.chart.grid.bit(c) & puzzle.water)
    assert (sounds.count("solve"), sounds.count("gust")) == (7, 0)
    window.tap(cell_area(window, wrong))
    assert window.message == "Missed. The ships were on the lit cells."
    window.tap(cell_area(window, ships[0])).press("left")
    assert (run_of(window).missed, run_of(window).puzzle_moves, sounds.count("gust")) == (1, (), 1)
    assert idle(window, 1).message.startswith("Reach ")


def test_a_move_that_leaves_no_win_names_one_that_did(window):
    moves = iter(losing_moves(run_of(squall(window)).puzzle))
    while not run_of(window).missed:
        window.play([next(moves)])
    assert window.message.endswith(" would still win.")


def test_a_press_on_water_that_was_given_is_no_miss(window):
    squall(window, "+" * 7)
    puzzle = run_of(window).puzzle
    for cell in puzzle.chart.grid.cells_in(puzzle.water | puzzle.chart.buoys):
        window.tap(cell_area(window, cell))
    assert (run_of(window).missed, run_of(window).puzzle) == (0, puzzle)


def test_it_offers_no_undo_and_no_hint(window):
    moves = list(squall(window).press("left").history.moves)
    assert {"Undo", "Hint", "Restart"}.isdisjoint(each.name for each in window.nodes("button"))
    assert window.press("u", "ctrl+z", "h", "t").wait(0.2).history.moves[:1] == moves
    assert not window.frame.session.record.helped


def test_the_clock_waits_for_the_first_move_and_each_of_the_last_ten_seconds_is_felt(
    window, sounds
):
    squall(window).step(60)
    assert node(window.redraw(), "text", "Time left: 3:00")
    window.press("n").wait(2).step(150)
    window.wait(7.5)
    assert ("tick" not in sounds, window.frame.motion.running) == (True, False)
    window.wait(1)
    (clock,) = (label for label in window.labels() if label.text == "0:10")
    assert (clock.color, window.frame.motion.running) == (window.canvas.theme.bad, True)
    assert (window.wait(9).screen, sounds.count("tick")) == (None, 10)
    assert (window.wait(2).screen, run_of(window).left_ms) == ("ending", 0)


def test_a_miss_that_takes_the_last_seconds_is_shown_before_the_end(window):
    squall(window, "-").step(165)
    assert window.press("n").wait(0.5).message.startswith("Skipped.")
    assert window.wait(2).screen == "ending"


@pytest.mark.parametrize("away", [("esc",), ("f1",), ("esc", "o"), ("esc", "m")], ids=str)
def test_the_clock_runs_on_behind_any_screen(window, away):
    squall(window, "-").press(*away).step(200)
    window.wait(1)
    for _ in range(3):
        if window.screen != "ending":
            window.press(SQUALL if window.screen == "menu" else "esc").wait(1)
    assert "0 puzzles solved" in window.text


def test_the_clock_runs_on_through_a_relaunch(tmp_path, monkeypatch):
    monkeypatch.setattr("time.time", lambda: 1_800_000_000)
    with driving(tmp_path) as window:
        squall(window).press("n")
    monkeypatch.setattr("time.time", lambda: 1_800_000_065)
    with driving(tmp_path) as window:
        assert node(window.press(SQUALL).wait(0.2), "text", "Time left: 1:4")
        assert run_of(window).missed == 1


@any_form
def test_the_ending_has_the_tally_the_bests_and_each_miss_one_press_away(window, size):
    squall(window.resize(*size), "+-+")
    window.press("esc", "q").wait(2)
    assert "2 puzzles solved" in window.text
    assert "Best today: 2. Best of all: 2." in window.text
    (code,) = missed(window.app.store)
    window.tap(node(window, "button", "2. Charts").area).wait(0.2)
    assert window.frame.session.activity.code == code


def test_a_stray_key_does_not_leave_the_ending(window):
    assert squall(window, "-").press("esc", "q").wait(2).type("é").screen == "ending"


def test_the_first_frame_of_a_puzzle_has_its_own_figures(window):
    window.app.options.motion = "off"
    solve(squall(window))
    solved = window.table.puzzle
    while window.table.puzzle is solved:
        window.step(FRAME)
    assert window.picture_is_fresh()


def test_a_run_that_is_quit_before_a_move_leaves_nothing(window):
    assert squall(window).press("esc", "q").wait(2).screen == "menu"
    assert saved_games(window.app.store, "squall/squall") == []
    assert read(window.app.store, queries.results, "squall/squall") == []


def test_a_run_that_another_copy_has_taken_up_is_neither_ended_nor_scored_here(window):
    squall(window, "+")
    with opened() as other:
        resume(other).play("skip")
        assert "Being played elsewhere" in window.wait(2).text
        window.wait(200)
        assert read(other, queries.results, "squall/squall") == []


@pytest.mark.parametrize("outcomes", ["-", "+"])
def test_a_run_that_is_over_opens_again_at_its_ending(window, outcomes):
    squall(window, outcomes).press("esc", "q").wait(2).press("esc").wait()
    window.app.router.resume(saved_games(window.app.store, "squall/squall")[0].sitting)
    assert window.wait().screen == "ending"
