"""The screens of the table of Stacks, Night shift and Classic 256."""

from game.twofiftysix import Move, Side
from game.twofiftysix.ideas.pointing import Pointing
from tests.support import nights
from tests.support.games import best_moves, tiles
from tests.support.screens import CLASSIC_256, SCREENS, STACKS, along_a_win, classic


def _classic_table(driver):
    classic(driver, buffers=2, multiples=(3, 9, 27), target=128)
    driver.play(list(best_moves(driver.game))[:24])


def _huge_tiles(driver):
    classic(driver, "WWWWWWWWWW", multiples=(7, 249_999, 499_999), target=1_000_000, buffers=1)
    driver.play(best_moves(driver.game))


def _odds_review(driver):
    classic(driver, multiples=(3, 9, 27), target=256)
    driver.play(best_moves(driver.game)).wait().press("v", *["right"] * 30)


def _pointing(driver):
    table = along_a_win(driver, "stacks-44", 14).table
    coming = frozenset({table.view.drawn + 1, table.view.drawn + 2})
    table.point_at(Pointing(frozenset({(Side.LEFT, 0)}), coming, Move.SPLIT_RIGHT))


def _night(driver, reached):
    return nights.at_the_table(driver, nights.played(nights.rule_of_thumb), reached)


SCREENS |= {
    "256-coach": classic,
    "256-table": _classic_table,
    "256-huge-end": _huge_tiles,
    "256-rules": lambda driver: driver.press(CLASSIC_256, "f1"),
    "256-review": _odds_review,
    "stacks-first": lambda driver: driver.press(STACKS),
    "stacks-puzzle": lambda driver: along_a_win(driver, "stacks-44", 12),
    "stacks-long": lambda driver: along_a_win(driver, "stacks-256-k7m2", 21),
    "stacks-rules": lambda driver: driver.press(STACKS, "f1"),
    "ferry": lambda driver: along_a_win(driver, "stacks-55", 16),
    "ferry-first": lambda driver: driver.start("stacks-49"),
    "ferry-rules": lambda driver: (driver.start("stacks-49"), driver.press("f1")),
    "trim": lambda driver: along_a_win(driver, "stacks-71", 7),
    "salvage": lambda driver: along_a_win(driver, "stacks-84", 2),
    "stacks-pointing": _pointing,
    "stacks-scrolling": lambda driver: driver.begin(
        tiles([2, 4, 8] * 40, target=256, mode="stacks")
    ),
    "night-first": lambda driver: driver.start("night-k7m2"),
    "night-rules": lambda driver: (driver.start("night-k7m2"), driver.press("f1")),
    "night-hour": lambda driver: _night(driver, lambda night: night.hour == 3),
    "night-late": lambda driver: nights.at_the_table(
        driver, nights.to_dawn(), lambda night: night.drawn == 261
    ),
    "night-lost": lambda driver: _night(driver, lambda night: night.status.over),
    "night-dawn": lambda driver: nights.at_the_table(
        driver, nights.to_dawn(), lambda night: night.status.over
    ).wait(4),
}
