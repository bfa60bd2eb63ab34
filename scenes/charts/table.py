"""The table of Charts: the sea, its counts and its tools."""

from collections.abc import Sequence
from functools import partial

from game.battleship import Cell
from game.battleship.charts import Echo, Line, Mark, Move, Trial
from game.battleship.charts.clues import Ping
from game.battleship.charts.marks import SeatView, Standing
from game.battleship.charts.pointing import Pointing
from game.battleship.charts.remarks import trial_news, trouble
from game.battleship.messages import LEVEL_NAMES
from game.ideas import Slide
from game.language import _, plural
from scenes.charts.board import ChartBoard
from scenes.charts.counts import GAP, Count
from scenes.charts.pointer import Pointer
from scenes.play.playback import Playback
from scenes.play.table import Bounds, Frame, Layout, Table
from sprites.battleship import rule_art
from sprites.battleship.board import BAR_ROOM, Fit
from sprites.battleship.ships import design_at, ship_art
from sprites.harbour import effects
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space, Type
from sprites.widgets.controls import Button, Choice, place_row
from sprites.widgets.figures import Figure
from sprites.widgets.inputs import Key
from sprites.widgets.widget import Widget

_SIDE_WIDTH = 330
_SHIPS_A_ROW = 6
_FLEET_ROW = 40


