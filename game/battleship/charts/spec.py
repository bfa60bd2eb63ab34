"""Charts, as the shared layers see it."""

from typing import cast

from game.battleship.charts import dealer, ladder
from game.battleship.charts.clues import MAX_SIZE, Buoy, Chart, Clue, Line
from game.battleship.charts.game import Game
from game.battleship.charts.hints import advise
from game.battleship.charts.marks import TRIAL_MOVES, Marked, Move, SeatView, Standing, Trial
from game.battleship.charts.search import only_fleet
from game.battleship.grid import Cell
from game.battleship.messages import LEVEL_NAMES
from game.battleship.setup import Level
from game.checks import choice, given
from game.errors import BadInputError, located
from game.fields import Fields
from game.history import History
from game.language import _, later, plural
from game.ranks import rank_in
from game.spec import (
    Answers,
    Chapter,
    Codec,
    Dealer,
    Figures,
    Flaw,
    Ladder,
    Narrator,
    Report,
    Rules,
    WithRanks,
)
from game.work import Work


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
        ours, theirs = start.chart, dealt.chart
        return (ours.size, ours.ships, set(ours.clues)) == (
            theirs.size,
            theirs.ships,
            set(theirs.clues),
        )


class _Codec(Codec[Game]):
    def read(self, fields: Fields, seed: str | None, moves: list[str]) -> Work[Game]:
        if fields.length("pings") > MAX_SIZE**2:
            raise BadInputError(_("'pings' lists more than a chart has cells"))
        pings = []
        for number, data in enumerate(fields.list_of("pings", dict), 1):
            with located(_("'{key}': entry {number}", key="pings", number=number)):
                ping = Fields(data)
                pings.append(
                    Buoy(Cell(ping.get("x", int), ping.get("y", int)), ping.get("distance", int))
                )
        rows, columns = (tuple(fields.list_of(key, int, nulls=True)) for key in ("rows", "columns"))
        chart = Chart(
            fields.get("size", int), fields.get("ships", int), tuple(pings), rows, columns
        )
        level = choice(Level, fields.get("level", str)) if "level" in fields else None
        return Game(chart, (yield from only_fleet(chart)), seed, level, rank=rank_in(fields))

    def opening(self, start: Game) -> dict[str, object]:
        chart = start.chart
        return {
            "mode": "charts",
            **({"level": start.level} if start.level else {}),
            **({"rank": start.rank} if start.rank else {}),
            "size": chart.size,
            "ships": chart.ships,
            "pings": [{"x": x, "y": y, "distance": distance} for (x, y), distance in chart.pings],
            "rows": list(chart.rows),
            "columns": list(chart.columns),
        }

    def least_format(self, history: History[Game]) -> int:
        return 1 if TRIAL_MOVES.isdisjoint(history.moves) else 3


