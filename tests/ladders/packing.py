"""Charts in the short form in which the ladder and the lessons store them."""

import json


def packed(game):
    chart = game.chart

    def cells(mask):
        return " ".join(f"{x}{y}" for x, y in chart.grid.cells_in(mask))

    counted = [
        "".join(str(index) for index, ships in enumerate(counts) if ships)
        for counts in (chart.rows, chart.columns)
    ]
    added = [*chart.rules, *[cells(chart.land)] * bool(chart.land)]
    fields = [chart.size, cells(game.fleet), cells(chart.buoys), *counted, *added]
    return f"({json.dumps(fields)[1:-1]})"