class ChartTable(Table[SeatView]):
    def __init__(self, playback: Playback[SeatView]) -> None:
        super().__init__(playback)
        view = self.view
        self.board = ChartBoard(view, playback.move)
        playback.give_focus(self.board)
        self.counts = {
            clue: Count(clue, self._fill) for clue in view.chart.clues if isinstance(clue, Line)
        }
        self._fleet = self._help = self._card = Area()
        self.pointing: Pointing | None = None
        self._tool = Choice(
            {False: _("Ship"), True: _("Water")}, False, partial(setattr, self.board, "painting")
        )
        self._tool.name, self._tool.focus_on_click = _("Tool"), False
        self._suppose = Button(_("Suppose"), "s", partial(playback.move, Trial.SUPPOSE))
        self._keep = Button(_("Keep"), "k", partial(playback.move, Trial.KEEP))
        self._drop = Button(_("Drop"), "x", partial(playback.move, Trial.DROP))

    def novelties(self) -> dict[str, str]:
        counts = _("A number beside a row or under a column counts the ships in it.")
        return {"counts": counts} if self.counts else {}

    # Playing

    def show(self, event: object) -> None:
        playback, view, self.pointing = self.playback, self.view, None
        self.board.show(view)
        unmet = view.unmet()
        for line, count in self.counts.items():
            count.standing = Standing.BROKEN if line in unmet else view.standing(line)
        news = _("The chart is solved.") if view.status.over else trial_news(view)
        self._news = Slide(news, news) if news else trouble(view)
        self._keep.primary = bool(trial_news(view))
        self._explain(self.board.buoy_in_focus())
        if isinstance(event, Move) and event.mark is Mark.SHIP:
            first = view.ships.bit_count() == 1 and not view.supposing
            if first and playback.stars_at_stake and not playback.message.text:
                playback.message.say(_("Only your very next move can take a ship back for free."))
            playback.app.sounds.play("mark")
            playback.motion.start("splash", 0.35, partial(self._draw_splash, event.cells[0]))
        elif event:
            playback.app.sounds.play("note")

    def point_at(self, pointing: Pointing | None) -> None:
        if pointing and pointing != self.pointing and (cell := _heart_of(pointing, self.view)):
            self.board.reveal(cell)
        self.pointing = pointing

    def point_out(self, answer: Sequence[str], mistake: str) -> str:
        """Show the ships that were still to be found, and any that was wrong."""
        grid = self.view.chart.grid

        def cells_of(*moves: str) -> int:
            return sum(
                grid.bit(cell) for move in moves for cell in Move.parse(move, grid.size).cells
            )

        wrong = cells_of(mistake) if mistake else 0
        self.pointing = Pointing(marks=((Mark.SHIP, cells_of(*answer)), (Mark.CLEAR, wrong)))
        return _("The ships were on the lit cells.")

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

    def _explain(self, buoy: Ping | None) -> None:
        self._explained = buoy
        trial = _("Supposing: these marks cost nothing until you keep them.") * self.view.supposing
        news, spoken, _pointing = self._news
        text = news or (_reading_of(buoy) if buoy else trial)
        self.playback.message.say(text, routine=not (news or trial), spoken=spoken)

    # Drawing

    def refresh(self, focus: Widget | None) -> None:
        if (buoy := self.board.buoy_in_focus()) != self._explained and not self.pointing:
            self._explain(buoy)

    def frame(self) -> Frame:
        view = self.view
        return Frame(
            _(LEVEL_NAMES[view.level]) if view.level else "",
            [Figure(_("Ships"), f"{view.ships.bit_count()} / {view.chart.ships}")],
            shows_clock=True,
            tip=_tip_for(view),
        )

    def wanted_height(self, canvas: Canvas, width: float) -> float:
        tall = width + Space.GAP + _FLEET_ROW + Space.CONTROL + Space.HAIR
        return Space.CONTROL if canvas.low else tall

    def layout(self, canvas: Canvas, bounds: Bounds) -> Layout:
        self._fleet = self._help = self._card = Area()
        sea = (self._on_a_phone if canvas.compact else self._on_a_desktop)(canvas, bounds)
        controls = [] if bounds.docked else [self._tool, *self._trial_buttons]
        fit = Fit.WHOLE if bounds.docked else Fit.PAN
        return Layout(self.place_sea(canvas, sea, fit), controls, self._card)

    def _on_a_desktop(self, canvas: Canvas, bounds: Bounds) -> Area:
        """Places all else, and gives what is left for the sea."""
        area = bounds.area
        cut = Cutter(area.middle(min(area.w, area.h + _SIDE_WIDTH + 2 * Space.WIDE), area.h))
        side = Cutter(cut.right(_SIDE_WIDTH, Space.WIDE).inset(0, Space.SNUG))
        self._fleet = side.top(60 * min(2, -(-self.view.chart.ships // _SHIPS_A_ROW)), Space.GAP)
        if not bounds.docked:
            self._tool.area = side.top(Space.CONTROL, Space.TIGHT)
            place_row(canvas, self._trial_buttons, side.top(Space.CONTROL, Space.SNUG))
            self._help = side.top(4 * Space.LINE, Space.SNUG)
            self._card = side.rest.top(min(side.rest.h, 190))
        return cut.rest

    def _on_a_phone(self, canvas: Canvas, bounds: Bounds) -> Area:
        area, cut = bounds.area, Cutter(bounds.side if canvas.low else bounds.area)
        if not bounds.docked:
            row = cut.bottom(Space.CONTROL, Space.HAIR)
            self._tool.area, rest = row.columns([0.48, 0.52], Space.HAIR)
            place_row(canvas, self._trial_buttons, rest)
        if canvas.low:
            return area.inset(-Space.HAIR - 2)
        sea = cut.top(min(cut.rest.h, area.w + Space.GAP))
        if cut.rest.h >= Space.CELL:
            self._fleet = cut.rest.middle(area.w, min(48, cut.rest.h - Space.HAIR))
        return sea.inset(-Space.TIGHT + 1, 0)

    @property
    def _trial_buttons(self) -> list[Button]:
        return [self._keep, self._drop] if self.view.supposing else [self._suppose]

    def place_sea(self, canvas: Canvas, area: Area, fit: Fit = Fit.PAN) -> list[Widget]:
        """A count is as large as a cell, up to the size of a control."""
        board, cut = self.board, Cutter(area)
        cell = (min(area[2:]) - 3 * GAP) // (board.size + 1)
        depth = min(Space.CONTROL, cell if fit is Fit.WHOLE else max(Space.CELL, cell))
        cut.right(depth * any(not line.upright for line in self.counts))
        cut.bottom(depth * any(line.upright for line in self.counts))
        board.place(cut.rest, canvas, fit)
        sea = board.cells_area.inset(-GAP)
        board.area = sea._replace(
            w=sea.w + BAR_ROOM * board.down.needed, h=sea.h + BAR_ROOM * board.across.needed
        )
        for count in self.counts.values():
            count.place(board, depth)
        return [board, *(count for count in self.counts.values() if count.in_view)]

    def draw(self, canvas: Canvas) -> None:
        if self._fleet.w:
            self._draw_fleet(canvas)
        if self._help.w and not self.playback.over:
            lines = [
                _("Drag or right click: water"),
                _("Press a ping: water inside its ring"),
                *[_("Press a met count: water along its line")] * bool(self.counts),
                *[_("Press a buoy: water round its ship")] * self.view.chart.apart,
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
            design, opacity = (design_at(marked[index]), 1.0) if index < len(marked) else (0, 0.35)
            too_many = index >= ships
            art = ship_art(theme, design, theme.bad if too_many else theme.ship, -20 * too_many)
            if view.chart.apart:
                art, place = rule_art.berthed(theme, art), place.inset(2)
            canvas.vector(art, place, opacity=opacity)
        if self.pointing and self.pointing.fleet:
            canvas.box(row.inset(-2), theme.accent, 12, 3.5)

    def draw_over(self, canvas: Canvas) -> None:
        view, pointer = self.view, Pointer(canvas, self.view, self.board, self.counts)
        if view.status.over:
            return
        if self.pointing:
            pointer.point(self.pointing)
        elif ping := self.board.buoy_in_focus():
            pointer.read(ping)
        if view.supposing:
            canvas.box(self.board.cells_area.inset(-3), canvas.theme.accent, 5, 2)
        self.board.draw_cursor(canvas)

    def _draw_splash(self, cell: Cell, canvas: Canvas, progress: float) -> None:
        effects.splash(canvas, self.board.cell_area(cell), progress)


def _heart_of(pointing: Pointing, view: SeatView) -> Cell | None:
    """The cell to pan to, on a chart that is too large to be seen whole."""
    marked = sum(cells for _mark, cells in pointing.marks)
    cells = pointing.ghosts[-1:] or view.chart.grid.cells_in(marked or pointing.lit)
    return cells[len(cells) // 2] if cells else None


def _reading_of(ping: Ping) -> str:
    nearest = plural(
        "The nearest ship is {n} step from this ping.",
        "The nearest ship is {n} steps from this ping.",
        ping.distance,
    )
    if not isinstance(ping, Echo):
        return nearest
    echo = plural(
        "Its ring holds exactly {n} ship.", "Its ring holds exactly {n} ships.", ping.ships
    )
    return _("{first} {second}", first=nearest, second=echo)


def _tip_for(view: SeatView) -> str:
    if not view.water:
        return _(
            "Find the hidden ships. A ping's number is the steps to the nearest one. "
            "To begin, press a ping."
        )
    return _(
        "A ship lies on each ping's ring. When only one cell of a ring is left, press it: "
        "that is a ship."
    )
