"""What Charts supplies to the window: its table, and its rules in pictures."""

from dataclasses import replace
from textwrap import wrap

from game.battleship.charts import Chart, ladder_data
from game.battleship.charts.ladder import unpacked
from game.battleship.charts.remarks import RULE_SENTENCES
from game.language import _
from game.ranks import RULE_NAMES
from game.state import Status
from scenes.charts.looks import looks_of
from scenes.charts.table import ChartTable
from scenes.play.screens import Screens
from scenes.screens.rules import Lesson, Rule, helping_keys
from sprites.battleship.cells import sketch

_TWISTS: dict[str, ladder_data.Entry] = {
    "berth": (5, "11 33", "", "", "", "berth"),
    "islands": (5, "11", "23", "", "", "islands", "02 12 22"),
    "echoes": (5, "11 42", "22", "", "", "echoes"),
}


def _twist(rule: str) -> Rule:
    """A little chart with its ships marked, and the ring of its ping lit."""
    game = unpacked(*_TWISTS[rule])
    chart = game.chart
    view = replace(game, ships=game.fleet, water=chart.inside_rings).seen()
    ring = sum(map(chart.cells_of, chart.pings))
    signs = "".join("o" if chart.grid.bit(cell) & ring else "~" for cell in chart.grid.cells)
    looks = looks_of(replace(view, status=Status.PLAYING))
    return Rule(
        _(RULE_NAMES[rule]),
        _(RULE_SENTENCES[rule]),
        sketch(" ".join(wrap(signs, chart.size)), looks),
    )


def _lesson(chart: Chart) -> Lesson:
    pings = _(
        "A ping gives the steps, across plus down, to the nearest ship. A ship is on its ring, "
        "and none is inside."
    )
    counts = _(
        "A number to the right of a row, or under a column, counts its ships. "
        "The number of ships in all is a clue too."
    )
    goal = _(
        "Exactly one fleet fits, and no guess is needed. Water marks are only notes. "
        "To try an idea at no cost, press Suppose."
    )
    rules = [
        *map(_twist, chart.rules),
        Rule(_("Read the pings"), pings, sketch("~~o~~ ~o.o~ o.2.o ~o.o~ ~~o~~")),
        Rule(_("Mind the counts"), counts, sketch("~~~~_ S..S# ~~~~_")),
        Rule(_("Mark the fleet"), goal, sketch("..S. .... Se.. ...S")),
    ]
    keys = {
        "enter": _("Ship"),
        "w": _("Water"),
        "delete": _("Clear"),
        "f": _("Fill a line"),
        "s k x": _("Suppose, keep, drop"),
    }
    return Lesson(_("Charts"), rules, keys | helping_keys())


SCREENS = {"charts": Screens(ChartTable, lambda view: _lesson(view.chart))}
