"""Charts, as the shared layers see it."""

from collections.abc import Sequence
from typing import cast

from game.battleship.charts import dealer, ladder
from game.battleship.charts.coach import ChartCoach
from game.battleship.charts.codec import ChartCodec
from game.battleship.charts.game import Game
from game.battleship.charts.ladder_data import DIFFICULTIES
from game.battleship.charts.marks import Move, SeatView, Trial
from game.battleship.charts.narrator import ChartNarrator
from game.battleship.charts.remarks import RULE_SENTENCES
from game.battleship.charts.solving import solution
from game.battleship.messages import LEVEL_NAMES
from game.battleship.setup import Level
from game.checks import choice, given
from game.history import History
from game.language import _, later, plural
from game.ranks import CHARTS_RULES, RULE_NAMES, WithRanks
from game.spec import Answers, Chapter, Dealer, Figures, Ladder, Puzzle, Rules
from game.work import Work

LEVEL_DIFFICULTIES = {Level.EASY: 3, Level.NORMAL: 10, Level.HARD: 13}
"""The medians of what each deals."""


class _Dealer(Dealer[Game, Level]):
    def setup_from(self, answers: Answers) -> Level:
        return given("--level", answers.level, self.read_setup) or Level.NORMAL

    def deal(self, setup: Level, seed: str, player: str | None = None) -> Work[Game]:
        return dealer.prepare(setup, seed)

    def setup_of(self, start: Game) -> Level | None:
        return start.level

    def setup_code(self, setup: Level) -> str:
        return setup.value

    def read_setup(self, code: str) -> Level:
        return choice(Level, code)

    def label(self, setup: Level) -> str:
        return _(LEVEL_NAMES[setup])

    def same_game(self, start: Game, dealt: Game) -> bool:
        def told(game: Game) -> tuple[object, ...]:
            chart = game.chart
            return chart.size, chart.ships, set(chart.clues), chart.apart, chart.land

        return told(start) == told(dealt)


def _view(history: History[Game], position: int, seat: int | None) -> SeatView:
    return history.states[position].seen(cast(Move | Trial | None, history.event_before(position)))


def _solving_moves(start: Game) -> Work[Sequence[str]]:
    """The ships in the order in which the ideas find them, and then any that they do not."""
    found = [step.cells for _method, step in (yield from solution(start.chart)) if step.ships]
    groups = map(start.chart.grid.cells_in, [*found, start.fleet & ~sum(found)])
    return [f"ship {cell}" for group in groups for cell in group]


def _blurb(number: int) -> str:
    chart = ladder.puzzle(number).chart
    return plural(
        "Find {n} ship on {size}×{size}.",
        "Find {n} ships on {size}×{size}.",
        chart.ships,
        size=chart.size,
    )


_CHAPTERS = (
    Chapter(
        later("First soundings"),
        later("Pings alone"),
        later(
            "A ping counts the steps to the nearest ship. No ship is nearer, and one is on its "
            "ring."
        ),
    ),
    Chapter(
        later("Harbour lanes"),
        later("Counts"),
        later("A number to the right of a row, or under a column, counts its ships."),
    ),
    Chapter(
        later("Cross bearings"),
        later("Overlaps"),
        later("When separate rings need all the ships that are left, the rest is water."),
    ),
    Chapter(
        later("Fog bank"),
        later("What if"),
        later("Imagine a ship on a cell. If that breaks a clue, the cell is water."),
    ),
    Chapter(RULE_NAMES["berth"], later("No ships touch"), RULE_SENTENCES["berth"]),
    Chapter(RULE_NAMES["islands"], later("Bent rings"), RULE_SENTENCES["islands"]),
    Chapter(RULE_NAMES["echoes"], later("Counted rings"), RULE_SENTENCES["echoes"]),
)

CHARTS = Rules(
    WithRanks(
        _Dealer(),
        lambda rank, seed, player: dealer.deal_ranked(rank.number, seed, rank.rule),
        CHARTS_RULES,
    ),
    ChartCodec(),
    ChartNarrator(),
    _view,
    figures=lambda history: Figures(history.state.real.ships.bit_count(), history.position),
    ladder=Ladder(
        _CHAPTERS,
        lambda number, player: ladder.puzzle(number),
        _blurb,
        difficulty=lambda number: DIFFICULTIES[number - 1],
    ),
    puzzle=Puzzle(
        held=lambda game, moves: game.real.ships,
        goal=lambda start: start.chart.ships,
        solution=_solving_moves,
        difficulty=lambda level: LEVEL_DIFFICULTIES[level],
    ),
    coach=ChartCoach(),
)
