"""The screens of the table of Charts."""

from tests.support.screens import CHARTS, SCREENS, chart


def _supposing(driver):
    chart(driver, "charts-32", 5)
    grid, game = driver.game.chart.grid, driver.game
    first, *_, last = grid.cells_in(grid.everywhere & ~(game.ships | game.water | game.chart.buoys))
    driver.table.playback.move("suppose", f"ship {first}", f"water {last}")


SCREENS |= {
    "charts-first": lambda driver: driver.press(CHARTS),
    "charts": lambda driver: chart(driver, "charts-32", 7),
    "charts-broken": lambda driver: chart(driver, "charts-20", 0).press(*["enter", "right"] * 5),
    "charts-supposing": _supposing,
    "charts-rules": lambda driver: driver.press(CHARTS, "f1"),
    "charts-berth": lambda driver: chart(driver, "charts-58", 12),
    "charts-islands": lambda driver: chart(driver, "charts-69", 5),
    "charts-echoes": lambda driver: chart(driver, "charts-81", 10),
    "charts-islands-rules": lambda driver: chart(driver, "charts-61", 0).press("f1"),
    "charts-islands-solved": lambda driver: chart(driver, "charts-71", 99),
    "charts-solved": lambda driver: chart(driver, "charts-27", 99),
}
