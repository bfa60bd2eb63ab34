"""The screens around the games: the menu, the sea maps, the day's page and Progress."""

from game.catalog import mode_at, ranked_modes
from game.progress import days
from game.ranks import Rank
from game.sessions import opening
from game.sessions.cards import Card, Score
from game.sessions.daily import Daily
from game.sessions.voyage import DealtPuzzle
from game.work import finish
from tests.support.games import par_moves, play
from tests.support.screens import (
    SCREENS,
    a_voyage,
    a_week_of_play,
    sea_map,
    solve,
)


def link_of_a_friend(day=None):
    stacks, charts = ranked_modes()
    scores = Score(stacks, True, 1, 1, "2134", 7, 410), Score(charts, True, 3, 0, "4", 1, 221)
    return Card(day or days.today(), scores).text()


def play_the_day(driver, tries=3):
    """Stacks takes so many tries, and Charts one."""
    stacks, charts = (
        finish(opening.begin_anew(Daily(spec, days.today()), driver.app.store))
        for spec in ranked_modes()
    )
    moves = par_moves(stacks.state)
    for failed in range(1, tries):
        play(stacks, moves[: len(moves) * failed // tries + 1]).restart()
    solve(stacks), solve(charts)
    return driver


def challenged(driver):
    driver.app.router.open_code(link_of_a_friend())
    return driver.wait(0)


def miss(driver, count, key="256/stacks"):
    """All at one difficulty and on one day."""
    for number in range(count):
        puzzle = DealtPuzzle(mode_at(key), Rank(3), f"wreck{number}")
        finish(finish(opening.begin_anew(puzzle, driver.app.store)).show_solution())
    return driver


SCREENS |= {
    "menu": lambda driver: None,
    "menu-under-way": lambda driver: miss(a_week_of_play(driver), 3).home(),
    "more-games": lambda driver: driver.press("m"),
    "code": lambda driver: driver.press("c").type("sonar-normal-8y4").press("enter"),
    "code-several": lambda driver: (
        driver.press("c").type("stacks-3 or charts-hard-k7m2?").press("enter")
    ),
    "map-new": lambda driver: sea_map(driver, "battleship/charts"),
    "map": lambda driver: sea_map(miss(a_week_of_play(driver), 3)),
    "map-open-sea": lambda driver: sea_map(a_voyage(driver)),
    "map-port": lambda driver: sea_map(a_week_of_play(driver)).press("2"),
    "map-missed": lambda driver: sea_map(miss(driver, 10)).press("u"),
    "day-new": lambda driver: driver.app.router.today(days.today()),
    "day": lambda driver: play_the_day(driver).press("d"),
    "day-challenged": challenged,
    "day-compared": lambda driver: challenged(play_the_day(driver, tries=6)),
    "day-past": lambda driver: a_week_of_play(driver).press("s", "d", "p"),
    "progress-empty": lambda driver: driver.press("s"),
    "progress": lambda driver: a_week_of_play(driver).press("s"),
    "statistics-empty": lambda driver: driver.press("s", "g"),
    "statistics": lambda driver: a_week_of_play(driver).press("s", "g"),
    "statistics-voyage": lambda driver: a_voyage(driver).press("s", "g"),
}
