"""The table of Charts: the sea, its counts at the edges, and room for a hint's reason."""

from functools import partial

from game.battleship import Cell
from game.battleship.charts import Buoy, Game, Line, Mark, Move
from game.battleship.charts.hints import Hint
from game.battleship.charts.marks import SeatView, Standing
from game.battleship.charts.spec import trouble
from game.battleship.messages import LEVEL_NAMES
from game.history import History
from game.language import _, plural
from game.messages import duration
from scenes.charts.analysis import MarkAnalysis
from scenes.charts.board import ChartBoard
from scenes.framework.page import Figure
from scenes.play.analysis import Analysis
from scenes.play.coach import draw_card
from scenes.play.playback import Playback
from scenes.play.table import Table
from sprites.battleship.cells import draw_count
from sprites.battleship.ships import design_at, ship_art
from sprites.harbour import effects
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space, Type
from sprites.widgets.inputs import Key
from sprites.widgets.widget import Widget

_SIDE_WIDTH = 330
_COUNT = 38
_SHIPS_A_ROW = 5


class ChartTable(Table[SeatView]):
    def __init__(self, playback: Playback[SeatView]) -> None:
        super().__init__(playback)
        game = playback.view
        self.focus = self.board = ChartBoard(game, playback.move)
        self.widgets = [self.board]
        self.subtitle = _(LEVEL_NAMES[game.level]) if game.level else ""
        self.advice: Hint | None = None
        self._timed = playback.activity.counts
        if self._timed:
            self._tick()

    def show(self, event: object) -> None:
        playback, game, self.advice = self.playback, self.view, None
        self.board.show(game)
        self._news = _("The chart is solved.") if game.status.over else trouble(game)
        self.tip = _tip_for(game)
        self.final_figures = [
            Figure(_("Moves"), str(playback.shown)),
            Figure(_("Time"), duration(playback.seconds)),
        ]
        self._explain(self.board.buoy_in_focus())
        if isinstance(event, Move):
            playback.app.sounds.play("mark" if event.mark is Mark.SHIP else "note")
            if event.mark is Mark.SHIP:
                playback.motion.start("splash", 0.35, partial(self._draw_splash, event.cells[0]))

    def hint(self) -> None:
        """The first press explains a step, and the second takes it."""
        if self.advice:
            self.playback.move(self.advice.move)
        else:
            self.playback.advise(self._show_hint)

    def analyses(self, history: History[Game]) -> list[Analysis]:
        return [MarkAnalysis(history)]

    def _show_hint(self, hint: Hint | None) -> None:
        self.advice = hint
        self.playback.message.say(_("Press Hint again to make these marks."))

    def on_key(self, key: Key) -> bool:
        return key.name in ("w", "delete") and self.board.on_key(key)

    def _tick(self) -> None:
        if not self.playback.view_at().status.over:
            self.playback.scheduler.after(1.01 - (self.playback.seconds + 0.5) % 1, self._tick)

    def refresh(self, focus: Widget | None) -> None:
        game, buoy = self.view, self.board.buoy_in_focus()
        self.figures = [Figure(_("Ships"), f"{game.ships.bit_count()} / {game.chart.ships}")]
        if self._timed:
            self.figures.append(Figure(_("Time"), duration(self.playback.seconds)))
        self.coaching = self.coaching and not self.advice
        if buoy != self._explained and not self.advice:
            self._explain(buoy)

    def _explain(self, buoy: Buoy | None) -> None:
        self._explained = buoy
        self.playback.message.say(self._news or (_reading_of(buoy) if buoy else ""))

    def layout(self, canvas: Canvas, area: Area) -> None:
        cut = Cutter(area.middle(min(area.w, area.h + _SIDE_WIDTH + 2 * Space.WIDE), area.h))
        side, chart = (
            Cutter(cut.right(_SIDE_WIDTH, Space.WIDE).inset(0, Space.SNUG)),
            self.view.chart,
        )
        cut.right(_COUNT + Space.TIGHT)
        if any(count is not None for count in chart.columns):
            cut.bottom(_COUNT + Space.TIGHT)
        self.board.place(cut.rest, canvas)
        self._fleet = side.top(60 * min(2, -(-chart.ships // _SHIPS_A_ROW)), Space.GAP)
        self._help = side.top(5 * Space.LINE, Space.GAP)
        self.tip_area = side.rest.top(min(side.rest.h, 180))

    def draw(self, canvas: Canvas) -> None:
        theme, game = canvas.theme, self.view
        columns = max(_SHIPS_A_ROW, -(-game.chart.ships // 2))
        places = self._fleet.grid(columns, -(-game.chart.ships // columns))
        marked = game.chart.grid.cells_in(game.ships)
        for index, place in enumerate(places[: game.chart.ships]):
            design, opacity = (design_at(marked[index]), 1.0) if index < len(marked) else (0, 0.25)
            canvas.vector(ship_art(theme, design, theme.ship), place, opacity=opacity)
        for line in (clue for clue in game.chart.clues if isinstance(clue, Line)):
            standing = game.standing(line)
            draw_count(
                canvas,
                self._count_area(line),
                line.ships,
                met=standing is Standing.MET,
                broken=standing is Standing.BROKEN,
            )
        if self.advice:
            draw_card(canvas, self.tip_area)
            canvas.paragraph(
                self.advice.reason,
                self.tip_area.inset(Space.GAP, Space.SNUG),
                Type.LEAD,
                middle=True,
            )
        if not self.reviewing:
            lines = (
                _("Click, or Enter: a ship"),
                _("Right-click, drag, or W: water"),
                _("Click a ping: water inside its ring"),
            )
            canvas.paragraph("\n".join(lines), self._help, color=theme.quiet, middle=True)

    def draw_over(self, canvas: Canvas) -> None:
        theme, game, chart = canvas.theme, self.view, self.view.chart
        lit = self.advice.clues if self.advice else filter(None, [self.board.buoy_in_focus()])
        marks = self.advice.cells if self.advice else ()
        for clue in lit:
            if isinstance(clue, Line):
                canvas.box(self._count_area(clue).inset(-4), theme.ping, 12, 3)
            elif self.advice:
                canvas.box(
                    self.board.cell_area(clue.cell).inset(2), theme.ping, self.board.pitch, 3
                )
            cells = chart.grid.cells_in(chart.cells_of(clue) & ~(game.water | chart.buoys))
            self.board.light(canvas, (cell for cell in cells if cell not in marks), theme.ping)
        self.board.light(canvas, marks, theme.accent)
        for cell in marks:  # so that colour is not all that sets them apart
            canvas.box(self.board.cell_area(cell).inset(self.board.pitch * 0.42), theme.accent, 99)
        if not game.status.over:
            self.board.draw_cursor(canvas)

    def _count_area(self, line: Line) -> Area:
        last, reach = self.board.size - 1, (self.board.pitch + _COUNT) / 2 + Space.SNUG
        cell = self.board.cell_area(
            Cell(line.index, last) if line.upright else Cell(last, line.index)
        )
        side = min(_COUNT, self.board.pitch - 2)
        return cell.middle(side, side).move(*((0, reach) if line.upright else (reach, 0)))

    def _draw_splash(self, cell: Cell, canvas: Canvas, progress: float) -> None:
        effects.splash(canvas, self.board.cell_area(cell), progress)


def _reading_of(buoy: Buoy) -> str:
    return plural(
        "The nearest ship is {n} step from {cell}.",
        "The nearest ship is {n} steps from {cell}.",
        buoy.distance,
        cell=buoy.cell,
    )


def _tip_for(game: SeatView) -> str:
    if not game.water:
        return _(
            "A ping counts the steps to the nearest ship. Click one to mark the water inside its "
            "ring."
        )
    return _(
        "Point at a ping to light its ring. When only one cell of a ring is left, click it: that "
        "is a ship."
    )
