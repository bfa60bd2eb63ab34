"""Night shift in the window and the terminal."""

import json
from pathlib import Path

from game.catalog import mode_at
from game.twofiftysix.night.hours import draws_for
from main import main
from sprites.render.marks import Wash
from tests.support import nights
from tests.support.driver import driving
from tests.support.program import run


def sky(window):
    return next(shape for shape, _rect, _opacity in window.host.marks if isinstance(shape, Wash))


def names(window):
    return [node.name for node in window.nodes()]


def lose(window, seed):
    history = nights.played(nights.rule_of_thumb, seed)
    window.start(f"night-{seed}")
    window.play(history.moves).wait()
    return history.state.shipped


def test_a_night_has_no_help_and_is_saved_like_any_game(tmp_path):
    with driving(tmp_path) as window:
        window.start("night-k7m2")
        night = window.play(nights.TO_DAWN[:9]).press("u", "ctrl+z", "h", "t").game
        assert (window.history.position, {"Undo", "Hint"} & set(names(window))) == (9, set())
    with driving(tmp_path) as window:
        window.app.router.enter(mode_at("256/night"))
        assert window.wait(0.3).game == night


def test_an_hour_is_struck_and_told_and_turns_the_sky(window):
    window.start("night-k7m2")
    dusk, heard = sky(window), []
    assert "18:00. The 2s stop in 23 crates" in names(window)
    window.host.speaker.heard = heard
    nights.at_the_table(window, nights.to_dawn(), lambda night: night.hour == 1)
    assert window.message == "It is 19:00. No more 2s come, and ships wait for 64."
    assert (heard.count("bell"), sky(window) != dusk) == (1, True)
    assert "The ship waits for 64" in names(window)


def test_the_goal_is_told_first_and_grey_crates_when_the_first_turns(window):
    window.start("night-k7m2")
    assert "Load as many ships as you can by dawn." in window.text
    for move in nights.TO_DAWN:
        if any(map(window.table.view.dead_weight, window.table.barges)):
            break
        assert "Grey crates" not in window.message
        window.play([move])
    assert "Grey crates are stuck" in window.text


def test_dead_weight_is_named(window):
    nights.at_the_table(window, nights.to_dawn(), lambda night: night.drawn == 261)
    dead = [name for name in names(window) if name.endswith("dead weight")]
    assert dead == ["256, dead weight", "512, dead weight", "16, dead weight"]


def test_a_ship_sails_on_while_the_next_move_is_made(window):
    nights.at_the_table(window, nights.to_dawn(), lambda night: night.shipped == 1).step(0.6)
    assert any("Ship 1 sails." in name for name in names(window))
    window.play([nights.TO_DAWN[window.history.position]])
    assert 0 < window.scene.motion.progress("sail") < 1


def test_the_ending_gives_the_score_the_best_and_a_link_to_beat(window):
    first = lose(window, "k7m2")
    assert window.scene.title == "13 ships by 22:40"
    assert "22:40" in [label.text for label in window.labels()]
    window.click("Challenge a friend").wait(0)
    assert "night-k7m2" in window.host.clipboard.paste()
    assert lose(window, "s0") < first
    assert "Your best: 13 ships." in window.text
    assert list(Path().glob("*outcome*")) == []
    night = window.press("enter").wait(0.2).game
    assert (night.mode_key, night.drawn, night.seed != "s0") == ("256/night", 1, True)


def test_dawn_is_a_win_and_a_better_night_is_a_personal_best(window):
    lose(window, "s0")
    nights.at_the_table(window, nights.to_dawn(), lambda night: night.status.over).wait(4)
    assert window.scene.title == "Dawn, with 36 ships!"
    assert "That is a personal best." in window.text


def test_the_terminal_plays_a_night_to_dawn_with_no_help():
    typed = "\n".join(["undo", "hint", *nights.TO_DAWN, ""]).encode()
    status, output, errors = run("256", "--text", "--mode", "night", "--seed", "k7m2", typed=typed)
    assert (status, errors, output.count("no undo and no hints")) == (0, "", 2)
    assert (output.count(" sails."), output.count("It is ")) == (36, 11)
    assert "Left:  [(256) (512) (2048) 4096 _]" in output
    assert "Dawn, with 36 ships!" in output
    assert list(Path().glob("*outcome*")) == []


def test_deal_gives_every_draw(capsys):
    assert main(["deal", "--code", "night-k7m2", "--json"]) == 0
    record = json.loads(capsys.readouterr().out)
    assert (record["format"], record["draws"]) == (4, list(draws_for("k7m2")))