class _Narrator(Narrator[Game, SeatView]):
    def picture(self, view: SeatView) -> str:
        chart = view.chart
        pings = {ping.cell: str(ping.distance) for ping in chart.pings}

        def line(head: object, cells: list[str], tail: int | None = None) -> str:
            text = f"{head:>2} " + "".join(cell.rjust(3) for cell in cells)
            return text if tail is None else f"{text}  | {tail}"

        lines = [ships_marked(view), line("", list(map(str, range(chart.size))))]
        for y in range(chart.size):
            row = (Cell(x, y) for x in range(chart.size))
            cells = [pings.get(cell) or _sign(view, cell) for cell in row]
            lines.append(line(y, cells, chart.rows[y]))
        if any(count is not None for count in chart.columns):
            lines.append(line("", ["" if count is None else "-" for count in chart.columns]))
            lines.append(line("", ["" if count is None else str(count) for count in chart.columns]))
        return "\n".join(filter(None, [*map(str.rstrip, lines), trouble(view) or trial_news(view)]))

    def prompt(self, view: SeatView) -> str:
        if view.supposing:
            return _("Suppose (ship x,y / water x,y / clear x,y / keep / drop):")
        return _("Mark (ship x,y / water x,y / clear x,y / suppose):")

    def rules(self, view: SeatView) -> str:
        return "\n".join([
            _("Mark every hidden ship. Exactly one fleet fits the clues, and no guess is needed."),
            _("A number in the sea is a ping: the steps, across plus down, to the nearest ship."),
            _("A number beside a row or under a column counts the ships in it."),
            f"  ship x,y     {_('mark a ship (O); x,y alone does the same')}",
            f"  water x,y    {_('note water (~); several cells may follow')}",
            f"  clear x,y    {_('take a mark away')}",
            f"  suppose      {_('begin a trial: its marks show with a ?, and cost no star')}",
            f"  keep, drop   {_('end the trial: make its marks real, or remove them all')}",
        ])  # fmt: skip

    def ending(self, view: SeatView) -> str:
        return _("The chart is solved.")

    def summary(self, history: History[Game]) -> dict[str, object]:
        game = history.state
        trial = {"supposed": game.supposed} if game.supposing else {}
        return {"status": game.status, "marks": game.marks, **trial}

    def hint(self, history: History[Game]) -> Work[Report]:
        game = history.state
        solution = [str(cell) for cell in game.chart.grid.cells_in(game.fleet)]
        hint = yield from advise(game)
        moves = list(map(str, hint.single_moves)) if hint else []
        reason = hint.reason if hint else _("The chart is solved.")
        data = {"move": moves[0] if moves else None, "moves": moves, "step": hint and hint.step}
        text = f"{reason}\n  {hint.move}" if hint else reason
        return Report({**data, "reason": reason, "solution": solution}, text)


def _view(history: History[Game], position: int, seat: int | None) -> SeatView:
    return history.states[position].seen(cast(Move | Trial | None, history.event_before(position)))


def _flaws_in(history: History[Game]) -> Flaw:
    """A wrong ship is forgiven if the very next move takes it back."""
    before = history.states[history.position - 1].wrong_ships if history.position else 0
    return Flaw.SLIPPED if before & history.state.wrong_ships else Flaw.NONE


def _sign(game: Marked, cell: Cell) -> str:
    bit = game.chart.grid.bit(cell)
    sign = "O" if bit & game.ships else "~" if bit & game.water else "."
    return f"?{sign}" if bit & game.tentative else sign


def ships_marked(game: Marked) -> str:
    return _("Ships: {marked} of {ships}", marked=game.ships.bit_count(), ships=game.chart.ships)


def trouble(game: Marked) -> str:
    """What is visibly wrong with the marks, in words."""
    marked, ships = game.ships.bit_count(), game.chart.ships
    if marked > ships:
        return _(
            "Too many ships: {marked} are marked, and the chart holds {ships}.",
            marked=marked,
            ships=ships,
        )
    if unmet := game.unmet():
        return _unsolved(unmet[0])
    match next((c for c in game.chart.clues if game.standing(c) is Standing.BROKEN), None):
        case Buoy(cell=cell):
            return _("The marks break the ping at {cell}.", cell=cell)
        case Line(upright=True, index=index):
            return _("The marks break the count of column {index}.", index=index)
        case Line(index=index):
            return _("The marks break the count of row {index}.", index=index)
    return ""


def trial_news(game: Marked) -> str:
    """Says that only `keep` is left to do, when that is so."""
    fits = game.supposing and game.ships.bit_count() == game.chart.ships and not game.unmet()
    return _("The supposed marks fit every clue. Keep them.") if fits else ""


def _unsolved(unmet: Clue) -> str:
    if isinstance(unmet, Buoy):
        return _(
            "Not solved: every ship is placed, but the ping at {cell} is not met.", cell=unmet.cell
        )
    if unmet.upright:
        return _(
            "Not solved: every ship is placed, but the count of column {index} is not met.",
            index=unmet.index,
        )
    return _(
        "Not solved: every ship is placed, but the count of row {index} is not met.",
        index=unmet.index,
    )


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
)

CHARTS = Rules(
    WithRanks(_Dealer(), lambda rank, seed, player: dealer.deal_ranked(rank, seed)),
    _Codec(),
    _Narrator(),
    _view,
    figures=lambda history: Figures(history.state.real.ships.bit_count(), history.position),
    flaws_in=_flaws_in,
    ladder=Ladder(_CHAPTERS, lambda number, player: ladder.puzzle(number), _blurb),
)
