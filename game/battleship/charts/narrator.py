"""A chart in words: for the terminal, and for `replay` and `hint`."""

from game.battleship.charts import remarks
from game.battleship.charts.clues import Clue, Echo, Line, Ping
from game.battleship.charts.coach import hint_for
from game.battleship.charts.game import Game
from game.battleship.charts.hints import advise
from game.battleship.charts.marks import Marked, SeatView
from game.battleship.grid import Cell
from game.history import History
from game.ideas import Stage
from game.language import _
from game.ranks import RULE_NAMES
from game.spec import Narrator, Report
from game.work import Work


class ChartNarrator(Narrator[Game, SeatView]):
    def picture(self, view: SeatView) -> str:
        chart = view.chart
        pings = {ping.cell: _ping_sign(ping) for ping in chart.pings}
        width = max(3, *(len(sign) + 1 for sign in ("", *pings.values())))

        def line(head: object, cells: list[str], tail: int | None = None) -> str:
            text = f"{head:>2} " + "".join(cell.rjust(width) for cell in cells)
            return text if tail is None else f"{text}  | {tail}"

        title = " · ".join([remarks.ships_marked(view), *(_(RULE_NAMES[r]) for r in chart.rules)])
        lines = [title, line("", list(map(str, range(chart.size))))]
        for y in range(chart.size):
            row = (Cell(x, y) for x in range(chart.size))
            cells = [pings.get(cell) or _sign(view, cell) for cell in row]
            lines.append(line(y, cells, chart.rows[y]))
        if any(count is not None for count in chart.columns):
            lines.append(line("", ["" if count is None else "-" for count in chart.columns]))
            lines.append(line("", ["" if count is None else str(count) for count in chart.columns]))
        news = remarks.trouble(view).spoken or remarks.trial_news(view)
        return "\n".join(filter(None, [*map(str.rstrip, lines), news]))

    def prompt(self, view: SeatView) -> str:
        if view.supposing:
            return _("Suppose (ship x,y / water x,y / clear x,y / keep / drop):")
        return _("Mark (ship x,y / water x,y / clear x,y / suppose):")

    def rules(self, view: SeatView) -> str:
        return "\n".join([
            _("Mark every hidden ship. Exactly one fleet fits the clues, and no guess is needed."),
            _("A number in the sea is a ping: the steps, across plus down, to the nearest ship."),
            _("A number beside a row or under a column counts the ships in it."),
            *[_("Land is shown as #.")] * bool(view.chart.islands),
            *[_("A ping 3:2 is 3 steps from exactly 2 ships.")] * view.chart.has_echoes,
            f"  ship x,y     {_('mark a ship (O); x,y alone does the same')}",
            f"  water x,y    {_('note water (~); several cells may follow')}",
            f"  clear x,y    {_('take a mark away')}",
            f"  suppose      {_('begin a trial: its marks show with a ?, and cost no try')}",
            f"  keep, drop   {_('end the trial: make its marks real, or remove them all')}",
        ])  # fmt: skip

    def ending(self, view: SeatView) -> str:
        return _("The chart is solved.")

    def summary(self, history: History[Game]) -> dict[str, object]:
        game = history.state
        trial = {"supposed": game.supposed} if game.supposing else {}
        return {"status": game.status, "marks": game.marks, **trial}

    def twists(self, view: SeatView) -> dict[str, str]:
        return remarks.twists(view.chart)

    def hint(self, history: History[Game]) -> Work[Report]:
        game = history.state
        advice = yield from advise(game)
        hint = hint_for(game, advice)
        stages = [hint.told(stage) for stage in Stage]
        reason = " ".join(stages[:2]) if hint.idea else stages[1]
        moves = list(map(str, advice.single_moves)) if advice else []
        data: dict[str, object] = {
            "move": moves[0] if moves else None,
            "moves": moves,
            "step": advice and advice.kind,
            "reason": reason,
            "solution": [str(cell) for cell in game.chart.grid.cells_in(game.fleet)],
            "idea": hint.idea and hint.idea.name,
            "stages": stages,
            "clues": [_name(need.clue) for need in advice.step.needs] if advice else [],
        }
        return Report(data, f"{reason}\n  {advice.move}" if advice else reason)


def _name(clue: Clue | None) -> str:
    """For scripts, so it is never translated."""
    if isinstance(clue, Line):
        return f"{'column' if clue.upright else 'row'} {clue.index}"
    return f"ping {clue.cell}" if clue else "fleet"


def _ping_sign(ping: Ping) -> str:
    return f"{ping.distance}:{ping.ships}" if isinstance(ping, Echo) else str(ping.distance)


def _sign(game: Marked, cell: Cell) -> str:
    bit = game.chart.grid.bit(cell)
    masks = {"#": game.chart.land, "O": game.ships, "~": game.water}
    sign = next((sign for sign, mask in masks.items() if bit & mask), ".")
    return f"?{sign}" if bit & game.tentative else sign
