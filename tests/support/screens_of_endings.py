"""The screens of pauses and endings."""

from game import twofiftysix
from game.links.codes import read_link
from game.progress import days
from game.sessions.cards import code_of_day
from game.sessions.rivals import with_result
from tests.support.games import par_moves
from tests.support.screens import (
    SCREENS,
    STACKS,
    a_voyage,
    along_a_win,
    daily,
    stacks,
    stacks_lost,
)


def _daily_won(driver):
    daily(driver).play(twofiftysix.solve(driver.game)).wait(4)


def _daily_against_a_friend(driver):
    day = code_of_day(days.today())
    driver.app.store.write(*read_link(with_result(day, "304t1s95x304t1s221")).facts)
    moves = par_moves(daily(driver).game)
    driver.play(moves[:5]).press("t").play(moves).wait(4)


def _second_undo(driver):
    driver.start("stacks-14")
    driver.play(par_moves(driver.game)[:3]).press("u")


def _solution(driver, *keys):
    driver.start("charts-5")
    driver.press("esc", "l", *keys).wait(10)


SCREENS |= {
    "daily-against-a-friend": _daily_against_a_friend,
    "second-undo": _second_undo,
    "solution-asked": _solution,
    "solution-shown": lambda driver: _solution(driver, "y"),
    "pause-more": lambda driver: (stacks(driver), driver.press("esc", "x")),
    "stacks-solved": lambda driver: along_a_win(driver, "stacks-14", 99),
    "stacks-lost": stacks_lost,
    "stacks-lost-more": lambda driver: stacks_lost(driver).press("o"),
    "voyage-puzzle": lambda driver: a_voyage(driver).press(STACKS, "left"),
    "voyage-pause": lambda driver: a_voyage(driver).press(STACKS, "left", "esc"),
    "voyage-won": lambda driver: (
        a_voyage(driver).press(STACKS).play(par_moves(driver.game)).wait(4)
    ),
    "daily-won": _daily_won,
    "pause": lambda driver: (stacks(driver), driver.press("esc")),
}
