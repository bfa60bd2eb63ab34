"""Backing up and restoring, from Options and by a dropped file."""

from game.catalog import mode_at
from game.sessions import opening
from game.sessions.activities import LadderPuzzle
from game.work import finish
from tests.support.driver import driving
from tests.support.screens import solve


def backup_after_one_puzzle(folder):
    folder.mkdir()
    with driving(folder) as driver:
        solve(finish(opening.begin_anew(LadderPuzzle(mode_at("256/stacks"), 1), driver.app.store)))
        driver.app.options.shading = False
        driver.press("o").click("Back up").wait(0.2)
        (path,) = folder.glob("split-and-sink-backup-*.json")
        assert path.name in driver.app.toast.text
    return path


def test_a_dropped_backup_brings_its_progress_and_options_to_the_screen(tmp_path):
    path = backup_after_one_puzzle(tmp_path / "first")
    with driving(tmp_path) as driver:
        driver.press("o").click("Restore")
        assert "Drop a backup file" in driver.text
        driver.post_drop(path)
        driver.wait(0.5)
        assert driver.screen == "menu"
        assert "Puzzle 2 ·" in driver.text
        assert "1 game is new" in driver.text
        assert driver.app.options.shading is False

        driver.post_drop(path)
        assert "here already" in driver.wait(0.5).text


def test_a_damaged_backup_is_refused_by_its_cause_and_the_game_goes_on(tmp_path):
    path = backup_after_one_puzzle(tmp_path / "first")
    path.write_bytes(path.read_bytes()[:-200])
    with driving(tmp_path) as driver:
        driver.start("stacks-5")
        driver.post_drop(path)
        driver.wait(0.5)
        assert driver.screen == "table"
        assert driver.app.toast.text.startswith("Nothing was restored")
        assert "damaged" in driver.app.toast.text
