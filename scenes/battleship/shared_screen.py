"""A battle between two people at one screen, on which each sea keeps its place."""

from functools import partial

from game.battleship import Cell, Seat, Shot, messages
from game.battleship.seat_view import SeatView
from game.language import _
from scenes.battleship.battle import BattleTable
from scenes.framework.scheduler import Timer
from scenes.play.playback import Playback
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space, Type
from sprites.widgets.widget import Widget

HANDOVER_SECONDS = 0.7
"""Between two turns. It holds with motion off too, so that no double click spans it."""
_MIDDLE = 150
_HEAD = 40
_WHOLE_UP_TO = 8
"""Two seas share a phone, so their cells may be small. Each shot is then aimed first."""


class SharedScreenTable(BattleTable):
    def __init__(self, playback: Playback[SeatView]) -> None:
        super().__init__(playback, Seat.FIRST)
        self.subtitle = _(messages.MODE_NAMES[self.view.setup.mode])
        self._handover = Timer()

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

    def refresh(self, focus: Widget | None) -> None:
        super().refresh(focus)
        self.widgets = [sea.board for sea in self.seas]

    def layout(self, canvas: Canvas, area: Area) -> None:
        cut = Cutter(area)
        self.controls = [self.entry, *self.switches]
        middle = Cutter(area.middle(_MIDDLE, 2 * Space.CONTROL + 4 * Space.LINE + Space.GAP))
        self.entry.area = middle.top(Space.CONTROL, Space.TIGHT)
        self.shading.area = middle.rest.top(Space.CONTROL)
        self.legend = middle.rest.inset(Space.GAP, Space.TIGHT) if self.classic else Area()
        for seat, half in zip(Seat, cut.rest.columns(2, _MIDDLE + Space.GAP), strict=True):
            width = min(half.w, half.h - 2 * Space.CONTROL)
            self._place_sea(
                canvas, seat, (half.left if seat else half.right)(width), 2 * Space.CONTROL
            )

    def tall_height(self, canvas: Canvas, width: float) -> float:
        return 2 * (width + _HEAD)

    def layout_tall(self, canvas: Canvas, area: Area) -> None:
        self.controls = []
        for seat, half in zip(Seat, area.rows(2, Space.HAIR), strict=True):
            self._place_sea(canvas, seat, half, _HEAD)

    def layout_low(self, canvas: Canvas, board: Area, side: Area) -> None:
        """There is room for one sea, so here alone the two take turns."""
        self.controls, self.widgets = [], [self.target.board]
        self._place_sea(canvas, self.shooter.other, board, _HEAD)

    def _place_sea(self, canvas: Canvas, seat: Seat, area: Area, head: float) -> None:
        cut, board = Cutter(area), self.seas[seat].board
        top = Cutter(cut.top(head))
        banner, fleet = top.rest.columns(2, Space.TIGHT) if canvas.compact else top.rest.rows(2)
        self.fleet_rows[seat] = fleet.inset(0 if canvas.compact else Space.LINE, 0)
        if seat is not self.shooter:
            self._banner = banner.inset(0 if canvas.compact else Space.LINE, 3)
        board.axes, board.miniature = (
            not canvas.compact,
            canvas.compact and board.size <= _WHOLE_UP_TO,
        )
        board.place(cut.rest, canvas)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if not self.view.status.over:
            theme = canvas.theme
            canvas.box(self._banner, theme.tile(8) if self.shooter is Seat.SECOND else theme.action)
            turn = _("{name}'s turn", name=messages.seat_name(self.view, self.shooter))
            with canvas.told_as("status", turn, self._banner):
                style = Type.LABEL if canvas.compact else Type.SUBHEAD
                canvas.text(turn, self._banner.inset(Space.TIGHT, 0), style, theme.ink, "center")

    def draw_over(self, canvas: Canvas) -> None:
        if self.home.board in self.widgets:
            self.draw_ring(canvas, self.home)
        super().draw_over(canvas)

    def _pick(self, seat: Seat, cell: Cell, by_mouse: bool) -> None:
        if not self._handover.pending:
            super()._pick(seat, cell, by_mouse)

    def _hand_to(self, seat: Seat) -> None:
        if seat is self.shooter:
            return
        self.aims[self.shooter] = self.target.board.cursor or self.aims[self.shooter]
        self.target.board.cursor, self.shooter = None, seat
        self.target.board.point_to(self.aims[seat])
        self.entry.board = self.focus = self.target.board
        self.playback.motion.finish()
        if not self.entry.focused:
            self.playback.give_focus(self.focus)
