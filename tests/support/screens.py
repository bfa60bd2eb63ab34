"""How to reach every screen, for the layout tests, the gallery and the README's picture."""

from pathlib import Path

from game import battleship, twofiftysix
from game.battleship import Settings, computer_shot
from tests.support.games import best_moves, worst_moves


def stacks(driver, target=128):
    return driver.begin(
        twofiftysix.new_game(twofiftysix.Setup("Ada", target=target, mode="stacks"), "k7m2")
    )


def classic(driver, name="Ada", **setup):
    return driver.begin(twofiftysix.new_game(twofiftysix.Setup(name, **setup), "k7m2"))


def battle(driver, size=8, ships=4, mode="sonar", rounds=0, level="normal"):
    setup = battleship.Setup(Settings(size, True, False, ships), mode, level)
    scene = driver.begin(battleship.Game.start(setup, "harbour"))
    for _ in range(rounds):
        scene.catch_up()
        if not scene.game.status.over:
            scene.fire(computer_shot(scene.game))
    driver.wait()
    return scene


def _classic_table(driver):
    scene = classic(driver, buffers=2, multiples=(3, 9, 27), target=128)
    driver.play(list(best_moves(scene.game))[:24])


def _huge_tiles(driver):
    scene = classic(
        driver, "WWWWWWWWWW", multiples=(7, 249_999, 499_999), target=1_000_000, buffers=1
    )
    driver.play(best_moves(scene.game))


def _stacks_table(driver):
    scene = stacks(driver)
    driver.play(twofiftysix.solve(scene.game)[:21])


def _stacks_hopeless(driver):
    driver.play(list(worst_moves(stacks(driver, 256).game))[:7]).press("h")


def _daily_won(driver):
    driver.press("d").wait()
    driver.play(twofiftysix.solve(driver.scene.game))


def _stacks_review(driver):
    driver.play(worst_moves(stacks(driver).game)).wait().press("v")


def _odds_review(driver):
    scene = classic(driver, multiples=(3, 9, 27), target=256)
    driver.play(best_moves(scene.game)).wait().press("v", *["right"] * 30)


def _placing(driver):
    driver.press("4", "f4", "enter", "enter", "right", "down", "n").type("W" * 15)
    driver.press("enter", "enter")


def _wrong_file(driver):
    path = Path(driver.app.flags.out_dir) / "wrong.txt"
    path.write_text("5,ture,false,3")
    driver.app.flags.settings = path
    driver.press("3")


def _history(driver):
    for size in (5, 6, 5, 8, 5, 6):
        battle(driver, size, 3, rounds=99, level="easy" if size == 5 else "hard")
    battle(driver, rounds=3)
    stacks(driver)
    battle(driver, 6, 3, rounds=2)
    driver.press("esc", "m")


SCREENS = {
    "menu": lambda driver: None,
    "menu-continue": _history,
    "options": lambda driver: driver.press("o"),
    "statistics-empty": lambda driver: driver.press("s"),
    "statistics": lambda driver: (_history(driver), driver.press("s")),
    "256-setup": lambda driver: driver.press("1").type("Al"),
    "stacks-setup": lambda driver: driver.press("2"),
    "256-coach": classic,
    "256-table": _classic_table,
    "256-huge-end": _huge_tiles,
    "256-rules": lambda driver: driver.press("1", "f1"),
    "256-review": _odds_review,
    "stacks-table": _stacks_table,
    "stacks-hopeless": _stacks_hopeless,
    "stacks-rules": lambda driver: driver.press("2", "f1"),
    "stacks-review": _stacks_review,
    "daily-won": _daily_won,
    "pause": lambda driver: (stacks(driver), driver.press("esc")),
    "battleship-setup": lambda driver: driver.press("4"),
    "wrong-file": _wrong_file,
    "placing": _placing,
    "battle": lambda driver: battle(driver, 5, 3, "classic", rounds=9),
    "battle-1": lambda driver: battle(driver, 1, 1, "classic"),
    "battle-50": lambda driver: battle(driver, 50, 60, rounds=60),
    "battle-rules": lambda driver: driver.press("3", "f1"),
    "sonar": lambda driver: battle(driver, rounds=8),
    "sonar-hint": lambda driver: (battle(driver, 10, 5, rounds=2), driver.press("h")),
    "sonar-rules": lambda driver: driver.press("4", "f1"),
    "sonar-end": lambda driver: battle(driver, 10, 5, rounds=99, level="hard"),
    "sonar-review": lambda driver: (battle(driver, rounds=99), driver.press("v", "right", "right")),
}
