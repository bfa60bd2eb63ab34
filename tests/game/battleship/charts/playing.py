from game.battleship import Cell
from game.battleship.charts import Buoy, Chart, Echo, Line
from game.battleship.charts.clues import full_chart
from game.battleship.charts.hints import advise
from game.battleship.charts.scattering import scatter_fleet, scatter_land
from game.work import finish


def chart(size, ships, pings=(), rows=None, columns=None, apart=False, islands=()):
    """Pings are (x, y, distance), perhaps with an echo. Counts map a line to its ships."""
    return Chart(
        size,
        ships,
        tuple((Echo if rest[1:] else Buoy)(Cell(x, y), *rest) for x, y, *rest in pings),
        tuple(map((rows or {}).get, range(size))),
        tuple(map((columns or {}).get, range(size))),
        apart,
        tuple(Cell(*cell) for cell in islands),
    )


def random_chart(rng, size, ships, ping_percent, count_percent, rule="plain"):
    """Some of a random fleet's clues, so at least that fleet fits."""
    land, fleet = scatter_land(size, rng) if rule == "islands" else 0, 0
    while not fleet:
        fleet = scatter_fleet(size, ships, land, rule == "berth", rng)
    full = full_chart(size, fleet, rule == "berth", land, rule == "echoes")
    percents = [count_percent if isinstance(clue, Line) else ping_percent for clue in full.clues]
    kept = zip(full.clues, percents, strict=True)
    return full.with_only([clue for clue, percent in kept if rng.between(1, 100) <= percent])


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
    return [hint.kind for _game, hint in walk(game)]
