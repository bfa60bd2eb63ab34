"""Ways to the positions at which the coach has something to say."""

from game.links.codes import read_link
from game.sessions.rivals import with_result
from game.work import finish


def hint_here(driver):
    return finish(driver.frame.session.rules.coach.hint_to_pay_for(driver.history))


def play(driver, *moves):
    driver.table.playback.move(*moves)
    driver.table.playback.finish_showing()
    return driver.wait(0)


def stuck(driver, code, wanted=lambda hint: hint.idea):
    """Follows the coach, at no cost, to the first step that is `wanted`. Returns its hint."""
    driver.start(code)
    while (hint := hint_here(driver)).lead_in or not wanted(hint):
        play(driver, *hint.lead_in or hint.moves)
    return hint


def ask(driver, presses=1):
    for _ in range(presses):
        driver.press("h").wait(0)
    return driver


def wrong_ship(driver):
    game = driver.game
    return f"ship {game.chart.grid.cells_in(game.chart.markable & ~game.fleet & ~game.water)[0]}"


def by_a_friends_link(driver, mode):
    driver.app.store.write(*read_link(with_result("day-365", "304t1s95x304t1s95")).facts)
    driver.start(f"{mode}-d365")
    return driver.wait(0.5)
