"""The table of Charts: the sea, its counts, its tools, and room for the reason of a hint."""

from collections.abc import Sequence
from functools import partial

from game.battleship import Cell
from game.battleship.charts import Buoy, Game, Line, Mark, Move, Trial
from game.battleship.charts.hints import Hint
from game.battleship.charts.marks import SeatView, Standing
from game.battleship.charts.reasoning import Kind
from game.battleship.charts.spec import trial_news, trouble
from game.battleship.messages import LEVEL_NAMES
from game.history import History
from game.language import _, plural
from scenes.charts.analysis import MarkAnalysis
from scenes.charts.board import ChartBoard
from scenes.charts.counts import Count
from scenes.framework.page import Figure
from scenes.play.analysis import Analysis
from scenes.play.coach import draw_card
from scenes.play.playback import Playback
from scenes.play.table import Table
from sprites.battleship.cells import draw_advice
from sprites.battleship.ships import design_at, ship_art
from sprites.harbour import effects
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space, Type
from sprites.widgets.controls import Button, Choice, place_row
from sprites.widgets.inputs import Key
from sprites.widgets.widget import Widget

_SIDE_WIDTH = 330
_COUNT, _SMALL_COUNT = 40, 24
_SHIPS_A_ROW = 6


class ChartTable(Table[SeatView]):
    def __init__(self, playback: Playback[SeatView]) -> None:
        super().__init__(playback)
        view = self.view
        self.focus = self.board = ChartBoard(view, playback.move)
        self.counts = {
            clue: Count(clue, self._fill) for clue in view.chart.clues if isinstance(clue, Line)
        }
        self.subtitle, self.timed = _(LEVEL_NAMES[view.level]) if view.level else "", True
        self.side_height = Space.CONTROL
        self.advice: Hint | None = None
        self._wrong: tuple[Cell, ...] = ()
        self._tool = Choice(
            {False: _("Ship"), True: _("Water")}, False, partial(setattr, self.board, "painting")
        )
        self._tool.name, self._tool.focus_on_click = _("Tool"), False
        self._suppose = Button(_("Suppose"), "s", partial(playback.move, Trial.SUPPOSE))
        self._keep = Button(_("Keep"), "k", partial(playback.move, Trial.KEEP))
        self._drop = Button(_("Drop"), "x", partial(playback.move, Trial.DROP))

    # Playing

    def show(self, event: object) -> None:
        playback, view, self.advice = self.playback, self.view, None
        self.board.show(view)
        unmet = view.unmet()
        for line, count in self.counts.items():
            count.standing = Standing.BROKEN if line in unmet else view.standing(line)
        self._news = (
            _("The chart is solved.") if view.status.over else trouble(view) or trial_news(view)
        )
        self._keep.primary = bool(trial_news(view))
        self.tip = _tip_for(view)
        self.figures = [Figure(_("Ships"), f"{view.ships.bit_count()} / {view.chart.ships}")]
        self._explain(self.board.buoy_in_focus())
        if isinstance(event, Move) and event.mark is Mark.SHIP:
            if self.stars_at_stake and not playback.message.text:
                playback.message.say(
                    _("A wrong ship costs the third star, unless your next move takes it back.")
                )
            playback.app.sounds.play("mark")
            playback.motion.start("splash", 0.35, partial(self._draw_splash, event.cells[0]))
        elif event:
            playback.app.sounds.play("note")

    def hint(self) -> None:
        """The first press explains a step, and the second takes it."""
        if self.advice:
            self.playback.move(self.advice.move)
        else:
            self.playback.advise(self._show_hint)

    def point_out(self, answer: Sequence[str], mistake: str) -> str:
        """Show the ships that were still to be found, and any that was wrong."""
        size = self.view.chart.size
        ships = tuple(cell for move in answer for cell in Move.parse(move, size).cells)
        self.advice = Hint(Kind.SINGLE, Move(Mark.SHIP, ships), (), "")
        self._wrong = Move.parse(mistake, size).cells if mistake else ()
        return _("The ships were at {cells}.", cells="; ".join(map(str, ships)))

    def analyses(self, history: History[Game]) -> list[Analysis]:
        return [MarkAnalysis(history)]

    def on_key(self, key: Key) -> bool:
        if key.name == "f" and (cell := self.board.cursor):
            lines = [
                line for line in self.counts if line.index == (cell.x if line.upright else cell.y)
            ]
            self._fill(*lines)
        return key.name == "f" or (key.name in ("w", "delete") and self.board.on_key(key))

    def _fill(self, *lines: Line) -> None:
        met = [line for line in lines if self.view.standing(line) is Standing.MET]
        if not met:
            self.playback.message.refuse(_("a line is filled with water once its count is met"))
        self.board.fill(met)

    def _show_hint(self, hint: Hint | None) -> None:
        self.advice = hint
        again = _("Press Hint again to take this step.")
        self.playback.message.say(again if self.tip_area.w or not hint else hint.reason)

    def _explain(self, buoy: Buoy | None) -> None:
        self._explained = buoy
        trial = _("Supposing: these marks cost nothing until you keep them.") * self.view.supposing
        text = self._news or (_reading_of(buoy) if buoy else trial)
        self.playback.message.say(text, routine=not (self._news or trial))

    # Drawing

    def refresh(self, focus: Widget | None) -> None:
        self.coaching = self.coaching and not self.advice
        if (buoy := self.board.buoy_in_focus()) != self._explained and not self.advice:
            self._explain(buoy)
        self._fleet = self._help = Area()

    def layout(self, canvas: Canvas, area: Area) -> None:
        cut = Cutter(area.middle(min(area.w, area.h + _SIDE_WIDTH + 2 * Space.WIDE), area.h))
        side = Cutter(cut.right(_SIDE_WIDTH, Space.WIDE).inset(0, Space.SNUG))
        self._place_sea(canvas, cut.rest, _COUNT)
        self._fleet = side.top(60 * min(2, -(-self.view.chart.ships // _SHIPS_A_ROW)), Space.GAP)
        if not self.docked:
            self._tool.area = side.top(Space.CONTROL, Space.TIGHT)
            place_row(canvas, self._trial_buttons, side.top(Space.CONTROL, Space.SNUG))
            self._help = side.top(4 * Space.LINE, Space.SNUG)
            self.tip_area = side.rest.top(min(side.rest.h, 190))
        self.controls = [self._tool, *self._trial_buttons]

    def tall_height(self, canvas: Canvas, width: float) -> float:
        return width + Space.CONTROL + Space.GAP + Space.HAIR

    def layout_tall(self, canvas: Canvas, area: Area) -> None:
        cut = Cutter(area)
        if not self.docked:
            self._place_tools(canvas, cut.bottom(Space.CONTROL, Space.HAIR))
        sea = cut.bottom(min(cut.rest.h, area.w + Space.GAP))
        self._place_sea(canvas, sea.inset(-Space.TIGHT + 1, 0), _SMALL_COUNT)
        if cut.rest.h >= 36:
            self._fleet = cut.rest.middle(area.w, min(48, cut.rest.h))

    def layout_low(self, canvas: Canvas, board: Area, side: Area) -> None:
        self._place_sea(
            canvas, board.inset(-Space.HAIR - 2), _SMALL_COUNT if canvas.compact else _COUNT
        )
        if not self.docked:
            self._place_tools(canvas, side.bottom(Space.CONTROL))

    @property
    def _trial_buttons(self) -> list[Button]:
        return [self._keep, self._drop] if self.view.supposing else [self._suppose]

    def _place_tools(self, canvas: Canvas, row: Area) -> None:
        self._tool.area, rest = row.columns([0.48, 0.52], Space.HAIR)
        place_row(canvas, self._trial_buttons, rest)
        self.controls = [self._tool, *self._trial_buttons]

    def _place_sea(self, canvas: Canvas, area: Area, depth: float) -> None:
        cut, reach = Cutter(area), depth + (2 if canvas.compact else Space.TIGHT)
        cut.right(reach * any(not line.upright for line in self.counts))
        cut.bottom(reach * any(line.upright for line in self.counts))
        self.board.miniature = self.docked
        self.board.place(cut.rest, canvas)
        self.widgets = [
            self.board,
            *(count for count in self.counts.values() if count.place(self.board, depth)),
        ]
        self.board.area = self.board.cells_area.inset(-2 - 13 * self.board.pans)

    def draw(self, canvas: Canvas) -> None:
        if self._fleet.w:
            self._draw_fleet(canvas)
        if self.advice and self.tip_area.w:
            draw_card(canvas, self.tip_area)
            with canvas.told_as("status", self.advice.reason, self.tip_area):
                canvas.paragraph(
                    self.advice.reason,
                    self.tip_area.inset(Space.GAP, Space.SNUG),
                    Type.LEAD,
                    middle=True,
                )
        if self._help.w and self.playing:
            lines = [
                _("Drag or right click: water"),
                _("Press a ping: water inside its ring"),
                *[_("Press a met count: water along its line")] * bool(self.counts),
            ]
            canvas.paragraph(
                "\n".join(lines), self._help, Type.CAPTION, canvas.theme.quiet, middle=True
            )

    def _draw_fleet(self, canvas: Canvas) -> None:
        theme, view, ships = canvas.theme, self.view, self.view.chart.ships
        marked = view.chart.grid.cells_in(view.ships)
        shown = min(max(ships, len(marked)), ships + 2)
        columns = shown if canvas.compact else max(_SHIPS_A_ROW, -(-shown // 2))
        row = self._fleet.middle(min(self._fleet.w, 66 * columns), self._fleet.h)
        for index, place in enumerate(row.grid(columns, -(-shown // columns))[:shown]):
            design, opacity = (design_at(marked[index]), 1.0) if index < len(marked) else (0, 0.25)
            too_many = index >= ships
            art = ship_art(theme, design, theme.bad if too_many else theme.ship, -20 * too_many)
            canvas.vector(art, place, opacity=opacity)

    def draw_over(self, canvas: Canvas) -> None:
        theme, view, chart = canvas.theme, self.view, self.view.chart
        if view.status.over:
            return
        lit = self.advice.clues if self.advice else filter(None, [self.board.buoy_in_focus()])
        marks = self.advice.cells if self.advice else ()
        for clue in lit:
            if isinstance(clue, Line):
                canvas.box(self.counts[clue].area.inset(-2), theme.ping, 12, 3)
            elif self.advice:
                canvas.box(
                    self.board.cell_area(clue.cell).inset(2), theme.ping, self.board.pitch, 3
                )
            cells = chart.grid.cells_in(chart.cells_of(clue) & ~(view.water | chart.buoys))
            self.board.light(canvas, (cell for cell in cells if cell not in marks), theme.ping)
        if self.advice and isinstance(self.advice.move, Move):
            for cell in filter(self.board.shows, marks):
                draw_advice(canvas, self.board.cell_area(cell), self.advice.move.mark)
        for cell in self._wrong:
            draw_advice(canvas, self.board.cell_area(cell), Mark.CLEAR)
        if self.advice and self.advice.move is Trial.DROP:
            self.board.light(canvas, chart.grid.cells_in(view.tentative), theme.bad)
        if view.supposing:
            canvas.box(self.board.cells_area.inset(-3), theme.accent, 5, 2)
        self.board.draw_cursor(canvas)

    def _draw_splash(self, cell: Cell, canvas: Canvas, progress: float) -> None:
        effects.splash(canvas, self.board.cell_area(cell), progress)


def _reading_of(buoy: Buoy) -> str:
    return plural(
        "The nearest ship is {n} step from this ping.",
        "The nearest ship is {n} steps from this ping.",
        buoy.distance,
    )


def _tip_for(view: SeatView) -> str:
    if not view.water:
        return _("Find the hidden ships. To begin, press a ping: inside its ring is only water.")
    return _(
        "A ship lies on each ping's ring. When only one cell of a ring is left, press it: "
        "that is a ship."
    )
