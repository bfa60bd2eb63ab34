"""The screens of hints, reviews and lessons."""

from game.catalog import mode_at
from tests.support.games import worst_moves
from tests.support.hints import ask, by_a_friends_link, play, stuck, wrong_ship
from tests.support.screens import SCREENS, chart, stacks, stacks_lost


def _stacks_hopeless(driver):
    stacks(driver, 256)
    ask(driver.play(list(worst_moves(driver.game))[:7]))


def _at_a_step(code, presses, wanted=lambda hint: hint.idea):
    return lambda driver: (stuck(driver, code, wanted), ask(driver, presses))


def _wrong_mark(driver):
    driver.start("charts-40")
    ask(play(driver, wrong_ship(driver), "suppose", "drop"), 3)


def _lesson(mode, name):
    def begin(driver):
        spec = mode_at(mode)
        driver.app.router.lesson(spec, spec.rules.coach.idea_named(name))
        driver.redraw().wait(0)

    return begin


def _ideas(driver):
    _at_a_step("stacks-14", 2)(driver)
    driver.app.scenes.go_home()
    driver.app.router.ideas()
    driver.wait(0)


SCREENS |= {
    "stacks-welcome": lambda driver: by_a_friends_link(driver, "stacks"),
    "charts-welcome": lambda driver: by_a_friends_link(driver, "charts"),
    "charts-routine": lambda driver: (driver.start("charts-40"), ask(driver)),
    "stacks-hopeless": _stacks_hopeless,
    "stacks-hint": _at_a_step("stacks-14", 2),
    "stacks-review": lambda driver: stacks_lost(driver).press("v"),
    "stacks-lesson": _lesson("256/stacks", "hold-back"),
    "charts-hint": _at_a_step("charts-45", 2, lambda hint: hint.idea.name == "add-the-counts"),
    "charts-largest": _at_a_step("charts-48", 3, lambda hint: len(hint.why) > 1),
    "charts-wrong-mark": _wrong_mark,
    "charts-review": lambda driver: chart(driver, "charts-40", 999).press("v"),
    "charts-lesson": _lesson("battleship/charts", "count-the-rings"),
    "lesson-offered": _at_a_step("charts-40", 4),
    "ideas": _ideas,
    "ideas-of-charts": lambda driver: (_ideas(driver), driver.press("right")),
}
