from game.battleship import Cell
from game.battleship.charts import Buoy, Chart
from game.battleship.charts.clues import full_chart
from game.battleship.charts.hints import advise
from game.work import finish


def chart(size, ships, pings=(), rows=None, columns=None):
    """Pings are (x, y, distance), and counts map a line's number to its ships."""
    return Chart(
        size,
        ships,
        tuple(Buoy(Cell(x, y), distance) for x, y, distance in pings),
        tuple(map((rows or {}).get, range(size))),
        tuple(map((columns or {}).get, range(size))),
    )


def random_chart(rng, size, ships, ping_percent, count_percent):
    """Some of a random fleet's clues, so at least that fleet fits."""
    fleet = 0
    while fleet.bit_count() < ships:
        fleet |= 1 << rng.between(0, size * size - 1)
    clues = [
        clue
        for clue in full_chart(size, fleet).clues
        if rng.between(1, 100) <= (ping_percent if isinstance(clue, Buoy) else count_percent)
    ]
    return Chart.of(size, ships, clues)


def after(game, *moves):
    for move in moves:
        game = game.play(move)[0]
    return game


def walk(game):
    """Follows the hints to the end, and gives each with the position that it was for."""
    steps = []
    while hint := finish(advise(game)):
        steps.append((game, hint))
        game = after(game, hint.move)
        assert len(steps) <= 2 * game.chart.size**2, "the hints go round in circles"
    assert game.status.over
    return steps


def kinds(game):
    return [hint.step for _game, hint in walk(game)]
