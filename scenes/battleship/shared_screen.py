"""A battle between two people at one screen, on which each sea keeps its place."""

from functools import partial

from game.battleship import Cell, Seat, Shot, messages
from game.battleship.seat_view import SeatView
from game.language import _
from scenes.battleship.battle import BattleTable, fit_for
from scenes.framework.scheduler import Timer
from scenes.play.playback import Playback
from scenes.play.table import Bounds, Frame, Layout
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space, Type

HANDOVER_SECONDS = 0.7
"""Between two turns. It holds with motion off too, so that no double click spans it."""
_MIDDLE = 150
_HEAD, _BANNER = 40, 32


class SharedScreenTable(BattleTable):
    def __init__(self, playback: Playback[SeatView]) -> None:
        super().__init__(playback, Seat.FIRST)
        self._handover, self._banner = Timer(), Area()

    @property
    def news(self) -> tuple[Shot, ...]:
        return self.view.latest[-1:]

    def fire(self, cell: Cell) -> None:
        self._handover.ring()
        super().fire(cell)

    def show(self, event: object) -> None:
        super().show(event)
        seat = self.view.to_move if self.view.winner is None else self.view.winner
        self._handover.cancel()
        self._handover = self.playback.scheduler.after(
            HANDOVER_SECONDS, partial(self._hand_to, seat)
        )
        if not event:
            self._handover.ring()

    def frame(self) -> Frame:
        return super().frame()._replace(subtitle=_(messages.MODE_NAMES[self.view.setup.mode]))

    def on_a_desktop(self, canvas: Canvas, bounds: Bounds) -> Layout:
        area = bounds.area
        middle = Cutter(area.middle(_MIDDLE, 2 * Space.CONTROL + 4 * Space.LINE + Space.GAP))
        self.entry.area = middle.top(Space.CONTROL, Space.TIGHT)
        self.shading.area = middle.rest.top(Space.CONTROL)
        self.legend = middle.rest.inset(Space.GAP, Space.TIGHT) if self.classic else Area()
        for seat, half in zip(Seat, area.columns(2, _MIDDLE + Space.GAP), strict=True):
            width = min(half.w, half.h - 2 * Space.CONTROL)
            self._place_sea(canvas, seat, (half.left if seat else half.right)(width), bounds)
        return Layout([sea.board for sea in self.seas], [self.entry, *self.switches])

    def wanted_height(self, canvas: Canvas, width: float) -> float:
        return _BANNER + width * 0.45 + Space.TIGHT if canvas.low else 2 * (width + _HEAD)

    def on_a_phone(self, canvas: Canvas, bounds: Bounds) -> Layout:
        """If two seas would have cells too small for a finger, the one under fire is the larger."""
        halves = bounds.area.rows(2, Space.HAIR)
        sea = self.target.board.size * Space.CELL + Space.HAIR
        if canvas.tall and min(halves[0].w, halves[0].h - _HEAD) >= sea and not bounds.reviewing:
            for seat, half in zip(Seat, halves, strict=True):
                self._place_sea(canvas, seat, half, bounds)
            return Layout([sea.board for sea in self.seas])
        cut = Cutter(bounds.side if canvas.low else bounds.area)
        self._banner = Area() if bounds.docked else cut.top(_BANNER, Space.HAIR)
        home_first = self.shooter is Seat.FIRST
        return Layout(self.place_on_a_phone(canvas, bounds, cut.rest, home_first=home_first))

    def _place_sea(self, canvas: Canvas, seat: Seat, area: Area, bounds: Bounds) -> None:
        cut, board = Cutter(area), self.seas[seat].board
        if canvas.compact:
            banner, fleet = cut.top(_HEAD).columns(2, Space.TIGHT)
        else:
            banner, fleet = cut.top(2 * Space.CONTROL).inset(Space.LINE, 0).rows(2)
        self.fleet_rows[seat] = fleet
        if seat is not self.shooter:
            self._banner = banner.inset(0, 3)
        board.axes = not canvas.compact
        board.place(cut.rest, canvas, fit_for(bounds))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._banner.w and not self.view.status.over:
            theme = canvas.theme
            canvas.box(self._banner, theme.tile(8) if self.shooter is Seat.SECOND else theme.action)
            turn = _("{name}'s turn", name=messages.seat_name(self.view, self.shooter))
            with canvas.told_as("status", turn, self._banner):
                style = Type.LABEL if canvas.compact else Type.SUBHEAD
                place = self._banner.inset(Space.TIGHT, 0)
                canvas.paragraph(turn, place, style, theme.ink, "center", middle=True)

    def _pick(self, seat: Seat, cell: Cell, by_mouse: bool) -> None:
        if not self._handover.pending:
            super()._pick(seat, cell, by_mouse)

    def _hand_to(self, seat: Seat) -> None:
        if seat is self.shooter:
            return
        self.aims[self.shooter] = self.target.board.cursor or self.aims[self.shooter]
        self.target.board.cursor, self.shooter = None, seat
        self.target.board.point_to(self.aims[seat])
        self.entry.board = self.target.board
        self.playback.motion.finish()
        if not self.entry.focused:
            self.playback.give_focus(self.target.board)
