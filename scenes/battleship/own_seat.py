"""A battle as one seat sees it, whoever fills the other. Its own sea is the small one."""

from functools import partial

from game.battleship import Cell, Seat, Shot, messages
from game.battleship.seat_view import SeatView
from game.language import _
from scenes.battleship import sidebar
from scenes.battleship.battle import LARGEST_HOME, USUAL_HOME, BattleTable, fit_for
from scenes.battleship.lessons import tip_for
from scenes.play.playback import BEAT_SECONDS, Playback
from scenes.play.table import Bounds, Frame, Layout
from sprites.battleship.board import Fit
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space
from sprites.widgets.controls import Button, place_row
from sprites.widgets.figures import Figure
from sprites.widgets.widget import Widget

_SIDE_WIDTH, _WIDEST_SIDE = 410, 470
_FLEET_HEIGHT = 46
_LEGEND_WIDTH = 136
_LARGEST_WITHOUT_AXES = 12


class OwnSeatTable(BattleTable):
    def __init__(self, playback: Playback[SeatView], seat: Seat) -> None:
        super().__init__(playback, seat)
        self._sink = Button(_("Fire until sunk"), "f", self._fire_until_sunk)
        self._rearrange = Button(
            _("Rearrange the fleet"), "a", playback.rearrange, short=_("Rearrange")
        )
        self._extras: list[Button] = []
        self._log = Area()

    @property
    def news(self) -> tuple[Shot, ...]:
        """This seat's last shot, and the reply if it has come."""
        return self.view.latest[-2 if self.view.to_move is self.shooter else -1 :]

    def pick_own(self, cell: Cell) -> None:
        sea = self.view.seas[self.shooter]
        if not (ship := sea.fleet.at(cell)):
            super().pick_own(cell)
            return
        left = ship.hull - sea.under_fire.hits_at(cell)
        fields = {"ship": ship.name, "cell": cell, "left": left, "hull": ship.hull}
        if self.view.setup.settings.multiple_hits:
            self.playback.message.say(_("{ship}, at {cell}: hull {left} of {hull}.", **fields))
        else:
            self.playback.message.say(_("{ship}, at {cell}.", **fields))

    def refresh(self, focus: Widget | None) -> None:
        damaged = self.view.view_of(self.shooter).damaged
        self._sink.refusal = None if damaged else _("no enemy ship is damaged")
        if self.playback.untouched and not self.view.names:
            self._extras = [self._rearrange]
        else:
            self._extras = [self._sink] if self.view.setup.settings.multiple_hits else []
        super().refresh(focus)
        self._log = Area()

    def frame(self) -> Frame:
        view, setup = self.view, self.view.setup
        frame = super().frame()._replace(tip=tip_for(view.view_of(self.shooter)))
        if not view.names:
            thinking = _(messages.LEVEL_LINES[setup.mode, setup.level])
            frame = frame._replace(subtitle=f"{_(messages.LEVEL_NAMES[setup.level])} · {thinking}")
        if view.status.over and not self.classic and (shots := view.shots_by(self.shooter)):
            misses = Figure(_("Misses"), str(view.misses_by(self.shooter)))
            frame = frame._replace(figures=[Figure(_("Shots"), str(shots)), misses])
        return frame

    def on_a_desktop(self, canvas: Canvas, bounds: Bounds) -> Layout:
        area = bounds.area
        width = max(_SIDE_WIDTH, min(_WIDEST_SIDE, area.w - area.h - 3 * Space.WIDE))
        cut = Cutter(area.middle(min(area.w, area.h + width + 4 * Space.WIDE), area.h))
        side = Cutter(cut.right(width, Space.LINE))
        self.target.board.axes = True
        self.target.board.place(cut.rest, canvas, fit_for(bounds))
        for seat in (self.shooter.other, self.shooter):
            self.fleet_rows[seat] = side.top(_FLEET_HEIGHT, Space.HAIR + 2)
        if not bounds.docked:
            bar = Cutter(side.bottom(Space.CONTROL, Space.TIGHT))
            self.entry.area = bar.left(156, Space.TIGHT)
            self._sink.area = self._rearrange.area = bar.rest
        height = min(width - _LEGEND_WIDTH - Space.TIGHT, side.rest.h - 4 * Space.LINE - Space.GAP)
        home = Cutter(side.top(height, Space.TIGHT))
        board, fit = self.home.board, Fit.WHOLE if bounds.docked else Fit.PAN
        board.axes = board.size > _LARGEST_WITHOUT_AXES and not bounds.docked
        board.place(home.left(height, Space.SNUG), canvas, fit)
        self.legend = home.rest.inset(0, Space.TIGHT) if self.classic else Area()
        self.shading.area = home.rest.bottom(Space.CONTROL)
        self._log = Area() if bounds.coaching else side.rest
        controls = [self.entry, *self._extras, *self.switches]
        return Layout([self.target.board, self.home.board], controls, side.rest)

    def wanted_height(self, canvas: Canvas, width: float) -> float:
        if canvas.low:
            return USUAL_HOME + Space.CONTROL + 2 * Space.GAP
        return width + LARGEST_HOME + Space.CONTROL + 2 * Space.TIGHT

    def on_a_phone(self, canvas: Canvas, bounds: Bounds) -> Layout:
        buttons = [*self._extras, *self.switches]
        cut = Cutter(bounds.side if canvas.low else bounds.area)
        if not bounds.docked:
            row = cut.bottom(Space.CONTROL, Space.HAIR)  # even if empty, so the sea never moves
            if buttons:
                place_row(canvas, buttons, row)
        return Layout(self.place_on_a_phone(canvas, bounds, cut.rest), buttons)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        sidebar.draw_log(canvas, self._log, self.view)

    def _fire_until_sunk(self) -> None:
        known, cursor = self.view.view_of(self.shooter), self.target.board.cursor
        damaged = known.grid.cells_in(known.damaged)
        self._keep_firing(cursor if cursor and cursor in damaged else damaged[0])

    def _keep_firing(self, cell: Cell) -> None:
        self.fire(cell)
        playback, known = self.playback, self.view.view_of(self.shooter)
        if known.grid.bit(cell) & known.damaged and not playback.over:
            playback.repeat(2 * BEAT_SECONDS * playback.app.pace, partial(self._keep_firing, cell))
