"""A chart in a record."""

from collections.abc import Callable
from typing import TypeVar

from game.battleship.charts.clues import MAX_SIZE, Buoy, Chart, Echo, Ping
from game.battleship.charts.game import Game
from game.battleship.charts.marks import TRIAL_MOVES
from game.battleship.charts.search import only_fleet
from game.battleship.grid import Cell
from game.battleship.setup import Level
from game.checks import choice
from game.errors import BadInputError, located
from game.fields import Fields
from game.history import History
from game.language import _
from game.ranks import CHARTS_RULES, RULE_FORMAT, rank_in, rule_in
from game.spec import Codec
from game.work import Work

T = TypeVar("T")


class ChartCodec(Codec[Game]):
    def read(self, fields: Fields, seed: str | None, moves: list[str]) -> Work[Game]:
        pings = _entries(fields, "pings", _ping_in)
        rows, columns = (tuple(fields.list_of(key, int, nulls=True)) for key in ("rows", "columns"))
        chart = Chart(
            fields.get("size", int),
            fields.get("ships", int),
            pings,
            rows,
            columns,
            "apart" in fields and fields.get("apart", bool),
            _entries(fields, "islands", _cell_in) if "islands" in fields else (),
        )
        level = choice(Level, fields.get("level", str)) if "level" in fields else None
        rank, rule = rank_in(fields), rule_in(fields, CHARTS_RULES)
        return Game(chart, (yield from only_fleet(chart)), seed, level, rank=rank, rule=rule)

    def opening(self, start: Game) -> dict[str, object]:
        chart = start.chart
        return {
            **({"format": RULE_FORMAT} if _has_a_rule(start) else {}),
            "mode": "charts",
            **({"level": start.level} if start.level else {}),
            **({"rank": start.rank} if start.rank else {}),
            **({"rule": start.rule} if start.rule else {}),
            "size": chart.size,
            "ships": chart.ships,
            **({"apart": True} if chart.apart else {}),
            **({"islands": [cell._asdict() for cell in chart.islands]} if chart.islands else {}),
            "pings": list(map(_ping_fields, chart.pings)),
            "rows": list(chart.rows),
            "columns": list(chart.columns),
        }

    def least_format(self, history: History[Game]) -> int:
        if _has_a_rule(history.states[0]):
            return RULE_FORMAT
        return 1 if TRIAL_MOVES.isdisjoint(history.moves) else 3


def _has_a_rule(game: Game) -> bool:
    return bool(game.rule or game.chart.rules)


def _entries(fields: Fields, key: str, read: Callable[[Fields], T]) -> tuple[T, ...]:
    if fields.length(key) > MAX_SIZE**2:
        raise BadInputError(_("'{key}' lists more than a chart has cells", key=key))
    entries = []
    for number, data in enumerate(fields.list_of(key, dict), 1):
        with located(_("'{key}': entry {number}", key=key, number=number)):
            entries.append(read(Fields(data)))
    return tuple(entries)


def _cell_in(fields: Fields) -> Cell:
    return Cell(fields.get("x", int), fields.get("y", int))


def _ping_in(fields: Fields) -> Ping:
    ping = Buoy(_cell_in(fields), fields.get("distance", int))
    return Echo(*ping, fields.get("echo", int)) if "echo" in fields else ping


def _ping_fields(ping: Ping) -> dict[str, int]:
    echo = {"echo": ping.ships} if isinstance(ping, Echo) else {}
    return {**ping.cell._asdict(), "distance": ping.distance, **echo}
